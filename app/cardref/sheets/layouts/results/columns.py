"""The headings of a table of results."""

import re
from collections.abc import Sequence

from cardref.sheets import harmless, labels, names
from cardref.sheets.cells import by_word
from cardref.sheets.entry_list import PENALTY, PENALTY_HEADINGS
from cardref.sheets.headings import columns_in
from cardref.sheets.labels import LABELS, Label, Part
from cardref.sheets.layouts.tally import PLAYED, Tally

PARTNER = "partner"
# There may be many of these two, so their keys end with the column: "in/3".
IN_A_ROUND, ASIDE = "in", "aside"
_HEADINGS = {
    **names.HEADINGS,
    **LABELS,
    **names.RESULT_HEADINGS,
    PENALTY: PENALTY_HEADINGS,
    PARTNER: "Partner",
    PLAYED: "Played, Games played, Gespielt",
    # Kept for a side prize, or worked out from the rest. The points have them already.
    ASIDE: "Loners, Lone hands, Moons, Average, Avg, Schnitt, Durchschnitt",
}
_ROUND = re.compile(
    r"(?:([rsg]|rd|game|week|session|list|liste|spiel|spieltag|durchgang|abend)\.? ?)?(\d\d?)\.?"
    r"(?: ?(?:liste|spiel|spieltag|durchgang|abend))?",
    re.IGNORECASE,
)
_LONGEST_ROUND = 4


class Columns:
    def __init__(self, tally: Tally) -> None:
        self._keys = by_word([*_HEADINGS.items(), *tally.columns.items()])
        self._other_rounds = by_word([("round", tally.other_round_words)])

    def in_row(self, cells: Sequence[str]) -> dict[str, list[int]]:
        """Empty unless one of them has the names."""
        found = names.with_a_name(columns_in(cells, self._keys))
        if names.NAME not in found:
            return {}
        rounds = {f"{IN_A_ROUND}/{at}": [at] for at, cell in enumerate(cells) if round_in(cell)}
        # Beside a column for each round, these are notes on where he sat in one of them.
        asides = (ASIDE, "table", PARTNER) if rounds else (ASIDE,)
        columns = [at for key in asides for at in found.pop(key, ())]
        found |= {f"{ASIDE}/{at}": [at] for at in columns}
        return (rounds or columns_in(cells, self._other_rounds)) | found


def kind_of(key: str) -> str:
    return key.partition("/")[0]


def round_in(heading: str) -> Label:
    """Such as "Serie 2", "R2" or a bare 2; or the evening's date."""
    titled = labels.in_title([heading])
    is_short = len(heading.split()) <= _LONGEST_ROUND
    if titled and "table" not in titled and is_short:
        return titled
    if short := _ROUND.fullmatch(heading):
        return {"round": Part(short[1] or "", short[2])}
    return {"round": Part("", heading)} if harmless.is_a_date(heading) else {}
