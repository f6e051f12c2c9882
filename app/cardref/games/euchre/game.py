"""Euchre: how a hand begins, and what it scores."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import Annotated

from cardref import kit
from cardref.games.euchre import calling, gate, rules_of_thumb, words
from cardref.games.euchre.rules import RULEBOOK, TRICKS, Rules
from cardref.games.euchre.state import Phase, State
from cardref.kit import Line, Seat, Side

TO_MAKE = 3
_LONE_MARCH = 4


class Facts(kit.Facts):
    rules: Rules
    makers: Annotated[Side | None, "The side that made trumps; null if all passed."]
    tricks_won: Annotated[int, kit.Between(0, 99), "The tricks that the makers took."]
    alone: Annotated[bool, "Whether the maker played alone."] = False
    defended_alone: Annotated[bool, "Whether a defender did, under `defend_alone`."] = False


class Details(kit.TrickDetails):
    sitting_out: Annotated[tuple[Seat, ...], "The partners of those who play alone."]


class Euchre(kit.TrickGame[State]):
    name, title = "euchre", "Euchre"
    rulebook, state_type, facts_type, details_type = RULEBOOK, State, Facts, Details
    dealt_fields = ("hands", "upcard")
    moves, own_events, checks = calling.MOVES, calling.EVENTS, gate.CHECKS

    def shares(self, _: State) -> dict[str, int]:
        return {"upcard": 1}

    def at_the_deal(self, rules: kit.TableRules) -> kit.Fields:
        """Without a maker the upcard lies by itself, and so counts as dealt."""
        unmade = {"passes": 0, "trump": None, "maker": None, "alone": (), "discarded": None}
        return {**super().at_the_deal(rules), **unmade}

    def begin(self, state: State, dealt: kit.Dealt) -> State:
        return state.in_phase(Phase.CALL, state.rules.left_of(state.dealer), kitty=dealt.rest)

    def facts_of(self, state: State) -> kit.Fields:
        if state.maker is None:
            return {"makers": None}
        makers = state.rules.side_of(state.maker)
        lone = {"alone": bool(state.alone), "defended_alone": len(state.alone) > 1}
        return {"makers": makers, "tricks_won": state.tricks_by_side()[makers], **lone}

    def fact_choices(self, rules: Rules) -> dict[str, range]:
        return {"tricks_won": range(TRICKS + 1)} | (
            {} if rules.defend_alone else {"defended_alone": range(0)}
        )

    def fact_defects(self, facts: Facts) -> Iterator[kit.Defect]:
        if facts.defended_alone:
            facts.rules.require("defend_alone", "defended_alone")
        if facts.makers is None:
            played = (n for n in ("tricks_won", "alone", "defended_alone") if vars(facts).get(n))
            yield from (words.defect(f"/{name}", "all_passed", field=name) for name in played)
        elif facts.tricks_won > TRICKS:
            yield words.defect("/tricks_won", "wrong_trick_count.five", found=facts.tricks_won)
        elif facts.defended_alone and not facts.alone:
            yield words.defect("/defended_alone", "wrong_loner")

    def violations(self, facts: Facts) -> Iterator[kit.Violation]:
        if facts.makers is None and facts.rules.stick_the_dealer:
            yield calling.DEALER_MUST_CALL.broken("all_passed")

    def lines(self, facts: Facts) -> list[Line]:
        if (makers := facts.makers) is None:
            return []
        tricks, others = facts.tricks_won, 1 - makers
        if tricks == TRICKS:
            key, points = ("march.alone", _LONE_MARCH) if facts.alone else ("march", 2)
            return [words.line(key, points, makers, side=makers)]
        if tricks >= TO_MAKE:
            return [words.line("made", 1, makers, side=makers, tricks=tricks)]
        if facts.defended_alone:
            return [words.line("euchred.by_loner", 4, others, side=makers, tricks=tricks)]
        if facts.alone:
            points = facts.rules.euchred_loner
            return [words.line("euchred.alone", points, others, side=makers, tricks=tricks)]
        return [words.line("euchred", 2, others, side=makers, tricks=tricks)]

    def can_end(self, rules: Rules, scores: Sequence[int]) -> bool:
        """Only one side scores in a hand."""
        return not 0 < rules.target <= min(scores)

    def can_score(self, facts: Facts, points: tuple[int, ...]) -> bool:
        if not any(points) and not facts.rules.stick_the_dealer:
            return True
        loners = [(False, False), (True, False), (True, facts.rules.defend_alone)]
        return any(
            self.points_for(facts, makers=makers, tricks_won=won, alone=alone, defended_alone=both)
            == points
            for makers, won, (alone, both) in product((0, 1), (0, TO_MAKE, TRICKS), loners)
        )

    def most_in_a_hand(self, rules: Rules) -> int:
        return max(_LONE_MARCH, rules.euchred_loner)

    def limits(self, seen: State) -> Iterator[kit.Limit]:
        yield from super().limits(seen)
        yield kit.Limit(kit.Place("kitty"), frozenset([seen.upcard]))

    def own_details(self, seen: State, _: int | None) -> kit.Fields:
        return {"sitting_out": seen.sitting_out}

    choose = staticmethod(rules_of_thumb.choose)
    choose_card = staticmethod(rules_of_thumb.choose_card)
