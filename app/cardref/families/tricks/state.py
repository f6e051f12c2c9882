"""The part of a state that all trick-taking games share, and the rules that need no more."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import groupby
from typing import Annotated, TypeVar

from cardref.declaring import Public, Seat, Under
from cardref.engine.cards.hands import (
    has_hidden,
    hidden_hand,
    known,
    put,
    without,
)
from cardref.engine.cards.notation import FULL_DECK, HIDDEN, JOKERS, Card, Cards
from cardref.engine.moves.events import CardPlayed, Event, TrickWon
from cardref.engine.moves.kinds import Alike, Play, made
from cardref.engine.moves.verdicts import Violation
from cardref.families.tricks.ranking import Ranking, Trick, Void, disproved_void
from cardref.families.tricks.seating import Ring, ring_of
from cardref.families.turns.state import TurnState
from cardref.values import updated


class TrickState(TurnState):
    """Base of the states of trick-taking games."""

    trick: Annotated[Public[Cards], "The cards of the open trick, in playing order."]
    past_tricks: Annotated[
        Public[tuple[Trick, ...] | None], "The finished tricks; null if not kept."
    ]
    laid_down: Annotated[
        Public[Seat | None], Under("lay_down"), "The seat that ended the hand so, or null."
    ] = None

    @property
    def history(self) -> tuple[Trick, ...]:
        """The finished tricks, as far as the caller keeps them."""
        return vars(self).get("past_tricks") or ()

    @property
    def tricks_counted(self) -> tuple[int, ...] | None:
        """Each seat's tricks, in a game whose states count them, if they were sent."""
        return None

    def ring(self, seats: int) -> Ring:
        """The order of play. A game in which a seat can sit out says so here."""
        return ring_of(seats)

    def open_trick(self, seats: int) -> Trick:
        """The cards on the table, with the seat that led them or is to lead."""
        order = self.ring(seats)[self.turn or 0]  # the rules ask only while it is some seat's turn
        return Trick(order[-len(self.trick) % len(order)], self.trick)

    def cards_elsewhere(self) -> list[Cards]:
        return [trick.cards for trick in self.history]

    def pointer_elsewhere(self, index: int) -> str:
        return f"/past_tricks/{index}/cards"


T = TypeVar("T", bound=TrickState)


def proved_void(state: TrickState, ranking: Ranking, seats: int, move: Play) -> Void | None:
    """The earlier trick in which a card that comes out of hiding should have been played."""
    # A card that was in sight all along was judged when it was withheld.
    if move.card in (state.hands[move.seat] or ()):
        return None
    if not state.history:
        return None
    return disproved_void(ranking, state.history, state.ring(seats), move.seat, move.card)


def play_card(
    state: T, ranking: Ranking, seats: int, move: Play
) -> tuple[T, tuple[Event, ...], int | None]:
    """The state after a card, its events, and the seat that takes the trick if it is the last."""
    seat, card = move.seat, move.card
    hands = put(state.hands, seat, without(state.hands[seat], card))
    ring = state.ring(seats)
    cards, left, played = (*state.trick, card), ring[seat][1], made(CardPlayed, seat, card)
    if len(cards) < len(ring[seat]):
        return updated(state, hands=hands, trick=cards, turn=left), (played,), None
    winner = ranking.winner(left, cards, ring)
    past = None if state.past_tricks is None else (*state.past_tricks, Trick(left, cards))
    state = updated(state, hands=hands, trick=(), turn=winner, past_tricks=past)
    return state, (played, TrickWon(winner, cards)), winner


def plays_alike(
    state: T,
    ranking: Ranking,
    seat: int,
    judge: Callable[[T, Play], Violation | None],
    by_suit: bool = False,
) -> Iterable[Play | Alike]:
    """`play_candidates`, for a judge who minds only the suit led, or at most a card's suit."""
    hand = state.hands[seat]
    if not hand or HIDDEN in hand:
        return play_candidates(state, ranking, seat, judge)
    plays, suit_of = _plays_of(seat), ranking.suit_of
    if trick := state.trick:
        led = suit_of[trick[0]]
        if following := [plays(card) for card in hand if suit_of[card] == led]:
            return (Alike(following),)
    if by_suit:
        return [Alike(map(plays, cards)) for _, cards in groupby(hand, suit_of.get)]
    return (Alike(map(plays, hand)),)


@cache
def _plays_of(seat: int) -> Callable[[Card], Play]:
    """A third quicker than `made`, and every list of moves comes this way."""
    return {card: Play(seat, card) for card in FULL_DECK + JOKERS}.__getitem__


def play_candidates(
    state: T, ranking: Ranking, seat: int, judge: Callable[[T, Play], Violation | None]
) -> Iterator[Play]:
    """A play for each card that follows suit, or else for each card.

    Of a partly hidden hand, only those plays that are legal whatever it hides.
    """
    hand = state.hands[seat]
    cards = known(hand)
    # With no card in sight, the trick need not be sent.
    followers = ranking.followers(cards, state.trick) if cards else []
    plays = [made(Play, seat, card) for card in followers or cards]
    if not has_hidden(hand):
        yield from plays
        return
    if plays:
        # A further card can only ever forbid a play, so one that is legal even if the hand
        # holds every unseen card is legal whatever it holds.
        worst = updated(state, hands=put(state.hands, seat, (*cards, *state.unseen(ranking.deck))))
        yield from (play for play in plays if judge(worst, play) is None)
    raise hidden_hand(seat)
