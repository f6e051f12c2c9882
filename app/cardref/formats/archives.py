"""The lines of a file of records, however it was packed and saved, in constant memory."""

import bz2
import codecs
import gzip
import io
import zlib
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

# A record has about 500 characters.
LONGEST_LINE = 65_536

_UNPACKERS: dict[bytes, Callable[[Any], Any]] = {b"\x1f\x8b": gzip.open, b"BZh": bz2.open}
_OTHER_ARCHIVES = {
    b"PK\x03\x04": "zip",
    b"\xfd7zXZ\x00": "xz",
    b"\x28\xb5\x2f\xfd": "zstd",
    b"7z\xbc\xaf": "7z",
}
_MAGIC_BYTES = 8


class UnreadableArchive(Exception):
    """The file is packed in a way that is not read here."""


class Line(NamedTuple):
    """A line, counted from 1. `damage` is the cause and the message if it could not be read."""

    number: int
    text: str
    damage: tuple[str, str] | None = None


def archive_lines(file: io.BufferedReader) -> Iterator[Line]:
    """The lines of a plain, gzip or bzip2 file, told apart by content. A cut one says so last."""
    magic = file.peek(_MAGIC_BYTES)
    for prefix, name in _OTHER_ARCHIVES.items():
        if magic.startswith(prefix):
            raise UnreadableArchive(f"it is packed with {name}; unpack it, or pipe it in")
    unpack = next((way for prefix, way in _UNPACKERS.items() if magic.startswith(prefix)), None)
    if unpack is None:
        yield from text_lines(file)
        return
    number = 0
    try:
        for line in text_lines(unpack(file)):
            number = line.number
            yield line
    except (EOFError, OSError, zlib.error) as error:
        how = "is cut off" if isinstance(error, EOFError) else "is corrupt"
        message = f"The archive {how} here. The lines before it were audited."
        yield Line(number + 1, "", ("cut_archive", message))


def text_lines(file: Any) -> Iterator[Line]:
    """The lines that are not blank, from a binary file that can `peek`."""
    wide = file.peek(2).startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    # Latin-1 keeps every byte, so that each line can be tried as UTF-8 by itself.
    reader = io.TextIOWrapper(file, "utf-16" if wide else "latin-1", errors="replace")
    number = 0
    while text := reader.readline(LONGEST_LINE):
        number += 1
        if len(text) == LONGEST_LINE and not text.endswith("\n"):
            while (rest := reader.readline(LONGEST_LINE)) and not rest.endswith("\n"):
                pass
            message = f"The line has over {LONGEST_LINE} characters."
            yield Line(number, "", ("line_too_long", message))
        elif text := (text if wide or text.isascii() else _decoded(text)).strip("\ufeff\x1a \t\n"):
            yield Line(number, text)
    reader.detach()  # or it would close the caller's file


def _decoded(latin: str) -> str:
    try:
        return latin.encode("latin-1").decode()
    except UnicodeDecodeError:
        return latin.removeprefix(codecs.BOM_UTF8.decode("latin-1"))
