"""Every rule of Speed that a move can break."""

from cardref.engine.moves import verdicts
from cardref.families.realtime import recycling
from cardref.games.speed import words

NOT_ADJACENT = words.law("not_adjacent")
PILE_EMPTY = words.law("pile_empty")
HAND_FULL = words.law("hand_full")
STOCK_EMPTY = words.law("stock_empty")
NOT_STUCK = words.law("not_stuck")
NOTHING_TO_TURN = words.law("nothing_to_turn")
CARDS_LEFT_TO_TURN = words.law("cards_left_to_turn")

LAWS = (
    verdicts.GAME_OVER,
    verdicts.CARD_NOT_HELD,
    verdicts.STALE,
    *words.laws.values(),
    recycling.WRONG_ORDER,
)
