"""How a stand-in draws and discards. It knocks as soon as it can."""

from collections.abc import Iterator, Sequence

from cardref import kit
from cardref.games.gin_rummy import melds as melding
from cardref.games.gin_rummy.play import Discard, Draw, Pile
from cardref.games.gin_rummy.state import Phase, State, knock_limit
from cardref.kit import Card, Cards, Move

# What a card's hope of a meld is worth in deadwood, for each card that would complete one.
_HOPE = 2


def choose(seen: State, seat: int, legal: Sequence[Move]) -> Move:
    hand = seen.whole_hand(seat)
    if seen.phase is not Phase.DISCARD:
        take = Draw(seat, Pile.DISCARDS)
        if take in legal and _is_wanted(hand, seen.discards[-1], knock_limit(seen, seen.rules)):
            return take
        return next(move for move in legal if move != take)
    left = melding.deadwood_without(hand)
    gone = {*hand, *seen.if_sent(State.discards, ()), *seen.taken[1 - seat]}
    loose = set(hand).difference(*melding.best_ways(hand)[0].melds)

    def cost(move: Discard) -> tuple[bool, int]:
        return move.card not in loose, left[move.card] + _HOPE * _hopes(move.card, loose, gone)

    discards = [move for move in legal if isinstance(move, Discard)]
    if knocks := [move for move in discards if move.knock]:
        return min(knocks, key=lambda move: left[move.card])
    return min(discards, key=cost)


def likely(seen: State, seat: int, usual: Move, listed: kit.MoveLists[Move]) -> Iterator[Move]:
    """The next best two."""
    left = [move for move in listed.legal_moves if move != usual]
    for _ in range(min(len(left), 2)):
        yield (move := choose(seen, seat, left) if left[1:] else left[0])
        left.remove(move)


def _is_wanted(hand: Cards, card: Card, limit: int) -> bool:
    """For a knock, or for a meld that lowers the deadwood: two stand-ins never swap for ever."""
    more = (*hand, card)
    least = min(left for each, left in melding.deadwood_without(more).items() if each != card)
    is_melded = any(card in meld for meld in melding.best_ways(more)[0].melds)
    return (is_melded or least <= limit) and least < melding.best_ways(hand)[0].deadwood


def _hopes(card: Card, loose: set[Card], gone: set[Card]) -> int:
    """How many cards, of those that may still come, would make a meld with it and another."""
    mates = [each for each in loose if each != card and (each[0] == card[0] or each[1] == card[1])]
    coming = [c for c in kit.FULL_DECK if c not in gone and (c[0] == card[0] or c[1] == card[1])]
    return sum(any(melding.is_meld((card, mate, new)) for mate in mates) for new in coming)
