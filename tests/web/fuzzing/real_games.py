"""Fuzzed requests, moved into real games. Random states are seldom possible ones."""

import random
from dataclasses import dataclass
from functools import cache

from cardref.testing.playouts import play_hands
from tests.support.client import Referee
from tests.support.contract import contract

SEED = "fuzz"
# By operation: whether a reply shows that the rules were at work, and did more than say no.
REACHED = {
    "resolve-rules": lambda reply: reply["in_force"],
    "deal": lambda reply: reply["legal_moves"] and reply.get("views"),
    "legal-moves": lambda reply: reply["legal_moves"],
    "validate": lambda reply: reply["legal"],
    "apply": lambda reply: reply["applied"],
    "replay": lambda reply: reply["moves_applied"] and {"views", "steps"} <= set(reply),
    "view": lambda reply: reply["legal_moves"],
    "race": lambda reply: reply["events"],
    "suggest": lambda reply: reply["move"],
    "analyse": lambda reply: reply["moves"],
    "sample": lambda reply: reply["states"],
    "remaining-tricks": lambda reply: reply["verdict"] != "undecided",
    "verify": lambda reply: any(deal["moves_applied"] for deal in reply["deals"]),
    "standings": lambda reply: reply["standings"] and not reply["errors"],
    "check-sheets": lambda reply: reply["standings"] and reply["complete"],
}
NAMES = ["Ada", "Ben", "Cem", "Dee", "Eli", "Fay", "Gus"]


@dataclass
class Game:
    rules: dict
    hands: list


def in_a_real_game(game, operation, body):
    """The body with a real position or real deals, and again with all else that goes with them."""
    if body.get("effort", 2 * (operation == "analyse")) > 1:
        body = {**body, "effort": 1}  # more is only more of the same
    fuzzed = {name: value for name, value in body.items() if name != "state"}
    dice = random.Random(repr(fuzzed))
    played = dice.choice(_games(game))
    if operation == "verify":
        real = {"rules": played.rules, "deals": _deals(played)}
        yield {**fuzzed, **real, "deals": [*real["deals"], *fuzzed["deals"]]}
        yield {**fuzzed, **real, "dealer": played.hands[0][0].state["dealer"]}
    elif operation == "resolve-rules":
        yield {"rules": {**fuzzed.get("rules", {}), **played.rules}}
    elif operation == "standings":
        field = "lists" if "lists" in body else "matches"
        state = played.hands[0][0].state
        names = NAMES[: len(state.get("scores", state["hands"]))]
        real = {"rules": played.rules, "names": names, "sheet": _rows(played)}
        yield {**fuzzed, field: [real, *fuzzed[field]]}
        yield {**fuzzed, field: [real]}
    elif operation == "deal":
        yield {**fuzzed, "state": played.hands[0][-1].reply["state"], **_shown(game, operation)}
    else:
        real = _position(dice.choice(played.hands), operation, dice)
        yield {**fuzzed, "state": real["state"]}
        matching = {name: real.get(name, value) for name, value in body.items()}
        yield {**matching, **_shown(game, operation)}


def _shown(game, operation):
    """All that a host can ask to have in the operation's reply."""
    name = f"{contract().title(game)}{operation.title().replace('-', '')}Request"
    takes = contract().schema(name)["properties"]
    return {
        flag: True
        for flag in ("views", "details", "steps", "states", "list_moves")
        if flag in takes
    }


@cache
def _games(name):
    referee = Referee(name)
    rulebook = referee.rulebook()
    tables = [{"preset": preset} for preset in rulebook["presets"]][:3]
    if "lay_down" in rulebook["options"]:
        tables.append({"lay_down": True})
    return [Game(rules, play_hands(referee, rules, SEED, hands=2)) for rules in tables]


def _deals(game):
    return [
        {"seed": f"{SEED}/{number}", "moves": [turn.move for turn in turns]}
        for number, turns in enumerate(game.hands)
    ]


def _rows(game):
    return [row for turns in game.hands if (row := turns[-1].reply["row"])]


def _position(turns, operation, dice):
    if operation == "remaining-tricks":
        turns = [turn for turn in turns if turn.state["phase"] == "play"] or turns
    turn, *later = turns[dice.randrange(len(turns)) :]
    return {
        "state": turn.state,
        "seat": turn.legal[0].get("seat", 0),
        "move": turn.move,
        "moves": [each.move for each in (turn, *later)],
        "attempts": [{"at_ms": 0, "move": turn.move}],
    }
