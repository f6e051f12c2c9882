"""Scoring a hand from its bare facts."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from cardref.engine.errors import ConflictingFields, ImpossibleState, MissingInformation, defect
from cardref.engine.moves.verdicts import Violation
from cardref.engine.position.checks import field_length_defects, length_defects, seat_defects
from cardref.engine.position.snapshot import Snapshot
from cardref.games.spades.allowed_bids import illegal_bids, judge_contract, normalised
from cardref.games.spades.bids import Bids, is_advice
from cardref.games.spades.moves import Call, Nil
from cardref.games.spades.rules.options import BidStyle, TeamBid
from cardref.games.spades.rules.rulebook import RULEBOOK, SpadesRules
from cardref.games.spades.scoring.hands import SpadesScore, score, side_hands, with_tricks_given
from cardref.games.spades.scoring.sides import SideHand
from cardref.games.spades.scoring.tallies import checked_tallies, require_priced
from cardref.games.spades.state import Tallies
from cardref.values import updated


@dataclass(frozen=True)
class SideFacts:
    """A side's contract and tricks; or, with a `partner`, those of its first seat."""

    bid: Call
    tricks_won: int
    partner: "SideFacts | None" = None


class Facts(Snapshot):
    pointer = ""
    bids: tuple[Call, ...]
    tricks_won: tuple[int, ...]
    sides: tuple[SideFacts, ...]
    dealer: int
    reneges: tuple[int, ...] = ()
    adjustments: tuple[int, ...] = ()


def score_hand(sent: Mapping[str, Any]) -> SpadesScore:
    rules = RULEBOOK.rules_in(sent)
    before = checked_tallies(rules, sent)
    return score_facts(rules, Facts.of(sent), before, scores_known="scores" in sent)


def score_facts(
    rules: SpadesRules, facts: Facts, before: Tallies, *, scores_known: bool
) -> SpadesScore:
    """Unless the scores before the hand are known, a blind nil's deficit is not judged."""
    reneges = facts.reneges or (0,) * rules.sides
    require_priced(rules, reneges, "/reneges")
    if facts.sent(Facts.dealer):
        rules.require("team_bid", "dealer")
        ImpossibleState.raise_if(seat_defects("/dealer", facts.dealer, rules.players))
    gather = _by_side if facts.sent(Facts.sides) else _by_seat
    hands, violations = gather(rules, facts, reneges, before.scores if scores_known else None)
    taken = sum(hand.tricks for hand in hands)
    if taken != rules.tricks:
        pointer = "/sides" if facts.sent(Facts.sides) else "/tricks_won"
        raise ImpossibleState(
            defect(pointer, "wrong_trick_count.total", due=rules.tricks, found=taken)
        )
    result = score(rules, with_tricks_given(rules, hands), before, facts.adjustments)
    return updated(result, violations=(*violations, *result.violations)) if violations else result


def _by_seat(
    rules: SpadesRules, facts: Facts, reneges: tuple[int, ...], scores: tuple[int, ...] | None
) -> tuple[list[SideHand], list[Violation]]:
    by_seat = (Facts.bids, Facts.tricks_won)
    ImpossibleState.raise_if(field_length_defects(facts, by_seat, rules.players, "seat"))
    calls = [normalised(rules, call) for call in facts.bids]
    bids = Bids(rules, calls, None if rules.team_bid is TeamBid.SUM else facts.dealer)
    violations = [violation for _, violation in illegal_bids(bids, scores)]
    return side_hands(bids, facts.tricks_won, reneges), violations


def _by_side(
    rules: SpadesRules, facts: Facts, reneges: tuple[int, ...], scores: tuple[int, ...] | None
) -> tuple[list[SideHand], list[Violation]]:
    by_seat = facts.sent_among(Facts.bids, Facts.tricks_won)
    ConflictingFields.between("sides", by_seat, "by_side_or_seat")
    ImpossibleState.raise_if(length_defects("/sides", facts.sides, rules.sides, "side"))
    if rules.sides == rules.players:
        ImpossibleState.raise_if(
            defect(f"/sides/{side}/partner", "no_partners")
            for side, entry in enumerate(facts.sides)
            if entry.partner is not None
        )
        calls, tricks = zip(*((side.bid, side.tricks_won) for side in facts.sides), strict=True)
        return _by_seat(rules, updated(facts, bids=calls, tricks_won=tricks), reneges, scores)
    hands: list[SideHand] = []
    violations: list[Violation] = []
    for side, entry in enumerate(facts.sides):
        if entry.partner is not None:
            bids, taken = _seated(rules, facts, side, (entry, entry.partner))
            violations += (violation for _, violation in illegal_bids(bids, scores))
            hands.append(side_hands(bids, taken, reneges)[side])
            continue
        contract = normalised(rules, entry.bid)
        if isinstance(contract, Nil) or rules.bid_style is BidStyle.SUICIDE:
            raise MissingInformation(defect(f"/sides/{side}/bid", "nil_needs_seats"))
        if violation := judge_contract(rules, side, contract):
            violations.append(violation)
        hands.append(SideHand(side, contract, entry.tricks_won, (), reneges[side], rules.renege))
    return hands, violations


def _seated(
    rules: SpadesRules, facts: Facts, side: int, partners: tuple[SideFacts, SideFacts]
) -> tuple[Bids, list[int]]:
    """One side's bids and tricks by seat, as if the other had not bid."""
    calls: list[Call | None] = [None] * rules.players
    tricks = [0] * rules.players
    for seat, own in zip(rules.seats_of(side), partners, strict=True):
        calls[seat], tricks[seat] = normalised(rules, own.bid), own.tricks_won
    dealer = facts.dealer if is_advice(rules, *calls[side :: rules.sides]) else None
    return Bids(rules, calls, dealer), tricks
