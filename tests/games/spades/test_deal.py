"""Dealing: from a seed, from the caller's own cards, and from one hand to the next."""

from itertools import chain

import pytest

from tests.games.spades.positions import (
    JOKERS,
    after_bids,
    dealt,
    in_play,
    listed,
    plays,
    spades,
    suit,
)
from tests.support.notation import DECK, cards, concede

SUITED = [cards(suit(letter)) for letter in "CDHS"]
FACE_DOWN = ["??"] * 13


def finished(**options):
    """A hand of two tricks, both taken by side 0, with a spade played. Each side bid 2."""
    state = in_play("AH 2S", "2H 2D", "3H 3D", "4H 4D", **options)
    return spades.after(state, *plays(0, "AH 2H 3H 4H"), *plays(0, "2S 2D 3D 4D"))


def test_a_new_hand_awaits_the_first_bid():
    expected = {
        "phase": "bid",
        "dealer": 1,
        "turn": 2,
        "bids": [None] * 4,
        "trick": [],
        "past_tricks": [],
        "tricks_won": [0] * 4,
        "spades_broken": False,
        "outcome": None,
        "scores": [0, 0],
        "bags": [0, 0],
        "sets": [0, 0],
        "reneges": [0, 0],
        "hands_played": 0,
    }
    state = dealt(dealer=1)
    assert {name: state[name] for name in expected} == expected


def test_the_seed_decides_the_deal():
    first, again, other = (spades.ask("deal", seed=seed) for seed in ("a", "a", "b"))
    assert first == again
    assert first["state"]["hands"] != other["state"]["hands"]


def test_the_seed_is_returned_but_is_no_part_of_the_state():
    answer = spades.ask("deal", seed="open sesame")
    assert answer["seed"] == "open sesame"
    assert "sesame" not in str(answer["state"])


def test_the_rules_travel_in_the_state_as_given():
    assert dealt(preset="book", target=300)["rules"] == {"preset": "book", "target": 300}


@pytest.mark.parametrize(
    ("rules", "sizes", "deck"),
    [
        ({}, [13] * 4, set(DECK)),
        ({"seating": "solo"}, [13] * 4, set(DECK)),
        ({"seating": "solo", "players": 3}, [17] * 3, set(DECK)),
        ({"preset": "cutthroat"}, [17] * 3, set(DECK) - {"2C"}),
        ({"hand_size": 10}, [10] * 4, set(DECK)),
        ({"removed_cards": ["2C"]}, [12] * 4, set(DECK) - {"2C"}),
        ({"top_trumps": ["2D"]}, [13] * 4, set(DECK)),
        ({"top_trumps": ["X1"], "removed_cards": ["2C"]}, [13] * 4, {*DECK, "X1"} - {"2C"}),
        (JOKERS, [13] * 4, {*DECK, "X1", "X2"} - {"2C", "2H"}),
        (
            {"seating": "solo", "players": 3, "top_trumps": ["X1", "X2"]},
            [18] * 3,
            {*DECK, "X1", "X2"},
        ),
    ],
)
def test_the_options_decide_the_deck_and_the_size_of_a_hand(rules, sizes, deck):
    hands = dealt(dealer=0, **rules)["hands"]
    assert [len(hand) for hand in hands] == sizes
    assert len(set(chain(*hands)) & deck) == sum(sizes)


@pytest.mark.parametrize("players", [3, 4])
def test_in_solo_each_seat_is_a_side(players):
    state = dealt(dealer=0, seating="solo", players=players)
    assert [state[name] for name in ("scores", "bags", "sets", "reneges")] == [[0] * players] * 4


def test_own_cards_are_kept_as_dealt_and_have_no_seed():
    hands = [hand[::-1] for hand in SUITED]
    answer = spades.ask("deal", dealer=0, hands=hands)
    assert (answer["state"]["hands"], answer["seed"]) == (hands, None)


def test_any_of_ones_own_cards_may_be_hidden():
    partly = ["AS", *FACE_DOWN[1:]]
    state = spades.ask("deal", dealer=0, hands=[SUITED[0], None, partly, FACE_DOWN])["state"]
    assert state["hands"] == [SUITED[0], FACE_DOWN, partly, FACE_DOWN]


def test_own_cards_need_their_dealer():
    assert spades.problem("deal", hands=SUITED) == ("missing_information", ["/dealer"])


def test_own_cards_cannot_go_with_a_seed():
    problem = spades.problem("deal", dealer=0, hands=SUITED, seed="a")
    assert problem == ("conflicting_fields", ["/hands"])


@pytest.mark.parametrize(
    ("asked", "pointer"),
    [
        ({"dealer": 4}, "/dealer"),
        ({"dealer": 3, "rules": {"preset": "cutthroat"}}, "/dealer"),
        ({"hands": SUITED[:3]}, "/hands"),
        ({"hands": [None, SUITED[1][1:], None, None]}, "/hands/1"),
        ({"hands": [SUITED[0], None, None, None], "rules": {"hand_size": 10}}, "/hands/0"),
        ({"hands": [SUITED[0], ["2C", *FACE_DOWN[1:]], None, None]}, "/hands/1/0"),
        ({"hands": [["X1", *FACE_DOWN[1:]], None, None, None]}, "/hands/0/0"),
        ({"hands": [SUITED[0], None, None, None], "rules": JOKERS}, "/hands/0/0"),
        ({"scores": [0, 0, 0]}, "/scores"),
        ({"scores": [0, 0], "rules": {"seating": "solo"}}, "/scores"),
        ({"bags": [0, 10]}, "/bags/1"),
        ({"scores": [500, 0]}, "/scores"),
    ],
)
def test_an_impossible_deal_is_refused(asked, pointer):
    assert spades.problem("deal", **{"dealer": 0, **asked}) == ("impossible_state", [pointer])


@pytest.mark.parametrize(
    ("rules", "tallies"),
    [
        ({}, {"scores": [-41, 499], "bags": [9, 0], "sets": [2, 1], "hands_played": 7}),
        ({"bag_penalty": 0}, {"bags": [25, 10]}),
        ({"tie": "play_on"}, {"scores": [510, 510]}),
    ],
)
def test_opening_tallies_resume_a_game(rules, tallies):
    state = spades.ask("deal", rules=rules, **tallies)["state"]
    assert {name: state[name] for name in tallies} == tallies


def test_the_next_hand_keeps_the_rules_and_tallies_and_nothing_else():
    state = finished(scores=[100, 10], target=300)
    tallies = {"scores": [120, -10], "bags": [0, 0], "sets": [0, 1], "hands_played": 1}
    fresh = spades.ask("deal", rules=state["rules"], dealer=0, seed="next", **tallies)
    assert spades.ask("deal", state=state, seed="next") == fresh


@pytest.mark.parametrize(("dealer", "following"), [(0, 1), (1, 2), (2, 0)])
def test_the_deal_passes_left(dealer, following):
    hands = ["2H 2D", "3H 3D", "4H 4D"]
    state = in_play(*hands, dealer=dealer, preset="cutthroat")
    while state["phase"] == "play":
        state = spades.after(state, *plays(state["turn"], listed(state, "card")[0]))
    assert spades.ask("deal", state=state)["state"]["dealer"] == following


def test_breaking_spades_starts_afresh_in_the_next_hand():
    state = finished()
    assert state["spades_broken"]
    second = spades.ask("deal", state=state, hands=[None, ["AS", "4H"], None, None])["state"]
    assert listed(after_bids(second, 1, 1, 1, 1), "card") == ["4H"]


def test_no_hand_follows_an_unfinished_one():
    assert spades.problem("deal", state=in_play()) == ("impossible_state", ["/state/phase"])


def test_no_hand_follows_the_end_of_the_game():
    for state in finished(target=20), spades.after(dealt(), concede(0)):
        assert spades.problem("deal", state=state) == ("impossible_state", ["/state/outcome"])


def test_no_hand_follows_tallies_that_end_the_game_even_without_an_outcome():
    state = {**finished(target=20), "outcome": None}
    assert spades.defects("deal", state=state) == [("/state/outcome", "game_over")]


@pytest.mark.parametrize(("name", "value"), [("dealer", 2), ("rules", {}), ("scores", [0, 0])])
def test_what_the_finished_hand_settles_cannot_be_sent_again(name, value):
    problem = spades.problem("deal", state=finished(), **{name: value})
    assert problem == ("conflicting_fields", [f"/{name}"])
