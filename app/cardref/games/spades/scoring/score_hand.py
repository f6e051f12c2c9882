"""Scoring a hand from its bare facts."""

from collections.abc import Mapping
from typing import Any, cast

from cardref.engine.errors import ImpossibleState, MissingInformation
from cardref.engine.moves.verdicts import Violation
from cardref.games.spades import first_hand, words
from cardref.games.spades.allowed_bids import (
    illegal_bids,
    in_one_spelling,
    judge_contract,
    normalised,
)
from cardref.games.spades.bids import Bids, is_advice
from cardref.games.spades.moves import Call, Nil
from cardref.games.spades.rules.options import BidStyle, TeamBid
from cardref.games.spades.rules.rulebook import RULEBOOK, SpadesRules
from cardref.games.spades.scoring.facts import Facts, SideFacts, require_shape
from cardref.games.spades.scoring.hands import SpadesScore, score, side_hands, with_tricks_given
from cardref.games.spades.scoring.sides import SideHand
from cardref.games.spades.scoring.tallies import checked_tallies, require_priced
from cardref.games.spades.state import Tallies
from cardref.values import updated


def score_hand(sent: Mapping[str, Any]) -> SpadesScore:
    rules = RULEBOOK.rules_in(sent)
    before = checked_tallies(rules, sent)
    facts = Facts.of(sent)
    if any(facts.bid_pointers()):
        first_hand.require_count(rules, sent, "/hands_played")
    unbid = rules.bids_itself(before.hands_played)
    return score_facts(rules, facts, before, scores_known="scores" in sent, unbid=unbid)


def score_facts(
    rules: SpadesRules, facts: Facts, before: Tallies, *, scores_known: bool, unbid: bool
) -> SpadesScore:
    """Unless the scores before the hand are known, a blind bid's deficit is not judged."""
    reneges = facts.reneges or (0,) * rules.sides
    require_priced(rules, reneges, "/reneges")
    require_shape(rules, facts)
    gather = _by_side if facts.sent(Facts.sides) else _by_seat
    hands, violations = (
        (first_hand.hands_from(rules, facts, reneges), [])
        if unbid
        else gather(rules, facts, reneges, before.scores if scores_known else None)
    )
    taken = sum(hand.tricks for hand in hands)
    if taken != rules.tricks:
        pointer = "/sides" if facts.sent(Facts.sides) else "/tricks_won"
        raise ImpossibleState(
            words.defect(pointer, "wrong_trick_count.total", due=rules.tricks, found=taken)
        )
    result = score(rules, with_tricks_given(rules, hands), before, facts.adjustments)
    return updated(result, violations=(*violations, *result.violations)) if violations else result


def _by_seat(
    rules: SpadesRules, facts: Facts, reneges: tuple[int, ...], scores: tuple[int, ...] | None
) -> tuple[list[SideHand], list[Violation]]:
    calls, dealer = facts.bids, None if rules.team_bid is TeamBid.SUM else facts.dealer
    bids = in_one_spelling(Bids(rules, calls, dealer, facts.blind))
    ImpossibleState.raise_if(bids.blind_defects("/blind/{}"))
    violations = [violation for _, violation in illegal_bids(bids, scores)]
    return side_hands(bids, facts.tricks_won, reneges), violations


def _by_side(
    rules: SpadesRules, facts: Facts, reneges: tuple[int, ...], scores: tuple[int, ...] | None
) -> tuple[list[SideHand], list[Violation]]:
    hands: list[SideHand] = []
    violations: list[Violation] = []
    for side, entry in enumerate(facts.sides):
        MissingInformation.raise_if(
            words.defect(f"{at}/bid", "missing_field.bid")
            for at, each in entry.entries(side)
            if each.bid is None
        )
        if entry.partner or entry.blind or rules.sides == rules.players:
            bids, taken = _seated(rules, facts, side)
            ImpossibleState.raise_if(bids.blind_defects("/sides/{}/blind"))
            violations += (violation for _, violation in illegal_bids(bids, scores))
            hands.append(side_hands(bids, taken, reneges)[side])
            continue
        contract = normalised(rules, cast("Call", entry.bid))
        if isinstance(contract, Nil) or rules.bid_style is BidStyle.SUICIDE:
            raise MissingInformation(words.defect(f"/sides/{side}/bid", "nil_needs_seats"))
        if violation := judge_contract(rules, side, contract):
            violations.append(violation)
        hands.append(SideHand(side, contract, entry.tricks_won, (), reneges[side], rules.renege))
    return hands, violations


def _seated(rules: SpadesRules, facts: Facts, side: int) -> tuple[Bids, list[int]]:
    """One side's bids and tricks by seat, as if no other had bid."""
    entry = facts.sides[side]
    calls: list[Call | None] = [None] * rules.players
    tricks = [0] * rules.players
    partners = (entry, entry.partner or SideFacts(bid=0, tricks_won=0))
    for seat, own in zip(rules.seats_of(side), partners, strict=False):
        calls[seat], tricks[seat] = own.bid, own.tricks_won
    blind = [each == side and bool(entry.blind) for each in range(rules.sides)]
    bids = in_one_spelling(Bids(rules, calls, blind=blind))
    if entry.partner and not entry.blind and is_advice(rules, *bids.of_side(side)):
        bids = bids._replace(dealer=facts.dealer)
    return bids, tricks
