"""The options for bidding, play and scoring. Each part of the rules reads only its own group."""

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


@dataclass(frozen=True)
class Bidding:
    bid_order: BidOrder = option(
        BidOrder.CLOCKWISE,
        "`clockwise`: from the dealer's left. `opponents_first`: the dealer's left, the dealer's "
        "right, the dealer's partner, the dealer.",
    )
    bid_style: BidStyle = option(
        BidStyle.FREE,
        "`free`: any bid. `suicide`: exactly one partner is nil. `mirror`: bid the number of "
        "spades held, nil with none. `whiz`: that number, or nil.",
    )
    min_team_bid: int = option(
        0, "The least contract. The second partner to bid must reach it.", between=(0, 18)
    )
    zero_bid: ZeroBid = option(
        ZeroBid.NIL, "`nil`: a bid of 0 means nil. `plain`: it is a bid of no tricks."
    )
    nil: bool = option(True, "Whether nil may be bid.")
    blind_nil: bool = option(True, "Whether nil may be bid before looking at one's cards.")
    blind_nil_deficit: int = option(
        100, "How far behind the leader a side must be to bid blind nil.", between=POINTS
    )
    blind_nil_pass: int = option(
        2, "Cards that a blind nil bidder may exchange with his partner.", between=(0, 4)
    )
    nil_pass: int = option(
        0, "Cards that a nil bidder may exchange with his partner.", between=(0, 4)
    )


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
    first_lead: FirstLead = option(
        FirstLead.LEFT_OF_DEALER,
        "Who leads the first trick: `left_of_dealer`, the `dealer`, or whoever holds the "
        "`lowest_club` dealt.",
    )
    first_trick: FirstTrick = option(
        FirstTrick.FREE,
        "`free`: like any other. `no_spades`: no spade unless nothing else is held. "
        "`lowest_club`: each plays his lowest club, or if he has none, no spade. "
        "Following suit comes before both.",
    )
    spade_lead: SpadeLead = option(
        SpadeLead.BROKEN,
        "When a player who holds another suit may lead a spade: once spades are `broken`, "
        "`after_first_trick`, or `anytime`.",
    )
    renege: Renege = option(
        Renege.REJECT,
        "Failing to follow suit is refused (`reject`), or is a foul that fails the side's nils "
        "and takes `three_tricks` off its count, has it `set`, or makes it `lose_game`.",
    )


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
    min_bid: int = option(10, "The least contract that scores this way.", between=(1, 18))
    made: int = option(200, "Its points when made.", between=(-10_000, 10_000))
    set: int = option(-100, "Its points when set.", between=(-10_000, 10_000))


@dataclass(frozen=True)
class Scoring:
    nil_value: int = option(100, "What a nil wins or loses.", between=POINTS)
    blind_nil_value: int = option(200, "What a blind nil wins or loses.", between=POINTS)
    failed_nil_tricks: FailedNilTricks = option(
        FailedNilTricks.BAGS,
        "A nil bidder's tricks are `bags` (even if the side is set) and do not help his partner; "
        "are bags that score nothing (`bags_no_points`); `count` towards the contract; or are "
        "`ignored`.",
    )
    both_nil: BothNil = option(
        BothNil.INDEPENDENT,
        "Two partners' nils are `independent`; a `unit`, won or lost together with no bags; or "
        "`forbidden`.",
    )
    set_scoring: SetScoring = option(
        SetScoring.MINUS_BID, "A set contract loses 10 a trick bid (`minus_bid`), or scores `zero`."
    )
    bag_points: int = option(1, "What a bag scores.", between=(-100, 100))
    bag_limit: int = option(10, "How many bags bring the penalty.", between=(1, 1000))
    bag_penalty: int = option(
        100, "What reaching the bag limit costs. With 0, bags just add up.", between=POINTS
    )
    big_bids: tuple[BigBid, ...] = option(
        (),
        "Fixed points in place of a contract's own; the highest `min_bid` that the side bid "
        "applies. Overtricks are still bags.",
        between=(0, 18),
    )
    boston_wins: bool = option(False, "Whether taking every trick wins the game.")
    target: int = option(
        500, "The score that ends the game; the highest side wins.", between=(1, 100_000)
    )
    losing_score: int = option(
        0, "A side at or below this score loses. 0: no such score.", between=(-100_000, 0)
    )
    max_hands: int = option(
        0, "The game ends after this many hands. 0: no limit.", between=(0, 1000)
    )
    max_sets: int = option(
        0, "A side that is set this many times loses. 0: no limit.", between=(0, 1000)
    )
    tie: Tie = option(
        Tie.PLAY_ON, "When the game would end in a tie, the sides `play_on` or `draw`."
    )
