"""The deal, and the three cards that each seat passes."""

import pytest

from tests.games.hearts.positions import (
    HIDDEN,
    MASKED,
    PASSES,
    SUITS,
    cards,
    dealt,
    fouls,
    hearts,
    pass_cards,
    unpassed,
)
from tests.support.notation import DECK, play


@pytest.mark.parametrize(
    ("players", "size", "left_out", "lowest"),
    [(3, 17, "2D", "2C"), (4, 13, "", "2C"), (5, 10, "2D 2C", "3C")],
)
def test_all_get_equally_many_and_the_lowest_club_leads(players, size, left_out, lowest):
    answer = hearts.ask("deal", seed="s", rules={"players": players, "passing": "none"})
    state = answer["state"]
    assert [len(hand) for hand in state["hands"]] == [size] * players
    assert set(DECK).difference(*state["hands"]) == set(cards(left_out))
    assert answer["legal_moves"] == [play(state["turn"], lowest)]
    assert lowest in state["hands"][state["turn"]]


def test_a_deal_waits_for_everyone_and_lists_single_cards():
    answer = hearts.ask("deal", dealer=3, hands=SUITS)
    state = answer["state"]
    assert (state["phase"], state["turn"], state["passed"]) == ("pass", None, [[]] * 4)
    assert (state["hearts_broken"], state["scores"], state["outcome"]) == (False, [0] * 4, None)
    assert answer["legal_moves"] == [pass_cards(s, card) for s in range(4) for card in SUITS[s]]


@pytest.mark.parametrize(
    ("rules", "distances"),
    [
        ({}, [1, 3, 2, 0, 1]),
        ({"players": 3}, [1, 2, 0, 1]),
        ({"players": 5}, [1, 4, 0, 1]),
        ({"passing": "left"}, [1, 1, 1, 1]),
        ({"passing": "none"}, [0, 0, 0]),
    ],
)
def test_the_direction_follows_the_hands_played(rules, distances):
    for number, distance in enumerate(distances):
        state = hearts.ask("deal", seed="s", rules=rules, hands_played=number)["state"]
        assert state["phase"] == ("pass" if distance else "play")
        if distance:
            before = state["hands"]
            moves = [pass_cards(seat, " ".join(hand[:3])) for seat, hand in enumerate(before)]
            for seat, hand in enumerate(hearts.after(state, *moves)["hands"]):
                assert sorted(hand) == sorted(before[seat][3:] + before[seat - distance][:3])


def test_cards_change_hands_only_when_the_last_is_laid_out():
    state = hearts.after(dealt(), *PASSES[:0:-1], pass_cards(0, "23C"))
    assert (state["phase"], [len(hand) for hand in state["hands"]]) == ("pass", [11, 10, 10, 10])
    assert hearts.legal_moves(state) == [pass_cards(0, card) for card in SUITS[0][2:]]
    answer = hearts.ask("apply", state=state, move=pass_cards(0, "4C"))
    assert answer["events"] == [{"type": "card_passed", "seat": 0}, {"type": "cards_exchanged"}]
    assert answer["state"]["passed"] == [hand[:3] for hand in SUITS]


def test_several_at_once_are_the_same_as_one_after_the_other():
    singly = [pass_cards(move["seat"], card) for move in PASSES for card in move["cards"]]
    assert hearts.after(dealt(), *singly) == hearts.after(dealt(), *PASSES)
    assert hearts.events(dealt(), PASSES[2]) == [{"type": "card_passed", "seat": 2}] * 3


@pytest.mark.parametrize("hands", [SUITS, HIDDEN, MASKED])
@pytest.mark.parametrize(("number", "leader"), [(0, 1), (1, 3), (2, 2)])
def test_the_first_leader_is_found_after_the_pass(hands, number, leader):
    state = hearts.after(dealt(hands, hands_played=number), *PASSES)
    assert (state["phase"], state["turn"]) == ("play", leader)
    assert hearts.verdict(state, play(leader, "2C")) == "legal"
    assert hearts.verdict(state, play(0, "5C")) == "not_your_turn"


def test_the_hand_without_a_pass_has_a_leader():
    state = dealt(SUITS[::-1], hands_played=3)
    assert (state["phase"], state["turn"]) == ("play", 3)


@pytest.mark.parametrize(
    ("before", "text", "due"), [("", "", 3), ("", "2345C", 3), ("AKC", "23C", 1), ("AKQC", "2C", 0)]
)
def test_more_than_are_due_or_none_is_refused(before, text, due):
    state = hearts.after(dealt(), *(pass_cards(0, card) for card in cards(before)))
    violation = hearts.ask("validate", state=state, move=pass_cards(0, text))["violation"]
    assert violation["code"] == "wrong_pass_size"
    assert violation["params"] == {"seat": 0, "due": due, "found": len(cards(text))}


@pytest.mark.parametrize("hands", [SUITS, HIDDEN, MASKED])
def test_no_card_is_passed_twice(hands):
    state, first = dealt(hands), pass_cards(0, "2C")
    assert fouls(state, pass_cards(0, "22C")) == [(0, "card_not_held")]
    assert fouls(state, first, first) == [(1, "card_not_held")]
    assert fouls(state, first, pass_cards(1, "2C")) == [(1, "card_not_held")]


@pytest.mark.parametrize("text", ["2D", "??", "23C 2D"])
def test_only_cards_of_the_hand_are_passed(text):
    assert hearts.verdict(dealt(), pass_cards(0, text)) == "card_not_held"


def test_each_move_has_its_phase():
    assert hearts.verdict(dealt(), play(0, "2C")) == "wrong_phase"
    assert hearts.verdict(unpassed(), PASSES[0]) == "wrong_phase"
