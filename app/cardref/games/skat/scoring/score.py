"""The score of one hand, and its recital."""

from cardref.engine.moves.verdicts import Violation
from cardref.engine.scoring.scores import HandScore, Line
from cardref.messages.message import Message, TextOf, message


class SkatScore(HandScore):
    """A declarer's score. A Ramsch has only `seat_points`, and a deal that is passed in nothing."""

    won: bool | None
    value: int | None
    points: int | None
    overbid: bool | None
    matadors: int | None
    card_points: int | None
    tricks_won: int | None
    seat_points: tuple[int, ...] | None
    spoken: Message
    violations: tuple[Violation, ...]
    recital = TextOf("spoken")


def recite(*sentences: Message) -> Message:
    return message("recital", sentences=sentences)


def without_declarer(
    spoken: Message, seat_points: tuple[int, ...] | None = None, lines: tuple[Line, ...] = ()
) -> SkatScore:
    return SkatScore(
        won=None,
        value=None,
        points=None,
        overbid=None,
        matadors=None,
        card_points=None,
        tricks_won=None,
        seat_points=seat_points,
        spoken=spoken,
        lines=lines,
        violations=(),
    )


PASSED_IN = without_declarer(message("recital.passed_in"))
