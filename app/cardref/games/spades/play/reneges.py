"""Failing to follow suit: proving it from a later card, and charging it as a foul."""

from cardref.engine.cards.hands import put
from cardref.engine.moves.kinds import Play
from cardref.engine.moves.verdicts import Violation
from cardref.families.tricks.ranking import Void, judge_following
from cardref.families.tricks.state import proved_void
from cardref.games.spades import laws, words
from cardref.games.spades.rules.options import Renege
from cardref.games.spades.state import SpadesState
from cardref.values import updated


def judge_proof(state: SpadesState, move: Play) -> Violation | None:
    """Judge a card from a hidden hand against the suits that its seat failed to follow."""
    void = _disproved(state, move)
    if void is None:
        return None
    proof = void.disproved_by(move.card, len(state.history))
    return priced(state, move, laws.RENEGE.broken(**proof))


def priced(state: SpadesState, move: Play, violation: Violation) -> Violation:
    """The violation as a foul, if the rules price reneges."""
    price, side = state.rules.renege, state.rules.side_of(move.seat)
    if price is Renege.REJECT:
        return violation
    if not _uncharged_suits(state, move):
        return violation.priced(words.penalty("already_charged", seat=move.seat))
    if state.rules.renege_tricks_given:
        return violation.priced(words.penalty("three_tricks.given", side=side))
    if price is Renege.SET and state.bids_itself:
        return violation.priced(words.penalty("set.first_hand", side=side))
    # The option's value is the penalty's code.
    return violation.priced(words.penalty(price, side=side))


def charged(state: SpadesState, move: Play) -> SpadesState:
    """The state with this foul counted: once for each seat and suit."""
    suits, seat = _uncharged_suits(state, move), move.seat
    side = state.rules.side_of(seat)
    return updated(
        state,
        reneges=put(state.reneges, side, state.reneges[side] + len(suits)),
        reneged_suits=put(state.reneged_suits, seat, (*state.reneged_suits[seat], *suits)),
    )


def _uncharged_suits(state: SpadesState, move: Play) -> list[str]:
    """Two, when a card from a partly hidden hand proves one renege and commits another."""
    ranking, seat = state.rules.ranking, move.seat
    suits = [void.suit] if (void := _disproved(state, move)) else []
    if judge_following(ranking, state.trick, seat, state.hands[seat], move.card):
        suits.append(ranking.suit_of[state.trick[0]])
    return [suit for suit in suits if suit not in state.reneged_suits[seat]]


def _disproved(state: SpadesState, move: Play) -> Void | None:
    rules = state.rules
    void = proved_void(state, rules.ranking, rules.players, move)
    return None if void is None or void.suit in state.reneged_suits[move.seat] else void
