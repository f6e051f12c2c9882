"""Archives and encodings: from bytes to numbered lines."""

import bz2
import codecs
import errno
import gzip
import io
import random
import zlib

import pytest

from cardref.games.skat.iss.archives import unpacked
from cardref.games.skat.iss.lines import LONGEST_LINE, lines_of
from tests.iss.records import GOOD, audited, record, verdict

TEXT = b"one\n\ntwo\n\n"
LINES = [(1, "one"), (3, "two")]


class Trickle(io.RawIOBase):
    """A pipe that delivers a byte at a time, and then perhaps fails."""

    def __init__(self, data, error=None):
        self.data, self.error = io.BytesIO(data), error

    def readable(self):
        return True

    def readinto(self, buffer):
        count = self.data.readinto(memoryview(buffer)[:1])
        if not count and self.error:
            raise self.error
        return count


def read(source):
    file = io.BufferedReader(io.BytesIO(source) if isinstance(source, bytes) else source)
    return [(n, damage.code if damage else text) for n, text, damage in lines_of(unpacked(file))]


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.encode(),
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("latin-1"),
        lambda text: codecs.BOM_UTF8 + text.encode("latin-1"),
        lambda text: codecs.BOM_UTF16_LE + text.encode("utf-16-le"),
        lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: text.replace("\n", " \t\n  ").encode(),
        lambda text: text.rstrip().encode(),
        lambda text: f"{text}\x1a".encode(),
        lambda text: b"".join(line.encode("utf-8-sig") for line in text.splitlines(True)),
        lambda text: text.encode().replace("ü".encode(), b"\xfc", 1),
    ],
)
def test_how_a_file_was_saved_changes_nothing(save):
    line = record(name="Jürgen")
    found = audited(save(f"\n{line}\n\n{line}\n"))["records"]
    assert [(each["line"], verdict(each), each["names"][0]) for each in found] == [
        (2, "agree", "Jürgen"),
        (4, "agree", "Jürgen"),
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "latin-1", "utf-16"])
def test_a_character_or_a_line_ending_may_arrive_in_pieces(encoding):
    assert read(Trickle("Müßig\r\n\rRené".encode(encoding))) == [(1, "Müßig"), (3, "René")]


def test_latin_1_is_read_however_late_it_comes():
    data = "Łukasz".encode() + b"\n" * 200_000 + "Jürgen".encode("latin-1")
    assert read(data) == [(1, "Łukasz"), (200_001, "Jürgen")]


@pytest.mark.parametrize("broken", [b"x", b"\x00\xd8", b"\x00\xdcx\x00"])
def test_broken_utf_16_spoils_only_its_line(broken):
    first, (number, _) = read("one\n".encode("utf-16") + broken)
    assert (first, number) == ((1, "one"), 2)


def test_only_a_newline_ends_a_line():
    name = "a\x85b\u2028c\x0cd"
    (found, _) = audited(f"{record(name=name)}\n{GOOD}")["records"]
    assert found["names"][0] == name


@pytest.mark.parametrize("through", [bytes, Trickle])
@pytest.mark.parametrize("text", [TEXT, TEXT.decode().encode("utf-16")], ids=["ascii", "utf-16"])
@pytest.mark.parametrize("pack", [bytes, gzip.compress, bz2.compress])
def test_a_file_is_known_by_its_first_bytes_however_slowly_they_come(pack, text, through):
    assert read(through(pack(text))) == LINES


@pytest.mark.parametrize("through", [bytes, Trickle])
@pytest.mark.parametrize("pack", [gzip.compress, bz2.compress])
def test_every_stream_of_an_archive_is_read(pack, through):
    assert read(through(pack(TEXT[:1]) + pack(b"") + pack(TEXT[1:]))) == LINES


@pytest.mark.parametrize("pack", [bytes, gzip.compress, bz2.compress])
def test_an_empty_file_has_no_lines(pack):
    assert read(pack(b"")) == []


@pytest.mark.parametrize("pack", [gzip.compress, bz2.compress])
def test_an_archive_that_is_cut_in_a_later_stream_says_so_on_the_next_line(pack):
    second = pack(b"three")
    for length in range(2, len(second)):
        assert read(pack(TEXT) + second[:length]) == [*LINES, (5, "cut_archive")]


@pytest.mark.parametrize("pack", [gzip.compress, bz2.compress])
def test_a_corrupt_later_stream_is_not_taken_for_the_end(pack):
    second = pack(b"three\n")
    for broken in (b"?" + second[1:], second[:10] + b"\xff" * 8 + second[18:]):
        assert read(pack(TEXT) + broken + pack(TEXT)) == [*LINES, (5, "corrupt_archive")]


@pytest.mark.parametrize(
    ("pack", "unpacker"),
    [
        (gzip.compress, lambda: zlib.decompressobj(31)),
        (lambda data: bz2.compress(data, 1), bz2.BZ2Decompressor),
    ],
    ids=["gzip", "bzip2"],
)
def test_a_cut_archive_keeps_every_whole_line_that_can_be_unpacked(pack, unpacker):
    rng = random.Random(1)
    lines = [rng.randbytes(250).hex() for _ in range(500)]
    packed = pack("\n".join(lines).encode())
    cut = packed[: len(packed) * 2 // 3]
    whole = unpacker().decompress(cut).count(b"\n")
    assert whole > 100
    assert read(cut) == [*enumerate(lines[:whole], 1), (whole + 1, "cut_archive")]


def test_a_failing_disk_is_not_blamed_on_the_archive():
    with pytest.raises(OSError, match="bad sector"):
        read(Trickle(gzip.compress(TEXT)[:-4], OSError(errno.EIO, "bad sector")))


def test_a_line_that_is_too_long_is_skipped_whole():
    longest = "x" * LONGEST_LINE
    found = read(f"{longest}\n{longest}x\n{longest * 3}\nlast".encode())
    assert [(n, text[:13]) for n, text in found] == [
        (1, "x" * 13),
        (2, "line_too_long"),
        (3, "line_too_long"),
        (4, "last"),
    ]
