"""The official list, as keepers with habits of their own fill it in."""

import pytest

from cardref.games.skat.sheets.official.layout import OfficialLayout
from cardref.sheets.errors import UnreadableFile
from tests.sheets.skat_checks import PUB, check, figures, findings, notes, said, slips

NAMES = ";;;;;Ada;;;Ben;;;Cem"
OWN = "Punkte;gew.;verl."
# Ada has the columns F to H, Ben I to K, and Cem L to N.
HEADINGS = f"Nr.;Grundwert;mit;+;-;{OWN};{OWN};{OWN}"
# Ada wins 30, Ben loses 40, and Ada wins 48.
GAMES = ("1;10;2;30;;30;1", "2;10;1;;40;;;;-40;;1", "3;24;1;48;;78;2")
POINTS = {"Ada": 78, "Ben": -40, "Cem": 0}


def kept(*rows, top=(NAMES, HEADINGS), **options):
    return check("\n".join([*top, *rows]), **options)


def agreed(*rows, **options):
    checked = kept(*rows, **options)
    assert said(checked) == []
    return figures(checked, "game_points")


def line(label, *by_player):
    return f"{label};;;;;" + ";;;".join(map(str, by_player))


SUMS, OWN_BONUS, OTHERS_BONUS, TOTALS = (78, -40, 0), (100, -50, 0), (40, 0, 40), (218, -90, 40)


@pytest.mark.parametrize("mark", ["x", "X", "|", "I", "✓", "✔"])
def test_a_win_may_be_ticked_and_not_counted(mark):
    assert agreed(f"1;10;2;30;;30;{mark}")["Ada"] == 30


def test_the_others_columns_may_be_struck_out():
    assert agreed("1;10;2;30;;30;1;-;-;-;-;-;-;-")["Ada"] == 30


def test_formulas_may_fill_the_empty_cells_with_zeros():
    rows = "1;10;1;20;0;20;1;0;0;0;0;0;0;0", "2;10;1;20;0;40;2;0;0;0;0;0;0;0"
    assert agreed(*rows, "3;10;1;0;40;0;0;1;0;0;0;0;0;0") == {"Ada": 0, "Ben": 0, "Cem": 0}
    assert slips(kept(rows[0], "2;10;1;20;0;41;3;0;0;0;0;0;0;0")) == [
        ("F4", "wrong_value"),
        ("G4", "wrong_value"),
    ]


def test_without_such_formulas_a_count_of_zero_is_checked():
    assert slips(kept("1;10;2;30;;30;0")) == [("G3", "wrong_value")]


@pytest.mark.parametrize(
    ("row", "found"),
    [
        ("1;10;1;;0;-40;;1", ("E3", 0, "Written 0; it should be 40.")),
        ("1;10;1;;1;-1;;1", ("E3", 1, "Written 1; it should be 40.")),
        ("1;10;1;;-30;-30;;1", ("E3", -30, "Written -30; it should be -40.")),
        ("1;10;1;0;30;-30;;1", ("E3", 30, "Written 30; it should be 40.")),
        ("1;10;1;-;30;-30;;1", ("E3", 30, "Written 30; it should be 40.")),
        ("1;10;1;-;0;-40;;1", ("E3", 0, "Written 0; it should be 40.")),
        ("1;10;1;0;;20;1", ("D3", 0, "Written 0; it should be 20.")),
        ("1;10;1;0;;-40;;1", ("D3", 0, "Written 0; it should be -40.")),
        ("1;10;1;;20;20;1", ("E3", -20, "Written -20; it should be 20.")),
        ("1;10;1;40;0;-40;;1", ("D3", 40, "Written 40; it should be -40.")),
    ],
)
def test_a_wrong_value_is_corrected_with_the_sign_that_the_list_uses(row, found):
    assert said(kept(row))[0] == found


def test_a_value_in_the_wrong_column_is_noted_but_a_missing_one_is_not():
    assert notes(kept(GAMES[0], "2;10;1;;20;50;2")) == [("E4", "result_by_columns")]
    assert notes(kept(GAMES[0], "2;10;1;;;50;2")) == []
    assert agreed(GAMES[0], "2;9;1;;;48;2")["Ada"] == 48


def test_the_sum_shows_a_result_by_how_it_moved():
    assert agreed("1;24;4;;;120;1", "2;9;1;;;84;;1", "3;9;1;;;102;2;1")["Ada"] == 102
    assert agreed("1;10;1;;40;-40;;1", "2;9;1;;;-22;1")["Ada"] == -22


def test_a_game_with_neither_a_value_nor_a_sum_has_no_result():
    assert slips(kept("1;10;1;0;;;1")) == [("D3", "not_written")]


def test_a_running_figure_has_its_arithmetic():
    (first,) = findings(kept("1;10;2;30;;33;1"))
    assert first.arithmetic == "Ada had 0; +30 in this row makes 30."


def test_the_sums_go_on_from_a_game_that_cannot_be_read():
    checked = kept("1;13;2;39;;;1", "2;10;2;30;;69;2")
    assert slips(checked) == [("B3", "unknown_base")]


def test_a_list_that_repeats_all_the_figures_shows_the_declarer_by_those_that_change():
    first = "1;10;2;30;;30;1;;0;;;0"
    assert agreed(first, "2;10;1;;40;30;1;;-40;;1;0") == {"Ada": 30, "Ben": -40, "Cem": 0}
    assert agreed(first, "2;10;1;;40;30;1;;-40;;;0")["Ben"] == -40
    assert said(kept(first, "2;10;1;;40;30;1;;0;;;0"))[0][2].startswith(
        "This game is in no player's"
    )


def test_a_slip_that_is_put_right_hides_no_declarer():
    rows = "1;10;2;30;;30;1;;0;;;0", "2;10;1;;40;31;2;1;-40;;1;0"
    assert "columns of Ada and Ben" in said(kept(*rows))[0][2]


def test_all_three_may_lose_a_ramsch_but_not_a_fourth():
    tied = "1;Ramsch;;;40;-40;;;-40;;;-40"
    assert set(agreed(tied, rules=PUB).values()) == {-40}
    top = f"{NAMES};;;Dora", f"{HEADINGS};{OWN}"
    assert slips(kept(f"{tied};;;-40", top=top, rules=PUB)) == [("F3", "unknown_declarer")]


@pytest.mark.parametrize(
    ("labels", "wrong"),
    [
        (("Summe", "Summe"), ["F6", "F7"]),
        (("Summe", "Summe", "Summe"), ["F6", "F8", "A7"]),
        (("Summe", "Endergebnis"), ["F6", "F7"]),
        (("Endergebnis", "Summe"), ["A6", "A7"]),
        (("Summe", "x 50", "Summe", "x 40", "Summe"), ["F6", "F7", "F9", "F10", "A8"]),
        (("Zwischensumme", "Summe", "Endergebnis"), ["F7", "F8", "A6"]),
        (("Summe", "x 50", "x 50", "Endergebnis"), ["F6", "F9", "A7", "A8"]),
    ],
)
def test_each_line_of_the_footer_is_checked_or_found_as_unread(labels, wrong):
    checked = kept(*GAMES, *(line(label, 7 + at) for at, label in enumerate(labels)))
    assert [each.cell for each in findings(checked)] == wrong


@pytest.mark.parametrize(
    "lines",
    [
        [("Summe", SUMS), ("Summe", TOTALS)],
        [("Summe", SUMS), ("Summe", (178, -90, 0)), ("Summe", TOTALS)],
        [("Summe", SUMS), ("x 50", OWN_BONUS), ("Summe", TOTALS)],
        [("x 50", OWN_BONUS), ("Summe", (178, -90, 0)), ("x 40", OTHERS_BONUS), ("Summe", TOTALS)],
        [("Summe", SUMS), ("Endergebnis", TOTALS)],
    ],
)
def test_a_sum_is_told_by_its_place(lines):
    assert agreed(*GAMES, *(line(label, *row) for label, row in lines)) == POINTS


def test_a_lone_total_of_which_half_repeats_the_sums_is_their_line():
    assert said(kept(*GAMES, line("Total", 78, -41))) == [
        ("I6", -41, "Written -41; it should be -40.")
    ]


def test_a_line_of_the_footer_may_have_the_counts_or_one_figure_in_any_column():
    assert agreed(*GAMES, "Spiele gewonnen;;;;;;2;0", "Endergebnis;;;;;;218;;;;-90") == POINTS
    assert slips(kept(*GAMES, "x 50;;;;;;2;1")) == [("H6", "wrong_value")]
    assert agreed(*GAMES, "x 50;;;;;100;2;0") == POINTS


def test_a_figure_of_the_footer_that_cannot_be_read_is_a_finding():
    assert slips(kept(*GAMES, line("Summe", 78, "4o", 0))) == [("I6", "unreadable_cell")]


@pytest.mark.parametrize(
    ("rules", "arithmetic"),
    [({}, "Ben: the others lost 0, times 40, is 0."), (PUB, "These rules give no bonuses.")],
)
def test_a_wrong_bonus_has_its_arithmetic(rules, arithmetic):
    (finding,) = findings(kept(*GAMES, line("x 40", "", 40), rules=rules))
    assert finding.arithmetic == arithmetic


def test_remarks_among_the_games_are_noted_and_sums_are_compared():
    rows = GAMES[0], "Pause", line("Summe", 30, 0, 0), *GAMES[1:], "Prost", line("Summe", *SUMS)
    checked = kept(*rows, "Platz", "Unterschrift", top=(NAMES, f"{HEADINGS};Bier"))
    assert checked.agrees
    assert [cell for cell, _ in notes(checked)] == ["A4", "A8"]


def test_a_line_that_names_a_list_is_its_footer_only_with_a_label_and_every_figure():
    checked = kept(*GAMES, line("Tisch 1", 7, 7, 7), line("Summe Serie 1", 7))
    assert slips(checked) == [("A6", "unread_row"), ("A7", "unread_row")]


def test_a_line_with_a_word_of_the_footer_is_no_game_even_under_the_values():
    assert agreed(*GAMES, "Summe;;;78;40") == POINTS


@pytest.mark.parametrize(
    ("rows", "names", "lists"),
    [
        (("2;10;1;20;;50;2",), NAMES, 1),
        (("1;10;1;20;;20;1",), NAMES, 2),
        ((";10;1;20;;50;2",), NAMES, 1),
        ((line("Summe", 30), ";10;1;20;;20;1"), NAMES, 2),
        ((line("Summe", 30), "2;10;1;20;;50;2"), NAMES, 1),
        (("2;10;1;20;;20;1",), NAMES.replace("Cem", "Dora"), 2),
    ],
)
def test_headings_that_come_again_begin_a_list_unless_it_goes_on(rows, names, lists):
    checked = kept(GAMES[0], *rows[:-1], names, HEADINGS, rows[-1])
    assert (len(checked.sheets), checked.agrees) == (lists, True)


@pytest.mark.parametrize(
    "top",
    [
        (NAMES, ";;;;;1;;;2;;;3", HEADINGS),
        (";;;;;1;;;2;;;3", NAMES, HEADINGS),
        (";;;;;0;Ada;;0;Ben;;0;Cem", HEADINGS),
        (";;;;;1;Ada;;2;Ben;;3;Cem", HEADINGS),
        (";;;;;Name: Ada;;;Name: Ben;;;Spieler 3: Cem", HEADINGS),
        ("Nr.;Grundwert;mit;+;-;Ada;gew.;verl.;Ben;gew.;verl.;Cem;gew.;verl.",),
        ("Nr.;Grundwert;mit;+;-;" + ";".join(f"{n}: Pkt;{n}, gew.;verl. ({n})" for n in POINTS),),
        (NAMES, HEADINGS.replace("Nr.", "Spiel")),
        ("Nr.;Grundwert;mit;+;-;" + ";".join(f"{n} Pkt;{n} gew;{n} verl" for n in POINTS),),
        (NAMES, ";;;;;0;;;0;;;0", HEADINGS),
    ],
    ids=range(10),
)
def test_the_names_may_stand_in_many_places(top):
    assert agreed(*GAMES, top=top) == POINTS
    assert slips(kept("1;10;2;30;;33;1", top=top)) == [(f"F{len(top) + 1}", "wrong_value")]


def test_seats_stand_for_the_names_where_there_are_none():
    assert agreed(*GAMES, top=(";;;;;7;;;8;;;9", ";;;;;1;;;2;;;3", HEADINGS))["1"] == 78


def test_a_letter_beside_a_name_is_an_initial():
    top = ("Nr.;Grundwert;mit;+;-;Ada G;gew.;verl.;Ben V;gew.;verl.;Cem;gew.;verl.",)
    assert agreed(*GAMES, top=top) == {"Ada G": 78, "Ben V": -40, "Cem": 0}


def test_a_column_of_the_game_after_the_players_is_still_the_games():
    assert agreed("1;10;2;40;;40;1;;;;;;;;x", top=(NAMES, f"{HEADINGS};Hand"))["Ada"] == 40


def test_under_spiel_a_number_alone_is_a_deal_still_to_be_played():
    assert agreed(*GAMES, "9", top=(NAMES, HEADINGS.replace("Nr.", "Spiel"))) == POINTS
    assert slips(kept("9;;;;;30;1", top=(NAMES, HEADINGS.replace("Nr.", "Spiel")))) == [
        ("A3", "not_written")
    ]


@pytest.mark.parametrize("fourth", ["0", "-", "x"])
def test_a_fourth_place_without_a_name_or_a_figure_is_nobodys(fourth):
    top = f"{NAMES};;;Name 4", f"{HEADINGS};{OWN}"
    assert agreed(f"{GAMES[0]};;;;;;;;{fourth}", line("Summe", 30, 0, 0, 0), top=top) == {
        "Ada": 30,
        "Ben": 0,
        "Cem": 0,
    }


@pytest.mark.parametrize(
    ("top", "row", "begins"),
    [
        ((NAMES.replace("Cem", "C" * 201), HEADINGS), GAMES[0], "The columns from L2"),
        ((NAMES, HEADINGS.replace(";mit;", ";+;")), GAMES[0], "The headings in C2 and D2"),
        (("Nr.;Grundwert;mit;+;-",), "", "For the official Skat list, the headings Nr., "),
    ],
    ids=range(3),
)
def test_a_list_whose_columns_cannot_be_told_is_refused(top, row, begins):
    with pytest.raises(UnreadableFile) as raised:
        kept(row, top=top)
    assert raised.value.errors[0].message.startswith(f"1.csv: {begins}")


def test_without_numbers_any_figure_makes_a_place_a_players():
    top = NAMES.replace("Cem", ""), HEADINGS.replace("Nr.", "")
    with pytest.raises(UnreadableFile, match="The columns from L2"):
        kept(";10;2;30;;;;;;;;30;1", top=top)


def test_a_list_that_comes_twice_is_reported_at_its_first_player():
    sheet = "\n".join(["Tisch 1", NAMES, HEADINGS, *GAMES])
    assert slips(check(sheet, sheet)) == [("F3", "duplicate_list")]


@pytest.mark.parametrize(("language", "number"), [("en", "No."), ("de", "Nr."), ("fr", "No.")])
def test_the_template_has_four_places_and_48_deals(language, number):
    _, names, headings, *rows = OfficialLayout().template(language)
    assert [name for name in names if "Name" in name] == [f"Name {seat}" for seat in (1, 2, 3, 4)]
    assert (headings[0], rows[0], rows[47]) == (number, ["1"], ["48"])


@pytest.mark.parametrize(
    ("row", "is_game"),
    [("4;Hertz", True), ("4;;;;;99", True), ("4;0", False), ("4;-;;;;78;2", False)],
)
def test_a_numbered_row_is_a_game_if_it_names_one_or_moves_a_sum(row, is_game):
    assert kept(*GAMES, row).complete is not is_game


def test_a_count_of_deals_passed_in_without_a_number_is_no_deal():
    checked = kept(*GAMES, ";" * 14 + "2", top=(NAMES, f"{HEADINGS};eingepasst"))
    assert len(checked.sheets[0].totals) == 3


def test_a_lines_label_stands_before_the_players_columns():
    assert kept(*GAMES, line("Summe", *SUMS) + ";;;Gegenspiele").agrees
    assert slips(kept(*GAMES, ";;;;Summe;77")) == [("F6", "wrong_value")]


def test_a_column_between_two_players_joins_neither():
    top = ";;;;;Ada;;;;Ben;;;Cem", f"Nr.;Grundwert;mit;+;-;{OWN};Bier;{OWN};{OWN}"
    assert agreed("1;10;1;;40;;;;2;-40;;1", top=top) == {"Ada": 0, "Ben": -40, "Cem": 0}


def test_a_column_may_stand_among_one_players_three():
    top = ";;;;;Ada;;;Ben;;;;Cem", f"Nr.;Grundwert;mit;+;-;{OWN};Punkte;gew.;Bier;verl.;{OWN}"
    assert agreed("1;10;1;;40;;;;-40;;2;1", top=top) == {"Ada": 0, "Ben": -40, "Cem": 0}


def test_a_game_may_have_two_notes():
    top = ";;;;;;Ada;;;Ben;;;Cem", f"Nr.;Grundwert;ohne;Schwarz;+;-;{OWN};{OWN};{OWN}"
    codes = [code for _, code in notes(kept("1;10;1;x;;40;40;1", top=top))]
    assert codes == ["result_by_columns", "impossible_result"]


def test_a_lone_count_of_losses_is_no_player():
    assert agreed(*GAMES, top=(NAMES, f"{HEADINGS};verl.")) == POINTS


def test_the_numbers_are_under_nr_even_beside_a_column_called_spiel():
    top = NAMES, f"{HEADINGS};Spiel"
    assert slips(kept("9;;;;;30;1", top=top)) == [("B3", "not_written")]


def test_a_numbered_game_is_one_even_with_a_word_of_the_footer_beside_it():
    top = ";;;;;Ada;;;Ben;;;Cem", f"Nr.;Grundwert;Bemerkung;+;-;{OWN};{OWN};{OWN}"
    assert agreed("1;23;Summe?;;;23;1", top=top)["Ada"] == 23


def test_a_title_may_stand_over_the_headings_in_a_column_that_has_none():
    checked = kept(*GAMES, top=(f"{NAMES};;;Tisch 4", HEADINGS))
    assert (checked.agrees, checked.sheets[0].label) == (True, "Tisch 4")


@pytest.mark.parametrize(
    ("top", "rows"),
    [
        pytest.param(
            [
                ";;;;;Ada;;;Ben;;;;;Cem",
                f"Nr.;Grundwert;mit;+;-;{OWN}" + ";Punkte;Bem.;gew.;verl.;" * 2,
            ],
            [GAMES[0], "2;10;1;;40;;;;-40;oje;;1", GAMES[2]],
            id="remarks among two players' columns",
        ),
        pytest.param(
            ["Nr.;Grundwert;mit;+;-;Punkte;Ada;gew.;verl.;Ben;gew.;verl.;Cem;gew.;verl."],
            ["1;10;2;30;;30;30;1", "2;10;1;;40;-40;;;;-40;;1", "3;24;1;48;;48;78;2"],
            id="the game's points before sums that the names head",
        ),
        pytest.param(
            [";;;;;Ada;;Ben;;Cem", "Nr.;Grundwert;mit;+;-" + ";gew.;verl." * 3],
            ["1;10;2;30;;1", "2;10;1;;40;;;;1", "3;24;1;48;;2"],
            id="no running sums",
        ),
        pytest.param(
            [NAMES, f"{HEADINGS};verloren"],
            [GAMES[0], f"{GAMES[1]};;;;1", GAMES[2]],
            id="a count of everyone's losses",
        ),
        pytest.param([f"{NAMES};;;0", f"{HEADINGS};{OWN}"], GAMES, id="a formula's 0 for a name"),
        pytest.param([NAMES, f"{HEADINGS};Datum;Bemerkung"], GAMES, id="a column for the date"),
    ],
)
def test_other_columns_may_stand_among_the_players(top, rows):
    checked = kept(*rows, top=top)
    assert (said(checked), figures(checked, "game_points")) == ([], POINTS)
    assert checked.sheets[0].label == ""


def test_columns_that_are_struck_out_name_no_declarer():
    assert slips(kept("1;10;2;30;;-;-;-")) == [("F3", "unknown_declarer")]


def test_a_list_without_its_players_is_told_what_it_lacks():
    with pytest.raises(UnreadableFile, match="It lacks Games won"):
        check("Nr.;Grundwert;mit;ohne;+;-\n1;10;2;;30")
