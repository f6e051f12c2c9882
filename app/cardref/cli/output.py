"""The file that `--out` names."""

import argparse
import os
import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from cardref import limits
from cardref.messages.message import Message, message
from cardref.sheets.errors import UnreadableFile
from cardref.sheets.files.reading import grids_in
from cardref.sheets.files.writing import FileType, is_as_written
from cardref.sheets.grid import Grid


class CannotRun(Exception):
    def __init__(self, key: str, /, **params: object) -> None:
        self.reason: Message = message(f"command.{key}", **params)


def sheet_path(text: str) -> Path:
    if Path(text).suffix.lower()[1:] not in set(FileType):
        raise argparse.ArgumentTypeError("must end in .csv or .xlsx")
    return Path(text)


def type_of(path: Path) -> FileType:
    return FileType(path.suffix.lower()[1:])


def require_replaceable(
    path: Path, is_own: Callable[[Sequence[Grid]], bool], unless_it_is: bytes = b""
) -> None:
    """Only an empty file may go, or what this command wrote and nobody has filled in."""
    with _as_unwritable(path):
        if not path.is_file():
            return
        with path.open("rb") as file:
            data = file.read(limits.UNPACKED_BYTES + 1)
    with suppress(UnreadableFile):
        if data in (b"", unless_it_is) or (is_own(list(grids_in(data))) and is_as_written(data)):
            return
    raise CannotRun("exists", file=str(path))


def make_folder(path: Path) -> None:
    with _as_unwritable(path):
        path.mkdir(parents=True, exist_ok=True)


def save(path: Path, data: bytes) -> None:
    """It is written beside the file first, so that a full disk costs nothing that was there."""
    with _as_unwritable(path):
        with suppress(FileNotFoundError):
            path.open("r+b").close()  # fails for a file that is locked or protected
        target = path.resolve()
        if target.exists() and not target.is_file():
            target.write_bytes(data)
            return
        draft = target.with_name(f".cardref-{os.getpid()}")
        try:
            draft.write_bytes(data)
            with suppress(FileNotFoundError):
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)


@contextmanager
def _as_unwritable(path: Path) -> Iterator[None]:
    try:
        yield
    except PermissionError:
        raise CannotRun("locked", file=str(path)) from None
    except OSError as error:
        raise CannotRun("unwritable", file=str(path), reason=error.strerror) from None
