"""A pytest plugin that tries each mutant in a fork, on the tests that run its line.

`mutmut run` starts pytest anew for each mutant, which takes far longer than most kills do.
"""

import functools
import gc
import logging
import os
import signal
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from itertools import accumulate
from types import FrameType
from typing import Any, NoReturn

import pytest
from _pytest.runner import runtestprotocol
from mutmut.mutation.trampoline import set_mutant_under_test

from checks.mutants.making import Mutant

_REMEMBERING = ("cardref.engine.options", "cardref.families", "cardref.games", "cardref.sheets")


class Trials:
    def __init__(
        self, mutants: list[Mutant], seconds: float, record: Callable[[Mutant, str], None]
    ) -> None:
        self._mutants = mutants
        self._seconds = seconds
        self._record = record
        self._reaching: dict[tuple[str, int], list[pytest.Item]] = defaultdict(list)
        self._took: dict[pytest.Item, float] = {}
        self._last_kill: dict[str, dict[pytest.Item, float]] = defaultdict(dict)
        self._failed = False
        self._in_fork = False

    def pytest_runtest_makereport(self, call: pytest.CallInfo[None]) -> None:
        if call.excinfo and not call.excinfo.errisinstance(pytest.skip.Exception):
            self._failed = True
            if self._in_fork:
                os._exit(1)  # before pytest spends time on a traceback

    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        if session.testsfailed:
            raise session.Failed("The tests cannot be collected.")
        self._survey(session)
        gc.freeze()
        for mutant in self._mutants:
            self._record(mutant, self._verdict(mutant))
        return True

    def _survey(self, session: pytest.Session) -> None:
        """Run each test on the sound code, to learn what it reaches and how long it takes."""
        files, run = {mutant.file for mutant in self._mutants}, set()

        def trace(frame: FrameType, *_: object) -> Any:
            if (file := frame.f_code.co_filename) not in files:
                return None
            run.add((file, frame.f_lineno))
            return trace

        caches = [
            each
            for each in gc.get_objects()
            if type(each) is functools._lru_cache_wrapper
            and each.__module__.startswith(_REMEMBERING)
        ]
        for test in session.items:
            run.clear()
            started = time.process_time()
            sys.settrace(trace)
            test.ihook.pytest_runtest_protocol(item=test, nextitem=None)
            sys.settrace(None)
            self._took[test] = time.process_time() - started
            for line in run:
                self._reaching[line].append(test)
            for cache in caches:  # a remembered answer would hide a mutant
                cache.cache_clear()
        if self._failed:
            raise session.Failed("The tests fail without a mutant.")
        if self._mutants and not self._reaching:
            raise session.Failed("The tests do not import the mutated copy.")

    def _verdict(self, mutant: Mutant) -> str:
        tests = self._likeliest_first(mutant)
        spent = accumulate((self._took[test] for test in tests), initial=0.0)
        chosen = [test for test, at in zip(tests, spent, strict=False) if at < self._seconds]
        if not chosen:
            return "unreached"
        reader, writer = os.pipe()
        if not (child := os.fork()):
            self._try(mutant, chosen, writer)
        os.close(writer)
        with os.fdopen(reader, "rb") as progress:
            begun = len(progress.read())
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        if status == 0:
            return "survived" if chosen == tests else "outlasted"
        if status == -signal.SIGPROF:
            return "timed out"
        self._last_kill[mutant.file][chosen[begun - 1]] = time.monotonic()
        return "killed"

    def _likeliest_first(self, mutant: Mutant) -> list[pytest.Item]:
        """The module's latest killers, then a case of each test in turn, the quickest first."""
        reaching = {test for line in mutant.lines for test in self._reaching[mutant.file, line]}
        tests = sorted(reaching, key=self._took.__getitem__)
        turn = dict(_turns(tests))
        killed = self._last_kill[mutant.file]
        return sorted(
            tests,
            key=lambda test: (
                self._took[test] > self._seconds / 10,
                -killed.get(test, 0),
                turn[test],
            ),
        )

    def _try(self, mutant: Mutant, tests: list[pytest.Item], progress: int) -> NoReturn:
        self._in_fork = True
        logging.disable()
        set_mutant_under_test(mutant.name)
        for test in tests:
            os.write(progress, b".")
            signal.setitimer(signal.ITIMER_PROF, 1 + 5 * self._took[test])
            runtestprotocol(test, log=False)
        os._exit(0)


def _turns(tests: list[pytest.Item]) -> Iterator[tuple[pytest.Item, int]]:
    cases: Counter[str] = Counter()
    for test in tests:
        name = test.nodeid.partition("[")[0]
        cases[name] += 1
        yield test, cases[name]
