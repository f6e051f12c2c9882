"""The score of a Ramsch, which each plays for himself."""

from collections.abc import Iterable, Sequence

from cardref.engine.scoring.scores import Line, points_by_side
from cardref.games.skat import words
from cardref.games.skat.deck import ALL_POINTS, SEATS
from cardref.games.skat.scoring.results import Take
from cardref.games.skat.scoring.score import SkatScore, recite, without_declarer


def score_ramsch(takes: Sequence[Take], pushes: int, bock: int) -> SkatScore:
    """`takes` is by seat. A skat that none of them includes goes to whoever has most."""
    if marched := [seat for seat, take in enumerate(takes) if take.makes_schwarz]:
        lines = [words.line("every_trick", ALL_POINTS, marched[0], seat=marched[0])]
    else:
        most = max(take.card_points for take in takes)
        losers = [seat for seat, take in enumerate(takes) if take.card_points == most]
        lines = [
            words.line("most_points", -most, seat, seat=seat, card_points=most) for seat in losers
        ]
        if skat := ALL_POINTS - sum(take.card_points for take in takes):
            lines += [
                words.line("skat", -skat, seat, seat=seat, card_points=skat) for seat in losers
            ]
        for seat, take in enumerate(takes):
            if not take.tricks:
                lines += _doubling(lines, SEATS, "no_trick", seat_without_trick=seat)
    return _scored(lines, pushes, bock, SEATS)


def score_ramsch_result(
    scorers: Iterable[int], points: int, pushes: int, bock: int, seats: int, *, won: bool
) -> SkatScore:
    """A Ramsch as a list has it: `points` already has every doubling but these two."""
    key, gain = ("ramsch_won", points) if won else ("ramsch_lost", -points)
    return _scored(
        [words.line(key, gain, seat, seat=seat, points=points) for seat in scorers],
        pushes,
        bock,
        seats,
    )


def _scored(lines: list[Line], pushes: int, bock: int, seats: int) -> SkatScore:
    for _ in range(pushes):
        lines = lines + _doubling(lines, seats, "push")
    for _ in range(bock):
        lines = lines + _doubling(lines, seats, "bock.ramsch")
    spoken = recite(words.message("recital.ramsch"), *(each.wording for each in lines))
    return without_declarer(spoken, points_by_side(lines, seats), tuple(lines))


def _doubling(so_far: list[Line], seats: int, key: str, **why: int) -> list[Line]:
    """A line for each seat that has points to double."""
    return [
        words.line(key, points, seat, seat=seat, points=points, **why)
        for seat, points in enumerate(points_by_side(so_far, seats))
        if points
    ]
