"""The end of a hand: every side's score, the new tallies, and perhaps the end of the game."""

from collections.abc import Sequence
from dataclasses import dataclass

from cardref.engine.game import Step
from cardref.engine.moves.events import Conceded, Event, GameOver, HandOver
from cardref.engine.moves.kinds import Concede
from cardref.engine.moves.verdicts import GAME_OVER, WRONG_PHASE, Violation
from cardref.engine.scoring.scores import Line, Outcome, added, points_by_side
from cardref.games.spades.allowed_bids import contract_of, judge_spades_bid
from cardref.games.spades.moves import Call, Nil
from cardref.games.spades.rules.options import Renege
from cardref.games.spades.rules.rulebook import SpadesRules
from cardref.games.spades.scoring.endings import conceded_by, outcome_of
from cardref.games.spades.scoring.sides import NilBid, SideHand, score_side
from cardref.games.spades.state import Phase, State, Tallies


@dataclass(frozen=True)
class Score:
    """A hand's points by side, and the tallies after it."""

    points: tuple[int, ...]
    scores: tuple[int, ...]
    bags: tuple[int, ...]
    sets: tuple[int, ...]
    hands_played: int
    lines: tuple[Line, ...]
    outcome: Outcome | None
    violations: tuple[Violation, ...] = ()

    @property
    def tallies(self) -> Tallies:
        return Tallies(self.scores, self.bags, self.sets, self.hands_played)


def side_hands(
    rules: SpadesRules, bids: Sequence[Call | None], tricks: Sequence[int], reneges: Sequence[int]
) -> list[SideHand]:
    """Bids and tricks by seat, gathered by side."""
    hands = []
    for side in range(rules.table.sides):
        contract, taken, nils = None, 0, []
        for seat in rules.table.seats_of(side):
            if isinstance(call := bids[seat], Nil):
                nils.append(NilBid(seat, call, tricks[seat]))
            else:
                contract, taken = contract_of(contract, call), taken + tricks[seat]
        hands.append(SideHand(side, contract, taken, tuple(nils), reneges[side], rules.play.renege))
    return hands


def score(
    rules: SpadesRules, hands: Sequence[SideHand], before: Tallies, adjustments: Sequence[int] = ()
) -> Score:
    sides = [score_side(rules.scoring, hand, before.bags[hand.side]) for hand in hands]
    lines = [line for side in sides for line in side.lines]
    lines += (
        Line("adjustment", points, f"The referee adjusts side {side} by {points:+}.", side)
        for side, points in enumerate(adjustments)
        if points
    )
    points = points_by_side(lines, len(hands))
    after = Tallies(
        scores=added(before.scores, points),
        bags=tuple(side.bags for side in sides),
        sets=added(before.sets, (1 if side.was_set else 0 for side in sides)),
        hands_played=before.hands_played + 1,
    )
    forfeited = [hand.side for hand in hands if hand.reneged(Renege.LOSE_GAME)]
    swept = (hand.side for hand in hands if hand.tricks == rules.table.tricks)
    outcome = outcome_of(rules.scoring, after, forfeited, next(swept, None))
    violations = []
    if ended := outcome_of(rules.scoring, before):
        outcome = ended
        violations.append(
            GAME_OVER.broken(f"The game had ended ({ended.reason}) before this hand.")
        )
    bid, nils = contract_of(*(hand.contract for hand in hands)), any(hand.nils for hand in hands)
    if miscount := judge_spades_bid(rules, bid, any_nil=nils):
        violations.append(miscount)
    return Score(
        points, **vars(after), lines=tuple(lines), outcome=outcome, violations=tuple(violations)
    )


def end_hand(state: State, events: tuple[Event, ...]) -> Step[State]:
    """The step that the last card makes."""
    hands = side_hands(state.rules, state.bids, state.tricks_won, state.reneges)
    result = score(state.rules, hands, state.tallies)
    events += (HandOver(),)
    if result.outcome is not None:
        events += (GameOver(result.outcome.winners, result.outcome.reason),)
    state = state.but(phase=Phase.OVER, turn=None, outcome=result.outcome, **vars(result.tallies))
    return Step(state, events, ends_hand=True, score=result)


def judge_concession(state: State, _: Concede) -> Violation | None:
    if state.outcome is None:
        return None
    return WRONG_PHASE.broken("The game is over, so there is nothing to concede.")


def concede(state: State, move: Concede) -> Step[State]:
    side = state.rules.table.side_of(move.seat)
    outcome = conceded_by(state.rules.scoring, state.tallies, side)
    hand_ends = () if state.phase is Phase.OVER else (HandOver(),)
    events = (Conceded(move.seat), *hand_ends, GameOver(outcome.winners, outcome.reason))
    return Step(state.but(phase=Phase.OVER, turn=None, outcome=outcome), events, ends_hand=True)
