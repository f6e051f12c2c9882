"""Oh Hell: how a hand begins, and what it scores."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Annotated

from cardref import kit
from cardref.games.oh_hell import rules_of_thumb, words
from cardref.games.oh_hell import state as bidding
from cardref.games.oh_hell.rules import RULEBOOK, Miss, Rules, Schedule
from cardref.games.oh_hell.state import BID_TOO_HIGH, HOOK, Phase, State, Tricks
from cardref.kit import BySeat, Count, Line, Seat


class Facts(kit.Facts):
    rules: Rules
    bids: Annotated[BySeat[Tricks], "Each seat's bid."]
    tricks_won: Annotated[BySeat[Tricks], "The tricks that each seat took."]
    dealer: Annotated[Seat | None, "The seat that dealt, and so bid last."] = None


class Details(kit.TrickDetails):
    hand_size: Annotated[Count, "How many cards each seat was dealt."]
    last_hand: Annotated[Count, "How many hands the schedule has."]


class OhHell(kit.TrickGame[State]):
    name, title = "oh-hell", "Oh Hell"
    rulebook, state_type, facts_type, details_type = RULEBOOK, State, Facts, Details
    dealt_fields = ("hands", "upcard")
    moves = (bidding.BID,)
    own_events = (bidding.BidMade,)
    checks = (
        bidding.order_defects,
        bidding.bid_defects,
        bidding.upcard_defects,
        bidding.trump_defects,
    )

    def shares(self, state: State) -> dict[str, int]:
        return {"upcard": int(state.rules.turns_a_card(state.hand_size))}

    def begin(self, state: State, _: kit.Dealt) -> State:
        rules = state.rules
        trump, bids = rules.trump(state.number, state.upcard), (None,) * rules.players
        return state.in_phase(Phase.BID, rules.left_of(state.dealer), trump=trump, bids=bids)

    def last_hand(self, rules: Rules) -> int:
        return len(rules.sizes)

    def facts_of(self, state: State) -> kit.Fields:
        return {"bids": state.bids, "tricks_won": state.tricks_won, "dealer": state.dealer}

    def fact_defects(self, facts: Facts) -> Iterator[kit.Defect]:
        rules, size = facts.rules, sum(facts.tricks_won)
        if facts.sent(Facts.hands_played):
            size = rules.hand_size(facts.hands_played)
            yield from kit.tricks_defects(facts.tricks_won, size)
        elif not 0 < size <= rules.largest_hand:
            yield words.defect(
                "/tricks_won", "wrong_trick_count.size", found=size, most=rules.largest_hand
            )
            return
        for seat, bid in enumerate(facts.bids):
            if bid > size:
                yield BID_TOO_HIGH.broken(seat=seat, bid=bid, most=size).as_defect(f"/bids/{seat}")

    def violations(self, facts: Facts) -> Iterator[kit.Violation]:
        size, dealer = sum(facts.tricks_won), facts.dealer
        if sum(facts.bids) != size or not facts.rules.has_hook(size):
            return
        if dealer is None:
            yield HOOK.broken("no_dealer", tricks=size)
        else:
            yield HOOK.broken(seat=dealer, bid=facts.bids[dealer], tricks=size)

    def lines(self, facts: Facts) -> Iterator[Line]:
        for seat, (bid, tricks) in enumerate(zip(facts.bids, facts.tricks_won, strict=True)):
            yield from _lines_of(facts.rules, seat, bid, tricks)

    def can_score(self, facts: Facts, points: tuple[int, ...]) -> bool:
        """Each seat's points leave it some numbers of tricks, and they must add up."""
        size, sums = facts.rules.hand_size(facts.hands_played), {0}
        for seat, own in enumerate(points):
            bids, tricks = (
                [written[seat]] if (written := facts.if_sent(field)) else range(size + 1)
                for field in (Facts.bids, Facts.tricks_won)
            )
            fitting = {
                t for t in tricks for b in bids if b <= size and _points(facts.rules, b, t) == own
            }
            sums = {before + more for before in sums for more in fitting}
        return size in sums

    def rules_shown(self, rules: Rules, tricks: Sequence[int]) -> kit.Fields:
        """One miscounted hand shows nothing."""

        def misfits(tried: Rules) -> int:
            return sum(tried.hand_size(at) != size for at, size in enumerate(tricks))

        tries: list[kit.Fields] = [
            {"max_cards": max(tricks, default=0), "schedule": each} for each in Schedule
        ]
        best = min(tries, key=lambda options: misfits(replace(rules, **options)))
        return best if misfits(replace(rules, **best)) + 2 <= misfits(rules) else {}

    def own_details(self, seen: State, _: int | None) -> kit.Fields:
        return {"hand_size": seen.hand_size, "last_hand": self.last_hand(seen.rules)}

    choose = staticmethod(rules_of_thumb.choose)
    choose_card = staticmethod(rules_of_thumb.choose_card)


def _lines_of(rules: Rules, seat: int, bid: int, tricks: int) -> Iterator[Line]:
    said, each = {"seat": seat, "bid": bid, "tricks": tricks}, rules.trick_points
    if tricks == bid or rules.miss is Miss.TRICKS:
        yield words.line("tricks", tricks * each, seat, **said, each=each)
    elif rules.miss is Miss.ZERO:
        yield words.line("missed", 0, seat, **said)
    else:
        off = abs(tricks - bid)
        yield words.line("missed.by", -off * each, seat, **said, off=off, each=each)
    if tricks == bid:
        yield words.line("exact", rules.exact_bonus, seat, seat=seat)


@lru_cache(maxsize=512)
def _points(rules: Rules, bid: int, tricks: int) -> int:
    return sum(line.points for line in _lines_of(rules, 0, bid, tricks))
