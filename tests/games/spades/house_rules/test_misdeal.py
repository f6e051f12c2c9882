"""The option `misdeal`."""

import pytest

from tests.games.spades.house_rules.asking import optional
from tests.games.spades.positions import after_bids, dealt, look, plays, spades, suit
from tests.support.notation import cards

# Seat 0 lacks spades, seat 1 face cards, seat 2 both, and seat 3 neither.
HANDS = ("KH 2D", "AS TH", "AH 3H", "2S JH")
BOTH = ["no_spades", "no_face_cards"]


def misdeal(seat):
    return {"type": "misdeal", "seat": seat}


def deal(kinds=BOTH, **asked):
    return dealt(*HANDS, misdeal=kinds, **asked)


def verdicts(state):
    found = [spades.verdict(state, misdeal(seat)) for seat in range(4)]
    assert optional(state, "misdeal") == [misdeal(s) for s in range(4) if found[s] == "legal"]
    return found


@pytest.mark.parametrize(
    ("kinds", "seats"), [(["no_spades"], [0, 2]), (["no_face_cards"], [1, 2]), (BOTH, [0, 1, 2])]
)
def test_it_is_for_the_hands_that_the_rules_name(kinds, seats):
    assert verdicts(deal(kinds)) == ["legal" if s in seats else "no_misdeal" for s in range(4)]


def test_it_needs_its_option():
    assert verdicts(deal([])) == ["option_off"] * 4


def test_a_top_trump_is_a_spade_and_a_joker_is_no_face_card():
    hands = ("X1 2H", *HANDS[1:])
    for kind, verdict in [("no_spades", "no_misdeal"), ("no_face_cards", "legal")]:
        assert verdicts(dealt(*hands, top_trumps=["X1"], misdeal=[kind]))[0] == verdict
    assert verdicts(deal(["no_spades"], top_trumps=["2D"]))[0] == "no_misdeal"


def test_it_is_open_until_the_side_has_its_contract():
    assert verdicts(after_bids(deal(), 1, 1))[:3] == ["legal"] * 3
    assert verdicts(after_bids(deal(), 1, 1, 1))[:3] == ["side_has_bid", "legal", "side_has_bid"]
    assert verdicts(after_bids(deal(), 1, 1, 1, 1)) == ["side_has_bid"] * 4


def test_a_blind_bid_gives_it_up():
    state = deal(blind_bid=1, scores=[0, 100])
    state = spades.after(state, {"type": "blind_bid", "seat": 0, "bid": 1})
    assert verdicts(state)[::2] == ["side_has_bid"] * 2


def test_without_bidding_it_is_open_until_the_seats_own_first_card():
    state = spades.after(deal(first_hand="bids_itself"), *plays(0, "KH TH"))
    assert verdicts(state) == ["already_played", "already_played", "legal", "no_misdeal"]
    unseen = [spades.verdict({**state, "hands": [None] * 4}, misdeal(seat)) for seat in range(4)]
    assert unseen == ["already_played", "already_played", "legal", "legal"]
    assert verdicts(spades.after(state, *plays(2, "AH JH"))) == ["already_played"] * 4
    again = spades.ask("deal", state=spades.after(state, misdeal(2)))["state"]
    assert (again["phase"], again["dealer"], again["misdealt"]) == ("play", 3, None)


def test_the_hand_is_neither_scored_nor_counted_and_the_dealer_stays():
    rules = {"hand_size": 2, "misdeal": BOTH, "max_sets_running": 2, "max_hands": 4}
    tallies = {"scores": [50, 90], "bags": [1, 2], "sets_running": [1, 0], "hands_played": 3}
    hands = list(map(cards, HANDS))
    state = spades.ask("deal", rules=rules, dealer=3, hands=hands, **tallies)["state"]
    reply = spades.ask("apply", state=state, move=misdeal(2))
    assert reply["events"] == [{"type": "misdealt", "seat": 2}, {"type": "hand_over"}]
    assert (reply["score"], reply["row"], reply["legal_moves"]) == (None, None, [])
    assert verdicts(reply["state"]) == ["wrong_phase"] * 4
    assert spades.ask("deal", state=reply["state"], hands=hands)["state"] == state


def test_verify_keeps_the_dealer_too():
    thrown = {"hands": list(map(cards, HANDS)), "moves": [misdeal(0)]}
    then = {"seed": "again", "moves": [{"type": "bid", "seat": 0, "bid": 1}]}
    rules = {"hand_size": 2, "misdeal": BOTH}
    answer = spades.ask("verify", rules=rules, dealer=3, deals=[thrown, then])
    assert (answer["legal"], answer["hands_played"]) == (True, 0)


def test_a_seat_that_has_not_looked_learns_nothing_by_asking():
    states = [dealt(*order, misdeal=BOTH, scores=[0, 100]) for order in (HANDS, HANDS[::-1])]
    poor, sound = (spades.ask("validate", state=each, move=misdeal(0)) for each in states)
    assert poor == sound
    assert poor["violation"]["code"] == "not_looked"
    assert [verdicts(spades.after(each, look(0)))[0] for each in states] == ["legal", "no_misdeal"]


def test_a_hidden_hand_is_believed_unless_the_cards_rule_it_out():
    state = {**dealt(misdeal=["no_spades"]), "hands": [None] * 4}
    assert (spades.verdict(state, misdeal(0)), optional(state, "misdeal")) == ("legal", [])
    only_spades_left = [None, *(cards(suit(letter)) for letter in "HDC")]
    assert spades.verdict({**state, "hands": only_spades_left}, misdeal(0)) == "no_misdeal"


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"misdealt": 3}, "no_misdeal"),
        ({"misdealt": 4}, "no_such_seat"),
        ({"bids": [1, 1, 1, None]}, "side_has_bid"),
        ({"scores": [0, 100], "looked": [False] * 4}, "not_looked"),
        ({"phase": "bid", "turn": 0}, "out_of_phase"),
    ],
)
def test_the_gate_refuses_a_misdeal_that_cannot_have_been(changes, code):
    state = {**spades.after(deal(), misdeal(0)), **changes}
    assert spades.defects("view", state=state) == [("/state/misdealt", code)]


def test_a_view_shows_who_threw_the_hand_in_and_nobodys_turn():
    seen = spades.ask("view", state=spades.after(deal(), misdeal(2)), seat=1)["state"]
    assert (seen["misdealt"], seen["turn"]) == (2, None)


def test_with_hidden_hands_a_finished_trick_shows_that_all_have_played():
    state = spades.after(deal(first_hand="bids_itself"), *plays(0, "KH TH AH JH"))
    assert spades.verdict({**state, "hands": [None] * 4}, misdeal(3)) == "already_played"


def test_before_an_unknown_leaders_card_nobody_has_played():
    state = dealt(misdeal=BOTH, first_hand="bids_itself", first_lead="lowest_club")
    assert spades.verdict({**state, "hands": [None] * 4, "turn": None}, misdeal(1)) == "legal"


def test_with_hidden_hands_the_trick_shows_who_has_played_whoever_led():
    state = spades.after(deal(first_hand="bids_itself", dealer=2), *plays(3, "JH KH"))
    unseen = [spades.verdict({**state, "hands": [None] * 4}, misdeal(seat)) for seat in range(4)]
    assert unseen == ["already_played", "legal", "legal", "already_played"]


@pytest.mark.parametrize("hand", [None, ["??"] * 13])
def test_a_hidden_hand_is_believed_while_just_enough_other_cards_are_unseen(hand):
    state = dealt(misdeal=["no_spades"])
    hearts, clubs = cards(suit("H")), cards(suit("C"))
    assert spades.verdict({**state, "hands": [hand, hearts, clubs, None]}, misdeal(0)) == "legal"
    one_short = [hand, hearts, clubs, ["2D", *["??"] * 12]]
    assert spades.verdict({**state, "hands": one_short}, misdeal(0)) == "no_misdeal"


def test_a_hand_that_is_partly_shown_needs_only_as_many_other_cards_as_it_hides():
    hand = [*cards(suit("D"))[1:], "??"]
    state = {**dealt(misdeal=["no_spades"]), "hands": [hand, *map(cards, map(suit, "HC")), None]}
    assert spades.verdict(state, misdeal(0)) == "legal"


def test_a_misdeal_in_a_hand_that_goes_on_names_its_field():
    (error,) = spades.post("legal-moves", state={**deal(), "misdealt": 0}).json["errors"]
    assert (error["code"], error["params"]["field"]) == ("out_of_phase", "misdealt")
