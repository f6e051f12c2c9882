"""What a judge says of a move: nothing if it is legal, else a violation.

A violation with a penalty is a foul, which is played and priced. One without is refused.
"""

from dataclasses import dataclass
from functools import cache
from typing import Any

from cardref.engine.errors import Defect
from cardref.messages.catalogue import topic_of
from cardref.messages.message import Message, TextOf, Worded, coded, message


@dataclass(frozen=True)
class Penalty(Worded):
    """The price of a foul. It is broadcast, so it names no hidden card."""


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
        key = f"{self.code}.{case}" if case else self.code
        return Violation(*coded("violation", key, params, self.statement.topic), self.statement)

    @cache  # noqa: B019 - laws last as long as the program
    def in_words(self, topic: str) -> "Law":
        """A shared law, for a breach that is told in one game's words."""
        return Law(self.code, self.statement._replace(topic=topic))


def law(code: str) -> Law:
    """One that games share. A game's own come from its `Words`."""
    return Law(code, message(f"rule.{code}"))


WRONG_PHASE = law("wrong_phase")
NOT_YOUR_TURN = law("not_your_turn")
CARD_NOT_HELD = law("card_not_held")
GAME_OVER = law("game_over")
STALE = law("stale")
OPTION_OFF = law("option_off")


@cache  # every listing under other house rules meets it, once for each seat
def option_off(game: type, move: str, option: str) -> Violation:
    return OPTION_OFF.in_words(topic_of(game)).broken(move=move, option=option)


def judge_turn(turn: int | None, seat: int) -> Violation | None:
    """Refuse a move out of turn."""
    return None if turn == seat else NOT_YOUR_TURN.broken(turn=turn, seat=seat)
