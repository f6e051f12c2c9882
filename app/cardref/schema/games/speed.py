"""Speed on the wire."""

from functools import partial

from cardref.engine.moves import events as shared_events
from cardref.engine.moves.kinds import Concede
from cardref.games.speed import events, moves
from cardref.games.speed.game import Speed
from cardref.schema import shared
from cardref.schema.cards import CardField, hand
from cardref.schema.description import GameDescription
from cardref.schema.fields import Fields, ListOf, Seat
from cardref.schema.games import racing
from cardref.schema.games.matches import MATCH_EXAMPLE, match_scoring
from cardref.schema.options import rules_field
from cardref.schema.records import closed, move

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
        "outcome": shared.outcome_field("Speed", ["out_of_cards", "dead_position", "conceded"]),
    },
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
            pile=_PILE.but(required=True),
            on=CardField("The top card that the player saw."),
        ),
        move("Speed", moves.Draw, seat=shared.SEAT),
        move("Speed", moves.Flip),
        racing.recycle_move("Speed"),
        move("Speed", Concede, seat=shared.SEAT),
    ],
    events=[
        events.CardPlayed,
        events.CardDrawn,
        shared_events.CardTurned,
        shared_events.Recycled,
        shared_events.Conceded,
        shared_events.HandOver,
        shared_events.GameOver,
    ],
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
    extras=[partial(racing.race_operation, _GAME)],
)
