"""Every cell of a grid is read by a layout, compared here, shown to be harmless, or a finding."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, islice

from cardref.engine.pacing import paced
from cardref.english import excerpt
from cardref.sheets import harmless
from cardref.sheets.accounting import places
from cardref.sheets.accounting.numbering import numbering_findings
from cardref.sheets.accounting.records import Records
from cardref.sheets.accounting.remarks import Remarks, Words, has_a_score
from cardref.sheets.accounting.standings import Table, compare_table
from cardref.sheets.accounting.stated import are_borne_out, lead_in, totals_in
from cardref.sheets.accounting.summaries import MOST_IN_A_ROW, Figure, Summaries, worth
from cardref.sheets.cells import is_blank, is_figure, word
from cardref.sheets.findings import Additions, finding, note
from cardref.sheets.game import SheetGame
from cardref.sheets.grid import Grid, address
from cardref.sheets.layout import Checked, Taken

_SHOWN = 12
# A heading may be merged down over so many rows.
_ROWS_OF_HEADINGS = 3


def accounted_for(
    grid: Grid, sheets: Sequence[tuple[Checked, Taken]], game: SheetGame, tables: Sequence[Table]
) -> list[Checked]:
    """The grid's sheets, each with what is to be said of the cells that no layout has read."""
    rest = _Rest(grid, sheets, game)
    rest.judge_columns()
    rest.judge_rows()
    rest.judge_marks()
    rest.judge_tables(tables)
    for at, found in numbering_findings(grid, [taken for _, taken in sheets]):
        rest.additions[at].doubts.append(found)
    return [
        checked._replace(
            sheet=more.added_to(checked.sheet), name_cells=_name_cells(grid, checked, taken)
        )
        for (checked, taken), more in zip(paced(sheets), rest.additions, strict=True)
    ]


def _name_cells(grid: Grid, checked: Checked, taken: Taken) -> dict[str, str]:
    """Only on the sheet of one table. Where each row is a meeting, that has its own cell."""
    sought = set(checked.meetings[0].names) if len(checked.meetings) == 1 else set()
    found: dict[str, str] = {}
    for index in chain(taken.headings, (row.index for row in taken.rows)):
        if len(found) == len(sought):
            break
        for column, cell in enumerate(grid.rows.get(index, ())):
            if cell in sought:
                found.setdefault(cell, address(index, column))
    return found


class _Rest:
    """What is left of a grid. Each finding goes to the sheet that has the nearest row above."""

    def __init__(
        self, grid: Grid, sheets: Sequence[tuple[Checked, Taken]], game: SheetGame
    ) -> None:
        self._grid, self._rule_words, self._is_notation = grid, game.rule_words, game.is_notation
        self._records = Records(sheets, game)
        self._takens = takens = [taken for _, taken in sheets]
        self._spelt = {word(name): name for each, _ in paced(sheets) for name in each.sheet.names}
        self._names = self._spelt.keys()
        self._headings = sorted({index for taken in takens for index in taken.headings})
        self._heading_cells = {tuple(grid.rows.get(index, ())) for index in self._headings}
        self._read = {row.index: row.columns for taken in paced(takens) for row in taken.rows}
        self._footers = {row.index: row.columns for taken in takens for row in taken.footers}
        self._sheets = {
            index: at
            for at, taken in reversed(list(enumerate(takens)))
            for index in (*taken.headings, *(row.index for row in (*taken.rows, *taken.footers)))
        }
        self._remarks = Remarks(self._names, takens)
        self._in_order = sorted(self._sheets)
        # Row numbers, dates and the like, wherever they stand in their column.
        self._harmless: set[int] = set()
        self.additions = [Additions() for _ in sheets]

    def judge_columns(self) -> None:
        others: defaultdict[int, dict[str, None]] = defaultdict(dict)
        for (top, column), rows in paced(self._unread_columns().items()):
            heading, at = self._heading(top, column), self._sheet_at(rows[0])
            texts = [self._grid.rows[index][column] for index in rows]
            doubtful = self._first_doubt(heading, texts)
            if doubtful is not None and self._adds_up_a_row(rows, column):
                self.additions[at].figures += len(rows)
            elif doubtful is not None:
                cell = address(rows[doubtful], column)
                key = "unread_column" if heading else "unread_column.unheaded"
                said = finding(key, cell, excerpt(texts[doubtful]), heading=excerpt(heading))
                self.additions[at].doubts.append(said)
            elif harmless.counts_on(texts):
                self._harmless.add(column)
            else:
                # Under "Checked by", Schneider is a name.
                is_free = harmless.is_aside(heading) or not harmless.is_particular(heading)
                for index, text in zip(paced(rows), texts, strict=True):
                    if self._remarks.rules_on_a_game(self._sheet_at(index), index, text) or (
                        is_free and self._contradicts(index, text)
                    ):
                        self._doubt("ruling_in_remark", index, column, text)
                    elif is_free and self._has_wrong_totals(index, text):
                        self._doubt("wrong_totals", index, column, text)
                if heading and not harmless.is_particular(heading):
                    others[at][excerpt(heading)] = None
        for at, headings in others.items():
            shown = tuple(headings)[:_SHOWN]
            self.additions[at].notes.append(note("other_columns", headings=shown))

    def judge_rows(self) -> None:
        summaries, headings = Summaries(self._takens, self._records), set(self._headings)
        for index, cells in paced(self._grid.rows.items()):
            if index in self._read:
                summaries.count(cells)
                self._judge_queries(index, cells)
            elif index in headings:
                summaries.begin_a_page()
            elif not self._footers.get(index) and self._judge_places(index, cells):
                continue
            elif figures := list(islice(self._figures(index, cells), MOST_IN_A_ROW + 1)):
                if index > self._headings[0] or self._is_more_than_a_title(cells, figures):
                    summaries.add(self._sheet_at(index), index, cells, figures)
            else:
                self._judge_words(index, cells)
        for index in summaries.compare(self.additions):
            self._report(index, self._grid.rows[index])

    def judge_marks(self) -> None:
        """What a workbook shows beside its values. A line through a game may void it."""
        for index, struck in paced(self._grid.struck.items()):
            columns = self._read.get(index) or self._footers.get(index, {})
            if read := set(struck).intersection(columns.values()):
                self._doubt("struck_out", index, min(read), self._grid.text(index, min(read)))
        for (index, column), text in paced(self._grid.comments.items()):
            at = self._sheet_at(index)
            if index in self._read:
                is_ruling = (
                    self._remarks.rules_on_a_game(at, index, text)
                    or has_a_score(text)
                    or self._contradicts(index, text)
                )
            else:
                is_ruling = self._remarks.rules(at, text)
            if is_ruling:
                self._doubt("ruling_in_remark.comment", index, column, " ".join(text.split()))

    def judge_tables(self, tables: Sequence[Table]) -> None:
        for table in paced(tables):
            at = self._sheet_at(table.top)
            compare_table(table, self._records.scopes(at), self.additions[at])
            for index, cells in paced(table.rows.items()):
                if self._remarks.rules(at, " ".join(cells)):
                    self._report(index, cells)

    def _judge_words(self, index: int, cells: Sequence[str]) -> None:
        if self._remarks.rules(self._sheet_at(index), self._in_words(index, cells)):
            self._report(index, cells)
        elif not self._footers.get(index) and self._judge_totals(index, cells):
            return
        elif self._has_a_wrong_lead(index, " ".join(filter(None, cells))):
            said = finding("wrong_totals", *_shown(index, cells))
            self.additions[self._sheet_at(index)].doubts.append(said)
        elif index > self._headings[0] and index not in self._footers:
            self._note_remark(index, cells)

    def _in_words(self, index: int, cells: Sequence[str]) -> str:
        """A tick in someone's own column stands for his name."""
        whose = self._takens[self._sheet_at(index)].whose
        ticked = (at in whose and harmless.is_tick(cell) for at, cell in enumerate(cells))
        return " ".join(whose[at] if is_his else cells[at] for at, is_his in enumerate(ticked))

    def _judge_places(self, index: int, cells: Sequence[str]) -> bool:
        """Whether the row gives places. Above the games, they may be seats."""
        taken = self._takens[at := self._sheet_at(index)]
        if not taken.rows or index < taken.rows[0].index or all(map(is_blank, cells)):
            return False
        placed = places.under_names(index, cells, taken.whose) or places.among_words(
            _shown(index, cells)[0], " ".join(cells), self._names
        )
        # Among matches, the loser may be the last one's.
        placed = [each for each in placed if taken.whose or each.place != places.LAST]
        # Another winner may be a ruling, and so leaves the standings open.
        if placed and self._remarks.rules(at, " ".join(cells)):
            self._report(index, cells)
        elif placed:
            tries = (places.wrong_places(placed, s, self._spelt) for s in self._records.scopes(at))
            fewest = min(tries, key=len)
            self.additions[at].slips += fewest
            self.additions[at].figures += len(placed)
        return bool(placed)

    def _judge_totals(self, index: int, cells: Sequence[str]) -> bool:
        """Whether the row gives totals in words, as in "Final score 171-181"."""
        at, is_title = self._sheet_at(index), index < self._headings[0]
        if not (stated := totals_in(" ".join(cells), self._names, is_title=is_title)):
            return False
        self.additions[at].figures += len(stated)
        if not any(are_borne_out(stated, scope) for scope in self._records.scopes(at)):
            self.additions[at].doubts.append(finding("wrong_totals", *_shown(index, cells)))
        return True

    def _has_a_wrong_lead(self, index: int, text: str) -> bool:
        """Between the games, it may speak of those so far."""
        at, lead = self._sheet_at(index), lead_in(text, self._names)
        rows = self._takens[at].rows
        if lead is None or not rows or index < rows[-1].index:
            return False
        return not any(map(lead.is_borne_out, self._records.scopes(at)))

    def _judge_queries(self, index: int, cells: Sequence[str]) -> None:
        """Words are read without their punctuation, but whoever typed "won?" was not sure."""
        for column, cell in enumerate(cells):
            if cell.endswith("?") and column in self._read[index].values():
                if word(cell) in self._names or not word(cell).isalpha():
                    continue
                self._doubt("queried", index, column, cell)

    def _contradicts(self, index: int, text: str) -> bool:
        return self._takens[self._sheet_at(index)].contradicts(index, Words(text).parts)

    def _has_wrong_totals(self, index: int, text: str) -> bool:
        """Beside a game they may be the sheet's, those so far, or that game's own."""
        if not (stated := totals_in(text, self._names, is_title=True)):
            return False
        at = self._sheet_at(index)
        scopes = (*self._records.after(at, index), *self._records.scopes(at))
        if any(are_borne_out(stated, scope) for scope in scopes):
            return False
        cells = self._grid.rows[index]
        own = {worth(cells[column]) for column in self._read[index].values() if column < len(cells)}
        return any(each.name or each.figure not in own for each in stated)

    def _doubt(self, key: str, index: int, column: int, text: str) -> None:
        found = finding(key, address(index, column), excerpt(text))
        self.additions[self._sheet_at(index)].doubts.append(found)

    def _unread_columns(self) -> dict[tuple[int, int], list[int]]:
        """For each column under each row of headings, the games that have something in it."""
        unread: defaultdict[tuple[int, int], list[int]] = defaultdict(list)
        for index, cells in paced(self._grid.rows.items()):
            if (columns := self._read.get(index)) is not None:
                taken, top = set(columns.values()), self._headings_above(index)
                for column, cell in enumerate(cells):
                    if cell and column not in taken and not is_blank(cell):
                        unread[top, column].append(index)
        return unread

    def _first_doubt(self, heading: str, texts: Sequence[str]) -> int | None:
        """Which of a column's cells may change a result."""
        if harmless.is_particular(heading) and word(heading) not in self._names:
            return None
        names_a_rule = harmless.names_a_rule(heading, self._rule_words)
        if harmless.counts_on(texts) and not harmless.says_ruling(heading):
            return None
        if not names_a_rule and self._is_a_setting(heading, texts):
            return None
        is_ticks = all(
            harmless.is_tick(text) or not harmless.says_something(text) for text in texts
        )
        names_a_rule |= is_ticks and harmless.may_be_short_for_a_rule(heading, self._rule_words)
        if is_ticks and not names_a_rule and word(heading) not in self._names:
            return None
        if harmless.are_wins_and_losses(texts):
            return 0
        for at, text in enumerate(paced(texts)):
            if harmless.says_something(text) and (
                names_a_rule or is_ticks or self._is_telling(text) or self._is_notation(text)
            ):
                return at
        return None

    def _adds_up_a_row(self, rows: Sequence[int], column: int) -> bool:
        """Such as "Total bid": the sum of one kind of figure over everyone's columns."""
        kinds: defaultdict[str, list[int]] = defaultdict(list)
        for key, at in self._read[rows[0]].items():
            kinds[re.sub(r"[/ ]\d+$", "", key)].append(at)

        def is_the_sum(cells: Sequence[str], parts: Sequence[int]) -> bool:
            return worth(cells[column]) == sum(
                worth(cells[at]) or 0 for at in parts if at < len(cells)
            )

        return any(
            len(parts) > 1 and all(is_the_sum(self._grid.rows[row], parts) for row in paced(rows))
            for parts in kinds.values()
        )

    def _is_a_setting(self, heading: str, texts: Sequence[str]) -> bool:
        """One figure in every game, such as the target or the 13 tricks, favours nobody."""
        is_anyones = self._names.isdisjoint(map(word, (heading, *heading.split())))
        is_constant = len(texts) == len(self._read) > 2 and len(set(texts)) == 1
        return is_anyones and is_constant and harmless.may_be_a_score(texts[0])

    def _is_telling(self, text: str) -> bool:
        said = word(text)
        is_ruling = len(text.split()) <= 2 and harmless.says_ruling(text)
        is_known = said in self._names or said in self._rule_words
        return is_known or is_ruling or harmless.may_be_a_score(text)

    def _figures(self, index: int, cells: Sequence[str]) -> Iterator[Figure]:
        """Those of a row's that are not read, and that no heading or label shows to be harmless."""
        taken, top = set(self._footers.get(index, {}).values()), self._headings_above(index)
        written = [(column, cell) for column, cell in enumerate(cells) if not is_blank(cell)]
        if harmless.numbers_columns([cell for _, cell in written]):
            return
        if (
            written
            and harmless.is_about_money(written[0][1])
            and word(written[0][1]) not in self._names
        ):
            return
        name_at = self._name_in_totals(index, written)
        whose = self._takens[self._sheet_at(index)].whose if index > top else {}
        for at, (column, cell) in enumerate(written):
            # What follows an entrant's name is his, under whichever of the games' headings.
            is_his = name_at is not None and at > name_at
            if column in taken or not (harmless.may_be_a_score(cell) or (is_his and cell == "0")):
                continue
            if (at, name_at) == (0, 1) and self._is_a_place(index, column):
                yield Figure(index, column, cell, is_place=True)
                continue
            before = written[at - 1][1] if at else ""
            # Where the next entrant has a figure too, the label is the whole row's.
            is_one_of_a_row = column in whose and any(
                after in whose and is_figure(text) for after, text in written[at + 1 : at + 2]
            )
            is_labelled = (
                harmless.is_label(before)
                and word(before) not in self._names
                and not is_one_of_a_row
            )
            is_numbering = column in self._harmless or (
                index > top
                and (
                    harmless.is_particular(self._heading(top, column))
                    or column == self._takens[self._sheet_at(index)].numbers
                )
            )
            if not is_labelled and (is_his or not is_numbering):
                yield Figure(index, column, cell)

    def _name_in_totals(self, index: int, written: Sequence[tuple[int, str]]) -> int | None:
        """Which cell names the entrant, in a row below the headings that has else only figures."""
        words = [at for at, (_, cell) in enumerate(written) if not is_figure(cell)]
        is_totals = len(words) == 1 and index > self._headings[0] and index not in self._footers
        return words[0] if is_totals and word(written[words[0]][1]) in self._names else None

    def _is_a_place(self, index: int, column: int) -> bool:
        """A table's number before each name would be the same from row to row."""
        rows = (
            self._grid.rows.get(at, ())
            for at in (index - 1, index, index + 1)
            if at not in self._read
        )
        return (
            len({cells[column] for cells in rows if cells[column:] and is_figure(cells[column])})
            > 1
        )

    def _is_more_than_a_title(self, cells: Sequence[str], figures: Sequence[Figure]) -> bool:
        """Above the headings, a figure may be a setting: "Target, 500"."""
        written = [cell for cell in cells if cell]
        is_about_an_entrant = not self._names.isdisjoint(map(word, written))
        return is_about_an_entrant or 2 * len(figures) > len(written) > 1

    def _report(self, index: int, cells: Sequence[str]) -> None:
        cell, text = _shown(index, cells)
        self.additions[self._sheet_at(index)].doubts.append(finding("unread_row", cell, text))

    def _note_remark(self, index: int, cells: Sequence[str]) -> None:
        """A row of a form that is still to be filled in is none, and nor is a title."""
        if tuple(cells) not in self._heading_cells and any(map(harmless.is_remark, cells)):
            cell, text = _shown(index, cells)
            self.additions[self._sheet_at(index)].notes.append(note("remark", cell, text=text))

    def _heading(self, top: int, column: int) -> str:
        for index in range(top, top - _ROWS_OF_HEADINGS, -1):
            cells = self._grid.rows.get(index, ())
            if index in self._sheets and column < len(cells) and cells[column]:
                return cells[column]
        return ""

    def _headings_above(self, index: int) -> int:
        return self._headings[max(bisect_right(self._headings, index) - 1, 0)]

    def _sheet_at(self, index: int) -> int:
        return self._sheets[self._in_order[max(bisect_right(self._in_order, index) - 1, 0)]]


def _shown(index: int, cells: Sequence[str]) -> tuple[str, str]:
    """A row's first cell, and the beginning of its text."""
    written = [(column, cell) for column, cell in enumerate(cells) if not is_blank(cell)]
    return address(index, written[0][0]), excerpt(" ".join(cell for _, cell in written[:_SHOWN]))
