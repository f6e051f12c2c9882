"""The schedule in which each is paired with each: one stays, and the others move round."""

from collections.abc import Iterable

from cardref.tournaments.pairing.field import Field, Table
from cardref.tournaments.pairing.matching import BYE


def due_by_the_circle(field: Field, first_round: Iterable[Table]) -> list[Table]:
    """The next round's pairs, of those who are still in. None once it has come full circle.

    The places follow from the first round's pairs alone, so no seed or order can change them.
    """
    pairs = sorted(tuple(sorted(pair)) for pair in first_round if len(pair) == 2)
    # By when they began, so that a late arrival takes the empty place and moves nobody.
    absent = sorted(set(field.starters).difference(*pairs), key=lambda n: (field.began(n), n))
    absent += [BYE] * (len(absent) % 2)
    pairs += zip(absent[::2], absent[1::2], strict=True)
    fixed, *moving = [pair[0] for pair in pairs] + [pair[1] for pair in reversed(pairs)]
    played, active = len(field.rounds), set(field.active)
    if played >= len(moving):
        return []
    places = [fixed, *moving[played:], *moving[:played]]
    due = ((places[at], places[-1 - at]) for at in range(len(pairs)))
    return [pair for pair in due if active.issuperset(pair)]
