"""The hands that are measured, and the requests made from them."""

import random
from dataclasses import dataclass
from typing import Any

import cardref
from cardref.engine.moves.kinds import Move
from cardref.games.slapjack.rules import ReEntry
from cardref.operations.registry import served
from cardref.registry import game_named
from cardref.schema.writing import plain
from cardref.serving.served_game import ServedGame

# Those that earlier releases have, and that can so be measured side by side with them.
IN_EVERY_RELEASE = ("spades", "skat", "speed", "slapjack")
BATCH_ITEMS = 100
SEED = "benchmark"
# Rules under which a long sheet or series is still one game.
ENDLESS = {
    "spades": {"target": 99_999},
    "speed": {"games_to_win": 99},
    "slapjack": {"games_to_win": 99},
}
# Skat is played in a suit after a pick-up, as it mostly is, and Spades with modest bids.
_USUAL = {"bid": (3, 18), "contract": ({"game": "hearts", "hand": False, "ouvert": False},)}


@dataclass(frozen=True)
class Hand:
    """`states[i]` is the position before `moves[i]`, and the last is the end."""

    game: ServedGame
    states: list[Any]
    moves: list[Move]

    @property
    def middle(self) -> int:
        """The first position from half way on in which a card is played, turned or drawn."""
        later = range(len(self.moves) // 2, len(self.moves))
        return next(at for at in later if self.moves[at].type in ("play", "flip", "draw"))

    def requests(self) -> dict[str, Any]:
        """A body for each operation. Each has the whole state, as a backend would keep it."""
        state, move = self.states[self.middle], self.moves[self.middle]
        facts = self.game.examples["score-hand"]
        bodies = {
            "validate": {"state": state, "move": move},
            "legal-moves": {"state": state},
            "apply": {"state": state, "move": move},
            "score-hand": {"state": self.states[-1]} if "state" in facts else facts,
            "replay": {"state": self.states[0], "moves": self.moves},
            "batch": self.batch(BATCH_ITEMS),
        }
        return {operation: plain(body) for operation, body in bodies.items()}

    def race(self, attempts: int) -> Any:
        """The first moves, each tried twice: the dearest race, since half of it takes effect."""
        tried = enumerate(self.moves[: attempts // 2] * 2)
        attempted = [{"at_ms": at, "move": move} for at, move in tried]
        assert len(attempted) == attempts
        return plain({"state": self.states[0], "attempts": attempted, "views": True})

    def batch(self, items: int) -> Any:
        question = {"state": self.states[self.middle], "move": self.moves[self.middle]}
        return plain({"validate": [question] * items})


def play(name: str) -> Hand:
    """A seeded hand in which every jack is slapped and nobody concedes."""
    referee: Any = cardref.referee(name)
    dice = random.Random(name)
    states = [referee.deal(seed=SEED).state]
    moves: list[Move] = []
    while legal := referee.legal_moves(state=states[-1]).legal_moves:
        if name in IN_EVERY_RELEASE:
            moves.append(_choose(legal, dice))
        else:
            moves.append(referee.suggest(state=states[-1], seat=legal[0].seat).move)
        states.append(referee.apply(state=states[-1], move=moves[-1]).state)
    return Hand(served(game_named(name)), states, moves)


def endless_slapjack(moves: int) -> Hand:
    """A game in which nobody slaps, so that the table is recycled again and again."""
    referee = cardref.referee("slapjack")
    # Otherwise a jack among the last cards would have to be slapped.
    rules = {"re_entry": ReEntry.NEVER}
    states = [referee.deal(seed=SEED, rules=rules).state]
    made: list[Any] = []
    for _ in range(moves):
        made.append(referee.legal_moves(state=states[-1]).legal_moves[-1])
        states.append(referee.apply(state=states[-1], move=made[-1]).state)
    return Hand(served(game_named("slapjack")), states, made)


def series(name: str, deals: int) -> Any:
    """A body for `verify`: so many hands of a game that does not end."""
    referee, dice = cardref.referee(name), random.Random(name)
    heading: dict[str, Any] = {"dealer": 0, "rules": ENDLESS.get(name, {})}
    played, dealt_from = [], heading
    for seed in map(str, range(deals)):
        state, moves = referee.deal(seed=seed, **dealt_from).state, []
        while legal := referee.legal_moves(state=state).legal_moves:
            moves.append(_choose(legal, dice))
            state = referee.apply(state=state, move=moves[-1]).state
        played.append({"seed": seed, "moves": moves})
        dealt_from = {"state": state}
    return plain({**heading, "deals": played})


def _choose(legal: tuple[Move, ...], dice: random.Random) -> Move:
    for move in legal:
        fields = plain(move)
        if any(fields.get(name) in usual for name, usual in _USUAL.items()):
            return move
    for kind in ("pick_up", "pass", "slap"):
        if preferred := [move for move in legal if move.type == kind]:
            return dice.choice(preferred)
    return dice.choice(legal)
