"""A turn: the draw, and the discard with or without a knock."""

from collections.abc import Iterator
from enum import StrEnum
from itertools import chain
from typing import Annotated, ClassVar, Literal

from cardref import kit
from cardref.games.gin_rummy import melds as melding
from cardref.games.gin_rummy import words
from cardref.games.gin_rummy.melds import Melds
from cardref.games.gin_rummy.state import Phase, State, knock_limit
from cardref.kit import Card, Cards, Pass, Passed, Seat, Step, Violation

WRONG_PILE = words.law("wrong_pile")
JUST_TAKEN = words.law("just_taken")
TOO_MUCH_DEADWOOD = words.law("too_much_deadwood")
NOT_A_MELD = words.law("not_a_meld")


class Pile(StrEnum):
    STOCK = "stock"
    DISCARDS = "discards"


class Draw(kit.SeatMove):
    """Take the top card of the stock, or of the discards."""

    type: ClassVar[Literal["draw"]] = "draw"
    pile: Annotated[Pile, "Where from."]


class Discard(kit.SeatMove):
    """End one's turn, or with a knock the hand."""

    type: ClassVar[Literal["discard"]] = "discard"
    card: Annotated[Card, "The card."]
    knock: Annotated[bool, "True to knock."] = False
    melds: Annotated[Melds | None, "With a knock: one's melds, in place of the referee's."] = None


class Drew(kit.Event):
    """`seat` drew from `pile`."""

    seat: Seat
    pile: Annotated[Pile, "Where from."]
    card: Annotated[Card | None, "The card, if it came from the discards."] = None


class Discarded(kit.Event):
    """`seat` discarded `card`."""

    seat: Seat
    card: Card


class Knocked(kit.Event):
    """`seat` knocked."""

    seat: Seat
    melds: Annotated[Melds | None, "Its melds, if it named them."] = None


def pass_on(state: State, move: Pass) -> Step[State]:
    seat = move.seat
    if seat == state.dealer:
        return Step(state.in_phase(Phase.DRAW, 1 - seat, both_passed=True), (Passed(seat),))
    return Step(kit.updated(state, turn=state.dealer), (Passed(seat),))


def draws(_: State, seat: int) -> Iterator[Draw]:
    return (Draw(seat, pile) for pile in Pile)


def judge_draw(state: State, move: Draw) -> Violation | None:
    if move.pile is Pile.STOCK:
        return WRONG_PILE.broken("stock", seat=move.seat) if state.phase is Phase.UPCARD else None
    return WRONG_PILE.broken("discards", seat=move.seat) if state.must_draw_from_stock() else None


def draw(state: State, move: Draw) -> Step[State]:
    seat = move.seat
    if move.pile is Pile.STOCK:
        card = state.stock[-1]
        state = kit.updated(state, stock=state.stock[:-1], both_passed=False, takes_running=0)
    else:
        card = state.discards[-1]
        state = kit.updated(
            state,
            discards=state.discards[:-1],
            taken=kit.put(state.taken, seat, (*state.taken[seat], card)),
            just_taken=card,
            takes_running=state.takes_running + 1,
        )
    drew = Drew(seat, move.pile, state.just_taken)
    return Step(state.taking(seat, (card,)).in_phase(Phase.DISCARD, seat), (drew,))


def discards(state: State, seat: int) -> Iterator[Discard]:
    """Knocks that are far off are not put to the judge, who would only word a refusal."""
    hand = state.hands[seat]
    left = {} if kit.has_hidden(hand) else melding.deadwood_without(kit.known(hand))
    for card in state.each_card(seat):
        yield Discard(seat, card)
        if card in left and left[card] <= knock_limit(state, state.rules):
            yield Discard(seat, card, knock=True)


def judge_discard(state: State, move: Discard) -> Violation | None:
    seat, card = move.seat, move.card
    if refusal := state.holding(seat, (card,)):
        return refusal
    if state.has_just_taken(seat, card):
        return JUST_TAKEN.broken(seat=seat, card=card)
    if not move.knock:
        return None if move.melds is None else NOT_A_MELD.broken("no_knock")
    hand = state.whole_hand(seat)
    if move.melds is None:
        deadwood = melding.deadwood_without(hand)[card]
    else:
        kept = tuple(each for each in hand if each != card)
        if refusal := judge_melds(kept, move.melds):
            return refusal
        deadwood = melding.as_named(kept, move.melds).deadwood
    return judge_deadwood(seat, deadwood, knock_limit(state, state.rules))


def judge_melds(hand: Cards, melds: Melds) -> Violation | None:
    named = list(chain(*melds))
    for at, card in enumerate(named):
        if card not in hand:
            return NOT_A_MELD.broken("not_held", card=card)
        if card in named[:at]:
            return NOT_A_MELD.broken("twice", card=card)
    wrong = next((meld for meld in melds if not melding.is_meld(meld)), None)
    if wrong is None:
        return None
    return NOT_A_MELD.broken(cards=wrong) if wrong else NOT_A_MELD.broken("empty")


def judge_deadwood(seat: int, deadwood: int, limit: int) -> Violation | None:
    if deadwood <= limit:
        return None
    return TOO_MUCH_DEADWOOD.broken(seat=seat, deadwood=deadwood, limit=limit)


def discard(state: State, move: Discard) -> Step[State]:
    seat, card = move.seat, move.card
    state = kit.updated(
        state.giving_up(seat, (card,)),
        discards=(*state.discards, card),
        taken=kit.put(state.taken, seat, tuple(c for c in state.taken[seat] if c != card)),
        just_taken=None,
    )
    if move.knock:
        state = state.over(knocker=seat, melds=move.melds)
        return Step(state, (Discarded(seat, card), Knocked(seat, move.melds)))
    state = state.over() if state.is_dead else state.in_phase(Phase.DRAW, 1 - seat)
    return Step(state, (Discarded(seat, card),))


MOVES = (
    kit.action(Draw, (Phase.DRAW, Phase.UPCARD), draw, judge=judge_draw, choices=draws),
    kit.action(Pass, Phase.UPCARD, pass_on),
    kit.action(Discard, Phase.DISCARD, discard, judge=judge_discard, choices=discards),
)
EVENTS = (Passed, Drew, Discarded, Knocked)
