"""The rules in force: the four groups of options, their conflicts, and the presets."""

from collections.abc import Iterator
from dataclasses import dataclass

from cardref.engine.options import Conflict, Rulebook, Rules, conflict
from cardref.games.spades import words
from cardref.games.spades.rules.options import (
    Bidding,
    BidOrder,
    BidStyle,
    BigBid,
    BothNil,
    FailedNilTricks,
    FirstHand,
    FirstLead,
    Playing,
    PoorHand,
    Renege,
    Scoring,
    TeamBid,
    ZeroBid,
)
from cardref.games.spades.rules.table import Seating, Table

_FOR_PARTNERS = ("table_talk", "team_bid", "renege_tricks_given")


@dataclass(frozen=True)
class SpadesRules(Scoring, Playing, Bidding, Table, Rules):
    """Every option as an attribute. The last base's options are listed first."""

    def __hash__(self) -> int:
        """All the options follow from those that were given."""
        return hash(self.given)

    def conflicts(self) -> Iterator[Conflict]:
        yield from self.table_conflicts()
        yield from self._style_conflicts()
        if self.seating is Seating.SOLO:
            yield from self._solo_conflicts()
        elif self.tricks:
            yield from self._hand_size_conflicts()
        thresholds = [big.min_bid for big in self.big_bids]
        if len(set(thresholds)) < len(thresholds):
            yield conflict("big_bids", "big_bids", "same_min_bid")
        if self.renege_tricks_given and self.renege is not Renege.THREE_TRICKS:
            yield conflict("renege_tricks_given", "renege", "no_tricks_to_give")
        if 0 < self.tricks < self.blind_bid:
            sizes = {"needed": self.blind_bid, "hand_size": self.tricks}
            yield conflict("blind_bid", "hand_size", "over_hand_size", **sizes)
        if self.max_sets_running == 1:
            yield conflict("max_sets_running", "max_sets", "one_is_no_run")

    def _style_conflicts(self) -> Iterator[Conflict]:
        style = self.bid_style
        if style is not BidStyle.FREE and not self.nil:
            yield conflict("bid_style", "nil", "style_needs_nil", bid_style=style)
        if style is not BidStyle.FREE and self.blind_bid:
            yield conflict("bid_style", "blind_bid", "each_bids", bid_style=style)
        if not style.counts_spades:
            return
        if self.blind_nil:
            yield conflict("bid_style", "blind_nil", "must_see_spades", bid_style=style)
        if self.min_team_bid:
            yield conflict("bid_style", "min_team_bid", "cards_decide_bid", bid_style=style)
        if self.team_bid is not TeamBid.SUM:
            yield conflict("bid_style", "team_bid", "cards_decide_bid", bid_style=style)
        if self.both_nil is BothNil.FORBIDDEN:
            yield conflict("bid_style", "both_nil", "both_without_spades", bid_style=style)

    def _solo_conflicts(self) -> Iterator[Conflict]:
        if self.bid_style is BidStyle.SUICIDE:
            yield conflict("seating", "bid_style", "solo_suicide")
        if self.bid_order is BidOrder.OPPONENTS_FIRST:
            yield conflict("seating", "bid_order", "solo_bid_order")
        if self.min_team_bid:
            yield conflict("seating", "min_team_bid", "solo_team_bid")
        for name in filter(self.switched_on.__contains__, _FOR_PARTNERS):
            yield conflict("seating", name, "needs_partners")

    def _hand_size_conflicts(self) -> Iterator[Conflict]:
        needs = {
            "min_team_bid": self.min_team_bid,
            "blind_nil_pass": self.blind_nil_pass if self.blind_nil else 0,
            "nil_pass": self.nil_pass if self.nil else 0,
        }
        tricks = self.tricks
        for name, needed in needs.items():
            if needed > tricks:
                yield conflict(name, "hand_size", "over_hand_size", needed=needed, hand_size=tricks)
        each_bids_one = not self.nil and self.zero_bid is ZeroBid.NIL
        if tricks == 1 and each_bids_one and self.team_bid is TeamBid.SUM:
            yield conflict("nil", "hand_size", "only_one_trick")


_JOKERS = {
    "top_trumps": ("X1", "X2", "2D", "2S"),
    "removed_cards": ("2C", "2H"),
    "min_team_bid": 4,
    "nil": False,
    "blind_nil": False,
    "zero_bid": ZeroBid.PLAIN,
    "big_bids": (BigBid(min_bid=10, made=200, set=-100),),
}
RULEBOOK = Rulebook(
    words,
    SpadesRules,
    {
        "standard": {},
        "book": {
            "bid_order": BidOrder.OPPONENTS_FIRST,
            "first_lead": FirstLead.DEALER,
            "bag_penalty": 0,
            "failed_nil_tricks": FailedNilTricks.COUNT,
        },
        "sandbag": {
            "blind_nil_deficit": 200,
            "blind_nil_pass": 1,
            "failed_nil_tricks": FailedNilTricks.COUNT,
        },
        "ten_trick": {
            "hand_size": 10,
            "nil_value": 50,
            "blind_nil": False,
            "failed_nil_tricks": FailedNilTricks.COUNT,
        },
        "jokers": _JOKERS,
        "suicide": {"bid_style": BidStyle.SUICIDE, "blind_nil": False},
        "mirror": {"bid_style": BidStyle.MIRROR, "blind_nil": False},
        "whiz": {"bid_style": BidStyle.WHIZ, "blind_nil": False},
        "cutthroat": {"seating": Seating.SOLO, "players": 3, "removed_cards": ("2C",)},
        "street": {
            **_JOKERS,
            "team_bid": TeamBid.SECOND_PARTNER,
            "first_hand": FirstHand.BIDS_ITSELF,
            "blind_bid": 6,
            "misdeal": (PoorHand.NO_SPADES,),
            "renege": Renege.THREE_TRICKS,
            "renege_tricks_given": True,
            "max_sets_running": 2,
        },
    },
)
