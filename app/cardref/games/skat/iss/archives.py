"""The bytes in a file, however it was packed, in constant memory."""

import bz2
import gzip
import io
from typing import Any

HEAD_BYTES = 6
_CHUNK_BYTES = 64 * 1024
_PACKINGS = {
    b"\x1f\x8b": "gzip",
    b"BZh": "bzip2",
    b"PK\x03\x04": "zip",
    b"\xfd7zXZ\x00": "xz",
    b"\x28\xb5\x2f\xfd": "zstd",
    b"7z\xbc\xaf": "7z",
}


class UnreadableArchive(Exception):
    """The file is packed in a way that is not read here."""


def packing(head: bytes) -> str | None:
    """What a file that starts with these bytes was packed with."""
    return next((name for prefix, name in _PACKINGS.items() if head.startswith(prefix)), None)


def readable_packing(head: bytes) -> str | None:
    if (name := packing(head)) not in (None, "gzip", "bzip2"):
        raise UnreadableArchive(f"it is packed with {name}; unpack it first")
    return name


def unpacked(file: io.BufferedIOBase) -> io.BufferedIOBase:
    """The content of a plain, gzip or bzip2 file. Its name is not asked: a pipe has none."""
    head, file = _with_head(file)
    match readable_packing(head):
        case "gzip":
            return gzip.GzipFile(fileobj=file)
        case "bzip2":
            return io.BufferedReader(_Bzip2(file))
    return file


def _with_head(file: io.BufferedIOBase) -> tuple[bytes, io.BufferedReader]:
    """A file's first bytes, and all of it. `peek` would give only what a pipe has delivered."""
    head = file.read(HEAD_BYTES)
    return head, io.BufferedReader(_Rewound(head, file))


class _Rewound(io.RawIOBase):
    """A file with its head put back. Closing this leaves the file open, for its owner."""

    def __init__(self, head: bytes, rest: io.BufferedIOBase) -> None:
        self._head, self._rest = io.BytesIO(head), rest

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        return self._head.readinto(buffer) or self._rest.readinto1(buffer)


class _Bzip2(io.RawIOBase):
    """Every stream in a file. `bz2.open` takes a damaged later one for the end, and is silent."""

    def __init__(self, packed: io.BufferedIOBase) -> None:
        self._packed, self._stream = packed, bz2.BZ2Decompressor()

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = b""
        while not data:
            chunk = b""
            if self._stream.eof:
                if not (chunk := self._stream.unused_data or self._packed.read1(_CHUNK_BYTES)):
                    return 0
                self._stream = bz2.BZ2Decompressor()
            elif self._stream.needs_input and not (chunk := self._packed.read1(_CHUNK_BYTES)):
                # A block that has arrived whole may still be waiting to be written out.
                if not (data := self._stream.decompress(b"", len(buffer))):
                    raise EOFError
                break
            data = self._stream.decompress(chunk, len(buffer))
        buffer[: len(data)] = data
        return len(data)
