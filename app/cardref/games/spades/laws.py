"""Every rule of Spades that a move can break."""

from cardref.engine.moves import verdicts
from cardref.engine.moves.verdicts import law, laws_among
from cardref.families.tricks import ranking, series
from cardref.families.tricks.rest import laying_down

BID_TOO_HIGH = law("spades", "bid_too_high")
BID_TOO_LOW = law("spades", "bid_too_low")
NIL_NOT_ALLOWED = law("spades", "nil_not_allowed")
BLIND_NIL_NOT_ALLOWED = law("spades", "blind_nil_not_allowed")
NOT_FAR_ENOUGH_BEHIND = law("spades", "not_far_enough_behind")
ALREADY_LOOKED = law("spades", "already_looked")
BOTH_NIL_FORBIDDEN = law("spades", "both_nil_forbidden")
ONE_PARTNER_NIL = law("spades", "one_partner_must_be_nil")
MUST_BID_SPADES = law("spades", "must_bid_spades")
PARTNER_LEFT_NO_BID = law("spades", "partner_left_no_bid")
WRONG_PASS_SIZE = law("spades", "wrong_pass_size")
SPADES_NOT_BROKEN = law("spades", "spades_not_broken")
SPADE_ON_FIRST_TRICK = law("spades", "spade_on_first_trick")
MUST_PLAY_LOWEST_CLUB = law("spades", "must_play_lowest_club")
RENEGE = law("spades", "renege")
SIDE_HAS_BID = law("spades", "side_has_bid")
HINT_TOO_HIGH = law("spades", "hint_too_high")
SAME_HINT = law("spades", "same_hint")
TOO_MANY_HINTS = law("spades", "too_many_hints")
NOT_LOOKED = law("spades", "not_looked")
ALREADY_PLAYED = law("spades", "already_played")
NO_MISDEAL = law("spades", "no_misdeal")

LAWS = (
    verdicts.WRONG_PHASE,
    verdicts.NOT_YOUR_TURN,
    verdicts.CARD_NOT_HELD,
    ranking.MUST_FOLLOW_SUIT,
    *laws_among(globals()),
    verdicts.OPTION_OFF,
    laying_down.REST_NOT_CERTAIN,
    verdicts.GAME_OVER,
    series.UNFINISHED_DEAL,
    series.NOT_THE_COMPUTERS_MOVE,
)
