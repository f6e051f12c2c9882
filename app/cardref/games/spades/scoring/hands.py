"""What a whole hand scores: every side's lines, the new tallies and the outcome."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

from cardref.declaring import BySide
from cardref.engine.moves.verdicts import GAME_OVER, Violation
from cardref.engine.scoring.scores import HandScore, Outcome, added, points_by_side
from cardref.games.spades import first_hand, words
from cardref.games.spades.allowed_bids import contract_of, judge_spades_bid
from cardref.games.spades.bids import Bids
from cardref.games.spades.moves import Nil
from cardref.games.spades.rules.options import Renege, TeamBid
from cardref.games.spades.rules.rulebook import SpadesRules
from cardref.games.spades.scoring.endings import outcome_of
from cardref.games.spades.scoring.sides import NilBid, SideHand, Terms, score_side, tricks_taken_off
from cardref.games.spades.state import SpadesState, Tallies


class SpadesScore(Tallies, HandScore):
    """A hand's points by side, and the tallies after it."""

    points: Annotated[BySide[int], "This hand's points, by side."]
    outcome: Outcome | None
    violations: Annotated[
        tuple[Violation, ...], "Illegal bids, or a game that had ended. The hand is scored anyway."
    ]

    @property
    def tallies(self) -> Tallies:
        return Tallies.held_by(self)


def hands_in(state: SpadesState) -> Sequence[SideHand]:
    """How each side stands, during the play or after it."""
    rules = state.rules
    if state.bids_itself:
        return with_tricks_given(
            rules, first_hand.side_hands(rules, state.tricks_won, state.reneges)
        )
    dealer = None if rules.team_bid is TeamBid.SUM else state.dealer
    bids = Bids(rules, state.bids, dealer, state.blind)
    return with_tricks_given(rules, side_hands(bids, state.tricks_won, state.reneges))


def side_hands(bids: Bids, tricks: Sequence[int], reneges: Sequence[int]) -> list[SideHand]:
    """Bids and tricks by seat, gathered by side."""
    rules = bids.rules
    hands = []
    for side in range(rules.sides):
        contract, taken, nils = None, 0, []
        for seat in rules.seats_of(side):
            if isinstance(call := bids.binding(seat), Nil):
                nils.append(NilBid(seat, call, tricks[seat]))
            else:
                contract, taken = contract_of(contract, call), taken + tricks[seat]
        terms = Terms.BLIND if bids.is_blind(side) else Terms.BID
        hands.append(
            SideHand(side, contract, taken, tuple(nils), reneges[side], rules.renege, terms)
        )
    return hands


def with_tricks_given(rules: SpadesRules, hands: Sequence[SideHand]) -> Sequence[SideHand]:
    """Under `renege_tricks_given`, each side gets what is taken off the other's count."""
    if not rules.renege_tricks_given:
        return hands
    return [
        replace(hand, tricks_given=tricks_taken_off(rules, other))
        for hand, other in zip(hands, reversed(hands), strict=True)
    ]


def score(
    rules: SpadesRules, hands: Sequence[SideHand], before: Tallies, adjustments: Sequence[int] = ()
) -> SpadesScore:
    was_bid = hands[0].terms is not Terms.NONE
    scorer = score_side if was_bid else first_hand.score_side
    sides = [scorer(rules, hand, before.bags[hand.side]) for hand in hands]
    lines = [each for side in sides for each in side.lines]
    boston = next((hand.side for hand in hands if hand.tricks == rules.tricks), None)
    if boston is not None and rules.boston_points:
        lines.append(
            words.line("boston", rules.boston_points, boston, side=boston, tricks=rules.tricks)
        )
    lines += (
        words.line("adjustment", points, side, side=side, points=points)
        for side, points in enumerate(adjustments)
        if points
    )
    points = points_by_side(lines, len(hands))
    after = Tallies(
        scores=added(before.scores, points),
        bags=tuple(side.bags for side in sides),
        sets=added(before.sets, (1 if side.was_set else 0 for side in sides)),
        hands_played=before.hands_played + 1,
    ).with_runs(run + 1 if sides[at].was_set else 0 for at, run in enumerate(before.sets_running))
    forfeited = [hand.side for hand in hands if hand.reneged(Renege.LOSE_GAME)]
    outcome = outcome_of(rules, after, forfeited, boston)
    violations = []
    if ended := outcome_of(rules, before):
        outcome = ended
        violations.append(GAME_OVER.broken("before_hand", reason=ended.reason))
    bid, nils = contract_of(*(hand.contract for hand in hands)), any(hand.nils for hand in hands)
    if was_bid and (miscount := judge_spades_bid(rules, bid, any_nil=nils)):
        violations.append(miscount)
    return SpadesScore(
        points=points,
        **vars(after),
        lines=tuple(lines),
        outcome=outcome,
        violations=tuple(violations),
    )
