"""Tables of results, each by itself. The figures are worked out by the rules."""

import random
from contextlib import suppress

import pytest

from cardref import registry
from cardref.engine.errors import Problem
from cardref.messages.catalogue import LANGUAGES
from cardref.sheets.checking import Checker
from cardref.sheets.layout import Figures
from cardref.sheets.pile import File
from tests.sheets.damage import spoilt
from tests.sheets.saving import as_csv

GAMES = {each.name: each for each in registry.sheet_games()}


def rows_of(sheet):
    return [line.split(";") for line in sheet.split("|")]


def check(game, *sheets, **asked):
    """A sheet is a file, or its rows between bars."""
    files = [
        each if isinstance(each, File) else File(f"{at}.csv", as_csv(rows_of(each), ";"))
        for at, each in enumerate(sheets)
    ]
    return Checker(list(GAMES.values()), GAMES[game], **asked).check(files)


def found(checked):
    return [f"{each.cell} {each.code}" for sheet in checked.sheets for each in sheet.findings]


def totals(checked):
    return ", ".join(f"{each.name} {each.total}" for each in checked.standings)


# Game points, 50 for each win less each loss, and 30 for another's loss: 40 at a table of three.
HEAD = "Name;Spielpunkte;gewonnen;verloren;Verlustspiele Gegner;Gesamt"
FOUR = "Ida;400;8;1;4;870|Jan;300;7;2;3;640|Kim;200;5;0;5;600|Lea;100;4;2;3;290"
THREE = "Max;500;9;1;2;980|Nils;250;6;2;1;490|Ole;50;2;0;3;270"
OTHER_FOUR = "Pia;90;3;1;1;220|Rolf;80;2;1;1;160|Sven;70;1;0;2;180|Tom;0;0;0;2;60"
TABLE = f"{HEAD}|{FOUR}"
SERIES = f"{TABLE}|{THREE}"
EIGHT = f"{TABLE}|{OTHER_FOUR}"
OF_FOUR = "Ida 870, Jan 640, Kim 600, Lea 290"
OF_SEVEN = "Max 980, Ida 870, Jan 640, Kim 600, Nils 490, Lea 290, Ole 270"
OF_EIGHT = f"{OF_FOUR}, Pia 220, Sven 180, Rolf 160, Tom 60"


def beside(cells, rows):
    return "|".join(f"{cells};{row}" for row in rows.split("|"))


def without(sheet, *columns):
    kept = ([cell for at, cell in enumerate(row) if at not in columns] for row in rows_of(sheet))
    return "|".join(map(";".join, kept))


SEATED = f"Tisch;{HEAD}|{beside(1, FOUR)}|{beside(2, THREE)}"
BONUSES = (
    "Player;Game points;Won;Lost;Declarer bonus;Defender bonus;Penalty;Total|"
    "Max;500;9;1;400;80;100;880|Nils;250;6;2;200;40;;490|Ole;50;2;0;100;120;;270"
)
FINAL = (
    "Platz;Name;Verein;1. Serie;2. Serie;Gesamt|1.;Ida;Herz As;870;500;1.370|"
    "2.;Jan;Herz As;640;400;1040|2.;Kim;Pik 7;600;440;1040|4.;Lea;Pik 7;290;-;290"
)
OF_FINAL = "Ida 1370, Jan 1040, Kim 1040, Lea 290"
TALLY = (
    "Round;Table;Name;Points|1;1;Ann;10|1;1;Bob;6|1;1;Cy;10|1;1;Di;6|1;bye;Ed;bye|"
    "2;1;Ann;4|2;1;Bob;4|2;1;Cy;9|2;1;Ed;9"
)
PARTNERS = (
    "Round;Player;Partner;Score;Total;Loners|1;Ann;Cy;10;10;1|1;Bob;Di;6;6|1;Cy;Ann;10;10|"
    "1;Di;Bob;6;6|2;Ann;Bob;4;14|2;Bob;Ann;4;10|2;Cy;Di;9;19;2|2;Di;Cy;9;15"
)
BY_GAME = "Name;1;2;3;Total;Loners|Ann;10;4;7;21;2|Bob;6;4;bye;10;0|Cy;10;9;7;26;1|Di;6;9;3;18"
OF_GAMES = "Cy 26, Ann 21, Di 18, Bob 10"
LEAGUE = "Pos;Player;Week 1;Week 2;Total|1;Ann;30;41;71|2;Bob;55;20;75|3;Cy;101;104;205"
RISING = "Name;Round 1;Round 2;Round 3|Ann;10;14;21|Bob;6;10;22"
CLEAN = {
    "one table": ("skat", TABLE, OF_FOUR),
    "of three": ("skat", f"{HEAD}|{THREE}", "Max 980, Nils 490, Ole 270"),
    "no totals": ("skat", without(TABLE, 5), OF_FOUR),
    "only the counts": ("skat", without(TABLE, 4, 5), OF_FOUR),
    "plain points": ("skat", TABLE.replace("Spielpunkte", "Punkte"), OF_FOUR),
    "with sums": ("skat", f"{TABLE}|Summe;1000;24;5;;2400", OF_FOUR),
    "a series": ("skat", SERIES, OF_SEVEN),
    "without others' losses": ("skat", without(SERIES, 4), OF_SEVEN),
    "all in fours": ("skat", EIGHT.replace("Tom;0;0;0", "Tom;;;"), OF_EIGHT),
    "seated": ("skat", SEATED, OF_SEVEN),
    "seated, only the counts": ("skat", without(SEATED, 5, 6), OF_SEVEN),
    "tables as titles": ("skat", f"Serie 1|{HEAD}|Tisch 1|{FOUR}|Tisch 2|{THREE}", OF_SEVEN),
    "titles above headings": ("skat", f"Tisch 1|{TABLE}||Tisch 2|{HEAD}|{THREE}", OF_SEVEN),
    "two series": (
        "skat",
        f"Serie;{HEAD}|{beside(1, THREE)}|{beside(2, THREE)}",
        "Max 1960, Nils 980, Ole 540",
    ),
    "bonuses": ("skat", BONUSES, "Max 880, Nils 490, Ole 270"),
    "final": ("skat", FINAL, OF_FINAL),
    "no place skipped": ("skat", FINAL.replace("4.;", "3.;"), OF_FINAL),
    "no total, with clubs": ("skat", without(FINAL, 0, 5), OF_FINAL),
    "more wins": (
        "skat",
        "Platz;Name;Punkte;gew.;verl.|1;Jan;900;9;2|2;Ida;900;8;0",
        "Jan 900, Ida 900",
    ),
    "tally": ("euchre", TALLY, "Cy 19, Ann 14, Bob 10, Ed 9, Di 6"),
    "a bye with points": (
        "euchre",
        TALLY.replace("bye;Ed;bye", ";Ed;7"),
        "Cy 19, Ed 16, Ann 14, Bob 10, Di 6",
    ),
    "partners": ("euchre", PARTNERS, "Cy 19, Di 15, Ann 14, Bob 10"),
    "by game": ("euchre", BY_GAME, OF_GAMES),
    "with a row of sums": ("euchre", f"{BY_GAME}|Total;32;26;17;75", OF_GAMES),
    "running": ("euchre", "Name;R1;R2;R3;Total|Ann;10;14;21;21|Bob;6;10;22;22", "Bob 22, Ann 21"),
    "a name like a sum": (
        "spades",
        "Team;Total|Total Recall;510|Owls;9",
        "Total Recall 510, Owls 9",
    ),
    "own totals": (
        "euchre",
        "Round;Name;Points|1;Ann;7|1;Bob;5|2;Ann;1|2;Bob;2|Total;Ann;8|Total;Bob;7",
        "Ann 8, Bob 7",
    ),
    "a table for each round": (
        "euchre",
        "Name;Table;Round 1;Table;Round 2|Ann;1;7;2;4|Bob;1;5;1;2",
        "Ann 11, Bob 7",
    ),
    "league": ("hearts", LEAGUE, "Ann 71, Bob 75, Cy 205"),
    "by date": ("hearts", "Name;5.1.2026;12.1.2026|Ann;80;41|Bob;55;20", "Bob 75, Ann 121"),
    "a penalty adds": (
        "hearts",
        "Name;R1;R2;Penalty;Total|Ann;30;41;26;97|Bob;55;20;;75",
        "Bob 75, Ann 97",
    ),
    "a week missed": ("hearts", "Name;Week 1;Week 2|Ann;30;|Bob;55;20", "Bob 75, Ann 30"),
}


@pytest.mark.parametrize(("game", "sheet", "due"), CLEAN.values(), ids=CLEAN)
def test_a_clean_sheet_agrees(game, sheet, due):
    checked = check(game, sheet)
    assert (found(checked), totals(checked)) == ([], due)


@pytest.mark.parametrize(
    ("game", "sheet", "old", "new", "due"),
    [
        ("skat", TABLE, "870", "780", ["F2 wrong_value"]),
        ("skat", TABLE, "1;4;870", "1;5;900", ["E2 wrong_value", "F2 wrong_value"]),
        ("skat", without(TABLE, 4), "870", "970", ["E2 wrong_value"]),
        ("skat", TABLE, "Jan;300", "Jan;", ["F3 wrong_value"]),
        ("skat", TABLE, "300", "3OO", ["B3 unreadable_cell"]),
        ("skat", TABLE, "290", "290|Summe;1000;24;5;;2500", ["F6 wrong_value"]),
        ("skat", SERIES, "1;4;870", "1;4;910", ["D2 unshared_losses"]),
        ("skat", SERIES, "870", "871", ["F2 wrong_value", "E2 unknown_table"]),
        ("skat", EIGHT, "1;4;870", "1;5;900", ["D2 unshared_losses"]),
        ("skat", without(EIGHT, 4), "870", "970", ["B2 no_others_losses"]),
        ("skat", without(EIGHT, 4), "870", "900", ["D2 unshared_losses"]),
        ("skat", SEATED, "980", "960", ["G6 wrong_value"]),
        ("skat", BONUSES, "200;40", "200;30", ["F3 wrong_value"]),
        ("skat", BONUSES, "880", "980", ["H2 wrong_value"]),
        ("skat", FINAL, "1.370", "1.470", ["F2 wrong_value"]),
        ("skat", FINAL, "2.;Jan", "1.;Jan", ["A3 wrong_value"]),
        ("skat", without(FINAL, 0), "Kim", "Jan", ["A4 same_result", "A4 same_result"]),
        ("skat", "Name;Gesamt|Ida;870|Jan;640|Kim;600", "Kim", "Ida", ["A4 same_result"]),
        ("euchre", TALLY, "Cy;9", "Cy;8", ["C7 no_partners"]),
        ("euchre", TALLY, "|2;1;Ed;9", "", ["C7 table_size"]),
        ("euchre", PARTNERS, "9;19", "9;18", ["E8 wrong_value"]),
        ("euchre", PARTNERS, "Di;Cy", "Di;Di", ["C8 wrong_partner", "C9 wrong_partner"]),
        ("euchre", PARTNERS, "Cy;9;15", "Cy;8;14", ["C8 wrong_partner", "C9 wrong_partner"]),
        ("euchre", BY_GAME, "26", "25", ["E4 wrong_value"]),
        ("euchre", BY_GAME, "3;18", "3;18|Penalty;2", ["A6 unread_row"]),
        ("euchre", CLEAN["own totals"][1], "Ann;8", "Ann;9", ["C6 wrong_value"]),
        ("hearts", LEAGUE, "3;Cy", "1;Cy", ["A4 wrong_value"]),
        ("hearts", "Name;Played;Total|Ann;3;90|Bob;3;99", "3;90", "2;90", ["A2 uneven_games"]),
    ],
)
def test_a_slip_is_found(game, sheet, old, new, due):
    assert found(check(game, sheet.replace(old, new))) == due


def test_game_points_alone_are_enough_only_on_a_plain_list():
    sheet = without(f"{HEAD}|{THREE}", 2, 3, 4, 5)
    assert found(check("skat", sheet)) == ["B2 no_counts", "B3 no_counts", "B4 no_counts"]
    plain = check("skat", sheet, rules={"list_scoring": "plain"})
    assert (found(plain), totals(plain)) == ([], "Max 500, Nils 250, Ole 50")


def test_figures_that_only_rise_are_a_question():
    assert found(check("euchre", RISING)) == ["B2 may_be_running"]
    assert totals(check("euchre", RISING, figures=Figures.HAND)) == "Ann 45, Bob 38"
    assert totals(check("euchre", RISING, figures=Figures.RUNNING)) == "Bob 22, Ann 21"


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_an_empty_template_reads_back(game, language):
    form = GAMES[game].layouts_by_name["results"].template(language)
    for rows in (form, [*form, ["1", "1", "Ann"], ["1", "1", "Bob"]]):
        checked = check(game, File("form.csv", as_csv(rows)))
        assert ([each.layout for each in checked.sheets], found(checked)) == (["results"], [])


@pytest.mark.parametrize("name", CLEAN)
def test_damage_raises_nothing_but_a_problem(name):
    (game, sheet, _), dice = CLEAN[name], random.Random(name)
    for _ in range(3):
        damaged = File("damaged.csv", as_csv(spoilt(rows_of(sheet), "skat", dice)))
        with suppress(Problem):
            check(game, damaged, *[sheet] * dice.randrange(2))
