"""The audit of ISS records: each is replayed by the rules, and compared with its own result."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from enum import StrEnum
from math import inf
from typing import Any

from cardref.engine.errors import NoRuling
from cardref.engine.moves.kinds import Concede, Move
from cardref.engine.moves.verdicts import Violation
from cardref.engine.referee import Referee
from cardref.engine.scoring.claims import Discrepancy, discrepancies
from cardref.games.skat import words
from cardref.games.skat.deck import SEATS
from cardref.games.skat.game import Skat
from cardref.games.skat.iss import records as iss
from cardref.games.skat.iss.lines import Line
from cardref.games.skat.scoring.score import SkatScore
from cardref.games.skat.state import Phase, SkatState
from cardref.values import Value, updated

_SKAT = Skat()
_REFEREE = Referee(_SKAT)
# Seat 0 is forehand.
_TABLE: Mapping[str, Any] = {"rules": {"preset": "iss"}, "dealer": SEATS - 1}
_BEFORE_THE_PLAY = (Phase.BID, Phase.DECLARE, Phase.DISCARD)
_LISTED_OF_A_RUN = 1_000


class Verdict(StrEnum):
    AGREE = "agree"
    DISAGREE = "disagree"
    ILLEGAL = "illegal"
    DAMAGED = "damaged"


class Audited(Value):
    """A record that could be read. Its audit stops at the first illegal move."""

    line: int
    id: int
    names: tuple[str, ...]
    legal: bool
    violations: tuple[Violation, ...]
    score: SkatScore | None
    agrees: bool | None
    discrepancies: tuple[Discrepancy, ...]

    @property
    def verdict(self) -> Verdict:
        if self.violations:
            return Verdict.ILLEGAL
        return Verdict.DISAGREE if self.discrepancies else Verdict.AGREE


class Damaged(Value):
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
                yield from _rest_of_run(run, first, last, stopped_at=longest_run)
                return
    yield from _rest_of_run(run, first, last)


def _rest_of_run(run: int, first: int, last: int, stopped_at: float = 0) -> Iterator[Line]:
    if run <= _LISTED_OF_A_RUN:
        return
    rest = {"listed": _LISTED_OF_A_RUN, "more": run - _LISTED_OF_A_RUN, "last_line": last}
    if stopped_at:
        yield Line(first, "", words.defect("", "unreadable_run.stop", **rest, most=stopped_at))
    else:
        yield Line(first, "", words.defect("", "unreadable_run", **rest))


def audit(records: Iterable[Line]) -> Iterator[Audited | Damaged]:
    """A finding for each of `records_of`. A damaged one stops no other."""
    for number, text, damage in records:
        if damage:
            yield Damaged(line=number, problem=iss.DamagedRecord(damage))
            continue
        try:
            yield _audit(number, iss.parse(text))
        except iss.DamagedRecord as problem:
            yield Damaged(line=number, problem=problem.with_traceback(None))


def summary(counts: Mapping[Verdict, int]) -> dict[str, int]:
    return {"records": sum(counts.values()), **{v.value: counts.get(v, 0) for v in Verdict}}


def _audit(line: int, record: iss.Record) -> Audited:
    state = _REFEREE.dealt({**_TABLE, "hands": record.hands, "skat": record.skat})[0]
    score: Any = None
    abandoned = False
    for at, recorded in record.moves:
        if isinstance(recorded, iss.Departure) and state.phase in _BEFORE_THE_PLAY:
            # The rules have no such move. Told that the hand is over, they refuse any that follow.
            state, abandoned = updated(state, phase=Phase.OVER, turn=None), True
        for move in _as_moves(state, recorded):
            if violation := _SKAT.judge(state, move):
                return _finding(line, record, violations=(replace(violation, at=at),))
            if step := _SKAT.carry_out(state, move, None):
                state, score = step.state, step.score
    if state.phase is not Phase.OVER:
        raise iss.damaged("unfinished_game", phase=state.phase)
    # An abandoned deal scores 0, and a passed one nothing. That tells `penalty` from `passed`.
    actual: dict[str, Any] = {"declarer": state.declarer, "points": 0 if abandoned else None}
    if score is not None:
        actual |= vars(score)
    claimed: Mapping[str, Any] = record.claimed
    if score is not None and score.matadors is None:
        claimed = {name: figure for name, figure in claimed.items() if name != "matadors"}
    return _finding(line, record, score=score, wrong=discrepancies(claimed, actual))


def _finding(
    line: int,
    record: iss.Record,
    *,
    violations: tuple[Violation, ...] = (),
    score: SkatScore | None = None,
    wrong: tuple[Discrepancy, ...] = (),
) -> Audited:
    return Audited(
        line=line,
        id=record.id,
        names=record.names,
        legal=not violations,
        violations=violations,
        score=score,
        agrees=None if violations else not wrong,
        discrepancies=wrong,
    )


def _as_moves(state: SkatState, recorded: Move) -> list[Move]:
    """Leaving is a concession by the whole side. One that changes nothing is no fault."""
    if not isinstance(recorded, Concede | iss.Departure):
        return [recorded]
    if state.phase is Phase.OVER:
        return []
    seats = [recorded.seat]
    if isinstance(recorded, iss.Departure) and recorded.seat != state.declarer:
        seats = [seat for seat in range(SEATS) if seat != state.declarer]
    return [Concede(seat) for seat in seats if seat not in state.conceded]
