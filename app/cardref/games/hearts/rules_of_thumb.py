"""How a stand-in passes and plays."""

from collections.abc import Sequence

from cardref import kit
from cardref.games.hearts.rules import QUEEN, points_of
from cardref.games.hearts.state import PassCards, State
from cardref.kit import Card


def choose(seen: State, seat: int, legal: Sequence[PassCards]) -> PassCards:
    """Away with the cards that can catch the queen, and then with those that win tricks."""
    holding = kit.Holding(seen.ranking, kit.known(seen.hands[seat]))
    is_guarded = len(holding.own("spades")) > 4

    def danger(move: PassCards) -> int:
        card = move.cards[0]
        if card[1] == "S":
            return 0 if is_guarded or card[0] not in "QKA" else 40 + points_of(card)
        return holding.exposure(card) + holding.rank(card) + points_of(card) - holding.length(card)

    return max(legal, key=danger)


def choose_card(seen: State, seat: int, outlook: kit.Outlook) -> Card:  # noqa: ARG001
    """Stay under the trick, and be rid of the queen when another takes it."""
    if outlook.trick and QUEEN in outlook.losers:
        return QUEEN
    catchers = ("KS", "AS") if QUEEN in outlook.out("spades") else ()
    if outlook.trick and (high := [card for card in outlook.losers if card in catchers]):
        return high[-1]
    return outlook.without(QUEEN, *catchers).duck()
