"""How a stand-in bids and plays."""

from collections.abc import Sequence

from cardref import kit
from cardref.games.oh_hell.rules import Miss
from cardref.games.oh_hell.state import Bid, State
from cardref.kit import Card


def choose(seen: State, seat: int, legal: Sequence[Bid]) -> Bid:
    """The bid nearest to the tricks that the hand should take, and none below the sure ones."""
    hand, gone = tuple(seen.each_card(seat)), filter(None, [seen.if_sent(State.upcard)])
    holding = kit.Holding(seen.ranking, hand, gone)
    chances = [_chance(seen, holding, card) for card in hand]
    sure, likely = chances.count(1), sum(chances)
    return min(legal, key=lambda move: (move.bid < sure, abs(move.bid - likely)))


def choose_card(seen: State, seat: int, outlook: kit.Outlook) -> Card:
    """Past its bid, a seat goes on taking tricks unless each costs it a point."""
    over = seen.tricks_won[seat] - (seen.bids[seat] or 0)
    wants_more = over < 0 or (over > 0 and seen.rules.miss is not Miss.MINUS_DIFFERENCE)
    return kit.take_the_trick(seen, seat, outlook) if wants_more else outlook.duck()


def _chance(seen: State, holding: kit.Holding, card: Card) -> float:
    """Roughly, that the card takes a trick: no higher one may be dealt, beyond those it can wait
    out, and a plain card must not be trumped."""
    size, rules = len(holding.hand), seen.rules
    is_dealt = size * (rules.players - 1) / (len(rules.deck) - size)
    higher, suit = holding.higher_out(card), seen.ranking.suit_of[card]
    if suit == seen.trump:
        return (
            1 if not higher else 0.3 + 0.6 * (1 - is_dealt) ** max(higher - holding.guards(card), 0)
        )
    unruffed = 0.9 if seen.trump is None else min(0.3 + size / 16, 0.85)
    return unruffed * (1 - 0.75 * is_dealt) ** higher * 0.85**higher
