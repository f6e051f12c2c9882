"""The exchange of cards between a nil bidder and his partner."""

from itertools import combinations

import pytest

from tests.games.spades.positions import after_bids, bid, dealt, listed, pass_cards, spades
from tests.support.notation import cards, play

NIL, BLIND = "nil", "blind_nil"
HANDS = ("AS KS 2C 2H", "QS JS 3C 3H", "4D 5D 4C 4H", "6D 7D 5C 5H")
HIDDEN = ("?? ?? ?? ??", None, None, None)


def bidden(calls=(BLIND, 1, 1, 1), hands=HANDS, **options):
    """The state after `calls`, in bidding order. Anyone may bid blind."""
    return after_bids(dealt(*hands, blind_nil_deficit=0, **options), *calls)


def awaited(state):
    return state["phase"], state["turn"]


def test_nothing_is_passed_until_all_have_bid():
    state = bidden([BLIND])
    assert awaited(state) == ("bid", 1)
    assert spades.verdict(state, pass_cards(0, "AS KS")) == "wrong_phase"


@pytest.mark.parametrize(
    ("call", "rules", "size"),
    [
        (BLIND, {}, 2),
        (BLIND, {"preset": "sandbag"}, 1),
        (BLIND, {"blind_nil_pass": 4, "nil_pass": 1}, 4),
        (NIL, {"nil_pass": 3}, 3),
        (0, {"nil_pass": 1}, 1),
    ],
)
def test_the_bidder_passes_any_cards_of_the_agreed_number_or_none(call, rules, size):
    passes = listed(bidden([call, 1, 1, 1], **rules), "cards")
    expected = [(), *combinations(cards(HANDS[0]), size)]
    assert sorted(map(sorted, passes)) == sorted(map(sorted, expected))


@pytest.mark.parametrize(
    ("calls", "rules"),
    [
        ([1, 1, 1, 1], {"nil_pass": 2}),
        ([NIL, 1, 1, 1], {}),
        ([0, 1, 1, 1], {"nil_pass": 2, "zero_bid": "plain"}),
        ([BLIND, 1, 1, 1], {"blind_nil_pass": 0, "nil_pass": 2}),
        ([BLIND, 1, BLIND, 1], {}),
        ([BLIND, 1, NIL, 1], {}),
        ([NIL, 1, NIL, 1], {"nil_pass": 2}),
        ([BLIND, NIL, 1, 1], {"seating": "solo", "nil_pass": 2}),
    ],
)
def test_no_exchange_without_a_lone_nil_that_has_a_pass_and_a_partner(calls, rules):
    state = bidden(calls, **rules)
    assert awaited(state) == ("play", 0)
    assert spades.verdict(state, pass_cards(0, "AS KS")) == "wrong_phase"


def test_the_cards_change_hands_and_the_play_begins():
    passed = spades.after(bidden(), pass_cards(0, "KS AS"))
    assert awaited(passed) == ("pass", 2)
    assert [len(hand) for hand in passed["hands"]] == [2, 4, 6, 4]
    returned = spades.after(passed, pass_cards(2, "4D 4C"))
    expected = ["2C 2H 4D 4C", HANDS[1], "5D 4H AS KS", HANDS[3]]
    assert list(map(set, returned["hands"])) == [set(cards(hand)) for hand in expected]
    assert awaited(returned) == ("play", 0)
    assert not returned["spades_broken"]


def test_the_partner_returns_any_two_even_those_just_received():
    state = spades.after(bidden(), pass_cards(0, "AS KS"))
    expected = combinations(cards(f"{HANDS[2]} AS KS"), 2)
    assert sorted(map(sorted, listed(state, "cards"))) == sorted(map(sorted, expected))


def test_passing_none_declines_the_exchange():
    state = bidden()
    assert spades.after(state, pass_cards(0)) == {**state, "phase": "play"}


@pytest.mark.parametrize(
    ("move", "code"),
    [
        (pass_cards(0, "AS"), "wrong_pass_size"),
        (pass_cards(0, "AS KS 2C"), "wrong_pass_size"),
        (pass_cards(0, "AS QS"), "card_not_held"),
        (pass_cards(0, "AS AS"), "card_not_held"),
        (pass_cards(0, "AS ??"), "card_not_held"),
        (pass_cards(2, "4D 5D"), "not_your_turn"),
        (pass_cards(1), "not_your_turn"),
        (play(0, "2C"), "wrong_phase"),
        (bid(0, 1), "wrong_phase"),
    ],
)
def test_a_refused_pass_names_its_rule(move, code):
    assert spades.verdict(bidden(), move) == code


@pytest.mark.parametrize("returned", ["", "4D", "4D 5D 4C"])
def test_the_partner_must_return_as_many(returned):
    state = spades.after(bidden(), pass_cards(0, "AS KS"))
    assert spades.verdict(state, pass_cards(2, returned)) == "wrong_pass_size"


def test_only_the_bidder_is_told_that_he_may_pass_none():
    def message(state, move):
        return spades.ask("validate", state=state, move=move)["violation"]["message"]

    assert message(bidden(), pass_cards(0, "AS")) == "Seat 0 passes 2 cards or none, not 1."
    passed = spades.after(bidden(), pass_cards(0, "AS KS"))
    assert message(passed, pass_cards(2, "AS")) == "Seat 2 returns 2 cards, not 1."


@pytest.mark.parametrize(
    ("options", "calls", "turns"),
    [
        ({"dealer": 3}, [BLIND, BLIND, 1, 1], [0, 2, 1, 3]),
        ({"dealer": 0}, [BLIND, BLIND, 1, 1], [1, 3, 2, 0]),
        ({"dealer": 3}, [1, BLIND, BLIND, 1], [2, 0, 1, 3]),
        ({"dealer": 3}, [1, 1, 1, BLIND], [3, 1]),
        ({"dealer": 3}, [NIL, BLIND, NIL, 1], [1, 3]),
        ({"dealer": 2, "bid_order": "opponents_first"}, [1, BLIND, 1, BLIND], [1, 3, 2, 0]),
    ],
)
def test_the_side_that_bid_first_exchanges_first(options, calls, turns):
    state = bidden(calls, **options)
    for seat in turns:
        assert awaited(state) == ("pass", seat)
        state = spades.after(state, pass_cards(seat, " ".join(state["hands"][seat][:2])))
    assert awaited(state) == ("play", (options["dealer"] + 1) % 4)


def test_each_side_exchanges_by_its_own_bid_even_if_the_other_declined():
    state = spades.after(bidden([BLIND, NIL, 1, 1], nil_pass=1), pass_cards(0))
    assert spades.verdict(state, pass_cards(1, "QS JS")) == "wrong_pass_size"
    assert awaited(spades.after(state, pass_cards(1, "QS"), pass_cards(3, "6D"))) == ("play", 0)


def test_the_lowest_club_leads_from_the_hand_that_it_was_passed_to():
    state = bidden(first_lead="lowest_club")
    state = spades.after(state, pass_cards(0, "2C AS"), pass_cards(2, "4D 5D"))
    assert awaited(state) == ("play", 2)


@pytest.mark.parametrize(("passed", "count"), [("AS KS", 2), ("", 0)])
def test_the_event_counts_the_cards_and_does_not_name_them(passed, count):
    expected = [{"type": "cards_passed", "seat": 0, "count": count}]
    assert spades.events(bidden(), pass_cards(0, passed)) == expected


def test_only_the_partner_sees_the_cards_passed():
    views = spades.ask("apply", state=bidden(), move=pass_cards(0, "AS KS"), views=True)["views"]
    assert ["'AS'" in str(view) for view in views] == [False, False, True, False]


def test_hidden_cards_can_be_exchanged_unnamed():
    state = spades.after(bidden(hands=HIDDEN), pass_cards(0, "?? ??"), pass_cards(2, "?? ??"))
    assert state["hands"] == [["??"] * 4] * 4
    assert awaited(state) == ("play", 0)


def test_a_card_named_from_a_hidden_hand_takes_the_place_of_a_hidden_one():
    state = spades.after(bidden(hands=HIDDEN), pass_cards(0, "AS ??"))
    assert state["hands"][0] == ["??"] * 2
    assert sorted(state["hands"][2]) == ["??"] * 5 + ["AS"]


@pytest.mark.parametrize("passed", ["AS QS", "AS AS", "AS X1"])
def test_a_hidden_hand_cannot_pass_what_the_known_cards_rule_out(passed):
    state = bidden(hands=(None, HANDS[1], None, None))
    assert spades.verdict(state, pass_cards(0, passed)) == "card_not_held"


def test_a_hidden_hands_passes_are_not_listed():
    state = bidden(hands=HIDDEN)
    assert listed(state, "cards") == [[]]
    assert spades.missing("legal-moves", state=state, seat=0) == ["/state/hands/0"]


@pytest.mark.parametrize("dealer", range(4))
def test_the_side_on_the_dealers_left_exchanges_first_whoever_deals(dealer):
    state = after_bids(dealt(*HANDS, dealer=dealer, nil_pass=1), NIL, NIL, 1, 1)
    assert (state["phase"], state["turn"]) == ("pass", (dealer + 1) % 4)


def test_the_passes_of_a_hidden_hand_cannot_be_listed():
    state = after_bids(dealt(*HIDDEN, nil_pass=1), NIL, 1, 1, 1)
    assert spades.missing("legal-moves", state=state, seat=0) == ["/state/hands/0"]


def test_a_hidden_hand_can_only_be_listed_as_declining():
    state = after_bids(dealt(*HIDDEN, nil_pass=1), NIL, 1, 1, 1)
    assert listed(state, "cards") == [[]]
    known = after_bids(dealt(*HANDS, nil_pass=1), NIL, 1, 1, 1)
    assert len(listed(known, "cards", seat=0)) == 1 + 4
