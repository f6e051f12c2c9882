"""Speed on the wire."""

from typing import get_args

from cardref.engine.moves.kinds import Concede
from cardref.games.speed import moves
from cardref.games.speed.events import SpeedEvent
from cardref.games.speed.game import Speed
from cardref.games.speed.state import Ending, SpeedState
from cardref.schema import shared
from cardref.schema.cards import CardField, hand
from cardref.schema.description import GameDescription
from cardref.schema.fields import Fields, ListOf, Seat
from cardref.schema.games.matches import MATCH_EXAMPLE, match_scoring
from cardref.schema.games.recycling import recycle_move
from cardref.schema.objects import closed, move
from cardref.schema.options import rules_field

_GAME = Speed()
_RULES = rules_field(_GAME)
_PILE = Seat("The centre pile: 0 or 1.")
_PLACES: Fields = {
    "hands": ListOf(hand(), "Each seat's hand. `??` is a hidden card; null hides a whole list."),
    "stocks": ListOf(hand(), "Each seat's stock, from the bottom to the top."),
    "piles": ListOf(hand(), "The two centre piles, each from the bottom to the top."),
    "side_piles": ListOf(hand(), "Each seat's side pile, from the bottom to the top."),
}
_STATE = closed(
    "SpeedState",
    "A position in Speed. `outcome` may always be left out.",
    {
        "rules": _RULES,
        **_PLACES,
        "outcome": shared.outcome_field("Speed", Ending),
    },
    trusts=SpeedState,
)

SPEED = GameDescription(
    game=_GAME,
    rules=_RULES,
    state=_STATE,
    moves=[
        move(
            "Speed",
            moves.Play,
            seat=shared.SEAT,
            card=shared.PLAYED_CARD,
            pile=_PILE.copy_with(required=True),
            on=CardField("The top card that the player saw."),
        ),
        move("Speed", moves.Draw, seat=shared.SEAT),
        move("Speed", moves.Flip),
        recycle_move("Speed"),
        move("Speed", Concede, seat=shared.SEAT),
    ],
    events=get_args(SpeedEvent),
    event_fields={"pile": _PILE},
    deal=_PLACES,
    **match_scoring(_STATE),
    examples={
        "validate": {
            "state": {"hands": [["7H", "QS", "2C"], None], "piles": [["9D"], ["KC"]]},
            "move": {"type": "play", "seat": 0, "card": "7H", "pile": 0},
        },
        "score-hand": {"state": {"hands": [[], ["7H", "QS"]], "stocks": [[], ["??"]]}},
        "score-game": MATCH_EXAMPLE,
    },
)
