"""A pile of files, checked and ranked as one tournament."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from cardref import limits
from cardref.sheets import verdict
from cardref.sheets.accounting.pages import contradicted
from cardref.sheets.accounting.tournament import Whole, as_one_tournament
from cardref.sheets.errors import UnreadableFile, unreadable
from cardref.sheets.findings import CheckedSheet
from cardref.sheets.game import SheetGame
from cardref.sheets.layout import Figures
from cardref.sheets.next_round.seating import NextRound, Wish, next_round, require_filled_in
from cardref.sheets.pile import Asked, File, GridAsRead, Known, Pile, Skipped, in_file
from cardref.values import Value, updated

StandingT = TypeVar("StandingT")


@dataclass(frozen=True)
class Column:
    """`name` is that of the field which it shows."""

    name: str
    title: str
    cells: tuple[str | int | None, ...]


@dataclass(frozen=True)
class Ranking:
    """Standings as people read them, in one language."""

    title: str
    columns: tuple[Column, ...]


class CheckedFiles(Value, Generic[StandingT]):
    game: str
    agrees: bool
    complete: bool
    verdict: tuple[verdict.Sentence, ...]
    sheets: tuple[CheckedSheet, ...]
    skipped: tuple[Skipped, ...]
    standings: tuple[StandingT, ...]
    rounds: tuple[str, ...]
    teams: tuple[Any, ...] = ()
    next_tables: tuple[tuple[str, ...], ...] = ()
    pairings: NextRound | None = None
    grids: tuple[GridAsRead, ...] = ()
    rankings: tuple[Ranking, ...] = ()


class _Reading(NamedTuple):
    pile: Pile
    game: SheetGame
    whole: Whole
    ranking: Mapping[str, Any]

    @property
    def ranks(self) -> dict[str, int]:
        return {each.name: each.rank for each in self.ranking["standings"]}


class Checker:
    """The keywords are those of `Asked`."""

    def __init__(
        self, games: Sequence[SheetGame], game: SheetGame | None = None, **asked: Any
    ) -> None:
        self._games = [*games, game] if game and game not in games else games
        self._game, self._asked = game, Asked(**asked)

    def check(self, files: Iterable[File], wish: Wish | None = None) -> CheckedFiles[Any]:
        """`files` may be gone through several times. With a `wish`, the next round is paired."""
        pile, game, whole, ranking = reading = self._read(files, Known(self._game))
        if pile.in_doubt:
            other = self._read(files, Known(game, pile.entries, Figures.HAND))
            if other.ranks != reading.ranks:
                asked = (
                    in_file(unreadable("which_figures"), *each) for each in pile.in_doubt.items()
                )
                UnreadableFile.raise_if(defect for each in asked for defect in each)
        sheets = whole.sheets
        for page, found in contradicted(pile.pages, pile.checked, game):
            pile.keep(
                page.file, page.grid, range(len(sheets), len(sheets) + 1), [page.tables[0].top]
            )
            sheets += (found,)
        complete, standings = all(sheet.complete for sheet in sheets), ranking["standings"]
        checked: CheckedFiles[Any] = CheckedFiles(
            game=game.name,
            agrees=complete and not any(sheet.findings for sheet in sheets),
            complete=complete,
            verdict=(
                *verdict.on_sheets(sheets),
                *pile.caveats,
                *_on_the_ranking(reading),
                *verdict.on_lengths(whole.meetings),
                *verdict.on_entrants(
                    standings,
                    is_listed=bool(pile.entries.lines),
                    in_rounds=any(e.result.round for e in whole.meetings),
                ),
            ),
            sheets=sheets,
            skipped=tuple(pile.skipped),
            **ranking,
        )
        if wish and complete:
            rules = pile.tournament_of(game).rules
            seated = next_round(game, rules, whole.meetings, pile.entries, wish)
            require_filled_in(game, sheets, seated)
            checked = updated(checked, pairings=seated)
        return updated(checked, grids=tuple(pile.grids)) if self._asked.keep_cells else checked

    def _read(self, files: Iterable[File], known: Known) -> _Reading:
        """Standings without one of the files would mislead, so any unreadable one raises."""
        pile = Pile(self._games, self._asked, known)
        defects = list(pile.read(files))
        if learnt := pile.learnt_late:
            return self._read(files, learnt)
        UnreadableFile.raise_if(defects)
        if not pile.checked:
            raise unreadable("no_files")
        if (game := pile.game) is None:
            raise unreadable("which_game.entries", games=tuple(each.name for each in self._games))
        names = {name for each in pile.checked for name in each.sheet.names}
        if self._asked.as_one_request and len(names) > limits.TOURNAMENT_NAMES:
            raise unreadable("too_many_names", most=limits.TOURNAMENT_NAMES).under("/files")
        entries = pile.entries
        entered = [each.name for each in entries.entrants]
        whole = as_one_tournament(pile.checked, game, pile.tournament_of(game), entered)
        return _Reading(
            pile, game, whole, game.rank([each.result for each in whole.meetings], entries)
        )


def _on_the_ranking(reading: _Reading) -> Iterator[verdict.Sentence]:
    """A game for two sides goes by wins, unless it is said here."""
    pile, game, whole, _ = reading
    is_for_two = game.contest.table_sizes(pile.tournament_of(game).rules)[0] == 2
    if whole.are_individuals:
        yield verdict.sentence("individuals")
    elif is_for_two and any(each.is_reported for each in whole.meetings):
        yield verdict.sentence("by_points")
