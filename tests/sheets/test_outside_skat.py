"""Lists that somebody else wrote, with the standings and the slips that he expects of them."""

import json

import pytest

from cardref.sheets.checking import Checker
from cardref.sheets.pile import File
from tests.support.games import SHEET_GAMES
from tests.support.outside import outside_file

FILES = ("official", "official-slips", "rows-de", "rows-de-slips", "rows-en")


@pytest.mark.parametrize("name", [f"skat-{each}.csv" for each in FILES])
def test_a_list_gives_its_standings_and_exactly_its_slips(name):
    expected = json.loads(outside_file("sheets/expected.json").read_bytes())[name]
    checked = Checker(SHEET_GAMES).check([File(name, outside_file(f"sheets/{name}").read_bytes())])

    findings = [each for sheet in checked.sheets for each in sheet.findings]
    assert [each.cell for each in findings if not each.carried] == expected["slips"]
    assert checked.complete
    assert checked.agrees == (not expected["slips"])
    figures = ("game_points", "games_won", "games_lost", "total")
    standings = {each.name: {f: getattr(each, f) for f in figures} for each in checked.standings}
    assert standings == expected["standings"]
