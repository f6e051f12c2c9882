"""When neither can play: the flip and the recycle."""

import pytest

from tests.engine.test_shuffle import specified_shuffle
from tests.games.speed.positions import FLIP, STUCK, draw, lists, play, position, speed
from tests.support.notation import RECYCLE

CENTRE = ["3H", "QC", "KC", "AD", "KD"]


def spent(hands=STUCK, **fields):
    """Nobody has a side pile left."""
    return position(hands, "3H QC KC | AD KD", **fields)


def test_when_neither_can_play_each_turns_a_card_onto_his_own_pile():
    state = position(STUCK, stocks="2S | 3S", side_piles="2H 3H | JH TH")
    assert speed.legal_moves(state) == [FLIP]
    assert speed.after(state, FLIP) == position(STUCK, "KC 3H | KD TH", "2S | 3S", "2H | JH")


@pytest.mark.parametrize("hands", ["QH | 5C", "5C | QH", "5C | 9H"])
def test_a_flip_or_a_recycle_is_illegal_while_either_can_play(hands):
    assert speed.verdict(position(hands, "KC | 8D", side_piles="2H | 3H"), FLIP) == "not_stuck"
    assert speed.verdict(position(hands, "KC | 8D"), RECYCLE) == "not_stuck"


@pytest.mark.parametrize(
    ("card", "rules", "verdict"),
    [
        ("AH", {}, "legal"),
        ("2H", {}, "not_stuck"),
        ("2H", {"wrap": False}, "legal"),
        ("AH", {"doubles": True}, "not_stuck"),
        ("X1", {"jokers": True}, "not_stuck"),
    ],
)
def test_the_options_decide_who_is_stuck(card, rules, verdict):
    state = position(f"5C | {card}", "AC | AD", side_piles="7H | 8H", **rules)
    assert speed.verdict(state, FLIP) == verdict


@pytest.mark.parametrize("stocks", ["7C |", "| 7C"])
@pytest.mark.parametrize(
    ("refill", "verdict"),
    [("required", "not_stuck"), ("automatic", "not_stuck"), ("optional", "legal")],
)
def test_a_flip_or_a_recycle_waits_for_a_draw_unless_refill_is_optional(stocks, refill, verdict):
    state = position("5C | 6C", stocks=stocks, side_piles="2H | 3H", refill=refill)
    assert speed.verdict(state, FLIP) == verdict
    assert speed.verdict(spent("5C | 6C", stocks=stocks, refill=refill), RECYCLE) == verdict


def test_a_short_hand_without_a_stock_holds_up_no_flip():
    assert speed.legal_moves(position("5C | 6C", side_piles="2H | 3H")) == [FLIP]


def test_under_book_a_player_may_draw_or_flip():
    assert speed.legal_moves(position("5C | 6C", stocks="QH |", preset="book")) == [draw(0), FLIP]


@pytest.mark.parametrize(("side_piles", "piles"), [("2H |", "KC 2H | KD"), ("| 2H", "KC | KD 2H")])
def test_a_player_with_nothing_to_turn_is_skipped(side_piles, piles):
    state = position(STUCK, stocks="2S | 3S", side_piles=side_piles)
    assert speed.after(state, FLIP) == position(STUCK, piles, "2S | 3S")


def test_flipping_from_the_stock_turns_the_side_pile_only_once_the_stock_is_gone():
    state = position(STUCK, stocks="2S 3S |", side_piles="2H | 3H JH", flip_from="stock")
    after = position(STUCK, "KC 3S | KD JH", "2S |", "2H | 3H", flip_from="stock")
    assert speed.after(state, FLIP) == after


def test_when_nobody_has_a_card_to_turn_the_centre_is_recycled():
    state = spent(stocks="2S | 3S")
    assert speed.legal_moves(state) == [RECYCLE]
    assert speed.verdict(state, FLIP) == "nothing_to_turn"


@pytest.mark.parametrize(
    "fields",
    [{"side_piles": "2H |"}, {"side_piles": "| 2H"}, {"stocks": "| 2H", "preset": "book"}],
)
def test_nothing_is_recycled_while_anyone_has_a_card_to_turn(fields):
    assert speed.verdict(spent(**fields), RECYCLE) == "cards_left_to_turn"


def test_a_recycle_takes_both_piles_whole_and_seat_0_gets_the_odd_card():
    move = RECYCLE | {"order": ["KD", "3H", "AD", "KC", "QC"]}
    after = speed.after(spent(stocks="2S | 3S"), move)
    assert after == position(STUCK, "|", "2S | 3S", "KD 3H AD | KC QC")


def test_an_even_centre_is_split_in_halves():
    after = speed.after(position(STUCK), RECYCLE | {"order": ["KD", "KC"]})
    assert after["side_piles"] == lists("KD | KC")


@pytest.mark.parametrize(("sent", "seed"), [({"seed": "secret"}, "secret"), ({}, "3HQCKCADKD")])
def test_a_recycle_is_shuffled_by_its_seed_or_else_by_the_centres_cards(sent, seed):
    order = specified_shuffle(CENTRE, seed)
    assert speed.after(spent(), RECYCLE | sent)["side_piles"] == [order[:3], order[3:]]


@pytest.mark.parametrize(
    "order", ["", "3H QC KC AD", "3H QC KC AD KD 2S", "3H QC KC AD AD", "3H QC KC AD 2S"]
)
def test_an_order_holds_exactly_the_centres_cards(order):
    assert speed.verdict(spent(), RECYCLE | {"order": order.split()}) == "wrong_order"


def test_an_order_cannot_go_with_a_seed():
    move = RECYCLE | {"order": CENTRE, "seed": "s"}
    problem = speed.problem("apply", state=spent(), move=move)
    assert problem == ("conflicting_fields", ["/move/seed"])


@pytest.mark.parametrize("preset", ["standard", "book"])
def test_a_flip_follows_a_recycle(preset):
    state = speed.after(spent(preset=preset), RECYCLE | {"order": CENTRE})
    assert speed.legal_moves(state) == [FLIP]
    assert speed.verdict(state, RECYCLE) == "cards_left_to_turn"
    assert speed.after(state, FLIP) == position(STUCK, "KC | KD", "|", "3H QC | AD", preset=preset)


def test_nothing_is_played_between_a_recycle_and_its_flip():
    state = position("X1 | 5C", "|", side_piles="KC | KD", jokers=True)
    assert speed.verdict(state, play(0, "X1")) == "pile_empty"
    assert speed.verdict(state, play(0, "X1", on="KC")) == "stale"


@pytest.mark.parametrize("move", [FLIP, RECYCLE])
def test_a_flip_and_a_recycle_have_no_seat(move):
    problem = speed.problem("validate", state=spent(), move=move | {"seat": 0})
    assert problem == ("invalid_request", ["/move/seat"])


@pytest.mark.parametrize("seat", [0, 1])
def test_a_move_without_a_seat_is_in_every_seats_list(seat):
    assert speed.legal_moves(spent(), seat=seat) == [RECYCLE]
