"""Stores what this version answers, as a promise that later ones must keep (`make promises`)."""

import json
import shutil
import sys
from pathlib import Path

from cardref import __version__
from cardref.testing.playouts import play_hands
from tests.promises import surface
from tests.support.client import Referee, client
from tests.support.contract import contract
from tests.support.server import CHECKOUT

RELEASES = Path(__file__).parent / "releases"
SHEETS = CHECKOUT / "examples" / "sheets"
# The options that no preset turns on.
IN_NO_PRESET = {
    "spades": [
        {"preset": "book", "table_talk": True, "lay_down": True, "boston_points": 100},
        {"team_bid": "second_partner", "blind_bid": 6, "blind_nil_deficit": 0},
    ],
    "skat": [{"preset": "pub", "ramsch_skat": "loser", "lay_down": True}],
    "hearts": [{"players": 5, "moon": "best", "no_trick_bonus": 5}],
    "euchre": [{"defend_alone": True, "lowest_rank": "7"}],
    "oh-hell": [{"players": 7, "trumps": "rotating", "schedule": "up"}],
    "gin-rummy": [{"oklahoma": True}],
    "slapjack": [{"jack_stops_play": True}],
}


def answer_to(method, path, body):
    """The status, and the reply's JSON or the name of the file that it is."""
    if isinstance(body, str):
        reply = client().send(method, path, body.encode(), "text/plain")
    else:
        reply = client().get(path) if method == "GET" else client().post(path, body)
    file = reply.headers.get("Content-Disposition")
    return reply.status, {"file": file} if file else reply.json


def requests():
    for method, path, operation in contract().operations():
        content = operation.get("requestBody", {"content": {"": {}}})["content"]
        yield method, path, next(iter(content.values())).get("example")
    yield "POST", "/v1/skat/audit-iss", surface.SAMPLE_GAMES.read_text("utf-8")
    for game in client().get("/v1/games").json["games"]:
        for operation, body in of_a_game(Referee(game["name"]), game["operations"]):
            yield "POST", f"/v1/{game['name']}/{operation}", body


def of_a_game(referee, operations):
    presets = [{"preset": preset} for preset in referee.rulebook()["presets"]]
    for index, rules in enumerate([*presets, *IN_NO_PRESET.get(referee.game, ())]):
        yield "resolve-rules", {"rules": rules}
        yield from of_a_hand(referee, rules, in_full=index == 0)
        if "verify" in operations:
            yield from of_a_host(referee, rules)
    if "check-sheets" in operations:
        yield from of_a_referee(referee)


def of_a_host(referee, rules):
    """What a host stores: seeds, moves and rows."""
    deal = {"rules": rules, "dealer": 1}
    reply, moves = referee.ask("deal", **deal, seed="hosted"), []
    while "score" not in reply:
        state = reply["state"]
        moves.append(
            referee.ask("suggest", state=state, seat=reply["legal_moves"][0]["seat"])["move"]
        )
        reply = referee.ask("apply", state=state, move=moves[-1])
    yield "verify", {**deal, "deals": [{"seed": "hosted", "moves": moves}]}
    yield "view", {"state": state, "seat": moves[-1]["seat"], "details": True}
    yield "replay", {"state": state, "moves": moves[-1:], "steps": True, "list_moves": True}
    names = [f"Player {seat}" for seat in range(len(state["hands"]))]
    yield "score-game", {"rules": rules, "names": names, "sheet": [reply["row"]]}


def of_a_referee(referee):
    """Sheets that were kept, and empty ones that were handed out."""
    for sample in sorted(SHEETS.glob(f"{referee.game}-*.csv")):
        yield "check-sheets", {"files": [sample.read_text("utf-8")], "cells": True}
    for layout in client().get(f"/v1/{referee.game}/layouts").json["layouts"]:
        for language in ("en", "de"):
            asked = {"layout": layout["name"], "format": "csv"}
            empty = client().post(
                f"/v1/{referee.game}/template", asked, HTTP_ACCEPT_LANGUAGE=language
            )
            yield "check-sheets", {"files": [empty.data.decode()]}


def of_a_hand(referee, rules, *, in_full):
    """A seeded deal, a stored record and stored states; `in_full`, refusals and problems too."""
    hands = (play_hands(referee, rules, seed, hands=1)[0] for seed in range(3))
    turns = max(hands, key=len)
    middle, last = turns[len(turns) // 2], turns[-1]
    yield "deal", {"rules": rules, "seed": "promised ♠"}
    yield "replay", {"state": turns[0].state, "moves": [turn.move for turn in turns]}
    yield "apply", {"state": middle.state, "move": middle.move, "views": in_full}
    yield "deal", {"state": last.reply["state"], "seed": "next"}
    if not in_full:
        return
    yield "legal-moves", {"state": middle.state}
    yield "view", {"state": middle.state, "seat": 1}
    yield "apply", {"state": last.state, "move": last.move}
    yield "validate", {"state": last.reply["state"], "move": middle.move}
    yield "apply", {"state": {}, "move": middle.move}
    yield "view", {"state": middle.state, "seat": 9}
    yield "deal", {"rules": {"preset": "none"}}
    yield "batch", {"legal_moves": [{"state": middle.state}, {"state": {}}]}


def main():
    target = RELEASES / f"{__version__}.jsonl"
    if target.exists():
        sys.exit(f"{target.name} is a promise already made. Raise the version to make another.")
    entries = [surface.today() | {"runs": surface.runs()}]
    for method, path, body in requests():
        status, answer = answer_to(method, path, body)
        entries.append(
            {"method": method, "path": path, "body": body, "status": status, "answer": answer}
        )
    target.write_text("".join(json.dumps(each, separators=(",", ":")) + "\n" for each in entries))
    shutil.copy(
        CHECKOUT / "openapi.yaml", CHECKOUT / f"checks/clients/contracts/{__version__}.yaml"
    )


if __name__ == "__main__":
    main()
