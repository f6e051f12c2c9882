"""`cardref check` on a tournament of Skat lists: the real command, with its start."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import cardref
from benchmarks.commands import Run, run
from benchmarks.report import Target, print_table
from cardref.sheets.files.writing import Cell, FileType, Table, written

_SKAT = cardref.referee("skat")
_GAMES = ("clubs", "spades", "hearts", "diamonds", "grand")
_HEADINGS = ("Table", "Declarer", "Game", "Matadors", "Level", "Result", "Score")
_USUAL, _DEALS = 200, 48


def measure() -> Iterator[Target]:
    lists = [list(list_rows(table)) for table in range(10 * _USUAL)]
    runs = {
        (kind, count): _check(lists[:count], kind)
        for kind in FileType
        for count in (_USUAL, 10 * _USUAL)
    }
    rows = (
        [kind, f"{count:,}", f"{each.seconds:.2f}", f"{each.peak_megabytes:.0f}"]
        for (kind, count), each in runs.items()
    )
    print_table("`cardref check`", ["A file for each list", "Lists", "s", "MB"], rows)
    usual, job = runs[FileType.CSV, _USUAL], f"Checking {_USUAL} lists of {_DEALS} games"
    yield Target(f"{job}, in s", {"csv": usual.seconds}, at_most=3)
    yield Target(f"{job}, in MB", {"csv": usual.peak_megabytes}, at_most=150)
    growth = {
        str(kind): runs[kind, 10 * _USUAL].seconds / runs[kind, _USUAL].seconds for kind in FileType
    }
    yield Target("Checking ten times the lists, in times the time", growth, at_most=12)


def as_file(rows: list[list[Cell]], kind: FileType) -> bytes:
    return written([Table("List", [_HEADINGS, *rows])], kind, "en")


def list_rows(table: int) -> Iterator[list[Cell]]:
    dice = Random(table)
    for _ in range(_DEALS):
        game, matadors = dice.choice(_GAMES), dice.choice((-3, -2, -1, 1, 2, 3, 4))
        hand, won = dice.random() < 0.2, dice.random() < 0.8
        score = _SKAT.score_hand(contract={"game": game, "hand": hand}, matadors=matadors, won=won)
        declarer = f"Player {table * 4 + dice.randrange(4)}"
        level, result = "Hand" if hand else "", "won" if won else "lost"
        yield [table + 1, declarer, game, matadors, level, result, score.points]


def _check(lists: list[list[list[Cell]]], kind: FileType) -> Run:
    with TemporaryDirectory() as folder:
        for number, rows in enumerate(lists):
            Path(folder, f"{number}.{kind}").write_bytes(as_file(rows, kind))
        done = run("check", "--json", folder)
    answer = json.loads(done.output)
    if not answer["agrees"] or len(answer["sheets"]) != len(lists):
        sys.exit(f"Not all {len(lists)} lists agree.")
    return done
