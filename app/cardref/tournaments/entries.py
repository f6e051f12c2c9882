"""Those who have entered."""

from dataclasses import dataclass
from typing import Annotated


@dataclass(frozen=True)
class Entrant:
    """A player, or a pair that stays together."""

    name: Annotated[str, "No two have the same."]
    team: Annotated[str | None, "His team or club. A draw keeps its members apart."] = None
    withdrawn: Annotated[bool, "Whether he has left, or is out of a knockout."] = False
