"""Every rule of Spades that a move can break."""

from cardref.engine.moves import verdicts
from cardref.families.tricks import ranking
from cardref.families.tricks.rest import laying_down
from cardref.families.turns import series
from cardref.games.spades import words

BID_TOO_HIGH = words.law("bid_too_high")
BID_TOO_LOW = words.law("bid_too_low")
NIL_NOT_ALLOWED = words.law("nil_not_allowed")
BLIND_NIL_NOT_ALLOWED = words.law("blind_nil_not_allowed")
NOT_FAR_ENOUGH_BEHIND = words.law("not_far_enough_behind")
ALREADY_LOOKED = words.law("already_looked")
BOTH_NIL_FORBIDDEN = words.law("both_nil_forbidden")
ONE_PARTNER_NIL = words.law("one_partner_must_be_nil")
MUST_BID_SPADES = words.law("must_bid_spades")
PARTNER_LEFT_NO_BID = words.law("partner_left_no_bid")
WRONG_PASS_SIZE = words.law("wrong_pass_size")
SPADES_NOT_BROKEN = words.law("spades_not_broken")
SPADE_ON_FIRST_TRICK = words.law("spade_on_first_trick")
MUST_PLAY_LOWEST_CLUB = words.law("must_play_lowest_club")
RENEGE = words.law("renege")
SIDE_HAS_BID = words.law("side_has_bid")
HINT_TOO_HIGH = words.law("hint_too_high")
SAME_HINT = words.law("same_hint")
TOO_MANY_HINTS = words.law("too_many_hints")
NOT_LOOKED = words.law("not_looked")
ALREADY_PLAYED = words.law("already_played")
NO_MISDEAL = words.law("no_misdeal")

LAWS = (
    verdicts.WRONG_PHASE,
    verdicts.NOT_YOUR_TURN,
    verdicts.CARD_NOT_HELD,
    ranking.MUST_FOLLOW_SUIT,
    *words.laws.values(),
    verdicts.OPTION_OFF,
    laying_down.REST_NOT_CERTAIN,
    verdicts.GAME_OVER,
    series.UNFINISHED_DEAL,
    series.NOT_THE_COMPUTERS_MOVE,
)
