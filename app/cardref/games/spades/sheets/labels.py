"""The words round a table: its title, and the labels of rows that are no hands."""

from cardref import limits
from cardref.sheets.cells import by_word
from cardref.sheets.grid import Grid
from cardref.sheets.headings import top_rows

# Whether the label leaves no doubt that the row has only sums.
TOTALS_LABELS = by_word(
    [
        (True, "Total, Totals, Subtotal, Grand total, Final total, Final score, Final scores, Sum"),
        (True, "Total score, Summe, Summen, Zwischensumme, Gesamt, Endstand, Zwischenstand"),
        (False, "Final, Result, Score, End, Ergebnis, Stand"),
    ]
)
MISDEALS = by_word(
    [(True, "Misdeal, Misdealt, Redeal, Redealt, Thrown in, Vergeben, Neu gegeben, Neu geben")]
)


def title_above(grid: Grid, row: int) -> str:
    cells = (cell for index, cells in top_rows(grid) if index < row for cell in cells if cell)
    return ", ".join(cells)[: limits.NAME_LENGTH]
