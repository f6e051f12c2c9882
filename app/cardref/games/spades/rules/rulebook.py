"""The rules in force: the four groups of options, their conflicts, and the presets."""

from collections.abc import Iterator
from dataclasses import dataclass

from cardref.engine.options import Conflict, Preset, Rulebook, Rules
from cardref.games.spades.rules.options import (
    Bidding,
    BidOrder,
    BidStyle,
    BigBid,
    BothNil,
    FailedNilTricks,
    FirstLead,
    Playing,
    Scoring,
    ZeroBid,
)
from cardref.games.spades.rules.table import Seating, Table


@dataclass(frozen=True)
class SpadesRules(Rules):
    table: Table
    bidding: Bidding
    play: Playing
    scoring: Scoring

    def conflicts(self) -> Iterator[Conflict]:
        yield from self.table.conflicts()
        yield from self._style_conflicts()
        if self.table.seating is Seating.SOLO:
            yield from self._solo_conflicts()
        elif self.table.tricks:
            yield from self._hand_size_conflicts()
        thresholds = [big.min_bid for big in self.scoring.big_bids]
        if len(set(thresholds)) < len(thresholds):
            yield Conflict("big_bids", "big_bids", "two entries have the same `min_bid`.")

    def _style_conflicts(self) -> Iterator[Conflict]:
        bidding, style = self.bidding, self.bidding.bid_style
        if style is not BidStyle.FREE and not bidding.nil:
            yield Conflict("bid_style", "nil", f"{style} needs nil bids.")
        if not style.counts_spades:
            return
        if bidding.blind_nil:
            yield Conflict("bid_style", "blind_nil", f"a {style} bidder must see his spades.")
        if bidding.min_team_bid:
            yield Conflict("bid_style", "min_team_bid", f"in {style} the cards decide the bid.")
        if self.scoring.both_nil is BothNil.FORBIDDEN:
            yield Conflict("bid_style", "both_nil", f"in {style} both partners may have no spade.")

    def _solo_conflicts(self) -> Iterator[Conflict]:
        bidding = self.bidding
        if bidding.bid_style is BidStyle.SUICIDE:
            yield Conflict("seating", "bid_style", "suicide needs partners.")
        if bidding.bid_order is BidOrder.OPPONENTS_FIRST:
            yield Conflict("seating", "bid_order", "`opponents_first` needs partners.")
        if bidding.min_team_bid:
            yield Conflict("seating", "min_team_bid", "a team's minimum needs partners.")

    def _hand_size_conflicts(self) -> Iterator[Conflict]:
        bidding, tricks = self.bidding, self.table.tricks
        needs = {
            "min_team_bid": bidding.min_team_bid,
            "blind_nil_pass": bidding.blind_nil_pass if bidding.blind_nil else 0,
            "nil_pass": bidding.nil_pass if bidding.nil else 0,
        }
        for name, needed in needs.items():
            if needed > tricks:
                yield Conflict(name, "hand_size", f"{needed} is more than a hand of {tricks}.")
        if tricks == 1 and not bidding.nil and bidding.zero_bid is ZeroBid.NIL:
            yield Conflict("nil", "hand_size", "two partners cannot each bid the only trick.")


RULEBOOK = Rulebook(
    SpadesRules,
    {
        "standard": Preset("Partnership Spades as pagat.com gives it."),
        "book": Preset(
            "As in The Book of Card Games.",
            {
                "bid_order": BidOrder.OPPONENTS_FIRST,
                "first_lead": FirstLead.DEALER,
                "bag_penalty": 0,
                "failed_nil_tricks": FailedNilTricks.COUNT,
            },
        ),
        "sandbag": Preset(
            "A failed nil's tricks help the partner, and blind nil is a last resort.",
            {
                "blind_nil_deficit": 200,
                "blind_nil_pass": 1,
                "failed_nil_tricks": FailedNilTricks.COUNT,
            },
        ),
        "ten_trick": Preset(
            "A shorter game with hands of ten.",
            {
                "hand_size": 10,
                "nil_value": 50,
                "blind_nil": False,
                "failed_nil_tricks": FailedNilTricks.COUNT,
            },
        ),
        "jokers": Preset(
            "Joker-joker-deuce-deuce, as at live events in the US.",
            {
                "top_trumps": ("X1", "X2", "2D", "2S"),
                "removed_cards": ("2C", "2H"),
                "min_team_bid": 4,
                "nil": False,
                "blind_nil": False,
                "zero_bid": ZeroBid.PLAIN,
                "big_bids": (BigBid(min_bid=10, made=200, set=-100),),
            },
        ),
        "suicide": Preset(
            "One partner must bid nil.", {"bid_style": BidStyle.SUICIDE, "blind_nil": False}
        ),
        "mirror": Preset(
            "Everyone bids his spades.", {"bid_style": BidStyle.MIRROR, "blind_nil": False}
        ),
        "whiz": Preset(
            "Everyone bids his spades, or nil.", {"bid_style": BidStyle.WHIZ, "blind_nil": False}
        ),
        "cutthroat": Preset(
            "Three players, each for himself.",
            {"seating": Seating.SOLO, "players": 3, "removed_cards": ("2C",)},
        ),
    },
)
