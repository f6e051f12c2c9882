"""Matadors: the unbroken run of top trumps that the declarer holds, or lacks."""

from collections.abc import Set as AbstractSet

from cardref.engine.cards.notation import Card
from cardref.engine.moves.verdicts import Violation
from cardref.games.skat import laws
from cardref.games.skat.deck import CARDS, SKAT_SIZE, TOP_TRUMPS, TRICKS, GameType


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


def sure_of_a_trick(matadors: int, defenders: AbstractSet[Card]) -> bool:
    """Whether the defenders held the club jack, or are known to have held the three others."""
    return matadors < 0 or defenders >= {"JS", "JH", "JD"}


def judge_tricks(matadors: int, tricks: int) -> Violation | None:
    """Whether a suit or grand game that was played to the end can have given him so many."""
    if matadors < 0 and tricks == TRICKS:
        return laws.IMPOSSIBLE_RESULT.broken("without", matadors=-matadors)
    # Each top trump takes a trick, unless it lies in the skat.
    if tricks < (least := matadors - SKAT_SIZE):
        return laws.IMPOSSIBLE_RESULT.broken("with", matadors=matadors, least=least, found=tricks)
    return None
