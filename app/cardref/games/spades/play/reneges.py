"""Failing to follow suit: proving it from a later card, and charging it as a foul."""

from cardref.engine.cards.hands import put
from cardref.engine.moves.kinds import Play
from cardref.engine.moves.verdicts import Penalty, Violation
from cardref.families.tricks.ranking import Void, judge_following
from cardref.families.tricks.state import proved_void
from cardref.games.spades import laws
from cardref.games.spades.rules.options import Renege
from cardref.games.spades.state import State

_PRICES = {
    Renege.THREE_TRICKS: "has three tricks taken off its count",
    Renege.SET: "is set",
    Renege.LOSE_GAME: "loses the game when this hand ends",
}


def judge_proof(state: State, move: Play) -> Violation | None:
    """Judge a card from a hidden hand against the suits that its seat failed to follow."""
    void = _disproved(state, move)
    if void is None:
        return None
    message = void.disproved_by(move.card, len(state.history))
    return priced(state, move, laws.RENEGE.broken(message))


def priced(state: State, move: Play, violation: Violation) -> Violation:
    """The violation as a foul, if the rules price reneges."""
    price, side = state.rules.play.renege, state.rules.table.side_of(move.seat)
    if price is Renege.REJECT:
        return violation
    if not _uncharged_suits(state, move):
        message = f"Seat {move.seat} has been charged for this suit already."
        return violation.priced(Penalty("already_charged", message))
    return violation.priced(Penalty(price, f"Side {side} {_PRICES[price]}, and its nils fail."))


def charged(state: State, move: Play) -> State:
    """The state with this foul on the books: once for each seat and suit."""
    suits, seat = _uncharged_suits(state, move), move.seat
    side = state.rules.table.side_of(seat)
    return state.but(
        reneges=put(state.reneges, side, state.reneges[side] + len(suits)),
        reneged_suits=put(state.reneged_suits, seat, (*state.reneged_suits[seat], *suits)),
    )


def _uncharged_suits(state: State, move: Play) -> list[str]:
    """Two, when a card from a partly hidden hand proves one renege and commits another."""
    ranking, seat = state.rules.table.ranking, move.seat
    suits = [void.suit] if (void := _disproved(state, move)) else []
    if judge_following(ranking, state.trick, seat, state.hands[seat], move.card):
        suits.append(ranking.suit_of[state.trick[0]])
    return [suit for suit in suits if suit not in state.reneged_suits[seat]]


def _disproved(state: State, move: Play) -> Void | None:
    table = state.rules.table
    void = proved_void(state, table.ranking, table.players, move)
    return None if void is None or void.suit in state.reneged_suits[move.seat] else void
