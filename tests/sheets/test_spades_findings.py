"""Spades, a row for each hand: what each kind of row is taken for, and what is said of it."""

import pytest

from tests.sheets.saving import as_workbook
from tests.sheets.spades_checks import check, findings, notes, points, refusal, rows_of, slips
from tests.sheets.test_spades_hands import HEAD

FIRST = "1,4,6,42,42,2,7,7,70,70,0"


def kept(*rows, **asked):
    return check(HEAD + "\n".join(rows), **asked)


@pytest.mark.parametrize(
    ("rows", "cell", "claimed", "arithmetic"),
    [
        (
            ["1,4,4,,41,,9,9"],
            "E3",
            41,
            "Aces bid 4 and had 4 tricks: made, 4 x 10. In all: 40. Aces had 0 and scored 40: "
            "0 + 40 = 40.",
        ),
        (["1,4,4,,,1,9,9"], "F3", 1, "Aces had 0 bags and took 0: 0 + 0 = 0."),
        (["Total,,,,5"], "E3", 5, "No hand is scored before this row."),
        ([FIRST, "Total,,,,,3"], "F4", 3, "Aces had 0 bags and took 2: 0 + 2 = 2."),
        (["1,14,6,,,,7,7"], "B3", "14", "a hand has. The hand is scored as it was bid."),
        (["1,nil+4,6,,,,7,7"], "C3", "6", "such as nil+4 and 0+5. The hand is not counted."),
        (["1,4,6,,,,7,8"], "C3", "6", "C3 and H3: 6 + 8 = 14. The hand is not counted."),
    ],
    ids=range(7),
)
def test_a_finding_has_what_is_written_and_how_the_right_figure_comes(
    rows, cell, claimed, arithmetic
):
    (finding,) = findings(kept(*rows))
    assert (finding["cell"], finding["claimed"]) == (cell, claimed)
    assert finding["arithmetic"].endswith(arithmetic)


def test_a_hand_after_the_end_is_told_the_final_scores():
    (finding,) = findings(kept(FIRST, "2,4,6,,,,7,7", rules={"target": 70}))
    assert finding["arithmetic"] == "The final scores are 42 and 70. The hand is not counted."


def test_a_wrong_count_of_a_hands_own_bags_has_the_hands_arithmetic():
    hands = [f"{hand},4,6,,,2,7,7,,,0" for hand in (1, 2, 3, 4)]
    (finding,) = findings(kept(*hands, "5,4,5,,,2,8,8,,,0"))
    assert (finding["cell"], finding["arithmetic"][-20:]) == ("F7", "In all: 40 + 1 = 41.")


def test_bags_in_a_row_of_totals_may_be_carried():
    found = findings(kept("1,4,6,42,42,3,7,7", "Total,,,,,3"))
    assert [each["carried"] for each in found] == [False, True]


def test_a_total_that_cannot_be_read_is_a_finding_beside_any_other():
    reply = kept("1,4,6,4z,,,7,7", "Total,x,,,4z", "Total,,,,4z")
    assert [cell for cell, _ in slips(reply)] == ["D3", "E4", "E5"]


@pytest.mark.parametrize(
    ("row", "begins"),
    [
        ("1,4,,42,,,7,7", "This cell is empty"),
        ("1,4,9999999999,,,,7,7", "No hand can have 9999999999 here."),
    ],
)
def test_a_cell_that_no_hand_can_have_says_why(row, begins):
    (finding,) = findings(kept(row))
    assert (finding["cell"], finding["message"][: len(begins)]) == ("C3", begins)


FIRST_HAND = {"rules": {"first_hand": "bids_itself"}}


def test_a_hand_that_bids_itself_needs_its_tricks():
    (finding,) = findings(kept("1,,6,,,,7", **FIRST_HAND))
    assert (finding["cell"], finding["message"][:18]) == ("H3", "This cell is empty")


def test_only_the_first_hand_bids_itself_and_its_bid_may_copy_its_tricks_either_way():
    rows = "1,2+4,2+4,,,,7,3+4", "2,4,6,,,,7,7", "3,4,6,,,,7,7"
    assert points(kept(*rows, **FIRST_HAND)) == {"Aces": 60 + 42 + 42, "Owls": 70 * 3}


@pytest.mark.parametrize(
    ("row", "is_hand"),
    [
        (",a,b,,,,c,d", True),
        (",a,b,,,,c", False),
        ("2,a", True),
        ("Break,a", False),
        (",a,,5", True),
        (",a,,,43", True),
        (",a,,,42", False),
        ("2,,,5", True),
        ("2,,,0,42", False),
        (",,,42,42", False),
        ("2,4,,,,,7,,,7o", True),
        ("2,4,,,43,,7", True),
    ],
)
def test_a_row_without_tricks_is_a_damaged_hand_if_it_is_filled_numbered_or_scores(row, is_hand):
    assert kept(FIRST, row)["complete"] is not is_hand


def test_before_any_hand_a_row_that_scores_is_one():
    assert not kept(",,,42,42")["complete"]
    assert kept("1,4,,,0,,7,,,0")["agrees"]
    assert not kept("1,4,,,1,,7")["complete"]


def test_a_total_that_was_left_out_of_a_hand_still_stands_from_the_one_before():
    assert kept(FIRST, "2,4,6,,,,7,7,,140", "3,4,,,42,,7,,,140")["agrees"]


EXTRAS = "Aces bid,Aces tricks,Aces reneges,Aces adjustment,Aces score,Owls bid,Owls tricks\n"
MISDEAL = {"rules": {"misdeal": ["no_spades"], "renege": "set"}}


@pytest.mark.parametrize("cells", [",,1", ",,,5"])
def test_a_renege_or_an_adjustment_alone_is_not_passed_over_in_silence(cells):
    assert notes(check(f"{EXTRAS}4,6,,,,7,7\n{cells}", **MISDEAL)) == [("hand_not_played", "A3")]


def test_a_count_of_reneges_is_not_negative():
    (finding,) = findings(check(EXTRAS + "4,6,-1,,,7,7", **MISDEAL))
    assert finding["message"] == '"-1" is a count, and cannot be below 0.'


@pytest.mark.parametrize("cells", ["6", ",1", ",,5", ",,,40"])
def test_a_row_in_which_something_was_taken_or_scored_is_no_misdeal(cells):
    assert ("misdeal", "A2") not in notes(check(f"{EXTRAS}Misdeal,{cells}", **MISDEAL))


def test_a_misdeal_is_noted_at_the_cell_that_says_so():
    assert notes(check(f"{EXTRAS}4,,,,,Misdeal\n4,6,,,,7,7\n4", **MISDEAL))[:2] == [
        ("misdeal", "F2"),
        ("hand_not_played", "A4"),
    ]


def test_a_game_is_told_by_its_worksheet():
    (sheet,) = check(as_workbook(Final=rows_of(HEAD + FIRST)))["sheets"]
    assert sheet["worksheet"] == "Final"


def test_a_name_that_is_too_long_in_its_normal_form_is_no_name():
    name = "\u0958" * 150
    assert refusal(f"{name},,Owls\nBid,Tricks,Bid,Tricks\n4,6,7,7").code == "no_team_names"


@pytest.mark.parametrize("above", [",,,", "2,4,6,,,,nil+7,0+7"])
def test_headings_that_come_again_without_names_begin_no_other_game(above):
    again = "Hand,Bid,Tricks,Score,Total,Bags,Bid,Tricks,Score,Total,Bags,Notes"
    assert len(kept(FIRST, above, again)["sheets"]) == 1


@pytest.mark.parametrize(
    "headings",
    [
        "Aces: bid,Aces - tricks,Bid (Owls),Tricks [Owls]",
        "Aces bid,Tricks,Owls bid,Tricks",
        "Aces bid,Aces tricks,Owls bid,Owls tricks,Total tricks,Aces nil bid",
        "Bid,,Tricks,\nAces,Owls,Aces,Owls",
        ",Bid,,Tricks,,Notes\nNo.,Aces,Owls,Aces,Owls,Score",
    ],
    ids=range(5),
)
def test_the_names_may_stand_in_the_headings_or_under_them(headings):
    row = "4,7,6,7" if "\n" in headings else "4,6,7,7"
    row = f"1,{row}" if headings.startswith(",") else row
    assert points(check(f"{headings}\n{row}")) == {"Aces": 42, "Owls": 70}


@pytest.mark.parametrize(
    ("heading", "name"),
    [
        ("Aces (Bid)", "Aces"),
        ("Bid. Aces", "Aces"),
        ("Aces.bid", "Aces"),
        ("Aces Inc. bid", "Aces Inc."),
        ("Bid [Aces]", "Aces"),
        ("MAX bid", "MAX"),
        ("Bid XY", "XY"),
    ],
)
def test_a_name_loses_the_punctuation_that_joins_it_to_its_heading(heading, name):
    assert list(points(check(f"{heading},Tricks,Owls bid,Tricks\n7,7,4,6"))) == [name, "Owls"]


PLAIN = "No.,Bid,Tricks,Notes,Bid,Tricks\n1,7,7,,4,6"


@pytest.mark.parametrize(
    ("above", "names"),
    [
        (",MAX:,,,Owls :", ["MAX", "Owls"]),
        (",Aces,Team:,,Owls,Name.", ["Aces", "Owls"]),
        ("Aces,,,Owls", ["Aces", "Owls"]),
        (f",{'A' * 200},,,Owls", ["A" * 200, "Owls"]),
    ],
    ids=range(4),
)
def test_a_name_may_stand_anywhere_over_its_columns_or_just_before(above, names):
    assert list(points(check(f"{above}\n{PLAIN}"))) == names


@pytest.mark.parametrize("above", [",Aces,Kings,,Owls", ",,Aces", ",,,,Owls"])
def test_a_team_with_two_names_or_none_is_not_guessed_at(above):
    assert refusal(f"{above}\n{PLAIN}").code == "no_team_names"


def test_a_name_holds_up_to_the_next_where_the_teams_columns_differ():
    sheet = "Date,Aces,,,Owls\nScore,Bid,Tricks,Total,Tricks,Bid\n,7,7,70,6,4"
    assert points(check(sheet)) == {"Aces": 70, "Owls": 42}
