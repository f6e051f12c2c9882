"""Spades and Skat played by `suggest`, and by random cards."""

import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import cardref
from cardref.games.skat.scoring.score import SkatScore
from cardref.games.skat.state import SkatState
from cardref.games.spades.state import SpadesState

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
