"""`cardref audit`: archives of any size, streamed through all cores."""

import io
import os
import signal
import sys
from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple, cast

from tqdm import tqdm

from cardref.api import wire
from cardref.api.games.skat_audit import finding_on_the_wire
from cardref.core.wording import counted
from cardref.formats.archives import Line, UnreadableArchive, archive_lines
from cardref.formats.audit import Audited, Damaged, Verdict, audit, summary

STANDARD_INPUT = "-"
_LINES_A_TASK = 250
_ALL_AGREE, _NOT_ALL_AGREE, _COULD_NOT_RUN = 0, 1, 2


class Report(NamedTuple):
    """The counts for some lines, and the output for the records among them that do not agree."""

    counts: Counter[Verdict]
    output: str


def run(paths: Sequence[str], *, as_json: bool, jobs: int) -> int:
    """Audit the files, and return the exit status."""
    counts: Counter[Verdict] = Counter()
    path = paths[0]
    try:
        # A misspelt name should not come to light hours into the run.
        for path in paths:
            if path != STANDARD_INPUT and not Path(path).is_fifo():
                Path(path).open("rb").close()
        with _Workers(jobs) as workers:
            for path in paths:
                counts += _audit_file(path, workers, as_json=as_json)
    except BrokenPipeError:
        raise
    except (OSError, UnreadableArchive) as error:
        reason = getattr(error, "strerror", None) or error
        print(f"cardref audit: cannot read {_printable(path)}: {reason}", file=sys.stderr)
        return _COULD_NOT_RUN
    print(_summary_line(summary(counts), as_json=as_json), flush=True)
    return _ALL_AGREE if counts[Verdict.AGREE] == counts.total() else _NOT_ALL_AGREE


class _Workers(AbstractContextManager["_Workers"]):
    """Runs tasks in order. Unlike `Executor.map`, it reads only a few ahead."""

    def __init__(self, jobs: int) -> None:
        self._ahead = 2 * jobs
        # Ctrl-C reaches the whole group, and is for the parent to act on.
        deaf = partial(signal.signal, signal.SIGINT, signal.SIG_IGN)
        self._pool = ProcessPoolExecutor(jobs, initializer=deaf) if jobs > 1 else None

    def map(self, work: Callable[[Any], Report], tasks: Iterator[Any]) -> Iterator[Report]:
        if self._pool is None:
            yield from map(work, tasks)
            return
        running: deque[Future[Report]] = deque()
        for task in tasks:
            running.append(self._pool.submit(work, task))
            if len(running) > self._ahead:
                yield running.popleft().result()
        yield from (future.result() for future in running)

    def __exit__(self, *_: object) -> None:
        if self._pool is not None:
            self._pool.shutdown(cancel_futures=True)


def _audit_file(path: str, workers: _Workers, *, as_json: bool) -> Counter[Verdict]:
    counts: Counter[Verdict] = Counter()
    opened = nullcontext(sys.stdin.buffer) if path == STANDARD_INPUT else Path(path).open("rb")  # noqa: SIM115
    with opened as raw, _progress(path, file := cast("io.BufferedReader", raw)) as progress:
        lines = archive_lines(file)
        tasks = iter(lambda: list(islice(lines, _LINES_A_TASK)), [])
        for report in workers.map(partial(_report, _printable(path), as_json=as_json), tasks):
            counts += report.counts
            if report.output:
                progress.write(report.output, end="")
            progress.update(file.tell() - progress.n if progress.total else report.counts.total())
    return counts


def _progress(path: str, file: io.BufferedReader) -> "tqdm[Any]":
    """A bar on a terminal: through the bytes of a file, or a count of records from a pipe."""
    size = os.fstat(file.fileno()).st_size if file.seekable() else 0
    unit = "B" if size else " records"
    name = _printable(Path(path).name)
    return tqdm(
        desc=name, total=size or None, unit=unit, unit_scale=True, leave=False, disable=None
    )


def _report(name: str, lines: list[Line], *, as_json: bool) -> Report:
    counts: Counter[Verdict] = Counter()
    output = []
    for finding in audit(lines):
        counts[finding.verdict] += 1
        if finding.verdict is Verdict.AGREE:
            continue
        if as_json:
            output.append(wire.encode({"file": name, **finding_on_the_wire(finding)}).decode())
        else:
            output.append(_printable(f"{name}:{finding.line}: {_in_words(finding)}"))
    return Report(counts, "".join(f"{line}\n" for line in output))


def _in_words(finding: Audited | Damaged) -> str:
    if isinstance(finding, Damaged):
        return f"damaged: {finding.problem}"
    for at, violation in finding.violations.items():
        return f"game {finding.id} is illegal at move {at}: {violation.message} ({violation.code})"
    wrong = "; ".join(
        f"{each.pointer.rpartition('/')[2]} {wire.encode(each.actual).decode()}, "
        f"not {wire.encode(each.claimed).decode()}"
        for each in finding.discrepancies
    )
    recital = f" {finding.score.recital}" if finding.score else ""
    return f"game {finding.id} disagrees: {wrong}.{recital}"


def _summary_line(figures: dict[str, int], *, as_json: bool) -> str:
    if as_json:
        return wire.encode({"summary": figures}).decode()
    verdicts = ", ".join(f"{figures[verdict]} {verdict}" for verdict in Verdict)
    return f"{counted(figures['records'], 'record')}: {verdicts}"


def _printable(text: str) -> str:
    """Text from a file, or its name, with nothing that a terminal would act on."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)
