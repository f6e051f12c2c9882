"""The running score of a game for points: on a sheet, and over the deals of a record."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, ClassVar, Self

from cardref.engine.naming import named
from cardref.engine.scoring.scores import Outcome
from cardref.engine.scoring.sheets import (
    Figures,
    Row,
    Scorekeeper,
    Sheet,
    written_figures,
    written_totals,
)
from cardref.families.turns.series import Series, Verified
from cardref.kit.table import Score, Table, Tallies
from cardref.messages.templates import names_at
from cardref.values import Value

if TYPE_CHECKING:
    from cardref.kit.points_game import PointsGame


class PointsRow(Row, Score):
    """A hand's score. A row that could not be scored has only the tallies."""


class PointsSheet(Tallies, Sheet[PointsRow]):
    """The rows, and the tallies after the last."""


class PointsVerified(Tallies, Verified[Score]):
    """With the tallies after the last deal."""


@dataclass(frozen=True)
class Standing:
    """Where a game stands between hands."""

    tallies: Mapping[str, Any]
    outcome: Outcome | None


class PointsKeeper(Scorekeeper[Standing]):
    game: ClassVar["PointsGame[Any]"]

    def __init__(self, heading: Mapping[str, Any]) -> None:
        self._rules = self.game.rulebook.rules_in(heading)
        tallies = self.game.opening_tallies(self._rules, heading)
        self.opening = self._standing(tallies)

    def enter(self, totals: Standing, facts: Figures) -> tuple[Figures, Standing]:
        score = self.game.scored(self._rules, {**facts, **totals.tallies})
        return vars(score), Standing(self.game.tallies_in(score), score.outcome)

    def passed_over(self, totals: Standing, _: Figures) -> Standing:
        """The hand was played, whatever it scored, and the next may hang on its number."""
        return self._standing(
            {**totals.tallies, "hands_played": totals.tallies["hands_played"] + 1}
        )

    def running(self, totals: Standing) -> Figures:
        return totals.tallies

    def closing(self, totals: Standing) -> Figures:
        return {**totals.tallies, **self.game.result(self._rules, totals.tallies)}

    def following(self, before: Standing, by_sheet: Figures, facts: Figures) -> Figures:
        """A total that follows from the row's own wrong points is no second slip."""
        claimed, had = facts["claimed"], before.tallies["scores"]
        points = written_figures(claimed, "points", by_sheet["points"])
        totals = written_figures(claimed, "scores", by_sheet["scores"])
        due = zip(had, points, totals, by_sheet["scores"], strict=True)
        scores = tuple(total if total == old + new else true for old, new, total, true in due)
        return {**by_sheet, "scores": scores}

    def as_written(self, before: Standing, after: Standing, facts: Figures) -> Standing:
        """A miswritten `hands_played` changes no later hand."""
        claimed, true = facts.get("claimed", {}), after.tallies
        lists = {n: written_figures(claimed, n, t) for n, t in true.items() if isinstance(t, tuple)}
        scores = written_totals(claimed, "scores", before.tallies["scores"], true["scores"])
        return replace(after, tallies={**true, **lists, "scores": scores})

    def outcome(self, totals: Standing) -> Outcome | None:
        return totals.outcome

    def with_names(self, sheet: Sheet[Any], names: tuple[str, ...]) -> Sheet[Any]:
        return named(sheet, names_at(names, self._rules.players, self._rules.sides))

    def _standing(self, tallies: Mapping[str, Any]) -> Standing:
        return Standing(tallies, self.game.outcome_of(self._rules, tallies))


@dataclass(frozen=True)
class PointsSeries(Series[Any]):
    game: ClassVar["PointsGame[Any]"]

    rules: Any
    tallies: Mapping[str, Any]
    outcome: Outcome | None

    @classmethod
    def opening(cls, rules: Any, heading: Mapping[str, Any]) -> Self:
        tallies = cls.game.opening_tallies(rules, heading)
        return cls(rules, tallies, cls.game.outcome_of(rules, tallies))

    def after(self, state: Table, _: Any, __: Mapping[str, Any] | None) -> Self:
        return type(self)(self.rules, self.game.tallies_in(state), state.outcome)

    @property
    def totals(self) -> Mapping[str, Any]:
        return {**self.tallies, **self.game.result(self.rules, self.tallies)}


def own_type(game: "type[PointsGame[Any]]", path: str, /, *bases: type, **attributes: Any) -> Any:
    """A class for one game, under the name by which pickle finds it again."""
    place = {"__module__": game.__module__, "__qualname__": f"{game.__qualname__}.{path}"}
    return type(bases[-1].__name__.replace("Points", game.__name__), bases, attributes | place)


def fit_to(game: "type[PointsGame[Any]]") -> None:
    """Gives a game its own keeper and series, whose replies have its own score and tallies."""

    def with_own(path: str, mine: type[Value], usual: type[Value]) -> Any:
        return usual if issubclass(usual, mine) else own_type(game, path, mine, usual)

    shared = {"game": game(), "heading_type": game.tallies_type}
    game.keeper_type = own_type(
        game,
        "keeper_type",
        PointsKeeper,
        **shared,
        entry_type=game.facts_type,
        row_type=with_own("keeper_type.row_type", game.score_type, PointsRow),
        sheet_type=with_own("keeper_type.sheet_type", game.result_type, PointsSheet),
    )
    verified = with_own("series_type.reply_type", game.result_type, PointsVerified)
    game.series_type = own_type(game, "series_type", PointsSeries, **shared, reply_type=verified)
