"""The library against the same question over HTTP."""

import subprocess
import sys
from collections.abc import Iterator
from functools import partial

import cardref
from benchmarks.in_process import microseconds
from benchmarks.load import load
from benchmarks.positions import play
from benchmarks.report import Target, print_table
from cardref.registry import built_in
from tests.support.server import serving

_FIRST_USE = """
import sys, time
import cardref
cardref.referee(sys.argv[1])
print(time.process_time())
"""


def measure() -> Iterator[Target]:
    """HTTP's cost is the worker's CPU time alone: neither the client's nor the network's."""
    rows, gains = [], {}
    with serving() as server:
        for name in built_in():
            hand, validate = play(name), cardref.referee(name).validate
            state, move = hand.states[hand.middle], hand.moves[hand.middle]
            body = hand.requests()["validate"]
            typed = microseconds(partial(validate, state=state, move=move), each=200)
            as_json = microseconds(partial(validate, **body))
            over_http = 1e6 / load((server, [(f"/v1/{name}/validate", body)])).per_core
            gains[name] = over_http / typed
            rows.append(
                [name, f"{typed:.1f}", f"{as_json:.0f}", f"{over_http:.0f}", _first_use(name)]
            )
    heading = [
        "Game",
        "A typed state, µs",
        "A state as JSON, µs",
        "Over HTTP, µs",
        "From the start to a referee, s",
    ]
    print_table("`validate` in the library", heading, rows)
    yield Target("`validate` on a typed state, over HTTP's rate", gains, at_least=20)


def _first_use(game: str) -> str:
    command = [sys.executable, "-c", _FIRST_USE, game]
    return f"{min(float(subprocess.check_output(command)) for _ in range(3)):.2f}"
