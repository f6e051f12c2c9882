"""The library against the same question over HTTP."""

from collections.abc import Iterator
from functools import partial

import cardref
from benchmarks.in_process import microseconds
from benchmarks.load import load
from benchmarks.positions import BY_NAME, play
from benchmarks.report import Target, print_table
from tests.support.server import serving


def measure() -> Iterator[Target]:
    """HTTP's cost is the worker's CPU time alone: neither the client's nor the network's."""
    rows, gains = [], {}
    with serving() as server:
        for name in BY_NAME:
            hand, validate = play(name), cardref.referee(name).validate
            state, move = hand.states[hand.middle], hand.moves[hand.middle]
            body = hand.requests()["validate"]
            typed = microseconds(partial(validate, state=state, move=move), each=200)
            as_json = microseconds(partial(validate, **body))
            over_http = 1e6 / load((server, [(f"/v1/{name}/validate", body)])).per_core
            gains[name] = over_http / typed
            rows.append([name, f"{typed:.1f}", f"{as_json:.0f}", f"{over_http:.0f}"])
    heading = ["Game", "A typed state, µs", "A state as JSON, µs", "Over HTTP, µs"]
    print_table("`validate` in the library", heading, rows)
    yield Target("`validate` on a typed state, over HTTP's rate", gains, at_least=20)
