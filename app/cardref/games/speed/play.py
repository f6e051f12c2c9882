"""Playing a card, and drawing one."""

from collections.abc import Iterator

from cardref.engine.cards.hands import (
    has_hidden,
    hidden_hand,
    known,
    put,
    top_of,
    with_cards,
    without,
)
from cardref.engine.cards.notation import Card
from cardref.engine.game import Step
from cardref.engine.moves.events import Event
from cardref.engine.moves.kinds import Move
from cardref.engine.moves.verdicts import CARD_NOT_HELD, STALE, Violation
from cardref.families.realtime.matches import judge_not_over
from cardref.games.speed import laws, words
from cardref.games.speed.endings import after_move
from cardref.games.speed.events import CardDrawn, CardPlayed
from cardref.games.speed.moves import Draw, Play
from cardref.games.speed.rules import HAND_SIZE, SEATS, Refill, StalePlays
from cardref.games.speed.state import SpeedState
from cardref.values import updated


def candidates(state: SpeedState, seat: int) -> Iterator[Move]:
    yield from (Play(seat, *play) for play in fitting(state, seat))
    hand = state.hands[seat]
    if judge_draw(state, draw := Draw(seat)) is None:  # raises if a hidden size leaves it open
        yield draw
    for pile in range(SEATS):
        if top_card(state, pile) and has_hidden(hand):
            raise hidden_hand(seat)


def fitting(state: SpeedState, seat: int) -> list[tuple[Card, int, Card]]:
    """Each card that the seat shows, with each pile and top card that it goes on."""
    tops = [(pile, cards[-1]) for pile, cards in enumerate(state.piles) if cards]
    neighbours = state.rules.neighbours
    return [
        (card, pile, top)
        for card in known(state.hands[seat])
        for pile, top in tops
        if top in neighbours[card]
    ]


def top_card(state: SpeedState, pile: int) -> Card | None:
    """None between a recycle and its flip."""
    return None if state.piles[pile] == () else top_of(state.piles, pile, "piles")


def judge_play(state: SpeedState, move: Play) -> Violation | None:
    if refusal := judge_not_over(state):
        return refusal
    late = _judge_top_seen(state, move)
    if late and state.rules.stale_plays is StalePlays.REJECT:
        return late
    refusal = _judge_holding(state, move) or _judge_fit(state, move)
    if refusal is None:
        return None
    # A play that came late and no longer works is stale, whatever else is wrong with it.
    return late or refusal


def play(state: SpeedState, move: Play) -> Step[SpeedState]:
    seat, card, pile = move.seat, move.card, move.pile
    state = updated(
        state,
        hands=put(state.hands, seat, without(state.hands[seat], card)),
        piles=put(state.piles, pile, with_cards(state.piles[pile], (card,))),
    )
    events: tuple[Event, ...] = (CardPlayed(seat, card, pile),)
    while state.rules.refill is Refill.AUTOMATIC and judge_draw(state, Draw(seat)) is None:
        state, events = _drawn(state, seat), (*events, CardDrawn(seat))
    return after_move(state, events, movers=[seat])


def judge_draw(state: SpeedState, move: Draw) -> Violation | None:
    seat, hand = move.seat, state.hands[move.seat]
    if refusal := judge_not_over(state):
        return refusal
    # Either answer alone settles it, so the list whose size is hidden is asked last.
    if (hand is None or len(hand) < HAND_SIZE) and not state.cards("stocks", seat):
        return laws.STOCK_EMPTY.broken(seat=seat)
    if len(state.cards("hands", seat)) == HAND_SIZE:
        return laws.HAND_FULL.broken(seat=seat, count=HAND_SIZE)
    return None


def draw(state: SpeedState, move: Draw) -> Step[SpeedState]:
    return after_move(_drawn(state, move.seat), (CardDrawn(move.seat),))


def _drawn(state: SpeedState, seat: int) -> SpeedState:
    stock = state.cards("stocks", seat)
    return updated(
        state,
        hands=put(state.hands, seat, with_cards(state.hands[seat], stock[-1:])),
        stocks=put(state.stocks, seat, stock[:-1]),
    )


def _judge_top_seen(state: SpeedState, move: Play) -> Violation | None:
    if move.on is None or move.on == (top := top_card(state, move.pile)):
        return None
    if top is None:
        return STALE.in_words(words.topic).broken("pile_empty", pile=move.pile, on=move.on)
    return STALE.in_words(words.topic).broken("other_top", pile=move.pile, on=move.on, top=top)


def _judge_holding(state: SpeedState, move: Play) -> Violation | None:
    hand = state.hands[move.seat]
    if move.card in (hand or ()) or (
        has_hidden(hand) and move.card in state.unseen(state.rules.cards)
    ):
        return None
    return CARD_NOT_HELD.broken(seat=move.seat, card=move.card)


def _judge_fit(state: SpeedState, move: Play) -> Violation | None:
    top = top_card(state, move.pile)
    if top is None:
        return laws.PILE_EMPTY.broken(pile=move.pile)
    if move.card not in state.rules.neighbours[top]:
        return laws.NOT_ADJACENT.broken(card=move.card, pile=move.pile, top=top)
    return None
