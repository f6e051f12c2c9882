"""Stores what this version answers, as a promise that later ones must keep (`make promises`)."""

import json
import sys
from dataclasses import fields
from pathlib import Path

from cardref import __version__
from cardref.settings import PREFIX, Settings
from tests.conformance.playouts import play_hands
from tests.support.client import Referee, client
from tests.support.contract import contract

RELEASES = Path(__file__).parent / "releases"
SAMPLE_GAMES = Path(__file__).parents[2] / "examples" / "sample-games.sgf"


def send(method, path, body):
    if isinstance(body, str):
        return client().send(method, path, body.encode(), "text/plain")
    return client().get(path) if method == "GET" else client().post(path, body)


def requests():
    for method, path, operation in contract().operations():
        content = operation.get("requestBody", {"content": {"": {}}})["content"]
        yield method, path, next(iter(content.values())).get("example")
    yield "POST", "/v1/skat/audit-iss", SAMPLE_GAMES.read_text("utf-8")
    for game in client().get("/v1/games").json["games"]:
        referee = Referee(game["name"])
        for index, preset in enumerate(referee.rulebook()["presets"]):
            for operation, body in of_a_hand(referee, {"preset": preset}, in_full=index == 0):
                yield "POST", f"/v1/{referee.game}/{operation}", body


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
    entries = [{"settings": [PREFIX + each.name.upper() for each in fields(Settings)]}]
    for method, path, body in requests():
        reply = send(method, path, body)
        asked = {"method": method, "path": path, "body": body}
        entries.append({**asked, "status": reply.status, "answer": reply.json})
    target.write_text("".join(json.dumps(each, separators=(",", ":")) + "\n" for each in entries))


if __name__ == "__main__":
    main()
