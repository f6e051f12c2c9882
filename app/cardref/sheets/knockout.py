"""The names that a knockout's rounds have."""

import re
from functools import lru_cache

from cardref.sheets.cells import word
from cardref.tournaments.rounds import Stage

_FINAL = "final[es]?"
# By how many are still in it.
_NAMED = {
    2: f"(the|grand|grosses)?{_FINAL}|championship|endspiel|gold(medal)?|title"
    "|(1st|first)place|spielumplatz1",
    3: f"((spielum)?platz(3|drei)|(third|3rd)place|bronze(medal)?|kleinesfinale)"
    f"({_FINAL}|playoff)?",
    4: f"semis?({_FINAL})?|halb{_FINAL}|sf|hf",
    8: f"quarters?({_FINAL})?|viertel{_FINAL}|qf|vf",
    16: f"achtel{_FINAL}",
    32: f"sechzehntel{_FINAL}",
}
_NUMBERED = r"(?:roundof|last|rundeder(?:letzten)?)(4|8|16|32|64|128|256)"


@lru_cache(maxsize=256)
def stage_of(text: str) -> Stage | None:
    """Such as "Semifinal 2", "Final, game 3" or "Round of 16"."""
    said = word(text)
    if numbered := re.fullmatch(_NUMBERED, said):
        return Stage(int(numbered[1]), text)
    for left, name in _NAMED.items():
        if re.fullmatch(rf"({name})(game|match|spiel|round)?([1-8]|(?<=[els])[a-d])?", said):
            return Stage(left, text)
    return None


def final_after(before: Stage | None, text: str) -> Stage | None:
    """A bare F is the final once the semifinals are played. Elsewhere it may be a group."""
    return Stage(2, text) if before and before.left <= 4 and word(text) == "f" else None
