"""Who sits where at a table that keeps a list. Players are indexes in `names`, clockwise."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from cardref.declaring import Seat
from cardref.engine.errors import Defect
from cardref.engine.position.checks import length_defects, seat_defects
from cardref.games.skat import words
from cardref.games.skat.deck import SEATS
from cardref.games.skat.scoring.facts import Facts

# By the number of players: how far to the dealer's left forehand, middlehand and rearhand sit.
_PLACES = {3: (1, 2, 3), 4: (1, 2, 3), 5: (1, 2, 4)}
TABLE_SIZES = tuple(_PLACES)


class Entry(Facts):
    """What a row says: who played, and the hand's facts."""

    declarer: Annotated[
        Seat, "The declarer, as an index in `seats` if it is sent, or else in `names`."
    ]
    dealer: Annotated[
        Seat,
        "The dealer, as an index in `names`. Where players sit out, a Ramsch that has "
        "`card_points` needs this or `seats`.",
    ]
    seats: Annotated[tuple[Seat, ...], "Forehand, middlehand and rearhand, as indexes in `names`."]
    passed: Annotated[bool, "True for a deal that was passed in."] = False

    @property
    def named(self) -> dict[str, int]:
        """Whom it names as playing, by pointer: seats if it has `seats`, or else players."""
        named = {"/declarer": self.declarer} if self.sent(Entry.declarer) else {}
        if self.sent(Entry.ramsch):
            for name, scorers in self.ramsch.scorers.items():
                named |= {f"/ramsch/{name}/{index}": each for index, each in enumerate(scorers)}
        return named


@dataclass(frozen=True)
class Table:
    players: int

    def left_of(self, player: int) -> int:
        return (player + 1) % self.players

    def seats(self, dealer: int) -> tuple[int, ...]:
        """Forehand, middlehand and rearhand."""
        return tuple((dealer + places) % self.players for places in _PLACES[self.players])

    def player(self, entry: Entry, named: int) -> int:
        """Whom a row means by its `declarer`: a seat if it has `seats`, or else a player."""
        return entry.seats[named] if entry.sent(Entry.seats) else named

    def playing(self, entry: Entry) -> tuple[int, ...]:
        """Those to whom a Ramsch's figures belong."""
        if entry.sent(Entry.seats):
            return entry.seats
        # A result says who scored, so it matters to nobody who sat out.
        everyone = entry.ramsch.result_fields and not entry.sent(Entry.dealer)
        if everyone or self.players == SEATS:
            return tuple(range(self.players))
        return tuple(sorted(self.seats(entry.dealer)))

    def next_dealer(self, entry: Entry, due: int) -> int:
        """Who deals after a row: its forehand. `due` dealt it, unless the row shows otherwise."""
        if (dealer := entry.if_sent(Entry.dealer, self.players)) < self.players:
            return self.left_of(dealer)
        if entry.sent(Entry.seats) and not any(self._seats_defects(entry.seats)):
            return entry.seats[0]
        return self.left_of(due)

    def defects(self, entry: Entry) -> list[Defect]:
        found: list[Defect] = []
        by_seat, dealer = entry.sent(Entry.seats), entry.if_sent(Entry.dealer)
        for pointer, named in entry.named.items():
            found += (
                seat_defects(pointer, named, SEATS)
                if by_seat
                else self._player_defects(pointer, named)
            )
        if by_seat:
            found += self._seats_defects(entry.seats)
        if dealer is None:
            return found
        found += self._player_defects("/dealer", dealer)
        return found or list(self._misplaced(entry, self.seats(dealer)))

    def _misplaced(self, entry: Entry, seats: tuple[int, ...]) -> Iterator[Defect]:
        """What a row says against the `seats` that its dealer deals to."""
        if entry.sent(Entry.seats):
            if entry.seats != seats:
                yield words.defect("/seats", "wrong_seats", dealer=entry.dealer, due=seats)
            return
        for pointer, player in entry.named.items():
            if player not in seats:
                code = "dealer_sits_out" if player == entry.dealer else "third_sits_out"
                yield words.defect(pointer, f"{code}.ramsch" if pointer != "/declarer" else code)

    def _seats_defects(self, seats: tuple[int, ...]) -> Iterator[Defect]:
        yield from length_defects("/seats", seats, SEATS, "seat")
        for seat, player in enumerate(seats[:SEATS]):
            yield from self._player_defects(f"/seats/{seat}", player)
            if player in seats[:seat]:
                yield words.defect(f"/seats/{seat}", "seated_twice", player=player)

    def _player_defects(self, pointer: str, player: int) -> Iterator[Defect]:
        if player >= self.players:
            yield words.defect(pointer, "no_such_seat.player", player=player, last=self.players - 1)
