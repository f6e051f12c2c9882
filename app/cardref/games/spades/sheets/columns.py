"""The columns that a team has on a sheet with a row for each hand."""

from cardref.sheets.layouts.sides import BID, HEADINGS, POINTS, SCORES, TRICKS, SideColumns

__all__ = ["ADJUSTMENTS", "BAGS", "BID", "COLUMNS", "POINTS", "RENEGES", "SCORES", "TRICKS"]

BAGS, RENEGES, ADJUSTMENTS = "bags", "reneges", "adjustments"
_OWN = (
    (BAGS, "Bags, Sandbags, Total bags"),
    (RENEGES, "Reneges, Nicht bedient"),
    (ADJUSTMENTS, "Adjustment, Adjustments, Korrektur"),
)
COLUMNS = SideColumns((*HEADINGS, *_OWN), (BID, TRICKS))
