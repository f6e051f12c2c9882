"""The bare facts of a hand, by seat or by side."""

from collections.abc import Iterator
from dataclasses import dataclass

from cardref.engine.errors import ConflictingFields, ImpossibleState, defect
from cardref.engine.position.checks import field_length_defects, length_defects, seat_defects
from cardref.engine.position.snapshot import Snapshot
from cardref.games.spades.moves import Call
from cardref.games.spades.rules.rulebook import SpadesRules


@dataclass(frozen=True)
class SideFacts:
    """A side's contract and tricks; or, with a `partner`, those of its first seat."""

    tricks_won: int
    bid: Call | None = None
    partner: "SideFacts | None" = None
    blind: bool | None = None

    def entries(self, side: int) -> Iterator[tuple[str, "SideFacts"]]:
        """Itself and any partner, each with its pointer."""
        yield f"/sides/{side}", self
        if self.partner is not None:
            yield f"/sides/{side}/partner", self.partner


class Facts(Snapshot):
    pointer = ""
    bids: tuple[Call, ...]
    tricks_won: tuple[int, ...]
    sides: tuple[SideFacts, ...]
    dealer: int
    blind: tuple[bool, ...] = ()
    reneges: tuple[int, ...] = ()
    adjustments: tuple[int, ...] = ()

    def bid_pointers(self) -> Iterator[str]:
        """Where the facts speak of a bid."""
        if self.sent(Facts.bids):
            yield "/bids"
        if any(self.blind):
            yield "/blind"
        for side, entry in enumerate(self.if_sent(Facts.sides, ())):
            yield from (f"{at}/bid" for at, each in entry.entries(side) if each.bid is not None)
            if entry.blind:
                yield f"/sides/{side}/blind"


def require_shape(rules: SpadesRules, facts: Facts) -> None:
    """The facts are in one form, fit the table, and have no field of an option that is off."""
    if facts.sent(Facts.dealer):
        rules.require("team_bid", "dealer")
        ImpossibleState.raise_if(seat_defects("/dealer", facts.dealer, rules.players))
    if facts.sent(Facts.blind):
        rules.require("blind_bid", "blind")
    if not facts.sent(Facts.sides):
        lists = (Facts.bids, Facts.tricks_won)
        ImpossibleState.raise_if(field_length_defects(facts, lists, rules.players, "seat"))
        return
    by_seat = facts.sent_among(Facts.bids, Facts.tricks_won, Facts.blind)
    ConflictingFields.between("sides", by_seat, "by_side_or_seat")
    ImpossibleState.raise_if(length_defects("/sides", facts.sides, rules.sides, "side"))
    for side, entry in enumerate(facts.sides):
        if entry.blind is not None:
            rules.require("blind_bid", "blind", under=f"/sides/{side}")
    ImpossibleState.raise_if(
        defect(f"/sides/{side}/partner", "no_partners")
        for side, entry in enumerate(facts.sides)
        if entry.partner is not None and rules.sides == rules.players
    )
