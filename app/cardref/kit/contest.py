"""What a tournament asks of a game for points. It follows from the game's own methods."""

from collections.abc import Mapping, Sequence
from dataclasses import MISSING
from typing import Any, cast

from cardref.declaring import Mark, Under, declarations
from cardref.engine.scoring.sheets import Figures, Sheet, keep_sheet
from cardref.kit.keeping import PointsSheet
from cardref.kit.points_game import PointsGame
from cardref.kit.rules import TableRules
from cardref.kit.table import Facts, Score
from cardref.tournaments.contest import MatchContest

_ON_A_PAD = ("bids", "tricks_won")


class PointsContest(MatchContest):
    game: PointsGame[Any]

    def __init__(self, game: PointsGame[Any]) -> None:
        super().__init__(game)
        self.lowest_wins = game.lowest_wins
        own = {
            name: each
            for name, each in declarations(game.facts_type).items()
            if name not in Facts.declared and each.default is MISSING and not each.mark(Under)
        }
        if all(
            n in _ON_A_PAD and (e.has(Mark.BY_SEAT) or e.has(Mark.BY_SIDE)) for n, e in own.items()
        ):
            self.pad_facts = tuple(own)

    def table_sizes(self, sent: Mapping[str, Any]) -> Sequence[int]:
        """Unless the caller has set `players`, a table may have any number that the game allows."""
        rules, option = self.rules_at(sent), self.game.rulebook.options.get("players")
        if (
            option is None
            or option.between is None
            or "players" in sent
            or rules.sides != rules.players
        ):
            return (rules.sides,)
        least, most = option.between
        return sorted(
            range(max(least, min(3, rules.players)), most + 1),
            key=lambda size: abs(size - rules.players),
        )

    def rules_at(self, sent: Mapping[str, Any], entrants: int = 0) -> Any:
        is_open = entrants > 1 and entrants in self.table_sizes(sent)[1:]
        return super().rules_at({**sent, "players": entrants} if is_open else sent)

    def can_score(self, rules: TableRules, points: Sequence[int], known: Figures) -> bool | None:
        return self.game.can_score(
            self.game.facts_type.of({**known, "rules": rules}), tuple(points)
        )

    def score(self, rules: TableRules, facts: Figures) -> Score:
        return self.game.scored(rules, {**self.game.opening_tallies(rules, {}), **facts})

    def rules_shown(self, rules: TableRules, tricks: Sequence[Sequence[int]]) -> Mapping[str, Any]:
        return self.game.rules_shown(rules, list(map(sum, tricks)))

    def has_ended(self, rules: TableRules, scores: Sequence[int], hands: int) -> bool:
        return self.game.outcome_of(rules, {"scores": scores, "hands_played": hands}) is not None

    def highest_score(self, rules: TableRules) -> int:
        most = self.game.most_in_a_hand(rules)
        return (
            rules.target - 1 + most if rules.target else max(self.game.last_hand(rules), 1) * most
        )

    def can_end(self, rules: TableRules, scores: Sequence[int]) -> bool:
        return self.game.can_end(rules, scores)

    def share_played(self, rules: TableRules, hands: int) -> float | None:
        last = self.game.last_hand(rules)
        return min(hands / last, 1) if last and not rules.target else None

    def final_scores(self, rules: TableRules, hands: Sequence[Sequence[int]]) -> tuple[int, ...]:
        return self.game.final_scores(rules, hands)

    def by_sheet(
        self, rules: TableRules, rows: Sequence[Figures]
    ) -> tuple[Sheet[Any], tuple[int, ...], tuple[int, ...]]:
        sheet = cast("PointsSheet", keep_sheet(self.game.scorekeeper({"rules": rules.given}), rows))
        if all(row.problem for row in sheet.rows):
            return sheet, (), ()
        return (
            sheet,
            self.ahead(rules, sheet.scores),
            vars(sheet).get("final_scores") or sheet.scores,
        )
