"""What a list says besides its rows."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, TypedDict

from cardref import limits
from cardref.declaring import (
    Between,
    ClaimOf,
    Mark,
    Titled,
)
from cardref.engine.errors import (
    ConflictingFields,
    Defect,
    ImpossibleState,
    MissingInformation,
)
from cardref.engine.position.checks import length_defects
from cardref.engine.position.snapshot import Snapshot
from cardref.engine.scoring.sheets import Figures
from cardref.games.skat import words
from cardref.games.skat.lists.accounts import Standing, games_defects
from cardref.games.skat.lists.seating import TABLE_SIZES


@dataclass(frozen=True)
class PlayerResult:
    """One player's sums on a list that has ended."""

    game_points: Annotated[int, Between(-1_000_000, 1_000_000), "The sum of his own scores."]
    games_won: Annotated[int, Between(0, limits.SHEET_ROWS), "Games that he won as declarer."]
    games_lost: Annotated[int, Between(0, limits.SHEET_ROWS), "Games that he lost as declarer."]


class ListClaim(TypedDict, total=False):
    """The figures at the foot of a list."""

    standings: Annotated[
        tuple[Annotated[Figures, ClaimOf(Standing), Titled("Footer")] | None, ...],
        "In the order of `names`.",
    ]


class ListLength(Snapshot):
    games: Annotated[
        int | None, Between(1, 1000), "The number of games agreed: a multiple of the players."
    ] = None


class Heading(ListLength):
    pointer = ""
    names: tuple[str, ...]
    sheet: tuple[Figures, ...]
    results: Annotated[
        tuple[PlayerResult, ...], "In place of `sheet`, in the order of `names`."
    ] = ()
    label: Annotated[str | None, "What the list is called, such as its series and table."] = None
    round: Annotated[str | None, "For `standings`: the series that it is in."] = None
    claimed: Annotated[
        ListClaim | None, "The list's own footer, to be compared with the right one."
    ] = None
    # By player. Only a list on paper has them.
    penalties: Annotated[tuple[int, ...], Mark.NOT_ON_THE_WIRE] = ()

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
        ConflictingFields.between(
            "results", heading.sent_among(Heading.sheet), "results", words.topic
        )
    elif not heading.sent(Heading.sheet):
        raise MissingInformation(words.defect("/sheet", "missing_field.sheet", field="sheet"))
    ImpossibleState.raise_if(_defects(heading))
    return heading


def _defects(heading: Heading) -> Iterator[Defect]:
    names, games = heading.names, heading.games
    if len(names) not in TABLE_SIZES:
        yield words.defect("/names", "wrong_length.table", found=len(names))
    else:
        yield from games_defects(games, len(names))
        if heading.sent(Heading.results):
            yield from length_defects("/results", heading.results, len(names), "name")
        if heading.footer is not None:
            yield from length_defects("/claimed/standings", heading.footer, len(names), "name")
    for index, name in enumerate(names):
        if name in names[:index]:
            yield words.defect(f"/names/{index}", "duplicate_name", player=names.index(name))
    if games is not None and heading.games_in_results > games:
        yield words.defect("/results", "too_many_games", due=games, found=heading.games_in_results)
