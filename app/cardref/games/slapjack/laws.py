"""Every rule of Slapjack that a move can break."""

from cardref.engine.moves import verdicts
from cardref.families.realtime import recycling
from cardref.games.slapjack import words

FALSE_SLAP = words.law("false_slap")
PLAYER_OUT = words.law("player_out")
NO_RE_ENTRY = words.law("no_re_entry")
FLIP_NEEDS_SEAT = words.law("flip_needs_seat")
FLIP_HAS_NO_SEAT = words.law("flip_has_no_seat")
NOTHING_TO_TURN = words.law("nothing_to_turn")
JACK_SHOWING = words.law("jack_showing")
NOT_STUCK = words.law("not_stuck")

LAWS = (
    verdicts.GAME_OVER,
    verdicts.NOT_YOUR_TURN,
    verdicts.STALE,
    *words.laws.values(),
    recycling.WRONG_ORDER,
)
