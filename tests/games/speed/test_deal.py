"""The deal, and the presets that it starts from."""

import pytest

from tests.engine.test_shuffle import specified_shuffle
from tests.games.speed.positions import STUCK, drawn, lists, play, speed
from tests.support.notation import DECK, concede

PLACES = ("hands", "piles", "side_piles", "stocks")


def dealt(**asked):
    return speed.ask("deal", **asked)["state"]


@pytest.mark.parametrize(
    ("rules", "side_pile", "stock"),
    [
        ({}, 5, 15),
        ({"preset": "book"}, 0, 20),
        ({"jokers": True}, 5, 16),
        ({"preset": "book", "side_pile_size": 3}, 3, 17),
        ({"side_pile_size": 20}, 20, 0),
    ],
)
def test_each_seat_gets_five_cards_a_centre_card_a_side_pile_and_a_stock(rules, side_pile, stock):
    state = dealt(rules=rules, seed="sizes")
    sizes = [list(map(len, state[place])) for place in PLACES]
    assert sizes == [[5, 5], [1, 1], [side_pile] * 2, [stock] * 2]
    assert (state["rules"], state["outcome"]) == (rules, None)


@pytest.mark.parametrize("jokers", [[], ["X1", "X2"]])
def test_a_seed_deals_hands_centre_side_piles_and_stocks_a_card_at_a_time(jokers):
    cards = specified_shuffle(DECK + jokers, "order")
    parts = cards[:10], cards[10:12], cards[12:22], cards[22:]
    state = dealt(rules={"jokers": bool(jokers)}, seed="order")
    assert [state[place] for place in PLACES] == [[part[0::2], part[1::2]] for part in parts]


def test_a_deal_without_a_seed_returns_the_one_that_repeats_it():
    reply = speed.ask("deal")
    assert dealt(seed=reply["seed"]) == reply["state"]


def test_the_dealer_decides_nothing_but_sits_at_the_table():
    assert dealt(seed="s", dealer=0) == dealt(seed="s", dealer=1) == dealt(seed="s")
    assert speed.defects("deal", seed="s", dealer=2) == [("/dealer", "no_such_seat")]


def test_a_deal_takes_the_four_lists_as_they_were_dealt():
    state = dealt(seed="elsewhere")
    reply = speed.ask("deal", **{place: state[place] for place in PLACES})
    assert reply == {"state": state, "seed": None, **speed.ask("legal-moves", state=state)}


def test_lists_that_are_left_out_or_null_are_dealt_face_down():
    state = dealt(hands=lists("2C 3C 4C 5C 6C | -"), piles=lists("KC | KD"))
    assert state["hands"][1] == ["??"] * 5
    assert (state["stocks"], state["side_piles"]) == ([["??"] * 15] * 2, [["??"] * 5] * 2)


@pytest.mark.parametrize(
    ("place", "text", "pointer", "code"),
    [
        ("hands", "2C 3C 4C 5C | -", "/hands/0", "wrong_card_count"),
        ("piles", "KC | KD KH", "/piles/1", "wrong_card_count"),
        ("side_piles", "- |", "/side_piles/1", "wrong_card_count"),
        ("stocks", "2C | -", "/stocks/0", "wrong_card_count"),
        ("piles", "KC | KC", "/piles/1/0", "duplicate_card"),
        ("piles", "X1 | KC", "/piles/0/0", "not_in_deck"),
        ("hands", "- | - | -", "/hands", "wrong_length"),
    ],
)
def test_cards_that_no_deal_gives_are_refused(place, text, pointer, code):
    assert speed.defects("deal", **{place: lists(text)}) == [(pointer, code)]


def test_a_seed_cannot_go_with_cards():
    assert speed.problem("deal", seed="s", hands=lists(STUCK)) == ("conflicting_fields", ["/hands"])


@pytest.mark.parametrize("size", [-1, 21])
def test_a_side_pile_has_from_none_to_twenty_cards(size):
    problem = speed.problem("deal", rules={"side_pile_size": size})
    assert problem == ("invalid_request", ["/rules/side_pile_size"])


def test_a_deal_can_be_dead_from_the_start():
    hands = lists("5C 5D 5H 5S 9C | 9D 9H 9S KC KD")
    locked = [card for card in DECK if card[0] in "468TQA"] + ["2C", "2D", "2H", "2S", "KH", "KS"]
    state = dealt(hands=hands, piles=lists("7C | 7D"), stocks=[locked[:15], locked[15:]])
    assert state["outcome"] == drawn("dead_position")


def test_a_finished_game_deals_the_next_under_its_rules():
    rules = {"preset": "book", "games_to_win": 2}
    finished = speed.after(dealt(rules=rules, seed="first"), concede(0))
    assert dealt(state=finished, seed="second") == dealt(rules=rules, seed="second")


def test_a_game_that_is_going_deals_no_other():
    assert speed.defects("deal", state=dealt(seed="s")) == [("/state/outcome", "hand_not_over")]


def test_either_player_may_start():
    state = dealt(hands=lists(STUCK), piles=lists("3H | TH"))
    assert speed.verdict(state, play(0, "4C", 0)) == "legal"
    assert speed.verdict(state, play(1, "9C", 1)) == "legal"
