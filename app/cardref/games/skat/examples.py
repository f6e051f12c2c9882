"""The requests that the contract shows, where a seeded game would give none or a poor one."""

from typing import Any

from cardref.engine.moves.kinds import Concede
from cardref.games.skat import moves
from cardref.games.skat.contracts import Contract
from cardref.games.skat.deck import GameType

_HEARTS = {"contract": {"game": "hearts"}, "bid": 18, "matadors": 2}
_LIST = {
    "names": ["Forehand", "Middlehand", "Rearhand"],
    "sheet": [
        {"declarer": 0, **_HEARTS, "won": True, "claimed": {"points": 30}},
        {"passed": True},
        {"declarer": 2, "contract": {"game": "null"}, "tricks_won": 1},
    ],
}
_TWO_DEALS = {
    "dealer": 2,
    "deals": [
        {"seed": "first", "moves": [moves.Pass(1), moves.Pass(2), moves.Pass(0)]},
        {
            "seed": "second",
            "moves": [
                moves.Pass(2),
                moves.Pass(0),
                moves.Declare(1, Contract(GameType.HEARTS, hand=True)),
                Concede(2),
            ],
            "claimed": {"points": 40},
        },
    ],
    "claimed": {"totals": [0, 90, 0]},
}


EXAMPLES: dict[str, Any] = {
    "score-hand": {**_HEARTS, "card_points": 91, "tricks_won": 8},
    "score-game": _LIST,
    "verify": _TWO_DEALS,
}
