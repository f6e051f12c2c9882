"""Spades, a row for each hand, in the forms in which people keep it."""

import io
import random

import openpyxl
import pytest

from cardref.games.spades.sheets import SHEETS
from cardref.messages.catalogue import LANGUAGES
from tests.sheets.saving import as_csv, as_workbook, saved
from tests.sheets.spades_checks import check, findings, notes, points, refusal, rows_of, slips
from tests.sheets.spades_sheets import hand_rows, random_game

HEAD = """
,Aces,,,,,Owls
Hand,Bid,Tricks,Score,Total,Bags,Bid,Tricks,Score,Total,Bags
"""
HANDS = """\
1,4,6,42,42,2,7,7,70,70,0
2,nil+5,0+6,151,193,3,8,7,-80,-10,0
3,6,6,60,253,3,5,7,52,42,2
"""
SHEET = HEAD + HANDS
TOTALS = {"Aces": 253, "Owls": 42}
PLAIN = "Aces bid,Aces tricks,Owls bid,Owls tricks\n"
SAVED = {
    "commas": as_csv,
    "semicolons": lambda rows: as_csv(rows, ";", "cp1252"),
    "tabs": lambda rows: as_csv(rows, "\t", "utf-16"),
    "with a mark": lambda rows: as_csv(rows, encoding="utf-8-sig", quoting=1),
    "workbook": as_workbook,
}


def agreed(sheet, **asked):
    reply = check(sheet, **asked)
    assert (findings(reply), reply["agrees"]) == ([], True)
    return points(reply)


def said(reply):
    return [(each["cell"], each["message"], each.get("arithmetic")) for each in findings(reply)]


@pytest.mark.parametrize("names_above", [False, True])
@pytest.mark.parametrize("save", SAVED.values(), ids=SAVED)
def test_a_true_game_agrees_however_it_is_saved(save, names_above):
    game = random_game(random.Random(1), ("Jürgen & Dörte", "Kings, Inc."))
    rows = [["Club night", "", "Table 4"], [], *hand_rows(game, names_above=names_above)]
    reply = check(save(rows))
    (sheet,) = reply["sheets"]
    assert (sheet["findings"], sheet["notes"], sheet["totals"][-1]) == ([], [], game.totals)
    assert (sheet["label"], sheet["names"]) == ("Club night, Table 4", list(game.names))


@pytest.mark.parametrize(
    "headings",
    [
        "Aces bid,Aces tricks,Aces total,Owls bid,Owls tricks,Owls total",
        "Aces: BID,ACES - books,aces_running total,Owls (bid),Owls Won,Owls / Total",
        "Bid Aces,Got Aces,Total Aces,Bid (Owls),Tricks: Owls,Total [Owls]",
        "Aces' bid,Aces' tricks,Aces' total,Owls's bid,Owls's tricks,Owls's total",
        "AcesBid,AcesTricks,AcesTotal,Owls.Bid,Owls.Tricks,Owls.Total",
        "Aces Tricks Bid,Aces Tricks Won,Aces Total Score,Owls Books Bid,Owls Books Won,Owls Total",
        "Aces Gebot,Aces Stiche,Aces Summe,Owls Ansage,Owls Stiche,Owls Gesamt",
        "Aces bid,Tricks,Total,Owls bid,Tricks,Total",
        "Aces,,,Owls\nBid,Books,Total,Bid,Books,Total",
        ",Aces,,,Owls\nBid,Books,Total,Bid,Books,Total",
        "Aces,Aces,Aces,Owls,Owls,Owls\nBid,Won,Total,Bid,Won,Total",
        "Team:,Aces,vs,Team 2: Owls\n\nBid,Won,Total,Bid,Won,Total",
        "Spring league\nAces bid,Aces tricks,Aces total,Owls bid,Owls tricks,Owls total",
    ],
)
def test_headings_are_read_as_people_type_them(headings):
    reply = check(f"{headings}\n4,6,42,7,7,71")
    assert (points(reply), notes(reply)) == ({"Aces": 42, "Owls": 70}, [])
    assert [(each["cell"][0], each["actual"]) for each in findings(reply)] == [("F", 70)]


@pytest.mark.parametrize(
    "headings",
    [
        "Aces bid,Owls bid,Aces tricks,Owls tricks,Aces score,Owls score",
        "Aces,Owls,Aces,Owls,Aces,Owls\nBid,Bid,Tricks,Tricks,Score,Score",
        "Bid,,Tricks,,Score\nAces,Owls,Aces,Owls,Aces,Owls",
        "Bid,Bid,Tricks,Tricks,Score,Score\nAces,Owls,Aces,Owls,Aces,Owls",
    ],
)
def test_the_teams_columns_may_alternate(headings):
    reply = check(f"{headings}\n4,7,6,7,42,71")
    assert (points(reply), len(findings(reply))) == ({"Aces": 42, "Owls": 70}, 1)


@pytest.mark.parametrize("seed", range(12))
def test_the_order_of_columns_and_other_columns_change_nothing(seed):
    dice = random.Random(seed)
    game = random_game(dice, most_hands=4)
    rows = hand_rows(game, names_above=bool(seed % 2))
    if seed % 2:
        rows[0] = ["", *(name for name in game.names for _ in range(5))]
    others = [["", "", ""]] * (seed % 2) + [["Dealer", "Notes", "Total tricks"]]
    others += [["Ada", "a bad bid", "13"]] * len(game.hands)
    order = dice.sample(range(14), 14)
    shuffled = [[(row + more)[i] for i in order] for row, more in zip(rows, others, strict=True)]
    reply = check(shuffled)
    assert findings(reply) == []
    assert points(reply) == dict(zip(game.names, game.totals, strict=True))


@pytest.mark.parametrize("names_above", [False, True])
@pytest.mark.parametrize(
    "names",
    [("Total Eclipse", "High Score"), ("Bid Whist", "Got Books"), ("1", "2"), ("=A1", "♠♠")],
)
def test_a_name_may_look_like_anything(names, names_above):
    game = random_game(random.Random(2), names, most_hands=3)
    rows = hand_rows(game, names_above=names_above)
    assert agreed(rows) == dict(zip(names, game.totals, strict=True))


def test_the_columns_may_run_from_right_to_left():
    assert agreed([(row + [""] * 11)[10::-1] for row in rows_of(SHEET)]) == TOTALS


def test_merged_cells_name_the_teams_and_each_worksheet_is_a_game():
    second = rows_of(SHEET.replace("Aces", "ACES ").replace("Owls", "Kings"))
    book = openpyxl.load_workbook(io.BytesIO(as_workbook(A=rows_of(SHEET), B=second, C=[["Hi"]])))
    for cells in ("B1:F1", "G1:K1"):
        book["A"].merge_cells(cells)
    reply = check(saved(book))
    assert points(reply) == {"Aces": 506, "Owls": 42, "Kings": 42}
    assert [each["worksheet"] for each in reply["skipped"]] == ["C"]


@pytest.mark.parametrize(
    ("bid", "tricks", "score"),
    [
        *((bid, "0+6", 151) for bid in ("nil+5", "N + 5", "NIL/5", "n&5", "0+5", "N5", "Null, 5")),
        *((bid, "6 / 0", 151) for bid in ("5+nil", "5N", "5 nil", "5 (nil)", "5 and nil", "5-N")),
        *((bid, "0+6", 251) for bid in ("blind nil+5", "BN+5", "Blind-Nil / 5", "b.n. 5")),
        ("5+0", "6+0", 151),
        ("nil+5", "1+5", 50 - 100 + 1),
        ("nil+nil", "6+0", 100 - 100 + 6),
        *(
            (bid, tricks, 51)
            for bid in ("5", "2+3", "5,0", "+5")
            for tricks in ("6", "1+5", "6.00")
        ),
    ],
)
def test_bids_and_tricks_are_read_as_people_type_them(bid, tricks, score):
    rows = [*rows_of(PLAIN), [bid, tricks, "1", "7"]]
    assert agreed(rows, rules={"blind_nil_deficit": 0}) == {"Aces": score, "Owls": 16}


@pytest.mark.parametrize(
    ("row", "cell", "code"),
    [
        *(
            (f"{bid},6,7,7", "A3", "unreadable_cell")
            for bid in ("x", "-4", "1+2+3", "4+", "100", "")
        ),
        *((f"{bid},6,7,7", "A3", "unreadable_cell") for bid in ("blind", "double nil", "4 5")),
        ("4,6,blind 6,7", "C3", "conflicting_rules"),
        *((f"4,6,7,{won}", "D3", "unreadable_cell") for won in ("", "nil", "-7", "2024-03-04")),
        ("4,,7,", "B3", "unreadable_cell"),
        (",6,,7", "A3", "unreadable_cell"),
        ("4,6,nil+5,7", "D3", "nil_needs_seats"),
        ("4,6,0+5,7", "D3", "nil_needs_seats"),
        ("4,6,nil,0+7", "C3", "nil_needs_seats"),
        ("4,6,7,8", "B3", "wrong_trick_count"),
    ],
)
def test_a_bad_row_adds_nothing_and_stops_no_other(row, cell, code):
    reply = check(f"{PLAIN}4,6,7,7\n{row}\n4,6,7,7", language="de")
    assert (slips(reply), reply["complete"]) == ([(cell, code)], False)
    assert points(reply) == {"Aces": 84, "Owls": 140}


@pytest.mark.parametrize("text", ["abc", "9999999999"])
def test_a_hand_counts_though_its_score_cannot_be_read(text):
    reply = check(SHEET.replace("151", text))
    assert (slips(reply), points(reply)) == ([("D4", "unreadable_cell")], TOTALS)


def test_figures_may_be_left_out_for_either_team():
    reply = check(HEAD + "1,4,6,,,,7,7,70\n2,nil+5,0+6,,193,-,8,7\n3,6,6,,,,5,7,,43")
    assert slips(reply) == [("J5", "wrong_value")]


@pytest.mark.parametrize(
    "foot",
    [
        "Total,15,18,253,,3,20,21,42,,2",
        "TOTALS:,,,,253,,,,,42",
        ",Final,,253,253,,Final,,42,42",
        ",,,Total,253,,,,Total,42",
        ",,,253,,,,,42",
        "Endstand,,,253,,,,,42",
        "4,,,0,253,3,,,0,42,2\n5,,,0,0,0,,,0,0,0\n6",
        "Signed: Ada",
    ],
)
def test_a_row_of_totals_is_no_hand(foot):
    assert agreed(SHEET + foot) == TOTALS


def test_a_row_of_totals_is_checked():
    reply = check(SHEET + "Total,,,263,263,,,,42,,4")
    assert slips(reply) == [("D6", "wrong_value"), ("K6", "wrong_value")]
    assert said(reply)[0][1:] == (
        "Written 263; it should be 253.",
        "This row repeats the standing after the last hand. "
        "Aces had 193 and scored 60: 193 + 60 = 253.",
    )


def test_a_sum_of_the_scores_carries_their_slip():
    reply = check(SHEET.replace("151", "161") + "Total,,,263,253")
    assert [(each["cell"], each["carried"]) for each in findings(reply)] == [
        ("D4", False),
        ("D6", True),
    ]


def test_the_running_total_may_have_a_row_of_its_own_under_each_hand():
    head = "Aces,,,Owls\nBid,Won,Score,Bid,Won,Score\n"
    sheet = head + "4,6,42,7,7,70\n6,6,60,7,7,70\n,,112,,,140\n6,6,60,7,7,70\n,,172,,,210"
    assert [(each["cell"], each["carried"]) for each in findings(check(sheet))] == [
        ("C5", False),
        ("C7", True),
    ]


@pytest.mark.parametrize("label", ["4", "Penalty", ""])
def test_points_without_a_hand_are_a_finding(label):
    reply = check(f"{SHEET}{label},,,-50,203\n{5 if label == '4' else 4},6,6,60,263,3,7,7,70,112,2")
    assert (slips(reply), reply["complete"]) == ([("B6", "unreadable_cell")], False)


@pytest.mark.parametrize("last", ["4,5,,,,,nil+6", "4,5", "4,5,,0,253,3,6,,0,42,2"])
def test_a_last_hand_may_be_bid_and_not_yet_played(last):
    reply = check(f"{SHEET}{last}\nTotal,,,,253")
    assert (reply["agrees"], points(reply)) == (True, TOTALS)
    assert notes(reply) == [("hand_not_played", "B6")]


def test_remarks_and_headings_printed_again_are_no_hands():
    first, *others = HANDS.splitlines(keepends=True)
    reply = check(HEAD + first + ",misdeal\n" + HEAD + "".join(others) + "Winner,Aces")
    assert (reply["agrees"], points(reply)) == (True, TOTALS)
    assert notes(reply) == [("remark", "B4")]


@pytest.mark.parametrize(
    ("heading", "aces", "owls", "code"),
    [
        ("score", (42, 193, 253), (70, -10, 42), "score_is_running"),
        ("total", (42, 151, 60), (70, -80, 52), "total_is_by_hand"),
        ("bags", (2, 1, 0), (0, 0, 2), "bags_by_hand"),
    ],
)
def test_a_column_that_is_kept_in_another_way_is_checked_in_that_way(heading, aces, owls, code):
    rows = [[*rows_of(PLAIN)[0], f"Aces {heading}", f"Owls {heading}"]]
    for row, *figures in zip(rows_of(HANDS), aces, owls, strict=True):
        rows.append([*row[1:3], *row[6:8], *figures])
    assert (agreed(rows), notes(check(rows))) == (TOTALS, [(code, "E1")])
    rows[3][5] += 1
    assert slips(check(rows)) == [("F4", "wrong_value")]


def test_reneges_and_a_referees_points_count():
    sheet = PLAIN.strip() + ",Aces adjustment,Aces reneges,Owls reneges\n4,6,7,7,-25,0,1"
    assert agreed(sheet, rules={"renege": "set"}) == {"Aces": 17, "Owls": -70}
    assert slips(check(sheet)) == [("G2", "conflicting_rules")]


MISSED_PENALTY = HEAD + "1,1,9,18,18,8,4,4,40,40,0\n2,5,8,53,71,11,5,5,50,90,0"


def test_a_finding_can_be_read_out():
    assert said(check(MISSED_PENALTY)) == [
        (
            "D4",
            "Written 53; it should be -47.",
            "Aces bid 5 and had 8 tricks: made, 5 x 10. 3 tricks over the bid: 3 bags x 1. "
            "Aces reached 11 bags: 1 x -100 for every 10, leaving 1. In all: 50 + 3 - 100 = -47.",
        ),
        (
            "E4",
            "Written 71, which follows from an earlier slip; it should be -29.",
            "Aces had 18 and scored -47: 18 - 47 = -29.",
        ),
        (
            "F4",
            "Written 11, which follows from an earlier slip; it should be 1.",
            "Aces had 8 bags, took 3 and paid the penalty for 10: 8 + 3 - 10 = 1.",
        ),
    ]


def test_a_finding_can_be_read_out_in_german():
    assert said(check(SHEET.replace("151", "51"), language="de")) == [
        (
            "D4",
            "Eingetragen ist 51, richtig ist 151.",
            "Aces: 5 geboten, 6 Stiche. Erfüllt: 5 mal 10. 1 Stich über dem Gebot: 1 Bag mal 1. "
            "Aces hat Nil geboten und keinen Stich gemacht. Zusammen: 50 + 1 + 100 = 151.",
        )
    ]


def test_the_scores_show_whose_tricks_are_miscounted():
    assert said(check(SHEET.replace("5,7,52", "5,8,52"))) == [
        (
            "H5",
            "The tricks won add up to 14, and a hand has 13.",
            "The tricks in C5 and H5: 6 + 8 = 14. The hand is not counted. "
            "Its figures would fit 7 in this cell.",
        )
    ]


@pytest.mark.parametrize(
    ("bid", "won", "rules", "code", "score"),
    [
        ("BN+7", "0+7", {}, "not_far_enough_behind", 270),
        ("14", "7", {}, "bid_too_high", -140),
        ("3", "7", {"preset": "jokers"}, "bid_too_low", 34),
        ("7+N", "7+0", {"preset": "jokers"}, "nil_not_allowed", 170),
    ],
)
def test_an_illegal_bid_is_a_finding_and_its_hand_counts(bid, won, rules, code, score):
    reply = check(f"{PLAIN}4,6,{bid},{won}", rules=rules)
    (found,) = findings(reply)
    assert (found["cell"], found["code"], found["claimed"]) == ("C2", code, bid)
    assert found["message"].startswith("Owls")
    assert (points(reply)["Owls"], reply["complete"], reply["agrees"]) == (score, True, False)


def test_a_blind_nil_that_a_wrong_total_allowed_is_carried():
    reply = check(HEAD + "1,4,6,,42,,7,7,,170\n2,BN+6,0+6,,302,,7,7,,240")
    assert slips(reply) == [("J3", "wrong_value")]
    assert "not_far_enough_behind" in [each["code"] for each in findings(reply)]


@pytest.mark.parametrize(
    ("total", "slip"), [(193, ("B5", "game_over")), (93, ("E4", "wrong_value"))]
)
def test_hands_after_the_end_are_one_slip(total, slip):
    hands = f"1,4,6,,,,7,7\n2,nil+5,0+6,,{total},,8,7\n3,6,6,,,,5,7\n4,6,6,,,,5,7"
    reply = check(HEAD + hands, rules={"target": 150})
    assert (slips(reply), reply["complete"]) == ([slip], False)
    assert points(reply) == {"Aces": 193, "Owls": -10}


def test_a_game_that_has_not_ended_says_who_is_taken_to_have_won():
    (found,) = check(SHEET)["sheets"][0]["notes"]
    assert found["message"].endswith("The lead counts as a win for Aces.")
    (found,) = check(PLAIN + "4,6,7,7\n7,7,4,6")["sheets"][0]["notes"]
    assert found["message"].endswith("a draw between Aces and Owls.")


def test_a_column_with_a_misspelt_name_is_not_passed_over_in_silence():
    assert slips(check(PLAIN.strip() + ",Acse score\n4,6,7,7,99")) == [("E2", "unread_column")]


def test_a_sheet_without_names_takes_the_players_given():
    sheet = "Bid,Tricks,Bid,Tricks\n4,6,7,7"
    assert agreed(sheet, players=["Aces", "Owls"]) == {"Aces": 42, "Owls": 70}
    assert refusal(sheet).message.endswith("name in the row above A1 and C1.")


@pytest.mark.parametrize(
    ("sheet", "words"),
    [
        ("Aces bid,Aces tricks,Owls bid,Owls score", "It lacks Tricks"),
        ("Aces bid,Aces tricks,Aces score", "It lacks Bid and Tricks"),
        (PLAIN.strip() + ",Owls books", "D1 and E1 mean the same"),
        (PLAIN.strip() + ",Cem bid,Cem tricks", "bids for 3 sides, and these rules have 2"),
        ("Aces,,ACES\nBid,Won,Bid,Won", "does not say who played"),
        (SHEET + HEAD.replace("Owls", "Kings") + HANDS, "Another game begins in row 7"),
        (PLAIN + "4,6,7,7\n" + PLAIN.replace("Owls", "Kings"), "Another game begins in row 3"),
    ],
)
def test_what_would_be_a_guess_is_refused(sheet, words):
    assert words in refusal(sheet).message


@pytest.mark.parametrize("save", [as_csv, as_workbook])
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_template_is_read_back_empty_or_filled_in(language, save):
    template = SHEETS.layouts_by_name["hands"].template(language)
    empty = check(save(template), language=language)
    assert (empty["agrees"], empty["standings"]) == (True, [])
    assert [code for code, _ in notes(empty)] == ["anyones_names", "game_not_played"]
    filled = check(save([*template, *rows_of(HANDS + "4,6,6,61,0,9,7,7,71,0,9")]))
    assert [each["cell"] for each in findings(filled)] == ["D6", "E6", "F6", "I6", "J6", "K6"]
    assert points(filled) == {"Team A": 313, "Team B": 112}


@pytest.mark.parametrize(
    ("hands", "rules", "cells"),
    [
        ("4,6,7,7,1", {"renege": "lose_game"}, ["A3"]),
        ("9,13,1,0", {"boston_wins": True}, ["A3"]),
        ("4,6,7,?\n4,6,7,7", {"max_hands": 2}, ["D2", "A4"]),
    ],
)
def test_a_hand_after_an_end_that_no_total_shows_is_a_slip_of_its_own(hands, rules, cells):
    reply = check(f"{PLAIN.strip()},Aces reneges\n{hands}\n4,6,7,7", rules=rules)
    assert [cell for cell, _ in slips(reply)] == cells


def test_a_failed_nils_tricks_are_among_the_hands_bags():
    reply = check(HEAD + "1,nil+4,2+5,-57,-57,4,6,6,60,60,0")
    assert slips(reply) == [("F3", "wrong_value")]
    assert findings(reply)[0]["arithmetic"].endswith("0 + 3 = 3.")


@pytest.mark.parametrize(
    ("row", "cell", "actual"),
    [
        ("1,4,6,42,42,2,7,8,70,70,0", "H3", 7),
        ("1,4,1,-40,-40,0,7,13,76,76,6", "C3", 0),
        ("1,nil+4,0+7,142,142,2,7,7,70,70,0", "C3", "0+6"),
        ("1,nil+4,1+6,142,142,2,7,7,70,70,0", "C3", "0+6"),
        ("1,7,0,-70,-70,0,6,14,67,67,7", "H3", 13),
    ],
)
def test_the_written_scores_show_whose_tricks_are_miscounted(row, cell, actual):
    (finding,) = findings(check(HEAD + row))
    assert (finding["cell"], finding["actual"]) == (cell, actual)


def test_a_total_row_may_add_up_the_scores_round_a_hand_that_is_not_counted():
    rows = "1,4,6,42,,,7,7,70\n2,4,?,,,,7,7\n3,4,6,52,99,,7,7,70\nTotal,,,,94,,,,,140"
    total = findings(check(HEAD + rows))[-1]
    assert (total["cell"], total["carried"]) == ("E6", True)


def test_a_miscount_is_found_in_the_partner_of_a_side_that_cannot_give_one_up():
    (finding,) = findings(check(HEAD + "1,nil+4,0+5,141,141,1,7,9,71,71,1"))
    assert (finding["cell"], finding["actual"]) == ("H3", 8)


def test_too_few_tricks_are_found_in_a_side_that_has_none():
    (finding,) = findings(check(HEAD + "1,1,0,10,10,0,7,12,75,75,5"))
    assert (finding["cell"], finding["actual"]) == ("C3", 1)


@pytest.mark.parametrize(
    "sheet",
    [
        "Aces,,,,Owls\nHand,Bid,Tricks,Bid,Tricks\n1,4,6,7,7",
        "League,Aces,,,,Owls\nDate,Hand,Bid,Tricks,Bid,Tricks\n,1,4,6,7,7",
        ",Aces,Owls\nBid,Tricks,Notes,Bid,Tricks\n4,6,,7,7",
        "Hand,Bid,,Tricks,,Score\nNo.,Aces,Owls,Aces,Owls\n1,4,7,6,7",
        "Bid,,Tricks,,,Notes\nAces,Owls,Aces,Owls,,bid\n4,7,6,7",
        "Aces,,Owls\nBid,Tricks,Bid,Tricks,Nil bid,Overtricks\n4,6,7,7,0,0",
        "Aces bid,Aces tricks,Owls bid,Owls tricks,Total bid,Total tricks\n4,6,7,7,11,13",
    ],
)
def test_each_team_is_found_among_columns_that_are_nobodys(sheet):
    assert agreed(sheet) == {"Aces": 42, "Owls": 70}


def test_a_name_may_begin_or_end_with_any_letter():
    assert agreed("MAX bid,MAX tricks,Bid Xu,Tricks Xu\n4,6,7,7") == {"MAX": 42, "Xu": 70}
    assert agreed("MAXbid,MAXtricks,BidXu,TricksXu\n4,6,7,7") == {"MAX": 42, "Xu": 70}


@pytest.mark.parametrize(
    ("headings", "words"),
    [
        ("Aces bid,Aces tricks", "It lacks Bid and Tricks"),
        ("Bid,Tricks\nAces,Aces", "It lacks Bid and Tricks"),
        ("Aces bid,Owls tricks,Kings bid,Cats tricks", "say which it is"),
        (",,Aces,,Owls\nBid,Tricks,Bid,Tricks,Bid,Tricks", "bids for 3 sides"),
    ],
)
def test_headings_that_are_not_those_of_two_teams_are_refused(headings, words):
    assert words in refusal(headings).message


@pytest.mark.parametrize("above", ["", "nil+5,,7\n"])
def test_headings_may_be_printed_again_without_the_names_even_under_bids(above):
    headings = "Bid,Tricks,Bid,Tricks\n"
    assert agreed(f"Aces,,Owls\n{headings}4,6,7,7\n{above}{headings}") == {"Aces": 42, "Owls": 70}


def test_a_name_under_the_headings_may_look_like_one():
    sheet = "Bid,,Tricks\nBid Whist,Owls,Bid Whist,Owls\n4,7,6,7"
    assert agreed(sheet) == {"Bid Whist": 42, "Owls": 70}


def test_tricks_that_no_written_score_explains_are_reported_at_the_first_team():
    assert slips(check(HEAD + "1,4,6,99,,,7,8,99")) == [("C3", "wrong_trick_count")]


def test_a_first_hand_is_not_taken_for_the_names_under_the_headings():
    assert refusal("Bid,Bid,Tricks,Tricks\n6,7,6,7\n5,8,5,8").code == "unknown_layout"


def test_headings_may_come_again_without_the_names():
    first, *others = rows_of(HANDS)
    names, headings = rows_of(HEAD)
    assert agreed([names, headings, first, [""] * 12 + ["over"], headings, *others]) == TOTALS


@pytest.mark.parametrize(
    ("names", "code"),
    [("Aces,,,Owls", "ambiguous_columns"), (",Aces", "no_team_names")],
)
def test_a_name_over_the_others_columns_or_no_second_name_is_not_guessed_at(names, code):
    assert refusal(f"{names}\nHand,Bid,Tricks,Total,Bid,Tricks,Total\n1,6,6,60,7,7,70").code == code


def test_one_name_over_two_teams_headings_asks_for_the_other():
    assert refusal("Aces\nBid,Tricks,Bid,Tricks\n6,6,7,7").code == "no_team_names"
