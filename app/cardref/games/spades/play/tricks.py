"""The play of the cards."""

from collections.abc import Iterable

from cardref.engine.cards.hands import has_hidden, known, put
from cardref.engine.cards.notation import Card, Cards
from cardref.engine.errors import HiddenCards
from cardref.engine.game import Step
from cardref.engine.moves.events import Event
from cardref.engine.moves.kinds import Alike, Play
from cardref.engine.moves.verdicts import Violation, judge_turn
from cardref.families.tricks.ranking import judge_following
from cardref.families.tricks.state import play_candidates, play_card, plays_alike
from cardref.families.turns.state import judge_holding, judge_phase
from cardref.games.spades import laws, words
from cardref.games.spades.events import SpadesBroken
from cardref.games.spades.play import reneges
from cardref.games.spades.play.first_lead import judge_unnamed_leader
from cardref.games.spades.play.hand_end import end_hand
from cardref.games.spades.rules.options import FirstTrick, SpadeLead
from cardref.games.spades.rules.table import CLUBS, SPADES
from cardref.games.spades.state import Phase, SpadesState
from cardref.values import updated


def candidates(state: SpadesState, seat: int) -> Iterable[Play | Alike]:
    if state.turn is not None:
        rules = state.rules
        # Under the plain rules nothing but the suit led tells cards apart, once spades are broken.
        if not rules.switched_on and vars(state).get("spades_broken"):
            return plays_alike(state, rules.ranking, seat, judge_play)
        if rules.first_trick is FirstTrick.LOWEST_CLUB:
            return play_candidates(state, rules.ranking, seat, judge_play)
        return plays_alike(state, rules.ranking, seat, judge_play, by_suit=True)
    if judge_unnamed_leader(state, seat) is None:
        raise HiddenCards(words.defect("/state/hands", "hidden_cards.lowest_club"))
    return ()


def judge_play(state: SpadesState, move: Play) -> Violation | None:
    seat, card, rules = move.seat, move.card, state.rules
    if refusal := judge_phase(state, Phase.PLAY, move.type):
        return refusal
    turn = state.turn
    out_of_turn = judge_unnamed_leader(state, seat) if turn is None else judge_turn(turn, seat)
    if refusal := out_of_turn or judge_holding(state, rules.ranking.deck, seat, (card,)):
        return refusal
    hand, trick = state.hands[seat], state.trick
    if trick and (failure := judge_following(rules.ranking, trick, seat, hand, card)):
        return reneges.priced(state, move, failure)
    if rules.first_trick is not FirstTrick.FREE and (refusal := _judge_first(state, seat, card)):
        return refusal
    if not trick and card in rules.spades and (refusal := _judge_spade_lead(state, seat)):
        return refusal
    return reneges.judge_proof(state, move) if has_hidden(hand) else None


def play(state: SpadesState, move: Play) -> Step[SpadesState]:
    state, events = card_falls(state, move)
    is_last = not state.trick and sum(state.tricks_won) == state.rules.tricks
    return end_hand(state, events) if is_last else Step(state, events)


def card_falls(state: SpadesState, move: Play) -> tuple[SpadesState, tuple[Event, ...]]:
    rules = state.rules
    state, events, winner = play_card(state, rules.ranking, rules.players, move)
    if move.card in rules.spades and not state.if_sent(SpadesState.spades_broken):
        state = updated(state, spades_broken=True)
        events = (events[0], SpadesBroken(), *events[1:])
    if winner is not None:
        won = state.tricks_won
        state = updated(state, tricks_won=put(won, winner, won[winner] + 1))
    return state, events


def renege(state: SpadesState, move: Play) -> Step[SpadesState]:
    """The card stands, and the side pays when the hand is scored."""
    return play(reneges.charged(state, move), move)


def _judge_first(state: SpadesState, seat: int, card: Card) -> Violation | None:
    option, ranking = state.rules.first_trick, state.rules.ranking
    suit = ranking.suit_of[card]
    # Following suit comes first. Only in clubs does it matter which card follows.
    if state.trick and suit == ranking.suit_of[state.trick[0]] and suit != CLUBS:
        return None
    if option is FirstTrick.LOWEST_CLUB and (clubs := ranking.held(state.hands[seat], CLUBS)):
        strength = ranking.strength[CLUBS]
        lowest = min(clubs, key=strength.__getitem__)
        if (suit != CLUBS or strength[card] > strength[lowest]) and state.on_first_trick:
            return laws.MUST_PLAY_LOWEST_CLUB.broken(seat=seat, card=lowest)
    return _judge_first_spade(state, seat) if suit == SPADES else None


def _judge_spade_lead(state: SpadesState, seat: int) -> Violation | None:
    option = state.rules.spade_lead
    if option is SpadeLead.AFTER_FIRST_TRICK:
        return _judge_first_spade(state, seat)
    if (
        option is SpadeLead.BROKEN
        and (others := _non_spades(state, seat))
        and not state.spades_broken
    ):
        return laws.SPADES_NOT_BROKEN.broken(seat=seat, cards=others)
    return None


def _judge_first_spade(state: SpadesState, seat: int) -> Violation | None:
    if (others := _non_spades(state, seat)) and state.on_first_trick:
        return laws.SPADE_ON_FIRST_TRICK.broken(seat=seat, cards=others)
    return None


def _non_spades(state: SpadesState, seat: int) -> Cards:
    """The cards that the seat is known to hold besides spades."""
    spades = state.rules.spades
    return tuple([card for card in known(state.hands[seat]) if card not in spades])
