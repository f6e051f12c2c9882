"""The rest of a race's reply, and the races that get none."""

import pytest

from tests.families.realtime.attempts import race, rulings, slap, slapjack, table, timed
from tests.games.speed.positions import FLIP, STUCK, draw, only, play, position, speed, won
from tests.support.client import Referee
from tests.support.contract import contract
from tests.support.notation import RECYCLE, concede

GOING = position("QH 5C | AH 6C", stocks="7C | 8C")
JACK = table("2C 3C | 4C 5C", "JH 8D")
GAMES = pytest.mark.parametrize(
    ("referee", "state", "move"),
    [(speed, GOING, play(0, "QH")), (slapjack, JACK, slap(0, "JH"))],
    ids=["speed", "slapjack"],
)


@GAMES
@pytest.mark.parametrize("asked", [{}, {"views": True}])
def test_a_race_of_one_answers_as_apply_does(referee, state, move, asked):
    expected = referee.ask("apply", state=state, move=move, **asked)
    del expected["legal"], expected["applied"]
    reply = race(referee, state, move, **asked)
    assert reply == {"results": [{"status": "applied"}], "moves": [move], **expected}
    assert ("views" in reply, "score" in reply) == (bool(asked), False)
    contract().check_reply(f"/v1/{referee.game}/race", reply)


def test_a_race_without_attempts_changes_nothing():
    reply = race(speed, GOING)
    assert (reply["results"], reply["moves"], reply["events"]) == ([], [], [])
    assert reply["state"] == GOING


def test_events_are_those_of_the_moves_that_took_effect_in_their_order():
    moves = draw(1), play(1, "AH"), play(0, "QH"), play(0, "QH")
    events = race(speed, GOING, *moves, times=(4, 3, 1, 2))["events"]
    assert [(each["type"], each["seat"]) for each in events] == [
        ("card_played", 0),
        ("card_drawn", 1),
    ]


def test_a_fouls_penalty_is_among_the_events():
    events = race(slapjack, JACK, slap(1, "8D"), slap(0, "JH"), slap(1, "JH"))["events"]
    assert [each["type"] for each in events] == ["penalty", "card_paid", "table_taken"]


def test_views_show_the_position_after_the_last_move():
    reply = race(speed, GOING, play(0, "QH"), draw(1), views=True)
    assert reply["views"] == [speed.ask("view", state=reply["state"], seat=s) for s in (0, 1)]


@pytest.mark.parametrize(
    ("referee", "state", "moves", "outcome"),
    [
        (speed, position("QH | AH"), [play(1, "AH", 1), play(0, "QH")], won(1)),
        (slapjack, table("| 2C", "JH 8D"), [slap(1, "JH"), slap(0, "JH")], won(1, "all_cards")),
    ],
)
def test_a_race_that_ends_the_game_is_scored_though_attempts_follow(referee, state, moves, outcome):
    reply = race(referee, state, *moves)
    assert rulings(reply) == ["applied", "beaten game_over"]
    assert (reply["score"]["outcome"], reply["score"]["points"]) == (outcome, [0, 1])
    assert [each["type"] for each in reply["events"]][-2:] == ["hand_over", "game_over"]


@GAMES
def test_a_race_in_a_finished_game_is_not_scored_again(referee, state, move):
    reply = race(referee, referee.after(state, concede(1)), move)
    assert (rulings(reply), "score" in reply) == (["illegal game_over"], False)


@GAMES
def test_a_race_has_at_most_a_hundred_attempts(referee, state, move):
    assert rulings(race(referee, state, *[move] * 100)) == ["applied"] + ["duplicate"] * 99
    problem = referee.problem("race", state=state, attempts=timed(*[move] * 101))
    assert problem == ("invalid_request", ["/attempts"])


@GAMES
@pytest.mark.parametrize("at_ms", [{}, {"at_ms": None}, {"at_ms": "5"}, {"at_ms": True}])
def test_an_attempt_has_a_time(referee, state, move, at_ms):
    problem = referee.problem("race", state=state, attempts=[*timed(move), {"move": move, **at_ms}])
    assert problem == ("invalid_request", ["/attempts/1/at_ms"])


@GAMES
@pytest.mark.parametrize(
    ("wrong", "code", "field"),
    [
        (concede(2), "impossible_state", "seat"),
        (RECYCLE | {"seed": "s", "order": []}, "conflicting_fields", "seed"),
        ({"type": "bid"}, "invalid_request", "type"),
    ],
)
def test_a_senseless_move_fails_the_race_at_its_place_in_the_array(
    referee, state, move, wrong, code, field
):
    problem = referee.problem("race", state=state, attempts=timed(move, wrong, times=(2, 1)))
    assert problem == (code, [f"/attempts/1/move/{field}"])


def test_a_race_needs_every_field_of_the_state():
    state = only(GOING, "hands", "piles", "stocks")
    problem = speed.problem("race", state=state, attempts=timed(play(0, "QH")))
    assert problem == ("missing_information", ["/state/side_piles"])


def test_an_attempt_that_hangs_on_a_hidden_card_fails_the_race_and_is_named():
    attempts = timed(concede(0), FLIP, times=(2, 1))
    reply = speed.post("race", state=position(STUCK, side_piles="?? | ??"), attempts=attempts)
    (defect,) = reply.json["errors"]
    assert (reply.json["code"], defect["pointer"]) == ("missing_information", "/state/side_piles/0")
    assert defect["message"].startswith("At attempt 1: ")


def test_only_the_games_without_turns_have_races():
    games = speed.client.get("/v1/games").json["games"]
    assert {game["name"] for game in games if "race" in game["operations"]} == {"speed", "slapjack"}


def test_a_race_gives_a_spectators_view_if_asked():
    speed = Referee("speed")
    raced = speed.ask(
        "race", state=speed.ask("deal", seed="a")["state"], attempts=[], spectator=True
    )
    assert raced["spectator"]["state"]["hands"] == [["??"] * 5] * 2
