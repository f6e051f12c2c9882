"""A ruling that hangs on a hidden card is never a guess, and one that does not is given."""

import pytest

from tests.games.speed.positions import FLIP, STUCK, draw, lists, only, play, position, speed, won
from tests.support.notation import RECYCLE

SIDES = {"side_piles": "2H | 3H"}


def test_a_card_played_from_a_hidden_hand_takes_the_place_of_a_hidden_one():
    after = speed.after(position("5C ?? ?? | ??"), play(0, "QH"))
    assert after == position("5C ?? | ??", "KC QH | KD")


@pytest.mark.parametrize("hand", ["??", "-"])
@pytest.mark.parametrize("card", ["QC", "QD", "QH", "QS", "X1"])
def test_a_hidden_hand_cannot_hold_a_card_that_is_known_to_be_elsewhere(hand, card):
    state = position(f"{hand} | QD", "QC KC | KD", "QH |", "| QS")
    assert speed.verdict(state, play(0, card)) == "card_not_held"


def test_a_hidden_hand_wins_with_its_last_card():
    assert speed.after(position("?? | -", stocks="| -"), play(0, "QH"))["outcome"] == won(0)


def test_a_hand_of_unknown_size_has_not_won_while_it_has_a_stock():
    assert speed.after(position("- | 5C", stocks="7C |"), play(0, "QH"))["outcome"] is None


def test_a_hidden_card_is_drawn_face_down():
    assert speed.after(position("5C | 6C", stocks="?? |"), draw(0)) == position("5C ?? | 6C")


def test_lists_leave_out_what_only_a_hidden_hand_could_tell():
    state = position("QH ?? | ??", "KC | 8D", stocks="| ??", **SIDES)
    assert speed.legal_moves(state) == [play(0, "QH", 0, on="KC"), draw(1)]
    assert speed.missing("legal-moves", state=state, seat=0) == ["/state/hands/0"]


def test_a_hidden_hand_hides_no_play_while_the_centre_is_empty():
    assert speed.legal_moves(position("?? | ??", "|", **SIDES), seat=0) == [FLIP]


def test_an_outcome_is_enough_to_list_no_moves():
    assert speed.legal_moves({"outcome": won(0)}) == []


@pytest.mark.parametrize(
    ("state", "move", "pointer"),
    [
        (position("QH | 5C", "KC ?? | KD"), play(0, "QH"), "piles/0"),
        (position("QH | 5C", "KC | -"), play(0, "QH", 1), "piles/1"),
        (position("- | 5C", stocks="7C |"), draw(0), "hands/0"),
        (position("4C | 5C", stocks="| -"), draw(1), "stocks/1"),
        (position("4C | 5C ??", **SIDES), FLIP, "hands/1"),
        (position("- | 5C"), RECYCLE, "hands/0"),
        (position("4C | 5C", "KC | ??", **SIDES), FLIP, "piles/1"),
        (position("4C | 5C", stocks="- |", **SIDES), FLIP, "stocks/0"),
        (position(STUCK, side_piles="| -"), FLIP, "side_piles/1"),
        (position(STUCK, side_piles="| -"), RECYCLE, "side_piles/1"),
        (only(position(STUCK), "hands"), play(0, "4C"), "piles"),
        (only(position(STUCK), "piles"), play(0, "QH"), "hands"),
        (only(position("4C | 5C"), "hands"), draw(0), "stocks"),
        (only(position(STUCK), "hands", "piles"), FLIP, "side_piles"),
    ],
)
def test_a_verdict_that_hangs_on_what_is_not_known_is_not_given(state, move, pointer):
    assert speed.missing("validate", state=state, move=move) == [f"/state/{pointer}"]


@pytest.mark.parametrize(
    ("state", "move", "verdict"),
    [
        (position("QH | 5C", "?? KC | ??"), play(0, "QH"), "legal"),
        (position("4C | 5C", "?? | KD"), play(0, "QH"), "card_not_held"),
        (only(position(STUCK, stale_plays="reject"), "piles"), play(0, "QH", on="AC"), "stale"),
        (position(STUCK, stocks="- | -"), draw(0), "hand_full"),
        (position("- | -"), draw(0), "stock_empty"),
        (position("- | QH ??", **SIDES), FLIP, "not_stuck"),
        (position("QH | 5C", "?? | KD", **SIDES), FLIP, "not_stuck"),
        (position("- | ??", stocks="| ??", **SIDES), FLIP, "not_stuck"),
        (position("- | -"), FLIP, "nothing_to_turn"),
        (position("- | -", side_piles="- | ??"), RECYCLE, "cards_left_to_turn"),
        (position(STUCK, side_piles="- | ??"), FLIP, "legal"),
        (position("|", "?? | ??", "2H | 3H", preset="book"), FLIP, "legal"),
        (
            only(position(STUCK, stocks="| ??", preset="book"), "hands", "piles", "stocks"),
            FLIP,
            "legal",
        ),
        (position("QH | -", stocks="| -", preset="book"), play(0, "QH"), "legal"),
    ],
)
def test_a_verdict_that_the_known_cards_settle_is_given(state, move, verdict):
    assert speed.verdict(state, move) == verdict


@pytest.mark.parametrize(
    ("state", "move", "pointer"),
    [
        (position(STUCK, side_piles="2H | 3H ??"), FLIP, "side_piles/1"),
        (position(STUCK, stocks="?? | 3H", preset="book"), FLIP, "stocks/0"),
        (position(STUCK, "?? KC | KD"), RECYCLE, "piles"),
        (position("- | 5C"), play(0, "QH"), "hands/0"),
        (position("QH | 5C", stocks="- |"), play(0, "QH"), "stocks/0"),
        (position("QH 4C | 5C", stocks="- |", refill="automatic"), play(0, "QH"), "stocks/0"),
        (position("- | 5C", "|", "7C |", **SIDES, preset="book"), FLIP, "hands/0"),
    ],
)
def test_a_legal_move_whose_effect_hangs_on_hidden_cards_is_not_applied(state, move, pointer):
    assert speed.verdict(state, move) == "legal"
    assert speed.missing("apply", state=state, move=move) == [f"/state/{pointer}"]


def test_a_flip_from_the_side_piles_needs_no_count_of_the_stocks():
    state = position("| 5C", stocks="- | -", refill="optional", **SIDES)
    assert speed.after(state, FLIP)["piles"] == lists("KC 2H | KD 3H")


def test_a_winner_is_not_guessed_where_both_may_have_gone_out_at_once():
    state = position("| -", stocks="| -", preset="book")
    assert speed.missing("score-hand", state=state) == ["/state/hands/1"]
    assert speed.ask("score-hand", state=state | {"outcome": won(0)})["points"] == [1, 0]
    assert speed.ask("score-hand", state=state | {"rules": {}})["points"] == [1, 0]


@pytest.mark.parametrize("rules", [{"flip_from": "stock"}, {"refill": "optional"}])
def test_one_empty_seat_has_won_where_no_flip_can_empty_both(rules):
    state = position("| -", stocks="| -", **rules)
    assert speed.ask("score-hand", state=state)["outcome"] == won(0)


@pytest.mark.parametrize(
    ("order", "verdict"),
    [
        ("KC KD 2H", "legal"),
        ("?? ?? ??", "legal"),
        ("KC KD 4C", "wrong_order"),
        ("KC 2H 3H", "wrong_order"),
        ("KC KC ??", "wrong_order"),
    ],
)
def test_an_order_is_refused_only_if_the_known_cards_rule_it_out(order, verdict):
    move = RECYCLE | {"order": order.split()}
    assert speed.verdict(position(STUCK, "?? KC | KD"), move) == verdict


def test_a_seed_shuffles_hidden_cards_with_the_rest():
    after = speed.after(position(STUCK, "?? KC | KD"), RECYCLE | {"seed": "s"})
    first, second = after["side_piles"]
    assert sorted(first + second) == ["??", "KC", "KD"]


def test_apply_needs_every_field():
    state = only(position("QH | 5C"), "hands", "piles")
    pointers = speed.missing("apply", state=state, move=play(0, "QH"))
    assert pointers == ["/state/stocks", "/state/side_piles"]
