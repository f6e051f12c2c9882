"""Which round a sheet or a match is in, and whether a knockout leads to one winner."""

import pytest

from tests.sheets.skat_checks import check, slips
from tests.sheets.test_whole_tournament import HANDS, LEAGUE, codes, matches, table

SEMIS = ["SF;Larks;500;Moles;20", "SF;Newts;510;Otters;30"]
SEATED = "Table;Team 1;Score 1;Team 2;Score 2"


def lines(*rows):
    return "\n".join(rows)


@pytest.mark.parametrize(
    ("first", "second", "is_one"),
    [
        ("1. Serie - Tisch 1", "Serie 01 Tisch 2", True),
        ("Serie I Tisch 1", "Serie 01 Tisch 2", True),
        ("IV. Serie 1. Tisch", "Serie 4. Tisch 2", True),
        ("2nd round, table 1", "Round two, table 2", True),
        ("Erste Runde", "Runde 1", True),
        ("1. Serie Tisch 2", "2. Serie Tisch 2", False),
        ("Serie II", "Serie 11", False),
        ("Serie 1. Tisch 2", "Serie 2. Tisch 1", False),
        ("Datum 3.1.26 Tisch 1 18 Uhr", "Datum 3.1.26 Tisch 2 20 Uhr", False),
    ],
)
def test_a_round_is_the_same_however_its_number_is_written(first, second, is_one):
    checked = check(table(first, "Ida", "Jan", "Kim"), table(second, "Lou", "Max", "Ida"))
    assert codes(checked) == ["two_tables"] * is_one


@pytest.mark.parametrize("again", ["2.", "II", "2nd", "2. Runde", "Round two"])
def test_so_it_is_in_a_column(again):
    assert codes(check(matches(*LEAGUE, f"{again};Moles;500;Larks;20"))) == ["two_tables"]


@pytest.mark.parametrize(("time", "found"), [("20:00", []), ("18:00", ["two_tables"])])
def test_each_time_on_a_date_is_a_round(time, found):
    rows = ["1.3.26;18:00;1;Larks;503;Moles;410", f"1.3.26;{time};2;Larks;515;Otters;77"]
    assert codes(check(lines(f"Date;Time;{SEATED}", *rows))) == found


@pytest.mark.parametrize(
    ("top", "first", "second", "is_found"),
    [
        ("Round", "1;1", "1;1", True),
        ("Round", "1;1", "2;1", False),
        ("Round", "1;1", "1;", False),
        ("Date", "1.3.26;1", "1.3.26;1", False),
        ("Pool;Round", "A;1;1", "B;1;1", False),
        ("Pool;Round", "A;1;1", ";1;1", True),
        ("Time;Round", "18:00;1;1", "19:00;1;1", False),
    ],
)
def test_a_table_has_one_match_in_a_round(top, first, second, is_found):
    rows = [f"{first};Larks;503;Moles;410", f"{second};Newts;288;Otters;521"]
    assert codes(check(lines(f"{top};{SEATED}", *rows))) == ["same_table"] * is_found


@pytest.mark.parametrize(("group", "found"), [("A", ["same_table"]), ("B", [])])
def test_and_one_list(group, found):
    first = table("Gruppe A, Serie 1, Tisch 1", "Ida", "Jan", "Kim")
    second = table(f"Gruppe {group}, Serie 1, Tisch 1", "Lou", "Max", "Ned")
    assert codes(check(first, second)) == found


def test_a_match_that_is_entered_again_with_its_scores_swapped_is_found():
    assert slips(check(matches(*LEAGUE, "2;Otters;515;Larks;77"))) == [("B5", "same_match")]


@pytest.mark.parametrize("final", ["F", "Gold medal match", "Title game", "Spiel um Platz 1"])
def test_the_winner_of_the_final_is_first_whatever_it_is_called(final):
    checked = check(matches(*LEAGUE, *SEMIS, f"{final};Larks;400;Newts;520"))
    assert (checked.agrees, checked.standings[0].name) == (True, "Newts")


def test_without_semifinals_f_may_be_a_group():
    checked = check(matches("E;Larks;503;Moles;410", "F;Newts;288;Otters;521"))
    assert {each.reached for each in checked.standings} == {None}


def test_a_stage_may_stand_beside_the_round():
    rows = [*(f"Group;{row}" for row in LEAGUE), "Final;1;Larks;400;Otters;520"]
    checked = check(lines("Stage;Round;Team 1;Score 1;Team 2;Score 2", *rows))
    assert (checked.agrees, checked.standings[0].name) == (True, "Otters")


@pytest.mark.parametrize(
    ("rows", "found"),
    [
        (["5;Larks;400;Newts;520"], [("B7", "unknown_round")]),
        (["Showdown;Larks;400;Newts;520"], [("B7", "unknown_round")]),
        (["Consolation;Moles;400;Otters;520"], []),
        (["Final;Larks;400;Pikes;520"], [("B7", "not_qualified")]),
        (["Final;Larks;510;Newts;510"], [("B7", "drawn_final")]),
        (["Final;Larks;510;Newts;40", "Final;Larks;30;Newts;520"], [("B8", "drawn_final")]),
        (["Final;Larks;510;Newts;510", "Final;Larks;30;Newts;520"], []),
        (["Final;Larks;;Newts"], []),
        (["SF;Pikes;500;Quails;20"], [("B7", "crowded_round")]),
    ],
)
def test_the_semifinals_lead_to_one_winner(rows, found):
    assert slips(check(matches(*LEAGUE, *SEMIS, *rows))) == found


def test_there_is_one_final():
    checked = check(matches("Final;Larks;500;Moles;20", "Final;Newts;510;Otters;30"))
    assert (slips(checked), checked.complete) == ([("B3", "crowded_round")], False)


@pytest.mark.parametrize(("bye", "found"), [([], ["not_qualified"]), (["SF;Newts;;bye"], [])])
def test_a_bye_into_the_final_is_written_down(bye, found):
    assert codes(check(matches(SEMIS[0], *bye, "Final;Larks;400;Newts;520"))) == found


def test_seeds_may_skip_a_round_that_is_not_full():
    assert check(matches("QF;Moles;500;Pikes;20", "QF;Otters;500;Quails;20", *SEMIS)).agrees


@pytest.mark.parametrize(
    ("title", "is_found"), [("Showdown", True), ("Round 5", True), ("Round 1", False)]
)
def test_a_sheet_of_its_own_may_be_the_final_too(title, is_found):
    rows = ["2;Larks;515;Otters;77", "SF;Larks;500;Newts;20", "SF;Moles;510;Otters;30"]
    assert codes(check(matches(*rows), f"{title}\n{HANDS}")) == ["unknown_round"] * is_found
