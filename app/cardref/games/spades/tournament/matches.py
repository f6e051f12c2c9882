"""How a match went: by its final scores, its sheet, a forfeit or a bye."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import cast

from cardref.engine.errors import (
    ConflictingFields,
    Defect,
    ImpossibleState,
    MissingInformation,
)
from cardref.engine.position.checks import length_defects
from cardref.engine.scoring.sheets import Figures, keep_sheet
from cardref.engine.scoring.tournaments import Stage
from cardref.games.spades import words
from cardref.games.spades.rules.options import Renege
from cardref.games.spades.rules.rulebook import RULEBOOK, SpadesRules
from cardref.games.spades.scoring.endings import highest, sides_ahead
from cardref.games.spades.scoring.sheet import SpadesScorekeeper, SpadesSheet
from cardref.games.spades.state import Tallies

_WAYS_TO_END = ("scores", "sheet", "forfeit")


@dataclass(frozen=True)
class Result:
    """One side on `top` has won, and several have drawn. With none, nothing has been played."""

    names: tuple[str, ...]
    top: tuple[int, ...] = ()
    scores: tuple[int, ...] = ()
    stage: Stage | None = None

    @property
    def losers(self) -> tuple[str, ...]:
        return tuple(n for side, n in enumerate(self.names) if self.top and side not in self.top)


def result_of(match: Figures) -> tuple[Result, SpadesSheet | None]:
    """A match's result, and its sheet as scored, if it has one."""
    names, rules = match["names"], RULEBOOK.rules_in(match)
    ways = [way for way in _WAYS_TO_END if way in match]
    if len(names) == 1:
        ConflictingFields.between("names", ways, "bye", words.topic)
        return Result(names, top=(0,)), None
    ImpossibleState.raise_if(_match_defects(rules, match))
    if not ways:
        raise MissingInformation(words.defect("", "missing_field.result"))
    ConflictingFields.between(ways[0], ways[1:], "one_result", words.topic)
    if "forfeit" in match:
        return Result(names, top=(1 - match["forfeit"],)), None
    if "scores" in match:
        return Result(names, highest(match["scores"], range(len(names))), match["scores"]), None
    sheet = cast("SpadesSheet", keep_sheet(SpadesScorekeeper.of_whole_game(rules), match["sheet"]))
    return _by_sheet(rules, match, sheet), sheet


def _match_defects(rules: SpadesRules, match: Figures) -> Iterator[Defect]:
    names = match["names"]
    yield from length_defects("/names", names, rules.sides, "side")
    yield from length_defects("/scores", match.get("scores", names), len(names), "side")
    for index, name in enumerate(names):
        if name in names[:index]:
            yield words.defect(f"/names/{index}", "duplicate_name.team", name=name)
    if "forfeit" in match and len(names) > 2:
        yield words.defect("/forfeit", "forfeit_needs_two", sides=len(names))


def _by_sheet(rules: SpadesRules, match: Figures, sheet: SpadesSheet) -> Result:
    rows: Sequence[Figures] = match["sheet"]
    scored = [facts for facts, row in zip(rows, sheet.rows, strict=True) if row.problem is None]
    if not scored:
        return Result(match["names"])
    if sheet.outcome is not None and sheet.outcome.winners:
        return Result(match["names"], sheet.outcome.winners, sheet.scores)
    # A draw, or time was called.
    reneges = scored[-1].get("reneges", ()) if rules.renege is Renege.LOSE_GAME else ()
    forfeited = [side for side, count in enumerate(reneges) if count]
    tallies = Tallies.from_fields(vars(sheet), rules)
    return Result(match["names"], sides_ahead(rules, tallies, forfeited), sheet.scores)
