"""States that no game comes to are refused, with a pointer to what is wrong."""

import pytest

from tests.games.slapjack.positions import IN_TURN, flip, piles, position, slap, slapjack, won
from tests.support.notation import concede

SOUND = position("2C 3C", "2D", "", table="8S", showing="9C 9D")


def defects(state):
    found = slapjack.defects("legal-moves", state=state)
    return [(pointer.removeprefix("/state"), code) for pointer, code in found]


def test_a_state_may_list_fewer_than_52_cards():
    assert slapjack.legal_moves(SOUND) == [flip(flips=0)]


@pytest.mark.parametrize(
    ("changes", "pointer", "code"),
    [
        ({"stacks": piles("2C", "2D")}, "/stacks", "wrong_length"),
        ({"stacks": piles("2C", "2D 2C", "")}, "/stacks/1/1", "duplicate_card"),
        ({"table": ["2D"]}, "/table/0", "duplicate_card"),
        ({"showing": ["9C", "8S"]}, "/showing/1", "duplicate_card"),
        ({"table": ["X1"]}, "/table/0", "not_in_deck"),
        ({"table": ["??"] * 48}, "", "wrong_card_count"),
        (position("", "", ""), "/stacks", "wrong_card_count"),
        ({"turned_by": [0]}, "/turned_by", "wrong_length"),
        ({"turned_by": [0, 3]}, "/turned_by/1", "no_such_seat"),
        ({"turned_by": [1, 1]}, "/turned_by/1", "duplicate_seat"),
        ({"burnt": 2}, "/burnt", "wrong_card_count"),
        ({"flips": 2_000_000_000}, "/flips", "tally_too_large"),
        ({"turn": 3}, "/turn", "no_such_seat"),
        ({"out": [3]}, "/out/0", "no_such_seat"),
        ({"out": [2, 2]}, "/out/1", "duplicate_seat"),
        ({"out": [1]}, "/stacks/1", "player_out"),
        ({"out": [0, 1, 2], "stacks": [[], [], []]}, "/out", "nobody_left"),
        ({"outcome": won(3, "all_cards")}, "/outcome/winners/0", "no_such_seat"),
        (
            {"outcome": {"winners": [0, 1], "reason": "all_cards"}},
            "/outcome/winners",
            "too_many_winners",
        ),
    ],
)
def test_an_impossible_field_is_pointed_at(changes, pointer, code):
    assert defects({**SOUND, **changes}) == [(pointer, code)]


@pytest.mark.parametrize(("rules", "showing"), [({}, "2C 3C 4C"), (IN_TURN, "2C 3C")])
def test_no_more_cards_show_than_one_flip_turns(rules, showing):
    state = {"rules": rules, "showing": showing.split()}
    assert defects(state) == [("/showing", "wrong_card_count")]


@pytest.mark.parametrize("turn", [None, 1, 2])
def test_the_turn_is_with_a_seat_that_has_cards(turn):
    state = position("2C", "", "", "2S", turn=turn, out=[2], **IN_TURN)
    assert defects(state) == [("/turn", "wrong_turn")]


def test_the_turn_is_not_with_a_seat_that_is_out_even_if_no_stack_is_sent():
    state = {"rules": {**IN_TURN, "players": 3}, "turn": 2, "out": [2]}
    assert defects(state) == [("/turn", "wrong_turn")]


@pytest.mark.parametrize(
    ("state", "outcome"),
    [
        (position("2C", "2D"), won(0, "all_cards")),
        (position("2C", ""), won(1, "all_cards")),
        (position("2C", ""), won(0, "last_player")),
        (position("2C", "", out=[1]), won(0, "last_player")),
        (position("2C", "", showing="9C"), won(0, "all_cards")),
        (position("2C", "", showing="9C", out=[1]), won(0, "all_cards")),
        (position("2C", None), won(1, "all_cards")),
        ({"table": ["9C"]}, won(0, "all_cards")),
        ({"out": [0]}, won(0, "all_cards")),
        ({}, won(0, "last_player")),
        ({}, {"winners": [], "reason": "all_cards"}),
    ],
)
def test_an_outcome_must_fit_whatever_was_sent_beside_it(state, outcome):
    assert defects({**state, "outcome": outcome}) == [("/outcome", "contradicts_cards")]


@pytest.mark.parametrize("move", [flip(3), slap(3, "9C"), concede(3)])
def test_a_move_needs_a_seat_at_the_table(move):
    problem = slapjack.problem("validate", state=SOUND, move=move)
    assert problem == ("impossible_state", ["/move/seat"])


def test_a_card_that_shows_or_is_slapped_cannot_be_hidden():
    problem = slapjack.problem("validate", state={"showing": ["??"]}, move=slap(0, "??"))
    assert problem == ("invalid_request", ["/state/showing/0", "/move/card"])


def test_options_that_conflict_are_pointed_at_in_the_state():
    code, pointers = slapjack.problem("legal-moves", state={"rules": {"slap_on": ["double"]}})
    assert (code, pointers) == ("conflicting_rules", ["/state/rules/slap_on"])


def test_each_defect_is_pointed_at_from_the_top_of_the_request():
    turn_without_cards = position("2C", "", "2S", turn=1, **IN_TURN)
    faulty = [{**SOUND, "turn": 3}, {**SOUND, "burnt": 2}, turn_without_cards]
    pointers = [slapjack.problem("legal-moves", state=each)[1] for each in faulty]
    assert pointers == [["/state/turn"], ["/state/burnt"], ["/state/turn"]]


def test_too_many_burnt_cards_are_told_with_both_counts():
    (error,) = slapjack.post("legal-moves", state={**SOUND, "burnt": 2}).json["errors"]
    assert (error["params"]["most"], error["params"]["found"]) == (1, 2)
