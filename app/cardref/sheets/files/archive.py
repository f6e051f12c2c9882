"""A workbook's ZIP archive, which hands out no part that would cost too much to parse."""

import re
from typing import IO, Any
from zipfile import ZipFile

from cardref import limits
from cardref.engine.pacing import PacedFile
from cardref.sheets.files.allowance import Allowance, too_intricate

_CHUNK = 1 << 20
# Excel's "Strict Open XML" is the same format under other names, which openpyxl does not know.
_STRICT = re.compile(rb"http://purl\.oclc\.org/ooxml/(spreadsheetml|officeDocument)/")
_USUAL = rb"http://schemas.openxmlformats.org/\1/2006/"


class Archive(ZipFile):
    """Size alone is no bound: 50 MiB can hold ten million elements, of up to 1 kB when parsed."""

    def __init__(self, data: bytes, allowance: Allowance) -> None:
        super().__init__(PacedFile(data))
        self._allowance, self._is_strict = allowance, False
        # The declared sizes can be trusted: `zipfile` reads no further.
        allowance.unpack(sum(member.file_size for member in self.infolist()))

    def main_part(self, name: str) -> bytes:
        """It shows which names the other parts use."""
        data = self.read(name)
        self._is_strict = bool(_STRICT.search(data))
        return data

    def open(self, name: Any, *args: Any, **kwargs: Any) -> IO[bytes]:
        """openpyxl goes through a worksheet or the shared strings piece by piece."""
        with super().open(name) as part:
            elements = sum(map(_elements, iter(lambda: part.read(_CHUNK), b"")))
        if elements > limits.WORKSHEET_ELEMENTS:
            raise too_intricate()
        self._allowance.parse(elements)
        part = super().open(name, *args, **kwargs)
        return PacedFile(_STRICT.sub(_USUAL, part.read())) if self._is_strict else part

    def read(self, name: Any, pwd: bytes | None = None) -> bytes:
        """Of any other part, such as the styles, it keeps an object for each element."""
        data = super().read(name, pwd)
        if _elements(data) > limits.STYLE_ELEMENTS:
            raise too_intricate()
        return data


def _elements(xml: bytes) -> int:
    return xml.count(b"<") - xml.count(b"</")
