"""The file that `--out` names."""

import argparse
from pathlib import Path

from cardref.messages.message import Message, message
from cardref.sheets.files.writing import FileType


class CannotRun(Exception):
    def __init__(self, key: str, /, **params: object) -> None:
        self.reason: Message = message(f"command.{key}", **params)


def sheet_path(text: str) -> Path:
    if Path(text).suffix.lower()[1:] not in set(FileType):
        raise argparse.ArgumentTypeError("must end in .csv or .xlsx")
    return Path(text)


def type_of(path: Path) -> FileType:
    return FileType(path.suffix.lower()[1:])


def save(path: Path, data: bytes, *, replacing: bool) -> None:
    try:
        with path.open("wb" if replacing else "xb") as file:
            file.write(data)
    except FileExistsError:
        raise CannotRun("exists", file=str(path)) from None
    except PermissionError:
        raise CannotRun("locked", file=str(path)) from None
    except OSError as error:
        raise CannotRun("unwritable", file=str(path), reason=error.strerror) from None
