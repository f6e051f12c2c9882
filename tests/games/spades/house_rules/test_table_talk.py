"""The option `table_talk`."""

import pytest

from tests.games.spades.house_rules.asking import option_wanted, optional, standing
from tests.games.spades.positions import after_bids, bid, dealt, spades


def hint(seat, tricks):
    return {"type": "hint", "seat": seat, "tricks": tricks}


def talking(**asked):
    return dealt(table_talk=True, **asked)


def test_any_seat_may_hint_from_none_to_every_trick():
    due = [hint(seat, tricks) for seat in range(4) for tricks in range(14)]
    assert optional(talking(), "hint") == due
    assert spades.verdict(talking(), hint(0, 14)) == "hint_too_high"


def test_all_hear_it_and_the_turn_stays():
    reply = spades.ask("apply", state=talking(), move=hint(2, 4), views=True)
    assert reply["events"] == [{"type": "hinted", "seat": 2, "tricks": 4}]
    assert [view["state"]["hints"] for view in reply["views"]] == [[[], [], [4], []]] * 4
    assert reply["state"]["turn"] == 0


def test_it_binds_nobody():
    state = after_bids(spades.after(talking(), hint(0, 9), hint(2, 0)), 1, 3, 2, 3)
    assert standing(state) == [(3, 3), (6, 6)]


def test_it_is_open_until_both_partners_have_bid():
    state = after_bids(talking(), 3, 3)
    assert spades.verdict(state, hint(0, 4)) == "legal"
    state = after_bids(state, 3)
    verdicts = [spades.verdict(state, hint(seat, 4)) for seat in range(4)]
    assert verdicts == ["side_has_bid", "legal"] * 2
    assert spades.verdict(after_bids(state, 3), hint(3, 4)) == "wrong_phase"


def test_each_seat_has_three_and_none_repeats_its_last():
    state = spades.after(talking(), hint(0, 3), hint(2, 3))
    assert spades.verdict(state, hint(0, 3)) == "same_hint"
    state = spades.after(state, hint(0, 4), hint(0, 3))
    assert spades.verdict(state, hint(0, 5)) == "too_many_hints"
    assert spades.verdict(state, hint(2, 5)) == "legal"


def test_it_counts_as_a_look():
    state = spades.after(talking(scores=[0, 100]), hint(0, 0))
    assert spades.verdict(state, bid(0, "blind_nil")) == "already_looked"
    assert "??" not in spades.ask("view", state=state, seat=0)["state"]["hands"][0]
    assert set(spades.ask("view", state=state, seat=2)["state"]["hands"][2]) == {"??"}


@pytest.mark.parametrize(
    ("hints", "found"),
    [
        ([[], [1, 2, 1, 2], [], []], ("/state/hints/1/3", "too_many_hints")),
        ([[], [2, 2], [], []], ("/state/hints/1/1", "same_hint")),
        ([[], [14], [], []], ("/state/hints/1/0", "hint_too_high")),
        ([[3], [], [], []], ("/state/looked/0", "contradicts_hints")),
        ([[], []], ("/state/hints", "wrong_length")),
    ],
)
def test_the_gate_refuses_hints_that_cannot_have_been_given(hints, found):
    assert spades.defects("view", state={**talking(scores=[0, 100]), "hints": hints}) == [found]


def test_the_move_and_the_field_need_the_option():
    violation = spades.ask("validate", state=dealt(), move=hint(0, 3))["violation"]
    assert (violation["code"], violation["params"]["option"]) == ("option_off", "table_talk")
    state = {**dealt(), "hints": [[]] * 4}
    assert option_wanted("view", state=state) == ("/state/hints", "table_talk")


def test_the_gate_names_a_seats_first_bad_hint_and_goes_on_to_the_next_seat():
    state = {**dealt(table_talk=True), "hints": [[4, 4, 4], [14], [], []]}
    assert spades.defects("view", state=state) == [
        ("/state/hints/0/1", "same_hint"),
        ("/state/hints/1/0", "hint_too_high"),
    ]
