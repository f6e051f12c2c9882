"""What sums the games up is compared with them: a table, a line of words, or a column."""

import pytest

from tests.sheets.saving import as_workbook
from tests.sheets.skat_checks import cells, check, findings, slips
from tests.sheets.test_accounting import (
    GAMES,
    LAYOUTS,
    LISTED,
    MATCH,
    MATCHES,
    OFFICIAL,
    SKAT,
    codes,
    sheet,
    with_column,
)

# Larks won twice and Otters once.
# Moles, at 410 - 503, lost by less than Newts, at 288 - 521.
RECORDS = ["1;Larks;2;0;1018;487", "2;Otters;1;1;598;803", "3;Moles;0;1;410;503"]
IN_ROUNDS = [f"{n};{t};{row}" for n, t, row in zip("112", "121", MATCHES, strict=True)]


def wrong(checked):
    return [(each.cell, each.actual) for each in findings(checked)]


def with_standings(*rows):
    return check(sheet(f"Round;Table;{MATCH}", IN_ROUNDS, "", *rows))


def test_a_right_table_of_standings_is_compared_and_not_counted():
    checked = with_standings("Rank;Team;W;L;PF;PA", *RECORDS)
    assert (checked.agrees, checked.sheets[0].figures) == (True, 15)
    assert checked.standings == with_standings().standings


@pytest.mark.parametrize(
    ("rows", "found"),
    [
        (["Team;Wins;Losses", "Larks;3;0"], [("B7", 2)]),
        (["Team;Wins;Losses", "Larks;0;2"], [("B7", 2), ("C7", 0)]),
        (["Place;Team", "1st;Otters", "2nd;Larks"], [("A7", 2), ("A8", 1)]),
        (["Team;Pts;Phone", "Larks;6;555-0199", "Otters;3", "Moles;0"], []),
        (["Team;Pts", "Larks;4", "Otters;2", "Moles;0", "Newts;1"], [("B10", 0)]),
        (["Team;W;Extra", "Larks;2;75"], [("C7", None)]),
        (["Team;W", "Pikes;2"], [("A7", None)]),
        (["Larks;2;0", "Otters;1;1", "Moles;0;1"], []),
        (["Larks;2;0", "Otters;1;1", "Moles;0;1", "Newts;2;0"], [("B9", 0), ("C9", 1)]),
    ],
)
def test_each_of_its_figures_is(rows, found):
    assert wrong(with_standings(*rows)) == found


@pytest.mark.parametrize("top", [["Platz;Name;Gesamt"], []])
def test_places_are_compared_with_or_without_headings(top):
    def listed(*rows):
        numbered = [f"{number};{game}" for number, game in enumerate(GAMES, 1)]
        return check(sheet(f"No.;{SKAT}", numbered, "", *top, *rows))

    assert listed("1;Kim;186", "2;Ida;185", "3;Jan;-104").agrees
    assert not listed("1;Ida;185", "2;Kim;186", "3;Jan;-104").agrees


def test_a_skat_table_may_have_each_step():
    rows = ["1.;Kim;96;1;0;186", "2.;Ida;45;2;0;185", "3.;Jan;-54;0;1;-104"]
    assert check(sheet(SKAT, GAMES, "", "Platz;Name;Spielpunkte;gew.;verl.;Gesamt", *rows)).agrees


def test_a_table_may_rank_all_the_lists_above_it():
    # A null is 23 and 50 for the win: Ida has two, and Jan, Kim and Lou one each, but Max three.
    games = [f"1;{name};null;won" for name in ("Ida", "Ida", "Jan", "Kim")]
    games += [f"2;{name};null;won" for name in ("Max", "Max", "Max", "Lou", "Ned")]
    rows = ["Rank;Name;Total", "1;Max;219", "2;Ida;146", "3;Lou;73", "4;Jan;73"]
    assert check(sheet("Table;Declarer;Game;Result", games, "", *rows)).agrees


@pytest.mark.parametrize(
    ("layout", "row", "right", "slip"),
    [
        ("rows", "Endstand: Ida {}", "185", "999"),
        ("rows", "Endstand: Kim 186, Jan {}", "-104", "104"),
        ("rows", "Ida 185;Kim {}", "186", "168"),
        ("rows", "Summe: {}", "87", "97"),
        ("hands", "Final score {}", "182-20", "171-181"),
        ("hands", "Final score {}", "20 - 182", "20 - 192"),
        ("hands", "Final score: Larks {}", "20, Moles 182", "182, Moles 20"),
    ],
)
def test_totals_among_words_are_compared(layout, row, right, slip):
    assert check(sheet(*LAYOUTS[layout], "", row.format(right))).agrees
    checked = check(sheet(*LAYOUTS[layout], "", row.format(slip)))
    assert (codes(checked), checked.complete) == (["wrong_totals"], False)


@pytest.mark.parametrize(
    "row",
    [
        "Stand: 12.03.2026 21:45",
        "Stand: 2026-03-12",
        "Gesamt 48 Spiele",
        "Summe Startgeld 40 €",
        "Results 2026",
        "Ida 555-1234, Jan 555-9876",
        "Ida 0171 2345678, Jan 030 123456",
        "Startnummer Ida 17, Jan 4",
    ],
)
def test_other_figures_among_words_are_no_totals(row):
    assert check(sheet(SKAT, GAMES, "", row)).agrees


@pytest.mark.parametrize(
    ("heading", "right", "slip"),
    [
        ("Result", "W|L|W", "W|W|W"),
        ("W/L", "won|lost|won", "won|D|won"),
        ("Result", "W-L|0:2|515-77", "W-L|2:0|515-77"),
        ("Ergebnis", "Larks won|Otters|played", "Larks won|Newts won|played"),
        ("Result 2", "L|W|L", "L|L|L"),
    ],
)
def test_a_column_of_results_must_fit_the_scores(heading, right, slip):
    assert check(with_column("matches", heading, right)).agrees
    assert slips(check(with_column("matches", heading, slip))) == [("E3", "wrong_winner")]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_wins_and_losses_under_any_other_heading_are_not_passed_over(layout):
    assert codes(check(with_column(layout, "Us", "L|W|W|W"))) == ["unread_column"]


def test_how_many_hands_a_match_took_is_harmless():
    assert check(with_column("matches", "Hands played", "9|11|8")).agrees


@pytest.mark.parametrize("fee", ["2", "0,50 €"])
def test_what_losses_cost_is_not_their_count(fee):
    assert check(sheet(OFFICIAL, LISTED, f"Verlustgeld;;;;;0;;;{fee};;;0")).agrees


@pytest.mark.parametrize(("against", "found"), [("410", []), ("400", [("E2", "wrong_value")])])
def test_a_worksheet_of_standings_may_have_headings_that_matches_have_too(against, found):
    matches = cells("Team 1;Score 1;Team 2;Score 2\nLarks;503;Moles;410")
    table = cells(f"Team;W;L;PF;PA;Diff\nLarks;1;0;503;{against};93\nMoles;0;1;410;503;-93")
    assert slips(check(as_workbook(Matches=matches, Standings=table))) == found
