"""The play of the cards in a trick-taking game for points: the one judge, and what a card does."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any, TypeVar

from cardref.engine.cards.hands import has_hidden, known, put
from cardref.engine.cards.notation import Card, Cards
from cardref.engine.errors import HiddenCards, defect
from cardref.engine.game import Step
from cardref.engine.moves.kinds import Alike, Play
from cardref.engine.moves.verdicts import Violation, judge_turn, law
from cardref.families.tricks.ranking import MUST_FOLLOW_SUIT, Ranking, judge_following
from cardref.families.tricks.rest.card_play import CardPlay
from cardref.families.tricks.state import play_candidates, play_card, plays_alike, proved_void
from cardref.families.turns.state import judge_phase
from cardref.kit.bars import Bar, When
from cardref.kit.trick_table import TrickTable
from cardref.values import updated

T = TypeVar("T", bound=TrickTable)

RENEGE = law("renege")


def candidates(state: T, seat: int) -> Iterable[Play | Alike]:
    if state.turn is not None:
        if state.turn != seat:
            return ()
        # Besides the suit led only a bar tells cards apart, at a lead or in the first trick.
        trick = state.if_sent(TrickTable.trick)
        if not state.rules.bars or (trick and state.history):
            return plays_alike(state, state.suits, seat, judge_play)
        return play_candidates(state, state.suits, seat, judge_play)
    if has_hidden(state.hands[seat]):
        raise HiddenCards(defect("/state/hands", "hidden_cards.leader"))
    return ()


def judge_play(state: TrickTable, move: Play) -> Violation | None:
    seat, card = move.seat, move.card
    if state.phase != "play":
        return judge_phase(state, state.declared_type("phase")("play"), move.type)
    if state.turn not in (seat, None):
        return judge_turn(state.turn, seat)
    if refusal := state.holding(seat, (card,)):
        return refusal
    hand = held = state.hands[seat] or ()
    if is_hidden := has_hidden(state.hands[seat]):
        held = (*known(hand), *state.sure_to_hold(seat))
    trick = state.trick
    if trick and (refusal := judge_following(state.suits, trick, seat, held, card)):
        # "Hearts were led" would not explain the jack of diamonds.
        if state.rules.trumps_change_suits and refusal.params["suit"] == state.ranking.trump:
            return MUST_FOLLOW_SUIT.broken(**{**refusal.params, "suit": "trumps"})
        return refusal
    for bar in state.rules.bars:
        if card in bar.cards and (refusal := _judge_bar(state, bar, move, held)):
            return refusal
    return _judge_proof(state, move) if is_hidden and card not in hand else None


def _judge_bar(state: TrickTable, bar: Bar, move: Play, hand: Cards) -> Violation | None:
    """The cheap conditions come first, so that a thin state is asked only for what matters."""
    if state.trick and bar.when is not When.FIRST_TRICK:
        return None
    held = tuple([c for c in state.suits.followers(hand, state.trick) or hand if c in bar.instead])
    if not (held or bar.is_certain):
        return None
    if bar.when is When.UNBROKEN_LEAD:
        applies = not (state.rules.breaking and getattr(state, state.rules.breaking.field))
    else:
        applies = bar.when is When.LEAD or state.is_first_trick
    return bar.broken(move.seat, move.card, held) if applies else None


def _judge_proof(state: TrickTable, move: Play) -> Violation | None:
    """A card that comes out of hiding may show that its holder should have played it before."""
    seat, card = move.seat, move.card
    if void := proved_void(state, state.suits, state.rules.players, move):
        return RENEGE.broken(seat=seat, card=card, played=void.played, trick=void.trick + 1)
    for lack in state.lacks():
        if lack.seat == seat and card in lack.cards:
            return RENEGE.broken(seat=seat, card=card, played=lack.played, trick=lack.trick + 1)
    return None


def card_falls(state: T, move: Play) -> Step[T]:
    rules = state.rules
    if state.turn is None:
        state = updated(state, turn=move.seat)
    state, events, winner = play_card(state, state.ranking, rules.players, move)
    breaking = rules.breaking
    if breaking and move.card in breaking.cards and not vars(state).get(breaking.field):
        state = state.of(vars(state) | {breaking.field: True})
        events = (events[0], breaking.event(), *events[1:])
    if winner is not None and (won := state.tricks_counted) is not None:
        state = updated(state, tricks_won=put(won, winner, won[winner] + 1))
    return Step(state, events)


def play(state: T, move: Play) -> Step[T]:
    step = card_falls(state, move)
    if step.state.trick or sum(step.state.tricks_won) < state.hand_size:
        return step
    return Step(step.state.over(), step.events)


class PlainPlay(CardPlay[Any]):
    """The play as the search for a claim sees it."""

    def judge(self, state: TrickTable, move: Play) -> Violation | None:
        return judge_play(state, move)

    def ranking(self, state: TrickTable) -> Ranking:
        return state.ranking

    def side(self, state: TrickTable, seat: int) -> Collection[int]:
        return state.rules.seats_of(state.rules.side_of(seat))

    def for_search(self, state: TrickTable) -> TrickTable:
        out = state.sitting_out
        hands = tuple(() if seat in out else hand for seat, hand in enumerate(state.hands))
        # The judge asks only whether a trick has been played.
        played = bool(state.rules.bars) and not state.is_first_trick
        tricks_won = put((0,) * len(hands), 0, int(played))
        return updated(state, hands=hands, past_tricks=None, tricks_won=tricks_won)

    def rewound(self, state: TrickTable) -> TrickTable:
        unbroken = {state.rules.breaking.field: False} if state.rules.breaking else {}
        return state.of(vars(state) | unbroken | {"tricks_won": (0,) * state.rules.players})

    def after(self, state: TrickTable, move: Play) -> TrickTable:
        return card_falls(state, move).state

    def points(self, state: TrickTable) -> Mapping[Card, int]:
        """Cards that a bar or the breaking tells apart are not alike, though they be neighbours."""
        rules = state.rules
        kinds = [kind for bar in rules.bars for kind in (bar.cards, bar.instead)]
        kinds += [rules.breaking.cards] if rules.breaking else []
        return {c: sum(2**at for at, kind in enumerate(kinds) if c in kind) for c in rules.deck}
