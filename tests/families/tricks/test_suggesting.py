"""What `suggest` holds to in both games, under every preset and random combinations of options."""

import os
import random

import pytest

import cardref
from cardref.testing.options import playable_rules
from tests.conformance.tables import table_of
from tests.support.client import Referee

DEPTH = int(os.environ.get("CARDREF_TEST_DEPTH", "1"))
GAMES = ("spades", "skat")
PRESETS = [(game, name) for game in GAMES for name in cardref.referee(game).rules().presets]
COMBINATIONS = [("spades", n) for n in range(14 * DEPTH)] + [("skat", n) for n in range(8 * DEPTH)]


def check_a_hand(game, rules, seed):
    """Now and then a random move is made, so that it also takes over from a wild player."""
    referee, dice = cardref.referee(game), random.Random(f"{rules} {seed}")
    state = referee.deal(rules=rules, seed=str(seed)).state
    wild = dice.choice([0, 0.3, 0.6])
    while state.phase != "over":
        seat, other = state.turn, (state.turn + 1) % len(state.hands)
        view, move = referee.view(state=state, seat=seat), referee.suggest(state=state, seat=seat)
        assert referee.suggest(state=view.state, seat=seat) == move
        looks = [each for each in view.optional_moves if each.type == "look"]
        assert move.move in (looks or view.legal_moves)
        waiting = referee.suggest(state=state, seat=other).move
        assert waiting is None or waiting.type == "look"
        made = dice.choice(view.legal_moves) if dice.random() < wild else move.move
        state = referee.apply(state=state, move=made).state
    assert referee.suggest(state=state, seat=0).move is None


@pytest.mark.parametrize(("game", "preset"), PRESETS)
def test_the_state_and_the_view_give_one_listed_move_under_a_preset(game, preset):
    check_a_hand(game, {"preset": preset}, 0)


@pytest.mark.parametrize(("game", "seed"), COMBINATIONS)
def test_and_under_random_options(game, seed):
    check_a_hand(game, playable_rules(table_of(game), random.Random(f"suggest {seed}")), seed)


@pytest.mark.parametrize("game", GAMES)
def test_the_order_of_a_hand_does_not_matter(game):
    referee = cardref.referee(game)
    state = referee.deal(seed="order").state
    while move := state.turn is not None and referee.suggest(state=state, seat=state.turn).move:
        turned = cardref.to_json(state) | {"hands": [hand[::-1] for hand in state.hands]}
        again = referee.suggest(state=turned, seat=state.turn).move
        assert set(again.cards) == set(move.cards) if move.type == "discard" else again == move
        state = referee.apply(state=state, move=move).state


@pytest.mark.parametrize("game", GAMES)
def test_a_field_that_is_left_out_is_asked_for_or_changes_nothing(game):
    referee, dice, asked = cardref.referee(game), random.Random(game), set()
    state = referee.deal(seed="thin").state
    while move := state.turn is not None and referee.suggest(state=state, seat=state.turn).move:
        whole = cardref.to_json(state)
        for field in dice.sample(sorted(whole), 5):
            thin = {name: value for name, value in whole.items() if name != field}
            reply = Referee(game).post("suggest", state=thin, seat=move.seat).json
            if reply != {"move": cardref.to_json(move)}:
                assert reply["code"] == "missing_information"
                assert [each["pointer"] for each in reply["errors"]] == [f"/state/{field}"]
                asked.add(field)
        state = referee.apply(state=state, move=move).state
    assert asked >= {"phase", "turn", "hands", "trick", "past_tricks"}


@pytest.mark.parametrize("game", GAMES)
def test_the_seat_must_be_named_be_at_the_table_and_see_its_cards(game):
    referee = Referee(game)
    state = referee.ask("deal", seed="seats")["state"]
    seat = state["turn"]
    assert referee.problem("suggest", state=state) == ("invalid_request", ["/seat"])
    assert referee.problem("suggest", state=state, seat=4) == ("impossible_state", ["/seat"])
    state["hands"][seat][0] = "??"
    assert referee.missing("suggest", state=state, seat=seat) == [f"/state/hands/{seat}"]


@pytest.mark.parametrize("game", GAMES)
def test_a_batch_answers_as_single_questions_do(game):
    referee = Referee(game)
    state = referee.ask("deal", seed="batch", dealer=0)["state"]
    bodies = [{"state": state, "seat": seat} for seat in (state["turn"], 0, 9)]
    moving, waiting, absent = (referee.post("suggest", **body).json for body in bodies)
    assert (moving["move"]["seat"], waiting) == (state["turn"], {"move": None})
    items = [{"result": moving}, {"result": waiting}, {"problem": absent}]
    assert referee.ask("batch", suggest=bodies) == {"suggest": items}


@pytest.mark.parametrize("game", ["speed", "slapjack"])
def test_the_other_games_have_none(game):
    assert Referee(game).post("suggest", state={}, seat=0).status == 404
    assert Referee(game).problem("batch", suggest=[]) == ("invalid_request", ["/suggest"])
