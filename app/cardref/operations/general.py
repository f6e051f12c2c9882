"""The operations that every game gets."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any, TypeAlias

from cardref.engine.game import Game
from cardref.operations import answers
from cardref.operations.batch import batch_operation
from cardref.operations.examples import examples_for
from cardref.operations.game_schemas import GameSchemas
from cardref.schema.description import Body, GameDescription, Operation
from cardref.schema.records import Record

# Takes the game's name and the violation's code.
CountViolation: TypeAlias = Callable[[str, str], None]


def _sole_code(reply: Body) -> list[str]:
    return [] if reply["legal"] else [reply["violation"].code]


_VIOLATION_CODES: Mapping[str, Callable[[Body], list[str]]] = {
    "validate": _sole_code,
    "apply": _sole_code,
    "replay": lambda reply: [violation["code"] for violation in reply["violations"]],
}


def operations_of(description: GameDescription, count: CountViolation) -> dict[str, Operation]:
    """A game's operations by name, which is the last part of their path."""
    schemas, examples = GameSchemas(description), examples_for(description)
    operations: dict[str, Operation] = {}

    def add(
        answer: Callable[[Game[Any], Any], Body],
        records: tuple[Record | None, Record],
        summary: str,
        text: str,
    ) -> None:
        name = answer.__name__.replace("_", "-")
        operation = Operation(
            name=name,
            summary=summary,
            description=text,
            request=records[0],
            reply=records[1],
            answer=partial(answer, description.game),
            example=examples.get(name),
            violation_codes=_VIOLATION_CODES.get(name),
        )
        operations[name] = _counting(operation, description.game.name, count)

    add(
        answers.rules,
        schemas.rules(),
        "List the options, presets and violation codes",
        "Everything that `rules` can say, and every reason for which a move can be illegal.",
    )
    add(
        answers.deal,
        schemas.deal(),
        "Deal a hand",
        "Shuffle from a seed, or take the cards as they were dealt elsewhere; any may be hidden. "
        "Send the `state` of a finished hand to get the next one.",
    )
    add(
        answers.legal_moves,
        schemas.legal_moves(),
        "List the legal moves",
        "The state needs only the fields that the answer depends on. Moves that only a hidden "
        "hand could tell are left out.",
    )
    add(
        answers.validate,
        schemas.validate(),
        "Say whether a move is legal, and why not",
        "An illegal move is an answer, not an error. The state needs only the fields that the "
        "answer depends on.",
    )
    add(
        answers.apply,
        schemas.apply(),
        "Make a move",
        "A refused move changes nothing. A foul is applied together with its penalty.",
    )
    add(
        answers.replay,
        schemas.replay(),
        "Check a list of moves",
        "Applies the moves in order, carrying on past fouls, up to the first that is refused.",
    )
    add(
        answers.view,
        schemas.view(),
        "Show a position as one seat may see it",
        "The result is a state like any other, and is safe to send to that player.",
    )
    add(
        answers.score_hand,
        schemas.score_hand(),
        "Score a hand",
        "Scores a hand from its bare facts, and shows the arithmetic.",
    )
    add(
        answers.score_game,
        schemas.score_game(),
        "Score or audit a sheet",
        "Scores each row and checks its claims. A row that cannot be scored stops no other.",
    )
    operations["batch"] = batch_operation(description.game.title, operations)
    extras = [make(operations) for make in description.extras]
    return operations | {
        each.name: _counting(each, description.game.name, count) for each in extras
    }


def _counting(operation: Operation, game: str, count: CountViolation) -> Operation:
    """Counted here and not by route, so that a batch's items count too."""
    codes_in, answer = operation.violation_codes, operation.answer
    if codes_in is None:
        return operation

    def counted(body: Body) -> Any:
        reply = answer(body)
        for code in codes_in(reply):
            count(game, code)
        return reply

    return replace(operation, answer=counted)
