"""The option `lay_down`: ending a hand whose remaining tricks are certain.

It is judged from what the seat itself knows, so that asking tells it nothing.
"""

from collections.abc import Callable, Iterator
from typing import ClassVar, Literal

from cardref.declaring import Seat
from cardref.engine.cards.hands import has_hidden, hidden_hand, known
from cardref.engine.cards.notation import Cards
from cardref.engine.errors import Defect, ImpossibleState, defect
from cardref.engine.moves.events import Event
from cardref.engine.moves.kinds import Play, SeatMove
from cardref.engine.moves.verdicts import Violation, law
from cardref.engine.position.checks import seat_defects, where_sent
from cardref.families.tricks.ranking import Ranking, Trick
from cardref.families.tricks.rest import certainty
from cardref.families.tricks.state import T, TrickState
from cardref.values import name_of

REST_NOT_CERTAIN = law("rest_not_certain")


class LayDown(SeatMove):
    """Under the option `lay_down`: end the hand, since the tricks that are left are certain."""

    type: ClassVar[Literal["lay_down"]] = "lay_down"


class LaidDown(Event):
    """`seat` laid its cards down, and the tricks that were left are not played."""

    type: ClassVar[Literal["laid_down"]] = "laid_down"
    seat: Seat


def judge_every_trick(
    state: T,
    ranking: Ranking,
    seat: int,
    judge_play: Callable[[T, Play], Violation | None],
    put_away: Callable[[T, int], Cards] = lambda *_: (),
) -> Violation | None:
    """Refuse a seat that is not sure of the rest. It has seen the cards that it `put_away`."""
    if state.trick:
        return REST_NOT_CERTAIN.broken("open_trick")
    if state.turn not in (seat, None):
        return REST_NOT_CERTAIN.broken("not_on_lead", seat=seat)
    hand, unseen = _held_and_unseen(state, ranking, seat, put_away(state, seat))
    if card := certainty.may_be_beaten(ranking, hand, unseen):
        return REST_NOT_CERTAIN.broken("beaten", seat=seat, card=card)
    if card := certainty.may_be_trumped(ranking, hand, unseen):
        return REST_NOT_CERTAIN.broken("trumped", seat=seat, card=card)
    leads = certainty.opening_leads(ranking, hand, unseen)
    if all(judge_play(state, Play(seat, card)) for card in leads):
        return REST_NOT_CERTAIN.broken("lead_barred", seat=seat, cards=tuple(leads))
    return None


def judge_no_trick(
    state: T, ranking: Ranking, seat: int, put_away: Callable[[T, int], Cards]
) -> Violation | None:
    """Refuse a seat that may yet take a trick, in a game without trumps."""
    if state.trick:
        return REST_NOT_CERTAIN.broken("open_trick")
    if state.turn == seat:
        return REST_NOT_CERTAIN.broken("on_lead", seat=seat)
    hand, unseen = _held_and_unseen(state, ranking, seat, put_away(state, seat))
    if card := certainty.may_be_underplayed(ranking, hand, unseen):
        return REST_NOT_CERTAIN.broken("underplayed", seat=seat, card=card)
    return None


def leader_before(state: T, ranking: Ranking, first: Callable[[T], int | None]) -> int | None:
    """For the gate: whose lead it was when the hand was laid down."""
    if not (tricks := _kept(state)):
        return first(state)
    return ranking.winner(tricks[-1].leader, tricks[-1].cards)


def require_ended(state: TrickState, seat: int, seats: int) -> None:
    """For the gate: a hand that was laid down is over, and has no card on the table."""

    def defects(state: TrickState) -> Iterator[Defect]:
        yield from seat_defects("/laid_down", seat, seats)
        if state.if_sent(TrickState.trick):
            yield REST_NOT_CERTAIN.broken("open_trick").as_defect("/trick")
        if state.phase != "over":
            yield defect("/laid_down", "out_of_phase.barred", field="laid_down", phase=state.phase)

    ImpossibleState.raise_if(where_sent(state, [defects]), "/state")


def require_legal(before: T, seat: int, judge: Callable[[T, LayDown], Violation | None]) -> None:
    """For the gate: the seat could lay down, as far as its cards are shown."""

    def defects(before: T) -> Iterator[Defect]:
        if refusal := judge(before, LayDown(seat)):
            yield refusal.as_defect("/laid_down")

    ImpossibleState.raise_if(where_sent(before, [defects]), "/state")


def _held_and_unseen(
    state: TrickState, ranking: Ranking, seat: int, put_away: Cards
) -> tuple[Cards, Cards]:
    if has_hidden(state.hands[seat]):
        raise hidden_hand(seat)
    # Sorted, so that a refusal names the same card however the hand is held.
    hand = tuple(sorted(known(state.hands[seat])))
    played = (trick.cards for trick in _kept(state))
    return hand, tuple(ranking.deck.difference(hand, put_away, *played))


def _kept(state: TrickState) -> tuple[Trick, ...]:
    if state.past_tricks is None:
        raise state.error_for_missing(name_of(TrickState.past_tricks))
    return state.past_tricks
