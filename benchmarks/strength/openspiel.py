"""Against OpenSpiel's bots under the default rules. Each deal is played from every side."""

from collections.abc import Iterator
from importlib import import_module
from random import Random
from statistics import mean
from typing import Any

import pyspiel

import cardref
from benchmarks.strength.players import ours, row

_SIMULATIONS = 1000
# By game: their name for it, its options, and about the range of a hand's returns.
_THEIRS: dict[str, tuple[str, dict[str, Any], float]] = {
    "hearts": ("hearts", {"qs_breaks_hearts": False}, 26),
    "oh-hell": ("oh_hell", {"players": 4}, 15),
    "euchre": ("euchre", {"stick_the_dealer": True}, 4),
    "gin-rummy": ("gin_rummy", {}, 0),
}


class _Table:
    """One hand in both programs. The tests that compare them say what a move is in theirs."""

    def __init__(self, game: str, seed: int) -> None:
        name, options, _ = _THEIRS[game]
        self.game, self.referee = game, cardref.referee(game)
        self.names: Any = import_module(f"tests.games.{name}.test_openspiel")
        self.theirs = pyspiel.load_game(name, options).new_initial_state()
        self.reply: Any = getattr(self, f"_deal_{name}")(
            Random(seed).sample(c := self.names.CARDS, len(c))
        )

    def _deal_hearts(self, deck: list[str]) -> Any:
        """A hand without a pass, since their bot crashes in one."""
        self._tell(0, *map(self.names.CARDS.index, deck))
        hands = [deck[seat::4] for seat in range(4)]
        return self.referee.deal(dealer=3, hands=hands, hands_played=3)

    def _deal_oh_hell(self, deck: list[str]) -> Any:
        """A hand of seven cards, the fourth of a game."""
        self._tell(7, 3, *map(self.names.CARDS.index, deck[:29]))
        hands = [deck[seat:28:4] for seat in range(4)]
        return self.referee.deal(dealer=3, hands=hands, upcard=deck[28], hands_played=3)

    def _deal_euchre(self, deck: list[str]) -> Any:
        """The programs make trumps in different steps, so our rules of thumb do that for all."""
        self._tell(0, *map(self.names.CARDS.index, deck[:21]))
        cards = {"hands": [deck[seat:20:4] for seat in range(4)], "upcard": deck[20]}
        self.reply = self.referee.deal(rules={"preset": "tournament"}, dealer=0, **cards)
        while (state := self.reply.state).phase != "play":
            move = ours("euchre", 0)(state, state.turn)
            if move.type == "discard" and move.card == state.upcard:
                move = self.reply.legal_moves[0]  # they bar it
            self.make(move)
        if self.names.ALONE not in self.theirs.legal_actions():
            self._tell(self.theirs.legal_actions()[0])  # their dealer exchanges though he sits out
        self._tell(self.names.ALONE if state.alone else self.names.WITH_PARTNER)
        return self.reply

    def _deal_gin_rummy(self, deck: list[str]) -> Any:
        self._tell(*map(self.names.CARDS.index, deck[:21]))
        cards = {"hands": [deck[:10], deck[10:20]], "discards": [deck[20]], "stock": deck[:20:-1]}
        return self.referee.deal(dealer=1, **cards)

    def _tell(self, *actions: int) -> None:
        for action in actions:
            self.theirs.apply_action(action)

    def _actions(self, move: Any) -> Any:
        return self.names.Hand.actions_of(None, move)

    def make(self, move: Any) -> None:
        self._tell(*self._actions(move))
        if getattr(move, "pile", None) == "stock":
            self._tell(self.names.CARDS.index(self.reply.state.stock[-1]))
        self.reply = self.referee.apply(state=self.reply.state, move=move)
        assert self.reply.legal

    def their_move(self, bot: Any, seat: int) -> Any:
        """Where the bot's move is not legal for us, our rules of thumb stand in."""
        actions: tuple[int, ...] = (bot.step(self.theirs),)
        if actions[0] == getattr(self.names, "KNOCK", None):
            actions += (bot.step(self.theirs.child(actions[0])),)
        same = (m for m in self.reply.legal_moves if (m.seat, self._actions(m)) == (seat, actions))
        return next(same, None) or ours(self.game, 0)(self.reply.state, seat)


def _bot(game: str, seat: int, seed: int) -> Any:
    if game == "gin-rummy":
        parameters = pyspiel.load_game("gin_rummy").get_parameters()
        return pyspiel.make_simple_gin_rummy_bot(parameters, seat)
    rollouts = pyspiel.RandomRolloutEvaluator(1, seed)
    most_visited = pyspiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT
    return pyspiel.ISMCTSBot(
        seed, rollouts, _THEIRS[game][2], _SIMULATIONS, -1, most_visited, False, True
    )


def _margin(game: str, seed: int, parity: int) -> float:
    """Of our seats, which are every other one, over theirs."""
    table, player = _Table(game, seed), ours(game, 0 if game == "gin-rummy" else 2)
    bots = [_bot(game, seat, seed) for seat in range(len(table.reply.state.hands))]
    while table.reply.legal_moves:
        seat = table.theirs.current_player()
        is_ours = seat % 2 == parity
        table.make(
            player(table.reply.state, seat) if is_ours else table.their_move(bots[seat], seat)
        )
    points = table.reply.score.points
    lead: float = mean(points[parity::2]) - mean(points[1 - parity :: 2])
    return -lead if game == "hearts" else lead


def against_bots(deals: dict[str, int]) -> Iterator[list[str]]:
    for game, count in deals.items():
        margins = [(_margin(game, seed, 0) + _margin(game, seed, 1)) / 2 for seed in range(count)]
        rival = "effort 0, its simple bot" if game == "gin-rummy" else "effort 2, IS-MCTS"
        yield row(f"{game}, {rival}: points of margin a hand", margins, 0, "deals")
