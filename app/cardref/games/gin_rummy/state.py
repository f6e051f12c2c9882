"""A position in Gin Rummy."""

from collections.abc import Iterator
from enum import StrEnum
from typing import Annotated, Self, TypeAlias

from cardref import kit
from cardref.games.gin_rummy.melds import VALUES, Melds
from cardref.games.gin_rummy.rules import HAND_SIZE, STALEMATE, STOCK_SIZE, WALL, Rules
from cardref.games.gin_rummy.scoring import Tallies
from cardref.kit import BySeat, Card, Cards, Public, Seat, Secret

Limit: TypeAlias = Annotated[
    Annotated[int, kit.Between(0, 10)] | None,
    kit.Under("oklahoma"),
    "The most deadwood for a knock, which the first upcard set.",
]


def limit_set_by(upcard: Card) -> int:
    return 0 if upcard[0] == "A" else VALUES[upcard]


def knock_limit(holder: "State | kit.Facts", rules: Rules) -> int:
    if not rules.oklahoma:
        return rules.knock_limit
    limit: int | None = vars(holder).get("limit")
    if limit is None:
        raise holder.error_for_missing("limit")
    return limit


class Phase(StrEnum):
    UPCARD = "upcard"
    DRAW = "draw"
    DISCARD = "discard"
    OVER = "over"


class State(kit.Table, Tallies):
    """A position in Gin Rummy. The tallies may be left out, and so may what has not happened."""

    rules: Rules
    phase: Phase
    stock: Annotated[Secret[Cards], "From the bottom to the top."]
    discards: Annotated[Public[Cards], "From the bottom to the top."]
    limit: Public[Limit] = None
    both_passed: Annotated[Public[bool], "Whether both have just passed the upcard."] = False
    taken: Annotated[
        Public[BySeat[Cards]], "By seat: the cards that it took from the discards and still holds."
    ] = ((), ())
    just_taken: Annotated[
        Public[Card | None], "The card that was taken from the discards in this turn."
    ] = None
    takes_running: Annotated[
        Public[int], kit.Between(0, STALEMATE), "How many draws running were from the discards."
    ] = 0
    knocker: Annotated[Public[Seat | None], "The seat that has knocked."] = None
    melds: Annotated[Public[Melds | None], "The knocker's melds, if he named them himself."] = None

    hand_size = HAND_SIZE
    mentions = ("taken", "just_taken", "melds")

    @property
    def is_dead(self) -> bool:
        """Whether a discard without a knock ends the hand."""
        return self.takes_running == STALEMATE or len(self.stock) == WALL

    @property
    def is_played_out(self) -> bool:
        return self.knocker is not None or self.is_dead

    @property
    def is_stock_whole(self) -> bool:
        return len(self.if_sent(State.stock, ())) == STOCK_SIZE

    @property
    def has_drawn_a_discard(self) -> bool:
        """Whether other fields show that this turn's draw was from the discards."""
        return self.takes_running > 0 or self.is_stock_whole

    def has_just_taken(self, seat: int, card: Card) -> bool:
        if card in self.taken[seat][-1:] or self.has_drawn_a_discard:
            self.require(State.just_taken)
        return card == self.just_taken

    def must_draw_from_stock(self) -> bool:
        if self.phase is Phase.DRAW and self.is_stock_whole and not self.takes_running:
            self.require(State.both_passed)
        return self.both_passed

    def may_be_hidden_in(self, deck: frozenset[Card], seat: int) -> frozenset[Card]:
        """The cards that the seat took from the discards may account for all of its `??`."""
        unseen, hand = super().may_be_hidden_in(deck, seat), self.hands[seat]
        unshown = set(self.taken[seat]).difference(hand or ())
        is_full = hand is not None and len(unshown) == hand.count(kit.HIDDEN)
        return unseen & unshown if is_full else unseen

    def holders(self) -> Iterator[tuple[Card, int]]:
        return ((card, seat) for seat, cards in enumerate(self.taken) for card in cards)

    def whole_hand(self, seat: int) -> Cards:
        if kit.has_hidden(self.hands[seat]):
            raise kit.hidden_hand(seat)
        return kit.known(self.hands[seat])

    def seen_otherwise(self, seat: int | None, view: Self) -> kit.Fields:
        """All saw the cards taken from the discards. After a knock, both hands are down."""
        if self.knocker is not None:
            return {"hands": self.hands}
        hands = view.hands
        for holder, (hand, taken) in enumerate(zip(view.hands, self.taken, strict=True)):
            if holder != seat and hand is not None:
                hands = kit.put(hands, holder, hand[len(taken) :] + taken)
        return {"hands": hands}
