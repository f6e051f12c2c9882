"""Every rule of Speed that a move can break."""

from cardref.engine.moves import verdicts
from cardref.engine.moves.verdicts import Law, laws_among
from cardref.families.realtime import recycling

NOT_ADJACENT = Law("not_adjacent", "A card goes on one that is a rank above or below it.")
PILE_EMPTY = Law("pile_empty", "After a recycle, nothing is played until the flip.")
HAND_FULL = Law("hand_full", "A hand holds at most five cards.")
STOCK_EMPTY = Law("stock_empty", "A player draws from his own stock, while it lasts.")
NOT_STUCK = Law(
    "not_stuck", "Cards are turned or recycled only when neither player can play or has to draw."
)
NOTHING_TO_TURN = Law("nothing_to_turn", "A flip needs a card to turn; without one, `recycle`.")
CARDS_LEFT_TO_TURN = Law(
    "cards_left_to_turn", "The centre is recycled only when nobody has a card to turn."
)

LAWS = (
    verdicts.GAME_OVER,
    verdicts.CARD_NOT_HELD,
    verdicts.STALE,
    *laws_among(globals()),
    recycling.WRONG_ORDER,
)
