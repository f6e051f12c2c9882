"""What a judge says of a move: nothing if it is legal, else a violation.

A violation with a penalty is a foul, which is played and priced. One without is refused.
"""

from dataclasses import dataclass
from functools import cache
from typing import Any

from cardref.engine.errors import Defect
from cardref.messages.message import Message, TextOf, Worded, coded, message


@dataclass(frozen=True)
class Penalty(Worded):
    """The price of a foul. It is broadcast, so it names no hidden card."""


def penalty(key: str, /, **params: Any) -> Penalty:
    return Penalty(*coded("penalty", key, params))


@dataclass(frozen=True)
class Violation(Worded):
    """Why a move is illegal, in terms that tell the mover nothing he may not know.

    `at` is the move's index, if it is one of a list.
    """

    law: Message
    penalty: Penalty | None = None
    at: int | None = None
    rule = TextOf("law")

    def priced(self, price: Penalty) -> "Violation":
        """The same violation as a foul."""
        return Violation(self.code, self.wording, self.law, price, self.at)

    def as_defect(self, pointer: str) -> Defect:
        """The same fault, found in a state or in a hand's facts."""
        return Defect(self.code, self.wording, pointer)


@dataclass(frozen=True)
class Law:
    """A rule that a move can break, under the code that callers switch on."""

    code: str
    statement: Message
    rule = TextOf("statement")

    def broken(self, case: str = "", /, **params: Any) -> Violation:
        """The violation of this law; the params are about the very cards in question."""
        topic = self.statement.key.split(".")[1]
        key = f"{self.code}.{case}" if case else self.code
        return Violation(*coded(f"violation.{topic}", key, params), self.statement)


def law(topic: str, code: str) -> Law:
    """`topic` is a game, or `common`: two games may mean different things by one code."""
    return Law(code, message(f"rule.{topic}.{code}"))


def laws_among(names: dict[str, object]) -> tuple[Law, ...]:
    """The laws in a module's namespace, so that none can be left off the published list."""
    return tuple(value for value in names.values() if isinstance(value, Law))


WRONG_PHASE = law("common", "wrong_phase")
NOT_YOUR_TURN = law("common", "not_your_turn")
CARD_NOT_HELD = law("common", "card_not_held")
GAME_OVER = law("common", "game_over")
STALE = law("common", "stale")
OPTION_OFF = law("common", "option_off")


@cache  # every listing under other house rules meets it, once for each seat
def option_off(move: str, option: str) -> Violation:
    return OPTION_OFF.broken(move=move, option=option)


def judge_turn(turn: int | None, seat: int) -> Violation | None:
    """Refuse a move out of turn."""
    return None if turn == seat else NOT_YOUR_TURN.broken(turn=turn, seat=seat)
