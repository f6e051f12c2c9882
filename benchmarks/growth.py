"""Ten times the usual input, for each operation of each game."""

from collections.abc import Callable, Iterator
from random import Random
from typing import Any, NamedTuple

from benchmarks import audit, pairing, sheets, tournaments
from benchmarks.in_process import microseconds, posting
from benchmarks.positions import (
    BATCH_ITEMS,
    ENDLESS,
    IN_EVERY_RELEASE,
    endless_slapjack,
    play,
    series,
)
from benchmarks.report import Target, print_table
from cardref.operations.registry import all_games
from cardref.schema.writing import encode
from cardref.sheets.files.writing import FileType
from cardref.web.routes import routes_for
from checks.failures import Failure
from tests.support.forms import as_form

# They take one position or one hand, which a deck bounds, or no input to speak of.
_BOUNDED = {
    *("rules", "resolve-rules", "deal", "legal-moves", "validate", "apply", "view", "score-hand"),
    *("suggest", "analyse", "sample", "remaining-tricks", "describe", "layouts", "template"),
}
_SPADES_HAND = {"bids": [3, 3, 3, 3], "tricks_won": [4, 3, 3, 3]}


class _Input(NamedTuple):
    usual: int
    unit: str
    body: Callable[[int], Any]


def measure() -> Iterator[Target]:
    inputs = {path: each for game in IN_EVERY_RELEASE for path, each in _inputs(game)} | dict(
        _of_any_game()
    )
    growing = {
        r.path
        for r in routes_for(all_games())
        if r.game in IN_EVERY_RELEASE and r.operation.name not in _BOUNDED
    }
    if unmeasured := growing - {f"/v1/{path}" for path in inputs}:
        raise Failure(f"These operations need an input here: {sorted(unmeasured)}")
    rows, growth = [], {}
    for path, (usual, unit, body) in inputs.items():
        sends = [posting(f"/v1/{path}", *_encoded(body(size))) for size in (usual, 10 * usual)]
        # In turns of equal length, so that a change in the machine's speed hits both alike.
        turns = [(microseconds(sends[0], 1, 10), microseconds(sends[1], 1, 1)) for _ in range(9)]
        small, large = (min(times) / 1000 for times in zip(*turns, strict=True))
        growth[path] = large / small
        figures = (f"{each:.1f}" for each in (small, large, large / small))
        rows.append([f"`{path}`", f"{usual} {unit}", *figures])
    print_table("Growth", ["Request", "Usual input", "ms", "With ten times, ms", "Growth"], rows)
    yield Target("Ten times the input, in times the time", growth, at_most=12)


def _inputs(game: str) -> Iterator[tuple[str, _Input]]:
    hand = play(game)
    # Only Slapjack has no longest hand. The others' is the larger input.
    record, moves = (endless_slapjack(2000), 200) if game == "slapjack" else (hand, 0)
    inputs = {
        "batch": _Input(BATCH_ITEMS, "items", hand.batch),
        "replay": _Input(
            moves or len(hand.moves) // 10,
            "moves",
            lambda count: {"state": record.states[0], "moves": record.moves[:count]},
        ),
        "score-game": _Input(48 if game == "skat" else 10, "rows", lambda n: _sheet(game, n)),
    }
    if game in ("speed", "slapjack"):
        inputs["race"] = _Input(10, "attempts", hand.race)
    else:
        files = _Input(5, "files", lambda count: {"files": [_file(game, n) for n in range(count)]})
        inputs |= {"check-sheets": files, "standings-file": files}
        inputs["pairings"] = _Input(100, "entrants", lambda n: pairing.request("by_rank", n, 4, 5))
        inputs["verify"] = _Input(12, "deals", lambda count: series(game, count))
    if game == "spades":
        inputs["standings"] = _Input(20, "matches", _matches)
    if game == "skat":
        inputs["standings"] = _Input(10, "lists", _lists)
        inputs["audit-iss"] = _Input(50, "records", lambda n: "".join(map(audit.record, range(n))))
    return ((f"{game}/{operation}", each) for operation, each in inputs.items())


def _of_any_game() -> Iterator[tuple[str, _Input]]:
    """The games on the kit share this code, so one stands for them."""

    def pads(count: int) -> Any:
        hands = "\n".join(f"{n + 1},13,{13 - n},{n},0" for n in range(7))
        tables = (f"Hand,A{n},B{n},C{n},D{n}\n{hands}".encode() for n in range(count))
        return {"files": [(f"{n}.csv", data) for n, data in enumerate(tables)]}

    def results(count: int) -> Any:
        rows = (f"Player {n},{n % 50},{n % 7},{n % 50 + n % 7}" for n in range(count))
        return {"files": [("a.csv", "\n".join(["Name,Round 1,Round 2,Total", *rows]).encode())]}

    yield "hearts/check-sheets", _Input(5, "pads", pads)
    yield "euchre/check-sheets", _Input(100, "entrants", results)


def _encoded(body: Any) -> tuple[bytes, str]:
    if isinstance(body, str):
        return body.encode(), "text/plain"
    return as_form(body) if "files" in body else (encode(body), "application/json")


def _sheet(game: str, rows: int) -> Any:
    if game == "skat":
        return tournaments.official_list(Random(0), 0, slip=0, deals=rows)
    if game == "spades":
        return {"rules": ENDLESS[game], "sheet": [_SPADES_HAND] * rows}
    return {"rules": ENDLESS[game], "sheet": [{"winners": [row % 2]} for row in range(rows)]}


def _lists(count: int) -> Any:
    return {"lists": [tournaments.official_list(Random(n), n, slip=0) for n in range(count)]}


def _matches(count: int) -> Any:
    pairs = ([f"Team {match}", f"Team {match + 1}"] for match in range(count))
    return {"matches": [{"names": names, "sheet": [_SPADES_HAND] * 8} for names in pairs]}


def _file(game: str, number: int) -> tuple[str, bytes]:
    if game == "skat":
        return f"{number}.csv", sheets.as_file(list(sheets.list_rows(number)), FileType.CSV)
    teams = (f"Aces {number}", f"Owls {number}")
    lines = [",".join(f"{team} bid,{team} tricks" for team in teams), *["6,7,6,6"] * 8]
    return f"{number}.csv", "\n".join(lines).encode()
