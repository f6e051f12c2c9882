"""The lines of a file of records, however it was saved, in constant memory."""

import codecs
import io
import zlib
from collections.abc import Iterator
from typing import Any, NamedTuple

import webencodings

from cardref.engine.errors import Defect
from cardref.games.skat import words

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
                yield Line(number, "", words.defect("", "line_too_long", most=LONGEST_LINE))
            elif text := text.strip(_BLANKS):
                yield Line(number, text)
            number += 1
    except EOFError:
        yield Line(number, "", words.defect("", "cut_archive"))
    except (OSError, zlib.error) as error:
        if getattr(error, "errno", None):  # the disk's fault, not the archive's
            raise
        yield Line(number, "", words.defect("", "corrupt_archive"))


def _texts(file: io.BufferedIOBase) -> Iterator[str | None]:
    """Each line, or None for one that is too long."""
    chunks = iter(lambda: file.read1(io.DEFAULT_BUFFER_SIZE), b"")
    pieces, _ = webencodings.iter_decode(chunks, "utf-8", errors="cardref.latin-1")
    newlines = io.IncrementalNewlineDecoder(None, translate=True)
    line = ""
    for piece in pieces:
        first, *others = newlines.decode(piece).split("\n")
        if len(line) <= LONGEST_LINE:
            line += first
        for following in others:
            yield line if len(line) <= LONGEST_LINE else None
            line = following
    yield line if len(line) <= LONGEST_LINE else None


def _as_latin_1(error: Any) -> tuple[str, int]:
    """One archive can have nicknames in UTF-8 and in Latin-1, so no one encoding fits a file."""
    return error.object[error.start : error.end].decode("latin-1"), error.end


codecs.register_error("cardref.latin-1", _as_latin_1)
