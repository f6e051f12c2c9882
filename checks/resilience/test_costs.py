"""What one request can cost a worker: CPU time, memory, and the size of its reply."""

import subprocess
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pytest

from cardref import limits
from checks.resilience.long_games import (
    LONG_NAMES,
    skat_passed_in,
    spades_by_the_computer,
    spades_full_of_reneges,
)
from checks.resilience.measuring import capped_server, within
from checks.resilience.stuffing import content, filled, packed, stuffed_bodies
from tests.iss import records
from tests.support.bad_bodies import LIMIT
from tests.support.client import Referee
from tests.support.contract import contract
from tests.support.processes import cpu_seconds, megabytes
from tests.support.server import COMMAND
from tests.support.sockets import HEALTH, dialling, sized

SECONDS, MEMORY_MB, REPLY_MB = 1.5, 110, 10
# For a body that is full of games or rows that must each be ruled on.
SECONDS_OF_RULINGS = 5
# After hundreds of large requests, whose memory Python can reuse but cannot all give back.
USED_WORKER_MB = 125
JSON_PATHS = [
    path
    for method, path, operation in contract().operations()
    if method == "POST" and "application/json" in operation["requestBody"]["content"]
]
GAMES = [path.split("/")[2] for path in JSON_PATHS if path.endswith("/batch")]
PASSED = f"(;GM[Skat]ID[1]P0[]P1[]P2[]MV[w {records.DEAL} 1 p 2 p 0 p]R[passed];)\n"
ILLEGAL = PASSED.replace("1 p 2 p 0 p", "0 p")
# Each of these characters has six in a reply, and a message that quotes them is there twice.
CONTROLS = "\x01" * 40


class Cost(NamedTuple):
    seconds: float
    memory: float
    reply: float

    def __str__(self):
        return f"{self.seconds:.2f} s of CPU, {self.memory:.0f} MB, a reply of {self.reply:.2f} MB"


def cost_of(request, seconds, server, worker):
    """The reply and its cost. The time and the reply's size are held to their bounds here."""

    def measure():
        Path(f"/proc/{worker}/clear_refs").write_text("5")  # forgets the peak so far
        before = cpu_seconds(worker)
        with dialling(server) as dial:
            replies.append(dial().ask(request))
        peaks.append(megabytes(worker, "VmHWM"))
        return cpu_seconds(worker) - before

    replies, peaks = [], []
    taken = within(seconds, measure)
    cost = Cost(taken, peaks[0], len(replies[0].data) / 1e6)
    assert cost.reply < REPLY_MB
    return replies[0], cost


def cost_in_a_new_worker(request, seconds):
    with capped_server() as (server, worker):
        reply, cost = cost_of(request, seconds, server, worker)
    assert cost.memory < MEMORY_MB
    return reply, cost


def outcome(reply):
    """The code of a refusal's first defect, or of an audit's last entry if that is damaged."""
    answer = reply.json
    if "records" in answer:
        answer = answer["records"][-1].get("problem", {})
    return answer["errors"][0]["code"] if "status" in answer else "answered"


def post(path, body):
    return sized(packed(body), f"/v1/{path}")


def audit(piece):
    data = piece.encode("latin-1")
    return sized(data * (LIMIT // len(data)), records.PATH, "text/plain")


def standings(row, rows=1000, lists=None):
    def body_of(count):
        return {"lists": [{"names": list("abc"), "sheet": [row] * rows}] * count}

    return post("skat/standings", body_of(lists) if lists else filled(body_of, 50_000 // rows))


def nested(opening, closing, count):
    item = f"{opening * 20}0{closing * 20}"
    return sized(b'{"seed":[%b]}' % ",".join([item] * count).encode())


def wrong_cards():
    move = {"type": "pass_cards", "seat": 0, "cards": [0] * 50}
    return post("spades/batch", {"replay": [{"state": {}, "moves": [move] * 50}] * 50})


def batch(game, **items):
    body = filled(lambda count: {kind: [item] * count for kind, item in items.items()}, 1000)
    return post(f"{game}/batch", body)


def batch_of_states(game, state):
    asked = {"state": state}
    moved = {**asked, "move": content(f"/v1/{game}/apply")["example"]["move"]}
    replay = {**asked, "moves": []}
    return batch(game, legal_moves=asked, view=asked, validate=moved, apply=moved, replay=replay)


def false_slaps(count=20_000):
    state = Referee("slapjack").ask("deal", seed="long", rules={"players": 3})["state"]
    return {"state": state, "moves": [{"type": "slap", "seat": 0, "card": "2C"}] * count}


def false_slaps_in_full():
    """Of every card but the jacks, with all that a reply can add."""
    cards = [rank + suit for rank in "23456789TQKA" for suit in "CDHS"]
    moves = [{"type": "slap", "seat": 0, "card": cards[n % len(cards)]} for n in range(20_000)]
    wanted = dict.fromkeys(("steps", "views", "spectator", "list_moves"), True)
    names = ["Ada", "Ben", "Cem"]
    return post("slapjack/replay", {**false_slaps(), "moves": moves, **wanted, "names": names})


def three_replays_of_fouls():
    """Each foul has about 200 bytes in the reply, and a body holds over 50,000."""
    return post("slapjack/batch", filled(lambda count: {"replay": [false_slaps(count)] * 3}))


def claimed_sheet(game, figures, **heading):
    row = content(f"/v1/{game}/score-game")["example"]["sheet"][0]
    claimed = {name: [9] * 64 for name in figures}
    return post(f"{game}/score-game", {**heading, "sheet": [{**row, "claimed": claimed}] * 1000})


SLIPS = {"won": True, "value": 1, "points": 1, "matadors": 1, "totals": [1, 1, 1]}
NULL = {"declarer": 0, "contract": {"game": "null"}, "won": True}
# Each with what it must end in.
WASTEFUL = {
    "50 replays of 50 moves of 50 wrong cards": (wrong_cards, "wrong_type"),
    "1,000 lists of 650 empty rows": (lambda: standings({}, 650, 1000), "wrong_length"),
    "1,000 lists of 195 empty rows": (lambda: standings({}, 195, 1000), "wrong_length"),
    "a million nested lists": (lambda: nested("[", "]", 49_000), "wrong_length"),
    "the most nested lists": (lambda: nested("[", "]", 9_999), "wrong_type"),
    "the most nested objects": (lambda: nested('{"":', "}", 9_999), "wrong_type"),
    "a million lines of x": (lambda: audit("x\n"), "unreadable_run"),
    "50,000 empty rows": (lambda: standings({}), "answered"),
    "a million lines of Latin-1": (lambda: audit("é\n"), "unreadable_run"),
    "one line of Latin-1": (lambda: audit("é"), "not_a_record"),
    "one line of openings": (lambda: audit("(;GM["), "unreadable_run"),
    "one line of closings": (lambda: audit("] ;)"), "unreadable_run"),
    "short runs between records": (lambda: audit("x\n" * 999 + PASSED), "too_much_damage"),
    "long runs between records": (lambda: audit("é\n" * 50_000 + PASSED), "too_much_damage"),
    "records that are damaged within": (
        lambda: audit(PASSED.replace("ID[1]", f"ID[{CONTROLS}]")),
        "too_much_damage",
    ),
    "nicknames of brackets": (
        lambda: audit(f"(;GM[Skat]P0[{']A[' * 33}{'x' * 60_000};)\n"),
        "cut_record",
    ),
    "a huge unknown key": (lambda: post("skat/deal", {"~" * (LIMIT - 6): 0}), "unknown_field"),
    "unknown keys in every item": (
        lambda: batch("skat", view={"state": {f"tricks{n}": 0 for n in range(150)}}),
        "unknown_field",
    ),
    "unknown values in every item": (
        lambda: batch("spades", view={"state": {"reneged_suits": [["heart"] * 64] * 4}}),
        "unknown_value",
    ),
    **{
        f"a batch of empty states, {game}": (lambda g=game: batch_of_states(g, {}), "answered")
        for game in GAMES
    },
    "a batch of impossible states": (
        lambda: batch_of_states("spades", {"hands": [["AS"] * 13] * 4}),
        "too_many_bytes",
    ),
    "a replay of fouls": (lambda: post("slapjack/replay", false_slaps()), "answered"),
    "a replay of fouls, with steps and names": (false_slaps_in_full, "answered"),
    "a Spades sheet of wrong claims": (
        lambda: claimed_sheet("spades", ["points", "scores", "bags", "sets"]),
        "answered",
    ),
    "a Skat list of wrong claims": (
        lambda: claimed_sheet("skat", ["totals", "seat_points"], names=list("abc")),
        "answered",
    ),
}


def full_of_effort(game, effort):
    """From the first card on, where a hand has the most moves to try and to play out."""
    referee = Referee(game)
    reply = referee.ask("deal", seed="long")
    while (move := reply["legal_moves"][0])["type"] not in ("play", "discard"):
        move = referee.ask("suggest", state=reply["state"], seat=move["seat"])["move"]
        reply = referee.ask("apply", state=reply["state"], move=move)
    item = {"state": reply["state"], "seat": move["seat"], "effort": effort}
    count = limits.BATCH_EFFORT // limits.EFFORT_SHARES[effort]
    return post(f"{game}/batch", {"analyse": [item] * count})


FULL_OF_RULINGS = {
    **{
        f"a batch full of effort {effort}, {game}": (
            partial(full_of_effort, game, effort),
            "answered",
        )
        for game in GAMES
        for effort in (1, 3)
        if f"/v1/{game}/analyse" in JSON_PATHS
    },
    "a replay with its states": (
        lambda: post("slapjack/replay", {**false_slaps(), "states": True}),
        "too_many_bytes",
    ),
    "whole games": (lambda: audit(f"{records.GOOD}\n"), "answered"),
    "the shortest games": (lambda: audit(PASSED), "answered"),
    "illegal games": (lambda: audit(ILLEGAL), "answered"),
    "illegal games between scraps": (lambda: audit(f"{CONTROLS}\n{ILLEGAL * 3}"), "answered"),
    "a batch of replays of fouls": (three_replays_of_fouls, "too_many_bytes"),
    "a game of reneges": (lambda: post("spades/verify", spades_full_of_reneges()), "answered"),
    "a game of reneges, with long names": (
        lambda: post("spades/verify", {**spades_full_of_reneges(), "names": LONG_NAMES}),
        "too_many_bytes",
    ),
    "a game that the computer played": (
        lambda: post("spades/verify", spades_by_the_computer()),
        "answered",
    ),
    "a list of deals passed in": (lambda: post("skat/verify", skat_passed_in()), "answered"),
    "a tournament of games": (lambda: standings(NULL), "answered"),
    "a tournament of claims alone": (lambda: standings({"claimed": {"points": 1}}), "answered"),
    "a tournament of wrong claims": (
        lambda: standings({"passed": True, "claimed": SLIPS}),
        "too_many_bytes",
    ),
}


@pytest.mark.parametrize("name", WASTEFUL | FULL_OF_RULINGS)
def test_it_gets_its_answer_or_a_clear_refusal(name, report):
    request, expected = (WASTEFUL | FULL_OF_RULINGS)[name]
    seconds = SECONDS if name in WASTEFUL else SECONDS_OF_RULINGS
    reply, cost = cost_in_a_new_worker(request(), seconds)
    report(f"{name}: {cost}")
    assert outcome(reply) == expected


# The games on the kit share their code, so one with tricks and one without stand for the others.
@pytest.mark.parametrize("game", [each for each in GAMES if each not in ("euchre", "oh-hell")])
def test_every_list_of_every_operation_may_be_full_of_its_smallest_item(game, report):
    costs, statuses = [], set()
    with capped_server() as (server, worker):
        for path in (path for path in JSON_PATHS if path.startswith(f"/v1/{game}/")):
            for name, body in stuffed_bodies(path):
                print(path, name)  # pytest shows it if a bound is passed
                request = sized(packed(body), path)
                has_games = name.startswith("/lists/*/sheet/*/") and name.endswith("valid")
                seconds = SECONDS_OF_RULINGS if has_games else SECONDS
                reply, cost = cost_of(request, seconds, server, worker)
                assert cost.memory < USED_WORKER_MB
                # A new worker for every body would take an hour, and a used one is no smaller.
                if cost.memory >= MEMORY_MB:
                    cost_in_a_new_worker(request, seconds)
                # Or the body would have been refused for a reason that proves nothing.
                assert (reply.status == 400) == name.endswith("wrong")
                costs.append(cost)
                statuses.add(reply.status)
    report(f"{len(costs)} stuffed bodies, {game}: at most {Cost(*map(max, *costs))}")
    assert statuses == {200, 400, 422}


def test_a_worker_gives_back_what_large_requests_took(report):
    with capped_server() as (server, worker), dialling(server) as dial:
        line, before = dial(), megabytes(worker)
        for _ in range(3):
            assert line.ask(standings(0, 1000, 1000)).status == 400
        assert line.ask(HEALTH).status == 200  # which comes after the clearing up
        taken, kept = megabytes(worker, "VmHWM") - before, megabytes(worker) - before
    report(f"of {taken:.0f} MB that large requests took, the worker kept {kept:.0f} MB")
    assert kept < 4


def test_the_command_reads_a_line_of_openings_in_little_memory(report):
    command = [*COMMAND, "audit", "--jobs", "1", "-"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, **pipes) as process:
        # Kept open, so that the process is still there to be measured after the line.
        process.stdin.write(b"(;GM[" * (LIMIT // 5) + b"\n" + PASSED.encode() * 250)
        process.stdin.flush()
        assert any(b"unreadable_run" in line for line in process.stdout)
        peak = megabytes(process.pid, "VmHWM")
        process.communicate()
    report(f"cardref audit on one line of openings: {peak:.0f} MB")
    assert peak < MEMORY_MB
