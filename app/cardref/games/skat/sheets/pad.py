"""The pub list: a column for each player, and perhaps the game or its value beside them."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from cardref.engine.errors import InvalidRequest, NoRuling
from cardref.engine.scoring.claims import Discrepancy
from cardref.games.skat import words
from cardref.games.skat.contracts import BIDS
from cardref.games.skat.deck import ALL_POINTS, SEATS, GameType
from cardref.games.skat.game import Skat
from cardref.games.skat.lists import paper
from cardref.games.skat.lists.accounts import (
    Account,
    Standing,
    after_game,
    after_ramsch,
    penalised,
    ranked,
)
from cardref.games.skat.lists.keeping import score_of_game
from cardref.games.skat.lists.paper import BadRow, Undeclared
from cardref.games.skat.lists.ranking import ListResult
from cardref.games.skat.rules import AllPass, SkatRules
from cardref.games.skat.scoring.values import Doubling, Level
from cardref.games.skat.sheets import spellings
from cardref.games.skat.sheets.footer import summaries
from cardref.schema.game_fields import fields_of
from cardref.sheets.cells import UnreadableCell, by_word, is_figure
from cardref.sheets.findings import Finding, Note, finding, impossible, wrong_value
from cardref.sheets.headings import Row
from cardref.sheets.labels import Label
from cardref.sheets.layout import Meeting
from cardref.sheets.layouts.pad.keeper import Hand, Keeper, Points, Ruling

GAME, VALUE = "game", "value"
_VALUES = frozenset(BIDS)
# The least that anyone loses in a Ramsch.
_A_THIRD = ALL_POINTS // SEATS


class _Deal(NamedTuple):
    """Without a declarer it is a Ramsch, or was passed in."""

    declarer: int | None = None


class SkatKeeper(Keeper):
    rules: SkatRules
    columns = by_word(
        [
            (GAME, "Game, Spiel, Contract, Spielart"),
            (VALUE, "Value, Game value, Wert, Spielwert, Punkte, Points"),
        ]
    )
    hands_are_games = True
    sitting_out = frozenset(("x", "*", "geber", "dealer"))

    @classmethod
    def is_surely_ours(cls, rows: Sequence[Row]) -> bool:
        for row in rows:
            with suppress(UnreadableCell):
                named = row.read(GAME, spellings.game)
                if named and (named.matadors or named.game in (GameType.GRAND, Undeclared.PASSED)):
                    return True
        return False

    def rule_on(self, row: Row, written: Points, _: Points, __: int) -> Ruling:
        scorers = [player for player, points in enumerate(written) if points]
        named = None if is_figure(row.text(GAME)) else row.read(GAME, spellings.game)
        if named and isinstance(named.game, GameType) and len(scorers) == 1:
            ruling = self._by_the_game(row, named, named.game, written, scorers[0])
        else:
            ruling = self._by_the_figures(named, written, scorers)
        points = (ruling.points or written)[scorers[0]] if scorers else 0
        for key in (GAME, VALUE):
            if (key == VALUE or not named) and (
                value := row.read(key, spellings.figure)
            ) is not None:
                self._compare_value(row.cell(key), value, points, ruling)
        return ruling

    def final_scores(self, hands: Sequence[Hand]) -> Points:
        totals = {each.name: each.total for each in self._standings(hands, (0,) * len(self.names))}
        return tuple(totals[name] for name in self.names)

    def close(
        self, hands: Sequence[Hand], penalties: Points, label: Label, cell: str
    ) -> tuple[Meeting, Mapping[str, Mapping[str, int]], Sequence[Note]]:
        standings, length = self._standings(hands, penalties), len(hands) / len(self.names)
        met = Meeting(self.names, label, cell, ListResult.of(standings), length=length)
        return met, summaries(standings, self.rules), ()

    def _standings(self, hands: Sequence[Hand], penalties: Points) -> Sequence[Standing]:
        accounts = (Account(),) * len(self.names)
        for hand in hands:
            if (declarer := (hand.ruling.memo or _Deal()).declarer) is None:
                accounts = after_ramsch(accounts, range(len(accounts)), hand.points)
            else:
                points = hand.points[declarer]
                accounts = after_game(self.rules, accounts, declarer, points, won=points > 0)
        return ranked(self.names, penalised(accounts, penalties))

    def _by_the_game(
        self, row: Row, named: spellings.Named, game: GameType, written: Points, declarer: int
    ) -> Ruling:
        levels = {mark for mark in named.marks if isinstance(mark, Level)}
        sent = paper.declared(game, levels) | {
            m.value: 1 if m is Doubling.BOCK else True
            for m in named.marks
            if isinstance(m, Doubling)
        }
        sent["won"] = written[declarer] > 0 if named.won is None else named.won
        if named.matadors:
            sent["matadors"] = named.matadors
        try:
            facts = fields_of(Skat).sheet_row.parse(sent)
            own = paper.Written(written[declarer], None, has_matadors=False, has_margins=True)
            score = score_of_game(self.rules, paper.settle(self.rules, facts, own).facts)
        except BadRow as error:
            said = Finding(
                error.fault.code, error.fault.wording, row.cell(GAME), row.text(GAME), None
            )
            return Ruling(doubts=[said], memo=_Deal(declarer))
        except (NoRuling, InvalidRequest) as problem:
            return Ruling(
                doubts=[impossible(row.cell(GAME), row.text(GAME), problem.errors[0])],
                memo=_Deal(declarer),
            )
        points = tuple((score.points or 0) * (player == declarer) for player in range(len(written)))
        return Ruling(points, working=[score.spoken] * len(written), memo=_Deal(declarer))

    def _by_the_figures(
        self, named: spellings.Named | None, written: Points, scorers: Sequence[int]
    ) -> Ruling:
        said = named.game if named else None
        if not scorers or said is Undeclared.PASSED:
            return Ruling(is_possible=not scorers and said in (None, Undeclared.PASSED))
        points = written[scorers[0]]
        if len(scorers) == 1 and said is None and self._is_a_games(points):
            return Ruling(is_possible=True, memo=_Deal(scorers[0]))
        is_a_ramsch = (
            self.rules.all_pass is AllPass.RAMSCH
            and said in (None, Undeclared.RAMSCH)
            and len(scorers) <= SEATS
            and all(written[each] == points for each in scorers)
            and any(
                _A_THIRD <= -each <= ALL_POINTS or each == ALL_POINTS for each in _halved(points, 8)
            )
        )
        why = words.message(
            "working.pad.one_scores" if scorers[1:] else "working.pad.no_game", points=points
        )
        return Ruling(
            is_possible=is_a_ramsch,
            working=[why],
            memo=_Deal(None if is_a_ramsch or scorers[1:] else scorers[0]),
        )

    def _is_a_games(self, points: int) -> bool:
        doublings = 2 * self.rules.kontra + (3 if self.rules.bock_after else self.rules.kontra)
        values = _halved(points, doublings) if points > 0 else _halved(-points, doublings + 1)[1:]
        return not _VALUES.isdisjoint(values)

    def _compare_value(self, cell: str, value: int, points: int, ruling: Ruling) -> None:
        """A loss may stand there without its sign, or as it was before it was doubled."""
        ruling.figures += 1
        if value == points or (points < 0 and abs(value) in (-points, -points / 2)):
            return
        if ruling.points is None:
            ruling.doubts.append(finding("value_differs", cell, value, points=points))
        else:
            ruling.slips.append(
                wrong_value(cell, Discrepancy("", value, points), ruling.working[0])
            )


def _halved(points: int, times: int) -> list[int]:
    """The figure, and what it was before each doubling that it may have had."""
    return [points >> each for each in range(times + 1) if points % 2**each == 0]
