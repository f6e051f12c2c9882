"""The files that the arguments of `cardref check` stand for."""

import re
from collections.abc import Iterable
from glob import glob
from pathlib import Path

from cardref import limits
from cardref.cli.output import CannotRun
from cardref.english import writable
from cardref.sheets.checking import File

_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods")
# The lock files of Excel and LibreOffice, and the notes that macOS keeps beside a file.
_NO_SHEET = ("~$", ".")


def sheet_files(arguments: Iterable[str]) -> list[Path]:
    """A file that is named twice, in whatever way, counts once."""
    paths: dict[Path, Path] = {}
    for argument in arguments:
        found = _named_by(argument)
        if not found:
            raise CannotRun("not_found", file=writable(argument))
        for path in found:
            paths.setdefault(path.resolve(), path)
    return list(paths.values())


def read(path: Path) -> File:
    name = writable(str(path))
    try:
        with path.open("rb") as file:
            return File(name, file.read(limits.UNPACKED_BYTES + 1))
    except OSError as error:
        raise CannotRun("unreadable", file=name, reason=error.strerror) from None


def _named_by(argument: str) -> list[Path]:
    path = Path(argument)
    if path.is_dir():
        found = [each for each in path.iterdir() if each.suffix.lower() in _SUFFIXES]
    elif path.exists():
        return [path]
    else:
        # Windows leaves wildcards to the program. `Path.glob` takes no absolute pattern.
        found = list(map(Path, glob(argument)))  # noqa: PTH207
    return sorted((each for each in found if not each.name.startswith(_NO_SHEET)), key=_in_order)


def _in_order(path: Path) -> list[str]:
    """Table 2 comes before table 10."""
    return [part.zfill(10) if part.isdigit() else part for part in re.split(r"(\d+)", str(path))]
