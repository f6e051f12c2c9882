"""Spades and Skat against the `suggest` of release 1.1.0, on the same deals for both."""

from collections.abc import Iterator
from itertools import count, islice
from typing import Any

import cardref
from benchmarks.strength.players import Player, ours, played_out, released, row
from tests.support.server import Server

COMMIT = "5ed3fa6"
# Under the default rules a bag is a tenth of 100.
_BAG = 10


def spades_hands(server: Server, effort: int, deals: int, target: float) -> list[str]:
    """Each deal is played from both sides."""
    new, old = ours("spades", effort), released("spades", server)
    margins = []
    for seed in range(deals):
        dealt, margin = cardref.referee("spades").deal(seed=str(seed)).state, 0.0
        for side, players in enumerate([[new, old] * 2, [old, new] * 2]):
            score = played_out("spades", dealt, players).score
            worth = [p - _BAG * bags for p, bags in zip(score.points, score.bags, strict=True)]
            margin += (worth[side] - worth[1 - side]) / 2
        margins.append(margin)
    return row(f"Spades, effort {effort}: points of margin a hand", margins, target, "deals")


def spades_games(server: Server, games: int) -> list[str]:
    new, old = ours("spades", 2), released("spades", server)
    wins = []
    for game in range(games):
        side = game % 2
        before: dict[str, Any] = {}
        for hand in count():
            dealt = cardref.referee("spades").deal(seed=f"{game // 2}/{hand}", **before).state
            end = played_out("spades", dealt, ([old, new] if side else [new, old]) * 2).state
            before = {"state": end}
            if end.outcome:
                wins.append(100.0 * (side in end.outcome.winners))
                break
    return row("Spades, effort 2: games won in 100", wins, 65, "games")


def skat_games(server: Server, games: int) -> Iterator[list[str]]:
    """The old player bids and declares for all, so that the same games are played."""
    new, old = ours("skat", 2), released("skat", server)
    gains: tuple[list[float], list[float]] = [], []
    for state in islice(_declared(old), games):
        usual = _wins(state, old, old)
        gains[0].append(_wins(state, new, old) - usual)
        gains[1].append(usual - _wins(state, old, new))
    yield row("Skat, effort 2: more games won in 100 as declarer", gains[0], 6, "games")
    yield row("Skat, effort 2: the same as defenders", gains[1], 4, "games")


def _declared(bidder: Player) -> Iterator[Any]:
    for seed in count():
        dealt = cardref.referee("skat").deal(seed=str(seed)).state
        if (state := played_out("skat", dealt, [bidder] * 3, until="play").state).contract:
            yield state


def _wins(state: Any, declarer: Player, defender: Player) -> float:
    players = [declarer if seat == state.declarer else defender for seat in range(3)]
    return 100.0 * bool(played_out("skat", state, players).score.won)
