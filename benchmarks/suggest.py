"""How well `suggest` plays: the tables of docs/suggest.md."""

import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from statistics import mean, median
from typing import Any

import cardref
from benchmarks.report import print_table
from cardref.games.skat.scoring.score import SkatScore
from cardref.games.skat.state import SkatState
from cardref.games.spades.state import SpadesState

SPADES_GAMES, SKAT_DEALS = 300, 3000
# A game that gets this far is given up.
LONGEST_GAME = 100

spades, skat = cardref.referee("spades"), cardref.referee("skat")


def played_out(referee: Any, state: Any, choose: Callable[[Any], Any] = lambda _: None) -> Any:
    """The reply that ends a hand. Where `choose` gives no move, the suggested one is made."""
    while True:
        move = choose(state) or referee.suggest(state=state, seat=state.turn).move
        reply = referee.apply(state=state, move=move)
        assert reply.legal, reply.violation
        if (state := reply.state).phase == "over":
            return reply


def random_cards(referee: Any, seed: int, plays_at_random: Callable[[Any], bool]) -> Any:
    """A `choose` for seats that bid as suggested, and then play any legal card."""
    dice = random.Random(seed)

    def choose(state: Any) -> Any:
        if state.phase == "play" and plays_at_random(state):
            return dice.choice(referee.legal_moves(state=state).legal_moves)
        return None

    return choose


def spades_game(seed: int, random_side: int | None = None) -> Iterator[SpadesState]:
    """The state after each hand of a standard game."""
    choose = random_cards(spades, seed, lambda state: state.turn % 2 == random_side)
    state = spades.deal(seed=f"{seed}/0").state
    for hand in range(1, LONGEST_GAME):
        yield (state := played_out(spades, state, choose).state)
        if state.outcome:
            return
        state = spades.deal(state=state, seed=f"{seed}/{hand}").state


def spades_points(seed: int) -> tuple[int, int]:
    """Side 0's points for one deal and its bids: by suggested cards, and by random ones."""
    state = spades.deal(seed=str(seed)).state
    at_random = random_cards(spades, seed, lambda state: state.turn % 2 == 0)
    replies = played_out(spades, state), played_out(spades, state, at_random)
    return replies[0].score.points[0], replies[1].score.points[0]


@dataclass(frozen=True)
class SkatDeal:
    state: SkatState
    score: SkatScore


def skat_games(deals: int, at_random: Callable[[Any], bool] = lambda _: False) -> list[SkatDeal]:
    """Those of the deals that are not passed in."""
    ends = (
        played_out(skat, skat.deal(seed=str(seed)).state, random_cards(skat, seed, at_random))
        for seed in range(deals)
    )
    return [SkatDeal(end.state, end.score) for end in ends if end.state.contract]


def _share(flags: Iterator[object]) -> str:
    return f"{mean(map(bool, flags)):.0%}"


def _spades_rows() -> Iterator[tuple[str, object]]:
    games = [list(spades_game(seed)) for seed in range(SPADES_GAMES)]
    lengths = [len(game) for game in games]
    yield "Hands in a game to 500: median, most", f"{median(lengths):.0f}, {max(lengths)}"
    hands = [hand for game in games for hand in game]
    sets = sum(sum(game[-1].sets) for game in games)
    yield "Contracts made", f"{1 - sets / (2 * len(hands)):.0%}"
    bids = (pair for hand in hands for pair in zip(hand.bids, hand.tricks_won, strict=True))
    nils = [tricks == 0 for bid, tricks in bids if bid == "nil"]
    yield "Nils made", f"{_share(iter(nils))} of {len(nils)}"
    suggested, at_random = zip(*map(spades_points, range(10 * SPADES_GAMES)), strict=True)
    points = f"{mean(suggested):.0f}, {mean(at_random):.0f}"
    yield "A side's points a hand: by suggested cards, by random cards on the same bids", points
    ends = (list(spades_game(seed, random_side=1))[-1] for seed in range(SPADES_GAMES))
    won = _share(end.outcome and end.outcome.winners == (0,) for end in ends)
    yield "Games won against a side that plays random cards", won


def _skat_rows() -> Iterator[tuple[str, object]]:
    games = skat_games(SKAT_DEALS)
    yield "Deals played", f"{len(games) / SKAT_DEALS:.0%}"
    yield "Games that the declarer wins", _share(game.score.won for game in games)
    yield "Games overbid", sum(bool(game.score.overbid) for game in games)
    for who, declares in (("the declarer plays", True), ("the defenders play", False)):
        games = skat_games(SKAT_DEALS, lambda s, d=declares: (s.turn == s.declarer) == d)  # type: ignore[misc]
        yield f"Games that he wins if {who} random cards", _share(g.score.won for g in games)


if __name__ == "__main__":
    print_table("Spades", ["What", "Figure"], _spades_rows())
    print_table("Skat", ["What", "Figure"], _skat_rows())
