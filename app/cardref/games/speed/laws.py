"""Every rule of Speed that a move can break."""

from cardref.engine.moves import verdicts
from cardref.engine.moves.verdicts import law, laws_among
from cardref.families.realtime import recycling

NOT_ADJACENT = law("speed", "not_adjacent")
PILE_EMPTY = law("speed", "pile_empty")
HAND_FULL = law("speed", "hand_full")
STOCK_EMPTY = law("speed", "stock_empty")
NOT_STUCK = law("speed", "not_stuck")
NOTHING_TO_TURN = law("speed", "nothing_to_turn")
CARDS_LEFT_TO_TURN = law("speed", "cards_left_to_turn")

LAWS = (
    verdicts.GAME_OVER,
    verdicts.CARD_NOT_HELD,
    verdicts.STALE,
    *laws_among(globals()),
    recycling.WRONG_ORDER,
)
