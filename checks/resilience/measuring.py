"""Servers under a memory cap, and timing on a machine that has other work to do."""

import resource
import time
from contextlib import contextmanager

from tests.support.processes import workers_of
from tests.support.server import serving

MEMORY_CAP = 1_500_000_000
_TRIES = 3


@contextmanager
def capped_server(**settings):
    """A server and its one worker, which must be the same one at the end."""
    with serving(env={"CARDREF_LOG_LEVEL": "warning", **settings}) as server:
        assert server.get("/healthz").status == 200
        (worker,) = workers_of(server)
        # The address space, which is stricter than a container's limit and needs no privilege.
        resource.prlimit(worker, resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))
        yield server, worker
        assert workers_of(server) == [worker]


def timed(action, *arguments):
    """Its result, and the seconds that it took."""
    began = time.perf_counter()
    return action(*arguments), time.perf_counter() - began


def within(bound, measure):
    """The first of a few measurements that is under the bound.

    Other work on the machine only ever adds time, and not every time. Slow code is slow in all.
    """
    missed = []
    while len(missed) < _TRIES:
        if (seconds := measure()) < bound:
            return seconds
        missed.append(round(seconds, 3))
    raise AssertionError(f"over {bound} s each time: {missed}")
