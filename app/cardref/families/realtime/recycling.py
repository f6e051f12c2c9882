"""Shuffling the cards in the middle back into play."""

from typing import Annotated, ClassVar, Literal

from cardref import limits
from cardref.declaring import (
    Length,
    MayHide,
)
from cardref.engine.cards.hands import first_not_held
from cardref.engine.cards.notation import HIDDEN, Card, Cards
from cardref.engine.cards.shuffle import shuffled
from cardref.engine.errors import ConflictingFields, HiddenCards, defect
from cardref.engine.moves.kinds import Move
from cardref.engine.moves.verdicts import Violation, law

WRONG_ORDER = law("wrong_order")


class Recycle(Move):
    """Shuffle the cards in the middle, and share them out."""

    type: ClassVar[Literal["recycle"]] = "recycle"
    order: Annotated[MayHide[Cards] | None, "The cards as they really came out of the shuffle."] = (
        None
    )
    seed: Annotated[
        str | None,
        Length(limits.SEED_LENGTH),
        "In place of `order`. With neither, the cards are their own seed, which anyone can know.",
    ] = None


def admit_recycle(move: Move) -> None:
    if isinstance(move, Recycle) and move.order is not None and move.seed is not None:
        ConflictingFields.between("order", ["seed"], "order_or_seed")


def judge_order(order: Cards, middle: Cards, unseen: frozenset[Card]) -> Violation | None:
    """A `??` in the order stands for any card. The message names none that may be face down."""
    if len(order) != len(middle):
        return WRONG_ORDER.broken("count", due=len(middle), found=len(order))
    if card := first_not_held(middle, (card for card in order if card != HIDDEN), unseen):
        return WRONG_ORDER.broken("card", card=card)
    return None


def new_order(move: Recycle, middle: Cards, pointer: str) -> Cards:
    """Without an order or a seed, the cards are their own seed, so that a record replays."""
    if move.order is not None:
        return move.order
    if move.seed is None and HIDDEN in middle:
        raise HiddenCards(defect(pointer, "hidden_cards.shuffle"))
    return shuffled(middle, move.seed or "".join(middle))
