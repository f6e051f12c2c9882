"""examples/host.py, against the real server."""

import ast
import re
import socket
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from tests.support.monitoring import requests_counted
from tests.support.server import PATIENCE, environment, serving

EXAMPLE = Path(__file__).parents[2] / "examples" / "host.py"
NAMES = ["Ada", "Ben", "Cem", "Dora"]


def play(*arguments):
    # -S hides the installed packages: the example may use only the standard library.
    command = [sys.executable, "-S", EXAMPLE, *arguments]
    env = environment(no_proxy="*")
    return subprocess.run(command, capture_output=True, text=True, env=env, timeout=2 * PATIENCE)


@pytest.fixture(scope="module")
def server():
    with serving() as running:
        yield running


@pytest.fixture(scope="module")
def evening(server):
    """What it printed, and how often it called each route."""
    before = Counter(requests_counted(server))
    played = play(f"{server.url}/", "--seed", "example")
    assert (played.returncode, played.stderr) == (0, "")
    return played.stdout, Counter(requests_counted(server)) - before


@pytest.fixture(scope="module")
def hands(evening):
    return re.split(r"^Spades, hand \d+\n", evening[0].partition("Skat,")[0], flags=re.MULTILINE)[
        1:
    ]


@pytest.fixture(scope="module")
def deals(evening):
    return re.split(r"^Skat, deal \d+: ", evening[0], flags=re.MULTILINE)[1:]


def scores_in(text):
    return list(map(int, re.search(r"Scores: (-?\d+) to (-?\d+)", text).groups()))


def test_spades_ends_with_the_higher_side_past_500_and_is_verified(hands):
    last = scores_in(hands[-1])
    assert max(last) >= 500
    winners = ["Ada, Cem", "Ben, Dora"][last.index(max(last))]
    assert hands[-1].endswith(f"Winners: {winners}\nVerified.\n")


def test_each_hands_lines_add_up_to_the_scores(hands):
    totals = [0, 0]
    assert len(hands) > 1
    for hand in hands:
        for side, points in re.findall(r"^  side (\d) +([+-]\d+)  \S", hand, re.MULTILINE):
            totals[int(side)] += int(points)
        assert scores_in(hand) == totals


def test_the_skat_deal_goes_round_twice_and_the_dealer_sits_out(deals):
    assert [deal.split()[0] for deal in deals] == NAMES * 2
    played = [deal for deal in deals if "Last trick" in deal]
    assert played
    for deal in played:
        playing = re.findall(r"(\w+) [7-9TJQKA][CDHS][,.]", deal)
        assert sorted([deal.split()[0], *playing]) == NAMES


def test_the_highest_total_wins_the_list(deals):
    last = re.search("Totals: (.*)", deals[-1])[1]
    totals = {name: int(total) for name, total in map(str.split, last.split(", "))}
    assert deals[-1].endswith(f"Winners: {max(totals, key=totals.get)}\n")


def test_the_host_makes_one_call_a_move(evening, hands, deals):
    # Its players ask `suggest` once for each move.
    calls = {route: count for (route, _), count in evening[1].items()}
    assert calls == {
        "/v1/spades/deal": len(hands),
        "/v1/spades/suggest": calls["/v1/spades/apply"],
        "/v1/spades/apply": calls["/v1/spades/suggest"],
        "/v1/spades/verify": 1,
        "/v1/skat/deal": len(deals),
        "/v1/skat/suggest": calls["/v1/skat/apply"],
        "/v1/skat/apply": calls["/v1/skat/suggest"],
        "/v1/skat/score-game": len(deals) + 1,
    }
    assert "  To " not in evening[0], "a move was refused"


def test_it_names_no_card_suit_or_kind_of_move_and_reckons_no_seat():
    nodes = list(ast.walk(ast.parse(EXAMPLE.read_text("utf-8"))))
    texts = [node.value for node in nodes if isinstance(node, ast.Constant)]
    rule = re.compile(r"[2-9TJQKA]?[CDHS]|[TJQKA]|clubs|hearts|diamonds|grand|nil|type|bid|phase")
    assert [text for text in texts if isinstance(text, str) and rule.fullmatch(text)] == []
    sums = {ast.unparse(node) for node in nodes if isinstance(node, ast.BinOp | ast.AugAssign)}
    assert sums == {"len(deals) + 1", "len(sheet) + 1"}


@pytest.mark.parametrize(
    ("game", "seats", "best"),
    [
        ("hearts", 4, min),
        ("gin-rummy", 2, max),
        *(
            pytest.param(*each, marks=pytest.mark.slow)
            for each in [("oh-hell", 4, max), ("euchre", 2, max)]
        ),
    ],
)
def test_it_hosts_games_that_it_does_not_name(server, game, seats, best):
    assert game not in EXAMPLE.read_text("utf-8").lower()
    played = play(server.url, "--seed", "example", "--game", game)
    *_, last, winners, verdict = played.stdout.splitlines()
    scores = [int(each) for each in last.removeprefix("  Scores: ").split(" to ")]
    assert (len(scores), verdict) == (seats, "Verified.")
    assert winners.startswith(f"Winners: {NAMES[scores.index(best(scores))]}")


def test_the_same_seed_plays_the_same_games(server, evening):
    assert play(server.url, "--seed", "example").stdout == evening[0]


def test_it_says_how_to_start_a_server_that_is_not_running():
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{deaf.getsockname()[1]}"
        played = play(url)
    assert played.returncode == 1
    assert played.stderr.startswith(f"Cardref does not answer at {url}")
    assert "make run" in played.stderr


def test_it_shows_the_problem_when_a_request_is_refused(server):
    played = play(f"{server.url}/elsewhere")
    assert played.returncode == 1
    assert played.stderr.startswith(f"{server.url}/elsewhere/v1/spades/deal answered 404")
    assert "not_found" in played.stderr


def test_it_refuses_an_address_without_a_scheme(server):
    played = play(server.url.removeprefix("http://"))
    assert played.returncode == 2
    assert "must start with http://" in played.stderr
