"""The score of one hand, and its recital."""

from typing import Annotated

from cardref.declaring import BySeat, Count
from cardref.engine.moves.verdicts import Violation
from cardref.engine.scoring.scores import HandScore, Line
from cardref.games.skat import words
from cardref.messages.message import Message, TextOf


class SkatScore(HandScore):
    """A declarer's score. A Ramsch has only `seat_points`, and a deal that is passed in nothing."""

    won: Annotated[bool | None, "Whether the declarer won; null without a declarer."]
    value: Annotated[int | None, "The game's value, before any doubling."]
    points: Annotated[int | None, "What the declarer scores."]
    overbid: Annotated[bool | None, "Whether the game fell short of the bid; null without one."]
    matadors: Annotated[int | None, 'Negative for "without"; null in a null.']
    card_points: Annotated[Count | None, "The declarer's, with the skat; null if not known."]
    tricks_won: Annotated[Count | None, "The declarer's tricks; null if not known."]
    seat_points: Annotated[BySeat[int] | None, "In a Ramsch: what each seat scores."]
    spoken: Annotated[Message, "The score as a player would recite it."]
    violations: Annotated[
        tuple[Violation, ...], "Why the result cannot have happened. It is scored all the same."
    ]
    recital = TextOf("spoken")


def recite(*sentences: Message) -> Message:
    return words.message("recital", sentences=sentences)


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


PASSED_IN = without_declarer(words.message("recital.passed_in"))
