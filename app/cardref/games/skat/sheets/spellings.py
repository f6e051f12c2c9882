"""What the cells of a Skat list say, in English or German."""

import re
from collections.abc import Mapping
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from cardref import limits
from cardref.games.skat.deck import GameType
from cardref.games.skat.lists.paper import Undeclared
from cardref.games.skat.scoring.values import Doubling, Level
from cardref.sheets.cells import UnreadableCell, by_word, number, tick, word


class Feat(StrEnum):
    # Every trick of a Ramsch, which wins it.
    DURCHMARSCH = "durchmarsch"


# What a cell of levels can name.
Mark: TypeAlias = Level | Doubling | Feat
Marks: TypeAlias = frozenset[Mark]

_PASSED = "passed, passed in, pass, all pass, eingepasst, eingep, gepasst, passe"
_GAMES: Mapping[str, GameType | Undeclared] = by_word(
    [
        (GameType.CLUBS, "clubs, club, Kreuz, Eichel, Eicheln, Treff, ♣"),
        (GameType.SPADES, "spades, spade, Pik, Grün, Gruen, Blatt, Laub, ♠"),
        (GameType.HEARTS, "hearts, heart, Herz, Rot, ♥"),
        (GameType.DIAMONDS, "diamonds, diamond, Karo, Caro, Schellen, Schelle, Schell, ♦"),
        (GameType.GRAND, "grand"),
        (GameType.NULL, "null"),
        (Undeclared.RAMSCH, "Ramsch, Schieberamsch"),
        (Undeclared.PASSED, _PASSED),
    ]
)
ANNOUNCED = "announced, ann, angesagt, anges, ang, Ansage"
_ANNOUNCING = {"Schneider": Level.SCHNEIDER_ANNOUNCED, "Schn": Level.SCHNEIDER_ANNOUNCED} | {
    "Schwarz": Level.SCHWARZ_ANNOUNCED,
    "Schw": Level.SCHWARZ_ANNOUNCED,
}
MARKS: Mapping[str, Mark] = by_word(
    [
        (Level.GAME, "Einfach, simple, none, normal, Jungfrau, 0"),
        (Level.HAND, "Hand, Handspiel"),
        (Level.SCHNEIDER, "Schneider, Schn"),
        (Level.SCHWARZ, "Schwarz, Schw"),
        *(
            (level, f"{margin} {said}")
            for margin, level in _ANNOUNCING.items()
            for said in ANNOUNCED.split(", ")
        ),
        (Level.OUVERT, "ouvert, ouv, overt, offen, open"),
        (Doubling.KONTRA, "Kontra, Contra"),
        (Doubling.RE, "Re"),
        (Doubling.BOCK, "Bock"),
        (Feat.DURCHMARSCH, "Durchmarsch"),
    ]
)
_RESULTS = by_word(
    [
        (True, "won, win, W, gewonnen, gew, G, Sieg"),
        (False, "lost, loss, L, verloren, verl, V, overbid, überreizt"),
    ]
)
_SIGNS = by_word([(1, "with, w, mit, m"), (-1, "without, w/o, ohne, o")])
_HELD = re.compile(r"\b(without|with|w/o|ohne|mit|[mow])\.?\s?\d\d?\b", re.IGNORECASE)
_GAME, _MARK = ("|".join(sorted(each, key=len, reverse=True)) for each in (_GAMES, MARKS))

# A tournament has the same few cells many times over.
_remembered = lru_cache(maxsize=2048)
figure = _remembered(number)
ticked = _remembered(tick)


class Named(NamedTuple):
    """A game or its base value, and the levels that stand with it, as in "Null ouvert"."""

    game: GameType | Undeclared | int
    marks: Marks = frozenset()
    matadors: int | None = None
    won: bool | None = None


@_remembered
def game(text: str) -> Named:
    """The whole of it may stand in one cell: "Pik Hand mit 1, verloren"."""
    said, count, won = text, None, None
    if held := _HELD.search(text[: limits.NAME_LENGTH]):
        said, count = text[: held.start()] + text[held.end() :], matadors(held[0])
    *others, last = said.split() or [""]
    if others and says_result(last):
        said, won = " ".join(others), _RESULTS[word(last)]
    match = re.fullmatch(f"((?:{_GAME})+)((?:{_MARK})*)", word(said))
    if match and len(games := {_GAMES[each] for each in re.findall(_GAME, match[1])}) == 1:
        return Named(games.pop(), _marks_in(match[2]), count, won)
    try:
        return Named(number(text))
    except UnreadableCell:
        raise UnreadableCell("game", text) from None


@_remembered
def marks(text: str) -> Marks:
    said = word(re.sub(r"\b(and|und)\b", "", text))
    if re.sub(_MARK, "", said):
        raise UnreadableCell("level", text)
    return _marks_in(said)


@_remembered
def announcements(text: str) -> Marks:
    """Under "Ansage", a tick is for Schneider, and words say what else was announced."""
    try:
        return frozenset([Level.SCHNEIDER_ANNOUNCED] * tick(text))
    except UnreadableCell:
        if not word(text) or re.sub(_MARK, "", word(text)):
            raise
    return frozenset(_ANNOUNCING.get(mark.title(), mark) for mark in marks(text))


@_remembered
def matadors(text: str) -> int:
    """Negative for "without"."""
    lead = re.match(r"\D*", text)
    said = lead[0] if lead else ""
    try:
        if sign := _SIGNS.get(word(said)):
            return sign * number(text.removeprefix(said))
        return number(text)
    except UnreadableCell:
        raise UnreadableCell("matadors", text) from None


def says_matadors(text: str) -> bool:
    return bool(_HELD.search(text[: limits.NAME_LENGTH]))


def says_without(text: str) -> bool:
    return _SIGNS.get(word(text)) == -1


def says_passed(text: str) -> bool:
    return _GAMES.get(word(text)) is Undeclared.PASSED


def says_result(text: str) -> bool:
    return word(text) in _RESULTS


def won(text: str) -> bool:
    if not says_result(text):
        raise UnreadableCell("result", text)
    return _RESULTS[word(text)]


@_remembered
def times(text: str) -> int:
    """A count, or a tick for one."""
    try:
        return int(tick(text))
    except UnreadableCell:
        return number(text)


def _marks_in(said: str) -> Marks:
    return frozenset(MARKS[each] for each in re.findall(_MARK, said)) - {Level.GAME}
