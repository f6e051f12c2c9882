"""Why a whole file cannot be checked."""

from typing import Any

from cardref.engine.errors import NoRuling, defect


class UnreadableFile(NoRuling):
    """Each defect is one sentence that says what to do about one file."""

    code = "unreadable_file"


def unreadable(key: str, /, **params: Any) -> UnreadableFile:
    return UnreadableFile(defect("", key, **params))
