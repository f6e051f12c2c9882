"""Every rule of Spades that a move can break."""

from cardref.engine.moves import verdicts
from cardref.engine.moves.verdicts import Law, laws_among
from cardref.families.tricks import ranking

BID_TOO_HIGH = Law("bid_too_high", "A side may not bid more tricks than a hand has.")
BID_TOO_LOW = Law("bid_too_low", "A side's bids must add up to the minimum team bid.")
NIL_NOT_ALLOWED = Law("nil_not_allowed", "Nil may be bid only where the rules have it.")
BLIND_NIL_NOT_ALLOWED = Law(
    "blind_nil_not_allowed", "Blind nil may be bid only where the rules have it."
)
NOT_FAR_ENOUGH_BEHIND = Law(
    "not_far_enough_behind", "Only a side far enough behind the leader may bid blind nil."
)
ALREADY_LOOKED = Law(
    "already_looked", "A player looks at his cards once, and may bid blind only before that."
)
BOTH_NIL_FORBIDDEN = Law("both_nil_forbidden", "Under these rules partners may not both bid nil.")
ONE_PARTNER_NIL = Law("one_partner_must_be_nil", "In suicide, exactly one partner bids nil.")
MUST_BID_SPADES = Law(
    "must_bid_spades", "In mirror a player bids the number of his spades; in whiz, that or nil."
)
PARTNER_LEFT_NO_BID = Law(
    "partner_left_no_bid", "The first partner to bid must leave the second a legal bid."
)
WRONG_PASS_SIZE = Law(
    "wrong_pass_size",
    "A nil bidder passes the agreed number of cards or none, and his partner returns as many.",
)
SPADES_NOT_BROKEN = Law(
    "spades_not_broken",
    "Until spades are broken, only a player with no other suit may lead one.",
)
SPADE_ON_FIRST_TRICK = Law(
    "spade_on_first_trick",
    "These rules keep spades out of the first trick, unless the player holds nothing else.",
)
MUST_PLAY_LOWEST_CLUB = Law(
    "must_play_lowest_club", "Under these rules each plays his lowest club to the first trick."
)
RENEGE = Law("renege", "A player who did not follow a suit cannot play that suit later.")

LAWS = (
    verdicts.WRONG_PHASE,
    verdicts.NOT_YOUR_TURN,
    verdicts.CARD_NOT_HELD,
    ranking.MUST_FOLLOW_SUIT,
    *laws_among(globals()),
    verdicts.GAME_OVER,
)
