"""Whist: two sides, and a point for each trick beyond six."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from cardref import kit

words = kit.Words(__name__)
TRICKS, BOOK = 13, 6


@dataclass(frozen=True)
class Rules(kit.TrickRules, kit.TargetRules):
    target: int = kit.target_option(7)

    sides = 2


class Phase(StrEnum):
    PLAY = "play"
    OVER = "over"


class State(kit.TrickTable):
    """A position in Whist."""

    rules: Rules
    phase: Phase
    trump: Annotated[kit.Public[kit.Suit], "The suit of the dealer's last card."]


class Facts(kit.Facts):
    tricks_won: Annotated[kit.BySide[kit.Count], "The tricks that each side took."]


class Whist(kit.TrickGame[State]):
    name, title = "whist", "Whist"
    rulebook = kit.Rulebook(words, Rules, {"standard": {}})
    state_type, facts_type = State, Facts

    def begin(self, state: State, dealt: kit.Dealt) -> State:
        # It stays at the end of his hand, so the same cards dealt by a caller give the same trumps.
        state = state.giving_up(state.dealer, (dealt.last,)).taking(state.dealer, (dealt.last,))
        return kit.updated(state, trump=kit.SUITS[dealt.last[1]]).in_play()

    def facts_of(self, state: State) -> kit.Fields:
        return {"tricks_won": state.tricks_by_side()}

    def fact_defects(self, facts: Facts) -> Iterator[kit.Defect]:
        return kit.tricks_defects(facts.tricks_won, TRICKS)

    def lines(self, facts: Facts) -> Iterator[kit.Line]:
        for side, tricks in enumerate(facts.tricks_won):
            if tricks > BOOK:
                yield words.line("odd_tricks", tricks - BOOK, side, side=side, tricks=tricks)

    def can_score(self, facts: Facts, points: tuple[int, ...]) -> bool:
        splits = ((tricks, TRICKS - tricks) for tricks in range(TRICKS + 1))
        return any(self.points_for(facts, tricks_won=each) == points for each in splits)
