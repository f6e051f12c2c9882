"""Races and matches as a Python caller gets them."""

import pickle
from collections import Counter

import pytest

import cardref
from cardref.families.realtime.races import Attempt, RaceReferee
from cardref.games.slapjack.game import Slapjack
from cardref.games.slapjack.moves import Slap
from tests.families.realtime.attempts import slap, table, timed

slapjack = cardref.referee("slapjack")
JACK = table("2C 3C | 4C 5C", "JH 8D")
# A foul, the winning slap, a slower one, and the winner's again.
SLAPS = timed(slap(1, "8D"), slap(0, "JH"), slap(1, "JH"), slap(0, "JH"))


def test_a_race_is_a_value():
    raced = slapjack.race(state=JACK, attempts=SLAPS, views=True)
    assert [each.status for each in raced.results] == ["foul", "applied", "beaten", "duplicate"]
    assert [(move.type, move.seat) for move in raced.moves] == [("slap", 1), ("slap", 0)]
    copy = pickle.loads(pickle.dumps(raced))  # noqa: S301 - our own bytes
    assert (copy, hash(copy)) == (raced, hash(raced))


def test_names_and_language_reach_a_races_results_and_events():
    raced = slapjack.race(state=JACK, attempts=SLAPS, names=["Ada", "Ben"])
    assert raced.results[0].violation.penalty.message.startswith("Ben pays a card")
    german = cardref.to_json(raced, language="de")
    assert german["events"][0]["message"].startswith("Ben gibt jedem Mitspieler eine Karte")
    assert german["results"][2]["violation"]["message"] == "Zu spät: Herz-Bube liegt nicht oben."


def test_a_problem_at_one_attempt_keeps_its_params_and_names():
    state = {"hands": [["??"], ["5C"]], "stocks": [[], []], "piles": [["KC"], ["KD"]]}
    with pytest.raises(cardref.Problem) as raised:
        cardref.referee("speed").race(
            state=state | {"side_piles": [["2C"], ["2D"]]},
            attempts=timed({"type": "flip"}),
            names=["Ada", "Ben"],
        )
    (defect,) = raised.value.errors
    assert defect.params == {"at": 0, "case": "can_play", "seat": 0}
    assert defect.message == "At attempt 0: Whether Ada can still play depends on hidden cards."


def test_an_attempt_is_judged_once_in_the_position_that_it_meets():
    judged = Counter()

    class Counting(Slapjack):
        def judge(self, state, move):
            judged[state, move] += 1
            return super().judge(state, move)

    referee = RaceReferee(Counting())
    state = slapjack.replay(state=JACK, moves=[]).state
    moves = Slap(1, "8D"), Slap(0, "JH"), Slap(1, "JH")
    referee.race(state, [Attempt(*each) for each in enumerate(moves)])
    # The slower slap is also tried in the posted state, which is what makes it `beaten`.
    assert [count for (_, move), count in judged.items() if move in moves] == [1, 1, 1, 1]


@pytest.mark.parametrize(("game", "held"), [("speed", (20, 20)), ("slapjack", (26, 26))])
def test_a_returned_state_can_be_scored_by_its_own_rules_only(game, held):
    referee, rules = cardref.referee(game), {"games_to_win": 2}
    state = referee.deal(seed="example", rules=rules).state
    score = referee.score_hand(state=state)
    assert (score.cards_held, score.points, score.outcome) == (held, (0, 0), None)
    assert referee.score_hand(state=state, rules=rules) == score
    with pytest.raises(cardref.Problem) as raised:
        referee.score_hand(state=state, rules={"games_to_win": 3})
    assert (raised.value.code, raised.value.errors[0].pointer) == ("conflicting_fields", "/rules")


def test_a_sheet_has_its_rows_and_wins_as_attributes():
    rows = [{"winners": [1]}, {"winners": []}, {"winners": [1]}]
    sheet = slapjack.score_game(rules={"games_to_win": 2}, sheet=rows)
    assert [row.wins for row in sheet.rows] == [(0, 1), (0, 1), (0, 2)]
    assert sheet.rows[1].problem.errors[0].code == "no_draws"
    assert (sheet.wins, sheet.outcome.winners) == ((0, 2), (1,))
    assert sheet.outcome.reason == "games_to_win"
