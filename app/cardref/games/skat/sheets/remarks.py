"""A remark that is nothing but a level, a doubling or a result, which its game must then have."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from cardref.games.skat.rules import SkatRules
from cardref.games.skat.scoring.values import Doubling, Level
from cardref.games.skat.sheets import spellings
from cardref.games.skat.sheets.entries import Entry, marks_of
from cardref.sheets.cells import UnreadableCell, word
from cardref.sheets.headings import Row

_FILLERS = frozenset(
    {"actually", "really", "was", "by", "from", "with", "and", "said", "played"}
    | {"eigentlich", "doch", "war", "von", "mit", "und", "gesagt", "gegeben", "gespielt"}
)
_IMPLIED: dict[spellings.Mark, set[spellings.Mark]] = {
    Doubling.RE: {Doubling.KONTRA},
    Level.SCHWARZ: {Level.SCHNEIDER},
    Level.SCHNEIDER_ANNOUNCED: {Level.HAND, Level.SCHNEIDER},
    Level.SCHWARZ_ANNOUNCED: {Level.HAND, Level.SCHNEIDER, Level.SCHWARZ},
}
# One letter may as well be somebody's initial.
_SHORTEST_RESULT = 3


class GameRemarks:
    """It keeps only rows and results, since a list's entries are freed once it is checked."""

    def __init__(self, entries: Iterable[Entry], names: Sequence[str], rules: SkatRules) -> None:
        self._games: dict[int, tuple[Row, bool | None]] = {
            each.row.index: (each.row, each.sent.get("won"))
            for each in entries
            if each.sent is not None and "passed" not in each.sent
        }
        self._names = {word(part) for name in names for part in (name, *name.split())}
        self._knows_bock = bool(rules.bock_after)

    def contradicts(self, index: int, words: Sequence[str]) -> bool:
        if index not in self._games:
            return False
        row, won = self._games[index]
        said = [each for each in words if each not in _FILLERS]
        if len(text := "".join(said)) >= _SHORTEST_RESULT and spellings.says_result(text):
            return won is not None and won != spellings.won(text)
        # "Kontra Ida" says who gave it, and a player may be called Schneider.
        text = "".join(each for each in said if each not in self._names)
        with suppress(UnreadableCell):
            marks = spellings.marks(text) - {spellings.Feat.DURCHMARSCH}
            return bool(marks) and not marks <= self._shown(row)
        return False

    def _shown(self, row: Row) -> set[spellings.Mark]:
        marks = set(marks_of(row))
        marks.update(each for each in Doubling if row.read(each.value, spellings.times))
        if self._knows_bock:
            marks.add(Doubling.BOCK)
        if row.text("card_points"):
            # The margins are checked against these.
            marks |= {Level.SCHNEIDER, Level.SCHWARZ}
        return marks.union(*(_IMPLIED.get(each, ()) for each in marks))
