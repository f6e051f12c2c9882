"""The lines of a file of records, however it was saved, in constant memory."""

import codecs
import io
import zlib
from collections.abc import Iterator
from typing import NamedTuple

from cardref.engine.errors import Defect, defect
from cardref.iss.archives import with_head

# A record has about 500 characters. This is as long as a request, so no request meets the limit.
LONGEST_LINE = 2 * 1024 * 1024
# Files that were joined have a byte order mark, or the end mark of DOS, in the middle too.
_BLANKS = "\ufeff\x1a\xa0 \t\n\v\f"


class Line(NamedTuple):
    """A line, counted from 1. `damage` says why it could not be read."""

    number: int
    text: str
    damage: Defect | None = None


def lines_of(file: io.BufferedIOBase) -> Iterator[Line]:
    """The lines that are not blank. If the file is being unpacked and fails, the last says so."""
    number = 1
    try:
        for text in _texts(file):
            if text is None:
                yield Line(number, "", defect("", "line_too_long", most=LONGEST_LINE))
            elif text := text.strip(_BLANKS):
                yield Line(number, text)
            number += 1
    except EOFError:
        yield Line(number, "", defect("", "cut_archive"))
    except (OSError, zlib.error) as error:
        if getattr(error, "errno", None):  # the disk's fault, not the archive's
            raise
        yield Line(number, "", defect("", "corrupt_archive"))


def _texts(file: io.BufferedIOBase) -> Iterator[str | None]:
    """Each line, or None for one that is too long."""
    head, whole = with_head(file)
    wide = head.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    # Latin-1 keeps every byte, so that each line can be tried as UTF-8 by itself.
    with io.TextIOWrapper(whole, "utf-16" if wide else "latin-1", errors="replace") as reader:
        while text := reader.readline(LONGEST_LINE + 1):
            if len(text) > LONGEST_LINE and not text.endswith("\n"):
                while (rest := reader.readline(LONGEST_LINE)) and not rest.endswith("\n"):
                    pass
                yield None
            else:
                yield text if wide or text.isascii() else _decoded(text)


def _decoded(latin: str) -> str:
    try:
        return latin.encode("latin-1").decode()
    except UnicodeDecodeError:
        return latin
