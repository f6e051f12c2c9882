"""Records of the International Skat Server (docs/audit.md): text in, a deal and moves out."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from cardref.core.cards import HIDDEN, Cards
from cardref.core.errors import NoRuling
from cardref.core.moves import Concede, Move, Play, SeatMove
from cardref.core.wording import quoted
from cardref.games.skat.contracts import Announcement, Contract
from cardref.games.skat.deck import DECK, SEATS, SKAT_SIZE, TRICKS, GameType
from cardref.games.skat.moves import Bid, Declare, Discard, Hold, Pass, PickUp

OPENING = "(;GM["
_PROPERTY = re.compile(r"\s*([A-Z][A-Z0-9]*)\[([^\]]*)\]")
_CLOSING = re.compile(r"\s*;\)")
_NUMBER = re.compile(r"-?[0-9]{1,9}")
_DECLARATION = re.compile(r"([DHSCGN])([OHSZ]{0,4})")
_DEPARTURES = {f"{how}.{seat}": seat for how in ("TI", "LE") for seat in range(SEATS)}
_CARDS = {card[::-1]: card for card in DECK}
_SEATS = {str(seat): seat for seat in range(SEATS)}
_GAMES = {game[0].upper(): game for game in GameType}
_WORDS = {"y": Hold, "p": Pass, "s": PickUp, "RE": Concede}
_PLAYS = {
    (who, what): Play(seat, card) for who, seat in _SEATS.items() for what, card in _CARDS.items()
}
_FIGURES = {"v": "points", "m": "matadors", "p": "card_points", "t": "tricks_won"}


class DamagedRecord(NoRuling):
    """The text cannot be read as a game."""

    code = "damaged_record"


@dataclass(frozen=True)
class Departure(SeatMove):
    """A seat left the table, or ran out of time."""

    type = "departure"


@dataclass(frozen=True)
class Record:
    """One game. Seat 0 is forehand, and each move has the index of its pair in `MV`."""

    id: int
    names: tuple[str, ...]
    hands: tuple[Cards, ...]
    skat: Cards
    moves: tuple[tuple[int, Move], ...]
    # The server's result, under the names of a score's figures.
    claimed: dict[str, Any]


def records_in(line: str) -> list[str]:
    """The text of each record on a line, without what a client's log puts before it."""
    return [OPENING + text for text in line.split(OPENING)[1:]] or [line]


def parse(text: str) -> Record:
    properties = _properties(text)
    words = properties["MV"].split()
    if len(words) % 2 or words[:1] != ["w"]:
        raise damaged("bad_moves", "`MV` is not the deal followed by pairs of who and what.")
    cards = _cards(words[1])
    if len(cards) != len(DECK):
        raise damaged("bad_deal", f"The deal has {len(cards)} cards, not {len(DECK)}.")
    if len(set(cards)) < len(cards):
        twice = next(card for card in cards if cards.count(card) > 1)
        raise damaged("bad_deal", f"The deal has {twice} twice.")
    skat = cards[-SKAT_SIZE:]
    return Record(
        id=_number(properties["ID"], "`ID`"),
        names=tuple(properties[f"P{seat}"] for seat in range(SEATS)),
        hands=tuple(cards[seat * TRICKS : (seat + 1) * TRICKS] for seat in range(SEATS)),
        skat=skat,
        moves=tuple(_MoveReader(skat).read(words)),
        claimed=_result(properties["R"]),
    )


def damaged(cause: str, message: str) -> DamagedRecord:
    return DamagedRecord.at("", cause, message)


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

    def read(self, words: list[str]) -> Iterator[tuple[int, Move]]:
        for at, pair in enumerate(zip(words[2::2], words[3::2], strict=True), 1):
            if pair in _PLAYS:
                yield at, _PLAYS[pair]
            elif pair[0] == "w":
                yield from self._by_server(at, pair[1])
            elif pair[0] not in _SEATS:
                raise damaged("bad_move", f"Move {at} is by {quoted(pair[0])}, which is no seat.")
            elif pair[1] not in ("SC", HIDDEN):
                yield from self._by_seat(at, _SEATS[pair[0]], pair[1])
        yield from self._unfinished()

    def _by_server(self, at: int, what: str) -> Iterator[tuple[int, Move]]:
        if what in _DEPARTURES:
            yield from self._unfinished()
            yield at, Departure(_DEPARTURES[what])
        elif not self._picked_up or sorted(_cards(what)) != sorted(self._skat):
            raise damaged("bad_move", f"Move {at}, {quoted(what)}, is not the skat as dealt.")

    def _by_seat(self, at: int, seat: int, what: str) -> Iterator[tuple[int, Move]]:
        name, _, cards = what.partition(".")
        if what == "RE" and not self._playing:
            self._resignations.append((at, Concede(seat)))
        elif what in _WORDS:
            self._picked_up |= what == "s"
            yield at, _WORDS[what](seat)
        elif _NUMBER.fullmatch(what):
            yield at, Bid(seat, int(what))
        elif self._declaration is not None and cards:
            yield from self._discarded(at, seat, what)
        elif not (self._playing or self._declaration) and (game := _DECLARATION.fullmatch(name)):
            self._declaration = at, Declare(seat, _contract(*game.groups()))
            if not self._picked_up:
                yield from self._declared()
            elif cards:
                yield from self._discarded(at, seat, cards)
        else:
            raise damaged("bad_move", f"Move {at}, {quoted(what)}, is no card or other move.")

    def _discarded(self, at: int, seat: int, cards: str) -> Iterator[tuple[int, Move]]:
        # An ouvert hand may follow the discards, and can be wrong.
        yield at, Discard(seat, _cards(".".join(cards.split(".")[:SKAT_SIZE])))
        yield from self._declared()

    def _declared(self) -> Iterator[tuple[int, Move]]:
        if self._declaration is not None:
            yield self._declaration
        yield from self._resignations
        self._declaration, self._resignations, self._playing = None, [], True

    def _unfinished(self) -> Iterator[tuple[int, Move]]:
        """The moves still owed when a game is abandoned before its play."""
        if self._declaration is not None:
            at, declaration = self._declaration
            yield at, Discard(declaration.seat, self._skat)
            yield from self._declared()
        resigned, self._resignations = self._resignations, []
        yield from ((at, Departure(move.seat)) for at, move in resigned)


def _properties(text: str) -> dict[str, str]:
    if not text.startswith(OPENING):
        raise damaged("not_a_record", f"There is no `{OPENING}` on this line.")
    properties, end = {}, len("(;")
    while found := _PROPERTY.match(text, end):
        properties[found[1]], end = found[2], found.end()
    if not _CLOSING.match(text, end):
        raise damaged(
            "cut_record", f"The record breaks off at {quoted(text[end:][:40] or text[-40:])}."
        )
    for name in ("GM", "ID", "P0", "P1", "P2", "MV", "R"):
        if name not in properties:
            raise damaged("missing_property", f"The record has no `{name}`.")
    if properties["GM"] != "Skat":
        raise damaged("not_a_record", f"This is a game of {quoted(properties['GM'])}, not Skat.")
    return properties


def _cards(text: str) -> Cards:
    try:
        return tuple(map(_CARDS.__getitem__, text.split(".")))
    except KeyError as error:
        raise damaged("not_a_card", f"{quoted(error.args[0])} is not a Skat card.") from None


def _number(text: str, what: str) -> int:
    if not _NUMBER.fullmatch(text):
        raise damaged("not_a_number", f"{what} is {quoted(text)}, which is not a number.")
    return int(text)


def _contract(game: str, flags: str) -> Contract:
    contract = Contract(_GAMES[game], hand="H" in flags or None, ouvert="O" in flags)
    if "Z" in flags or "S" in flags:
        level = Announcement.SCHWARZ if "Z" in flags else Announcement.SCHNEIDER
        return replace(contract, announced=level)
    return contract


def _result(text: str) -> dict[str, Any]:
    words = text.split()
    if "passed" in words:
        return {"declarer": None, "won": None}
    figures = dict(word.split(":", 1) for word in words if ":" in word)
    verdicts = {"win", "loss", "penalty"}.intersection(words)
    if len(verdicts) != 1 or not figures.keys() >= {"d", *_FIGURES}:
        raise damaged("bad_result", f"`R` is {quoted(text)}, which is not a whole result.")
    declarer = _number(figures["d"], "`d` in `R`")
    claimed = {"declarer": None if declarer < 0 else declarer, "won": None}
    if "penalty" in verdicts:
        return claimed
    return {
        **claimed,
        "won": "win" in verdicts,
        "overbid": "overbid" in words,
        **{name: _number(figures[key], f"`{key}` in `R`") for key, name in _FIGURES.items()},
    }
