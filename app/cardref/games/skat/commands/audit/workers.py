"""A stream of tasks spread over processes, with the results in order."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from typing import Self, TypeVar

Task = TypeVar("Task")
Result = TypeVar("Result")


class WorkersFailed(Exception):
    """A process could not be started, or was killed."""


class Workers:
    """With one job, the work is done in this process."""

    def __init__(self, jobs: int) -> None:
        self._jobs = jobs
        self._pool: ProcessPoolExecutor | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._pool is not None:
            # A shutdown that a second Ctrl-C breaks off leaves the process hanging at exit.
            with _interrupts_held():
                self._pool.shutdown(cancel_futures=True)

    def map(self, work: Callable[[Task], Result], tasks: Iterable[Task]) -> Iterator[Result]:
        """Unlike `Executor.map`, this reads only a few tasks ahead."""
        if self._jobs == 1:
            yield from map(work, tasks)
            return
        running: deque[Future[Result]] = deque()
        try:
            for task in tasks:
                # Workers start here, and Ctrl-C must not reach one before it can ignore it.
                with _interrupts_held():
                    running.append(self._submit(work, task))
                if len(running) > 2 * self._jobs:
                    yield running.popleft().result()
            yield from (future.result() for future in running)
        except BrokenExecutor:
            raise WorkersFailed("a worker process was killed, perhaps for lack of memory") from None

    def _submit(self, work: Callable[[Task], Result], task: Task) -> Future[Result]:
        try:
            self._pool = self._pool or ProcessPoolExecutor(self._jobs, initializer=_start_worker)
            return self._pool.submit(work, task)
        except (OSError, NotImplementedError) as error:
            # Those that did start would be waited for at exit, and nobody would tell them to end.
            for worker in multiprocessing.active_children():
                worker.terminate()
            raise WorkersFailed(f"cannot start worker processes ({error}); try --jobs 1") from None


@contextmanager
def _interrupts_held() -> Iterator[None]:
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker() -> None:
    # Ctrl-C reaches the whole group, and is for the parent to act on.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A worker whose parent was killed would wait for ever, and hold the output's pipe open."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
