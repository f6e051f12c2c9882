"""The part of a state that all trick-taking games share, and the rules that need no more."""

from collections.abc import Callable, Iterator, Mapping
from enum import StrEnum
from typing import ClassVar, TypeVar

from cardref.engine.cards.hands import (
    Hands,
    first_not_held,
    has_hidden,
    hidden_hand,
    known,
    put,
    without,
)
from cardref.engine.cards.notation import HIDDEN, Card, Cards
from cardref.engine.errors import ImpossibleState, defect
from cardref.engine.moves.events import CardPlayed, Event, TrickWon
from cardref.engine.moves.kinds import Play
from cardref.engine.moves.verdicts import CARD_NOT_HELD, WRONG_PHASE, Violation
from cardref.engine.position.card_state import CardState
from cardref.families.tricks.ranking import Ranking, Trick, Void, disproved_void
from cardref.values import updated


class TrickState(CardState):
    """Base of the states of trick-taking games."""

    cards_by_seat = ("hands",)
    cards_in_one: ClassVar[tuple[str, ...]] = ("trick",)
    only_under: ClassVar[Mapping[str, str]] = {"laid_down": "lay_down"}

    phase: StrEnum
    dealer: int
    turn: int | None
    hands: Hands
    trick: Cards
    past_tricks: tuple[Trick, ...] | None
    laid_down: int | None = None

    @property
    def history(self) -> tuple[Trick, ...]:
        """The finished tricks, as far as the caller keeps them."""
        return vars(self).get("past_tricks") or ()

    @property
    def tricks_counted(self) -> tuple[int, ...] | None:
        """Each seat's tricks, in a game whose states count them, if they were sent."""
        return None

    def open_trick(self, seats: int) -> Trick:
        """The cards on the table, with the seat that led them or is to lead."""
        turn = self.turn or 0  # the rules ask only while it is some seat's turn
        return Trick((turn - len(self.trick)) % seats, self.trick)

    def cards_elsewhere(self) -> list[Cards]:
        return [trick.cards for trick in self.history]

    def pointer_elsewhere(self, index: int) -> str:
        return f"/past_tricks/{index}/cards"


T = TypeVar("T", bound=TrickState)


def judge_phase(state: TrickState, phase: StrEnum, move: str) -> Violation | None:
    """Refuse a move outside its phase."""
    if state.phase is phase:
        return None
    if state.phase == "over":
        return WRONG_PHASE.broken("over", move=move)
    return WRONG_PHASE.broken(move=move, phase=state.phase, due=phase)


def judge_holding(
    state: TrickState, deck: frozenset[Card], seat: int, cards: Cards
) -> Violation | None:
    """Refuse cards that the known ones rule out. The message never says who has them."""
    hand = state.hands[seat]
    if hand is not None and len(cards) == 1 and cards[0] in hand:
        return None
    card = first_not_held(hand, cards, state.unseen(deck) if has_hidden(hand) else frozenset())
    if card is None:
        return None
    if card == HIDDEN:
        return CARD_NOT_HELD.broken("hidden", seat=seat)
    if card not in deck:
        return CARD_NOT_HELD.broken("not_in_deck", card=card)
    return CARD_NOT_HELD.broken("twice" if cards.count(card) > 1 else "", seat=seat, card=card)


def proved_void(state: TrickState, ranking: Ranking, seats: int, move: Play) -> Void | None:
    """The earlier trick in which a card that comes out of hiding should have been played."""
    # A card that was in sight all along was judged when it was withheld.
    if move.card in (state.hands[move.seat] or ()):
        return None
    return disproved_void(ranking, state.history, seats, move.seat, move.card)


def play_card(
    state: T, ranking: Ranking, seats: int, move: Play
) -> tuple[T, tuple[Event, ...], int | None]:
    """The state after a card, its events, and the seat that takes the trick if it is the last."""
    seat, card = move.seat, move.card
    hands = put(state.hands, seat, without(state.hands[seat], card))
    cards, left, played = (*state.trick, card), (seat + 1) % seats, CardPlayed(seat, card)
    if len(cards) < seats:
        return updated(state, hands=hands, trick=cards, turn=left), (played,), None
    winner = ranking.winner(left, cards)
    past = None if state.past_tricks is None else (*state.past_tricks, Trick(left, cards))
    state = updated(state, hands=hands, trick=(), turn=winner, past_tricks=past)
    return state, (played, TrickWon(winner, cards)), winner


def require_hand_over(state: TrickState) -> None:
    """The next deal follows a finished hand."""
    if state.phase != "over":
        raise ImpossibleState(defect("/state/phase", "hand_not_over.phase", phase=state.phase))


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
    plays = [Play(seat, card) for card in followers or cards]
    if not has_hidden(hand):
        yield from plays
        return
    if plays:
        # A further card can only ever forbid a play, so one that is legal even if the hand
        # holds every unseen card is legal whatever it holds.
        worst = updated(state, hands=put(state.hands, seat, (*cards, *state.unseen(ranking.deck))))
        yield from (play for play in plays if judge(worst, play) is None)
    raise hidden_hand(seat)
