"""What players are shown: views and events."""

import pytest

from tests.games.slapjack.positions import flip, position, slap, slapjack, won
from tests.support.notation import RECYCLE, concede

REST = {"showing": "JC 9D", "flips": 4, "burnt": 1, "out": [2]}
STATE = position("2C 3C", "2D", "", table="7S 8S", **REST)


def event(kind, **fields):
    return {"type": kind, **fields}


@pytest.mark.parametrize("reader", [{"seat": 0}, {"seat": 1}, {"seat": 2}, {}])
def test_no_view_shows_a_burnt_card_or_any_stack_not_even_ones_own(reader):
    seen = position("?? ??", "??", "", table="?? 8S", **REST)
    assert slapjack.ask("view", state=STATE, **reader)["state"] == seen


def test_a_conceded_stack_stays_hidden():
    views = slapjack.ask("apply", state=STATE, move=concede(0), views=True)["views"]
    assert [view["state"]["table"] for view in views] == [["??", "??", "??", "8S"]] * 3


def test_a_view_lists_the_seats_own_moves_and_the_flip():
    view = slapjack.ask("view", state=STATE, seat=1)
    assert view["legal_moves"] == [slap(1, "JC", flips=4), flip(flips=4)]
    assert view["optional_moves"] == [concede(1)]


def test_a_flip_announces_each_card_with_its_seat():
    assert slapjack.events(STATE, flip()) == [
        event("card_turned", seat=0, card="3C"),
        event("card_turned", seat=1, card="2D"),
    ]


def test_a_taken_table_is_announced_by_its_size():
    assert slapjack.events(STATE, slap(1, "JC")) == [
        event("table_taken", seat=1, card="JC", count=4)
    ]


@pytest.mark.parametrize(
    ("code", "price"),
    [
        ("pay_each", [event("card_paid", seat=1, to=2), event("card_paid", seat=1, to=0)]),
        ("pay_flipper", [event("card_paid", seat=1, to=0)]),
        ("burn", [event("card_burnt", seat=1)]),
    ],
)
def test_a_penalty_is_announced_without_naming_the_cards_paid(code, price):
    state = position("2C", "2D 3D", "2H", showing="9C", false_slap=code)
    penalty, *rest = slapjack.events(state, slap(1, "9C"))
    assert (penalty["type"], penalty["seat"], penalty["code"], rest) == ("penalty", 1, code, price)


def test_going_out_is_announced_after_its_cause():
    state = position("2C", "", "2H", showing="JC", re_entry="never")
    taken = event("table_taken", seat=2, card="JC", count=1)
    assert slapjack.events(state, slap(2, "JC")) == [taken, event("player_out", seat=1)]


def test_a_recycle_is_announced_without_its_order_or_seed():
    state = position("", "", showing="2C 3C")
    assert slapjack.events(state, {**RECYCLE, "seed": "secret"}) == [event("recycled")]


def test_the_end_is_announced_last():
    assert slapjack.events(STATE, concede(0)) == [
        event("conceded", seat=0),
        event("player_out", seat=0),
        event("hand_over"),
        event("game_over", **won(1, "last_player")),
    ]


def test_a_view_tells_whose_turn_it_is_and_who_has_won():
    state = position("2C", "2D", turn=1, flip="in_turn")
    assert slapjack.ask("view", state=state)["state"]["turn"] == 1
    over = slapjack.after(state, concede(0))
    assert slapjack.ask("view", state=over)["state"]["outcome"] == won(1, "last_player")
