"""What a list says besides its rows."""

from collections.abc import Iterator
from dataclasses import dataclass

from cardref.engine.errors import (
    ConflictingFields,
    Defect,
    ImpossibleState,
    MissingInformation,
    defect,
)
from cardref.engine.position.checks import length_defects
from cardref.engine.position.snapshot import Snapshot
from cardref.engine.scoring.sheets import Figures
from cardref.games.skat.lists.accounts import games_defects
from cardref.games.skat.lists.seating import TABLE_SIZES


@dataclass(frozen=True)
class PlayerResult:
    """What a table hands in for one player, in place of the rows."""

    game_points: int
    games_won: int
    games_lost: int


class Heading(Snapshot):
    pointer = ""
    names: tuple[str, ...]
    sheet: tuple[Figures, ...]
    results: tuple[PlayerResult, ...] = ()
    games: int | None = None
    label: str | None = None
    claimed: Figures | None = None
    # By player. Only a list on paper has them.
    penalties: tuple[int, ...] = ()

    @property
    def footer(self) -> tuple[Figures | None, ...] | None:
        """What is written under each player's columns."""
        return self.claimed.get("standings") if self.claimed else None

    @property
    def games_in_results(self) -> int:
        return sum(each.games_won + each.games_lost for each in self.results)


def checked_heading(sent: Figures) -> Heading:
    heading = Heading.of(sent)
    if heading.sent(Heading.results):
        ConflictingFields.between("results", heading.sent_among(Heading.sheet), "results")
    elif not heading.sent(Heading.sheet):
        raise MissingInformation(defect("/sheet", "missing_field.sheet", field="sheet"))
    ImpossibleState.raise_if(_defects(heading))
    return heading


def _defects(heading: Heading) -> Iterator[Defect]:
    names, games = heading.names, heading.games
    if len(names) not in TABLE_SIZES:
        yield defect("/names", "wrong_length.table", found=len(names))
    else:
        yield from games_defects(games, len(names))
        if heading.sent(Heading.results):
            yield from length_defects("/results", heading.results, len(names), "name")
        if heading.footer is not None:
            yield from length_defects("/claimed/standings", heading.footer, len(names), "name")
    for index, name in enumerate(names):
        if name in names[:index]:
            yield defect(f"/names/{index}", "duplicate_name", player=names.index(name))
    if games is not None and heading.games_in_results > games:
        yield defect("/results", "too_many_games", due=games, found=heading.games_in_results)
