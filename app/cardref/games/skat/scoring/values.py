"""A game's value (2.5), and what the declarer scores for it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from cardref.engine.moves.verdicts import Violation
from cardref.engine.scoring.scores import Line
from cardref.games.skat.contracts import BASE_VALUES, Announcement, Contract
from cardref.games.skat.deck import TOP_TRUMPS
from cardref.games.skat.rules import Overbid, SkatRules
from cardref.games.skat.scoring.results import Result, Take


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


@dataclass(frozen=True)
class Score:
    """A declarer's score. A Ramsch has only `seat_points`, and a deal that is passed in nothing."""

    won: bool | None
    value: int | None
    points: int | None
    overbid: bool | None
    matadors: int | None
    card_points: int | None
    tricks_won: int | None
    seat_points: tuple[int, ...] | None
    recital: str
    lines: tuple[Line, ...]
    violations: tuple[Violation, ...] = ()

    @classmethod
    def without_declarer(
        cls, recital: str, seat_points: tuple[int, ...] | None = None, lines: tuple[Line, ...] = ()
    ) -> "Score":
        return cls(
            won=None,
            value=None,
            points=None,
            overbid=None,
            matadors=None,
            card_points=None,
            tricks_won=None,
            seat_points=seat_points,
            recital=recital,
            lines=lines,
        )


def score(stakes: Stakes, result: Result, taken: Take | None) -> Score:
    """The value counts for the declarer if he wins, and twice against him if he loses."""
    contract = stakes.contract
    overbid = is_overbid(stakes, result)
    won = result.won and not overbid
    sign = 1 if won else -1
    if contract.is_null:
        lines, recital = _null(contract, sign)
    else:
        lines, recital = _suit_or_grand(stakes, result, sign)
    value = sign * sum(line.points for line in lines)
    points = sign * value
    for cause in _doublings(stakes, won=won):
        lines.append(Line(cause.lower(), points, f"{cause}: {points} is doubled."))
        points *= 2
        recital += f" {cause}: {points}."
    return Score(
        won=won,
        value=value,
        points=points,
        overbid=None if stakes.bid is None else overbid,
        matadors=None if contract.is_null else stakes.matadors,
        card_points=taken.card_points if taken else None,
        tricks_won=taken.tricks if taken else None,
        seat_points=None,
        recital=recital,
        lines=tuple(lines),
    )


def is_overbid(stakes: Stakes, result: Result) -> bool:
    # A null below the bid is never declared.
    if stakes.bid is None or stakes.contract.is_null:
        return False
    levels = abs(stakes.matadors) + len(_levels(stakes, result))
    return levels * BASE_VALUES[stakes.contract.game] < stakes.bid


def _levels(stakes: Stakes, result: Result) -> list[str]:
    """The levels that follow the matadors, in the order in which they are recited."""
    contract, announced = stakes.contract, stakes.contract.announced
    # A missed announcement is paid for in place of the declarer's own Schneider or Schwarz (2.5).
    margin_counts = result.won or announced is None
    counted = {
        "game": True,
        "hand": contract.hand and stakes.rules.hand_level,
        "Schneider": announced or result.schneider,
        "Schneider announced": announced,
        "Schwarz": announced is Announcement.SCHWARZ or (result.schwarz and margin_counts),
        "Schwarz announced": announced is Announcement.SCHWARZ,
        "ouvert": contract.ouvert,
    }
    return [level for level, counts in counted.items() if counts]


def _suit_or_grand(stakes: Stakes, result: Result, sign: int) -> tuple[list[Line], str]:
    game, run = stakes.contract.game, abs(stakes.matadors)
    base, holding = BASE_VALUES[game], "With" if stakes.matadors > 0 else "Without"
    lines = [
        Line("matador", sign * base, f"{holding} {count}: {trump}.")
        for count, trump in enumerate(TOP_TRUMPS[game][:run], 1)
    ]
    spoken = [f"{holding} {run}"]
    for count, level in enumerate(_levels(stakes, result), run + 1):
        spoken.append(f"{level} {count}")
        code = level.lower().replace(" ", "_")
        lines.append(Line(code, sign * base, f"{level.capitalize()} {count}."))
    recital = f"{', '.join(spoken)}, times {game} {base}: {len(lines) * base}."
    bid = stakes.bid
    if bid is not None and len(lines) * base < bid:
        if stakes.rules.overbid is Overbid.NEXT_MULTIPLE:
            lines += _levels_up_to(bid, base, lines)
        recital += f" Overbid at {bid}: {len(lines) * base}."
    return lines, recital


def _levels_up_to(bid: int, base: int, reached: Sequence[Line]) -> list[Line]:
    """An overbid game is lost at the smallest multiple of its base that reaches the bid (3.6)."""
    return [
        Line("overbid", -base, f"{value} is below the bid of {bid}, so it counts {value + base}.")
        for value in range(len(reached) * base, bid, base)
    ]


def _null(contract: Contract, sign: int) -> tuple[list[Line], str]:
    name = "Null ouvert" if contract.ouvert else "Null"
    if contract.hand:
        name += " hand"
    recital = f"{name}: {contract.null_value}."
    return [Line("null", sign * contract.null_value, recital)], recital


def _doublings(stakes: Stakes, *, won: bool) -> Iterator[str]:
    if not won:
        yield "Lost"
    if stakes.kontra:
        yield "Kontra"
    if stakes.re:
        yield "Re"
    yield from ["Bock"] * stakes.bock
