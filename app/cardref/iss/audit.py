"""The audit of ISS records: each is replayed by the rules, and compared with its own result."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from math import inf
from typing import Any

from cardref.engine import referee
from cardref.engine.errors import NoRuling
from cardref.engine.moves.kinds import Concede, Move
from cardref.engine.moves.verdicts import Violation
from cardref.engine.scoring.claims import Discrepancy, discrepancies
from cardref.games.skat.deck import SEATS
from cardref.games.skat.game import Skat
from cardref.games.skat.scoring.values import Score
from cardref.games.skat.state import Phase, State
from cardref.iss import records as iss
from cardref.iss.lines import Line

_SKAT = Skat()
# Seat 0 is forehand.
_TABLE = {"rules": {"preset": "iss"}, "dealer": SEATS - 1}
_BEFORE_THE_PLAY = (Phase.BID, Phase.DECLARE, Phase.DISCARD)
_LISTED_OF_A_RUN = 1_000


class Verdict(StrEnum):
    AGREE = "agree"
    DISAGREE = "disagree"
    ILLEGAL = "illegal"
    DAMAGED = "damaged"


@dataclass(frozen=True)
class Audited:
    """A record that could be read. `violations` is keyed by the move's index in the record."""

    line: int
    id: int
    names: tuple[str, ...]
    violations: Mapping[int, Violation]
    score: Score | None
    discrepancies: tuple[Discrepancy, ...]

    @property
    def verdict(self) -> Verdict:
        if self.violations:
            return Verdict.ILLEGAL
        return Verdict.DISAGREE if self.discrepancies else Verdict.AGREE


@dataclass(frozen=True)
class Damaged:
    line: int
    problem: NoRuling
    verdict = Verdict.DAMAGED


def records_of(lines: Iterable[Line], longest_run: float = inf) -> Iterator[Line]:
    """Each record by itself, under its line's number. A long run of scraps ends in one entry.

    Nothing is read after a run that is longer than `longest_run`.
    """
    run = first = last = 0
    for number, line, damage in lines:
        for text in iss.records_in(line):
            if damage or not iss.is_scrap(text):
                yield from _rest_of_run(run, first, last)
                run = 0
            else:
                run, last = run + 1, number
            if run <= _LISTED_OF_A_RUN:
                yield Line(number, text, damage)
            elif run == _LISTED_OF_A_RUN + 1:
                first = number
            elif run > longest_run:
                ending = f" The audit stops there, since a run may have {longest_run:,}."
                yield from _rest_of_run(run, first, last, ending)
                return
    yield from _rest_of_run(run, first, last)


def _rest_of_run(run: int, first: int, last: int, ending: str = "") -> Iterator[Line]:
    if run > _LISTED_OF_A_RUN:
        message = (
            f"After {_LISTED_OF_A_RUN:,} unreadable records in a row, this entry stands for "
            f"{run - _LISTED_OF_A_RUN:,} more, up to line {last}.{ending}"
        )
        yield Line(first, "", ("unreadable_run", message))


def audit(records: Iterable[Line]) -> Iterator[Audited | Damaged]:
    """A finding for each of `records_of`. A damaged one stops no other."""
    for number, text, damage in records:
        if damage:
            yield Damaged(number, iss.damaged(*damage))
            continue
        try:
            yield _audit(number, iss.parse(text))
        except iss.DamagedRecord as problem:
            yield Damaged(number, problem.with_traceback(None))


def summary(counts: Mapping[Verdict, int]) -> dict[str, int]:
    return {"records": sum(counts.values()), **{v.value: counts.get(v, 0) for v in Verdict}}


def _audit(line: int, record: iss.Record) -> Audited:
    state, _ = referee.deal(_SKAT, {**_TABLE, "hands": record.hands, "skat": record.skat})
    score, abandoned = None, False
    for at, recorded in record.moves:
        if isinstance(recorded, iss.Departure) and state.phase in _BEFORE_THE_PLAY:
            # The rules have no such move. Told that the hand is over, they refuse any that follow.
            state, abandoned = state.but(phase=Phase.OVER, turn=None), True
        for move in _as_moves(state, recorded):
            ruling = referee.apply(_SKAT, state, move)
            if ruling.violation is not None:
                return Audited(line, record.id, record.names, {at: ruling.violation}, None, ())
            state, score = ruling.step.state, ruling.step.score
    if state.phase is not Phase.OVER:
        raise iss.damaged("unfinished_game", f"The moves stop in phase `{state.phase}`.")
    # An abandoned deal scores 0, and a passed one nothing. That tells `penalty` from `passed`.
    actual: dict[str, Any] = {"declarer": state.declarer, "points": 0 if abandoned else None}
    if score is not None:
        actual |= vars(score)
    claimed = record.claimed
    if score is not None and score.matadors is None:
        claimed = {name: figure for name, figure in claimed.items() if name != "matadors"}
    return Audited(line, record.id, record.names, {}, score, discrepancies(claimed, actual))


def _as_moves(state: State, recorded: Move) -> list[Move]:
    """Leaving is a concession by the whole side. One that changes nothing is no fault."""
    if not isinstance(recorded, Concede | iss.Departure):
        return [recorded]
    if state.phase is Phase.OVER:
        return []
    seats = [recorded.seat]
    if isinstance(recorded, iss.Departure) and recorded.seat != state.declarer:
        seats = [seat for seat in range(SEATS) if seat != state.declarer]
    return [Concede(seat) for seat in seats if seat not in state.conceded]
