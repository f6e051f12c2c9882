"""Records of the International Skat Server: text in, a deal and moves out."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Literal

from cardref.engine.cards.notation import HIDDEN, Cards
from cardref.engine.errors import NoRuling
from cardref.engine.moves.kinds import Concede, Move, Play, SeatMove
from cardref.english import excerpt
from cardref.games.skat import words
from cardref.games.skat.contracts import Announcement, Contract
from cardref.games.skat.deck import DECK, SEATS, SKAT_SIZE, TRICKS, GameType
from cardref.games.skat.moves import Bid, Declare, Discard, Hold, Pass, PickUp
from cardref.values import FrozenDict

OPENING = "(;GM["
# A record has about 500 characters. It is read without a pause, so its length needs a bound.
_LONGEST_RECORD = 65_536
_SHORTEST_RECORD = len("(;GM[Skat]ID[1]P0[]P1[]P2[]MV[w ]R[passed];)") + len(".".join(DECK))
_PROPERTY = re.compile(r"\s*([A-Z][A-Z0-9]*)\[([^\]]*)\]")
# The server does not escape a `]` in a nickname. So a name runs up to the first `]` after which
# the record goes on, perhaps by way of properties that the audit ignores.
_NAME = re.compile(
    r"""\s*(P[012])\[(.{0,100}?)\]
    (?=(?:\s*[A-Z][A-Z0-9]*\[[^\]]*\]){0,8}?\s*(?:(?:P[012]|ID|MV|R)\[|;\)$))""",
    re.VERBOSE,
)
_CLOSING = re.compile(r"\s*;\)")
_BOUNDARY = re.compile(r"(?=\(;GM\[)|(?<=\] ;\))|\Z")
_NUMBER = re.compile(r"-?[0-9]{1,15}")
_DECLARATION = re.compile(r"([DHSCGN])([OHSZ]{0,4})")
_DEPARTURES = {f"{how}.{seat}": seat for how in ("TI", "LE") for seat in range(SEATS)}
_CARDS = {card[::-1]: card for card in DECK}
_SEATS = {str(seat): seat for seat in range(SEATS)}
_GAMES = {game[0].upper(): game for game in GameType}
_WORDS = {"y": Hold, "p": Pass, "s": PickUp, "RE": Concede}
_PLAYS = {
    (who, what): Play(seat, card) for who, seat in _SEATS.items() for what, card in _CARDS.items()
}
# The higher first, since it includes the other.
_ANNOUNCEMENTS = {"Z": Announcement.SCHWARZ, "S": Announcement.SCHNEIDER}
_VERDICTS = frozenset({"passed", "win", "loss", "penalty"})
_FIGURES = {"v": "points", "m": "matadors", "p": "card_points", "t": "tricks_won"}


class DamagedRecord(NoRuling):
    """The text cannot be read as a game."""

    code = "damaged_record"


class Departure(SeatMove):
    """A seat left the table, or ran out of time."""

    type: ClassVar[Literal["departure"]] = "departure"


@dataclass(frozen=True)
class Record:
    """One game. Seat 0 is forehand, and each move has the index of its pair in `MV`."""

    id: int
    names: tuple[str, ...]
    hands: tuple[Cards, ...]
    skat: Cards
    moves: tuple[tuple[int, Move], ...]
    # The server's result, under the names of a score's figures.
    claimed: FrozenDict[Any]


def records_in(line: str) -> Iterable[str]:
    """The text of each record on a line, whole or cut, without what a client's log adds."""
    return _pieces(line) if OPENING in line or "] ;)" in line else (line,)


def _pieces(line: str) -> Iterator[str]:
    """One at a time, since a line can hold 400,000 openings."""
    start, found = 0, False
    for boundary in _BOUNDARY.finditer(line):
        text, start = line[start : boundary.start()].strip(), boundary.start()
        if text and (OPENING.startswith(text[: len(OPENING)]) or text.endswith("] ;)")):
            found = True
            yield text
    if not found:
        yield line


def is_scrap(text: str) -> bool:
    """Whether it is plain, without parsing, that this is no whole record."""
    return len(text) < _SHORTEST_RECORD or not text.startswith(OPENING) or ";)" not in text


def parse(text: str) -> Record:
    properties = _properties(text)
    words = properties["MV"].split()
    if len(words) % 2 or words[:1] != ["w"]:
        raise damaged("bad_moves")
    cards = _cards(words[1].split("."), at=0)
    if len(cards) != len(DECK):
        raise damaged("bad_deal.count", due=len(DECK), found=len(cards))
    if len(set(cards)) < len(cards):
        twice = next(card for card in cards if cards.count(card) > 1)
        raise damaged("bad_deal.twice", card=twice)
    skat = cards[-SKAT_SIZE:]
    return Record(
        id=_number(properties["ID"], "ID"),
        names=tuple(properties[f"P{seat}"] for seat in range(SEATS)),
        hands=tuple(cards[seat * TRICKS : (seat + 1) * TRICKS] for seat in range(SEATS)),
        skat=skat,
        moves=tuple(_MoveReader(skat).read(words)),
        claimed=FrozenDict(_result(properties["R"])),
    )


def damaged(key: str, /, **params: Any) -> DamagedRecord:
    return DamagedRecord(words.defect("", key, **params))


class _MoveReader:
    """Reads by phase, since `HH` is a game before the play and `SC` is never a card.

    The server has the declaration before the discard, and lets a player resign at any time. The
    rules want the discard first, and concessions in the play.
    """

    def __init__(self, skat: Cards) -> None:
        self._skat = skat
        self._picked_up = self._playing = False
        self._declaration: tuple[int, Declare] | None = None
        self._resignations: list[tuple[int, Concede]] = []
        self._unplayed_at: int | None = None

    def read(self, words: list[str]) -> Iterator[tuple[int, Move]]:
        for at, pair in enumerate(zip(words[2::2], words[3::2], strict=True), 1):
            if pair in _PLAYS:
                if self._unplayed_at is not None:
                    raise damaged("not_a_card.hidden", at=self._unplayed_at)
                yield at, _PLAYS[pair]
            elif pair[0] == "w":
                yield from self._by_server(at, pair[1])
            elif pair[0] not in _SEATS:
                raise damaged("bad_move.seat", at=at, text=excerpt(pair[0]))
            elif pair[1] == HIDDEN:
                self._unplayed_at = at
            elif pair[1].partition(".")[0] != "SC":
                yield from self._by_seat(at, _SEATS[pair[0]], pair[1])
        if self._resignations:
            yield from self._cut_short()

    def _by_server(self, at: int, what: str) -> Iterator[tuple[int, Move]]:
        if what in _DEPARTURES:
            yield from self._cut_short()
            yield at, Departure(_DEPARTURES[what])
        elif not self._picked_up or {*map(_CARDS.get, what.split("."))} != {*self._skat}:
            raise damaged("bad_move.server", at=at, text=excerpt(what))

    def _by_seat(self, at: int, seat: int, what: str) -> Iterator[tuple[int, Move]]:
        name, *cards = what.split(".")
        if what == "RE" and not self._playing:
            self._resignations.append((at, Concede(seat)))
        elif what in _WORDS:
            self._picked_up |= what == "s"
            yield at, _WORDS[what](seat)
        elif _NUMBER.fullmatch(what):
            yield at, Bid(seat, int(what))
        elif self._declaration is not None and cards:
            yield from self._completed(self._declaration, at, seat, [name, *cards])
        elif not (self._playing or self._declaration) and (game := _DECLARATION.fullmatch(name)):
            self._declaration = at, Declare(seat, _contract(*game.groups()))
            if cards or not self._picked_up:
                yield from self._completed(self._declaration, at, seat, cards)
        else:
            raise damaged("bad_move", at=at, text=excerpt(what))

    def _completed(
        self, declaration: tuple[int, Declare], at: int, seat: int, cards: list[str]
    ) -> Iterator[tuple[int, Move]]:
        """The declaration, after the discard among the cards that came with it."""
        discards = SKAT_SIZE if self._picked_up else 0
        # His hand may follow, and can be wrong.
        if declaration[1].contract.ouvert or len(cards) == discards + TRICKS:
            cards = cards[:discards]
        if cards:
            yield at, Discard(seat, _cards(cards, at))
        yield from self._declared(declaration)

    def _declared(self, declaration: tuple[int, Declare]) -> Iterator[tuple[int, Move]]:
        yield declaration
        yield from self._resignations
        self._declaration, self._resignations, self._playing = None, [], True

    def _cut_short(self) -> Iterator[tuple[int, Move]]:
        """The moves still owed when a game is given up before its play."""
        if self._declaration is not None:
            at, declared = self._declaration
            yield at, Discard(declared.seat, self._skat)
            yield from self._declared(self._declaration)
        # With no game to concede, a resignation can only have abandoned the deal.
        resigned, self._resignations = self._resignations, []
        yield from ((at, Departure(move.seat)) for at, move in resigned)


def _properties(text: str) -> dict[str, str]:
    if not OPENING.startswith(text[: len(OPENING)]):
        raise damaged("not_a_record", text=excerpt(text), opening=OPENING)
    if len(text) > _LONGEST_RECORD:
        raise damaged("record_too_long", most=_LONGEST_RECORD)
    properties, end = {}, len("(;")
    while found := _NAME.match(text, end) or _PROPERTY.match(text, end):
        # A property that comes again belongs to another record, which was spliced to this one.
        if found[1] in properties:
            break
        properties[found[1]], end = found[2], found.end()
    if not _CLOSING.match(text, end):
        raise damaged("cut_record", text=text[end:][:40] or text[-40:])
    for name in ("GM", "ID", "P0", "P1", "P2", "MV", "R"):
        if name not in properties:
            raise damaged("missing_property", field=name)
    if properties["GM"] != "Skat":
        raise damaged("not_a_record.game", text=excerpt(properties["GM"]))
    return properties


def _cards(words: list[str], at: int) -> Cards:
    """The deal is move 0."""
    try:
        return tuple(map(_CARDS.__getitem__, words))
    except KeyError as error:
        text = excerpt(error.args[0])
        if at == 0:
            raise damaged("not_a_card.deal", text=text) from None
        raise damaged("not_a_card", text=text, at=at) from None


def _number(text: str, field: str) -> int:
    if _NUMBER.fullmatch(text):
        return int(text)
    if field == "ID":
        raise damaged("not_a_number", field=field, text=excerpt(text))
    raise damaged("not_a_number.result", field=field, text=excerpt(text))


def _contract(game: str, flags: str) -> Contract:
    announced = next((level for flag, level in _ANNOUNCEMENTS.items() if flag in flags), None)
    contract = Contract(_GAMES[game], "H" in flags, "O" in flags, announced)
    # `GO` is a hand game without its `H`, and `NO` is not.
    return replace(contract, hand=None) if contract.needs_hand and not contract.hand else contract


def _result(text: str) -> dict[str, Any]:
    words = text.split()
    verdicts = _VERDICTS.intersection(words)
    if verdicts == {"passed"}:
        return {"declarer": None, "won": None, "points": None}
    figures = dict(word.split(":", 1) for word in words if ":" in word)
    for key in ("d", *_FIGURES):
        if key not in figures:
            raise damaged("bad_result.figure", text=excerpt(text), field=key)
    if len(verdicts) != 1:
        raise damaged("bad_result.verdict", text=excerpt(text))
    if ("bidok" in words) == ("overbid" in words):
        raise damaged("bad_result.overbid", text=excerpt(text))
    declarer = _number(figures["d"], "d")
    numbers = {name: _number(figures[key], key) for key, name in _FIGURES.items()}
    claimed = {"declarer": None if declarer == -1 else declarer}
    if verdicts == {"penalty"}:
        return {**claimed, "won": None, "points": numbers["points"]}
    return {**claimed, "won": "win" in verdicts, "overbid": "overbid" in words, **numbers}
