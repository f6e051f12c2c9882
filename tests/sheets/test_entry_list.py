"""What is an entry list, and what it does to the results."""

import pytest

from cardref.sheets.entry_list import entry_headings
from cardref.sheets.grid import Grid
from cardref.sheets.pile import EntriesFile
from tests.sheets.test_results import check, found, rows_of, totals
from tests.sheets.test_results_beside_games import AFTER_ONE, LIST

ENTRIES = "Nr;Name;Verein|1;Ada;Herz As|2;Ben;Herz As|3;Cem;Pik 7"
NAMESAKES = "No;Name;Club|1;Ann;North|2;Ann;South|3;Bob;North"


@pytest.mark.parametrize(
    ("sheet", "is_one"),
    [
        (ENTRIES, True),
        ("No;Team|1;Owls", True),
        ("#;Name;Club;Phone;Age|1;Ann;North;0171 5550123;61", True),
        ("Vorname;Nachname;Mannschaft|Ida;Lund;Asse", True),
        ("Name;Withdrawn|Ann;x", True),
        ("Meldeliste|Name;Startgeld|Ida;10", True),
        ("Nr;Name;Verein;Startgeld|1;Ida;Herz As;10", True),
        ("Name|Ann", False),
        ("#;Team|1;Owls", False),
        ("Rank;Team;Wins|1;Owls;2", False),
        ("Platz;Name;Verein|1;Ida;Herz As", False),
        ("Nr;Name;Gesamt|1;Ida", False),
        ("Name;Verein;Serie 1|Ida;Herz As;870", False),
        ("Name;Club;Week 1|Ann;North;30", False),
        ("Tisch;Nr;Name|1;1;Ida", False),
        ("Nr;Name;Verlustgeld|1;Ida;1,50", False),
    ],
)
def test_what_is_an_entry_list(sheet, is_one):
    assert bool(entry_headings(Grid(dict(enumerate(rows_of(sheet)))))) == is_one


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    ("game", "sheets", "due"),
    [
        ("skat", (ENTRIES, LIST.replace("Ada", "1").replace("Ben", "2 Ben")), AFTER_ONE),
        ("skat", (ENTRIES, "Nr;Name|4;Dora", LIST), f"{AFTER_ONE}, Dora 0"),
        ("skat", ("Nr;Name;Strafe|1;Ada|2;Ben;-50|3;Cem", LIST), "Ada 120, Ben 88, Cem -96"),
        ("euchre", (NAMESAKES, "Name;Points|2;9|Ann (1);7|bob;5"), "Ann (2) 9, Ann (1) 7, Bob 5"),
        ("euchre", (NAMESAKES, "No;Name;Points|2;Ann;9|1;;7"), "Ann (2) 9, Ann (1) 7, Bob 0"),
        (
            "euchre",
            (NAMESAKES, "Name;Club;Points|Ann;South;9|Ann;North;7"),
            "Ann (2) 9, Ann (1) 7, Bob 0",
        ),
        ("euchre", ("No;First name;Last name|1;Ida;Lund", "Name;Points|Ida Lund;9"), "Ida Lund 9"),
        ("euchre", ("No;Team|1;Total Recall", "Team;Points|1;9"), "Total Recall 9"),
        ("hearts", ("No;Name;Penalty|1;Ann;26|2;Bob", "Name;Total|Ann;5|Bob;9"), "Bob 9, Ann 31"),
    ],
)
def test_results_go_to_the_entrants(game, sheets, due, order):
    checked = check(game, *sheets[::order])
    assert (found(checked), totals(checked)) == ([], due)


@pytest.mark.parametrize(
    ("sheets", "due"),
    [
        ((NAMESAKES, "Name;Points|Ann;9"), "A2 namesakes"),
        ((NAMESAKES, "Name;Points|Bop;9"), "A2 not_entered"),
        ((NAMESAKES, "Name;Points|4;9"), "A2 not_entered"),
        ((NAMESAKES, "No;Name|3;Cy"), "A2 listed_twice"),
        ((NAMESAKES, "Name;Withdrawn|Bob;"), "A2 listed_twice"),
        (("Name;Status|Ann;perhaps",), "B2 unreadable_cell"),
        (("No;Name;Remarks|1;Ann;disqualified",), "C2 ruling_in_remark"),
    ],
)
def test_a_doubt_about_an_entrant(sheets, due):
    assert found(check("euchre", *sheets)) == [due]


def test_teams_are_ranked_and_leavers_not_seated():
    entries = "Name;Verein;Status|Ada;Asse|Ben;asse|Cem;Pik 7|Dora;Pik 7;abgereist nach Serie 1"
    checked = check("skat", entries, LIST)
    assert [(each.name, each.total) for each in checked.teams] == [("Asse", 258), ("Pik 7", -96)]
    assert checked.next_tables == (("Ben", "Ada", "Cem"),)


@pytest.mark.parametrize(
    ("line", "due"),
    [
        ("Verlustgeld;0,50 €;1,00 €", 50),
        ("Loss fees: 2, 3", 2),
        ("Verlustgeld;50 Cent;100 Cent", 50),
        ("Verlustgeld;50 Cent;1 Euro", None),
        ("Verlustgeld;1-3: 0,50;ab 4: 1,00", None),
    ],
)
def test_a_line_of_loss_fees(line, due):
    checked = check("skat", f"{ENTRIES}|{line}", LIST)
    assert checked.standings[-1].fees == due
    assert found(checked) == ([] if due else ["A5 unreadable_fees"])


def test_bare_names_are_the_list_if_the_referee_says_so():
    checked = check("skat", EntriesFile("names.csv", b"Ada\nBen\nCem\nDora\n"), LIST)
    assert totals(checked) == f"{AFTER_ONE}, Dora 0"


def test_a_name_that_is_not_entered_is_found_in_its_own_cell():
    games = "Declarer;Game;Matadors;Result|Ada;hearts;2;won|Benn;grand;1;won|Cem;null;;lost"
    assert found(check("skat", ENTRIES, games)) == ["A3 not_entered"]
