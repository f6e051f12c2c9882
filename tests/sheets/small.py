"""Small sheets, and what they come to by the rules."""

import io
import zipfile

from tests.sheets.saving import as_workbook

HEADINGS = ["Declarer", "Game", "Matadors", "Result", "Score"]
# With 2, game 3, times 10. With 1, game 2, times 24. A null of 23, lost and so doubled.
RIGHT = [
    HEADINGS,
    ["Ada", "hearts", "2", "won", "30"],
    ["Ben", "grand", "1", "won", "48"],
    ["Cem", "null", "", "lost", "-46"],
]
WITH_A_SLIP = [*RIGHT[:2], ["Ben", "grand", "1", "won", "36"], RIGHT[3]]
# 50 for a win, 50 off for a loss, and 40 for another's loss at a table of three.
TOTALS = [("Ben", 48 + 50 + 40), ("Ada", 30 + 50 + 40), ("Cem", -46 - 50)]
MATCHES = [["Team 1", "Score 1", "Team 2", "Score 2"], ["Aces", "512", "Owls", "340"]]


def workbook_with(name, change):
    """The right sheet as a workbook, with the XML of one of its parts changed or added."""
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(as_workbook(RIGHT))) as source:
        parts = {each: source.read(each).decode() for each in source.namelist()}
    parts[name] = change(parts.get(name, ""))
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as target:
        for each, text in parts.items():
            target.writestr(each, text)
    return file.getvalue()
