"""Archives of any size, streamed through all cores."""

import errno
import io
import os
import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from cardref.games.skat.commands.audit.progress import Progress
from cardref.games.skat.commands.audit.report import report_on, summary_line
from cardref.games.skat.commands.audit.workers import Workers, WorkersFailed
from cardref.games.skat.iss.archives import (
    HEAD_BYTES,
    UnreadableArchive,
    readable_packing,
    unpacked,
)
from cardref.games.skat.iss.audit import Verdict, records_of
from cardref.games.skat.iss.lines import Line, lines_of
from cardref.terminal import ALL_AGREE, COULD_NOT_RUN, NOT_ALL_AGREE, printable

STANDARD_INPUT = "-"
# A tenth of a second's work: enough to be worth sending, and soon over after Ctrl-C.
_RECORDS_A_TASK, _CHARACTERS_A_TASK = 250, 128 * 1024


class _CannotRun(Exception):
    """The message says why."""


def run(paths: Sequence[str], *, as_json: bool, jobs: int) -> int:
    """Audit the files, or else what is piped in, and return the exit status."""
    counts: Counter[Verdict] = Counter()
    try:
        if not paths and (sys.stdin is None or sys.stdin.isatty()):
            raise _CannotRun("name a FILE, or pipe records in")
        # A misspelt name should not come to light hours into the run.
        for path in paths:
            _check(path)
        with Workers(jobs) as workers:
            for path in paths or [STANDARD_INPUT]:
                _audit_file(path, workers, counts, as_json=as_json)
        _write(summary_line(counts, as_json=as_json) + "\n")
    except (_CannotRun, WorkersFailed) as error:
        _complain(str(error), counts)
        return COULD_NOT_RUN
    except KeyboardInterrupt:
        _complain("interrupted", counts)
        raise
    return ALL_AGREE if counts[Verdict.AGREE] == counts.total() else NOT_ALL_AGREE


def _check(path: str) -> None:
    with _reading(path):
        # Opening a named pipe twice would cut off its writer.
        if path != STANDARD_INPUT and not Path(path).is_fifo():
            with _open(path) as file:
                if file.seekable():
                    readable_packing(os.pread(file.fileno(), HEAD_BYTES, 0))


def _audit_file(path: str, workers: Workers, counts: Counter[Verdict], *, as_json: bool) -> None:
    with _reading(path), _open(path) as file, Progress(path, file) as progress:
        tasks = _tasks(records_of(lines_of(unpacked(file))))
        for report in workers.map(partial(report_on, path, as_json=as_json), tasks):
            counts.update(report.counts)
            if report.output:
                with progress.hidden():
                    _write(report.output)
            progress.advance(report.counts.total())


def _open(path: str) -> io.BufferedReader:
    if path != STANDARD_INPUT:
        return Path(path).open("rb")
    if sys.stdin is None:
        raise OSError(errno.EBADF, "standard input is closed")
    return open(sys.stdin.fileno(), "rb", closefd=False)


def _tasks(records: Iterable[Line]) -> Iterator[list[Line]]:
    task, characters = [], 0
    for record in records:
        task.append(record)
        characters += len(record.text)
        if len(task) == _RECORDS_A_TASK or characters >= _CHARACTERS_A_TASK:
            yield task
            task, characters = [], 0
    if task:
        yield task


@contextmanager
def _reading(path: str) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise _CannotRun(f"cannot read {path}: {error.strerror or error}") from None
    except UnreadableArchive as error:
        raise _CannotRun(f"cannot read {path}: {error}") from None


def _write(text: str) -> None:
    """Flushed, so that a reader sees each finding when it is made, and `head` can end the run."""
    try:
        print(text, end="", flush=True)
    except BrokenPipeError:
        raise
    except OSError as error:
        with suppress(OSError):
            sys.stdout.close()  # or Python would try again as it exits
        raise _CannotRun(f"cannot write the report: {error.strerror}") from None


def _complain(reason: str, counts: Counter[Verdict]) -> None:
    """The counts go here and not in the report, where they would pass for those of a whole run."""
    so_far = f". Stopped after {summary_line(counts, as_json=False)}" if counts else ""
    print(printable(f"cardref audit: {reason}{so_far}"), file=sys.stderr)
