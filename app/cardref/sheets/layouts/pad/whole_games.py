"""A pad with a row for each game, which has its final scores."""

from collections.abc import Sequence

from cardref.engine.pacing import paced
from cardref.english import excerpt
from cardref.sheets.cells import UnreadableCell, by_word, is_blank, word
from cardref.sheets.findings import Additions, finding, note, unreadable_cell
from cardref.sheets.headings import Row
from cardref.sheets.labels import Label
from cardref.sheets.layout import Meeting
from cardref.sheets.layouts.meetings import FinalScores, meeting
from cardref.sheets.layouts.pad.keeper import MatchKeeper
from cardref.sheets.layouts.pad.lines import Kind, Line

WINNER = "winner"
OWN_COLUMNS = by_word([(WINNER, "Winner, Winners, Won by, Sieger, Gewinner")])


def are_whole_games(lines: Sequence[Line], keeper: MatchKeeper) -> bool:
    """Most rows would end a game by themselves, and so would the first, which no hand can score."""
    played = [each for each in lines if each.may_be_played]
    if not played or any(each.has_both or each.has_more for each in played):
        return False
    first, ended = _scores(played[0]), (keeper.has_ended(_scores(each), 1) for each in played)
    return (
        keeper.has_ended(first, 1)
        and keeper.rule_on(played[0].row, first, (0,) * len(first), 0).is_possible is False
        and 2 * sum(paced(ended)) > len(played) > 1
    )


def _scores(line: Line) -> tuple[int, ...]:
    return tuple(each or 0 for each in line.figures)


class WholeGames:
    """`read` are the rows that are games. The others, such as sums, are left to be compared."""

    def __init__(self, lines: Sequence[Line], keeper: MatchKeeper, label: Label) -> None:
        self.found = Additions(notes=[note("figures.games")])
        self.read = [each for each in lines if each.kind is Kind.HAND]
        self.meetings: list[Meeting] = []
        self.winners: dict[int, list[str]] = {}
        finals = FinalScores(keeper.contest, keeper.rules, self.found)
        for line in paced(each for each in self.read if each.may_be_played):
            faults = line.faults or self._gaps(line)
            self.found.doubts += map(unreadable_cell, faults)
            if not faults:
                result = keeper.result(_scores(line), _scores(line))
                finals.judge(result, [line.cell(side) for side in range(len(result.names))])
                met = meeting(result, label, line.first_cell)
                self.meetings.append(met._replace(number=line.label))
                self.winners[line.row.index] = [result.names[side] for side in result.top]
        finals.close()

    def compare_winners(self, rows: Sequence[Row]) -> None:
        for row in paced(rows):
            if row.index in self.winners and not is_blank(text := row.text(WINNER)):
                self.found.figures += 1
                if word(text) not in map(word, self.winners[row.index]):
                    said = finding("wrong_winner", row.cell(WINNER), excerpt(text))
                    self.found.doubts.append(said)

    def _gaps(self, line: Line) -> list[UnreadableCell]:
        """In a game, an empty cell may as well be someone who sat out."""
        empty = (side for side, figure in enumerate(line.figures) if figure is None)
        return [line.fault(side, "game_score_empty") for side in empty][:1]
