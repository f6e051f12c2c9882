"""Spades, a row for each match."""

import random

import pytest

from cardref.games.spades.sheets import SHEETS
from cardref.messages.catalogue import LANGUAGES
from tests.sheets.saving import as_csv, as_workbook
from tests.sheets.spades_checks import check, findings, notes, points, refusal, rows_of, slips
from tests.sheets.spades_sheets import random_matches
from tests.sheets.test_spades_hands import SAVED, SHEET
from tests.support.client import Referee

HEAD = "Team 1,Score 1,Team 2,Score 2\n"
PLAYED = "Aces,512,Owls,-40\n"


def records(reply):
    return {each["name"]: (each["wins"], each["losses"]) for each in reply["standings"]}


@pytest.mark.parametrize("form", SAVED)
def test_a_league_is_ranked_as_its_json_is(form):
    dice = random.Random(form)
    rows, matches = random_matches(dice, ("Aces", "Füchse", "Kings, Inc.", "Total", "Round 2", "7"))
    order = dice.sample(range(6), 6)
    reply = check(SAVED[form]([["Spring league"], [], *([row[i] for i in order] for row in rows)]))
    assert reply["standings"] == Referee("spades").ask("standings", matches=matches)["standings"]
    assert (reply["agrees"], notes(reply), reply["sheets"][0]["label"]) == (
        True,
        [],
        "Spring league",
    )


@pytest.mark.parametrize(
    "sheet",
    [
        *(
            f"{headings}\nAces,512,Owls,-40"
            for headings in (
                "TEAM1,score_1,Team #2,Score (2)",
                "Team A,Score A,Team B,Score B",
                "A,A score,B,B score",
                "Home,Home score,Away,Away score",
                "Home team,Score,Away team,Score",
                "Team 1,Team 1 score,Team 2,Team 2 score",
                "Team,Points,Team,Points",
                "Heim,Punkte Heim,Gast,Punkte Gast",
                "Mannschaft 1,Ergebnis 1,Mannschaft 2,Ergebnis 2",
                "Team 2,Score,Team 1,Score",
            )
        ),
        "Team 2,Team 1,Score,Score\nAces,Owls,512,-40",
        "Score,Score,Team 1,Team 2\n512,-40,Aces,Owls",
        "Home,Score,Score,Away\nAces,512,(40),Owls",
        "Team 1,Team 2,Points 1,Points 2,Score 1,Score 2,Winner\nAces,Owls,2,0,512.0,\u221240,Aces",
    ],
)
def test_headings_and_scores_are_read_as_people_type_them(sheet):
    assert points(check(as_csv(rows_of(sheet), encoding="utf-8-sig"))) == {"Aces": 512, "Owls": -40}


@pytest.mark.parametrize("row", ["Aces,,BYE", "(bye),-,Aces,-", "Aces,bye", "Aces,,Freilos"])
def test_a_bye_is_a_win(row):
    reply = check(HEAD + row)
    assert (records(reply), reply["agrees"], notes(reply)) == ({"Aces": (1, 0)}, True, [])


@pytest.mark.parametrize("row", ["Aces,,Owls,Forfeit", "Owls,FF,Aces,-", "Owls,aufgegeben,Aces"])
def test_a_forfeit_is_the_other_teams_win(row):
    assert records(check(HEAD + row)) == {"Aces": (1, 0), "Owls": (0, 1)}


def test_a_score_beside_a_forfeit_or_a_bye_is_not_counted():
    reply = check(HEAD + "Aces,500,Owls,forfeit\nOwls,500,bye")
    assert points(reply) == {"Aces": 0, "Owls": 0}
    assert notes(reply) == [("no_points_won", "B2"), ("no_points_won", "B3")]


def test_a_match_not_yet_played_counts_for_nobody():
    reply = check(HEAD + PLAYED + "Aces,,Kings\nWinner of 2,,TBD")
    assert records(reply) == {"Aces": (1, 0), "Kings": (0, 0), "Owls": (0, 1)}
    assert reply["agrees"]
    assert notes(reply) == [("match_not_played", "B3"), ("match_not_played", "B4")]


def test_titles_sums_and_headings_printed_again_are_no_matches():
    reply = check(f"{HEAD}Round 1\n{PLAYED}\nRound 2\n{HEAD}OWLS ,500,aces,20\nTotal,1012,,-20")
    assert (reply["agrees"], points(reply)) == (True, {"Aces": 532, "Owls": 460})
    assert (notes(reply), reply["sheets"][0]["figures"]) == ([], 2)


def test_a_match_that_is_typed_twice_counts_once_and_nil_all_is_noted():
    reply = check(HEAD + PLAYED + "Owls,-40,Aces,512\nKings,0,Jokers,0", language="de")
    assert (slips(reply), notes(reply)) == ([("A3", "same_match")], [("no_points_each", "B4")])
    assert records(reply)["Aces"] == (1, 0)


@pytest.mark.parametrize(
    ("row", "cell"),
    [
        ("Aces,5oo,Kings,300", "B3"),
        ("Aces,500,Kings", "D3"),
        ("Aces,500,Kings,9999999999", "D3"),
        ("Aces,500,,300", "C3"),
        (",500,Kings,300", "A3"),
        (",500,,300", "A3"),
        ("Aces", "C3"),
        ("Aces,500,ACES,300", "C3"),
        ("Aces,forfeit,Kings,forfeit", "D3"),
        ("Aces,forfeit,bye", "B3"),
        ("Aces,bye,Kings", "B3"),
        (f"Aces,500,{'K' * 201},300", "C3"),
    ],
)
def test_a_bad_row_adds_nothing_and_stops_no_other(row, cell):
    reply = check(f"{HEAD}{PLAYED}{row}\nOwls,500,Aces,20", language="de")
    assert ([place for place, _ in slips(reply)], reply["complete"]) == ([cell], False)
    assert records(reply) == {"Aces": (1, 1), "Owls": (1, 1)}


@pytest.mark.parametrize(
    ("headings", "words"),
    [
        ("Round,Team 1,Score 1,Team 2", "It lacks Score 2"),
        ("Team 1,Score 1,Team 2,Score 2,Home", "A1 and E1 mean the same"),
    ],
)
def test_what_would_be_a_guess_is_refused(headings, words):
    assert words in refusal(headings).message


def test_matches_and_games_hand_by_hand_are_one_tournament():
    assert points(check(HEAD + PLAYED, SHEET)) == {"Aces": 512 + 253, "Owls": -40 + 42}


@pytest.mark.parametrize("save", [as_csv, as_workbook])
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_template_is_read_back_empty_or_filled_in(language, save):
    template = SHEETS.layouts_by_name["matches"].template(language)
    empty = check(save(template))
    assert (empty["agrees"], empty["standings"]) == (True, [])
    filled = check(save([*template, *rows_of(f"1,1,{PLAYED}")]))
    assert (findings(filled), points(filled)) == ([], {"Aces": 512, "Owls": -40})


ROUNDS = "Round,Team 1,Score 1,Team 2,Score 2\n"


def test_a_table_of_matches_has_its_worksheet_and_no_running_totals():
    (sheet,) = check(as_workbook(Day=rows_of(ROUNDS + "1,A,5,B,3")))["sheets"]
    assert (sheet["worksheet"], sheet["totals"]) == ("Day", [])


@pytest.mark.parametrize(
    ("row", "cell", "claimed", "begins"),
    [
        ("1,A,5,a,3", "D2", "a", ""),
        ("1,A,x,B,3", "C2", "x", '"x" is not a score'),
        ("1,A,1.000,B,3", "C2", "1.000", '"1.000" can be read in two ways'),
        ("1,A,5,B,9999999999", "E2", "9999999999", "No match can have"),
        ("1,A", "D2", "", "A team is missing"),
    ],
)
def test_a_row_that_is_no_match_is_read_out_at_its_cell(row, cell, claimed, begins):
    (finding,) = findings(check(ROUNDS + row))
    assert (finding["cell"], finding["claimed"]) == (cell, claimed)
    assert finding["message"].startswith(begins)


def test_only_the_same_teams_and_scores_in_the_same_round_are_the_same_match():
    rows = "1,A,5,B,3\n2,A,5,B,3\n1,C,5,D,3\n1,B,3,A,5\n1,E,7,bye"
    (sheet,) = check(ROUNDS + rows)["sheets"]
    assert [(each["cell"], each["params"]["cell"]) for each in sheet["findings"]] == [("B5", "B2")]
    assert [(each["cell"], each["params"]) for each in sheet["notes"]] == [("C6", {"text": "7"})]


@pytest.mark.parametrize(
    "sheet",
    [
        "Team,Points,Team,Points,Score\nA,5,B,3",
        "Team 2,Score,Team 1,Score\nB,3,A,5",
        "Team 1,Score,Team 2,Score,Team,Team\nA,5,B,3,C,D",
    ],
    ids=range(3),
)
def test_a_bare_score_is_that_of_the_team_beside_it(sheet):
    assert points(check(sheet)) == {"A": 5, "B": 3}


def test_a_team_whose_name_is_invisible_is_found_at_its_cell():
    assert slips(check(HEAD + "Aces,512,\u200b,340")) == [("C2", "unreadable_cell")]
