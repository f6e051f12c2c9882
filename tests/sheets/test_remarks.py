"""Words and marks that decide something are found wherever they stand, and no others."""

import io

import openpyxl
import pytest
from openpyxl.comments import Comment
from openpyxl.styles import Font

from cardref.sheets.checking import Checker
from cardref.sheets.errors import UnreadableFile
from cardref.sheets.pile import File, OtherFile
from cardref.sheets.tables import findings_table, standings_to_save
from tests.sheets.saving import as_csv, as_workbook, saved
from tests.sheets.skat_checks import cells, check, slips
from tests.sheets.test_accounting import (
    HANDS,
    LAYOUTS,
    LISTED,
    MATCH,
    OFFICIAL,
    PLAYED,
    codes,
    sheet,
    with_column,
)
from tests.support.games import SHEET_GAMES


@pytest.mark.parametrize(
    ("layout", "remark"),
    [
        ("rows", "Jan: 50 Strafpunkte"),
        ("rows", "Abzug 50"),
        ("rows", "ungültig"),
        ("rows", "zählt nicht"),
        ("rows", "Sieger: Jan"),
        ("hands", "Larks penalty 100"),
        ("hands", "Larks reneged"),
        ("hands", "Winner: Larks"),
        ("matches", "Larks disqualified"),
        ("matches", "Larks forfeited"),
        ("matches", "Winner: Moles"),
        ("matches", "Moles won against Larks"),
        ("matches", "in the end won by Moles"),
        ("matches", "a long story " * 30 + "and Larks were disqualified"),
    ],
)
@pytest.mark.parametrize("heading", ["Remarks", "Checked by"])
def test_a_ruling_beside_a_game_is_found(layout, remark, heading):
    checked = check(with_column(layout, heading, f"{remark}|||"))
    assert (codes(checked), checked.complete) == (["ruling_in_remark"], False)


@pytest.mark.parametrize(
    ("layout", "remark"),
    [
        ("rows", "Ida gewinnt sicher"),
        ("rows", "keine Strafe für Ida"),
        ("hands", "Larks won the last trick"),
        ("hands", "Moles bag penalty"),
        ("hands", "Larks void in hearts"),
        ("hands", "Larks avoid bags"),
        ("matches", "Larks won against Moles"),
        ("matches", "Moles nearly won"),
        ("matches", "no penalty for Moles"),
    ],
)
def test_other_remarks_stay_harmless(layout, remark):
    assert check(with_column(layout, "Remarks", f"{remark}|||")).agrees


@pytest.mark.parametrize(
    "text",
    [
        sheet(f"{MATCH};Notes", ["Larks;;Moles;forfeit;Moles forfeited"]),
        sheet(f"{MATCH};Notes", ["Larks;;Moles;;cancelled"]),
        sheet(
            "Larks bid;Larks tricks;Larks adjustment;Moles bid;Moles tricks;Notes",
            ["5;5;-50;7;8;Larks penalty 50"],
        ),
        sheet(
            f"{OFFICIAL};Bemerkung",
            [f"{LISTED[0]};;;;;;;;Kim 25 Strafpunkte", *LISTED[1:], "Strafpunkte;;;;;;;;;;;25"],
        ),
    ],
    ids=["forfeit", "not played", "adjustment", "penalty"],
)
def test_so_does_one_that_the_figures_bear_out(text):
    assert slips(check(text)) == []


@pytest.mark.parametrize(
    ("bid", "tricks", "remark", "is_found"),
    [
        ("5", "6", "nil", True),
        ("5", "6", "Larks went nil", True),
        ("5", "6", "nil made", True),
        ("5", "6", "Renege!", True),
        ("nil+5", "0+6", "blind nil", True),
        ("nil+5", "0+6", "Moles bid nil", True),
        ("nil+5", "0+6", "nil", False),
        ("nil+5", "0+6", "Larks: nil made", False),
        ("BN+5", "0+6", "nil", False),
        ("5", "6", "should have bid nil", False),
        ("5", "6", "no nil", False),
        ("5", "6", "N", False),
    ],
)
def test_a_nil_or_a_renege_in_a_remark_must_be_in_the_hand(bid, tricks, remark, is_found):
    beside = sheet(
        "Larks bid;Larks tricks;Moles bid;Moles tricks;Notes", [f"{bid};{tricks};7;7;{remark}"]
    )
    stacked = sheet(
        "Hand;Team;Bid;Tricks;Notes", ["1;Moles;7;7", f"1;Larks;{bid};{tricks};{remark}"]
    )
    for text in (beside, stacked):
        checked = check(text, rules={"blind_nil_deficit": 0} if "BN" in bid else {})
        assert codes(checked) == ["ruling_in_remark"] * is_found


def test_a_renege_that_is_entered_bears_out_a_remark_on_either_row_of_its_hand():
    rows = ["1;Moles;7;7", "1;Larks;5;6;1;Larks reneged"]
    text = sheet("Hand;Team;Bid;Tricks;Reneges;Notes", rows)
    assert slips(check(text, rules={"renege": "three_tricks"})) == []


@pytest.mark.parametrize(
    ("row", "is_found"),
    [
        ("Spiel 2 ungültig", True),
        ("The last game does not count", True),
        ("Game 3 cancelled", True),
        ("Winner: Jan, then Kim", True),
        ("Ohne Unterschrift ungültig", False),
        ("Next week's game is cancelled", False),
    ],
)
def test_a_row_may_void_a_game(row, is_found):
    assert codes(check(sheet(*LAYOUTS["rows"], "", row))) == ["unread_row"] * is_found


def marked(cell, **marks):
    rows = cells(with_column("rows", "Remarks", "early|||"))
    workbook = openpyxl.load_workbook(io.BytesIO(as_workbook(rows)))
    for name, mark in marks.items():
        setattr(workbook.active[cell], name, mark)
    return check(saved(workbook))


@pytest.mark.parametrize(("cell", "is_found"), [("A3", True), ("E2", True), ("F2", False)])
def test_a_game_that_is_struck_through_is_found(cell, is_found):
    assert slips(marked(cell, font=Font(strike=True))) == [(cell, "struck_out")] * is_found
    assert marked(cell, font=Font(bold=True, strike=False)).agrees


@pytest.mark.parametrize(
    ("cell", "text", "is_found"),
    [
        ("E3", "Referee:\nungültig", True),
        ("E3", "should be 27", True),
        ("H9", "Kim is disqualified", True),
        ("E3", "checked on 1.3.2026", False),
        ("E1", "Without the 50 for a win", False),
    ],
)
def test_a_cells_comment_is_a_remark(cell, text, is_found):
    found = slips(marked(cell, comment=Comment(text, "Lou")))
    assert found == [(cell, "ruling_in_remark")] * is_found


def beside(title, text):
    return as_workbook(**{"First": cells(sheet(HANDS, PLAYED)), title: cells(text)})


@pytest.mark.parametrize(
    ("title", "text", "code"),
    [
        ("Strafen", "Name;Punkte\nLarks;100", "unread_rulings"),
        ("More", "Team;Penalty\nMoles;50", "unread_rulings"),
        ("More", "Moles were disqualified", "unread_rulings"),
        ("R2", "Pikes call;Pikes made;Quails call;Quails made\n5;5;7;8", "unknown_layout"),
        ("R2", "Pikes;;Quails\nCall;Made;Call;Made\n5;5;7;8", "unknown_layout"),
        ("R2", "No;Larks;Moles;Newts\n1;50;71;121", "wrong_number_of_names"),
    ],
)
def test_a_worksheet_of_penalties_or_of_two_sides_figures_is_not_skipped(title, text, code):
    with pytest.raises(UnreadableFile) as raised:
        check(beside(title, text))
    assert [each.code for each in raised.value.errors] == [code]


@pytest.mark.parametrize(
    ("title", "text"),
    [
        ("Rules", "Ten bags bring a penalty of 100\nHosts this year: Larks"),
        ("Penalties", "Team;Points"),
        ("Table", "Rank;Team;Penalties;Total\n1;Moles;0;182"),
        ("Values", "Level;Diamonds;Hearts;Spades;Clubs\n2;18;20;22;24"),
    ],
)
def test_other_worksheets_are(title, text):
    assert check(beside(title, text)).agrees


@pytest.mark.parametrize("language", ["en", "de"])
def test_and_so_is_what_an_earlier_check_saved(language):
    data = as_csv(cells(with_column("matches", "Notes", "Larks disqualified||")))
    checked = check(data)
    tables = (make(checked, language) for make in (standings_to_save, findings_table))
    earlier = as_workbook(**{each.title: each.rows for each in tables})
    again = Checker(SHEET_GAMES).check([File("a", data), OtherFile("b", earlier)])
    assert len(again.skipped) == 2
