"""Results are compared with the sheets that they report, and never counted twice."""

import pytest

from cardref.messages.catalogue import LANGUAGES
from cardref.sheets.pile import OtherFile
from cardref.sheets.tables import standings_to_save
from tests.sheets.saving import as_csv
from tests.sheets.test_results import FINAL, HEAD, OF_FINAL, TABLE, check, found, totals

_ROWS = "Declarer;Game;Matadors;Result;Score"
# Ben 48 + 50 + 40, Ada 30 + 50 + 40, Cem -46 - 50.
LIST = f"{_ROWS}|Ada;hearts;2;won;30|Ben;grand;1;won;48|Cem;null;;lost;-46"
# Cem 72 + 50, Ada 23 + 50, Ben 18 + 50.
OTHER = f"{_ROWS}|Ada;null;;won;23|Ben;diamonds;1;won;18|Cem;grand;2;won;72"
FIRST, SECOND = f"Serie 1|{LIST}", f"Serie 2|{OTHER}"
REPORT = f"{HEAD}|Ada;30;1;0;1;120|Ben;48;1;0;1;138|Cem;-46;0;1;0;-96"
BOTH = "Name;Serie 1;Serie 2;Gesamt|Ben;138;68;206|Ada;120;73;193|Cem;-96;122;26"
SUMMED = "Platz;Name;Gesamt|1;Ben;206|2;Ada;193|3;Cem;26"
AFTER_ONE, AFTER_TWO = "Ben 138, Ada 120, Cem -96", "Ben 206, Ada 193, Cem 26"
PAD = "Round 1|Ann;Bob;Cy;Di|13;4;9;0|0;20;1;5"
WEEKS = "Name;Round 1;Round 2|Ann;13;10|Bob;24;1|Cy;10;2|Di;5;39"


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    ("game", "sheets", "due"),
    [
        ("skat", (LIST, REPORT), AFTER_ONE),
        ("skat", (LIST, REPORT.replace("Spielpunkte", "Punkte")), AFTER_ONE),
        ("skat", (FIRST, f"Serie 1|{REPORT}"), AFTER_ONE),
        ("skat", (FIRST, SECOND, REPORT), AFTER_TWO),
        ("skat", (FIRST, SECOND, BOTH), AFTER_TWO),
        ("skat", (LIST, OTHER, BOTH), AFTER_TWO),
        ("skat", (FIRST, BOTH), AFTER_TWO),
        ("skat", (OTHER, BOTH), AFTER_TWO),
        ("skat", (FIRST, SECOND, SUMMED), AFTER_TWO),
        ("skat", (BOTH, SUMMED, f"Serie 1|{REPORT}"), AFTER_TWO),
        ("skat", (f"Serie 1|{TABLE}", FINAL), OF_FINAL),
        ("skat", (BOTH, "Serie 1|Name;Gesamt|Ben;138|Ada;120|Cem;-96"), AFTER_TWO),
        ("hearts", (PAD, WEEKS), "Cy 12, Ann 23, Bob 25, Di 44"),
    ],
)
def test_each_result_counts_once(game, sheets, due, order):
    checked = check(game, *sheets[::order])
    assert (found(checked), totals(checked)) == ([], due)


@pytest.mark.parametrize(
    ("report", "due"),
    [
        (BOTH.replace("68;206", "86;224"), ["C2 wrong_value"]),
        (SUMMED.replace("193", "139"), ["C3 which_round"]),
        # Only her first series.
        (SUMMED.replace("193", "120"), ["C3 which_round"]),
        ("Name;Serie 1;Serie 2;Strafe;Gesamt|Ben;138;68;50;156", ["D2 wrong_value"]),
        ("Name;Serie 1;Serie 2;gewonnen|Ben;138;68;3", ["D2 wrong_value"]),
    ],
)
def test_the_games_outweigh_a_report(report, due):
    checked = check("skat", FIRST, SECOND, report)
    assert (found(checked), totals(checked)) == (due, AFTER_TWO)


def test_two_reports_without_rounds_are_a_question():
    checked = check("euchre", "Name;Points|Ann;7|Bob;5", "Name;Points|Ann;3|Bob;9")
    assert found(checked) == ["B2 which_round", "B3 which_round"]


def test_a_copy_counts_once_and_is_named():
    checked = check("skat", BOTH, BOTH)
    assert (found(checked), totals(checked)) == (["A2 duplicate_list"], AFTER_TWO)


def test_the_penalty_of_a_later_table_counts():
    later = "Name;Serie 3;Strafe|Ben;100;50|Ada;100|Cem;100"
    assert totals(check("skat", BOTH, later)) == "Ada 293, Ben 256, Cem 126"


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("so_far", [1, 2, 3])
def test_standings_that_were_saved_earlier_change_nothing(so_far, language):
    lists = (FIRST, SECOND, f"Serie 3|{_ROWS}|Ada;clubs;1;won;24|Ben;null;;won;23|Cem;null;;won;23")
    table = standings_to_save(check("skat", *lists[:so_far]), language)
    checked = check("skat", *lists, OtherFile("standings.csv", as_csv(table.rows)))
    assert (found(checked), totals(checked)) == ([], "Ben 279, Ada 267, Cem 99")
