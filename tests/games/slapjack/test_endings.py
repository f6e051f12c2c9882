"""Who has won, and the scores of a game and of a match."""

import pytest

from tests.games.slapjack.positions import (
    IN_TURN,
    flip,
    fouled,
    piles,
    position,
    refused,
    slap,
    slapjack,
    won,
)
from tests.support.notation import DECK, RECYCLE, concede

FINISHED = {**position("", " ".join(DECK), ""), "outcome": won(1, "all_cards")}


def outcome_after(state, *moves):
    return slapjack.after(state, *moves)["outcome"]


def match(*winners, **asked):
    return slapjack.ask("score-game", sheet=[{"winners": [seat]} for seat in winners], **asked)


def test_whoever_holds_all_52_cards_wins():
    others = [card for card in DECK if card != "JC"]
    state = position(" ".join(others[:20]), "", table=" ".join(others[20:]), showing="JC")
    reply = slapjack.ask("apply", state=state, move=slap(0, "JC"))
    assert reply["state"]["outcome"] == reply["score"]["outcome"] == won(0, "all_cards")
    assert (reply["score"]["cards_held"], reply["score"]["points"]) == ([52, 0], [1, 0])
    assert reply["legal_moves"] == reply["optional_moves"] == []


def test_the_last_player_with_a_stack_has_not_won_while_cards_lie_on_the_table():
    state = slapjack.after(position("2C JC 4C", "2D"), flip())
    assert state["outcome"] is None
    assert outcome_after(state, flip(), slap(1, "JC")) is None
    assert outcome_after(state, flip(), slap(0, "JC")) == won(0, "all_cards")


def test_an_empty_seat_wins_by_slapping_a_table_that_holds_every_card():
    assert outcome_after(position("", "", showing="JC 9D"), slap(1, "JC")) == won(1, "all_cards")


def test_he_has_won_once_all_others_are_out():
    state = position("2C 3C", "", "", showing="JC", turn=0, preset="classic")
    after = slapjack.after(state, flip(0))
    assert (after["outcome"], after["turn"]) == (won(0, "last_player"), None)


@pytest.mark.parametrize("re_entry", ["next_jack", "never"])
def test_all_cards_outranks_last_player(re_entry):
    after = slapjack.after(position("2C", "", showing="JC", re_entry=re_entry), slap(0, "JC"))
    assert (after["out"], after["outcome"]) == ([1], won(0, "all_cards"))


@pytest.mark.parametrize("stack", ["2D", ""])
def test_the_last_opponent_conceding_loses_even_to_an_empty_seat(stack):
    assert outcome_after(position("2C", stack, showing="9C"), concede(0)) == won(1, "last_player")


def test_a_false_slap_can_put_the_last_opponent_out():
    state = position("", "", showing="9C", re_entry="next_jack")
    assert fouled(state, slap(0, "9C"))[1]["outcome"] == won(1, "last_player")


@pytest.mark.parametrize(
    ("penalty", "outcome"), [("pay_each", won(1, "all_cards")), ("burn", None)]
)
def test_paying_ones_last_card_loses_if_the_other_then_holds_them_all(penalty, outcome):
    state = position("2C", "9C 2D", false_slap=penalty)
    assert fouled(state, slap(0, "9C"))[1]["outcome"] == outcome


@pytest.mark.parametrize("move", [flip(), slap(0, "JC"), slap(1, "9C"), RECYCLE, concede(1)])
def test_nothing_is_played_after_the_end(move):
    assert refused(FINISHED, move) == "game_over"


@pytest.mark.parametrize("rules", [{}, IN_TURN])
def test_an_outcome_is_enough_to_list_no_moves(rules):
    assert slapjack.legal_moves({"rules": rules, "outcome": won(1, "all_cards")}) == []


@pytest.mark.parametrize(
    ("state", "outcome"),
    [
        (position("2C", ""), won(0, "all_cards")),
        ({"stacks": [[], DECK]}, won(1, "all_cards")),
        ({"stacks": [None, DECK]}, won(1, "all_cards")),
        (position(None, "", out=[1]), won(0, "all_cards")),
        (position("", "2D", showing="9C", out=[0]), won(1, "last_player")),
    ],
)
def test_an_outcome_that_the_position_implies_is_filled_in(state, outcome):
    assert slapjack.ask("score-hand", state=state)["outcome"] == outcome
    assert slapjack.verdict(state, flip()) == "game_over"


def test_an_outcome_that_is_filled_in_leaves_nobody_the_turn():
    state = slapjack.after(position(" ".join(DECK), "", turn=0, **IN_TURN))
    assert (state["outcome"], state["turn"]) == (won(0, "all_cards"), None)


def test_a_game_with_one_seat_left_is_never_taken_to_be_going():
    state = {"stacks": piles("2C", ""), "showing": [], "out": [1]}
    assert slapjack.missing("validate", state=state, move=flip()) == ["/state/table"]
    assert slapjack.verdict({**state, "outcome": won(0, "last_player")}, flip()) == "game_over"


def test_the_winner_scores_one_point_with_a_line_for_it():
    score = slapjack.ask("score-hand", state=FINISHED)
    assert (score["cards_held"], score["points"]) == ([0, 52, 0], [0, 1, 0])
    assert [(x["side"], x["code"], x["points"]) for x in score["lines"]] == [(1, "game_won", 1)]


def test_a_game_still_going_scores_nothing_but_counts_the_stacks():
    score = slapjack.ask("score-hand", state=position("2C ??", None, "", showing="9C"))
    assert score == {"outcome": None, "cards_held": [2, None, 0], "points": [0, 0, 0], "lines": []}


def test_a_true_claim_agrees():
    claimed = {"outcome": won(1, "all_cards"), "cards_held": [0, 52, 0], "points": [0, 1, 0]}
    score = slapjack.ask("score-hand", state=FINISHED, claimed=claimed)
    assert (score["agrees"], score["discrepancies"]) == (True, [])


def test_a_false_claim_is_pointed_at():
    score = slapjack.ask("score-hand", state=FINISHED, claimed={"cards_held": [0, 51, 0]})
    wrong = {"pointer": "/claimed/cards_held/1", "claimed": 51, "actual": 52}
    assert (score["agrees"], score["discrepancies"]) == (False, [wrong])


def test_a_replay_checks_the_claimed_winner():
    moves, claimed = [flip(), slap(0, "JD")], {"points": [0, 1]}
    reply = slapjack.ask("replay", state=position("2C", "JD"), moves=moves, claimed=claimed)
    assert (reply["score"]["points"], reply["agrees"]) == ([1, 0], False)


def test_one_game_wins_a_match_by_default():
    assert match(1)["outcome"] == won(1, "games_to_win")


def test_a_match_goes_to_the_first_seat_with_games_to_win():
    reply = match(2, 0, 1, 0, rules={"players": 3, "games_to_win": 2})
    assert [row["wins"] for row in reply["rows"]] == [[0, 0, 1], [1, 0, 1], [1, 1, 1], [2, 1, 1]]
    assert [row["outcome"] for row in reply["rows"]] == [None] * 3 + [won(0, "games_to_win")]
    assert (reply["wins"], reply["outcome"]) == ([2, 1, 1], won(0, "games_to_win"))


def test_a_match_resumes_from_its_wins():
    assert match(1, rules={"games_to_win": 3}, wins=[2, 2])["outcome"] == won(1, "games_to_win")


@pytest.mark.parametrize("winners", [(0, 1), (2, 0)], ids=["after the end", "no such seat"])
def test_an_impossible_row_adds_nothing(winners):
    reply = match(*winners)
    assert (reply["wins"], reply["complete"]) == ([1, 0], False)


def test_a_miscounted_win_is_wrong_once_and_carried_after():
    sheet = [
        {"winners": [0], "claimed": {"wins": [2, 0]}},
        {"winners": [1], "claimed": {"wins": [2, 1]}},
    ]
    reply = slapjack.ask("score-game", rules={"games_to_win": 3}, sheet=sheet)
    assert (reply["wins"], reply["first_wrong_row"]) == ([1, 1], 0)
    assert [(each["pointer"], each["carried"]) for each in reply["discrepancies"]] == [
        ("/sheet/0/claimed/wins/0", False),
        ("/sheet/1/claimed/wins/0", True),
    ]


def test_a_sheet_has_no_drawn_game():
    answer = slapjack.ask("score-game", sheet=[{"winners": []}, {"winners": [1]}])
    (defect,) = answer["rows"][0]["problem"]["errors"]
    assert (defect["pointer"], defect["code"]) == ("/sheet/0/winners", "no_draws")
    assert (answer["wins"], answer["complete"]) == ([0, 1], False)
