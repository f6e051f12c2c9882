"""The progress bar of `cardref audit`, which is drawn only on a terminal."""

import io
import os
import sys
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Self

from tqdm import tqdm

from cardref.terminal import printable

# Its thread would be running when the workers are forked, and could leave them a held lock.
tqdm.monitor_interval = 0


class Progress:
    """How far the audit is through the bytes of a file, or how many records came from a pipe."""

    def __init__(self, path: str, file: io.BufferedReader) -> None:
        self._file, self._records = file, 0
        size = os.fstat(file.fileno()).st_size if file.seekable() else 0
        shown = sys.stderr is not None and sys.stderr.isatty()
        # A terminal that does not know its size says 0, and tqdm would then draw nothing.
        sized = shown and all(os.get_terminal_size(sys.stderr.fileno()))
        self._bar = tqdm(
            desc=printable(Path(path).name),
            total=size or None,
            unit="B" if size else " records",
            unit_scale=True,
            miniters=1,
            leave=False,
            disable=not shown,
            dynamic_ncols=sized,
            ncols=None if sized else 80,
            nrows=None if sized else 24,
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._bar.close()

    def advance(self, records: int) -> None:
        self._records += records
        if self._bar.total:
            self._bar.set_postfix_str(f"{self._records:,} records", refresh=False)
            self._bar.update(self._file.tell() - self._bar.n)
        else:
            self._bar.update(records)

    def hidden(self) -> AbstractContextManager[None]:
        """Takes the bar off the screen while something else is printed."""
        return self._bar.external_write_mode()
