"""The option `blind_bid`. Side 0 is far enough behind."""

import pytest

from tests.games.spades.house_rules.asking import (
    SWEEP,
    by_side,
    option_wanted,
    played_out,
    scored,
    standing,
)
from tests.games.spades.positions import after_bids, bid, dealt, look, spades

RULES = {"blind_bid": 6}
THEIRS = {"bid": 4, "tricks_won": 5}


def blind(seat, tricks):
    return {"type": "blind_bid", "seat": seat, "bid": tricks}


def behind(*hands, **rules):
    return dealt(*hands, **{"scores": [0, 100], **RULES, **rules})


def on_offer(state):
    return [move["bid"] for move in spades.legal_moves(state) if move["type"] == "blind_bid"]


def sees(state, seat):
    return "??" not in spades.ask("view", state=state, seat=seat)["state"]["hands"][seat]


def test_it_goes_from_the_least_to_every_trick():
    assert on_offer(behind()) == list(range(6, 14))
    assert on_offer(behind(min_team_bid=8)) == list(range(8, 14))
    verdicts = [spades.verdict(behind(), blind(0, tricks)) for tricks in (5, 14)]
    assert verdicts == ["bid_too_low", "bid_too_high"]


@pytest.mark.parametrize(
    ("state", "seat", "code"),
    [
        (lambda: behind(scores=[1, 100]), 0, "not_far_enough_behind"),
        (behind, 2, "not_your_turn"),
        (lambda: spades.after(behind(), look(0)), 0, "already_looked"),
        (lambda: spades.after(behind(), look(2)), 0, "already_looked"),
        (lambda: after_bids(behind(), "blind_nil", 3), 2, "already_looked"),
        (lambda: behind(blind_bid=0), 0, "option_off"),
    ],
)
def test_it_is_for_a_side_behind_at_its_first_turn_before_anyone_looks(state, seat, code):
    assert spades.verdict(state(), blind(seat, 6)) == code
    assert blind(seat, 6) not in spades.legal_moves(state())


@pytest.mark.parametrize("order", ["clockwise", "opponents_first"])
@pytest.mark.parametrize("team_bid", ["sum", "second_partner"])
def test_it_is_the_contract_and_the_partner_does_not_bid(order, team_bid):
    state = spades.after(behind(bid_order=order, team_bid=team_bid), blind(0, 7))
    assert (state["bids"], state["blind"]) == ([7, None, 0, None], [True, False])
    assert standing(state) == [(7, 7), (None, None)]
    state = spades.after(state, bid(1, 3), bid(3, "nil"))
    assert (state["phase"], standing(state)) == ("play", [(7, 7), (3, 3)])


def test_both_sides_may_go_blind_where_no_deficit_is_needed():
    state = spades.after(behind(blind_nil_deficit=0), blind(0, 6), blind(1, 8))
    assert (state["phase"], standing(state)) == ("play", [(6, 6), (8, 8)])


def test_the_cards_are_hidden_until_the_bid_even_without_blind_nil():
    state = behind(blind_nil=False)
    assert [sees(state, seat) for seat in range(4)] == [False, True, False, True]
    reply = spades.ask("apply", state=state, move=blind(0, 6))
    assert reply["events"] == [{"type": "blind_bid_made", "seat": 0, "bid": 6}]
    assert all(sees(reply["state"], seat) for seat in range(4))


def test_a_solo_player_bids_blind_for_himself():
    state = spades.after(behind(preset="cutthroat", dealer=2, scores=[0, 50, 100]), blind(0, 6))
    assert (state["turn"], state["blind"]) == (1, [True, False, False])
    sides = [{"bid": 6, "tricks_won": 7, "blind": True}, THEIRS, THEIRS]
    assert scored(state["rules"], sides=sides)["points"] == [121, 41, 41]


@pytest.mark.parametrize(
    ("rules", "contract", "won", "points", "bags"),
    [
        ({}, 6, 8, 122, 2),
        ({}, 6, 5, -60, 0),
        ({"set_scoring": "zero"}, 6, 5, -60, 0),
        ({"preset": "jokers"}, 11, 11, 220, 0),
        ({"preset": "jokers"}, 11, 10, -110, 0),
    ],
)
def test_it_scores_20_a_trick_or_loses_10(rules, contract, won, points, bags):
    ours, theirs = by_side((contract, won), (4, 13 - won))
    by_seat = {"tricks_won": [won, 13 - won, 0, 0], "blind": [True, False]}
    for facts in (
        {"sides": [{**ours, "blind": True}, theirs]},
        {"bids": [contract, 2, 0, 2], **by_seat},
        {"bids": [0, 2, contract, 2], **by_seat},
    ):
        score = scored({**RULES, **rules}, **facts)
        assert (score["points"][0], score["bags"][0], score["violations"]) == (points, bags, [])


def test_the_row_says_who_was_blind():
    reply = played_out(after_bids(spades.after(behind(*SWEEP, blind_bid=2), blind(0, 2)), 1, 1))
    assert reply["row"] == {
        "bids": [2, 1, 0, 1],
        "tricks_won": [3, 0, 0, 0],
        "blind": [True, False],
    }
    assert reply["score"]["points"] == [41, -20]


@pytest.mark.parametrize(
    ("contract", "scores", "code"),
    [(5, [0, 100], "bid_too_low"), (8, [0, 99], "not_far_enough_behind")],
)
def test_an_illegal_blind_bid_is_scored_and_reported(contract, scores, code):
    sides = [{"bid": contract, "tricks_won": 8, "blind": True}, THEIRS]
    score = scored(RULES, sides=sides, scores=scores)
    assert [each["code"] for each in score["violations"]] == [code]
    assert score["lines"][0]["points"] == contract * 20


@pytest.mark.parametrize("calls", [(3, 3), (6, "nil"), ("blind_nil", 0)])
def test_a_blind_contract_is_one_number(calls):
    hand = {"bids": [calls[0], 2, calls[1], 2], "blind": [True, False]}
    found = spades.defects("score-hand", rules=RULES, **hand, tricks_won=[8, 5, 0, 0])
    assert found == [("/blind/0", "contradicts_bids")]
    state = {**after_bids(behind(), 2, 2, 2, 2), **hand}
    assert ("/state/blind/0", "contradicts_bids") in spades.defects("view", state=state)


def test_the_gate_refuses_a_blind_bid_made_out_of_turn():
    state = {**behind(), "bids": [None, 6, None, 0], "blind": [False, True]}
    assert spades.defects("view", state=state) == [("/state/turn", "wrong_turn")]


def test_a_partners_hint_gives_it_up():
    state = behind(table_talk=True)
    hinted = spades.after(state, {"type": "hint", "seat": 2, "tricks": 3})
    assert spades.verdict(hinted, blind(0, 6)) == "already_looked"
    both = {**spades.after(state, blind(0, 6)), "hints": hinted["hints"]}
    assert spades.defects("view", state=both) == [("/state/hints/2", "already_looked")]


def test_the_fields_need_the_option_and_their_own_form():
    by_seat = {"bids": [6, 2, 0, 2], "tricks_won": [8, 5, 0, 0]}
    sides = [{"bid": 6, "tricks_won": 8, "blind": True}, THEIRS]
    assert option_wanted("score-hand", **by_seat, blind=[True, False]) == ("/blind", "blind_bid")
    assert option_wanted("score-hand", sides=sides) == ("/sides/0/blind", "blind_bid")
    both = spades.problem("score-hand", rules=RULES, sides=sides, blind=[True, False])
    assert both == ("conflicting_fields", ["/blind"])
    short = spades.defects("score-hand", rules=RULES, **by_seat, blind=[True])
    assert short == [("/blind", "wrong_length")]


def test_the_least_blind_bid_of_all_still_deals_the_cards_face_down():
    rules = {"blind_bid": 1, "blind_nil": False}
    state = spades.ask("deal", rules=rules, scores=[0, 100], seed="blind")["state"]
    assert state["looked"] == [False, True, False, True]


@pytest.mark.parametrize(
    ("facts", "pointer"),
    [
        ({"bids": [6, 3, 1, 3], "tricks_won": [4, 3, 3, 3], "blind": [True, False]}, "/blind/0"),
        (
            {"sides": [*by_side((6, 7)), {"bid": "nil", "tricks_won": 6, "blind": True}]},
            "/sides/1/blind",
        ),
    ],
)
def test_a_blind_bid_that_is_not_one_number_is_pointed_at(facts, pointer):
    found = spades.defects("score-hand", rules={"blind_bid": 6}, **facts)
    assert found == [(pointer, "contradicts_bids")]


def test_a_blind_bid_after_the_bidding_is_named_in_its_refusal():
    state = {"rules": {"blind_bid": 6}, "phase": "play"}
    reply = spades.ask("validate", state=state, move={"type": "blind_bid", "seat": 0, "bid": 6})
    assert reply["violation"]["params"]["move"] == "blind_bid"
