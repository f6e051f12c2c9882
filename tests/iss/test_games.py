"""How the moves and the result of a record are read. Every result is worked out from the rules."""

import pytest

from tests.iss.records import (
    CLUBS,
    FORE,
    FORE_BIDS,
    FORE_PICKS_UP,
    MIDDLE,
    MIDDLE_BIDS,
    NULL,
    PLAYED,
    REAR,
    REAR_BIDS,
    REAR_PICKS_UP,
    TRICKS,
    WON,
    finding,
    record,
    result,
    tricks,
    verdict,
    wrong_figures,
)


def cases(names, table):
    return pytest.mark.parametrize(names, table.values(), ids=table)


def assert_agrees(moves, claim):
    found = finding(record(moves, claim))
    assert (verdict(found), wrong_figures(found)) == ("agree", {})
    return found


@pytest.mark.parametrize(
    ("declaration", "value"),
    [
        # Resigned at once, so only the skat's 3 points are his. With 2, game 3, hand 4.
        ("DH", 4 * 9),
        ("HH", 4 * 10),
        ("SH", 4 * 11),
        ("CH", 4 * 12),
        ("GH", 4 * 24),
        *[(game, 6 * 11) for game in ("SHS", "SSH", "SS")],
        *[(game, 8 * 12) for game in ("CHZ", "CZH", "CHSZ", "CZSH")],
        *[(game, 9 * 24) for game in ("GO", "GOH", "GHO", "GZSHO", f"GO.{FORE}", f"GO.{REAR}.XX")],
        ("NH", 35),
        *[(game, 59) for game in ("NOH", "NHO", f"NOH.{FORE}")],
    ],
)
def test_a_hand_game_is_a_letter_and_its_flags_in_any_order(declaration, value):
    assert_agrees(f"{FORE_BIDS} 0 {declaration} 0 RE", result("loss", -2 * value, m=2, p=3))


@pytest.mark.parametrize(
    ("declaration", "value"),
    [
        ("N.DT.DJ", 23),
        ("N 2 DT.DJ", 23),
        ("NO.DT.DJ", 46),
        ("NO 2 DJ.DT", 46),
        (f"NO.DT.DJ.{FORE}", 46),
        (f"NO 2 DT.DJ.{FORE}", 46),
        ("NO.DT.DJ.C7.XX", 46),
        (f"N.DT.DJ.{FORE}", 23),
    ],
)
def test_discards_come_with_the_game_or_after_it_and_a_shown_hand_is_ignored(declaration, value):
    assert_agrees(f"{REAR_PICKS_UP} 2 {declaration} 0 RE 1 RE", result("win", value, d=2, p=12))


@cases(
    ("moves", "claim"),
    {
        "played out": (PLAYED, WON),
        "an old result has no r": (PLAYED, WON.removesuffix(" r:0")),
        "the skat repeated in another order": (PLAYED.replace("w H8.DQ", "w DQ.H8"), WON),
        "forehand bids after two passes": (PLAYED.replace(FORE_BIDS, "1 p 2 p 0 18"), WON),
        "bids jump": (PLAYED.replace(FORE_BIDS, "1 20 0 y 1 p 2 48 0 y 2 p"), WON),
        "overbid, and lost at five times 12": (
            PLAYED.replace("1 18", "1 50"),
            result("loss", -120, m=2, p=96, t=8, bid="overbid"),
        ),
        "showing cards has no effect": (f"{CLUBS} 0 CJ 0 SC {tricks(10)[5:]}", WON),
        "nor if they are listed": (f"{CLUBS} 0 SC.{FORE} {tricks(10)}", WON),
        "nor before the discard": (f"{FORE_PICKS_UP} 0 C 0 SC 0 H8.DQ {tricks(10)}", WON),
        "Schneider announced and made": (
            f"{FORE_BIDS} 0 CHS {tricks(10)}",
            result("win", 72, m=2, p=96, t=8),
        ),
        "play stops when a null is lost": (
            f"{NULL} 0 HA 1 HK 2 H8 0 D7 1 DK 2 D9 1 H7 2 H9 0 D8",
            result("loss", -46, d=2, p=12, t=1),
        ),
        "or Schwarz announced": (
            f"{FORE_BIDS} 0 CHZ {tricks(7)}",
            result("loss", -2 * 8 * 12, m=2, p=72, t=6),
        ),
        "or Schneider announced": (
            f"{FORE_BIDS} 0 GHS {tricks(9)}",
            result("loss", -2 * 6 * 24, m=2, p=72, t=6),
        ),
        "leaving after the end changes nothing": (f"{PLAYED} 1 RE w LE.0", WON),
    },
)
def test_games_that_are_played_out(moves, claim):
    assert_agrees(moves, claim)


@pytest.mark.parametrize("end", ["{0} RE", "w LE.{0}", "w TI.{0}"])
@cases(
    ("moves", "seat", "claim"),
    {
        "with 61 he wins": (f"{CLUBS} {tricks(5)}", 0, result("win", 36, m=2, p=61, t=5)),
        "the open trick is not his": (
            f"{CLUBS} {tricks(4)} 0 ST 1 SK",
            0,
            result("loss", -72, m=2, p=47, t=4),
        ),
        "after one card he is not Schneider": (
            f"{CLUBS} {tricks(1)}",
            0,
            result("loss", -72, m=2, p=9, t=1),
        ),
        "after two he is": (f"{CLUBS} {tricks(1)} 0 CA", 0, result("loss", -96, m=2, p=9, t=1)),
        "before his second card he is not Schwarz": (
            f"{MIDDLE_BIDS} 1 GH {tricks(1)} 0 CA",
            1,
            result("loss", -2 * 4 * 24, d=1, m=-2, p=3),
        ),
        "after it he is": (
            f"{MIDDLE_BIDS} 1 GH {tricks(1)} 0 CA 1 C9",
            1,
            result("loss", -2 * 6 * 24, d=1, m=-2, p=3),
        ),
        "a null is lost": (f"{NULL} 0 HA 1 HK 2 H8", 2, result("loss", -46, d=2, p=12)),
        "before his discard the skat stays as dealt": (
            f"{FORE_PICKS_UP} 0 C",
            0,
            result("loss", -72, m=2, p=3),
        ),
    },
)
def test_the_declarer_gives_up_and_keeps_his_tricks_and_the_skat(moves, seat, claim, end):
    assert_agrees(f"{moves} {end.format(seat)}", claim)


# Forehand takes 6, 14, 14 and 24 from middlehand's grand.
FIFTY_EIGHT = f"{MIDDLE_BIDS} 1 GH {TRICKS[0]} {TRICKS[3]} {TRICKS[4]} 0 HA 1 HT 2 HQ"


@pytest.mark.parametrize(
    "end", ["{0} RE {1} RE", "w LE.{0}", "w TI.{1}", "{0} RE w LE.{0}", "{0} RE w TI.{1}"]
)
@cases(
    ("moves", "seats", "claim"),
    {
        "which makes Schwarz": (CLUBS, (1, 2), result("win", 60, m=2, p=120, t=10)),
        "with the open trick": (
            f"{CLUBS} {tricks(6)} 0 D7 1 DA",
            (2, 1),
            result("win", 60, m=2, p=120, t=10),
        ),
        "but not their tricks": (f"{CLUBS} {tricks(7)}", (1, 2), result("win", 48, 2, 109, t=9)),
        "and wins if they had 58": (FIFTY_EIGHT, (0, 2), result("win", 96, -2, 62, t=6, d=1)),
        "and loses if they had 60": (
            f"{FIFTY_EIGHT} 0 SJ 1 H7 2 S9",
            (0, 2),
            result("loss", -192, m=-2, p=60, t=5, d=1),
        ),
        "except in null": (f"{NULL} 0 HA 1 HK", (0, 1), result("win", 23, d=2, p=12)),
        "even before his discard": (f"{FORE_PICKS_UP} 0 C", (1, 2), result("win", 60, 2, 120, 10)),
    },
)
def test_the_defenders_give_up_and_the_declarer_gets_the_rest(moves, seats, claim, end):
    assert_agrees(f"{moves} {end.format(*seats)}", claim)


@pytest.mark.parametrize("before", ["0 s", "0 C.H8.DQ", "0 CJ", "1 HJ", "2 S9"])
@pytest.mark.parametrize("resignation", ["1 RE", "2 RE 2 RE"])
def test_one_defenders_resignation_changes_nothing(before, resignation):
    assert_agrees(PLAYED.replace(before, f"{resignation} {before}"), WON)


def test_a_resignation_stands_while_the_play_goes_on():
    assert_agrees(f"{CLUBS} 1 RE {tricks(7)} 2 RE", result("win", 48, m=2, p=109, t=9))


def test_a_card_that_was_never_played_is_not_the_declarers_second():
    assert_agrees(f"{CLUBS} {tricks(1)} 0 ?? w LE.0", result("loss", -72, m=2, p=9, t=1))


@pytest.mark.parametrize(
    ("moves", "claim"),
    [
        ("1 p 2 p 0 p", "passed"),
        ("1 p 2 p 0 p w LE.1", "passed"),
        ("w TI.1", result("penalty", d=-1)),
        ("1 18 0 p w LE.2", result("penalty", d=-1)),
        ("1 18 0 RE", result("penalty", d=-1)),
        (f"{MIDDLE_BIDS} w TI.1", result("penalty", d=1)),
        (f"{REAR_PICKS_UP} w LE.2", result("penalty", d=2)),
        (f"{REAR_PICKS_UP} 0 RE w LE.1 w LE.0", result("penalty", d=2)),
    ],
)
def test_a_deal_that_is_passed_or_abandoned_before_a_declaration_has_no_score(moves, claim):
    assert assert_agrees(moves, claim)["score"] is None


def test_the_skat_counts_for_matadors():
    deal = f"{FORE}.{MIDDLE.replace('HJ', 'H8')}.{REAR}.HJ.DQ"
    claim = result("loss", -2 * 5 * 24, m=3, p=5)
    assert verdict(finding(record(f"{FORE_BIDS} 0 GH 0 RE", claim, deal))) == "agree"


@cases(
    ("moves", "claim", "wrong"),
    {
        "declarer": (PLAYED, WON.replace("d:0", "d:2"), {"declarer": (2, 0)}),
        "won": (PLAYED, WON.replace("win", "loss"), {"won": (False, True)}),
        "points": (PLAYED, WON.replace("v:48", "v:36"), {"points": (36, 48)}),
        "matadors": (PLAYED, WON.replace("m:2", "m:-2"), {"matadors": (-2, 2)}),
        "overbid": (PLAYED, WON.replace("bidok", "overbid"), {"overbid": (True, False)}),
        "card points": (PLAYED, WON.replace("p:96", "p:93"), {"card_points": (93, 96)}),
        "tricks": (PLAYED, WON.replace("t:8", "t:9"), {"tricks_won": (9, 8)}),
        "nothing else": (PLAYED, WON.replace("s:0 z:0 p0:0", "s:1 z:1 p0:1"), {}),
        "no matadors in null": (f"{NULL} 2 RE", result("loss", -46, d=2, m=4, p=12), {}),
        "the server counts matadors from the skat alone": (
            f"{FORE_PICKS_UP} 0 C w TI.0",
            result("loss", -288, m=-11, p=3),
            {"points": (-288, -72), "matadors": (-11, 2)},
        ),
        "a game is not passed": (
            PLAYED,
            "passed",
            {"declarer": (None, 0), "won": (None, True), "points": (None, 48)},
        ),
        "nor a penalty": (PLAYED, result("penalty"), {"won": (None, True), "points": (0, 48)}),
        "a penalty scores 0": ("w LE.0", result("penalty", -50, d=-1), {"points": (-50, 0)}),
        "and names the declarer": (
            f"{MIDDLE_BIDS} w LE.0",
            result("penalty", d=-1),
            {"declarer": (None, 1)},
        ),
        "an abandoned deal is not passed": ("1 p w LE.2", "passed", {"points": (None, 0)}),
        "nor the reverse": ("1 p 2 p 0 p", result("penalty", d=-1), {"points": (0, None)}),
    },
)
def test_the_figures_that_are_compared(moves, claim, wrong):
    found = finding(record(moves, claim))
    assert (found["legal"], found["agrees"], wrong_figures(found)) == (True, not wrong, wrong)


@pytest.mark.parametrize(
    ("moves", "at", "code"),
    [
        ("0 18", 1, "not_your_turn"),
        ("1 19", 1, "not_a_game_value"),
        ("1 20 0 y 1 18", 3, "bid_too_low"),
        ("1 y", 1, "must_bid_or_pass"),
        ("1 18 0 CJ", 2, "wrong_phase"),
        ("1 18 w LE.2 0 p", 3, "wrong_phase"),
        (f"{REAR_BIDS} 1 s", 4, "not_your_turn"),
        (f"{REAR_BIDS} 2 NO", 4, "skat_not_picked_up"),
        (f"{REAR_BIDS} 2 G.DT.DJ", 4, "wrong_phase"),
        (f"{REAR_BIDS} 2 GH.DT.DJ", 4, "wrong_phase"),
        (f"{REAR_BIDS} 2 NHS", 4, "null_announced"),
        ("1 p 2 36 0 p 2 NH", 4, "null_below_bid"),
        (f"{REAR_PICKS_UP} 2 GH.DT.DJ", 6, "skat_picked_up"),
        (f"{REAR_PICKS_UP} 2 GO.DT.DJ", 6, "needs_hand_game"),
        (f"{REAR_PICKS_UP} 2 GS 2 DT.DJ", 6, "needs_hand_game"),
        (f"{REAR_PICKS_UP} 2 G.DT", 6, "wrong_discard_size"),
        (f"{REAR_PICKS_UP} 2 G.DT.DJ.C7", 6, "wrong_discard_size"),
        (f"{REAR_PICKS_UP} 2 G 2 DT.CJ", 7, "card_not_held"),
        (f"{REAR_PICKS_UP} 2 G 0 CJ", 7, "wrong_phase"),
        (f"{CLUBS} 1 HJ", 8, "not_your_turn"),
        (f"{CLUBS} 0 H8", 8, "card_not_held"),
        (f"{CLUBS} 0 SC 0 CJ 1 H7", 10, "must_follow_suit"),
        (f"{CLUBS} 0 RE 0 CJ", 9, "wrong_phase"),
        (f"{FORE_BIDS} 0 CHZ {tricks(8)}", 27, "wrong_phase"),
    ],
)
def test_an_illegal_move_is_named_by_its_place_after_the_deal(moves, at, code):
    found = finding(record(moves))
    assert [(each["at"], each["code"]) for each in found["violations"]] == [(at, code)]
    assert (found["legal"], found["score"], found["agrees"]) == (False, None, None)
