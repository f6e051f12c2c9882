"""Measures `cardref audit` on games of its own, and fails if it misses a target.

Every run is the real command on a bzip2 archive, and includes its start.
"""

import bz2
import json
import random
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import cardref
from benchmarks.commands import Run, run
from cardref.cpus import usable_cpus
from cardref.engine.cards.notation import Cards
from cardref.engine.moves.kinds import Move, Play
from cardref.games.skat.moves import Bid, Declare, Discard, Hold, Pass, PickUp, SkatMove
from cardref.games.skat.scoring.score import SkatScore
from cardref.games.skat.state import Phase, SkatState

GAMES, FEW, MANY = 2_000, 10_000, 100_000
LEAST_RECORDS_A_SECOND = 1_000
MOST_MEGABYTES = 150
# bzip2 takes a table of 3.6 MB for each stream, and the allocator does not always reuse the last.
SAME_WITHIN_MEGABYTES = 5

SKAT = cardref.referee("skat")


def main() -> int:
    stream = bz2.compress("".join(map(record, range(GAMES))).encode())
    cores = usable_cpus()
    alone, few, many = audit(stream, FEW, 1), audit(stream, FEW, cores), audit(stream, MANY, cores)
    rate = FEW / alone.cpu_seconds
    small = max(few.peak_megabytes, many.peak_megabytes) < MOST_MEGABYTES
    flat = many.peak_megabytes <= few.peak_megabytes + SAME_WITHIN_MEGABYTES
    print(f"One core: {rate:,.0f} records a second of CPU time")
    print(f"All {cores} cores: {MANY / many.seconds:,.0f} records a second by the clock")
    print(f"  Cores that it got, on average: {many.cpu_seconds / many.seconds:.1f}")
    for records, each in ((FEW, few), (MANY, many)):
        print(f"Peak memory of any process, {records:,} records: {each.peak_megabytes:.0f} MB")
    targets = {
        f"{LEAST_RECORDS_A_SECOND:,} records a second on one core": rate >= LEAST_RECORDS_A_SECOND,
        f"under {MOST_MEGABYTES} MB": small,
        f"the same memory for both sizes, within {SAME_WITHIN_MEGABYTES} MB": flat,
    }
    for target, met in targets.items():
        print(f"{'Met' if met else 'MISSED'}: {target}")
    return 0 if all(targets.values()) else 1


def audit(stream: bytes, records: int, jobs: int) -> Run:
    """The archive repeats one stream of games. The audit remembers nothing, so gains nothing."""
    with TemporaryDirectory() as folder:
        archive = Path(folder) / "games.sgf.bz2"
        with archive.open("wb") as file:
            file.writelines([stream] * (records // GAMES))
        done = run("audit", "--json", f"--jobs={jobs}", str(archive))
    first_line = done.output.partition(b"\n")[0]
    if json.loads(first_line or "{}").get("summary", {}).get("agree") != records:
        sys.exit(f"Not all {records:,} records agree: {first_line.decode()}")
    return done


def record(number: int) -> str:
    """A random legal game. Nobody resigns, so most are played to the last card."""
    rng = random.Random(number)
    state = SKAT.deal(rules={"preset": "iss"}, dealer=2, seed=str(number)).state
    moves = ["w " + ".".join(dotted(cards) for cards in (*state.hands, state.skat))]
    score = None
    while state.phase is not Phase.OVER:
        move = choose(state, rng)
        if not isinstance(move, Discard):  # the server writes it with the declaration
            moves.append(f"{state.turn} {written(state, move)}")
        step = SKAT.apply(state=state, move=move)
        state, score = step.state, step.score
    return (
        f"(;GM[Skat]PC[Cardref benchmark]CO[]SE[1]ID[{number}]DT[2025-01-01/12:00:00/UTC]"
        f"P0[fore]P1[middle]P2[rear]R0[]R1[]R2[]MV[{' '.join(moves)} ]"
        f"R[{result(state, score)}] ;)\n"
    )


def choose(state: SkatState, rng: random.Random) -> SkatMove:
    moves = SKAT.legal_moves(state=state).legal_moves
    if state.phase is Phase.BID:
        # The lowest bid, or a hold, three times in four; else a pass.
        return moves[0] if rng.random() < 0.75 else moves[-1]
    if isinstance(moves[0], PickUp) and rng.random() < 0.9:
        return moves[0]
    return rng.choice(moves)


def written(state: SkatState, move: Move) -> str:
    match move:
        case Bid():
            return str(move.bid)
        case Hold():
            return "y"
        case Pass():
            return "p"
        case PickUp():
            return f"s w {dotted(state.skat)}"
        case Play():
            return dotted((move.card,))
        case Declare(contract=contract):
            game = contract.game[0].upper() + "O" * contract.ouvert
            if state.picked_up:
                return f"{game}.{dotted(state.skat)}"
            return game + "H" + {"schneider": "S", "schwarz": "Z"}.get(contract.announced or "", "")
    raise ValueError(move)


def dotted(cards: Cards | None) -> str:
    return ".".join(card[::-1] for card in cards or ())


def result(state: SkatState, score: SkatScore | None) -> str:
    if score is None or state.declarer is None:
        return "passed"
    return (
        f"d:{state.declarer} {'win' if score.won else 'loss'} v:{score.points} "
        f"m:{score.matadors or 0} {'overbid' if score.overbid else 'bidok'} p:{score.card_points} "
        f"t:{score.tricks_won} s:0 z:0 p0:0 p1:0 p2:0 l:-1 to:-1 r:0"
    )


if __name__ == "__main__":
    sys.exit(main())
