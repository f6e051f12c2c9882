"""Lists of cards that may be face down, in part or as a whole."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias, TypeVar

from cardref.declaring import MayHide
from cardref.engine.cards.notation import HIDDEN, Card, Cards
from cardref.engine.errors import HiddenCards, defect

# None hides even the number of cards.
Hand: TypeAlias = MayHide[Cards] | None
Hands: TypeAlias = tuple[Hand, ...]

T = TypeVar("T")


def known(hand: Hand) -> Cards:
    """The cards that are face up."""
    if hand is None:
        return ()
    return tuple(card for card in hand if card != HIDDEN) if HIDDEN in hand else hand


def has_hidden(hand: Hand) -> bool:
    """Whether any card may be face down."""
    return hand is None or HIDDEN in hand


def face_down(hand: Hand) -> Hand:
    """The hand as others see it: just its size."""
    return None if hand is None else (HIDDEN,) * len(hand)


def only_own(hands: Hands, seat: int | None) -> Hands:
    """The hands as one seat sees them; a spectator has no seat."""
    return tuple(hand if holder == seat else face_down(hand) for holder, hand in enumerate(hands))


def without(hand: Hand, card: Card) -> Hand:
    """The hand after giving up a card; one that it does not show takes the place of a `??`."""
    if hand is None:
        return None
    place = hand.index(card if card in hand else HIDDEN)
    return hand[:place] + hand[place + 1 :]


def without_all(hand: Hand, cards: Iterable[Card]) -> Hand:
    """The hand after giving up several cards."""
    for card in cards:
        hand = without(hand, card)
    return hand


def with_cards(hand: Hand, cards: Cards) -> Hand:
    """The hand after taking cards."""
    return None if hand is None else hand + cards


def first_not_held(hand: Hand, cards: Iterable[Card], unseen: frozenset[Card]) -> Card | None:
    """The first of `cards` that the hand cannot hold. Its hidden cards are among `unseen`."""
    for card in cards:
        shown = card in (hand or ())
        if not shown and not (has_hidden(hand) and (card == HIDDEN or card in unseen)):
            return card
        hand, unseen = without(hand, card), unseen - {card}
    return None


def put(values: tuple[T, ...], place: int, value: T) -> tuple[T, ...]:
    """`values` with one seat's, side's or pile's entry replaced."""
    changed = list(values)
    changed[place] = value
    return tuple(changed)


def deal_round(cards: Sequence[Card], seats: int, first: int) -> tuple[Cards, ...]:
    """Each seat's cards when they go round one at a time, starting at seat `first`."""
    return tuple(tuple(cards[(seat - first) % seats :: seats]) for seat in range(seats))


def countable(lists: Hands, index: int, field: str) -> Cards:
    """One of the lists in a state's field, for a ruling that hangs on its size."""
    if (cards := lists[index]) is None:
        raise HiddenCards(defect(f"/state/{field}/{index}", "hidden_cards.count"))
    return cards


def top_of(lists: Hands, index: int, field: str) -> Card:
    """The top card of such a list, which is not empty, for a ruling that hangs on it."""
    if (pile := lists[index]) is None or pile[-1] == HIDDEN:
        raise HiddenCards(defect(f"/state/{field}/{index}", "hidden_cards.top"))
    return pile[-1]


def hidden_hand(seat: int) -> HiddenCards:
    """The error for a question that only the seat's hidden cards could answer."""
    return HiddenCards(defect(f"/state/hands/{seat}", "hidden_cards.hand", seat=seat))
