"""The option `misdeal`: a seat with a poor hand has the cards dealt again."""

from collections.abc import Iterator

from cardref.engine.cards.hands import has_hidden, known
from cardref.engine.cards.notation import HIDDEN, Card
from cardref.engine.errors import Defect
from cardref.engine.game import Action, Step
from cardref.engine.moves.events import HandOver
from cardref.engine.moves.verdicts import WRONG_PHASE, Violation
from cardref.engine.position.checks import seat_defects
from cardref.families.tricks.checks import tricks_played
from cardref.games.spades import laws, words
from cardref.games.spades.events import Misdealt
from cardref.games.spades.moves import Misdeal
from cardref.games.spades.rules.options import PoorHand
from cardref.games.spades.rules.rulebook import SpadesRules
from cardref.games.spades.state import Phase, SpadesState
from cardref.values import updated

_FACES = "JQK"


def candidates(state: SpadesState, seat: int) -> Iterator[Misdeal]:
    # A hidden hand's call is taken on trust, like its cards, and is no more listed than they are.
    if state.rules.misdeal and not has_hidden(state.hands[seat]):
        yield Misdeal(seat)


def judge(state: SpadesState, move: Misdeal) -> Violation | None:
    seat = move.seat
    if state.phase is Phase.OVER:
        return WRONG_PHASE.in_words(words.topic).broken("over", move=move.type)
    # Before any card is read: the answer must not tell a blind seat what it holds.
    if state.is_blind(seat):
        return laws.NOT_LOOKED.broken(seat=seat)
    return _judge_time(state, seat) or _judge_hand(state, seat)


def throw_in(state: SpadesState, move: Misdeal) -> Step[SpadesState]:
    state = updated(state, phase=Phase.OVER, turn=None, misdealt=move.seat)
    return Step(state, (Misdealt(move.seat), HandOver()), ends_hand=True)


ACTION = Action(judge, throw_in, only_under="misdeal")


def defects(state: SpadesState) -> Iterator[Defect]:
    """For the gate: the hand is over, and the seat could end it so."""
    if (seat := state.misdealt) is None:
        return
    if seat >= state.rules.players:
        yield from seat_defects("/misdealt", seat, state.rules.players)
    elif state.phase is not Phase.OVER:
        yield words.defect("/misdealt", "out_of_phase.barred", field="misdealt", phase=state.phase)
    elif refusal := _judge_afterwards(state, seat):
        yield refusal.as_defect("/misdealt")


def _judge_afterwards(state: SpadesState, seat: int) -> Violation | None:
    if not state.bids_itself and state.is_face_down(seat):
        return laws.NOT_LOOKED.broken(seat=seat)
    return _judge_unplayed(state, seat) or _judge_time(state, seat) or _judge_hand(state, seat)


def _judge_time(state: SpadesState, seat: int) -> Violation | None:
    if state.bids_itself:
        return _judge_unplayed(state, seat)
    side = state.rules.side_of(seat)
    if state.phase in (Phase.PASS, Phase.PLAY) or state.has_bid(side):
        return laws.SIDE_HAS_BID.broken(side=side)
    return None


def _judge_unplayed(state: SpadesState, seat: int) -> Violation | None:
    if tricks_played(state) or _has_played_to_first_trick(state, seat):
        return laws.ALREADY_PLAYED.broken(seat=seat)
    return None


def _has_played_to_first_trick(state: SpadesState, seat: int) -> bool:
    rules, hand = state.rules, state.hands[seat]
    if hand is not None:
        return len(hand) < rules.tricks
    if not state.on_first_trick:
        return True
    if state.turn is None:
        return False
    return (seat - state.open_trick(rules.players).leader) % rules.players < len(state.trick)


def _judge_hand(state: SpadesState, seat: int) -> Violation | None:
    rules = state.rules
    kinds = tuple(kind for kind in PoorHand if kind in rules.misdeal)
    if any(_may_hold_none(state, seat, _lacking(rules, kind)) for kind in kinds):
        return None
    return laws.NO_MISDEAL.broken(seat=seat, kinds=kinds)


def _lacking(rules: SpadesRules, kind: PoorHand) -> frozenset[Card]:
    """The cards of which such a hand has none."""
    if kind is PoorHand.NO_SPADES:
        return rules.spades
    return frozenset(card for card in rules.deck if card[0] in _FACES)


def _may_hold_none(state: SpadesState, seat: int, cards: frozenset[Card]) -> bool:
    rules, hand = state.rules, state.hands[seat]
    if not cards.isdisjoint(known(hand)):
        return False
    hidden = rules.tricks if hand is None else hand.count(HIDDEN)
    return hidden <= len(state.unseen(rules.ranking.deck) - cards)
