"""The requests that the contract shows, where a seeded game would give none or a poor one."""

from typing import Any

from cardref.families.realtime.matches import MATCH_EXAMPLE

EXAMPLES: dict[str, Any] = {
    "validate": {
        "state": {"hands": [["7H", "QS", "2C"], None], "piles": [["9D"], ["KC"]]},
        "move": {"type": "play", "seat": 0, "card": "7H", "pile": 0},
    },
    "score-hand": {"state": {"hands": [[], ["7H", "QS"]], "stocks": [[], ["??"]]}},
    "score-game": MATCH_EXAMPLE,
}
