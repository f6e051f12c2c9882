"""What each seat is shown, and what is broadcast."""

import pytest

from cardref.testing.playouts import cards_in
from tests.games.skat.positions import (
    ALL_PASS,
    DEAL,
    FOULS,
    HIGH,
    JACKS_ONLY,
    PUB,
    UNSEEN,
    WIN,
    applied,
    auction_won,
    calls,
    concede,
    dealt,
    declare,
    declared,
    discard,
    move,
    plays,
    skat,
)
from tests.support.notation import cards, play

FACE_DOWN = ["??"] * 10
OTHER_SKAT = (DEAL[0], DEAL[1].replace("JH", "8S"), DEAL[2], "QC JH")


def seen(state, seat):
    return skat.ask("view", state=state, **({} if seat is None else {"seat": seat}))["state"]


def events(state, *moves):
    return applied(state, *moves)["events"]


@pytest.mark.parametrize("seat", [0, 1, 2, None])
def test_a_seat_sees_only_its_own_hand(seat):
    view = seen(dealt(), seat)
    assert view["hands"] == [cards(DEAL[s]) if s == seat else FACE_DOWN for s in range(3)]
    assert view["skat"] == ["??", "??"]


@pytest.mark.parametrize("state", [auction_won, declared])
def test_a_declarer_who_does_not_play_ouvert_shows_no_card(state):
    assert seen(state(), 1)["hands"][0] == FACE_DOWN


def test_the_skat_is_shown_only_to_a_declarer_who_picked_it_up():
    skats = [seen(declared(), seat)["skat"] for seat in (0, 1, 2, None)]
    assert skats == [["QC", "8S"], *[["??", "??"]] * 3]


@pytest.mark.parametrize("played", [0, 30])
def test_the_skat_of_a_hand_game_is_never_shown(played):
    state = skat.after(declared("hearts hand"), *WIN[:played])
    assert seen(state, 0)["skat"] == ["??", "??"]


@pytest.mark.parametrize("seat", [0, 2, None])
def test_nothing_in_a_view_depends_on_an_unseen_skat(seat):
    one, other = (skat.after(declared("hearts hand", d), *WIN[:3]) for d in (DEAL, OTHER_SKAT))
    assert seen(one, seat) == seen(other, seat)


@pytest.mark.parametrize("text", ["grand hand ouvert", "null ouvert"])
@pytest.mark.parametrize("seat", [1, None])
def test_an_ouvert_hand_is_shown_to_all(text, seat):
    view = seen(declared(text), seat)
    assert sorted(view["hands"][0]) == sorted(cards(DEAL[0]))
    assert (view["hands"][2], view["skat"]) == (FACE_DOWN, ["??", "??"])


def test_an_ouvert_hand_of_unknown_size_stays_unknown():
    state = {**declared("null ouvert"), "hands": [None] * 3}
    assert seen(state, 1)["hands"] == [None] * 3


def test_the_order_of_an_ouvert_hand_does_not_tell_what_came_from_the_skat():
    exchange = [move("pick_up", 0), discard(0, "JC JS"), declare(0, "null ouvert")]
    view = seen(skat.after(auction_won(), *exchange), 1)
    assert view["hands"][0] == cards("TC QC AC 7D TH QH KH AH 7S 8S")


def test_the_auction_is_broadcast():
    said = calls("1:18 0:hold 1:pass 2:pass")
    assert [events(dealt(), *said[:count]) for count in range(1, 5)] == [
        [{"type": "bid_made", "seat": 1, "bid": 18}],
        [{"type": "held", "seat": 0}],
        [{"type": "passed", "seat": 1}],
        [{"type": "passed", "seat": 2}, {"type": "auction_won", "seat": 0, "bid": 18}],
    ]


@pytest.mark.parametrize(
    ("rules", "then"), [({}, ["passed_in", "hand_over"]), (PUB, ["ramsch_begun"])]
)
def test_the_third_pass_says_what_follows(rules, then):
    assert [each["type"] for each in events(dealt(rules=rules), *ALL_PASS)] == ["passed", *then]


def test_the_exchange_is_broadcast_without_its_cards():
    pick_up = move("pick_up", 0)
    assert events(auction_won(), pick_up) == [{"type": "picked_up", "seat": 0}]
    assert events(auction_won(), pick_up, discard(0, "7S 7D")) == [{"type": "discarded", "seat": 0}]


def test_the_declaration_is_broadcast_in_full():
    contract = {"game": "grand", "hand": True, "ouvert": True, "announced": "schwarz"}
    said = events(auction_won(), declare(0, "grand ouvert"))
    assert said == [{"type": "declared", "seat": 0, "contract": contract}]


def test_the_last_card_is_broadcast_with_its_trick_and_without_the_score():
    assert events(declared(), *WIN) == [
        {"type": "card_played", "seat": 0, "card": "7D"},
        {"type": "trick_won", "seat": 1, "cards": ["AD", "9D", "7D"]},
        {"type": "hand_over"},
    ]


def test_calls_are_broadcast():
    state, kontra, re = declared(rules=PUB), move("kontra", 2), move("re", 0)
    assert events(state, kontra) == [{"type": "kontra", "seat": 2}]
    assert events(state, kontra, re) == [{"type": "re", "seat": 0}]
    assert events(state, *concede(0)) == [{"type": "conceded", "seat": 0}, {"type": "hand_over"}]


def test_a_foul_is_broadcast_without_the_card_that_was_withheld():
    said = events(declared(rules={"fouls": "rule"}), play(0, "AC"), play(1, "AS"))
    assert [each["type"] for each in said] == ["penalty", "card_played", "hand_over"]
    assert (said[0]["seat"], said[0]["code"]) == (1, "hand_ends")
    assert "KC" not in cards_in(said)


def test_a_concession_that_waits_for_consent_is_an_event():
    assert events(declared(), *WIN[:6], *concede(0)) == [{"type": "conceded", "seat": 0}]


def test_the_card_of_a_foul_is_broadcast():
    played = events(declared(rules={"fouls": "rule"}), play(0, "JC"), play(1, "KC"))
    assert {"type": "card_played", "seat": 1, "card": "KC"} in played


def test_the_discards_of_a_hand_that_is_partly_hidden_cannot_be_listed():
    state = skat.after(auction_won((*DEAL[:3], None)), move("pick_up", 0))
    assert skat.missing("legal-moves", state=state, seat=0) == ["/state/hands/0"]


def test_a_skat_that_was_half_seen_is_whole_after_the_last_trick():
    state = skat.after(declared("hearts hand", (*DEAL[:3], "QC ??")), *WIN)
    assert state["skat"] == ["QC", "8S"]


def score_seen(state, *moves):
    over = skat.ask("replay", state=state, moves=moves)["state"]
    return skat.ask("view", state=over, seat=1)["score"]


# Seat 0 is with 2, so hearts is worth 30, and 40 with Schneider. A loss counts double.
@pytest.mark.parametrize(
    ("rules", "moves", "points"),
    [
        ({}, WIN, 40),
        ({}, concede(0), -60),
        ({}, [*WIN[:4], *concede(2)], 30),
        ({}, [*WIN[:6], *concede(0, 1)], -60),
        ({}, [*WIN[:6], *concede(0), *WIN[6:]], 40),
        ({"may_play_on": True}, [*concede(1), move("accept", 0)], 30),
        (FOULS, [play(0, "AC"), play(1, "AS")], 30),
        (FOULS, [play(0, "AC"), play(1, "KC"), play(2, "QS")], 30),
        (FOULS, [play(2, "9C")], 30),
        (FOULS, [*plays("0 7S AS QS"), play(0, "JC")], -60),
    ],
)
def test_a_player_who_comes_back_gets_the_score_however_the_hand_ended(rules, moves, points):
    assert score_seen(declared(rules=rules), *moves)["points"] == points


def test_that_of_a_hand_laid_down_and_of_a_ramsch_too():
    # With 4, game 5, Schneider 6, Schwarz 7, times 24.
    grand = declared("grand", HIGH, {"lay_down": True})
    assert score_seen(grand, move("lay_down", 0))["points"] == 168
    # His 88 are doubled, since seat 2 has no trick.
    assert score_seen(dealt(rules=PUB), *ALL_PASS, *JACKS_ONLY)["seat_points"] == [-176, 0, 0]


def test_a_revoke_that_came_out_later_is_scored_as_the_hand_stood_before_it():
    state = declared("hearts hand", (DEAL[0], None, None, DEAL[3]), FOULS)
    score = score_seen(state, *plays("0 AC 7H 8C", "1 KC"))
    # With 2, game 3, hand 4. He had no trick yet, and the skat's 3.
    assert (score["points"], score["card_points"], score["tricks_won"]) == (40, 3, 0)


def test_a_hand_in_play_has_no_score_and_one_that_was_passed_in_a_null():
    assert "score" not in skat.ask("view", state=declared(), seat=1)
    assert score_seen(dealt(), *ALL_PASS) is None


def test_so_has_one_whose_score_hangs_on_hidden_cards():
    assert score_seen(declared("hearts hand", UNSEEN), *concede(1)) is None
    # Where no hand's size is known, either side may have led out of turn; at first, only theirs.
    null = {**declared("null hand", UNSEEN, FOULS), "hands": [None] * 3}
    assert score_seen(null, *plays("0 7C AC 8C"), play(2, "7D")) is None
    assert score_seen(null, play(2, "7D"))["points"] == 35
