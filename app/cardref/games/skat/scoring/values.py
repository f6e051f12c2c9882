"""A game's value (2.5), and what the declarer scores for it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

from cardref.engine.scoring.scores import Line
from cardref.games.skat import words
from cardref.games.skat.contracts import BASE_VALUES, Announcement, Contract
from cardref.games.skat.deck import TOP_TRUMPS, GameType
from cardref.games.skat.rules import Overbid, SkatRules
from cardref.games.skat.scoring.results import Result, Take
from cardref.games.skat.scoring.score import SkatScore, recite, without_declarer
from cardref.messages.message import Message
from cardref.values import updated

# By hand and ouvert.
_NULL_LINES = {
    (False, False): "null",
    (True, False): "null.hand",
    (False, True): "null.ouvert",
    (True, True): "null.ouvert_hand",
}


@dataclass(frozen=True)
class Stakes:
    """All that counts towards a score besides the play. A null has 0 `matadors`."""

    rules: SkatRules
    contract: Contract
    bid: int | None
    matadors: int
    kontra: bool
    re: bool
    bock: int


class Level(StrEnum):
    """What adds one to the multiplier after the matadors. Each is the code of a line."""

    GAME = "game"
    HAND = "hand"
    SCHNEIDER = "schneider"
    SCHNEIDER_ANNOUNCED = "schneider_announced"
    SCHWARZ = "schwarz"
    SCHWARZ_ANNOUNCED = "schwarz_announced"
    OUVERT = "ouvert"


class Doubling(StrEnum):
    """What doubles the points. Each is the code of a line."""

    LOST = "lost"
    KONTRA = "kontra"
    RE = "re"
    BOCK = "bock"


def score(stakes: Stakes, result: Result, taken: Take | None) -> SkatScore:
    """The value counts for the declarer if he wins, and twice against him if he loses."""
    contract = stakes.contract
    missed = missed_bid(stakes, result)
    won = result.won and missed is None
    sign = 1 if won else -1
    if contract.is_null:
        lines = [_null(contract, sign)]
        spoken = [lines[0].wording]
    else:
        levels = _levels(stakes, result)
        counted, multiplied = _suit_or_grand(contract.game, stakes.matadors, levels, sign)
        lines, spoken = [*counted], [multiplied]
    if missed is not None:
        lines += _levels_up_to(missed, _value(lines), stakes)
        spoken.append(words.message("recital.overbid", bid=missed, value=_value(lines)))
    value = _value(lines)
    points = _doubled(
        lines, spoken, doublings(stakes.bock, won=won, kontra=stakes.kontra, re=stakes.re)
    )
    return SkatScore(
        won=won,
        value=value,
        points=points,
        overbid=None if stakes.bid is None else missed is not None,
        matadors=None if contract.is_null else stakes.matadors,
        card_points=taken.card_points if taken else None,
        tricks_won=taken.tricks if taken else None,
        seat_points=None,
        spoken=recite(*spoken),
        lines=tuple(lines),
        violations=(),
    )


def score_value(value: int, doubled_by: Iterable[Doubling], *, won: bool) -> SkatScore:
    """A game of which a list has only the value."""
    lines = [words.line("value", value if won else -value, value=value)]
    spoken = [lines[0].wording]
    points = _doubled(lines, spoken, doubled_by)
    bare = without_declarer(recite(*spoken), lines=tuple(lines))
    return updated(bare, won=won, value=value, points=points)


def missed_bid(stakes: Stakes, result: Result) -> int | None:
    """The bid, if the game is overbid: worth less than that."""
    # A null below the bid is never declared.
    if stakes.bid is None or stakes.contract.is_null:
        return None
    multiplier = abs(stakes.matadors) + len(_levels(stakes, result))
    return stakes.bid if multiplier * BASE_VALUES[stakes.contract.game] < stakes.bid else None


def _value(lines: list[Line]) -> int:
    return abs(sum(each.points for each in lines))


def _levels(stakes: Stakes, result: Result) -> tuple[Level, ...]:
    """The levels that follow the matadors, in the order in which they are recited."""
    contract, announced = stakes.contract, stakes.contract.announced
    # A missed announcement is paid for in place of the declarer's own Schneider or Schwarz (2.5).
    margin_counts = result.won or announced is None
    counted = {
        Level.GAME: True,
        Level.HAND: contract.hand and stakes.rules.hand_level,
        Level.SCHNEIDER: announced or result.schneider,
        Level.SCHNEIDER_ANNOUNCED: announced,
        Level.SCHWARZ: announced is Announcement.SCHWARZ or (result.schwarz and margin_counts),
        Level.SCHWARZ_ANNOUNCED: announced is Announcement.SCHWARZ,
        Level.OUVERT: contract.ouvert,
    }
    return tuple(level for level, counts in counted.items() if counts)


# A tournament has the same few games many times over, and their messages are dear to build.
@lru_cache(maxsize=512)
def _suit_or_grand(
    game: GameType, matadors: int, levels: tuple[Level, ...], sign: int
) -> tuple[tuple[Line, ...], Message]:
    """A line for each matador and level, and their recital."""
    run, base = abs(matadors), BASE_VALUES[game]
    holding = "with" if matadors > 0 else "without"
    lines = [
        words.line(f"matador.{holding}", sign * base, multiplier=count, card=trump)
        for count, trump in enumerate(TOP_TRUMPS[game][:run], 1)
    ]
    counting = [words.message(f"recital.{holding}", multiplier=run)]
    for count, level in enumerate(levels, run + 1):
        lines.append(words.line(level.value, sign * base, multiplier=count))
        counting.append(words.message("recital.level", level=level, multiplier=count))
    value = len(lines) * base
    spoken = words.message(
        "recital.value", counting=tuple(counting), game=game, base=base, value=value
    )
    return tuple(lines), spoken


def _levels_up_to(bid: int, value: int, stakes: Stakes) -> Iterator[Line]:
    """An overbid game is lost at the smallest multiple of its base that reaches the bid (3.6)."""
    if stakes.rules.overbid is Overbid.NEXT_MULTIPLE:
        base = BASE_VALUES[stakes.contract.game]
        for below in range(value, bid, base):
            yield words.line("overbid", -base, value=below, bid=bid, raised_to=below + base)


def _null(contract: Contract, sign: int) -> Line:
    value = contract.null_value
    return words.line(_NULL_LINES[bool(contract.hand), contract.ouvert], sign * value, value=value)


def doublings(bock: int, *, won: bool, kontra: bool, re: bool) -> Iterator[Doubling]:
    if not won:
        yield Doubling.LOST
    if kontra:
        yield Doubling.KONTRA
    if re:
        yield Doubling.RE
    yield from [Doubling.BOCK] * bock


def _doubled(lines: list[Line], spoken: list[Message], doubled_by: Iterable[Doubling]) -> int:
    """Add a line and a sentence for each doubling, and give the points that they come to."""
    points = sum(each.points for each in lines)
    for doubling in doubled_by:
        lines.append(words.line(doubling.value, points, points=points))
        points *= 2
        spoken.append(words.message("recital.doubled", doubling=doubling, points=points))
    return points
