"""What only a list on paper needs: it says some things in other words, and some things twice."""

from collections.abc import Iterator
from collections.abc import Set as AbstractSet
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple

from cardref.engine.scoring.sheets import Figures
from cardref.games.skat import words
from cardref.games.skat.contracts import BASE_VALUES, BIDS, Announcement, Contract
from cardref.games.skat.deck import ALL_POINTS, TOP_TRUMPS, GameType
from cardref.games.skat.lists import bock
from cardref.games.skat.lists.keeping import score_of_game
from cardref.games.skat.rules import SkatRules
from cardref.games.skat.scoring.piles import possible_points
from cardref.games.skat.scoring.results import (
    Result,
    Take,
    played_to_the_end,
    schwarz_take,
    take_without_schwarz,
)
from cardref.games.skat.scoring.values import Level
from cardref.messages.message import Worded, coded


class Undeclared(StrEnum):
    """What a list has in place of a game."""

    RAMSCH = "ramsch"
    PASSED = "passed"


_NULL_LEVELS = [set(), {Level.HAND}, {Level.OUVERT}, {Level.HAND, Level.OUVERT}]
# A null is written by its value, which includes its levels.
BASES: dict[int, tuple[GameType, AbstractSet[Level]]] = {
    **{base: (game, set()) for game, base in BASE_VALUES.items()},
    **{
        Contract(GameType.NULL, Level.HAND in levels, Level.OUVERT in levels).null_value: (
            GameType.NULL,
            levels,
        )
        for levels in _NULL_LEVELS
    },
}


@dataclass(frozen=True)
class Remark(Worded):
    """What is said of one `field` of a row."""

    field: str


def fault(field: str, key: str, /, **params: Any) -> Remark:
    return Remark(*coded("finding", key, params, words.topic), field)


class BadRow(Exception):
    """A row that says too little, or contradicts itself, so that it has no score."""

    def __init__(self, field: str, key: str, /, **params: Any) -> None:
        self.fault = fault(field, key, **params)


class Written(NamedTuple):
    """What a row has besides its facts."""

    points: int | None
    # By how much the declarer's running sum moved.
    booked: int | None
    # Whether the list has a place for these. Where it has, an empty one means something.
    has_matadors: bool
    has_margins: bool


class Settled(NamedTuple):
    """Facts that can be scored, and what is to be said of them all the same."""

    facts: Figures
    faults: tuple[Remark, ...] = ()
    notes: tuple[Remark, ...] = ()


def game_of_base(base: int, levels: AbstractSet[Level]) -> tuple[GameType, AbstractSet[Level]]:
    """The game that a base value names, with all its levels. A plain null's value names any."""
    if base not in BASES:
        raise BadRow("base", "unknown_base", found=base, bases=tuple(sorted(BASES)))
    game, included = BASES[base]
    if included and not levels & {Level.HAND, Level.OUVERT} <= included:
        raise BadRow("base", "contradiction.null_value", found=base)
    return game, levels | included


def declared(game: GameType, levels: AbstractSet[Level]) -> dict[str, Any]:
    """The fields of a row for the levels that a list counts.

    A level is counted beside its announcement whether it was reached or not.
    """
    contract: dict[str, Any] = {"game": game.value}
    if Level.HAND in levels:
        contract["hand"] = True
    if Level.OUVERT in levels:
        contract["ouvert"] = True
    if Level.SCHWARZ_ANNOUNCED in levels:
        contract["announced"] = Announcement.SCHWARZ.value
    elif Level.SCHNEIDER_ANNOUNCED in levels:
        contract["announced"] = Announcement.SCHNEIDER.value
    row: dict[str, Any] = {"contract": contract}
    if Level.SCHWARZ_ANNOUNCED in levels or (Level.OUVERT in levels and game is not GameType.NULL):
        return row
    if Level.SCHWARZ in levels:
        row["schwarz"] = True
    elif Level.SCHNEIDER in levels and Level.SCHNEIDER_ANNOUNCED not in levels:
        row["schneider"] = True
    return row


def ramsch_row(row: Figures, players: list[int], points: int | None, due: int) -> dict[str, Any]:
    """Its card points are what is lost or won. Without them, the written `points` are.

    `due` is the `bock` that the list's queue gives the row.
    """
    rest = dict(row)
    stake, won = rest.pop("card_points", None), rest.pop("won", False)
    pushes = {"pushes": rest.pop("pushes")} if "pushes" in rest else {}
    if stake is None:
        if points is None:
            raise BadRow("card_points", "not_written.ramsch")
        stake = abs(points) >> max(row.get("bock", due) + row.get("pushes", 0), 0)
    result = {"winners" if won else "losers": players, "points": abs(stake)}
    return {**rest, "ramsch": result | pushes}


def settle(rules: SkatRules, row: Figures, written: Written) -> Settled:
    """A declared game's written result and levels are scored. Its card points only fill gaps."""
    facts = dict(row)
    card_points, contract = facts.pop("card_points", None), facts["contract"].completed()
    if contract.is_null:
        if "won" not in facts:
            raise BadRow("won", "not_written.null_result")
        return Settled(facts)
    faults = []
    if card_points is not None and card_points not in possible_points():
        key = "wrong_card_points" if card_points > ALL_POINTS else "wrong_card_points.no_such"
        said = {"found": card_points, "most": ALL_POINTS}
        if "won" not in facts:
            raise BadRow("card_points", key, **said)
        faults.append(fault("card_points", key, **said))
        card_points = None
    facts = _filled_in(rules, facts, card_points, written)
    if card_points == bock.HALF and not facts["won"]:
        facts[bock.SPLIT_ON_PAPER] = True
    if not row.get("won") and (overbid := _as_overbid(rules, facts, written)):
        return overbid._replace(faults=tuple(faults))
    if card_points is not None:
        faults += _card_point_faults(rules, facts, card_points)
    if row.get("won") and "bid" in facts:
        score = score_of_game(rules, facts)
        # Where the written points are wrong too, they are the one slip.
        if score.overbid and written.points in (None, score.points):
            faults.append(fault("won", "overbid", bid=facts["bid"]))
    return Settled(facts, tuple(faults))


def settle_on_list(rules: SkatRules, row: Figures, written: Written, due: int) -> Settled:
    """The written points may include the row's own `bock`, or the one that is `due`."""
    own = row.get("bock", due)
    if rules.bock_after and own != due:
        with suppress(BadRow):
            settled = settle(rules, {**row, "bock": due}, written)
            if not settled.notes and _points(rules, settled.facts) == written.points:
                return settled._replace(facts={**settled.facts, "bock": own})
    return settle(rules, {**row, "bock": own}, written)


def _filled_in(
    rules: SkatRules, facts: Figures, card_points: int | None, written: Written
) -> dict[str, Any]:
    """Where a row can be read in several ways, the written points say which is meant."""
    readings = _verdicts(facts, card_points, has_margins=written.has_margins)
    if "matadors" not in facts:
        if written.has_matadors or written.points is None:
            raise BadRow("matadors", "not_written.matadors")
        points = written.points
        readings = [one for each in readings for one in _with_matadors(rules, each, points)]
    elif len(readings) == 1:
        return readings[0]
    for reading in readings:
        if _points(rules, reading) == written.points:
            return reading
    if "matadors" not in facts:
        raise BadRow("points", "no_such_score", found=written.points)
    in_doubt = len({_points(rules, each) for each in readings}) > 1
    if in_doubt and written.points is None and "won" not in facts:
        raise BadRow("card_points", "not_written.schwarz", found=card_points)
    return readings[0]


def _with_matadors(rules: SkatRules, facts: Figures, points: int) -> Iterator[dict[str, Any]]:
    """The counts that may give these points: one, which covers an overbid, and the nearest."""
    yield {**facts, "matadors": 1}
    game = facts["contract"].game
    most = len(TOP_TRUMPS[game])
    top = score_of_game(rules, {**facts, "matadors": most})
    if top.points and top.value:
        each = abs(top.points) // top.value * BASE_VALUES[game]
        if 1 < (count := most - (abs(top.points) - abs(points)) // each) <= most:
            yield {**facts, "matadors": count}


def _verdicts(
    facts: Figures, card_points: int | None, *, has_margins: bool
) -> list[dict[str, Any]]:
    """The row with a result and its margin. Card points can leave Schwarz open."""
    if "won" in facts and (has_margins or card_points is None):
        return [dict(facts)]
    if card_points is None:
        raise BadRow("result", "not_written.result")
    contract = facts["contract"].completed()
    takes = [_take(card_points, schwarz=bool(facts.get("schwarz")))]
    if not has_margins or contract.announced is Announcement.SCHWARZ:
        takes.append(_take(card_points, schwarz=True))
    results = [played_to_the_end(contract, take) for take in dict.fromkeys(takes)]
    fitting = [each for each in results if each.won == facts.get("won", each.won)]
    return [{**_verdict(each), **facts} for each in fitting] or [dict(facts)]


def _as_overbid(rules: SkatRules, facts: Figures, written: Written) -> Settled | None:
    """Lists seldom have the bid, so a loss at a higher multiple of its base may be an overbid."""
    if "bid" in facts or written.points is None or written.points >= 0:
        return None
    score = score_of_game(rules, {**facts, "won": False})
    assert score.value and score.points  # noqa: S101, PT018 - it has a declarer
    # A running sum that moved by the plain loss shows the written one to be a slip.
    if written.points >= score.points or written.booked == score.points:
        return None
    value = score.value * written.points // score.points
    with_bid = {**facts, "bid": max(bid for bid in BIDS if bid <= value)}
    if _points(rules, with_bid) != written.points:
        return None
    said = coded("note", "overbid", {"value": score.value, "raised_to": value}, words.topic)
    return Settled(with_bid, notes=(Remark(*said, "points"),))


def _card_point_faults(rules: SkatRules, facts: Figures, card_points: int) -> Iterator[Remark]:
    """They contradict a result if they give another score. An announcement or a bid may not."""
    contract, won, schwarz = facts["contract"].completed(), facts["won"], bool(facts.get("schwarz"))
    schneider = schwarz or bool(facts.get("schneider"))
    every_trick = won and contract.announced is Announcement.SCHWARZ
    on_the_cards = played_to_the_end(contract, _take(card_points, schwarz=schwarz or every_trick))
    if on_the_cards == Result(won, schneider, schwarz):
        return
    rest = {name: fact for name, fact in facts.items() if name not in ("schneider", "schwarz")}
    if _points(rules, rest | _verdict(on_the_cards)) == _points(rules, facts):
        return
    if on_the_cards.won != won:
        case = "won" if won else "lost"
    elif on_the_cards.schneider != schneider:
        case = "schneider" if schneider else "no_schneider"
    else:
        case = "schwarz"
    yield fault("card_points", f"wrong_card_points.{case}", found=card_points)


def _take(card_points: int, *, schwarz: bool) -> Take:
    return (schwarz_take(card_points) if schwarz else None) or take_without_schwarz(card_points)


def _verdict(result: Result) -> dict[str, bool]:
    return {"won": result.won} | {name: True for name, is_so in vars(result).items() if is_so}


def _points(rules: SkatRules, facts: Figures) -> int | None:
    return score_of_game(rules, facts).points
