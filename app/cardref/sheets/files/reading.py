"""A file's grids, whatever its name says that it is."""

from collections.abc import Callable, Iterator

from cardref import limits
from cardref.sheets.errors import unreadable
from cardref.sheets.files.allowance import Allowance
from cardref.sheets.files.delimited import delimited_grid
from cardref.sheets.grid import Grid

_ZIP = b"PK\x03\x04"
# Excel keeps both its old format and a workbook that has a password in such a container.
_COMPOUND_FILE = bytes.fromhex("d0cf11e0a1b11ae1")
_ENCRYPTED = "EncryptedPackage".encode("utf-16-le")


def grids_in(
    data: bytes,
    worksheet: str | None = None,
    allowance: Allowance | None = None,
    has_headings: Callable[[Grid], bool] = lambda _: True,
) -> Iterator[Grid]:
    """Each worksheet, or just the one named. A CSV file is one grid, whatever is named."""
    if len(data) > limits.UNPACKED_BYTES:
        raise unreadable("file_too_large", most=limits.UNPACKED_BYTES // 2**20)
    if data.startswith(_COMPOUND_FILE):
        raise unreadable("password_protected" if _ENCRYPTED in data else "old_workbook")
    if data.startswith(_ZIP):
        # Imported here, since openpyxl takes as long to load as all the rest.
        from cardref.sheets.files.workbooks import worksheet_grids

        return worksheet_grids(data, worksheet, allowance or Allowance())
    return iter([delimited_grid(data, has_headings)])
