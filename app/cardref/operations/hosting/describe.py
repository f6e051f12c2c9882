"""`describe`: a table under some rules, and the game's fields in people's words."""

from functools import partial
from typing import Any, cast

from cardref.families.turns.describing import describe
from cardref.families.turns.suggesting import TurnGame
from cardref.operations.rules import TITLE, TITLED
from cardref.schema.cards import CardList
from cardref.schema.fields import (
    Anything,
    Choice,
    Count,
    Fields,
    Flag,
    ListOf,
    MapOf,
    Seat,
    Whole,
    required,
)
from cardref.schema.objects import Object, reply
from cardref.serving.operation import Operation
from cardref.serving.served_game import ServedGame

_VALUE = reply(
    "TitledValue",
    "A value that a field may have.",
    required({"value": Anything("A word or a number."), "title": TITLE}),
)
_TYPES = ("flag", "number", "word", "card", "seat", "side", "object")
_PLAIN: Fields = {
    **required(
        {
            "title": TITLE,
            "type": Choice(_TYPES, "What it holds. A number may have words among its `choices`."),
            "is_list": Flag("Whether it holds any number of those."),
            "is_optional": Flag("Whether it has a default."),
            "nullable": Flag("Whether it may be null."),
        }
    ),
    "by": Choice(("seat", "side"), "If it is a list with such an entry for each."),
    "minimum": Whole("A number's least value."),
    "maximum": Whole("Its greatest."),
    "choices": ListOf(Object(_VALUE), "Its words; for a fact, all that these rules allow."),
}
_PART = reply("PartLabel", "A field of an object, in words.", _PLAIN)
_LABEL = Object(
    reply("Label", "A field in words.", {**_PLAIN, "fields": MapOf(Object(_PART), "An object's.")})
)
_DESCRIBED = reply(
    "Description",
    "A table, and the fields that are worth a person's reading under these rules, by name.",
    required(
        {
            "seats": Count("How many play."),
            "sides": ListOf(ListOf(Seat()), "The seats of each side that keeps a score."),
            "deck": CardList("The cards that are played with."),
            "table": MapOf(_LABEL, "The fields of a state and of its `details`."),
            "moves": MapOf(MapOf(_LABEL), "Those of each type of move, but for seat and cards."),
            "tallies": MapOf(_LABEL, "Those that run on, in a state, in facts and in a score."),
            "facts": MapOf(_LABEL, "The others that `score-hand` takes."),
            "endings": MapOf(TITLED, "Each `reason` of an outcome."),
        }
    ),
)


def operation(game: ServedGame) -> Operation:
    return Operation(
        name="describe",
        summary="Describe a table in people's words",
        description="What an app needs to draw any game's table, and a form for its score.",
        request=game.fields.request("Describe", {"rules": game.fields.rules}),
        reply=_DESCRIBED,
        answer=game.asking(partial(describe, cast("TurnGame[Any]", game.game))),
        example={},
    )
