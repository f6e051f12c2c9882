"""A question needs only what decides it, and a ruling that hangs on more is never guessed."""

import pytest

from tests.games.slapjack.positions import (
    IN_TURN,
    PATTERNS,
    flip,
    fouled,
    piles,
    position,
    slap,
    slapjack,
)
from tests.support.notation import RECYCLE, cards, concede, without


def patterns(table, showing):
    return {"rules": PATTERNS, "table": cards(table), "showing": [showing]}


@pytest.mark.parametrize("preset", ["book", "classic"])
@pytest.mark.parametrize(
    ("card", "verdict"), [("JC", "legal"), ("JD", "stale"), ("9D", "false_slap")]
)
def test_showing_is_enough_to_judge_a_slap(preset, card, verdict):
    state = {"rules": {"preset": preset}, "showing": ["JC"]}
    assert slapjack.verdict(state, slap(1, card)) == verdict


@pytest.mark.parametrize(("move", "verdict"), [(flip(1), "legal"), (RECYCLE, "not_stuck")])
def test_the_turn_is_enough_to_judge_a_flip_or_a_recycle(move, verdict):
    assert slapjack.verdict({"rules": IN_TURN, "turn": 1}, move) == verdict


def test_the_turn_and_showing_are_enough_to_list_the_moves():
    state = {"rules": IN_TURN, "turn": 1, "showing": ["JC"]}
    assert slapjack.legal_moves(state) == [
        slap(0, "JC", flips=0),
        slap(1, "JC", flips=0),
        flip(1, flips=0),
    ]


@pytest.mark.parametrize(
    ("state", "move", "pointer"),
    [
        ({}, slap(0, "JC"), "/state/showing"),
        ({"showing": []}, flip(), "/state/stacks"),
        ({"rules": IN_TURN, "stacks": piles("2C", "2D")}, flip(0), "/state/turn"),
        ({"rules": PATTERNS, "showing": ["7C"]}, slap(0, "7C"), "/state/table"),
        ({"rules": {"re_entry": "never"}, "showing": ["JC"]}, slap(0, "JC"), "/state/stacks"),
        ({"stacks": [[], []]}, RECYCLE, "/state/showing"),
    ],
)
def test_a_field_that_decides_is_asked_for(state, move, pointer):
    assert slapjack.missing("validate", state=state, move=move) == [pointer]


@pytest.mark.parametrize("field", ["turn", "stacks", "table", "showing", "turned_by"])
def test_apply_needs_every_field_that_has_no_default(field):
    state = without(position("2C", "2D", showing="JC", turn=1, **IN_TURN), field)
    assert slapjack.missing("apply", state=state, move=slap(0, "JC")) == [f"/state/{field}"]


def test_the_tallies_out_and_the_outcome_may_be_left_out():
    state = position("2C", "2D")
    assert slapjack.after(without(state, "flips", "burnt", "out", "outcome", "turn")) == state


@pytest.mark.parametrize(("rules", "seat"), [({}, None), (IN_TURN, 1)])
def test_turning_a_hidden_card_is_legal_but_cannot_be_applied(rules, seat):
    state = position("2C", "2D ??", turn=seat, **rules)
    assert slapjack.verdict(state, flip(seat)) == "legal"
    assert slapjack.legal_moves(state) == [flip(seat, flips=0)]
    assert slapjack.missing("apply", state=state, move=flip(seat)) == ["/state/stacks/1"]


def test_a_flip_needs_only_the_top_cards():
    after = slapjack.after(position("?? 2C", "?? ?? 2D"), flip())
    assert after == position("??", "?? ??", showing="2C 2D", flips=1)


def test_one_stack_with_a_card_is_enough_to_judge_a_flip():
    assert slapjack.verdict(position(None, "2C", showing="9C"), flip()) == "legal"


def test_hidden_cards_are_paid_and_won_like_any_others():
    _, paid = fouled(position("2C ??", "2D", table="??", showing="JC 9D"), slap(0, "9D"))
    assert slapjack.after(paid, slap(1, "JC")) == position("2C", "?? JC 9D ?? 2D")


@pytest.mark.parametrize("table", ["??", "?? 2H", "2H ??"])
def test_a_pattern_that_hangs_on_a_hidden_card_is_not_guessed(table):
    assert slapjack.missing("validate", state=patterns(table, "7C"), move=slap(0, "7C")) == [
        "/state/table"
    ]


@pytest.mark.parametrize(
    ("table", "card", "verdict"),
    [
        ("?? 7D", "7C", "legal"),
        ("7D ??", "7C", "legal"),
        ("?? ??", "JC", "legal"),
        ("?? 2H 3H", "7C", "false_slap"),
    ],
)
def test_a_hidden_card_that_decides_nothing_does_not_matter(table, card, verdict):
    assert slapjack.verdict(patterns(table, card), slap(0, card)) == verdict


def test_a_hidden_burnt_card_does_not_matter():
    assert slapjack.verdict({**patterns("??", "7C"), "burnt": 1}, slap(0, "7C")) == "false_slap"


@pytest.mark.parametrize(
    ("rules", "move"),
    [
        pytest.param({}, flip(), id="does it turn a card"),
        pytest.param({}, slap(1, "9C"), id="can it pay"),
        pytest.param({}, slap(0, "JC"), id="is the game over"),
        pytest.param({}, concede(1), id="how many cards are burnt"),
        pytest.param({"re_entry": "never"}, slap(1, "JC"), id="may it slap"),
    ],
)
def test_a_stack_of_unknown_size_is_not_taken_to_be_full_or_empty(rules, move):
    state = position("2C", None, showing="JC 9C", **rules)
    assert slapjack.missing("apply", state=state, move=move) == ["/state/stacks/1"]


def test_a_stack_of_unknown_size_can_be_paid():
    _, after = fouled(position("2C 3C", None, showing="9C"), slap(0, "9C"))
    assert after["stacks"] == [["2C"], None]


@pytest.mark.parametrize(
    ("state", "moves", "pointer"),
    [
        (
            position("2C", None, showing="JC", re_entry="never"),
            [slap(0, "JC", flips=0), flip(flips=0)],
            "/state/stacks/1",
        ),
        (position("", None, showing="9C"), [], "/state/stacks/1"),
        (
            position("2C", "2D", table="??", showing="7C", turn=1, **PATTERNS),
            [flip(1, flips=0)],
            "/state/table",
        ),
    ],
)
def test_lists_leave_out_what_is_hidden_but_one_seats_list_is_never_cut_short(
    state, moves, pointer
):
    assert slapjack.legal_moves(state) == moves
    assert slapjack.missing("legal-moves", state=state, seat=1) == [pointer]
