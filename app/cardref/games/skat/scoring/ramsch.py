"""The score of a Ramsch, which each plays for himself."""

from collections.abc import Sequence

from cardref.engine.scoring.scores import Line, line, points_by_side
from cardref.games.skat.deck import ALL_POINTS, SEATS
from cardref.games.skat.scoring.results import Take
from cardref.games.skat.scoring.score import SkatScore, recite, without_declarer
from cardref.messages.message import message


def score_ramsch(takes: Sequence[Take], bock: int) -> SkatScore:
    """`takes` is by seat, with the skat counted to whoever took the last trick."""
    if marched := [seat for seat, take in enumerate(takes) if take.makes_schwarz]:
        lines = [line("every_trick", ALL_POINTS, marched[0], seat=marched[0])]
    else:
        most = max(take.card_points for take in takes)
        lines = [
            line("most_points", -most, seat, seat=seat, card_points=most)
            for seat, take in enumerate(takes)
            if take.card_points == most
        ]
        for seat, take in enumerate(takes):
            if not take.tricks:
                lines += _doubling(lines, "no_trick", seat_without_trick=seat)
    for _ in range(bock):
        lines += _doubling(lines, "bock.ramsch")
    spoken = recite(message("recital.ramsch"), *(each.wording for each in lines))
    return without_declarer(spoken, points_by_side(lines, SEATS), tuple(lines))


def _doubling(so_far: list[Line], key: str, **why: int) -> list[Line]:
    """A line for each seat that has points to double."""
    return [
        line(key, points, seat, seat=seat, points=points, **why)
        for seat, points in enumerate(points_by_side(so_far, SEATS))
        if points
    ]
