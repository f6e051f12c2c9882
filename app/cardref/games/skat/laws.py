"""Every rule of Skat that a move can break."""

from cardref.engine.moves import verdicts
from cardref.engine.moves.verdicts import law, laws_among
from cardref.families.tricks import ranking, series
from cardref.families.tricks.rest import laying_down

NOT_A_GAME_VALUE = law("skat", "not_a_game_value")
BID_TOO_LOW = law("skat", "bid_too_low")
MUST_HOLD_OR_PASS = law("skat", "must_hold_or_pass")
MUST_BID_OR_PASS = law("skat", "must_bid_or_pass")
SKAT_PICKED_UP = law("skat", "skat_picked_up")
SKAT_NOT_PICKED_UP = law("skat", "skat_not_picked_up")
WRONG_DISCARD_SIZE = law("skat", "wrong_discard_size")
NEEDS_HAND_GAME = law("skat", "needs_hand_game")
NULL_ANNOUNCED = law("skat", "null_announced")
NULL_BELOW_BID = law("skat", "null_below_bid")
REVOKE = law("skat", "revoke")
NOT_IN_RAMSCH = law("skat", "not_in_ramsch")
ALREADY_CONCEDED = law("skat", "already_conceded")
KONTRA_NOT_ALLOWED = law("skat", "kontra_not_allowed")
WRONG_SIDE = law("skat", "wrong_side")
NO_KONTRA = law("skat", "no_kontra")
ALREADY_DOUBLED = law("skat", "already_doubled")
TOO_LATE = law("skat", "too_late_to_double")
PASSED_AT_18 = law("skat", "passed_at_18")
JACK_DISCARDED = law("skat", "jack_discarded")
MUST_PLAY_ON = law("skat", "must_play_on")
IMPOSSIBLE_RESULT = law("skat", "impossible_result")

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
