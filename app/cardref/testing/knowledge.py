"""Which cards a reader may know, worked out apart from the code that makes views.

A seat knows the cards that it has held. All know a card once it lies in a field that never hides
one, provided that it lay there at the deal or that an event has named it. So neither a field that
is wrongly public nor a talkative event can vouch for itself. A scored hand's row is public too.
"""

import orjson

from cardref.testing.client import Json
from cardref.testing.playouts import Turns, cards_in, placed
from cardref.testing.table import Table


class Knowledge:
    """In the course of one hand."""

    def __init__(self, table: Table, turns: Turns) -> None:
        self._table = table
        self._so_far: dict[bytes, dict[int | None, set[str]]] = {}
        told = self._in_the_open(turns[0].state)
        known: dict[int | None, set[str]] = {}
        replies = [{"state": turns[0].state, "events": []}, *(turn.reply for turn in turns)]
        for reply in () if table.knows else replies:
            state = reply["state"]
            told |= set(cards_in(reply["events"]))
            public = told & self._in_the_open(state)
            public |= set(cards_in(reply.get("row")))
            readers = [(None, ()), *enumerate(state["hands"])]
            known = {seat: public.union(known.get(seat, ()), hand) for seat, hand in readers}
            self._so_far[orjson.dumps(state)] = known

    def of(self, state: Json, seat: int | None) -> set[str]:
        """A spectator has no seat."""
        if self._table.knows:
            return self._in_the_open(state).union(cards_in(self._table.knows(state, seat)))
        known = self._so_far.get(orjson.dumps(state))
        # A foul that is only tried leads off the hand's path.
        return self._in_the_open(state) if known is None else known[seat]

    def _in_the_open(self, state: Json) -> set[str]:
        return set(placed({n: each for n, each in state.items() if n not in self._table.may_hide}))
