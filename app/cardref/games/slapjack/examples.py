"""The requests that the contract shows, where a seeded game would give none or a poor one."""

from typing import Any

from cardref.families.realtime.matches import MATCH_EXAMPLE

EXAMPLES: dict[str, Any] = {
    "validate": {
        "state": {"showing": ["QH", "4C"]},
        "move": {"type": "slap", "seat": 1, "card": "QH"},
    },
    "score-hand": {"state": {"stacks": [["??"] * 52, []], "table": [], "showing": []}},
    "score-game": MATCH_EXAMPLE,
}
