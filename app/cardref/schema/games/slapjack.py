"""Slapjack on the wire."""

from typing import get_args

from cardref.engine.moves.kinds import Concede
from cardref.games.slapjack import moves
from cardref.games.slapjack.events import SlapjackEvent
from cardref.games.slapjack.game import Slapjack
from cardref.games.slapjack.state import Ending, SlapjackState
from cardref.schema import shared
from cardref.schema.cards import CardField, CardList, hand
from cardref.schema.description import GameDescription
from cardref.schema.fields import Count, ListOf, Seat
from cardref.schema.games.matches import MATCH_EXAMPLE, match_scoring
from cardref.schema.games.recycling import recycle_move
from cardref.schema.objects import closed, move
from cardref.schema.options import rules_field

_GAME = Slapjack()
_RULES = rules_field(_GAME)
_STACKS = ListOf(hand(), "Each seat's stack, from the bottom to the top. `??` is a hidden card.")
_FLIPS_SEEN = Count("`flips` in the state that the player saw. If it is another, he is late.")
_STATE = closed(
    "SlapjackState",
    "A position in Slapjack. The tallies, `out` and `outcome` may always be left out.",
    {
        "rules": _RULES,
        "turn": Seat("Who flips next; null if all flip together, or none can.", nullable=True),
        "stacks": _STACKS,
        "table": CardList("The covered cards, from the bottom to the top.", hidden=True),
        "showing": CardList("The cards of the last flip, in the order that they were turned."),
        "turned_by": ListOf(Seat(), "Who turned each of `showing`."),
        "flips": Count("How many flips there have been."),
        "burnt": Count("How many of the lowest cards of `table` went under it face down."),
        "out": ListOf(Seat(), "The seats that are out of the game."),
        "outcome": shared.outcome_field("Slapjack", Ending),
    },
    trusts=SlapjackState,
)

SLAPJACK = GameDescription(
    game=_GAME,
    rules=_RULES,
    state=_STATE,
    moves=[
        move(
            "Slapjack",
            moves.Flip,
            seat=Seat("The seat that turns a card, if they are turned in turn."),
            flips=_FLIPS_SEEN,
        ),
        move(
            "Slapjack",
            moves.Slap,
            seat=shared.SEAT,
            card=CardField("The card that the player saw.", required=True),
            flips=_FLIPS_SEEN,
        ),
        recycle_move("Slapjack"),
        move("Slapjack", Concede, seat=shared.SEAT),
    ],
    events=get_args(SlapjackEvent),
    event_fields={"count": Count("How many cards."), "to": Seat("The seat that is paid.")},
    deal={"stacks": _STACKS},
    **match_scoring(_STATE),
    examples={
        "validate": {
            "state": {"showing": ["QH", "4C"]},
            "move": {"type": "slap", "seat": 1, "card": "QH"},
        },
        "score-hand": {"state": {"stacks": [["??"] * 52, []], "table": [], "showing": []}},
        "score-game": MATCH_EXAMPLE,
    },
)
