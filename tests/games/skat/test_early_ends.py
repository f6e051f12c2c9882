"""Concessions and fouls, by the Skat Order (4.1, 4.4) and as on the International Skat Server."""

import pytest

from tests.games.skat.positions import (
    DEAL,
    FOULS,
    ISS,
    LOSS,
    PUB,
    UNSEEN,
    WIN,
    applied,
    calls,
    concede,
    dealt,
    declare,
    declared,
    early_end,
    facts,
    move,
    optional_moves,
    picked,
    plays,
    scored,
    skat,
)
from tests.support.notation import play

# Positions in seat 0's hearts with 2: the moves, then each side's card points and tricks.
START = ([], (3, 0), (0, 0))
HAS_47 = (WIN[:15], (47, 5), (0, 0))
HAS_47_IN_AN_OPEN_TRICK = (WIN[:17], (47, 5), (0, 0))
HAS_64 = (WIN[:18], (64, 6), (0, 0))
HAS_95 = (WIN[:24], (95, 8), (0, 0))
HAS_95_TO_14 = (WIN[:27], (95, 8), (14, 1))
THEY_HAVE_14 = (LOSS[:5], (3, 0), (14, 1))
THEY_HAVE_29 = (LOSS[:6], (3, 0), (29, 2))
THEY_HAVE_52 = (LOSS[:9], (3, 0), (52, 3))
THEY_HAVE_73 = (LOSS[:12], (3, 0), (73, 4))
THEY_HAVE_90 = (LOSS[:15], (3, 0), (90, 5))
THEY_HAVE_90_TO_10 = (LOSS[:18], (10, 1), (90, 5))
DECLARER, DEFENDERS = "declarer", "defenders"


def ruled(moves, taken, lost, by, text="hearts", bid=18, rules=None, deal=DEAL):
    """The score of a hand that the last move ends. `score-hand` must give the same."""
    score = applied(declared(text, deal, rules, at=bid), *moves)["score"]
    played = sum(each["type"] == "play" and each["seat"] == 0 for each in moves)
    end = early_end(by, *lost, declarer_cards_played=min(played, taken[1] + lost[1] + 1))
    matadors = None if "null" in text else 2
    assert score == scored(text, matadors, *taken, bid=bid, rules=rules or {}, early_end=end)
    return score


def conceded(position, by, **game):
    moves, taken, lost = position
    needs_consent = game.get("rules") != ISS and taken[1] + lost[1] > 1
    defenders = (1, 2) if game.get("rules") == ISS else (1,)
    seats = defenders if by == DEFENDERS else (0, 1) if needs_consent else (0,)
    return ruled([*moves, *concede(*seats)], taken, lost, by, **game)


def phase_after(*moves, rules=None):
    return skat.after(declared(rules=rules), *moves)["phase"]


def test_anyone_may_concede_at_any_point_of_the_play():
    assert optional_moves(skat.after(declared(), *WIN[:4])) == concede(0, 1, 2)


@pytest.mark.parametrize(("played", "phase"), [(0, "over"), (3, "over"), (4, "play")])
def test_the_declarer_concedes_alone_while_he_holds_nine_cards(played, phase):
    assert phase_after(*WIN[:played], *concede(0)) == phase


@pytest.mark.parametrize("defender", [1, 2])
def test_later_he_needs_one_defender_to_consent(defender):
    reply = applied(declared(), *WIN[:6], *concede(0), *WIN[6:9], *concede(defender))
    assert picked(reply["score"], "won", "points", "tricks_won") == (False, -60, 3)
    assert reply["state"]["conceded"] == [0, defender]


@pytest.mark.parametrize(("seat", "both"), [(1, [1, 2]), (2, [2, 1])])
def test_one_defender_concedes_for_both(seat, both):
    reply = applied(declared(), *WIN[:7], *concede(seat))
    assert picked(reply["state"], "phase", "conceded") == ("over", both)
    assert reply["events"] == [{"type": "conceded", "seat": seat}, {"type": "hand_over"}]
    assert reply["score"]["points"] == 30


@pytest.mark.parametrize("after", [concede(2), concede(0), [*WIN[6:9], *concede(2)]])
def test_a_replay_ignores_what_follows_a_defenders_concession(after):
    answer = skat.ask("replay", state=declared(), moves=[*WIN[:6], *concede(1), *after])
    assert picked(answer, "legal", "moves_applied") == (True, 7)
    assert picked(answer["score"], "points", "tricks_won") == (30, 2)


def test_a_move_after_the_declarers_own_concession_is_still_refused():
    answer = skat.ask("replay", state=declared(), moves=[*concede(0), WIN[0]])
    assert [each["code"] for each in answer["violations"]] == ["wrong_phase"]


@pytest.mark.parametrize(("last", "points"), [(WIN, 40), (concede(2), 30), (concede(0), -60)])
def test_a_stored_state_in_which_one_defender_has_conceded_goes_on(last, points):
    assert applied({**declared(), "conceded": [1]}, *last)["score"]["points"] == points


def test_on_the_server_the_defenders_concede_only_together():
    assert phase_after(*concede(1), rules=ISS) == "play"
    assert phase_after(*concede(1), *WIN[:6], *concede(2), rules=ISS) == "over"


@pytest.mark.parametrize(("seat", "rules", "others"), [(1, ISS, (0, 2)), (0, {}, (1, 2))])
def test_a_concession_stands_and_is_not_repeated(seat, rules, others):
    state = skat.after(declared(rules=rules), *WIN[:6], *concede(seat), *WIN[6:9])
    assert skat.verdict(state, move("concede", seat)) == "already_conceded"
    assert optional_moves(state) == concede(*others)


@pytest.mark.parametrize(
    ("moves", "ends"),
    [(WIN[:3], True), (WIN[:4], False), (WIN[:6], False), (LOSS[:5], True), (LOSS[:6], False)],
)
def test_the_gate_ends_a_hand_on_the_declarers_word_only_before_his_second_card(moves, ends):
    state = {**skat.after(declared(), *moves), "phase": "over", "turn": None, "conceded": [0]}
    if ends:
        assert skat.ask("view", state=state)["state"]["phase"] == "over"
    else:
        assert skat.defects("view", state=state) == [("/state/phase", "out_of_phase")]


def test_a_concession_that_nobody_joins_changes_no_score():
    assert applied(declared(), *WIN[:6], *concede(0), *WIN[6:])["score"]["points"] == 40


@pytest.mark.parametrize("by", [DECLARER, DEFENDERS])
@pytest.mark.parametrize(
    ("position", "points"),
    [(HAS_64, 30), (HAS_95, 40), (THEY_HAVE_73, -60), (THEY_HAVE_90, -80)],
)
def test_a_decided_game_stands_at_the_points_taken_so_far(position, points, by):
    score = conceded(position, by)
    assert picked(score, "points", "card_points", "tricks_won") == (points, *position[1])


@pytest.mark.parametrize("position", [START, HAS_47, HAS_47_IN_AN_OPEN_TRICK, THEY_HAVE_52])
@pytest.mark.parametrize(("by", "points"), [(DECLARER, -60), (DEFENDERS, 30)])
def test_an_open_game_goes_to_the_other_side_without_schneider(position, by, points):
    assert conceded(position, by)["points"] == points


@pytest.mark.parametrize(
    ("taken", "lost", "by", "points"),
    [
        ((60, 4), (20, 2), DECLARER, -40),
        ((61, 4), (20, 2), DECLARER, 20),
        ((20, 2), (59, 4), DEFENDERS, 20),
        ((20, 2), (60, 4), DEFENDERS, -40),
        ((89, 7), (0, 0), DEFENDERS, 20),
        ((90, 7), (0, 0), DEFENDERS, 30),
        ((120, 9), (0, 0), DEFENDERS, 30),
        ((120, 10), (0, 0), DEFENDERS, 40),
        ((0, 0), (89, 7), DECLARER, -40),
        ((0, 0), (120, 9), DECLARER, -60),
        ((0, 0), (120, 10), DECLARER, -80),
    ],
)
def test_61_or_60_decides_schneider_needs_90_and_schwarz_ten_tricks(taken, lost, by, points):
    assert scored("hearts", 1, *taken, early_end=early_end(by, *lost))["points"] == points


@pytest.mark.parametrize(
    ("text", "position", "by", "points"),
    [
        ("schneider", START, DEFENDERS, 60),
        ("schneider", THEY_HAVE_29, DEFENDERS, 60),
        ("schneider", THEY_HAVE_52, DEFENDERS, -120),
        ("schneider", HAS_64, DECLARER, -120),
        ("schneider", HAS_95, DECLARER, 60),
        ("schneider", THEY_HAVE_90, DECLARER, -120),
        ("schwarz", HAS_47, DEFENDERS, 80),
        ("schwarz", HAS_95, DECLARER, -160),
        ("schwarz", HAS_95_TO_14, DEFENDERS, -160),
        ("ouvert", START, DEFENDERS, 90),
        ("ouvert", START, DECLARER, -180),
    ],
)
def test_an_announced_game_is_decided_by_its_announcement(text, position, by, points):
    assert conceded(position, by, text=f"hearts hand {text}")["points"] == points


@pytest.mark.parametrize(
    ("position", "bid", "by", "points"),
    [
        (START, 30, DEFENDERS, 30),
        (START, 33, DEFENDERS, 40),
        (START, 44, DEFENDERS, 50),
        (START, 54, DEFENDERS, -120),
        (THEY_HAVE_29, 40, DEFENDERS, 40),
        (THEY_HAVE_29, 44, DEFENDERS, -100),
        (THEY_HAVE_52, 40, DEFENDERS, -80),
        (HAS_64, 40, DEFENDERS, 40),
        (HAS_95, 50, DEFENDERS, 50),
        (HAS_95_TO_14, 50, DEFENDERS, -100),
        (HAS_64, 40, DECLARER, -80),
    ],
)
def test_he_gets_the_level_his_bid_needs_if_the_defenders_had_not_escaped(
    position, bid, by, points
):
    score = conceded(position, by, bid=bid)
    assert picked(score, "points", "overbid") == (points, points < 0)


@pytest.mark.parametrize(("theirs", "points"), [(30, 30), (31, -60)])
def test_the_defenders_escape_schneider_with_31(theirs, points):
    end = early_end(DEFENDERS, theirs, 2)
    assert scored("hearts", 1, 10, 1, bid=30, early_end=end)["points"] == points


@pytest.mark.parametrize("rules", [{}, ISS])
@pytest.mark.parametrize(("by", "points"), [(DECLARER, -46), (DEFENDERS, 23)])
def test_a_null_goes_to_the_other_side_with_nothing_added(rules, by, points):
    score = conceded((plays("0 7S AS QS"), (3, 0), (14, 1)), by, text="null", rules=rules)
    assert picked(score, "points", "card_points", "tricks_won") == (points, 3, 0)
    assert scored("null", tricks_won=0, early_end={"by": by}, rules=rules)["points"] == points


def test_a_null_that_is_lost_stays_lost():
    assert scored("null", tricks_won=1, early_end={"by": DEFENDERS})["points"] == -46


def test_a_kontra_doubles_a_conceded_game():
    assert applied(declared(rules=PUB), move("kontra", 1), *concede(0))["score"]["points"] == -120


def test_the_recital_says_who_ended_the_hand():
    recital = "Ended early by the defenders. With 2, game 3, times hearts 10: 30."
    assert conceded(START, DEFENDERS)["recital"] == recital


@pytest.mark.parametrize(
    ("position", "points"),
    [
        (START, -60),
        (THEY_HAVE_14, -60),
        ((WIN[:3], (5, 1), (0, 0)), -60),
        ((WIN[:4], (5, 1), (0, 0)), -80),
        (THEY_HAVE_29, -100),
        (THEY_HAVE_90_TO_10, -80),
        (HAS_47_IN_AN_OPEN_TRICK, -60),
        (HAS_64, 30),
        (HAS_95, 40),
    ],
)
def test_iss_a_resigning_declarer_is_schneider_or_schwarz_from_his_second_card(position, points):
    score = conceded(position, DECLARER, rules=ISS)
    assert picked(score, "points", "card_points", "tricks_won") == (points, *position[1])


@pytest.mark.parametrize(
    ("position", "figures"),
    [
        (START, (50, 120, 10)),
        (HAS_47_IN_AN_OPEN_TRICK, (50, 120, 10)),
        (THEY_HAVE_14, (40, 106, 9)),
        (THEY_HAVE_52, (30, 68, 7)),
        (THEY_HAVE_73, (-60, 47, 6)),
        (THEY_HAVE_90, (-80, 30, 5)),
    ],
)
def test_iss_resigning_defenders_give_up_the_open_trick_and_the_rest(position, figures):
    score = conceded(position, DEFENDERS, rules=ISS)
    assert picked(score, "points", "card_points", "tricks_won") == figures


@pytest.mark.parametrize(("theirs", "won"), [(59, True), (60, False)])
def test_iss_the_declarer_still_loses_if_they_had_60(theirs, won):
    end = early_end(DEFENDERS, theirs, 4)
    assert scored("hearts", 1, 0, 0, rules=ISS, early_end=end)["won"] is won


def test_iss_asks_for_the_declarers_cards_only_in_the_second_trick():
    def hand(tricks):
        return facts("hearts", 1, 0, 0, rules=ISS, early_end=early_end(DECLARER, 0, tricks))

    assert [skat.ask("score-hand", **hand(tricks))["points"] for tricks in (0, 2)] == [-40, -80]
    assert skat.missing("score-hand", **hand(1)) == ["/early_end/declarer_cards_played"]


@pytest.mark.parametrize(("rules", "by", "points"), [({}, DECLARER, -60), (ISS, DEFENDERS, 40)])
def test_no_other_end_in_the_second_trick_needs_the_declarers_cards(rules, by, points):
    score = scored("hearts", 2, 3, 0, rules=rules, early_end=early_end(by, 14, 1))
    assert score["points"] == points


@pytest.mark.parametrize(
    ("text", "played", "points"),
    [("schneider", 9, -120), ("schwarz", 3, -160), ("ouvert", 3, -180)],
)
def test_a_lost_announcement_stops_the_play_only_under_iss(text, played, points):
    game = f"hearts hand {text}"
    stopped = skat.ask("replay", state=declared(game, rules=ISS), moves=LOSS)
    assert (stopped["moves_applied"], stopped["score"]["points"]) == (played, points)
    assert applied(declared(game), *LOSS)["score"]["points"] == points


REVOKE, WRONG_LEAD = "must_follow_suit", "not_your_turn"


@pytest.mark.parametrize(
    ("position", "foul", "code", "by", "by_the_order", "on_the_server"),
    [
        (START, "0 JC AS", REVOKE, DEFENDERS, 30, 50),
        (START, "0 JC 8H 8D", REVOKE, DEFENDERS, 30, 50),
        (START, "2 8D", WRONG_LEAD, DEFENDERS, 30, 50),
        ((LOSS[:3], (3, 0), (14, 1)), "1 AD KD JC", REVOKE, DECLARER, -60, -100),
        (THEY_HAVE_52, "0 JC", WRONG_LEAD, DECLARER, -60, -100),
        (THEY_HAVE_73, "2 JD", WRONG_LEAD, DEFENDERS, -60, -60),
        (HAS_64, "1 AS", WRONG_LEAD, DEFENDERS, 30, 50),
        (HAS_95, "2 QS", WRONG_LEAD, DEFENDERS, 40, 50),
    ],
)
def test_a_foul_ends_the_hand_as_a_concession_by_that_side(
    position, foul, code, by, by_the_order, on_the_server
):
    before, taken, lost = position
    moves = [*before, *plays(foul)]
    reply = applied(declared(rules=FOULS), *moves)
    assert (reply["legal"], reply["applied"], reply["state"]["phase"]) == (False, True, "over")
    assert (reply["violation"]["code"], reply["violation"]["penalty"]["code"]) == (
        code,
        "hand_ends",
    )
    assert ruled(moves, taken, lost, by, rules=FOULS)["points"] == by_the_order
    assert ruled(moves, taken, lost, by, rules={**ISS, **FOULS})["points"] == on_the_server


def test_a_lead_out_of_turn_in_the_last_trick_is_only_refused():
    state = skat.after(declared(rules=FOULS), *WIN[:27])
    hidden = ({"hands": [None] * 3}, {"hands": [state["hands"][0], None, None]})
    for asked in (state | each for each in ({}, *hidden, {"past_tricks": None})):
        violation = skat.ask("validate", state=asked, move=play(0, "7D"))["violation"]
        assert (violation["code"], "penalty" in violation) == (WRONG_LEAD, False)
    assert not skat.ask("apply", state=state, move=play(0, "7D"))["applied"]


def test_a_foul_gives_the_declarer_the_level_that_he_needs():
    score = ruled(plays("0 JC AS"), (3, 0), (0, 0), DEFENDERS, bid=40, rules=FOULS)
    assert score["points"] == 40


@pytest.mark.parametrize("wrong", ["0 JC AS", "2 8D"])
def test_by_default_a_foul_is_refused_and_play_goes_on(wrong):
    reply = applied(declared(), *plays(wrong))
    assert (reply["applied"], reply["state"]["phase"]) == (False, "play")
    assert "penalty" not in reply["violation"]


@pytest.mark.parametrize(
    ("moves", "code"),
    [
        ([play(0, "JC"), play(2, "7H")], "not_your_turn"),
        ([play(1, "JC")], "card_not_held"),
        ([play(0, "AS")], "card_not_held"),
    ],
)
def test_following_out_of_turn_or_with_anothers_card_is_no_foul(moves, code):
    reply = applied(declared(rules=FOULS), *moves)
    assert (reply["violation"]["code"], reply["applied"]) == (code, False)


@pytest.mark.parametrize("proof", ["1 KS 9D", "2 9D"], ids=["in turn", "by a wrong lead"])
def test_a_revoke_proved_later_is_scored_as_the_hand_stood_at_the_revoke(proof):
    # Seat 2 withholds a diamond when the defenders have 14. By the time it shows, they have 66.
    moves = plays("0 7S AS QS", "1 AD 8C 7D", "1 TD 9C TC", "1 TS 9S AC", proof)
    deal = (DEAL[0], None, None, DEAL[3])
    violation = applied(declared(deal=deal, rules=FOULS), *moves)["violation"]
    assert violation["code"] == "revoke"
    assert violation["message"] == (
        "Seat 2 played 8♣ when diamonds were led in trick 2, but plays 9♦ in trick 5."
    )
    assert ruled(moves, (3, 0), (14, 1), DEFENDERS, rules=FOULS, deal=deal)["points"] == 30


def test_iss_a_revoke_in_the_first_trick_came_before_the_declarers_second_card():
    state = dealt((DEAL[0], None, *DEAL[2:]), {**ISS, **FOULS})
    auction = [*calls("1:18 0:pass 2:pass"), declare(1, "grand hand")]
    reply = applied(state, *auction, *plays("0 AC 9H 8C", "0 TC KC"))
    assert reply["violation"]["code"] == "revoke"
    # Without 2, game 3, hand 4, and no Schneider or Schwarz.
    assert picked(reply["score"], "value", "points") == (96, -192)


def test_a_foul_applies_even_if_its_score_needs_unseen_cards():
    reply = applied(declared(deal=UNSEEN, rules=FOULS), play(1, "AS"))
    assert (reply["applied"], reply["state"]["phase"], reply["score"]) == (True, "over", None)


def test_a_replay_ignores_the_moves_after_a_foul():
    moves = [*plays("0 JC AS 7H"), *WIN[3:]]
    answer = skat.ask("replay", state=declared(rules=FOULS), moves=moves)
    assert (answer["legal"], answer["moves_applied"], answer["score"]["points"]) == (False, 2, 30)
    assert [picked(each, "at", "code") for each in answer["violations"]] == [(1, REVOKE)]


def test_a_skat_that_could_change_only_the_card_points_leaves_only_those_null():
    deal = (*DEAL[:2], DEAL[2].replace("KD", "??"), "QC ??")
    score = applied(declared("hearts hand", deal), *concede(0))["score"]
    assert picked(score, "points", "card_points") == (-80, None)


def test_a_concession_is_scored_beside_lists_of_unknown_size():
    state = declared("hearts hand")
    state |= {"hands": [*state["hands"][:2], None], "skat": None}
    assert applied(state, *concede(0))["score"]["points"] == -80


@pytest.mark.parametrize(
    "moves",
    [
        pytest.param(concede(0), id="the declarer concedes"),
        pytest.param(concede(1, 2), id="the defenders concede"),
        pytest.param([move("kontra", 1), *concede(0)], id="while Re is open"),
        pytest.param(plays("1 AS"), id="a lead out of turn"),
        pytest.param(plays("0 AC AS"), id="a revoke with the second card"),
        pytest.param(plays("0 AC KC QS"), id="a revoke with the last card"),
    ],
)
def test_the_next_deal_follows_a_hand_that_ended_early(moves):
    state = applied(declared(rules={**PUB, **FOULS}), *moves)["state"]
    assert skat.ask("deal", state=state)["state"]["dealer"] == 0


def test_the_card_of_a_foul_goes_from_the_hand_to_the_table():
    state = applied(declared(rules=FOULS), play(1, "AS"))["state"]
    assert (state["trick"], "AS" in state["hands"][1]) == (["AS"], False)


@pytest.mark.parametrize(
    ("rules", "end"),
    [({}, early_end(DEFENDERS, 0, 0)), (ISS, early_end(DECLARER, 0, 0))],
    ids=["isko", "iss"],
)
def test_his_card_points_are_needed_unless_he_is_given_the_rest(rules, end):
    asked = facts("hearts", 2, tricks_won=5, early_end=end)
    assert skat.missing("score-hand", rules=rules, **asked) == ["/card_points"]


def test_his_count_of_cards_played_is_that_of_the_tricks_or_one_more():
    end = early_end(DECLARER, 0, 0, declarer_cards_played=7)
    (error,) = skat.post("score-hand", **facts("hearts", 2, 47, 5, early_end=end)).json["errors"]
    assert error["params"]["possible"] == [5, 6]
