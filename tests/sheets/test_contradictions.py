"""What a sheet says in one place must fit what it says in another."""

import pytest

from tests.sheets.saving import as_workbook
from tests.sheets.skat_checks import PUB, cells, check, slips
from tests.sheets.test_accounting import GAMES, LAYOUTS, SKAT, codes, sheet, with_column
from tests.sheets.test_whole_tournament import matches


@pytest.mark.parametrize(
    ("dealers", "found"),
    [("Lou|Jan|Ida|Kim", [("A3", "dealer_declares")]), ("Ida|Jan|Kim|Ida", [])],
    ids=["four", "three"],
)
def test_the_dealer_plays_only_at_a_table_of_three(dealers, found):
    assert slips(check(with_column("rows", "Dealer", dealers))) == found


@pytest.mark.parametrize(
    ("numbers", "found"),
    [("1|2|2|3", ["F4"]), ("1|2|3|2", ["F5"]), ("1|2|1|2", []), ("1|1|2|2", [])],
)
def test_two_games_do_not_share_a_number(numbers, found):
    checked = check(with_column("rows", "No.", numbers))
    assert slips(checked) == [(cell, "same_number") for cell in found]


def test_nor_do_two_hands():
    top, (first, second, third) = LAYOUTS["hands"]
    assert slips(check(sheet(top, [first, second, "2" + third[1:]]))) == [("A4", "same_number")]


def test_a_deal_that_was_passed_in_may_be_dealt_again():
    rows = [f"{number};{game}" for number, game in enumerate(GAMES, 1)]
    assert check(sheet(f"No.;{SKAT}", ["1;;passed", *rows])).agrees


@pytest.mark.parametrize(
    ("layout", "heading", "is_found"),
    [("rows", "K", True), ("rows", "Sch.", True), ("hands", "N", True), ("rows", "OK", False)],
)
def test_ticks_may_stand_under_a_rules_initial(layout, heading, is_found):
    assert codes(check(with_column(layout, heading, "|x||"))) == ["unread_column"] * is_found


@pytest.mark.parametrize("short", ["I. Lund", "Ida L.", "Lund, I."])
def test_a_name_may_be_cut_to_its_initial(short):
    rows = ["1;Ida Lund;500;Moles;20", f"2;{short};510;Moles;30"]
    assert codes(check(matches(*rows))) == ["similar_names"]
    assert check(matches(*rows, "2;Ida Lund;520;Newts;40")).agrees


@pytest.mark.parametrize("name", ["TBD", "?", "N.N."])
def test_a_result_belongs_to_somebody(name):
    assert codes(check(matches(f"1;Larks;500;{name};20"))) == ["placeholder_name"]


@pytest.mark.parametrize(
    ("layout", "remarks", "found"),
    [
        *(("rows", f"{each}|||", "ruling_in_remark") for each in ("Re", "Bock", "Kontra von Jan")),
        ("rows", "Hand gespielt|||", "ruling_in_remark"),
        ("rows", "überreizt|||", "ruling_in_remark"),
        ("rows", "|actually won||", "ruling_in_remark"),
        ("rows", "gewonnen|überreizt|fast Schneider|gute Hand", None),
        ("matches", "scores are swapped||", "ruling_in_remark"),
        ("matches", "to be replayed||", "ruling_in_remark"),
        ("matches", "seats swapped|protest rejected|", None),
        # Ida has 45, twice 50, and 40 for Jan's loss. After her first game she has 22 and 50.
        ("rows", "|||Endstand: Ida 158", "wrong_totals"),
        ("rows", "Zwischenstand Ida 72|||Endstand: Ida 185", None),
        # The Larks have 50 - 90 + 60, and the Moles 71 + 41 + 70.
        ("hands", "||Final score 200-182", "wrong_totals"),
        ("hands", "Score 50-71||Final score 182-20", None),
        ("matches", "Final score Moles 503||", "wrong_totals"),
        ("matches", "Final score Moles 410|Score 521-288|", None),
    ],
)
def test_a_remark_must_fit_the_figures(layout, remarks, found):
    assert codes(check(with_column(layout, "Remarks", remarks))) == ([found] if found else [])


def test_a_remark_may_repeat_its_rows_doubling():
    # With 1, game 2, times 11, doubled.
    rows = ["Ida;spades;1;won;44;x;Kontra", *GAMES[1:]]
    assert check(sheet(f"{SKAT};Kontra;Remarks", rows), rules=PUB).agrees


def test_the_scorer_may_be_called_schneider():
    assert check(with_column("rows", "Checked by", "Schneider|Bock||")).agrees


@pytest.mark.parametrize(
    ("layout", "table", "found"),
    [
        ("matches", "Rank;Team;Wins\n1;Larks;2\n2;Otters;1", []),
        ("matches", "Rank;Team;Wins\n1;Larks;2\n\n2;Otters;2", ["C4"]),
        ("matches", "Rank;Team\n1;Otters\n2;Larks", ["A2", "A3"]),
        ("matches", "#;Team\n1;Otters\n2;Larks", []),
        ("rows", "Platz;Name;Gesamt\n1;Kim;186\n2;Ida;185\n3;Jan;-104", []),
        ("rows", "Platz;Name;Gesamt\n1;Kim;186\n2;Ida;158\n3;Jan;-104", ["C3"]),
        ("rows", "Tisch;Platz;Name\n1;1;Jan\n1;2;Ida\n1;3;Kim", []),
    ],
)
def test_standings_on_their_own_worksheet_are_compared(layout, table, found):
    games = sheet(*LAYOUTS[layout])
    checked = check(as_workbook(Table=cells(table), Games=cells(games)), keep_cells=True)
    assert (slips(checked), checked.agrees) == ([(at, "wrong_value") for at in found], not found)
    assert checked.standings == check(games).standings
    assert [each.sheets for each in checked.grids] == [(0,), (1,)][: 1 + bool(found)]


def test_a_result_with_a_question_mark_is_not_settled():
    assert slips(check(sheet(SKAT, [*GAMES, "Kim;null;;won?;23"]))) == [("D6", "queried")]


@pytest.mark.parametrize(("name", "is_found"), [("Ida Lund", True), ("Ida", False)])
def test_nobody_is_half_of_two_pairs_in_one_round(name, is_found):
    rows = [f"1;{name} & Jan Berg;500;Moles;20", f"1;Kim Roth & {name};510;Newts;30"]
    assert codes(check(matches(*rows))) == ["two_tables"] * is_found
