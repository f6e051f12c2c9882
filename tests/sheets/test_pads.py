"""Pads as families and clubs keep them. A bar ends a row. Every figure is worked out by hand."""

import random
import re
from contextlib import suppress

import pytest

import cardref
from cardref.engine.errors import Problem
from cardref.kit.contest import PointsContest
from cardref.sheets.checking import Checker, File
from cardref.sheets.errors import UnreadableFile
from cardref.sheets.layout import Figures
from cardref.sheets.layouts.pad.keeper import MatchKeeper
from cardref.sheets.match_game import MatchSheets
from tests.kit.plug_ins import whist
from tests.sheets.saving import as_csv
from tests.support.games import SHEET_GAMES
from tests.support.wording import worded

GAMES = {each.name: each for each in (*SHEET_GAMES, MatchSheets(PointsContest(whist.Whist())))}
PRESETS = {"omnibus": "hearts", "pub": "skat"}
HEARTS = "Hand,Ann,Bob,Cy,Di|"
TWO_HANDS = HEARTS + "1,4,1,21,0|2,0,13,8,5|"
OH_HELL = ",Ann,,,Bob,,,Cy,,|Hand,Bid,Tricks,Score,Bid,Tricks,Score,Bid,Tricks,Score|"
# Ann has 100 for the game and three boxes of 25, and Bob has one box.
GIN = "Hand,Ann,Bob|1,30,|2,,12|3,45,|4,31,|"
EUCHRE = "Us,Them|1,|,2|2,|4,|,1|1,|2,|"
SKAT = "Nr;Anna;Bernd;Carl;Spiel|"


def check(game, text, **asked):
    """`game` may be a preset's name."""
    rules = {"preset": game} if game in PRESETS else {}
    checker = Checker(SHEET_GAMES, GAMES[PRESETS.get(game, game)], rules=rules, **asked)
    return worded(checker.check([File("pad", text.replace("|", "\n").encode())]))


def found(checked):
    """A finding that only follows from another is in brackets."""
    findings = (each for sheet in checked.sheets for each in sheet.findings)
    return " ".join(f"({each.cell})" if each.carried else each.cell for each in findings)


# On these, no figure can change by one without breaking a rule or a sum.
TIGHT = [
    ("hearts", TWO_HANDS + "3,26,26,0,26|Total,30,40,29,31", [(30, 40, 29, 31)]),
    ("hearts", "Ann,Bob,Cy,Di|4,1,21,-|-,13,8,5|26,26,-,26||30,40,29,31", [(30, 40, 29, 31)]),
    ("hearts", "Hearts night|Ann,Bob,Cy|4,1,21|4,14,34|30,40,34", [(30, 40, 34)]),
    (
        "hearts",
        "Runde;Oma;Opa;Jan;Eva;Uwe|1;4;1;21;0;0|2;0;13;3;5;5|Zwischensumme;4;14;24;5;5"
        "|3;13;13;0;0;0|Summe;17;27;24;5;5",
        [(17, 27, 24, 5, 5)],
    ),
    ("hearts", TWO_HANDS + ",4,14,29,5|3,13,13,0,0|,17,27,29,5", [(17, 27, 29, 5)]),
    ("hearts", TWO_HANDS + "3,,,,|4,,,,|Total,4,14,29,5", [(4, 14, 29, 5)]),
    ("hearts", TWO_HANDS + "1,13,13,0,0|2,0,0,20,6", [(4, 14, 29, 5), (13, 13, 20, 6)]),
    (
        "hearts",
        "Game 1|Ann,Bob,Cy|4,1,21|0,13,13||Game 2|Ann,Bob,Cy|13,13,0|0,6,20",
        [(4, 14, 34), (13, 19, 20)],
    ),
    (
        "hearts",
        "Hand,Ann,Total,Bob,Total,Cy,Total|1,4,4,1,1,21,21|2,0,4,13,14,13,34",
        [(4, 14, 34)],
    ),
    ("omnibus", HEARTS + "1,-6,1,21,0|2,0,13,-2,5|3,26,26,-10,26", [(20, 40, 9, 31)]),
    ("euchre", EUCHRE + "10,3", [(10, 3)]),
    ("oh-hell", OH_HELL + "1,1,1,11,0,0,10,1,0,0|2,0,0,21,2,1,11,1,1,11", [(21, 11, 11)]),
    ("gin-rummy", GIN + "Total,106,12|Game bonus,100,|Boxes,75,25|Final,281,37", [(106, 12)]),
    ("whist", "Deal,N-S,E-W|1,2,0|2,0,3|3,5,0|Total,7,3", [(7, 3)]),
    ("whist", "Deal,NS tricks,NS score,EW tricks,EW score|1,8,2,5,0|2,4,2,9,3", [(2, 3)]),
    ("skat", "Anna;Bernd;Carl;Wert|36;;;36|0;;;-36|;48;;48|23;;;23", [(23, 48, 0)]),
    ("skat", SKAT + "1;36;;;36|2;;48;;48|3;59;;;23|Strafe;;-20;;|Summe;59;28;0;", [(59, 48, 0)]),
    ("skat", SKAT + "1;36;;;36|2;;48;;48|Strafe;;-20;;|3;;68;;40", [(36, 88, 0)]),
    ("spades", "Us,Them|51,61|-70,44|60,70|41,175", [(41, 175)]),
]
CLEAN = [
    *TIGHT,
    ("hearts", "Geber;Ann;Bob;Cy|Ann;4;1;21|Bob;0;13;13|Summe;4;14;34", [(4, 14, 34)]),
    (
        "hearts",
        TWO_HANDS + "Subtotal,4,14,29,5|3,13,13,0,0|Subtotal,13,13,0,0|Total,17,27,29,5",
        [(17, 27, 29, 5)],
    ),
    ("skat", "Nr;Anna;Bernd;Carl;Dora|1;36;;;x|2;x;48;;|3;;x;-40;", [(36, 48, -40, 0)]),
    ("euchre", "Hand,Trump,We,They|1,Hearts,1,|2,Clubs,,2|3,Spades,1,|Total,,2,2", [(2, 2)]),
    ("hearts", ",Ann,Bob,Cy|Hand 1,4,1,21|Hand 2,0,13,13|Total,4,14,34", [(4, 14, 34)]),
    ("hearts", TWO_HANDS + "Penalty,5,,,|Total,9,14,29,5", [(4, 14, 29, 5)]),
    ("euchre", "Wir;Ihr|1;-|-;2|3;-|7;-|-;3|8;-|10;-|10;3", [(10, 3)]),
    ("euchre", "Game,Hand,Us,Them|1,1,4,0|1,2,4,0|1,3,2,0|2,1,0,4|2,2,0,4", [(10, 0), (0, 8)]),
    ("oh-hell", "Cards,Ann,Bob,Cy|1,11,10,0|2,21,11,11|3,32,13,21", [(32, 13, 21)]),
    (
        "oh-hell",
        "Karten;A Ansage;A;B Ansage;B;C Ansage;C|1;1;11;0;10;1;0|2;0;21;2;11;1;11",
        [(21, 11, 11)],
    ),
    ("gin-rummy", "Ann;Bob|30;0|30;12|75;12|106;12|206;12|281;37", [(106, 12)]),
    ("gin-rummy", GIN + "Game,100,|Line bonus,75,25|Total,281,37|Difference,244,", [(106, 12)]),
    ("pub", SKAT + "1;36;;;Kreuz mit 2|2;;-67;;Ramsch|3;59;;;Null", [(59, -67, 0)]),
]


@pytest.mark.parametrize(("game", "text", "totals"), CLEAN)
def test_a_clean_pad_agrees_and_comes_to_its_totals(game, text, totals):
    checked = check(game, text)
    assert (found(checked), checked.agrees) == ("", True)
    assert [sheet.totals[-1] for sheet in checked.sheets] == totals


@pytest.mark.parametrize(("game", "text"), [each[:2] for each in TIGHT])
def test_a_figure_that_is_off_by_one_never_agrees(game, text):
    figures = list(re.finditer(r"(?<=[,;])-?\d+", text))
    for each in random.Random(text).sample(figures, min(4, len(figures))):
        slipped = f"{text[: each.start()]}{int(each[0]) + 1}{text[each.end() :]}"
        # Two hands with a slip may fit both readings alike, which is a question.
        with suppress(UnreadableFile):
            assert not check(game, slipped).agrees, slipped


@pytest.mark.parametrize(
    ("game", "text", "cells", "complete"),
    [
        ("hearts", TWO_HANDS + "Total,4,15,29,5", "C4", True),
        ("hearts", HEARTS + "1,4,1,21,0|2,4,19,29,5|3,30,40,29,31|4,33,53,38,32", "B3 (B4)", False),
        ("hearts", HEARTS + "1,4,1,21,0|2,4,1x,29,5|3,30,40,29,31|4,33,53,38,32", "C3 (B4)", False),
        ("hearts", HEARTS + "1,7,7,6,6", "B2", False),
        ("hearts", "Hand,Ann,Bob,Cy,Di,Check|1,4,1,21,0,26|2,0,13,8,5,28", "F2", False),
        ("euchre", "Hand,We,They|1,1,|2,,3|3,2,|Total,3,3", "C3", False),
        ("euchre", EUCHRE + "10,4", "B9", True),
        ("euchre", EUCHRE + ",2|1,", "B9 (A10)", False),
        ("euchre", "Hand,Us,Them|1,1,0|2,0,2|Total,3,2|3,2,0|Total,5,2", "B4 (B6)", True),
        (
            "oh-hell",
            OH_HELL + "1,1,1,11,0,0,10,1,0,0|2,0,0,22,2,1,11,1,1,11|3,1,1,33,1,2,13,0,0,21",
            "D4 (D5)",
            True,
        ),
        (
            "gin-rummy",
            GIN + "Total,106,12|Game bonus,100,|Boxes,50,25|Final,256,37",
            "B8 (B9)",
            True,
        ),
        ("gin-rummy", GIN + "Game bonus,100,|Boxes,75,|Total,281,12", "C8", True),
        ("whist", "Deal,N-S,E-W|1,2,1", "B2", False),
        ("skat", "Anna;Bernd;Carl|36;;|;37;|;;-40|23;;|59;37;-40", "B3", False),
        ("skat", SKAT + "1;36;;;Kreuz mit 3|2;;48;;Grand ohne 1|3;59;;;Null", "B2 (B4)", True),
        ("skat", SKAT + "1;36;;;Kreuz mit 2|2;;-67;;Ramsch", "C3", False),
        ("skat", SKAT + "1;36;;;36|2;;48;;48|3;59;;;23|Strafe;;28;;", "C5", False),
    ],
)
def test_a_slip_is_found_once_and_at_its_cell(game, text, cells, complete):
    checked = check(game, text)
    assert (found(checked), checked.complete) == (cells, complete)


def test_bonuses_count_whether_or_not_they_are_written():
    standings = check("gin-rummy", GIN).standings
    assert [(each.name, each.points_for) for each in standings] == [("Ann", 281), ("Bob", 37)]


def test_a_penalty_is_added_where_the_lowest_wins():
    standings = check("hearts", TWO_HANDS + "Penalty,5,,,").standings
    assert [(each.name, each.points_for) for each in standings[:2]] == [("Di", 5), ("Ann", 9)]


def test_figures_that_rank_differently_either_way_are_asked_about():
    text = "Ann,Bob|20,|,40|35,"
    with pytest.raises(UnreadableFile) as raised:
        check("gin-rummy", text)
    assert raised.value.errors[0].code == "which_figures"
    assert check("gin-rummy", text, figures=Figures.HAND).standings[0].name == "Ann"
    assert check("gin-rummy", text, figures=Figures.RUNNING).standings[0].name == "Bob"


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("game", GAMES)
def test_an_empty_pad_reads_back(game, language):
    (pad,) = (each for each in GAMES[game].layouts if each.name == "pad")
    checked = Checker(SHEET_GAMES, GAMES[game]).check([File("pad", as_csv(pad.template(language)))])
    assert (checked.agrees, [each.layout for each in checked.sheets]) == (True, ["pad"])


def test_the_hands_are_not_gone_through_again_for_each_row(monkeypatch):
    calls, final_scores = [], MatchKeeper.final_scores

    def counted(keeper, hands):
        calls.append(len(hands))
        return final_scores(keeper, hands)

    monkeypatch.setattr(MatchKeeper, "final_scores", counted)
    check("gin-rummy", "Hand,Ann,Bob|" + ",2,|Total,1,1|" * 90, figures=Figures.HAND)
    assert len(calls) < 5


def test_a_damaged_pad_raises_nothing_but_a_problem():
    dice = random.Random(0)
    junk = ["", "-", "0", "x", "²", "9" * 12, "1.000", "Total", "Strafe", "Bonus", "Game 2", "Bid"]
    for game, text, _ in CLEAN * 2:
        parts = re.split("([,;|])", text)
        for _ in range(dice.randint(1, 4)):
            parts[dice.randrange(0, len(parts), 2)] = dice.choice(junk)
        with suppress(Problem):
            check(game, "".join(parts))


def test_a_pad_past_its_limit_is_refused():
    rows = "".join(f"{hand % 4 + 1},13,13,0,0\n" for hand in range(10_000))
    with pytest.raises(cardref.Problem, match="A pad may have 10,000 rows"):
        cardref.referee("hearts").check_sheets(files=[("a.csv", f"Hand,A,B,C,D\n{rows}".encode())])


def test_spiel_may_count_the_games_of_skat():
    assert check("pub", "Spiel;Anna;Bernd;Carl|1;24;;|2;;-40;|3;;;48|Summe;24;-40;48").agrees
