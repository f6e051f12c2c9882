"""Races for the tests, and Slapjack's states and moves. Speed's are in tests/games/speed."""

from tests.games.speed.positions import lists
from tests.support.client import Referee

slapjack = Referee("slapjack")


def table(stacks, showing="", covered="", turn=None, **rules):
    """Slapjack after its first flip, with only the cards that matter. Seat 0 turned first."""
    stacks, showing = lists(stacks), showing.split()
    return {
        "rules": {"players": len(stacks), **rules},
        "turn": turn,
        "stacks": stacks,
        "table": covered.split(),
        "showing": showing,
        "turned_by": list(range(len(showing))),
        "flips": 1,
    }


def slap(seat, card, **seen):
    return {"type": "slap", "seat": seat, "card": card, **seen}


def flip(**fields):
    return {"type": "flip", **fields}


def timed(*moves, times=None):
    """Attempts at these times, or else one after another."""
    times = times or range(len(moves))
    return [{"at_ms": at_ms, "move": move} for at_ms, move in zip(times, moves, strict=True)]


def race(referee, state, *moves, times=None, **asked):
    return referee.ask("race", state=state, attempts=timed(*moves, times=times), **asked)


def rulings(reply):
    """Each attempt's status, followed by its violation's code if it has one."""
    return [
        f"{result['status']} {result.get('violation', {}).get('code', '')}".strip()
        for result in reply["results"]
    ]
