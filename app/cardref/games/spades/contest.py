"""What a tournament asks of Spades."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import product
from typing import cast

from cardref.engine.pacing import paced
from cardref.engine.scoring.sheets import Figures, keep_sheet
from cardref.games.spades import first_hand
from cardref.games.spades.moves import Nil
from cardref.games.spades.rules.options import Renege, ZeroBid
from cardref.games.spades.rules.rulebook import SpadesRules
from cardref.games.spades.scoring.endings import outcome_of, sides_ahead
from cardref.games.spades.scoring.sheet import SpadesScorekeeper, SpadesSheet
from cardref.games.spades.scoring.sides import NilBid, SideHand, Terms, score_side
from cardref.games.spades.state import Tallies
from cardref.tournaments.contest import MatchContest

# No hand takes a side so far past the target, whatever its bonuses.
_PAST_THE_TARGET = 1_000


class SpadesContest(MatchContest):
    sums_points = False

    def can_score(self, rules: SpadesRules, points: Sequence[int], known: Figures) -> bool | None:
        """The sides' tricks must add up. Bags are not known, so any bag may bring the penalty."""
        if rules.renege is not Renege.REJECT:
            return None
        if rules.misdeal and not any(points):
            return True
        is_behind = [
            max(known["scores"]) - own >= rules.blind_nil_deficit for own in known["scores"]
        ]
        sums, is_bid = {0}, not rules.bids_itself(known["hands_played"])
        for own, may_go_blind in zip(points, is_behind, strict=True):
            tricks = _tricks_by_points(rules, is_bid, may_go_blind).get(own, ())
            sums = {before + more for before in sums for more in tricks}
        return rules.tricks in sums

    def has_ended(self, rules: SpadesRules, scores: Sequence[int], hands: int) -> bool:
        tallies = Tallies.from_fields({"scores": tuple(scores), "hands_played": hands}, rules)
        return outcome_of(rules, tallies) is not None

    def highest_score(self, rules: SpadesRules) -> int:
        return rules.target + _PAST_THE_TARGET

    def by_sheet(
        self, rules: SpadesRules, rows: Sequence[Figures]
    ) -> tuple[SpadesSheet, tuple[int, ...], tuple[int, ...]]:
        sheet = cast("SpadesSheet", keep_sheet(SpadesScorekeeper.of_whole_game(rules), rows))
        scored = [facts for facts, row in zip(rows, sheet.rows, strict=True) if row.problem is None]
        if not scored:
            return sheet, (), ()
        if sheet.outcome is not None and sheet.outcome.winners:
            return sheet, sheet.outcome.winners, sheet.scores
        # A draw, or time was called.
        reneges = scored[-1].get("reneges", ()) if rules.renege is Renege.LOSE_GAME else ()
        forfeited = [side for side, count in enumerate(reneges) if count]
        tallies = Tallies.from_fields(vars(sheet), rules)
        return sheet, sides_ahead(rules, tallies, forfeited), sheet.scores


@lru_cache(maxsize=4)
def _tricks_by_points(
    rules: SpadesRules, is_bid: bool, may_go_blind: bool
) -> Mapping[int, set[int]]:
    """For each score that a side can have in a hand: with how many tricks."""
    found: defaultdict[int, set[int]] = defaultdict(set)
    scorer = score_side if is_bid else first_hand.score_side
    for hand in paced(_every_hand(rules, may_go_blind)):
        boston = rules.boston_points * (hand.tricks == rules.tricks)
        for bags in (0, rules.bag_limit - 1):
            lines = scorer(rules, hand, bags).lines
            found[sum(each.points for each in lines) + boston].add(hand.tricks)
    return dict(found)


def _every_hand(rules: SpadesRules, may_go_blind: bool) -> Iterator[SideHand]:
    counts = range(rules.tricks + 1)
    nils = [Nil.SEEN] * rules.nil + [Nil.BLIND] * (rules.blind_nil and may_go_blind)
    terms = [Terms.BID, *[Terms.BLIND] * bool(rules.blind_bid and may_go_blind)]
    contracts = [n for n in counts if n or rules.zero_bid is ZeroBid.PLAIN]

    def hand(contract: int | None, tricks: int, *own: NilBid, how: Terms = Terms.BID) -> SideHand:
        return SideHand(0, contract, tricks, own, 0, rules.renege, how)

    yield from (hand(bid, won, how=how) for bid, won, how in product(contracts, counts, terms))
    for kind, taken in product(nils, counts):
        nil = NilBid(0, kind, taken)
        if rules.sides == rules.players:
            yield hand(None, 0, nil)
            continue
        for won in range(rules.tricks - taken + 1):
            yield from (hand(bid, won, nil) for bid in contracts)
            yield from (hand(None, 0, nil, NilBid(2, other, won)) for other in nils)
