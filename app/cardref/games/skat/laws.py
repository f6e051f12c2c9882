"""Every rule of Skat that a move can break."""

from cardref.engine.moves import verdicts
from cardref.families.tricks import ranking
from cardref.families.tricks.rest import laying_down
from cardref.families.turns import series
from cardref.games.skat import words

NOT_A_GAME_VALUE = words.law("not_a_game_value")
BID_TOO_LOW = words.law("bid_too_low")
MUST_HOLD_OR_PASS = words.law("must_hold_or_pass")
MUST_BID_OR_PASS = words.law("must_bid_or_pass")
SKAT_PICKED_UP = words.law("skat_picked_up")
SKAT_NOT_PICKED_UP = words.law("skat_not_picked_up")
WRONG_DISCARD_SIZE = words.law("wrong_discard_size")
NEEDS_HAND_GAME = words.law("needs_hand_game")
NULL_ANNOUNCED = words.law("null_announced")
NULL_BELOW_BID = words.law("null_below_bid")
REVOKE = words.law("revoke")
NOT_IN_RAMSCH = words.law("not_in_ramsch")
ALREADY_CONCEDED = words.law("already_conceded")
KONTRA_NOT_ALLOWED = words.law("kontra_not_allowed")
WRONG_SIDE = words.law("wrong_side")
NO_KONTRA = words.law("no_kontra")
ALREADY_DOUBLED = words.law("already_doubled")
TOO_LATE = words.law("too_late_to_double")
PASSED_AT_18 = words.law("passed_at_18")
JACK_DISCARDED = words.law("jack_discarded")
MUST_PLAY_ON = words.law("must_play_on")
IMPOSSIBLE_RESULT = words.law("impossible_result")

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
