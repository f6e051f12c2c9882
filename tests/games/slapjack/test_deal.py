"""The whole deck goes round face down, one card at a time from the dealer's left."""

import pytest

from tests.engine.test_shuffle import Draws, specified_shuffle
from tests.games.slapjack.positions import IN_TURN, position, slapjack
from tests.support.notation import DECK, concede

# With the last seat dealing.
SIZES = {2: [26, 26], 3: [18, 17, 17], 4: [13] * 4, 5: [11, 11, 10, 10, 10], 6: [9] * 4 + [8] * 2}


def dealt(players=2, rules=None, **asked):
    return slapjack.ask("deal", rules={"players": players, **(rules or {})}, **asked)["state"]


def sizes_of(state):
    return [len(stack) for stack in state["stacks"]]


def hidden(*sizes):
    return [None if size is None else ["??"] * size for size in sizes]


@pytest.mark.parametrize(("players", "sizes"), SIZES.items())
def test_the_whole_deck_is_dealt_so_stacks_may_differ_by_a_card(players, sizes):
    state = dealt(players, seed="sizes", dealer=players - 1)
    assert sizes_of(state) == sizes
    assert sorted(card for stack in state["stacks"] for card in stack) == sorted(DECK)


@pytest.mark.parametrize("players", SIZES)
def test_cards_go_round_one_at_a_time_from_the_dealers_left(players):
    for dealer in range(players):
        stacks = [[] for _ in range(players)]
        for place, card in enumerate(specified_shuffle(DECK, "round")):
            stacks[(dealer + 1 + place) % players].append(card)
        assert dealt(players, seed="round", dealer=dealer)["stacks"] == stacks


def test_a_game_starts_with_a_bare_table_and_everyone_in():
    state = dealt(seed="start")
    assert state == {**position("", ""), "stacks": state["stacks"]}


@pytest.mark.parametrize(("dealer", "turn"), [(0, 1), (1, 2), (2, 0)])
def test_in_turn_the_dealers_left_flips_first(dealer, turn):
    assert dealt(3, IN_TURN, seed="first", dealer=dealer)["turn"] == turn


def test_a_dealer_that_is_left_out_is_drawn_from_the_seed():
    for seed in "abcde":
        dealer = Draws("dealer", seed).below(5)
        assert dealt(5, IN_TURN, seed=seed) == dealt(5, IN_TURN, seed=seed, dealer=dealer)


def test_stacks_dealt_elsewhere_are_kept_in_their_order():
    stacks = [DECK[:25:-1], DECK[:26]]
    reply = slapjack.ask("deal", stacks=stacks)
    assert (reply["state"]["stacks"], reply["seed"]) == (stacks, None)


@pytest.mark.parametrize(
    ("sent", "sizes"),
    [
        ((None, None), [26, 26]),
        ((17, 18, 17), [17, 18, 17]),
        ((None, 18, None), [17, 18, 17]),
        ((17, 17, None), [17, 17, 18]),
        ((11, 10, 10, 10, 11), [11, 10, 10, 10, 11]),
    ],
)
def test_own_stacks_need_no_dealer_where_he_decides_nothing(sent, sizes):
    assert sizes_of(dealt(len(sent), stacks=hidden(*sent))) == sizes


@pytest.mark.parametrize(
    ("rules", "sent"), [(IN_TURN, (26, 26)), ({}, (None, None, None)), ({}, (17, None, None))]
)
def test_own_stacks_need_the_dealer_who_decides_the_turn_or_the_odd_cards(rules, sent):
    rules = {"players": len(sent), **rules}
    assert slapjack.missing("deal", rules=rules, stacks=hidden(*sent)) == ["/dealer"]


def test_the_dealer_gives_the_sizes_of_stacks_sent_as_null():
    assert dealt(3, stacks=[None] * 3, dealer=0)["stacks"] == hidden(17, 18, 17)


@pytest.mark.parametrize("flip", ["together", "in_turn"])
@pytest.mark.parametrize(
    "cards", [{"seed": "s"}, {"stacks": hidden(26, 26)}, {"stacks": [None, None]}]
)
def test_a_dealer_beyond_the_table_is_always_refused(flip, cards):
    problem = slapjack.problem("deal", rules={"flip": flip}, dealer=2, **cards)
    assert problem == ("impossible_state", ["/dealer"])


@pytest.mark.parametrize(
    ("players", "asked", "pointers"),
    [
        (2, {"stacks": hidden(27, 25)}, ["/stacks/0", "/stacks/1"]),
        (2, {"stacks": hidden(26, 25)}, ["/stacks/1"]),
        (3, {"stacks": hidden(17, 18, 16)}, ["/stacks/2"]),
        (3, {"stacks": hidden(18, 17, 17), "dealer": 0}, ["/stacks/0", "/stacks/1"]),
        (3, {"stacks": [None, None]}, ["/stacks"]),
        (2, {"stacks": [DECK[:26], [*DECK[27:], "2C"]]}, ["/stacks/1/25"]),
        (2, {"stacks": [DECK[:26], ["X1", *DECK[27:]]]}, ["/stacks/1/0"]),
    ],
)
def test_stacks_that_no_deal_gives_are_refused(players, asked, pointers):
    problem = slapjack.problem("deal", rules={"players": players}, **asked)
    assert problem == ("impossible_state", pointers)


def test_the_odd_cards_go_to_neighbours():
    code, _ = slapjack.problem("deal", rules={"players": 5}, stacks=hidden(11, 10, 11, 10, 10))
    assert code == "impossible_state"


def test_a_seed_cannot_go_with_stacks():
    problem = slapjack.problem("deal", seed="s", stacks=[None, None])
    assert problem == ("conflicting_fields", ["/stacks"])


def test_the_next_game_keeps_the_rules_and_nothing_else():
    first = dealt(2, {"preset": "classic"}, seed="first")
    finished = slapjack.after(first, concede(0))
    following = slapjack.ask("deal", state=finished, seed="next", dealer=0)["state"]
    assert following == dealt(2, {"preset": "classic"}, seed="next", dealer=0)


def test_the_next_game_waits_for_the_end_of_this_one():
    problem = slapjack.problem("deal", state=dealt(seed="going"))
    assert problem == ("impossible_state", ["/state/outcome"])
