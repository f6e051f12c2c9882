"""What a judge says of a move: nothing if it is legal, else a violation.

A violation with a penalty is a foul, which is played and priced. One without is refused.
"""

from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Penalty:
    """The price of a foul. It is broadcast, so it names no hidden card."""

    code: str
    message: str


@dataclass(frozen=True)
class Violation:
    """Why a move is illegal, in words that tell the mover nothing he may not know."""

    code: str
    message: str
    rule: str
    penalty: Penalty | None = None

    def priced(self, penalty: Penalty) -> "Violation":
        """The same violation as a foul."""
        return replace(self, penalty=penalty)


@dataclass(frozen=True)
class Law:
    """A rule that a move can break, under the code that callers switch on."""

    code: str
    rule: str

    def broken(self, message: str) -> Violation:
        """The violation of this law; `message` is about the very cards in question."""
        return Violation(self.code, message, self.rule)


def laws_among(names: dict[str, object]) -> tuple[Law, ...]:
    """The laws in a module's namespace, so that none can be left off the published list."""
    return tuple(value for value in names.values() if isinstance(value, Law))


WRONG_PHASE = Law("wrong_phase", "Each kind of move belongs to one phase of the hand.")
NOT_YOUR_TURN = Law("not_your_turn", "Players move in turn.")
CARD_NOT_HELD = Law("card_not_held", "A player can give up only cards that are in his hand.")
GAME_OVER = Law("game_over", "Nothing is played once the game has ended.")
STALE = Law(
    "stale", "A move that was meant for an earlier position is too late, and costs nothing."
)


def judge_turn(turn: int | None, seat: int) -> Violation | None:
    """Refuse a move out of turn."""
    if turn == seat:
        return None
    return NOT_YOUR_TURN.broken(f"It is seat {turn}'s turn, not seat {seat}'s.")
