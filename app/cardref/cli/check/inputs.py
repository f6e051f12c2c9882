"""The files that the arguments of `cardref check` stand for."""

import os
import re
from collections.abc import Iterable, Iterator
from glob import iglob
from pathlib import Path
from typing import NamedTuple

from cardref import limits
from cardref.cli.output import CannotRun
from cardref.english import writable
from cardref.sheets.pile import File, OtherFile

# In a folder, a file that ends so must be a sheet. One that ends so may be, and any other is not.
_SHEETS = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".xlsb", ".ods", ".numbers")
_TEXTS = (".txt", ".tab", ".dat", "")
# The lock files of Excel and LibreOffice, and the notes that macOS keeps beside a file.
_NO_SHEET = ("~$", ".")


class Found(NamedTuple):
    path: Path
    is_in_folder: bool = False

    def is_at(self, path: Path) -> bool:
        return os.path.exists(path) and path.samefile(self.path)  # noqa: PTH110 - it never raises


def sheet_files(arguments: Iterable[str]) -> list[Found]:
    """A file that is named twice, in whatever way, counts once."""
    files: dict[str, Found] = {}
    for argument in arguments:
        try:
            found = list(_named_by(argument))
        except OSError as error:
            name = writable(str(error.filename or argument))
            raise CannotRun("unreadable", file=name, reason=error.strerror) from None
        if not found:
            raise CannotRun("not_found", file=writable(argument))
        for each in found:
            files.setdefault(os.path.realpath(each.path), each)
    return list(files.values())


def read(found: Found) -> File:
    name, suffix = writable(str(found.path)), found.path.suffix.lower()
    kind = OtherFile if found.is_in_folder and suffix not in _SHEETS else File
    if kind is OtherFile and not (suffix in _TEXTS and os.path.isfile(found.path)):  # noqa: PTH113
        return OtherFile(name, b"")
    try:
        with found.path.open("rb") as file:
            return kind(name, file.read(limits.UNPACKED_BYTES + 1))
    except OSError as error:
        raise CannotRun("unreadable", file=name, reason=error.strerror) from None


def _named_by(argument: str) -> Iterator[Found]:
    # Windows leaves wildcards to the program. `Path.glob` takes no absolute pattern.
    matching = (Path(each) for each in iglob(argument))  # noqa: PTH207
    for path in [Path(argument)] if os.path.lexists(argument) else _in_order(matching):
        yield from _in_folder(path, set()) if path.is_dir() else [Found(path)]


def _in_folder(folder: Path, seen: set[Path]) -> Iterator[Found]:
    """With its subfolders. A link may lead back to one that was `seen`."""
    if (real := folder.resolve()) not in seen:
        seen.add(real)
        for path in _in_order(folder.iterdir()):
            yield from _in_folder(path, seen) if path.is_dir() else [Found(path, is_in_folder=True)]


def _in_order(paths: Iterable[Path]) -> list[Path]:
    """Table 2 comes before table 10."""
    return sorted(
        (path for path in paths if not path.name.startswith(_NO_SHEET)),
        key=lambda path: re.sub(r"\d+", lambda digits: digits[0].zfill(10), str(path)),
    )
