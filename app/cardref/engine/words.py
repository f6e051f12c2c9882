"""A game's own words: its laws, its defects, its lines, and any other message."""

import sys
from typing import Any

from cardref.engine.errors import Defect
from cardref.engine.moves.verdicts import Law, Penalty
from cardref.engine.scoring.scores import Line
from cardref.messages import catalogue
from cardref.messages.message import Message, coded
from cardref.values import FrozenDict


class Words:
    """Makes messages from the files `words/en.po` and so on, in the package of the module named.

    A key is `code` or `code.case`. The catalogue has it after its kind: `line.moon`.
    """

    def __init__(self, module: str) -> None:
        if not (package := sys.modules[module].__package__):
            raise TypeError(f"{module} must be in a package, which has the folder `words`")
        self.topic = package
        self.laws: dict[str, Law] = {}
        catalogue.topics.add(package)

    def message(self, key: str, /, **params: Any) -> Message:
        return Message(key, FrozenDict(params), self.topic)

    def law(self, code: str) -> Law:
        """It is stated under `rule.<code>`, and its breach is told under `violation.<code>`."""
        return self.laws.setdefault(code, Law(code, self.message(f"rule.{code}")))

    def defect(self, pointer: str, key: str, /, **params: Any) -> Defect:
        return Defect(*coded("defect", key, params, self.topic), pointer)

    def line(self, key: str, points: int, side: int | None = None, /, **params: Any) -> Line:
        return Line(*coded("line", key, params, self.topic), points, side)

    def penalty(self, key: str, /, **params: Any) -> Penalty:
        return Penalty(*coded("penalty", key, params, self.topic))
