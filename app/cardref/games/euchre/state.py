"""A position in Euchre."""

from collections.abc import Iterator
from enum import StrEnum
from typing import Annotated, Self

from cardref import kit
from cardref.games.euchre.rules import TRICKS, LonerLead, Rules
from cardref.kit import Card, Cards, Public, Seat, Secret, Suit

ROUND = 4
ALL_PASS = 2 * ROUND


class Phase(StrEnum):
    CALL = "call"
    DISCARD = "discard"
    DEFEND = "defend"
    PLAY = "play"
    OVER = "over"


def partner_of(seat: int) -> int:
    return (seat + 2) % ROUND


class State(kit.TrickTable):
    """A position in Euchre. `scores`, `hands_played` and `outcome` may always be left out."""

    rules: Rules
    phase: Phase
    upcard: Annotated[Public[Card], "The card that was turned up. It stays for the hand."]
    kitty: Annotated[Secret[Cards], "The cards under the upcard, which nobody sees."]
    passes: Annotated[Public[int], kit.Between(0, ALL_PASS), "The passes before any call."]
    trump: Annotated[Public[Suit | None], "The trump suit; null until it is called."]
    maker: Annotated[Public[Seat | None], "The seat that called it."]
    alone: Annotated[Public[tuple[Seat, ...]], "The seats that play without their partners."]
    discarded: Annotated[Secret[Card | None], "The dealer's discard, which only he sees."]

    hand_size = TRICKS

    @property
    def upcard_suit(self) -> str:
        return kit.SUITS[self.upcard[1]]

    @property
    def is_first_round(self) -> bool:
        return self.passes < ROUND

    @property
    def caller(self) -> int:
        """The seat that the passes have come round to."""
        return (self.dealer + 1 + self.passes) % ROUND

    @property
    def is_taken_up(self) -> bool:
        """Whether the dealer got the upcard: not after the first round, nor if he sits out."""
        if self.maker is None or not self.is_first_round:
            return False
        return self.maker != partner_of(self.dealer) or self.maker not in self.alone

    @property
    def defenders(self) -> list[int]:
        """From the dealer's left."""
        order, makers = self.rules.clockwise_after(self.dealer), self.rules.side_of(self.maker or 0)
        return [seat for seat in order if self.rules.side_of(seat) != makers]

    @property
    def sitting_out(self) -> tuple[int, ...]:
        return tuple(map(partner_of, self.alone))

    @property
    def is_played_out(self) -> bool:
        return self.if_sent(State.passes) == ALL_PASS or super().is_played_out

    def first_leader(self) -> int:
        if self.rules.loner_lead is LonerLead.LEFT_OF_LONER and self.maker in self.alone:
            return self.next_in_play(self.maker or 0)
        return self.next_in_play(self.dealer)

    def cards_before_play(self, seat: int) -> int:
        return TRICKS + (self.phase is Phase.DISCARD and seat == self.dealer)

    @property
    def mentions(self) -> tuple[str, ...]:
        try:
            return ("upcard",) if self.is_taken_up else ()
        except kit.MissingInformation:
            return () if self.if_sent(State.phase) is Phase.CALL else ("upcard",)

    def holders(self) -> Iterator[tuple[Card, int]]:
        """Where a thin state leaves it open whether he got it, nobody else has."""
        if self.mentions:
            yield self.upcard, self.dealer

    def sure_to_hold(self, seat: int) -> Cards:
        is_discard_known = self.if_sent(State.discarded) not in (None, kit.HIDDEN)
        return self.given_and_unseen(seat) if is_discard_known else ()

    def seen_otherwise(self, seat: int | None, _: Self) -> kit.Fields:
        return {"discarded": self.discarded} if seat == self.dealer else {}
