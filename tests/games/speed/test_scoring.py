"""A game's score, and a match's sheet."""

import pytest

from tests.games.speed.positions import applied, drawn, only, play, position, speed, won
from tests.support.notation import concede

WON_BY_1 = position("5C 6C |", stocks="7C |", side_piles="2H | 3H")


def match(*rows, games_to_win=2, **heading):
    """Each row is its winners, or the row in full."""
    sheet = [{"winners": row} if isinstance(row, list) else row for row in rows]
    return speed.ask("score-game", rules={"games_to_win": games_to_win}, sheet=sheet, **heading)


def test_the_winner_scores_one_and_hand_and_stock_are_the_cards_held():
    score = speed.ask("score-hand", state=WON_BY_1)
    assert (score["outcome"], score["cards_held"], score["points"]) == (won(1), [3, 0], [0, 1])
    assert [(x["side"], x["code"], x["points"]) for x in score["lines"]] == [(1, "game_won", 1)]


@pytest.mark.parametrize(
    ("state", "outcome", "held"),
    [
        (position("|", preset="book"), drawn("out_of_cards"), [0, 0]),
        (position("5C ?? | 6C", stocks="?? | -"), None, [3, None]),
    ],
)
def test_a_draw_and_a_game_still_going_score_nothing(state, outcome, held):
    score = {"outcome": outcome, "cards_held": held, "points": [0, 0], "lines": []}
    assert speed.ask("score-hand", state=state) == score


@pytest.mark.parametrize(("move", "points"), [(play(0, "QH"), [1, 0]), (concede(0), [0, 1])])
def test_the_last_move_brings_the_score_that_score_hand_gives(move, points):
    reply = applied(position("QH | 5C"), move)
    assert reply["score"]["points"] == points
    assert reply["score"] == speed.ask("score-hand", state=reply["state"])


def test_a_score_needs_the_hands_and_the_stocks():
    assert speed.missing("score-hand", state=only(WON_BY_1, "hands")) == ["/state/stocks"]


def test_rules_stand_in_the_state_or_beside_it():
    state = {"hands": [["X1"], []], "stocks": [[], []]}
    jokers = {"jokers": True}
    assert speed.ask("score-hand", state=state, rules=jokers)["points"] == [0, 1]
    problem = speed.problem("score-hand", state=state | {"rules": {}}, rules=jokers)
    assert problem == ("conflicting_fields", ["/rules"])


def test_a_claim_is_checked_figure_by_figure():
    claimed = {"points": [0, 1], "cards_held": [3, 0], "outcome": won(1)}
    assert speed.ask("score-hand", state=WON_BY_1, claimed=claimed)["agrees"] is True
    claimed |= {"cards_held": [4, 0], "outcome": won(0)}
    reply = speed.ask("score-hand", state=WON_BY_1, claimed=claimed)
    assert reply["agrees"] is False
    assert {d["pointer"]: (d["claimed"], d["actual"]) for d in reply["discrepancies"]} == {
        "/claimed/cards_held/0": (4, 3),
        "/claimed/outcome/winners/0": (0, 1),
    }


def test_a_replay_checks_a_claim_once_it_reaches_the_end():
    asked = {"state": position("QH | 5C"), "claimed": {"points": [0, 1]}}
    assert speed.ask("replay", moves=[], **asked)["agrees"] is None
    assert speed.ask("replay", moves=[play(0, "QH")], **asked)["agrees"] is False
    assert speed.ask("replay", moves=[concede(0)], **asked)["agrees"] is True


def test_one_game_wins_a_match_by_default():
    reply = speed.ask("score-game", sheet=[{"winners": [1]}])
    assert (reply["wins"], reply["outcome"]) == ([0, 1], won(1, "games_to_win"))


def test_two_games_win_the_best_of_three_and_a_draw_counts_for_nobody():
    reply = match([0], [], [1], [1])
    assert [row["wins"] for row in reply["rows"]] == [[1, 0], [1, 0], [1, 1], [1, 2]]
    assert [row["outcome"] for row in reply["rows"]] == [None] * 3 + [won(1, "games_to_win")]
    assert (reply["wins"], reply["outcome"]) == ([1, 2], won(1, "games_to_win"))


def test_a_match_resumes_from_its_wins():
    assert match([1], wins=[1, 0])["outcome"] is None
    assert match([0], wins=[1, 0])["outcome"] == won(0, "games_to_win")


def test_a_match_may_open_already_won():
    assert match(wins=[2, 1])["outcome"] == won(0, "games_to_win")


@pytest.mark.parametrize(
    ("wins", "code"), [([3, 0], "too_many_wins"), ([2, 2], "too_many_wins"), ([1], "wrong_length")]
)
def test_wins_that_no_match_comes_to_are_refused(wins, code):
    defects = speed.defects("score-game", rules={"games_to_win": 2}, wins=wins, sheet=[])
    assert defects == [("/wins", code)]


@pytest.mark.parametrize(
    ("winners", "pointer"), [([0, 1], "winners"), ([2], "winners/0"), ([0, 0], "winners/1")]
)
def test_an_impossible_row_adds_nothing_and_stops_no_other(winners, pointer):
    reply = match([0], winners, [1])
    assert [e["pointer"] for e in reply["rows"][1]["problem"]["errors"]] == [f"/sheet/1/{pointer}"]
    assert (reply["wins"], reply["complete"], reply["first_wrong_row"]) == ([1, 1], False, 1)


def test_a_game_after_the_match_is_won_does_not_count():
    reply = match([0], [0], [1])
    assert reply["rows"][2]["problem"]["errors"][0]["code"] == "game_over"
    assert (reply["wins"], reply["outcome"]) == ([2, 0], won(0, "games_to_win"))


def test_a_total_that_only_inherits_a_slip_is_carried():
    written = [([0], [1, 0]), ([1], [2, 0]), ([1], [2, 1]), ([0], [4, 1])]
    reply = match(*({"winners": w, "claimed": {"wins": c}} for w, c in written), games_to_win=5)
    checks = [(row["agrees"], row["carried"]) for row in reply["rows"]]
    assert checks == [(True, False), (False, False), (False, True), (False, False)]
    assert (reply["wins"], reply["first_wrong_row"]) == ([2, 2], 1)


def test_a_slip_is_carried_through_a_row_without_a_claim():
    first, last = ({"winners": [0], "claimed": {"wins": wins}} for wins in ([2, 0], [3, 1]))
    assert match(first, [1], last, games_to_win=5)["rows"][2]["carried"] is True


def test_a_match_has_a_name_for_each_seat():
    assert speed.problem("score-game", names=["a", "b", "c"], sheet=[]) == (
        "impossible_state",
        ["/names"],
    )
