"""The requests that the contract shows, where a seeded game would give none or a poor one."""

from typing import Any

from cardref.engine.moves.kinds import Play
from cardref.games.spades import moves

_SHORT_GAME = {
    "rules": {"hand_size": 2, "target": 100},
    "dealer": 3,
    "deals": [
        {
            "seed": "example",
            "moves": [
                moves.Bid(0, moves.Nil.SEEN),
                *map(moves.Bid, (1, 2, 3), (1, 2, 1)),
                *map(Play, (0, 1, 2, 3), ("5C", "AC", "8S", "JC")),
                *map(Play, (2, 3, 0, 1), ("KS", "5H", "JD", "QH")),
            ],
        }
    ],
    "claimed": {"scores": [120, -20]},
}


EXAMPLES: dict[str, Any] = {
    "validate": {
        "state": {
            "phase": "play",
            "turn": 2,
            "hands": [None, None, ["AS", "4H", "2C"], None],
            "trick": ["KH", "9H"],
        },
        "move": {"type": "play", "seat": 2, "card": "AS"},
    },
    "verify": _SHORT_GAME,
    "score-hand": {
        "bids": [4, "nil", 3, 5],
        "tricks_won": [5, 0, 3, 5],
        "claimed": {"points": [70, 150]},
    },
    "score-game": {
        "names": ["North-South", "East-West"],
        "sheet": [
            {"bids": [4, "nil", 3, 5], "tricks_won": [5, 0, 3, 5]},
            {
                "sides": [{"bid": 6, "tricks_won": 5}, {"bid": 6, "tricks_won": 8}],
                "claimed": {"scores": [11, 212]},
            },
        ],
    },
}
