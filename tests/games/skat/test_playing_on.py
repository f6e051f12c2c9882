"""The option `may_play_on`."""

import pytest

from tests.games.skat.positions import (
    LOSS,
    LOW,
    UNSEEN,
    WIN,
    applied,
    concede,
    declared,
    move,
    optional_moves,
    picked,
    plays,
    skat,
)
from tests.support.notation import play, without

RULES = {"may_play_on": True}
ACCEPT, PLAY_ON = move("accept", 0), move("play_on", 0)


def waiting(moves=WIN[:19], **rules):
    """Unless `moves` differ, he has 64 and has led to the seventh trick. The defenders have 0."""
    return skat.after(declared(rules=RULES | rules), *moves, *concede(2))


def test_the_play_waits_for_the_declarer():
    state = waiting(fouls="rule", kontra=True, lay_down=True)
    assert picked(state, "phase", "turn", "conceded") == ("accept", 0, [2, 1])
    assert (skat.legal_moves(state), optional_moves(state)) == ([ACCEPT, PLAY_ON], [])
    assert skat.verdict(state, move("accept", 1)) == "not_your_turn"
    for refused in (play(1, "TS"), play(0, "QH"), *concede(0, 1), move("lay_down", 0)):
        reply = skat.ask("apply", state=state, move=refused)
        assert (reply["applied"], reply["violation"]["code"]) == (False, "wrong_phase")


def test_details_keep_the_trick_and_name_the_declarer():
    details = skat.ask("view", state=waiting(WIN[:20]), seat=0, details=True)["details"]
    assert details["to_move"] == [0]
    assert details["trick"]["cards"] == [{"seat": 0, "card": "KH"}, {"seat": 1, "card": "TS"}]
    assert not any(each["playable"] for each in details["hand"])


def test_accepted_it_is_a_plain_concession_and_played_on_it_is_schneider():
    plain, accepted = applied(declared(), *WIN[:19], *concede(2)), applied(waiting(), ACCEPT)
    assert picked(accepted, "score", "row") == picked(plain, "score", "row")
    assert [event["type"] for event in accepted["events"]] == ["accepted", "hand_over"]
    # With 2, game 3; and Schneider 4.
    assert accepted["score"]["points"] == 30
    assert applied(waiting(), PLAY_ON, *WIN[19:])["score"]["points"] == 40


@pytest.mark.parametrize(("played", "turn"), [(18, 0), (19, 1), (20, 2)])
def test_they_concede_again_only_once_that_trick_is_finished(played, turn):
    state = skat.after(waiting(WIN[:played]), PLAY_ON)
    assert picked(state, "phase", "turn", "conceded", "played_on_in") == ("play", turn, [], 7)
    for card in WIN[played:21]:
        assert [skat.verdict(state, each) for each in concede(1, 2)] == ["must_play_on"] * 2
        state = skat.after(state, card)
    assert skat.after(state, *concede(1))["phase"] == "accept"


def test_in_that_trick_they_may_still_consent_to_his_own_concession():
    reply = applied(waiting(), PLAY_ON, *concede(0, 1))
    assert reply["row"]["early_end"]["by"] == "declarer"


@pytest.mark.parametrize(
    ("tricks", "phase"),
    [
        (["0 7S AS TS", "1 KC 7C QC", "1 JC 8H 7H"], "accept"),  # 21, 28, 30
        (["0 7S AS TS", "1 KC 7C QC", "1 QS 8S 9S"], "over"),  # 31
    ],
)
def test_it_waits_while_their_tricks_have_30_or_fewer_though_no_hand_is_known(tricks, phase):
    state = skat.after(declared("grand hand", UNSEEN, RULES), *plays(*tricks), *concede(1))
    assert state["phase"] == phase


def test_a_null_the_declarers_concession_and_a_foul_do_not_wait():
    assert applied(declared("null", LOW, RULES), *concede(1))["score"]["points"] == 23
    assert applied(declared(rules=RULES), *concede(0))["score"]["points"] == -60
    assert applied(declared(rules=RULES), *LOSS[:9], *concede(1))["score"]["points"] == 30
    fouled = applied(declared(rules={**RULES, "fouls": "rule"}), WIN[0], play(1, "AS"))
    assert fouled["score"]["points"] == 30


def test_on_the_server_it_waits_once_both_have_conceded():
    state = waiting(early_end="iss")
    assert picked(state, "phase", "conceded") == ("play", [2])
    state = skat.after(state, *concede(1))
    assert skat.after(state, PLAY_ON)["conceded"] == []
    # He gets the rest: with 2, game 3, Schneider 4, Schwarz 5.
    assert applied(state, ACCEPT)["score"]["points"] == 50


def test_re_is_still_open_after_playing_on():
    state = waiting([move("kontra", 1)], kontra=True)
    assert skat.verdict(state, move("re", 0)) == "wrong_phase"
    assert skat.after(state, PLAY_ON, move("re", 0))["re"]


def test_a_claim_is_judged_on_the_play_as_it_would_go_on():
    state = waiting()
    for takes in ("all", "none"):
        asked = {"seat": 0, "takes": takes}
        answer = skat.ask("remaining-tricks", state=state, **asked)
        assert answer["verdict"] == "fails"
        assert answer == skat.ask("remaining-tricks", state=skat.after(state, PLAY_ON), **asked)


@pytest.mark.parametrize(("played", "answer"), [(3, ACCEPT), (19, PLAY_ON), (24, ACCEPT)])
def test_suggest_plays_on_when_the_game_is_won_and_schneider_is_not(played, answer):
    state = waiting(WIN[:played])
    assert [skat.ask("suggest", state=state, seat=seat)["move"] for seat in (0, 1)] == [
        answer,
        None,
    ]


@pytest.mark.parametrize(
    ("changes", "defect"),
    [
        ({"turn": 1}, ("/state/turn", "wrong_turn")),
        ({"conceded": [1]}, ("/state/phase", "out_of_phase")),
        ({"conceded": []}, ("/state/conceded", "out_of_phase")),
        ({"played_on_in": 7}, ("/state/conceded", "must_play_on")),
        ({"played_on_in": 8}, ("/state/played_on_in", "out_of_phase")),
        ({"trick": []}, ("/state/hands/0", "wrong_card_count")),
    ],
)
def test_the_gate(changes, defect):
    assert skat.defects("legal-moves", state=waiting() | changes) == [defect]


def test_each_step_is_an_event_and_a_view_shows_the_trick():
    conceding = applied(declared(rules=RULES), *WIN[:19], *concede(2))
    assert conceding["events"] == [{"type": "conceded", "seat": 2}]
    assert skat.events(waiting(), ACCEPT) == [
        {"type": "accepted", "seat": 0},
        {"type": "hand_over"},
    ]
    assert skat.events(waiting(), PLAY_ON) == [{"type": "played_on", "seat": 0}]
    seen = skat.ask("view", state=skat.after(waiting(), PLAY_ON), seat=1)["state"]
    assert seen["played_on_in"] == 7


def test_an_answer_to_no_concession_is_named_in_its_refusal():
    violation = skat.ask("validate", state=declared(rules=RULES), move=ACCEPT)["violation"]
    assert violation["params"] == {"move": "accept", "due": "accept", "phase": "play"}


def test_nobody_has_played_on_in_a_null():
    state = {**declared("null", LOW, RULES), "played_on_in": 1}
    assert skat.defects("view", state=state) == [("/state/played_on_in", "out_of_phase")]


def test_a_thin_state_that_waits_is_checked_as_far_as_it_goes():
    state = without(waiting([]), "dealer")
    assert skat.verdict(state, ACCEPT) == "legal"
    played = without(waiting(), "trick")
    played["past_tricks"][1]["leader"] = 1
    assert ("/state/past_tricks/1/leader", "wrong_leader") in skat.defects("view", state=played)


def test_a_concession_may_wait_in_the_first_trick():
    details = skat.ask("view", state=waiting(WIN[:1]), seat=0, details=True)["details"]
    assert details["trick"]["cards"] == [{"seat": 0, "card": "JC"}]


def test_a_thin_state_may_wait_though_another_seat_was_to_play():
    assert skat.verdict(without(waiting(), "past_tricks"), ACCEPT) == "legal"
