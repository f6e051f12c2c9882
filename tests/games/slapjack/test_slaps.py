"""Which slaps take the table, and which come too late."""

import pytest

from tests.games.slapjack.positions import (
    IN_TURN,
    PATTERNS,
    flip,
    fouled,
    position,
    refused,
    slap,
    slapjack,
)
from tests.support.notation import cards


def verdict(pile, slap_on, burnt=0):
    """The verdict on slapping the top card of a pile."""
    *table, top = cards(pile)
    rules = {**IN_TURN, "slap_on": slap_on.split()}
    state = {"rules": rules, "table": table, "showing": [top], "burnt": burnt}
    return slapjack.verdict(state, slap(0, top))


def test_a_slapped_jack_takes_the_table_then_the_showing_cards_under_the_stack():
    state = position("2C 3C", "2D 3D", table="8S 9S", showing="JC 4D", flips=2)
    after = position("2C 3C", "8S 9S JC 4D 2D 3D", flips=2)
    assert slapjack.after(state, slap(1, "JC")) == after


def test_burnt_cards_are_taken_with_the_table():
    state = position("2C", "2D", table="8S 9S", showing="JC 4D", burnt=1)
    assert slapjack.after(state, slap(0, "JC")) == position("8S 9S JC 4D 2C", "2D")


def test_of_the_whole_deck_only_the_jacks_may_be_slapped():
    for card in (rank + suit for rank in "23456789TJQKA" for suit in "CDHS"):
        expected = "legal" if card in ("JC", "JD", "JH", "JS") else "false_slap"
        assert slapjack.verdict({"showing": [card]}, slap(1, card)) == expected


def test_the_card_beside_a_jack_is_still_a_false_slap():
    assert slapjack.verdict({"showing": ["JC", "4D"]}, slap(1, "4D")) == "false_slap"


@pytest.mark.parametrize(("first", "second"), [("JC", "JH"), ("JH", "JC")])
def test_when_two_jacks_show_the_first_slap_on_either_takes_the_table(first, second):
    after = slapjack.after(position("2C", "2D", "2H", showing="JC 4D JH"), slap(1, first))
    assert after == position("2C", "JC 4D JH 2D", "2H")
    assert refused(after, slap(0, second)) == "stale"


def test_only_slaps_that_would_win_are_listed_and_they_carry_flips():
    state = position("2C", "2D", "2H", showing="JC 4D JH", flips=9)
    slaps = [slap(seat, card, flips=9) for seat in range(3) for card in ("JC", "JH")]
    assert slapjack.legal_moves(state) == [*slaps, flip(flips=9)]


@pytest.mark.parametrize(
    ("pile", "slap_on", "expected"),
    [
        ("7C 7D", "double", "legal"),
        ("7C 8C", "double", "false_slap"),
        ("7D", "double sandwich", "false_slap"),
        ("7C 2H 7D", "double", "false_slap"),
        ("7C 7D 2H", "double sandwich", "false_slap"),
        ("7C 2H 7D", "sandwich", "legal"),
        ("7C 7H 7D", "sandwich", "legal"),
        ("7C 7D", "sandwich", "false_slap"),
        ("7C 2H 3H 7D", "double sandwich", "false_slap"),
        ("7C 7D", "jack", "false_slap"),
        ("7C 2H 7D", "jack", "false_slap"),
        ("7C JD", "jack double", "legal"),
        ("7C JD", "double sandwich", "false_slap"),
        ("JC JD", "double", "legal"),
    ],
)
def test_doubles_and_sandwiches_count_only_where_the_rules_name_them(pile, slap_on, expected):
    assert verdict(pile, slap_on) == expected


@pytest.mark.parametrize(
    ("pile", "burnt", "expected"),
    [
        ("7C 7D", 1, "false_slap"),
        ("7C 2H 7D", 1, "false_slap"),
        ("7C 2H 7D", 2, "false_slap"),
        ("2H 7C 7D", 1, "legal"),
        ("3H 7C 2H 7D", 1, "legal"),
    ],
)
def test_burnt_cards_never_make_a_double_or_a_sandwich(pile, burnt, expected):
    assert verdict(pile, "double sandwich", burnt) == expected


def test_a_card_that_is_burnt_in_play_makes_no_double():
    state = position("2C 7C", "2D", showing="7D", by=[1], turn=0, false_slap="burn", **PATTERNS)
    _, after = fouled(state, slap(0, "7D"))
    assert after["table"] == ["7C"]
    assert slapjack.verdict(after, slap(1, "7D")) == "false_slap"


def test_a_double_takes_the_table_as_a_jack_does():
    state = position("2C", "2D", table="3H 7C", showing="7D", turn=1, **PATTERNS)
    assert slapjack.legal_moves(state, seat=0) == [slap(0, "7D", flips=0)]
    after = position("2C", "3H 7C 7D 2D", turn=0, **PATTERNS)
    assert slapjack.after(state, slap(1, "7D")) == after


def test_a_jack_covered_by_the_next_flip_is_dead():
    state = slapjack.after(position("2C 3C", "2D 3D", showing="JC 4D"), flip())
    assert slapjack.legal_moves(state) == [flip(flips=1)]
    assert refused(state, slap(0, "JC")) == "stale"


def test_a_slap_of_a_jack_that_another_has_taken_costs_nothing():
    state = slapjack.after(position("2C", "2D", showing="JC 4D", flips=3), slap(1, "JC"))
    assert refused(state, slap(0, "JC", flips=3)) == "stale"


def test_a_slap_made_at_another_flip_is_late_even_if_its_jack_shows():
    state = position("2C", "2D", showing="JC 4D", flips=3)
    assert [refused(state, slap(0, "JC", flips=seen)) for seen in (0, 2, 4)] == ["stale"] * 3
    assert slapjack.verdict(state, slap(0, "JC", flips=3)) == "legal"


def test_a_late_slap_of_one_jack_does_not_win_the_next():
    state = slapjack.after(position("2C JH", "2D 3D", showing="JC 4D"), flip())
    assert refused(state, slap(0, "JC", flips=0)) == "stale"


@pytest.mark.parametrize("move", [slap(0, "9S"), slap(0, "9S", flips=2), slap(0, "4D", flips=2)])
def test_a_late_slap_of_a_card_that_could_never_be_slapped_is_still_false(move):
    state = position("2C 3C", "2D", table="9S", showing="5C 4D", flips=3)
    assert fouled(state, move)[0] == "pay_each"


@pytest.mark.parametrize("move", [slap(0, "9S"), slap(0, "9S", flips=2), slap(0, "4D", flips=2)])
def test_where_any_card_could_have_won_every_late_slap_is_stale(move):
    state = position("2C 3C", "2D", table="9S", showing="4D", turn=1, flips=3, **PATTERNS)
    assert refused(state, move) == "stale"


@pytest.mark.parametrize(
    ("slap_on", "message"),
    [
        (["jack"], "Q♥ is no jack."),
        (["jack", "jack"], "Q♥ is no jack."),
        (["sandwich", "jack", "double"], "Q♥ is no jack, double or sandwich."),
    ],
)
def test_a_false_slap_says_what_the_card_is_not(slap_on, message):
    state = {"rules": {**IN_TURN, "slap_on": slap_on}, "table": [], "showing": ["QH"]}
    reply = slapjack.ask("validate", state=state, move=slap(0, "QH"))
    assert reply["violation"]["message"] == message
