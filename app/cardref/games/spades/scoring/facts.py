"""The bare facts of a hand, by seat or by side."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from cardref.declaring import (
    Between,
    BySeat,
    BySide,
    Count,
    Seat,
    Under,
)
from cardref.engine.errors import ConflictingFields, ImpossibleState
from cardref.engine.position.checks import field_length_defects, length_defects, seat_defects
from cardref.engine.position.snapshot import Snapshot
from cardref.games.spades import words
from cardref.games.spades.moves import Call
from cardref.games.spades.rules.rulebook import SpadesRules
from cardref.games.spades.state import Blind, Reneges, Tallies


@dataclass(frozen=True)
class PartnerFacts:
    """The hand of a side's second seat."""

    tricks_won: Annotated[Count, "The tricks he took."]
    bid: Annotated[Call | None, "His bid. Left out only in a first hand that bids itself."] = None


@dataclass(frozen=True)
class SideFacts(PartnerFacts):
    """A side's hand as a paper sheet has it."""

    tricks_won: Annotated[Count, "The tricks it took."]
    bid: Annotated[Call | None, "Its contract. Left out only in a first hand that bids itself."] = (
        None
    )
    blind: Annotated[bool | None, Under("blind_bid"), "Whether the contract was bid blind."] = None
    partner: Annotated[
        PartnerFacts | None,
        "Needed with a nil. `bid` and `tricks_won` are then the first seat's alone.",
    ] = None

    def entries(self, side: int) -> Iterator[tuple[str, PartnerFacts]]:
        """Itself and any partner, each with its pointer."""
        yield f"/sides/{side}", self
        if self.partner is not None:
            yield f"/sides/{side}/partner", self.partner


class Facts(Snapshot):
    pointer = ""
    bids: Annotated[
        BySeat[Call], "Each seat's bid. Left out only in a first hand that bids itself."
    ]
    tricks_won: Annotated[BySeat[Count], "The tricks that each seat took."]
    sides: Annotated[BySide[SideFacts], "In place of `bids` and `tricks_won`."]
    dealer: Annotated[Seat, Under("team_bid"), "The seat that dealt, which tells who bid second."]
    blind: Blind = ()
    reneges: Reneges = ()
    adjustments: Annotated[
        BySide[Annotated[int, Between(-100_000, 100_000)]], "Points that a referee adds, by side."
    ] = ()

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


class FactsWithTallies(Facts, Tallies):
    """What `score-hand` takes."""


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
    ConflictingFields.between("sides", by_seat, "by_side_or_seat", words.topic)
    ImpossibleState.raise_if(length_defects("/sides", facts.sides, rules.sides, "side"))
    for side, entry in enumerate(facts.sides):
        if entry.blind is not None:
            rules.require("blind_bid", "blind", under=f"/sides/{side}")
    ImpossibleState.raise_if(
        words.defect(f"/sides/{side}/partner", "no_partners")
        for side, entry in enumerate(facts.sides)
        if entry.partner is not None and rules.sides == rules.players
    )
