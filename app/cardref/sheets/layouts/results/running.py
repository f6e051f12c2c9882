"""A round's lone figure is that round's own, or the total so far."""

from collections.abc import Sequence
from dataclasses import replace

from cardref.engine.pacing import paced
from cardref.sheets.findings import Additions, finding
from cardref.sheets.layout import Figures
from cardref.sheets.layouts.tally import Line
from cardref.sheets.names import POINTS, TOTAL

# So many rises without one fall are seldom chance.
_FEWEST_RISES = 4


def by_round(lines: Sequence[Line], said: Figures | None, found: Additions) -> Sequence[Line]:
    """The lines with each round's own figure. Where it is in doubt, that is `found`."""
    if said is Figures.HAND or not _only_rise(lines):
        return lines
    rows = [(e.rounds, total) for e in lines if e.rounds and (total := _total(e)) is not None]
    adding_up = sum(total == sum(rounds) for rounds, total in rows)
    running_on = sum(total == rounds[-1] for rounds, total in rows)
    if adding_up > running_on:
        return lines
    if running_on > adding_up or said is Figures.RUNNING:
        return _differences(lines)
    first = next(line for line in lines if _is_lone(line))
    found.doubts.append(finding("may_be_running", first.row.cell(TOTAL)))
    return lines


def _total(line: Line) -> int | None:
    return line.figures.get(TOTAL, line.figures.get(POINTS))


def _is_lone(line: Line) -> bool:
    return line.is_played and line.figures.keys() == {TOTAL}


def _only_rise(lines: Sequence[Line]) -> bool:
    last, rises = dict[str, int](), 0
    for line in filter(_is_lone, paced(lines)):
        figure = line.figures[TOTAL]
        before = last.get(line.name, figure)
        if figure < before:
            return False
        rises += figure > before
        last[line.name] = figure
    return rises >= _FEWEST_RISES


def _differences(lines: Sequence[Line]) -> list[Line]:
    last, changed = dict[str, int](), []
    for line in paced(lines):
        if _is_lone(line):
            figure = line.figures[TOTAL]
            changed.append(replace(line, figures={TOTAL: figure - last.get(line.name, 0)}))
            last[line.name] = figure
        elif line.rounds:
            steps = zip((0, *line.rounds), line.rounds, strict=False)
            changed.append(replace(line, rounds=tuple(new - old for old, new in steps)))
        else:
            changed.append(line)
    return changed
