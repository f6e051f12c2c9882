"""The options for bidding, play and scoring."""

from dataclasses import dataclass
from enum import StrEnum

from cardref.engine.options import option

POINTS = (0, 10_000)


class BidOrder(StrEnum):
    CLOCKWISE = "clockwise"
    OPPONENTS_FIRST = "opponents_first"


class BidStyle(StrEnum):
    FREE = "free"
    SUICIDE = "suicide"
    MIRROR = "mirror"
    WHIZ = "whiz"

    @property
    def counts_spades(self) -> bool:
        """Whether the hand, not the player, decides the number that is bid."""
        return self in ("mirror", "whiz")


class ZeroBid(StrEnum):
    NIL = "nil"
    PLAIN = "plain"


class TeamBid(StrEnum):
    SUM = "sum"
    SECOND_PARTNER = "second_partner"


class FirstHand(StrEnum):
    BID = "bid"
    BIDS_ITSELF = "bids_itself"


class PoorHand(StrEnum):
    NO_SPADES = "no_spades"
    NO_FACE_CARDS = "no_face_cards"


@dataclass(frozen=True)
class Bidding:
    bid_order: BidOrder = option(BidOrder.CLOCKWISE, "bidding")
    bid_style: BidStyle = option(BidStyle.FREE, "bidding")
    min_team_bid: int = option(0, "bidding", between=(0, 18))
    zero_bid: ZeroBid = option(ZeroBid.NIL, "bidding")
    nil: bool = option(True, "bidding")
    blind_nil: bool = option(True, "bidding")
    blind_nil_deficit: int = option(100, "bidding", between=POINTS)
    blind_nil_pass: int = option(2, "bidding", between=(0, 4))
    nil_pass: int = option(0, "bidding", between=(0, 4))
    table_talk: bool = option(False, "bidding")
    team_bid: TeamBid = option(TeamBid.SUM, "bidding")
    blind_bid: int = option(0, "bidding", between=(0, 18))
    first_hand: FirstHand = option(FirstHand.BID, "bidding")
    misdeal: tuple[PoorHand, ...] = option((), "bidding", between=(0, len(PoorHand)))

    def bids_itself(self, hands_before: int) -> bool:
        """Whether the hand that follows so many has no bidding."""
        return self.first_hand is FirstHand.BIDS_ITSELF and hands_before <= 0


class FirstLead(StrEnum):
    LEFT_OF_DEALER = "left_of_dealer"
    DEALER = "dealer"
    LOWEST_CLUB = "lowest_club"


class FirstTrick(StrEnum):
    FREE = "free"
    NO_SPADES = "no_spades"
    LOWEST_CLUB = "lowest_club"


class SpadeLead(StrEnum):
    BROKEN = "broken"
    AFTER_FIRST_TRICK = "after_first_trick"
    ANYTIME = "anytime"


class Renege(StrEnum):
    REJECT = "reject"
    THREE_TRICKS = "three_tricks"
    SET = "set"
    LOSE_GAME = "lose_game"


@dataclass(frozen=True)
class Playing:
    first_lead: FirstLead = option(FirstLead.LEFT_OF_DEALER, "play")
    first_trick: FirstTrick = option(FirstTrick.FREE, "play")
    spade_lead: SpadeLead = option(SpadeLead.BROKEN, "play")
    renege: Renege = option(Renege.REJECT, "play")
    renege_tricks_given: bool = option(False, "play")
    lay_down: bool = option(False, "play")


class FailedNilTricks(StrEnum):
    BAGS = "bags"
    BAGS_NO_POINTS = "bags_no_points"
    COUNT = "count"
    IGNORED = "ignored"


class BothNil(StrEnum):
    INDEPENDENT = "independent"
    UNIT = "unit"
    FORBIDDEN = "forbidden"


class SetScoring(StrEnum):
    MINUS_BID = "minus_bid"
    ZERO = "zero"


class Tie(StrEnum):
    PLAY_ON = "play_on"
    DRAW = "draw"


@dataclass(frozen=True)
class BigBid:
    min_bid: int = option(10, between=(1, 18))
    made: int = option(200, between=(-10_000, 10_000))
    set: int = option(-100, between=(-10_000, 10_000))


@dataclass(frozen=True)
class Scoring:
    nil_value: int = option(100, "scoring", between=POINTS)
    blind_nil_value: int = option(200, "scoring", between=POINTS)
    failed_nil_tricks: FailedNilTricks = option(FailedNilTricks.BAGS, "scoring")
    both_nil: BothNil = option(BothNil.INDEPENDENT, "scoring")
    set_scoring: SetScoring = option(SetScoring.MINUS_BID, "scoring")
    bag_points: int = option(1, "scoring", between=(-100, 100))
    bag_limit: int = option(10, "scoring", between=(1, 1000))
    bag_penalty: int = option(100, "scoring", between=POINTS)
    big_bids: tuple[BigBid, ...] = option((), "scoring", between=(0, 18))
    boston_wins: bool = option(False, "scoring")
    boston_points: int = option(0, "scoring", between=POINTS)
    target: int = option(500, "scoring", between=(1, 100_000))
    losing_score: int = option(0, "scoring", between=(-100_000, 0))
    max_hands: int = option(0, "scoring", between=(0, 1000))
    max_sets: int = option(0, "scoring", between=(0, 1000))
    max_sets_running: int = option(0, "scoring", between=(0, 1000))
    tie: Tie = option(Tie.PLAY_ON, "scoring")
