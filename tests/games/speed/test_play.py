"""Playing and drawing."""

import pytest

from tests.games.speed.positions import (
    FLIP,
    STUCK,
    applied,
    draw,
    lists,
    only,
    play,
    position,
    speed,
)
from tests.support.notation import DECK


def ranks_that_fit(top, **rules):
    """The ranks that are accepted on a club, out of the thirteen hearts."""
    hearts = [card for card in DECK if card[1] == "H"]
    state = position("- | -", f"{top} | -", **rules)
    return "".join(card[0] for card in hearts if speed.verdict(state, play(0, card)) == "legal")


@pytest.mark.parametrize(
    ("top", "ranks"), [("3C", "24"), ("7C", "68"), ("9C", "8T"), ("TC", "9J"), ("QC", "JK")]
)
def test_a_card_goes_one_rank_above_or_below_the_top(top, ranks):
    assert ranks_that_fit(top) == ranks


@pytest.mark.parametrize(("top", "ranks"), [("AC", "2K"), ("2C", "3A"), ("KC", "QA")])
def test_the_ace_joins_king_and_two(top, ranks):
    assert ranks_that_fit(top) == ranks


@pytest.mark.parametrize(("top", "ranks"), [("AC", "K"), ("2C", "3"), ("KC", "QA")])
def test_without_wrap_the_ace_is_high_only(top, ranks):
    assert ranks_that_fit(top, wrap=False) == ranks


def test_with_doubles_the_same_rank_fits_too():
    assert ranks_that_fit("7C", doubles=True) == "678"
    assert ranks_that_fit("AC", doubles=True, wrap=False) == "KA"


def test_anything_goes_on_a_joker():
    assert ranks_that_fit("X2", jokers=True) == "23456789TJQKA"


@pytest.mark.parametrize("top", ["2C", "8D", "AS", "X2"])
def test_a_joker_goes_on_anything(top):
    state = position("X1 | 5C", f"{top} | KD", jokers=True, wrap=False)
    assert speed.verdict(state, play(0, "X1")) == "legal"


def test_either_player_plays_any_suit_on_either_pile():
    assert speed.legal_moves(position("8C 8S 2H | 6H 8D", "7C | 9H")) == [
        play(0, "8C", 0, on="7C"),
        play(0, "8C", 1, on="9H"),
        play(0, "8S", 0, on="7C"),
        play(0, "8S", 1, on="9H"),
        play(1, "6H", 0, on="7C"),
        play(1, "8D", 0, on="7C"),
        play(1, "8D", 1, on="9H"),
    ]


def test_there_are_no_turns_and_a_played_card_is_the_new_top():
    state = position("8C 9S 2H | TH 5D", "KC | 7D")
    after = speed.after(state, play(0, "8C", 1), play(0, "9S", 1), play(1, "TH", 1))
    assert after == position("2H | 5D", "KC | 7D 8C 9S TH")


def test_only_the_top_of_the_named_pile_counts():
    state = position("8C QH | 2H", "7C KC | 9H")
    reply = speed.ask("validate", state=state, move=play(0, "8C", 0))
    assert reply["violation"]["code"] == "not_adjacent"
    assert reply["violation"]["message"] == "8♣ does not go on K♣, on pile 0."
    assert reply["legal_moves"] == [play(0, "8C", 1, on="9H"), play(0, "QH", 0, on="KC")]


@pytest.mark.parametrize("card", ["QD", "QH", "QS", "QC", "AS", "X1"])
def test_a_card_is_played_only_from_ones_own_hand(card):
    state = position("5C | QD", "QC KC | KD", stocks="QH |", side_piles="QS |")
    assert speed.verdict(state, play(0, card)) == "card_not_held"


def test_a_wrong_play_changes_nothing_and_costs_nothing():
    state = position(STUCK)
    reply = applied(state, play(0, "4C"))
    assert (reply["applied"], reply["state"], reply["events"]) == (False, state, [])
    assert "penalty" not in reply["violation"]


def test_one_hand_and_the_two_tops_are_enough_to_judge_a_play():
    state = only(position("QH 5C | -"), "hands", "piles")
    assert speed.verdict(state, play(0, "QH")) == "legal"
    assert speed.verdict(state, play(0, "5C")) == "not_adjacent"


@pytest.mark.parametrize(
    ("card", "on", "allowing", "rejecting"),
    [
        ("8C", None, "legal", "legal"),
        ("8C", "9H", "legal", "legal"),
        ("8C", "7C", "legal", "stale"),
        ("6C", None, "not_adjacent", "not_adjacent"),
        ("6C", "9H", "not_adjacent", "not_adjacent"),
        ("6C", "7C", "stale", "stale"),
        ("TC", "9H", "card_not_held", "card_not_held"),
        ("TC", "7C", "stale", "stale"),
    ],
)
def test_a_play_is_stale_if_it_is_refused_and_the_top_is_not_on(card, on, allowing, rejecting):
    for stale_plays, verdict in [("allow", allowing), ("reject", rejecting)]:
        state = position("8C 6C | 2H", "7C 8H 9H | KD", stale_plays=stale_plays)
        assert speed.verdict(state, play(0, card, on=on)) == verdict


def test_a_draw_takes_one_card_from_the_top_of_ones_own_stock():
    after = speed.after(position("5C | 6C", stocks="7C 8C | 9C TC"), draw(1))
    assert after == position("5C | 6C TC", stocks="7C 8C | 9C")


def test_a_player_draws_back_up_to_five():
    state = speed.after(position("4C 5C 6C | 7C", stocks="7H 8H 9H |"), draw(0), draw(0))
    assert state["hands"][0] == ["4C", "5C", "6C", "9H", "8H"]
    assert speed.verdict(state, draw(0)) == "hand_full"


def test_nobody_draws_from_an_empty_stock_or_from_a_side_pile():
    state = position("5C | 6C", stocks="| 7C", side_piles="8C |")
    assert speed.verdict(state, draw(0)) == "stock_empty"


@pytest.mark.parametrize("refill", ["required", "optional", "automatic"])
def test_a_draw_is_listed_whenever_it_is_possible_and_no_play_waits_for_it(refill):
    state = position("QH | 6C", "KC | 9D", stocks="7C |", refill=refill)
    assert speed.legal_moves(state) == [play(0, "QH", 0, on="KC"), draw(0)]


@pytest.mark.parametrize("refill", ["required", "optional"])
def test_a_play_draws_nothing_by_itself(refill):
    state = position("QH 5C | 6C", stocks="7C |", refill=refill)
    assert speed.after(state, play(0, "QH"))["hands"] == lists("5C | 6C")


@pytest.mark.parametrize(
    ("hand", "stock", "hand_after", "stock_after"),
    [
        ("QH 2C 3C 4C 5C", "7H 8H", "2C 3C 4C 5C 8H", "7H"),
        ("QH 2C 3C 4C", "6H 7H 8H", "2C 3C 4C 8H 7H", "6H"),
        ("QH", "8H", "8H", ""),
        ("QH 2C", "", "2C", ""),
    ],
)
def test_automatic_refill_fills_the_movers_hand(hand, stock, hand_after, stock_after):
    state = position(f"{hand} | 6C", stocks=f"{stock} | 9S", refill="automatic")
    after = speed.after(state, play(0, "QH"))
    assert after["hands"] == lists(f"{hand_after} | 6C")
    assert after["stocks"] == lists(f"{stock_after} | 9S")


def test_a_replay_stops_at_the_first_refusal():
    moves = [play(0, "QH"), FLIP, play(1, "JC")]
    reply = speed.ask("replay", state=position("QH 5C | JC 6C"), moves=moves)
    assert reply["moves_applied"] == 1
    assert [(each["at"], each["code"]) for each in reply["violations"]] == [(1, "not_stuck")]
