"""One slip on a Spades sheet is one finding, at its cell."""

import json
import random

import pytest

from cardref.sheets.grid import address
from tests.sheets.saving import as_workbook
from tests.sheets.spades_checks import check, findings, points, slips
from tests.sheets.spades_sheets import FIGURES, hand_rows, random_game
from tests.support.outside import outside_file

TABLES = [
    (("Aces", "Owls"), {}),
    (("Aces", "Owls"), {}),
    (("Ada", "Ben", "Cem"), {"preset": "cutthroat"}),
    (("Ada", "Ben", "Cem", "Dee"), {"seating": "solo"}),
]
KEPT = [FIGURES, FIGURES, ("Total",), ("Score",), ("Score", "Total"), ("Total", "Bags")]
SEEDS = range(60)


@pytest.mark.parametrize("name", ["hands", "hands-slips", "matches"])
def test_files_from_outside_give_their_standings_and_slips(name):
    expected = json.loads(outside_file("sheets/expected.json").read_bytes())[f"spades-{name}.csv"]
    reply = check(outside_file(f"sheets/spades-{name}.csv").read_bytes())
    assert [cell for cell, _ in slips(reply)] == expected["slips"]
    assert (reply["complete"], reply["agrees"]) == (True, not expected["slips"])
    assert {
        team["name"]: {key: team[key] for key in expected["standings"][team["name"]]}
        for team in reply["standings"]
    } == expected["standings"]


class Sheet:
    """A random true sheet, and one side's cells in one of its hands."""

    def __init__(self, seed, figures=None):
        self.dice = dice = random.Random(seed)
        (names, self.rules), self.figures = dice.choice(TABLES), figures or dice.choice(KEPT)
        self.game = random_game(dice, names, most_hands=14)
        self.rows = hand_rows(self.game, self.figures, names_above=dice.random() < 0.5)
        self.row = len(self.rows) - 1 - dice.randrange(len(self.game.hands))
        self._first = 1 + dice.randrange(len(names)) * (2 + len(self.figures))
        self._save = as_workbook if seed % 20 == 0 else list

    def column(self, heading):
        return self._first + ("Bid", "Tricks", *self.figures).index(heading)

    def cell(self, heading):
        return address(self.row, self.column(heading))

    def add(self, heading, change, rows=None):
        for row in rows or self.rows[self.row : self.row + 1]:
            row[self.column(heading)] = str(int(row[self.column(heading)]) + change)

    def check(self):
        return check(self._save(self.rows), rules=self.rules)

    @property
    def totals(self):
        return dict(zip(self.game.names, self.game.totals, strict=True))


@pytest.mark.parametrize("seed", SEEDS)
def test_one_changed_figure_is_one_finding(seed):
    sheet = Sheet(seed)
    assert sheet.check()["agrees"]
    heading = sheet.dice.choice(sheet.figures)
    right, change = sheet.rows[sheet.row][sheet.column(heading)], sheet.dice.choice((1, 9, 10, 100))
    sheet.add(heading, change if heading == "Bags" else sheet.dice.choice((change, -change)))
    reply = sheet.check()
    assert slips(reply) == [(sheet.cell(heading), "wrong_value")]
    assert [each["actual"] for each in findings(reply)] == [int(right)]
    assert (points(reply), reply["complete"]) == (sheet.totals, True)


@pytest.mark.parametrize("seed", SEEDS[:30])
def test_a_slip_that_the_totals_go_on_from_is_one_finding(seed):
    sheet = Sheet(seed, ("Score", "Total", "Bags") if seed % 3 else ("Total",))
    first, change = sheet.figures[0], sheet.dice.choice((-100, -10, 1, 20, 100))
    if first == "Score":
        sheet.add("Score", change)
    sheet.add("Total", change, sheet.rows[sheet.row :])
    reply = sheet.check()
    assert slips(reply) == [(sheet.cell(first), "wrong_value")]
    assert len(findings(reply)) == len(sheet.rows) - sheet.row + (first == "Score")
    assert points(reply) == sheet.totals


@pytest.mark.parametrize("seed", SEEDS[:40])
def test_a_cell_that_cannot_be_read_is_one_finding(seed):
    sheet = Sheet(seed, (FIGURES, ("Score", "Total"), ("Total",))[seed % 3])
    heading = sheet.dice.choice(("Bid", "Tricks"))
    sheet.rows[sheet.row][sheet.column(heading)] = sheet.dice.choice(("", "x7?", "2.5"))
    reply = sheet.check()
    assert (slips(reply), reply["complete"]) == ([(sheet.cell(heading), "unreadable_cell")], False)


@pytest.mark.parametrize("seed", SEEDS[:40])
def test_changed_tricks_are_one_finding_that_names_their_cell(seed):
    sheet = Sheet(seed, FIGURES)
    row, column = sheet.rows[sheet.row], sheet.column("Tricks")
    right = row[column]
    row[column] = right[:-1] + str(int(right[-1]) + 1)
    (found,) = (each for each in findings(sheet.check()) if not each["carried"])
    assert found["code"] == "wrong_trick_count"
    assert sheet.cell("Tricks") in found["arithmetic"]
    # A side that is set scores the same with a trick more or less, so its score proves nothing.
    if not any(cell.startswith("-") for cell in row[3::5]):
        assert (found["cell"], str(found["actual"])) == (sheet.cell("Tricks"), right)
