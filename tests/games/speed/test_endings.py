"""Going out, dead positions, and conceding."""

import pytest

from tests.games.speed.positions import FLIP, applied, draw, drawn, only, play, position, speed, won
from tests.support.notation import RECYCLE, concede

DEAD = drawn("dead_position")
FOURS, SIXES = "4C 4D 4H 4S", "6C 6D 6H 6S"
# Only fours, sixes, queens and aces would let these hands play.
HELD = "5C 5D 5H 5S KC | KD KH KS"
LOCKED = f"{FOURS} {SIXES} QC QD QH QS AC AD AH AS"


def outcome(state, *moves):
    return speed.after(state, *moves)["outcome"]


def blocked(hands=HELD, piles="8C | 9C", stocks=f"{LOCKED} |", side_piles="8D | 9D", **rules):
    return position(hands, piles, stocks, side_piles, **rules)


@pytest.mark.parametrize(("hands", "seat"), [("QH | 5C", 0), ("5C | QH", 1)])
def test_the_first_with_no_hand_and_no_stock_wins_whatever_his_side_pile(hands, seat):
    assert outcome(position(hands, side_piles="2H | 3H"), play(seat, "QH")) == won(seat)


@pytest.mark.parametrize("refill", ["required", "optional", "automatic"])
def test_an_empty_hand_has_not_won_while_there_is_a_stock(refill):
    reply = applied(position("QH | 5C", stocks="7C |", refill=refill), play(0, "QH"))
    assert reply["state"]["outcome"] is None
    assert "score" not in reply


@pytest.mark.parametrize(
    ("hands", "stocks", "result"),
    [
        ("| 5C", "7C | 8C", won(0)),
        ("|", "7C 9C | 8C", won(1)),
        ("|", "7C | 8C", drawn("out_of_cards")),
        ("5C | 6C", "7C | 8C", None),
    ],
)
def test_turning_ones_last_stock_card_with_no_hand_wins_and_both_at_once_draw(
    hands, stocks, result
):
    assert outcome(position(hands, stocks=stocks, preset="book"), FLIP) == result


def test_where_refill_is_required_the_last_stock_card_is_drawn_and_not_turned():
    state = position("| 5C", stocks="7C |", flip_from="stock")
    assert speed.verdict(state, FLIP) == "not_stuck"
    assert outcome(state, draw(0)) is None


@pytest.mark.parametrize(
    "move", [play(1, "JC"), play(1, "JC", on="KC"), draw(1), FLIP, RECYCLE, concede(1)]
)
def test_no_move_is_made_after_the_end(move):
    state = position("QH | JC", stocks="| 7C", side_piles="2H | 3H", stale_plays="reject")
    reply = applied(speed.after(state, play(0, "QH")), move)
    assert reply["violation"]["code"] == "game_over"
    assert reply["legal_moves"] == reply["optional_moves"] == []


@pytest.mark.parametrize("seat", [0, 1])
def test_a_player_who_concedes_loses(seat):
    state = position("QH | 5C")
    assert speed.ask("legal-moves", state=state, seat=seat)["optional_moves"] == [concede(seat)]
    assert speed.after(state, concede(seat)) == state | {"outcome": won(1 - seat, "conceded")}


def test_the_play_that_leaves_a_dead_position_draws_the_game():
    reply = applied(blocked(f"{HELD} 7C"), play(1, "7C"))
    assert reply["state"]["outcome"] == reply["score"]["outcome"] == DEAD
    assert (reply["score"]["points"], reply["legal_moves"]) == ([0, 0], [])


def test_a_position_is_not_dead_while_anyone_can_draw():
    state = blocked("5C 5D 5H 5S | KD KH KS", stocks=f"{LOCKED} KC |", refill="optional")
    assert outcome(state, FLIP) is None
    assert applied(state, draw(0))["score"]["outcome"] == DEAD


def test_cards_in_the_hands_never_reach_the_centre_while_nobody_can_play():
    locked = f"2C 2D 2H 2S 3D 3H 3S 4D 4H 4S {SIXES} |"
    assert outcome(blocked("5C 5D 5H 5S 4C | 3C", stocks=locked)) == DEAD


@pytest.mark.parametrize(
    "where", [{"piles": "AS 8C | 9C"}, {"side_piles": "8D | AS 9D"}, {}], ids=str
)
def test_one_card_that_could_reach_the_centre_keeps_the_game_alive(where):
    """Covered, still to be turned, or not listed at all."""
    assert outcome(blocked(stocks=f"{LOCKED.removesuffix('AS')} |", **where), FLIP) is None


def test_stocks_reach_the_centre_where_flips_come_from_them():
    assert outcome(blocked(flip_from="stock"), FLIP) is None


def test_the_options_decide_what_is_dead():
    assert outcome(blocked()) == DEAD
    assert outcome(blocked(jokers=True)) is None
    assert outcome(blocked(jokers=True, stocks=f"{LOCKED} X1 X2 |")) == DEAD
    assert outcome(blocked(doubles=True)) == DEAD
    assert outcome(blocked(HELD.removesuffix("KS"), doubles=True)) is None
    twos = {"hands": "5C 5D 5H 5S 2C | 2D", "stocks": f"{FOURS} {SIXES} 3C 3D 3H 3S |"}
    assert outcome(blocked(**twos)) is None
    assert outcome(blocked(**twos, wrap=False)) == DEAD


@pytest.mark.parametrize(
    ("state", "result"),
    [
        (position("| 5C"), won(0)),
        (position("|", preset="book"), drawn("out_of_cards")),
        (blocked(), DEAD),
    ],
)
def test_an_outcome_that_the_cards_imply_need_not_be_sent(state, result):
    assert speed.ask("score-hand", state=only(state, "hands", "stocks"))["outcome"] == result
    assert speed.verdict(state, concede(1)) == "game_over"


def test_a_dead_position_that_hidden_cards_leave_open_goes_on():
    assert outcome(blocked(stocks=f"{LOCKED.replace('AS', '??')} |"), FLIP) is None
    assert outcome(blocked(stocks="- |"), FLIP) is None
    assert outcome(blocked(HELD.replace("KS", "??"))) is None
