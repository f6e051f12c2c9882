"""Cells as people type them and spreadsheets format them."""

import pytest

from cardref.sheets.cells import UnreadableCell, is_blank, number, tick, word
from cardref.sheets.roster import Roster

NUMBERS = {
    48: ["48", "+48", "+ 48", "048", "48.0", "48,00", "48.", "'48", '="48"', "\uff14\uff18"],
    -96: ["-96", "- 96", "\u221296", "\u201396", "(96)", "96-", "-96,0"],
    1204: ["1204", "1.204", "1,204", "1 204", "1\u00a0204", "1'204", "1.204,00", "1,204.00"],
}


@pytest.mark.parametrize(("value", "text"), [(v, t) for v in NUMBERS for t in NUMBERS[v]])
def test_a_number(value, text):
    assert number(text) == value


@pytest.mark.parametrize(
    "text", ["4.5", "4,50", "1.000", "4 8", "x", "--4", "1e3", "4\n8", "9" * 99, "X4", "4X"]
)
def test_what_is_no_whole_number_or_could_be_two_is_refused(text):
    with pytest.raises(UnreadableCell):
        number(text)


def test_a_tick():
    assert all(map(tick, ["x", "X", "1", "1.0", "Yes", "JA", "True", "WAHR", "✓"]))
    assert not any(map(tick, ["0", "no", "Nein", "FALSE"]))
    with pytest.raises(UnreadableCell):
        tick("2")


def test_case_accents_spaces_and_punctuation_change_no_word():
    assert {word(each) for each in ["Grün", "GRUN", " gru\u0308n.", "G r ü n:"]} == {"grun"}
    assert [word(each) for each in ["+", "\u2212", "♤\ufe0f"]] == ["+", "-", "♠"]


def test_names_that_differ_only_in_case_or_form_are_one_player():
    names = map(Roster().name, ["Dörte  B", "DÖRTE B", "Do\u0308rte\u00a0B", "Dorte B"])
    assert list(names) == ["Dörte B", "Dörte B", "Dörte B", "Dorte B"]


def test_a_sign_may_have_punctuation_round_it():
    assert [word(each) for each in ["+:", "'-", "- ."]] == ["+", "-", "-"]


def test_a_cell_that_is_struck_out_is_blank_but_a_tick_is_not():
    assert [is_blank(each) for each in ["-", "\u2013 /", "X", "x"]] == [True, True, False, False]


def test_a_name_may_have_200_characters_and_loses_invisible_spaces():
    assert Roster().name("A\u200bda") == "Ada"
    assert Roster().name("a" * 200) == "a" * 200
    with pytest.raises(UnreadableCell):
        Roster().name("a" * 201)
