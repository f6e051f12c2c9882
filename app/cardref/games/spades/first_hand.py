"""The option `first_hand` `bids_itself`: the game's first hand has no bidding."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from cardref.engine.errors import Defect, ImpossibleState, MissingInformation
from cardref.games.spades import words
from cardref.games.spades.play import first_lead
from cardref.games.spades.rules.options import FirstHand, Renege
from cardref.games.spades.rules.rulebook import SpadesRules
from cardref.games.spades.scoring.facts import Facts
from cardref.games.spades.scoring.sides import (
    POINTS_A_TRICK,
    SideHand,
    SideScore,
    Terms,
    renege_lines,
    tricks_taken_off,
)
from cardref.games.spades.state import Phase, SpadesState
from cardref.values import updated


def require_count(rules: SpadesRules, sent: Mapping[str, Any], pointer: str) -> None:
    """For a request with bids or scores, of which the first hand cannot be assumed."""
    if rules.first_hand is FirstHand.BIDS_ITSELF and "hands_played" not in sent:
        raise MissingInformation(words.defect(pointer, "missing_field.hands_played"))


def without_bidding(dealt: SpadesState) -> SpadesState:
    """Play begins at once, with nobody's cards face down."""
    looked = (True,) * dealt.rules.players
    return updated(dealt, phase=Phase.PLAY, turn=first_lead.leader(dealt), looked=looked)


def signs_of_bidding(state: SpadesState) -> Iterator[str]:
    """The pointers to what only a hand with bidding has."""
    if state.if_sent(SpadesState.phase) in (Phase.BID, Phase.PASS):
        yield "/phase"
    for seat, call in enumerate(state.if_sent(SpadesState.bids, ())):
        if call is not None:
            yield f"/bids/{seat}"
    yield from (f"/hints/{seat}" for seat, said in enumerate(state.hints) if said)


def defects(state: SpadesState) -> Iterator[Defect]:
    """For the gate."""
    if state.bids_itself:
        yield from (words.defect(at, "first_hand_bids_itself") for at in signs_of_bidding(state))


def hands_from(rules: SpadesRules, facts: Facts, reneges: Sequence[int]) -> list[SideHand]:
    ImpossibleState.raise_if(
        words.defect(at, "first_hand_bids_itself") for at in facts.bid_pointers()
    )
    if not facts.sent(Facts.sides):
        return side_hands(rules, facts.tricks_won, reneges)
    won = [
        each.tricks_won + (each.partner.tricks_won if each.partner else 0) for each in facts.sides
    ]
    return side_hands(rules, won, reneges)


def side_hands(rules: SpadesRules, tricks: Sequence[int], reneges: Sequence[int]) -> list[SideHand]:
    """`tricks` are by seat, or by side."""
    won = [sum(tricks[side :: rules.sides]) for side in range(rules.sides)]
    return [
        SideHand(side, None, taken, (), reneges[side], rules.renege, Terms.NONE)
        for side, taken in enumerate(won)
    ]


def score_side(rules: SpadesRules, hand: SideHand, bags_before: int) -> SideScore:
    """The tricks that a side counts are its contract, so it has no bag and is never set."""
    side, taken = hand.side, hand.tricks
    if hand.reneged(Renege.SET):
        lost = words.line("renege.first_hand", 0, side, side=side, reneges=hand.reneges)
        return SideScore((lost,), bags_before, was_set=False)
    own = taken - tricks_taken_off(rules, hand)
    count, each = own + hand.tricks_given, POINTS_A_TRICK
    lines = (
        *renege_lines(hand, taken, own, hand.tricks_given),
        words.line("first_hand", count * each, side, side=side, tricks=count, each=each),
    )
    return SideScore(lines, bags_before, was_set=False)
