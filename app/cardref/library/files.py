"""The files that `check_sheets` is given."""

from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from typing import Any

from cardref import limits
from cardref.engine.errors import InvalidRequest, defect
from cardref.english import writable


def with_paths_read(body: Mapping[str, Any]) -> Mapping[str, Any]:
    """Each path becomes a name and its bytes. All else is left for the schema to judge."""
    files = body.get("files")
    if isinstance(entries := body.get("entries"), str | PathLike):
        body = {**body, "entries": _read(Path(entries), "/entries")}
    if not isinstance(files, list | tuple) or len(files) > limits.FILES:
        return body
    read = [
        _read(Path(each), f"/files/{index}") if isinstance(each, str | PathLike) else each
        for index, each in enumerate(files)
    ]
    return {**body, "files": read}


def _read(path: Path, pointer: str) -> tuple[str, bytes]:
    try:
        with path.open("rb") as file:
            return path.name, file.read(limits.UNPACKED_BYTES + 1)
    except (OSError, ValueError) as error:
        reason = writable(str(error))
        raise InvalidRequest(defect(pointer, "unopened_file", reason=reason)) from error
