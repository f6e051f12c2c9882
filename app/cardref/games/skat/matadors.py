"""Matadors: the unbroken run of top trumps that the declarer holds, or lacks."""

from collections.abc import Set as AbstractSet

from cardref.core.cards import Card
from cardref.games.skat.deck import TOP_TRUMPS, GameType


def count_matadors(
    game: GameType, declarers: AbstractSet[Card], defenders: AbstractSet[Card]
) -> int | None:
    """Negative for "without", 0 in a null, and None if it hangs on a card of neither set.

    The declarer's cards include the skat.
    """
    trumps = TOP_TRUMPS[game]
    if not trumps:
        return 0
    holding = trumps[0] in declarers
    same, other = (declarers, defenders) if holding else (defenders, declarers)
    run = next((count for count, trump in enumerate(trumps) if trump not in same), len(trumps))
    if run < len(trumps) and trumps[run] not in other:
        return None
    return run if holding else -run
