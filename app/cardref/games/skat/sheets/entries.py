"""One row of a list, from its cells to its JSON. Both layouts write a game in the same way."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, TypeVar

from cardref.english import excerpt
from cardref.games.skat.deck import GameType
from cardref.games.skat.lists import paper
from cardref.games.skat.lists.paper import BadRow, Undeclared
from cardref.games.skat.scoring.values import Doubling, Level
from cardref.games.skat.sheets import spellings
from cardref.games.skat.sheets.columns import FACTS, TICKED_LEVELS
from cardref.messages.message import Worded
from cardref.sheets.cells import UnreadableCell, is_blank, is_figure
from cardref.sheets.errors import as_a_finding
from cardref.sheets.findings import Finding, Note, unreadable_cell
from cardref.sheets.headings import Row
from cardref.values import FrozenDict

T = TypeVar("T")

GAME_COLUMNS = ("contract", "base", "game")
MATADOR_COLUMNS = ("matadors", "holding", "with", "without")
# The columns in which a field may be written, where that is not just the one of its name.
_WRITTEN_IN: Mapping[str, Sequence[str]] = {
    "base": ("base", *GAME_COLUMNS),
    "matadors": MATADOR_COLUMNS,
    "announced": (Level.SCHWARZ_ANNOUNCED, Level.SCHNEIDER_ANNOUNCED, "level"),
    **{name: (name, "level") for name in (*TICKED_LEVELS, *FACTS)},
    "won": ("won", "plus", "minus"),
    "result": ("won", "card_points"),
    "points": ("points", "plus", "minus", "value", "gain", "loss"),
    "card_points": ("card_points", "points", "minus"),
    "declarer": ("declarer", "game_points/0"),
}


@dataclass(slots=True)
class Entry:
    """`sent` is the JSON row without its players, or None if the row cannot be scored."""

    row: Row
    sent: dict[str, Any] | None = None
    is_ramsch: bool = False
    # The declarer, or those who lost or won a Ramsch.
    players: Sequence[str] = ()
    points: int | None = None
    # Whether a loss is written without its minus sign, which `points` has all the same.
    is_unsigned: bool = False
    # By how much the declarer's running sum moved.
    booked: int | None = None
    running: Mapping[str, Sequence[int | None]] = field(default_factory=dict)
    # Figures that are only compared, by their columns.
    beside: Mapping[str, int] = FrozenDict()
    findings: list[Finding] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)

    def figure(self, key: str) -> int | None:
        """A figure that is only checked: the row is scored even if this cannot be read."""
        try:
            return self.row.read(key, spellings.figure)
        except UnreadableCell as error:
            self.findings.append(unreadable_cell(error))
            return None

    def read_beside(self, keys: Iterable[str]) -> None:
        """A zero there is a formula's empty cell."""
        if figures := {key: figure for key in keys if (figure := self.figure(key))}:
            self.beside = {**self.beside, **figures}

    def column_of(self, name: str) -> str:
        """Where a field is written, or else where it belongs, or else the game's column."""
        for keys in (_WRITTEN_IN.get(name, (name,)), GAME_COLUMNS):
            if present := [key for key in keys if key in self.row.columns]:
                return max(present, key=lambda key: _how_much_it_says(self.row, key, name))
        raise LookupError(name)

    def report(self, name: str, said: Worded) -> None:
        key = self.column_of(name)
        claimed = as_written(self.row.text(key))
        cell = self.row.cell(key)
        self.findings.append(Finding(said.code, as_a_finding(said.wording), cell, claimed, None))

    def refuse(self, error: BadRow | UnreadableCell) -> None:
        self.sent = None
        if isinstance(error, BadRow):
            self.report(error.fault.field, error.fault)
        else:
            self.findings.append(unreadable_cell(error))


def _how_much_it_says(row: Row, key: str, name: str) -> int:
    """A zero or a "no" says little, since formulas fill empty cells with them."""
    if is_blank(text := row.text(key)):
        return 0
    with suppress(UnreadableCell):
        if key == "level":
            return 2 if any(mark.endswith(name) for mark in spellings.marks(text)) else 0
        if not spellings.times(text):
            return 1
    return 2


def as_written(text: str) -> int | str | None:
    try:
        return spellings.figure(text)
    except UnreadableCell:
        return excerpt(text) or None


def names_a_game(row: Row) -> bool:
    try:
        games = [named.game for named in _named(row)]
    except UnreadableCell:
        return False
    return any(not isinstance(game, int) or game in paper.BASES for game in games)


def is_passed(row: Row) -> bool:
    """People write it wherever there is room."""
    if any(spellings.says_passed(row.text(key)) for key in ("won", "declarer", "passed")):
        return True
    return bool(row.read("passed", spellings.times))


def read_game(entry: Entry) -> dict[str, Any]:
    """What the game's columns say of the JSON row: neither its players nor its claims."""
    row, named = entry.row, _named(entry.row)
    if is_passed(row):
        named.append(spellings.Named(Undeclared.PASSED))
    marks = _marks(row).union(*(each.marks for each in named))
    game, levels = _game(named, {mark for mark in marks if isinstance(mark, Level)})
    if game is Undeclared.PASSED:
        if entry.points:
            raise BadRow("points", "contradiction.passed")
        return {"passed": True}
    sent = _marked(marks, game)
    written = ((name, row.read(name, f.read)) for name, f in FACTS.items() if name in row.columns)
    sent |= {name: value for name, value in written if value}
    if matadors := _one_of("matadors", _matadors(row), *(each.matadors for each in named)):
        sent["matadors"] = matadors
    if (won := _one_of("won", *(each.won for each in named))) is not None:
        add_result(sent, won=won)
    if isinstance(game, GameType):
        if "pushes" in sent:
            raise BadRow("pushes", "contradiction.pushes")
        return sent | paper.declared(game, levels)
    if levels or matadors:
        raise BadRow("matadors" if matadors else min(levels), "contradiction.ramsch")
    entry.is_ramsch = True
    return sent


def _one_of(name: str, *written: T | None) -> T | None:
    said = {each for each in written if each is not None}
    if len(said) > 1:
        raise BadRow(name, "contradiction.twice")
    return next(iter(said), None)


def marks_of(row: Row) -> spellings.Marks:
    """The levels of a row that has been read, and the doublings that stand among them."""
    named = _named(row)
    marks = _marks(row).union(*(each.marks for each in named))
    _, levels = _game(named, {mark for mark in marks if isinstance(mark, Level)})
    return marks | levels


def _marked(marks: spellings.Marks, game: GameType | Undeclared) -> dict[str, Any]:
    """What a row's marks say besides its levels."""
    doublings = (mark for mark in marks if isinstance(mark, Doubling))
    sent: dict[str, Any] = {mark.value: 1 if mark is Doubling.BOCK else True for mark in doublings}
    if spellings.Feat.DURCHMARSCH in marks:
        if game is not Undeclared.RAMSCH:
            raise BadRow("level", "contradiction.durchmarsch")
        sent["won"] = True
    return sent


def add_result(sent: dict[str, Any], *, won: bool) -> None:
    """A Durchmarsch has its result already, and so may the game's own cell."""
    if sent.setdefault("won", won) != won:
        raise BadRow(
            "won", "contradiction.twice" if "contract" in sent else "contradiction.durchmarsch"
        )


def _named(row: Row) -> list[spellings.Named]:
    """What each of the game's columns says. Beside another, a "Spiel" may be the row's number."""
    named = [row.read("contract", spellings.game), row.read("base", spellings.game)]
    if ("contract" not in row.columns and "base" not in row.columns) or (
        not is_blank(text := row.text("game")) and not is_figure(text)
    ):
        named.append(row.read("game", spellings.game))
    return [each for each in named if each and each.game]


def _game(
    named: Sequence[spellings.Named], levels: set[Level]
) -> tuple[GameType | Undeclared, set[Level]]:
    games = {each.game for each in named if not isinstance(each.game, int)}
    for base in (each.game for each in named if isinstance(each.game, int)):
        # Beside the word Ramsch, a number is no base value.
        if Undeclared.RAMSCH not in games:
            game, with_included = paper.game_of_base(base, levels)
            games, levels = games | {game}, set(with_included)
    if not games:
        raise BadRow("base", "not_written.game")
    if len(games) > 1:
        raise BadRow(
            "base", "contradiction.passed" if Undeclared.PASSED in games else "contradiction.game"
        )
    return games.pop(), levels


def _marks(row: Row) -> spellings.Marks:
    texts = {key: row.text(key) for key in TICKED_LEVELS if key in row.columns}
    # Who strikes out empty cells strikes out all. Beside an empty one, a stroke may be a tick.
    if not all(texts.values()) and (stroked := [key for key in texts if texts[key] == "/"]):
        raise row.fault(stroked[0], "tick")
    announced = row.read(Level.SCHNEIDER_ANNOUNCED, spellings.announcements) or frozenset()
    others = (key for key in texts if key is not Level.SCHNEIDER_ANNOUNCED)
    ticks = (key for key in others if row.read(key, spellings.ticked))
    return announced.union(ticks, row.read("level", spellings.marks) or ())


def _matadors(row: Row) -> int | None:
    if count := row.read("matadors", spellings.matadors):
        # Beside the count, the other columns only tick which it is.
        ticks = row.read("without", spellings.times)
        return -abs(count) if ticks or spellings.says_without(row.text("holding")) else count
    held, lacked = row.read("with", spellings.matadors), row.read("without", spellings.matadors)
    if held and lacked:
        raise BadRow("without", "contradiction.matadors")
    return -abs(lacked) if lacked else held or row.read("holding", spellings.matadors)
