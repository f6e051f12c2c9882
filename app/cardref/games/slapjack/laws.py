"""Every rule of Slapjack that a move can break."""

from cardref.engine.moves import verdicts
from cardref.engine.moves.verdicts import Law, laws_among
from cardref.families.realtime import recycling

FALSE_SLAP = Law("false_slap", "Slapping a card that does not win the table is a foul.")
PLAYER_OUT = Law("player_out", "A player who is out takes no further part.")
NO_RE_ENTRY = Law(
    "no_re_entry", "A player with no cards may slap back in only as far as `re_entry` allows."
)
FLIP_NEEDS_SEAT = Law("flip_needs_seat", "Where cards are turned in turn, a flip names its seat.")
FLIP_HAS_NO_SEAT = Law("flip_has_no_seat", "Where all turn together, a flip names no seat.")
NOTHING_TO_TURN = Law("nothing_to_turn", "A flip needs a player who has a card.")
NOT_STUCK = Law(
    "not_stuck", "The table is recycled only when it holds every card and none can be slapped."
)

LAWS = (
    verdicts.GAME_OVER,
    verdicts.NOT_YOUR_TURN,
    verdicts.STALE,
    *laws_among(globals()),
    recycling.WRONG_ORDER,
)
