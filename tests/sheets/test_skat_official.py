"""Skat, the official list: its columns and its footer."""

import pytest

from cardref.sheets.errors import UnreadableFile
from tests.sheets.skat_checks import PUB, cells, changed, check, figures, findings, notes, slips

LIST = cells("""
    Serie 2;;Tisch 7;;;;;;;;;;
    ;;;;;;;;;;;;Ada;;;Ben;;;Cem;;;
    Nr.;Grundwert;mit;ohne;Hand;Schneider;angesagt;Schwarz;angesagt;offen;+;-;Punkte;gew.;verl.;Punkte;gew.;verl.;Punkte;gew.;verl.;eingepasst
    1;12;2;;x;;;;;;48;;48;1;;;;;;;;
    2;10;;1;;;;;;;;40;;;;-40;;1;;;;
    3;;;;;;;;;;;;;;;;;;;;;x
    4;46;;;;;;;;x;46;;94;2;;;;;;;;
    5;24;4;;x;x;x;x;x;x;264;;;;;;;;264;1;;
    6;9;1;;;x;;;;;27;;;;;-13;1;;;;;
    Summe;;;;;;;;;;;;94;2;0;-13;1;1;264;1;0;
    (gew. - verl.) x 50;;;;;;;;;;;;100;;;0;;;50;;;
    Gegenspiele x 40;;;;;;;;;;;;40;;;0;;;40;;;
    Endergebnis;;;;;;;;;;;;234;;;-13;;;354;;;
""")
TOTALS = {"Ada": 234, "Ben": -13, "Cem": 354}


def written(rows=LIST, **texts):
    for cell, text in texts.items():
        rows = changed(rows, cell, str(text))
    return rows


def test_a_true_list_agrees_and_has_its_label_its_names_and_its_running_totals():
    checked = check(LIST)
    (sheet,) = checked.sheets
    assert (checked.agrees, figures(checked), sheet.notes) == (True, TOTALS, ())
    assert (sheet.layout, sheet.label) == ("official", "Serie 2, Tisch 7")
    assert (sheet.names, sheet.totals[1]) == (("Ada", "Ben", "Cem"), (138, -90, 40))


def test_a_wrong_value_is_carried_down_its_column_and_through_the_footer():
    checked = check(written(K4=36, M4=36, M7=82, M10=82, M13=222))
    assert [(each.cell, each.claimed, each.actual, each.carried) for each in findings(checked)] == [
        ("K4", 36, 48, False),
        ("M4", 36, 48, True),
        ("M7", 82, 94, True),
        ("M10", 82, 94, True),
        ("M13", 222, 234, True),
    ]
    assert figures(checked) == TOTALS


@pytest.mark.parametrize(
    ("cell", "text", "actual", "arithmetic"),
    [
        ("L5", 20, 40, "Without 1, game 2, times hearts 10: 20. Lost: -40."),
        ("M7", 84, 94, "Ada had 48; +46 in this row makes 94."),
        ("N7", 3, 2, "Ada had won 1; +1 in this row makes 2."),
        ("R5", 2, 1, "Ben had lost 0; +1 in this row makes 1."),
        ("P10", 13, -13, "The games of Ben add up to -13."),
        ("Q10", 2, 1, "Games won by Ben: 1."),
        ("M11", 150, 100, "Ada: 2 won less 0 lost, times 50, is 100."),
        ("M12", 30, 40, "Ada: the others lost 1, times 40, is 40."),
        ("S13", 345, 354, "Cem: 264 from the games, +50 for wins and losses, and +40 for the"),
    ],
)
def test_a_slip_has_its_arithmetic(cell, text, actual, arithmetic):
    (found,) = findings(check(written(**{cell: text})))
    assert (found.cell, found.claimed, found.actual) == (cell, text, actual)
    assert found.arithmetic.startswith(arithmetic)


def test_a_loss_at_a_higher_multiple_is_an_overbid_unless_the_sum_says_otherwise():
    checked = check(written(L5=60, P5=-60, P9=-33, P10=-33, P13=-33))
    assert (checked.agrees, notes(checked)) == (True, [("L5", "overbid")])
    assert figures(checked)["Ben"] == -33
    assert slips(check(written(L5=60))) == [("L5", "wrong_value")]


def test_a_value_in_the_wrong_column_is_one_slip():
    checked = check(written(K4="", L4=48))
    assert (slips(checked), figures(checked)) == ([("L4", "wrong_value")], TOTALS)


def test_a_count_in_the_wrong_column_is_found():
    checked = check(written(N7="", O7=1))
    assert (slips(checked), figures(checked)) == ([("O7", "wrong_value")], TOTALS)


@pytest.mark.parametrize(
    ("texts", "cell", "code"),
    [
        ({"B4": "l2"}, "B4", "unreadable_cell"),
        ({"B4": 13}, "B4", "unknown_base"),
        ({"B4": ""}, "B4", "not_written"),
        ({"C4": ""}, "C4", "not_written"),
        ({"C4": 12}, "C4", "impossible_matadors"),
        ({"D4": 1}, "D4", "contradiction"),
        ({"E4": "?"}, "E4", "unreadable_cell"),
        ({"L4": 96}, "L4", "contradiction"),
        ({"V4": "x"}, "B4", "contradiction"),
    ],
)
def test_a_row_that_cannot_be_scored_is_one_slip_and_stops_no_other(texts, cell, code):
    checked = check(written(**texts))
    assert (slips(checked), checked.complete) == ([(cell, code)], False)
    assert figures(checked) == TOTALS | {"Ada": 234 - 48 - 50}


@pytest.mark.parametrize("texts", [{"S8": "", "T8": ""}, {"M8": 358, "N8": 3}])
def test_a_game_in_nobodys_columns_or_in_two_players_has_no_declarer(texts):
    checked = check(written(LIST[:9], **texts))
    assert (slips(checked), figures(checked)["Cem"]) == ([("M8", "unknown_declarer")], 40)


def test_a_running_figure_that_cannot_be_read_leaves_its_game_scored():
    checked = check(written(M4="4B"))
    assert (slips(checked), figures(checked)) == ([("M4", "unreadable_cell")], TOTALS)


def test_a_ramsch_stands_under_the_minus_of_its_loser():
    checked = check(written(LIST[:6], B6="Ramsch", L6=69, S6=-69, V6=""), rules=PUB)
    assert (checked.agrees, figures(checked)) == (True, {"Ada": 48, "Ben": -40, "Cem": -69})


@pytest.mark.parametrize(
    "labels",
    [
        "Sum|Wins less losses|Others' losses|Total",
        "Total|x 50|x 40|Total",
        "Spielpunkte|+ (gewonnene - verlorene) Spiele x 50|+ verlorene Gegenspiele x 40|Gesamt",
        "|||",
    ],
)
def test_the_footers_lines_are_known_by_their_words_or_their_order(labels):
    texts = {f"A{row}": label for row, label in enumerate(labels.split("|"), 10)}
    assert check(written(**texts)).agrees
    for cell in ("M10", "M11", "M12", "M13"):
        assert slips(check(written(**texts, **{cell: 7}))) == [(cell, "wrong_value")]


@pytest.mark.parametrize("line", [10, 13])
def test_a_lone_total_is_the_sum_or_the_end_as_most_of_it_shows(line):
    rows = written([*LIST[:9], LIST[line - 1]], A10="Total")
    assert check(rows).agrees
    assert slips(check(written(rows, M10=7))) == [("M10", "wrong_value")]


def test_a_line_of_places_is_checked_and_one_of_payments_is_not():
    places, paid = (
        [label, *[""] * 11, "1", "", "", "3", "", "", "1"] for label in ("Platz", "Bezahlt")
    )
    checked = check([*LIST, places, paid])
    assert slips(checked) == [("M14", "wrong_value")]


def test_lists_may_stand_one_below_the_other():
    checked = check([*LIST, [], *written(A1="Serie 3", M2="Dora")])
    assert [each.label for each in checked.sheets] == ["Serie 2, Tisch 7", "Serie 3, Tisch 7"]
    assert checked.agrees
    assert figures(checked) == {"Ada": 234, "Dora": 234, "Ben": -26, "Cem": 708}


@pytest.mark.parametrize("name", ["", "ADA"])
def test_columns_without_a_name_of_their_own_refuse_the_file(name):
    with pytest.raises(UnreadableFile, match="from P3 on need a player's name"):
        check(written(P2=name))


@pytest.mark.parametrize("name", ["Schneider", "Schwarz", "Bock"])
@pytest.mark.parametrize("row", [2, 3])
def test_a_name_that_heads_its_sum_may_be_a_word_of_the_game(name, row):
    empty = dict.fromkeys(("M2", "P2", "S2", "M3", "P3", "S3"), "")
    checked = check(written(**empty | {f"M{row}": name, f"P{row}": "Ben", f"S{row}": "Cem"}))
    assert (checked.agrees, checked.sheets[0].names) == (True, (name, "Ben", "Cem"))


def test_starting_numbers_stand_for_names_only_where_there_are_none():
    checked = check(written(M2=11, P2=12, S2=13, M1="Club"))
    assert checked.sheets[0].names == ("11", "12", "13")


@pytest.mark.parametrize("order", [1, -1])
def test_an_announcement_belongs_to_its_level_from_either_side(order):
    rows = written(LIST[:4], F4="x", G4="x", K4=72, M4=72)
    checked = check([[*row[:4], *row[4:10][::order], *row[10:]] for row in rows])
    assert (checked.agrees, figures(checked, "game_points")["Ada"]) == (True, 6 * 12)


def test_a_stroke_beside_empty_levels_is_neither_a_tick_nor_none():
    assert slips(check(written(E4="/"))) == [("E4", "unreadable_cell")]
    assert check(written(**{f"{column}4": "/" for column in "FGHIJ"})).agrees


@pytest.mark.parametrize("label", ["Endergebnis Serie 2", "Ergebnis der Serie", "Table 7 total"])
def test_a_line_of_the_footer_may_name_its_list(label):
    assert slips(check(written(A13=label, M13=7))) == [("M13", "wrong_value")]


@pytest.mark.parametrize("is_numbered", [True, False])
def test_a_count_of_the_deals_passed_in_leaves_the_footer_checked(is_numbered):
    rows = [*written(M13=7), ["Eingepasste Spiele", *[""] * 20, "1"]]
    if not is_numbered:
        rows = written(rows, A3="", **{f"A{row}": "" for row in range(4, 10)})
    checked = check(rows)
    assert (slips(checked), len(checked.sheets[0].totals)) == ([("M13", "wrong_value")], 6)


def test_a_players_columns_on_both_sides_of_the_games_refuse_the_file():
    rows = [[*row[18:19], *row[:18], *row[19:]] for row in LIST[1:9]]
    with pytest.raises(UnreadableFile, match="need a player's name"):
        check(rows)


def test_a_footer_whose_lines_go_on_with_the_numbers_is_still_checked():
    footer = [[str(number), label, *rest] for number, (label, _, *rest) in enumerate(LIST[9:], 7)]
    assert check(LIST[:9] + footer).agrees
    assert slips(check(written(LIST[:9] + footer, M13=243))) == [("M13", "wrong_value")]
