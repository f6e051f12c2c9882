"""Skat, a row for each game: which rows are games, whose list they are on, and who played."""

import pytest

from cardref.engine.errors import ImpossibleState
from cardref.games.skat.sheets.rows.layout import RowsLayout
from cardref.sheets.errors import UnreadableFile
from tests.sheets.skat_checks import PUB, check, figures, notes, said, slips
from tests.support.wording import worded

HEADINGS = "No.;Declarer;Game;Result;Points"
GAMES = ("1;Ada;null;won;23", "2;Ben;null;won;23", "3;Cem;null;won;23")


def kept(*rows, top=HEADINGS, **options):
    return check("\n".join([top, *rows]), **options)


def skipped(checked):
    return [cell for cell, code in notes(checked) if code == "remark"]


def nulls(*names):
    return [f";{name};null;won;23" for name in names]


@pytest.mark.parametrize("row", ["4", "4.", "4;;;;0", "0;0;0;;0"])
def test_a_row_that_is_still_to_be_played_is_passed_over_in_silence(row):
    checked = kept(*GAMES, row)
    assert (checked.agrees, skipped(checked)) == (True, [])


def test_a_row_with_a_figure_that_is_no_game_is_quoted():
    assert [(cell, text) for cell, text, _ in said(kept(*GAMES, "4;;;;68"))] == [("A5", "4 68")]


@pytest.mark.parametrize("row", ["X", ".4", ";;false;FALSCH;0"])
def test_a_stray_mark_changes_nothing(row):
    assert kept(*GAMES, row).agrees


@pytest.mark.parametrize("row", [";Ada;nul", ";Ada", ";Dora;;;23", ";;nul;wn", ";;nul;won"])
@pytest.mark.parametrize("at", [0, 1, 3])
def test_a_damaged_game_is_a_finding_wherever_it_stands(row, at):
    checked = kept(*GAMES[:at], row, *GAMES[at:])
    assert (checked.complete, skipped(checked)) == (False, [])
    assert set(figures(checked)) == {"Ada", "Ben", "Cem"}


@pytest.mark.parametrize(
    "rows",
    [
        [";Dora"],
        [";?;;;69"],
        [";Ada;;;23", ";Ben;;;23"],
        ["", ";Ada;nul"],
        [";Summe;;;69"],
        ["Summe;Ada;;;69"],
    ],
)
def test_totals_remarks_and_what_follows_a_gap_are_no_games(rows):
    checked = kept(*GAMES, *rows)
    assert (checked.agrees, checked.sheets[0].games) == (True, 3)


def test_damaged_games_may_follow_each_other_or_stand_a_row_apart():
    rows = ";Ada;;;23", GAMES[0], ";Ben;;;23", *GAMES[1:], ";Ada;nul", ";Ben;nul", ";Cem;nul"
    assert [cell for cell, _ in slips(kept(*rows))] == ["C2", "C4", "C7", "C8", "C9"]


@pytest.mark.parametrize(("declarer", "is_game"), [("Ada", True), ("Summe", False), ("", False)])
def test_a_word_for_a_sum_is_a_remark_beside_a_declarer_and_card_points(declarer, is_game):
    top = "Declarer;Game;Matadors;Card points;Remark"
    checked = kept(f"{declarer};10;1;70;total knapp", top=top, players=["Ada", "Ben", "Cem"])
    assert (checked.agrees, checked.sheets[0].games) == (is_game, int(is_game))


def test_a_tick_that_cannot_be_read_does_not_make_a_remark_a_game():
    checked = kept(*GAMES, "4;;;;;bald", top=f"{HEADINGS};Passed")
    assert (checked.agrees, skipped(checked)) == (True, ["A5"])


def test_the_declarer_of_a_damaged_game_still_sits_at_the_table():
    rows = *GAMES, ";Dora;nul;won"
    assert list(kept(*rows).sheets[0].names) == ["Ada", "Ben", "Cem", "Dora"]


@pytest.mark.parametrize(
    ("row", "message"),
    [
        (";?;null;won", "This game does not name its declarer."),
        (";;Ramsch;lost;-60", "This Ramsch does not name who lost it."),
    ],
)
def test_a_game_without_a_name_says_who_is_missing(row, message):
    checked = kept(*GAMES, row, rules=PUB)
    assert [each[::2] for each in said(checked)] == [("B5", message)]
    assert len(checked.sheets[0].names) == 3


def test_a_name_with_a_comma_is_no_tie():
    checked = kept(*GAMES, ";Müller, Ada;Ramsch;lost;-60", rules=PUB)
    assert figures(checked)["Müller, Ada"] == -60


TABLES = "Table;Declarer;Game;Result;Points"


def lists(*rows, top=TABLES):
    return [
        (sheet.label, len(sheet.totals)) for sheet in kept(*rows, top=top, players="ABC").sheets
    ]


@pytest.mark.parametrize("again", ["", "-", '"', "dto.", "1"])
def test_a_label_holds_until_another_is_written(again):
    rows = "1;A;null;won", f"{again};B;null;won", "2;C;null;won"
    assert lists(*rows) == [("Table 1", 2), ("Table 2", 1)]


@pytest.mark.parametrize(
    ("between", "second", "is_named"),
    [
        ("2", "Table 2", False),
        ("2;;;;;7", "Table 2", True),
        ("2;;;;0", "Table 2", False),
        ("2;;;;69", "Table 2", True),
        (";;;;;Table 2", "Table 2", False),
        ("2;;;;;7;8", None, True),
        ("2;;;0", None, False),
        ("Pause", None, True),
        ("Sum", None, False),
        (";;;;;7", None, True),
    ],
)
def test_a_row_of_its_own_may_say_which_list_follows(between, second, is_named):
    rows = "1;A;null;won", between, ";B;null;won"
    assert lists(*rows) == ([("Table 1", 1), (second, 1)] if second else [("Table 1", 2)])
    checked = kept(*rows, top=TABLES, players="ABC")
    assert bool(skipped(checked) or slips(checked)) is is_named


def test_a_title_among_the_games_keeps_the_rest_of_the_label():
    rows = "Table 1", HEADINGS, ";A;null;won", "Table 2", ";B;null;won"
    assert lists(*rows, top="Series 4") == [("Series 4, Table 1", 1), ("Series 4, Table 2", 1)]


def test_a_cell_that_repeats_its_label_after_a_title_brings_it_back():
    rows = "1;A;null;won", ";;;;;Table 2", "1;B;null;won"
    assert lists(*rows) == [("Table 1", 2)]


def test_a_labels_heading_is_as_first_written_wherever_its_column_goes():
    rows = "1;A;null;won", "Declarer;Game;Result;Runde;Table", "B;null;won;5;2"
    found = lists(*rows, top="Tisch;Declarer;Game;Result")
    assert found == [("Tisch 1", 1), ("Round 5, Tisch 2", 1)]


def test_a_label_beside_a_sum_hides_no_change_of_list():
    assert lists("1;A;null;won", "2;;;;23", "2;B;null;won") == [("Table 1", 1), ("Table 2", 1)]


def test_an_empty_list_has_its_title():
    assert lists(HEADINGS, top="Table 3") == [("Table 3", 0)]


@pytest.mark.parametrize(
    ("losses", "is_custom"),
    [
        ([";Ada;null;lost;46"], False),
        ([";Ada;null;lost;46", ";Ben;Ramsch;;1"], True),
        ([";Ada;null;lost;46", ";Ben;null;lost;46", ";Cem;null;lost"], True),
        ([";Ada;null;lost;46", ";Ben;null;lost;46", ";Cem;nul;lost;-46"], True),
        ([";Ada;null;lost;46", ";Ben;null;lost"], False),
    ],
)
def test_only_several_losses_without_a_sign_are_a_custom(losses, is_custom):
    assert ((None, "unsigned_losses") in notes(kept(*GAMES, *losses, rules=PUB))) is is_custom


def test_a_wrong_loss_on_such_a_list_is_corrected_without_its_sign():
    checked = kept(*GAMES, ";Ada;null;lost;46", ";Ben;null;lost;23")
    assert said(checked) == [("E6", 23, "Written 23; it should be 46.")]


@pytest.mark.parametrize(
    ("players", "code"),
    [(["A"], "wrong_length"), (["A", "B", "C" * 201], "long_name")],
    ids=["one", "long"],
)
def test_players_who_are_no_table_are_refused(players, code):
    with pytest.raises(ImpossibleState) as raised:
        kept(*GAMES, players=players)
    (error,) = worded(raised.value).errors
    assert (error.pointer, error.code) == ("/players", code)


@pytest.mark.parametrize(
    ("declarers", "names"), [("ABX", "ABC"), ("AXY", "AXY"), ("XY", "ABC"), ("ABXY", "ABXY")]
)
def test_the_players_given_are_passed_over_for_a_whole_table_with_two_strangers(declarers, names):
    assert "".join(kept(*nulls(*declarers), players="ABC").sheets[0].names) == names


@pytest.mark.parametrize(
    ("names", "options", "is_found"),
    [
        ("Bernd Bernt Cem Dora", {}, True),
        ("Bernd Bernt Cem Dora Emil Finn", {}, True),
        ("Bernd Bernt Cem Dora Emil Finn Gus", {}, False),
        ("Bernd Bernt Bernd Bernt Cem Dora", {}, False),
        ("Ada Ben Cem Dora", {}, False),
        ("Bernd Bernt Cem", {"players": ["Bernd", "Bernt", "Cem"]}, False),
    ],
)
def test_a_name_that_comes_once_and_is_much_like_another_is_found(names, options, is_found):
    found = slips(kept(*nulls(*names.split()), **options))
    assert (("B3", "similar_names") in found) is is_found


def test_levels_may_be_joined_by_and():
    top = "Declarer;Game;Matadors;Level;Result;Points"
    assert kept("A;hearts;1;Hand und Schneider;won;40", top=top, players="ABC").agrees


def test_the_template_is_in_the_language_asked_for():
    assert [RowsLayout().template(language)[0][0] for language in ("en", "de", "fr")] == [
        "Date",
        "Datum",
        "Date",
    ]


@pytest.mark.parametrize("empty", ["FALSE", "FALSCH"])
def test_what_a_formula_leaves_in_a_row_still_to_be_played_is_no_game(empty):
    checked = kept(*GAMES, f"4;;{empty};{empty}")
    assert (checked.agrees, checked.complete) == (True, True)


def test_a_remark_that_follows_a_gap_of_one_row_is_no_game():
    assert kept(*GAMES, "4", "", ";Ada;nul").agrees


def test_a_deal_may_be_called_passed_in_the_column_for_it():
    checked = kept(*GAMES, "4;;;;;passed", top=f"{HEADINGS};Passed")
    assert (checked.agrees, len(checked.sheets[0].totals)) == (True, 4)


def test_a_labels_heading_may_be_merged_downwards_unless_it_is_a_title():
    rows = "Declarer;Game;Result", "A;null;won;1", "B;null;won;2"
    assert lists(*rows, top=";;;Tisch") == [("", 2)]
    merged = ";;;Result", "1;A;null;won", "2;B;null;won"
    assert lists(*merged, top="Tisch;Declarer;Game") == [("Tisch 1", 1), ("Tisch 2", 1)]


def test_headings_that_come_again_with_one_of_them_twice_are_refused():
    with pytest.raises(UnreadableFile, match="The headings in A5 and B5"):
        kept(*GAMES, "Player;Declarer;Game;Result")


def test_a_score_of_nothing_does_not_hide_the_custom_of_unsigned_losses():
    checked = kept(*GAMES, ";Ada;null;lost;46", ";Ben;null;lost;46", ";Cem;null;won;0")
    assert [cell for cell, _ in slips(checked)] == ["E7"]


def test_a_ramsch_without_a_result_is_a_loss_and_a_game_by_card_points_is_not():
    top = "Declarer;Game;Matadors;Card points;Points"
    checked = kept("A;hearts;1;70;20", "B;hearts;1;70;20", top=top, players="ABC")
    assert (checked.agrees, (None, "unsigned_losses") in notes(checked)) == (True, False)
