"""Gin Rummy: how a hand begins, how it is scored, and who deals the next."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated

from cardref import kit
from cardref.games.gin_rummy import gate, play, rules_of_thumb, scoring
from cardref.games.gin_rummy import melds as melding
from cardref.games.gin_rummy.melds import Melds
from cardref.games.gin_rummy.rules import HAND_SIZE, RULEBOOK, STOCK_SIZE, NextDealer, Rules
from cardref.games.gin_rummy.scoring import Result, Score, Showdown, Tallies
from cardref.games.gin_rummy.state import Limit, Phase, State, knock_limit, limit_set_by
from cardref.kit import BySeat, Cards, Count, Line, Seat

# Two each of the tens, jacks, queens and kings, and two nines.
MOST_DEADWOOD = 98


class Facts(kit.Facts, Tallies):
    rules: Rules
    knocker: Annotated[Seat | None, "The seat that knocked; null for a hand without a score."]
    hands: Annotated[BySeat[Cards], "The ten cards of each seat, after the knocker's discard."]
    melds: Annotated[Melds | None, "The knocker's melds, in place of the referee's."] = None
    limit: Limit = None

    @property
    def showdown(self) -> Showdown | None:
        return (
            None if self.knocker is None else scoring.showdown(self.hands, self.knocker, self.melds)
        )


class Details(kit.Details):
    melds: Annotated[Melds, "The seat's best melds, of the cards that it holds now."]
    unmelded: Annotated[Cards, "Its other cards."]
    deadwood: Annotated[Count | None, "What those count; null if the view shows no whole hand."]


class GinRummy(kit.PointsGame[State]):
    name, title = "gin-rummy", "Gin Rummy"
    rulebook, state_type, facts_type, details_type = RULEBOOK, State, Facts, Details
    tallies_type, result_type, score_type = Tallies, Result, Score
    dealt_fields = ("hands", "stock", "discards")
    moves, own_events, checks = play.MOVES, play.EVENTS, gate.CHECKS

    def shares(self, _: State) -> dict[str, int]:
        return {"discards": 1, "stock": STOCK_SIZE}

    def begin(self, state: State, _: kit.Dealt) -> State:
        return state.in_phase(Phase.UPCARD, 1 - state.dealer, limit=limit_set_by(state.discards[0]))

    def facts_of(self, state: State) -> kit.Fields:
        if state.knocker is None:
            return {"knocker": None}
        facts = {"hands": (state.whole_hand(0), state.whole_hand(1)), "knocker": state.knocker}
        named = {} if state.melds is None else {"melds": state.melds}
        return {**facts, **named, "limit": state.limit}

    def fact_defects(self, facts: Facts) -> Iterator[kit.Defect]:
        hands = {f"/hands/{seat}": hand for seat, hand in enumerate(facts.if_sent(Facts.hands, ()))}
        for pointer, hand in hands.items():
            yield from kit.size_defects(pointer, hand, HAND_SIZE, "deal")
        yield from kit.card_defects(hands, facts.rules.cards)
        yield from gate.limit_defects(facts.limit)
        if facts.knocker is not None:
            yield from gate.meld_defects(facts.hands[facts.knocker], facts.melds)
        elif facts.melds is not None:
            yield play.NOT_A_MELD.broken("no_knock").as_defect("/melds")

    def violations(self, facts: Facts) -> Iterator[kit.Violation]:
        if shown := facts.showdown:
            limit = knock_limit(facts, facts.rules)
            yield from filter(None, [play.judge_deadwood(shown.knocker, shown.own.deadwood, limit)])

    def lines(self, facts: Facts) -> Iterable[Line]:
        return scoring.hand_lines(facts.rules, shown) if (shown := facts.showdown) else ()

    def figures(self, facts: Facts) -> kit.Fields:
        if (shown := facts.showdown) is None:
            return {"melds": ((), ()), "deadwood": (0, 0), "laid_off": ()}
        melds, _, deadwood = zip(*shown.by_seat, strict=True)
        won = kit.put(facts.hands_won, shown.winner, facts.hands_won[shown.winner] + 1)
        laid = {"melds": melds, "deadwood": deadwood, "laid_off": shown.other.laid_off}
        return {**laid, "hands_won": won}

    def result(self, rules: Rules, tallies: kit.Fields) -> kit.Fields:
        if (outcome := self.outcome_of(rules, tallies)) is None:
            return {"final_scores": None, "final_lines": ()}
        scores = tallies["scores"]
        lines = tuple(scoring.game_lines(rules, outcome.winners[0], scores, tallies["hands_won"]))
        return {"final_scores": kit.with_lines(scores, lines), "final_lines": lines}

    def can_score(self, facts: Facts, points: tuple[int, ...]) -> bool:
        rules = facts.rules
        most = max(
            MOST_DEADWOOD + rules.gin_bonus, max(rules.knock_limit, 10) - 1 + rules.undercut_bonus
        )
        return min(points) == 0 and max(points) <= most

    def final_scores(self, rules: Rules, hands: Sequence[Sequence[int]]) -> tuple[int, ...]:
        scores = super().final_scores(rules, hands)
        won = [sum(map(bool, own)) for own in zip(*hands, strict=True)]
        tallies = {"scores": scores, "hands_played": len(hands), "hands_won": won}
        return self.result(rules, tallies)["final_scores"] or scores

    def next_dealer(self, state: State) -> int:
        state.require(State.knocker)
        if (shown := Facts.of(self.facts_of(state)).showdown) is None:
            return state.dealer
        return {
            NextDealer.WINNER: shown.winner,
            NextDealer.LOSER: 1 - shown.winner,
            NextDealer.ALTERNATE: 1 - state.dealer,
        }[state.rules.next_dealer]

    def own_details(self, seen: State, seat: int | None) -> kit.Fields:
        if seat is None or kit.has_hidden(seen.hands[seat]):
            return {"melds": (), "unmelded": (), "deadwood": None}
        hand = seen.whole_hand(seat)
        best = melding.best_ways(hand)[0]
        unmelded = melding.in_order(set(hand).difference(*best.melds))
        return {"melds": best.melds, "unmelded": unmelded, "deadwood": best.deadwood}

    likely = staticmethod(rules_of_thumb.likely)
    move_cost = 10
    choose = staticmethod(rules_of_thumb.choose)
