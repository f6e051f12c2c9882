"""How a stand-in makes trumps and plays."""

from collections.abc import Sequence

from cardref import kit
from cardref.games.euchre.calling import Call, Discard
from cardref.games.euchre.state import Phase, State, partner_of
from cardref.kit import Card, Cards, Move

# What a trump is worth in tricks, from the right bower down.
_TRUMPS = (1.0, 0.85, 0.7, 0.55, 0.5)
_LOW_TRUMP, _ACE, _VOID, _UPCARD = 0.45, 0.5, 0.15, 0.3
# The tricks of his own on which a player calls, goes alone, and defends alone.
_TO_CALL, _TO_GO_ALONE, _TO_DEFEND_ALONE = 1.9, 2.8, 3.5


def choose(seen: State, seat: int, legal: Sequence[Move]) -> Move:
    hand = tuple(seen.each_card(seat))
    if seen.phase is Phase.DISCARD:
        return Discard(seat, _worst(seen, hand, seen.trump or ""))
    if seen.phase is Phase.DEFEND:
        return legal[-1] if _tricks(seen, hand, seen.trump or "") >= _TO_DEFEND_ALONE else legal[0]

    def margin(move: Move) -> float:
        if not isinstance(move, Call):
            return 0
        tricks = _tricks_after_call(seen, seat, hand, move)
        if not move.alone:
            return tricks - _TO_CALL
        return tricks if tricks >= _TO_GO_ALONE else tricks - _TO_GO_ALONE

    return max(legal, key=margin)


def choose_card(seen: State, seat: int, outlook: kit.Outlook) -> Card:
    """The makers draw trumps while they have the best. A defender keeps his for ruffing."""
    if not outlook.trick:
        best, plain = outlook.legal[-1], [c for c in outlook.legal if not outlook.is_trump(c)]
        is_maker = seat not in seen.defenders
        if is_maker and outlook.is_trump(best) and not outlook.higher_out(best):
            return best
        if winners := [card for card in plain if not outlook.higher_out(card)]:
            return winners[-1]
    return kit.take_the_trick(seen, seat, outlook)


def _tricks_after_call(seen: State, seat: int, hand: Cards, call: Call) -> float:
    trump = call.suit
    if not seen.is_first_round or (call.alone and seat == partner_of(seen.dealer)):
        return _tricks(seen, hand, trump)
    if seat == seen.dealer:
        hand = (*hand, seen.upcard)
        worst = _worst(seen, hand, trump)
        return _tricks(seen, tuple(card for card in hand if card != worst), trump)
    return _tricks(seen, hand, trump) + (_UPCARD if seat == partner_of(seen.dealer) else -_UPCARD)


def _worst(seen: State, hand: Cards, trump: str) -> Card:
    rank = kit.Holding(seen.rules.rankings[trump], hand).rank
    return max(hand, key=lambda c: (_tricks(seen, tuple(set(hand) - {c}), trump), -rank(c)))


def _tricks(seen: State, hand: Cards, trump: str) -> float:
    ranking = seen.rules.rankings[trump]
    worth = dict(zip(ranking.in_order(seen.rules.deck, [trump]), _TRUMPS, strict=False))
    trumps = sorted(ranking.trumps_in(hand))
    aces = [card for card in hand if card[0] == "A" and card not in trumps]
    voids = [s for s in kit.SUITS.values() if s != trump and not ranking.held(hand, s)]
    ruffs = _VOID * len(voids) if trumps[1:] else 0
    return sum(worth.get(card, _LOW_TRUMP) for card in trumps) + _ACE * len(aces) + ruffs
