"""The score of a Ramsch, which each plays for himself."""

from collections.abc import Sequence

from cardref.engine.scoring.scores import Line, points_by_side
from cardref.games.skat.deck import ALL_POINTS, SEATS
from cardref.games.skat.scoring.results import Take
from cardref.games.skat.scoring.values import Score

SEAT_NAMES = tuple(f"Seat {seat}" for seat in range(SEATS))


def score_ramsch(takes: Sequence[Take], bock: int, names: Sequence[str] = SEAT_NAMES) -> Score:
    """`takes` is by seat, with the skat counted to whoever took the last trick."""
    doublings: list[tuple[str, str]] = []
    if marched := [seat for seat, take in enumerate(takes) if take.makes_schwarz]:
        seat = marched[0]
        lines = [Line("every_trick", ALL_POINTS, f"{names[seat]} took every trick.", seat)]
    else:
        most = max(take.card_points for take in takes)
        lines = [
            Line("most_points", -most, f"{names[seat]} took most card points: {most}.", seat)
            for seat, take in enumerate(takes)
            if take.card_points == most
        ]
        doublings += [
            ("no_trick", f"{names[seat]} took no trick")
            for seat, take in enumerate(takes)
            if not take.tricks
        ]
    doublings += [("bock", "Bock")] * bock
    for code, cause in doublings:
        lines += [
            Line(code, points, f"{cause}. {names[seat]}'s {points} is doubled.", seat)
            for seat, points in enumerate(points_by_side(lines, SEATS))
            if points
        ]
    recital = " ".join(["Ramsch.", *(line.message for line in lines)])
    return Score.without_declarer(recital, points_by_side(lines, SEATS), tuple(lines))
