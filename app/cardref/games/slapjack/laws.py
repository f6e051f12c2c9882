"""Every rule of Slapjack that a move can break."""

from cardref.engine.moves import verdicts
from cardref.engine.moves.verdicts import law, laws_among
from cardref.families.realtime import recycling

FALSE_SLAP = law("slapjack", "false_slap")
PLAYER_OUT = law("slapjack", "player_out")
NO_RE_ENTRY = law("slapjack", "no_re_entry")
FLIP_NEEDS_SEAT = law("slapjack", "flip_needs_seat")
FLIP_HAS_NO_SEAT = law("slapjack", "flip_has_no_seat")
NOTHING_TO_TURN = law("slapjack", "nothing_to_turn")
JACK_SHOWING = law("slapjack", "jack_showing")
NOT_STUCK = law("slapjack", "not_stuck")

LAWS = (
    verdicts.GAME_OVER,
    verdicts.NOT_YOUR_TURN,
    verdicts.STALE,
    *laws_among(globals()),
    recycling.WRONG_ORDER,
)
