"""What a referee says that a column is. Its heading is changed to one that the layouts know."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from cardref.engine.pacing import paced
from cardref.english import excerpt
from cardref.messages.message import Message, coded
from cardref.sheets.cells import word
from cardref.sheets.findings import Note
from cardref.sheets.grid import Grid, address
from cardref.sheets.headings import top_rows

IGNORE, REMARKS, PLAYER = "ignore", "remarks", "player"
# Each side may have such a column, with its name in the heading: "Owls bid".
_OF_A_SIDE = ("bid", "tricks", "points", "total", "bags", "reneges", "adjustment", IGNORE)


def explained(
    grid: Grid, columns: Mapping[str, str], headings: Mapping[str, Message]
) -> tuple[Grid, list[Note]]:
    """`columns` has a meaning for each heading, and `headings` the usual one for each meaning."""
    if not columns:
        return grid, []
    meanings = {word(heading): meaning for heading, meaning in columns.items()}
    rows, notes, players, ignored = dict(grid.rows), [], set(), dict[int, int]()
    for index, cells in top_rows(grid):
        if not (found := _found(cells, meanings)):
            continue
        new = list(cells)
        for column, (said, owner) in found.items():
            meaning, cell = meanings[said], address(index, column)
            key = "column_ignored" if meaning == IGNORE else "column_explained"
            params = {"heading": excerpt(cells[column]), "meaning": meaning}
            # The meaning's name may be in one game's catalogue alone.
            notes.append(Note(*coded("note", key, params, headings[meaning].topic), cell))
            if meaning == IGNORE:
                ignored[column] = index
            elif meaning == PLAYER:
                players.add(column)
            else:
                new[column] = f"{owner} {headings[meaning].text()}".lstrip()
        # Further down, the same word is a heading only where they are all printed again.
        rows |= {at: tuple(new) for at, each in paced(grid.rows.items()) if each == cells}
        for said, _ in found.values():
            meanings.pop(said, None)
    changed = replace(grid, rows=rows, players=frozenset(players))
    return _without(changed, ignored) if ignored else changed, notes


def _found(cells: Sequence[str], meanings: Mapping[str, str]) -> dict[int, tuple[str, str]]:
    """By column: the word that explains it, and the name of the side that it is for, if any."""
    splits = [cell.rpartition(" ")[::2] for cell in cells]
    owners, kinds = [owner for owner, _ in splits], [word(kind) for _, kind in splits]
    found = {}
    for column, cell in enumerate(cells):
        owner, kind = owners[column], kinds[column]
        if (said := word(cell)) in meanings:
            is_owned = meanings[said] in _OF_A_SIDE and owners.count(owner) > 1
            found[column] = said, owner if is_owned else ""
        elif owner and meanings.get(kind) in _OF_A_SIDE and kinds.count(kind) > 1:
            found[column] = kind, owner
    return found


def _without(grid: Grid, ignored: Mapping[int, int]) -> Grid:
    """`ignored` has the row at which each such column begins."""

    def is_kept(index: int, column: int) -> bool:
        return index < ignored.get(column, index + 1)

    rows = {
        index: kept
        for index, cells in paced(grid.rows.items())
        if any(kept := tuple(c if is_kept(index, at) else "" for at, c in enumerate(cells)))
    }
    return replace(
        grid,
        rows=rows,
        uncalculated=frozenset(each for each in grid.uncalculated if is_kept(*each)),
        comments={at: text for at, text in grid.comments.items() if is_kept(*at)},
    )
