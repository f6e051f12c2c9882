"""How much may still be read: of one file, or of all the files in a request."""

from cardref import limits
from cardref.sheets.errors import UnreadableFile, unreadable

# A row holds every empty cell before a far-away one, so those count too.
_MOST_CELLS = limits.WORKSHEET_ROWS * limits.WORKSHEET_COLUMNS
# A worksheet is opened twice, for its size and for its cells, and the shared strings once.
_MOST_ELEMENTS = 5 * limits.WORKSHEET_ELEMENTS + 2 * limits.STYLE_ELEMENTS


class Allowance:
    def __init__(self) -> None:
        self._bytes, self._cells, self._elements = (
            limits.UNPACKED_BYTES,
            _MOST_CELLS,
            _MOST_ELEMENTS,
        )

    def unpack(self, size: int) -> None:
        self._bytes -= size
        if self._bytes < 0:
            raise unreadable("file_too_large.unpacked", most=limits.UNPACKED_BYTES // 2**20)

    def pass_over(self, cells: int) -> None:
        self._cells -= cells
        if self._cells < 0:
            raise unreadable("sheet_too_large.in_all", most=_MOST_CELLS)

    def parse(self, elements: int) -> None:
        self._elements -= elements
        if self._elements < 0:
            raise too_intricate()


def too_intricate() -> UnreadableFile:
    return unreadable("file_too_large.elements")
