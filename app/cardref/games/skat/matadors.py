"""Matadors: the unbroken run of top trumps that the declarer holds, or lacks."""

from collections.abc import Set as AbstractSet

from cardref.core.cards import Card
from cardref.games.skat.deck import CARDS, TOP_TRUMPS, GameType


def matadors_of(game: GameType, declarers: AbstractSet[Card]) -> int:
    """Negative for "without", and 0 in a null. The declarer's cards include the skat."""
    trumps = TOP_TRUMPS[game]
    if not trumps:
        return 0
    holding = trumps[0] in declarers
    run = 0
    while run < len(trumps) and (trumps[run] in declarers) == holding:
        run += 1
    return run if holding else -run


def matadors_if_certain(
    game: GameType, declarers: AbstractSet[Card], defenders: AbstractSet[Card]
) -> int | None:
    """The count, if it is the same whether the declarer has all the unseen cards or none."""
    with_none = matadors_of(game, declarers)
    with_all = matadors_of(game, CARDS - defenders)
    return with_none if with_none == with_all else None
