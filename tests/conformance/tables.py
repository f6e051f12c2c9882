"""The built-in games under test.

Four of them show a seat cards that it never held, or hide some that it holds. What it may know in
those is stated here, apart from the code that makes views.
"""

from functools import cache

import cardref
from cardref.registry import game_named
from cardref.testing.table import Table
from tests.support.client import Referee
from tests.support.contract import contract

GRAND_HAND = {
    "declarer": 0,
    "contract": {"game": "grand", "hand": True},
    "matadors": 1,
    "won": True,
}


def own_hand(state, seat, _options):
    return [] if seat is None else state["hands"][seat]


def spades(state, seat, options):
    unseen = seat is not None and state["phase"] == "bid" and not state["looked"][seat]
    return [] if unseen else own_hand(state, seat, options)


def skat(state, seat, options):
    declarer, contract = state["declarer"], state["contract"]
    ouvert = state["hands"][declarer] if contract and contract["ouvert"] else []
    discards = state["skat"] if seat == declarer and state["picked_up"] else []
    if options["schieberamsch"] and declarer is None and state["phase"] != "bid":
        discards = state["skat"] if [seat] == took_the_skat(state)[-1:] else []
    return [*own_hand(state, seat, options), *ouvert, *discards]


def took_the_skat(state):
    """In a Schieberamsch: the seats that have picked it up so far, in order."""
    seats = [(state["dealer"] + place) % 3 for place in (1, 2, 3)]
    if state["phase"] in ("push", "discard"):
        seats = seats[: seats.index(state["turn"]) + (state["phase"] == "discard")]
    return [seat for seat in seats if seat not in state["pushed"]]


def speed(state, seat, options):
    hands = state["hands"] if options["open_hands"] else own_hand(state, seat, options)
    return [hands, state["piles"]]


def slapjack(state, _seat, _options):
    return state["table"][state["burnt"] :]


PRIVATE = {"spades": spades, "skat": skat, "speed": speed, "slapjack": slapjack}


class BuiltInTable(Table):
    def rows_before(self, dealt):
        """A list that keeps the Bock queue itself must have had a cause."""
        return [GRAND_HAND] if dealt.get("bock") else []


@cache
def table_of(game):
    referee = Referee(game)
    rulebook = referee.rulebook()

    def knows(state, seat):
        preset = state["rules"].get("preset", rulebook["default_preset"])
        return PRIVATE[game](state, seat, {**rulebook["presets"][preset], **state["rules"]})

    return BuiltInTable(
        game_named(game), referee, cardref.referee(game), contract(), PRIVATE.get(game) and knows
    )
