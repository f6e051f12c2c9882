"""The referee: each question that can be put to any game, and the policy for answering it."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from enum import Enum
from typing import Any, Generic, TypeAlias, TypeVar

from cardref.engine import listing
from cardref.engine.cards.shuffle import fresh_seed
from cardref.engine.dealing import Deal
from cardref.engine.errors import ConflictingFields, ImpossibleState, NoRuling
from cardref.engine.game import Game, Step
from cardref.engine.moves.kinds import Move, seat_of
from cardref.engine.naming import named
from cardref.engine.options import Option, Rules
from cardref.engine.pacing import paced
from cardref.engine.position.card_state import CardState, S
from cardref.engine.position.checks import length_defects, seat_defects
from cardref.engine.replies import (
    Applied,
    Dealt,
    MoveLists,
    OptionFacts,
    Replayed,
    RulesOnOffer,
    Verdict,
    View,
)
from cardref.engine.scoring.scores import HandScore
from cardref.engine.scoring.sheets import Sheet, keep_sheet
from cardref.messages.templates import Names
from cardref.values import FrozenDict, updated

T = TypeVar("T")
Fields: TypeAlias = Mapping[str, Any]


class Referee(Generic[S]):
    """A state is either one that the referee gave out, or a caller's fields, which it checks."""

    def __init__(self, game: Game[S]) -> None:
        self.game = game

    def rules(self) -> RulesOnOffer:
        rulebook = self.game.rulebook
        return RulesOnOffer(
            default_preset=rulebook.default_preset,
            options=FrozenDict({name: _facts(each) for name, each in rulebook.options.items()}),
            presets=FrozenDict({p: FrozenDict(rulebook.in_full(p)) for p in rulebook.presets}),
            violations=self.game.laws,
        )

    def deal(self, **asked: Any) -> Dealt[S]:
        """A new hand, and the seed that dealt it unless the caller dealt the cards itself."""
        game = self.game
        if "state" in asked:
            finished = self.admitted(asked["state"]).whole()
            carried = {"rules": finished.rules.given, **game.carry_over(finished)}
            ConflictingFields.between("state", filter(asked.__contains__, carried), "carried_over")
            asked |= carried
        dealt = [name for name in game.dealt_fields if name in asked]
        if "seed" in asked:
            ConflictingFields.between("seed", dealt, "seed_or_cards")
        seed = None if dealt else asked.get("seed") or fresh_seed()
        return Dealt(state=game.deal(Deal(game.rulebook.rules_in(asked), seed, asked)), seed=seed)

    def legal_moves(self, state: S | Fields, seat: int | None = None) -> MoveLists[Move]:
        state = self.admitted(state)
        if seat is None:
            return listing.list_moves(self.game, state)
        self.admit_seat(state, seat)
        return listing.list_moves_in_full(self.game, state, seat)

    def validate(self, state: S | Fields, move: Move) -> Verdict[Move]:
        state = self.admitted(state)
        self.admit_moves(state, [move], "/move")
        violation = self.game.judge(state, move)
        if violation is None:
            return Verdict(legal=True)
        instead = listing.alternatives(self.game, state, seat_of(move))
        return Verdict(legal=False, violation=violation, legal_moves=instead)

    def apply(
        self, state: S | Fields, move: Move, *, views: bool = False
    ) -> Applied[S, Move, Any, Any]:
        """A refused move leaves the state as it was."""
        state = self.admitted(state).whole()
        self.admit_moves(state, [move], "/move")
        violation = self.game.judge(state, move)
        step = self.game.carry_out(state, move, violation)
        position = self.position(step or Step(state, ()), views=views)
        applied: Applied[S, Move, Any, Any]
        applied = Applied(legal=violation is None, applied=step is not None, **position)
        return applied if violation is None else updated(applied, violation=violation)

    def replay(
        self, state: S | Fields, moves: tuple[Move, ...], claimed: Fields | None = None
    ) -> Replayed[S, Any]:
        """Apply moves in order, up to the first that is refused."""
        game, state = self.game, self.admitted(state).whole()
        self.admit_moves(state, moves, "/moves/{}")
        applied, violations, score = 0, [], None
        for move in paced(moves):
            try:
                violation = game.judge(state, move)
                step = game.carry_out(state, move, violation)
            except NoRuling as problem:
                raise problem.during("move", applied) from None
            if violation is not None:
                violations.append(replace(violation, at=applied))
            if step is None:
                break
            applied, state = applied + 1, step.state
            if step.ends_hand:
                score = step.score or score  # conceding after a hand leaves its score standing
                if violation is not None or step.sudden:  # the moves that follow are no fault
                    break
        replayed: Replayed[S, Any] = Replayed(
            legal=not violations,
            moves_applied=applied,
            violations=tuple(violations),
            state=state,
            score=score,
        )
        return replayed.checked(claimed, score)

    def view(self, state: S | Fields, seat: int | None = None) -> View[S, Move]:
        """A spectator has no seat."""
        state = self.admitted(state).whole()
        self.admit_seat(state, seat)
        return self._view(state, seat)

    def score_hand(self, claimed: Fields | None = None, **facts: Any) -> HandScore:
        score = self.game.score_hand(facts)
        return score.checked(claimed, score)

    def score_game(self, sheet: Iterable[Fields], **heading: Any) -> Sheet[Any]:
        keeper = self.game.scorekeeper(heading)
        scored = keep_sheet(keeper, sheet)
        if "names" not in heading:
            return scored
        return updated(keeper.with_names(scored, heading["names"]), names=heading["names"])

    def using_names(self, question: Callable[..., T], names: tuple[str, ...], **asked: Any) -> T:
        """The answer to a question, or its problem, with the players' names in place of seats."""
        rules = self._rules_in(asked)
        ImpossibleState.raise_if(length_defects("/names", names, self.game.seats(rules), "seat"))
        sides = tuple(tuple(names[seat] for seat in side) for side in self.game.sides(rules))
        try:
            return named(question(**asked), Names(names, sides))
        except NoRuling as problem:
            raise named(problem, Names(names, sides)) from None

    def admitted(self, state: S | Fields) -> S:
        return self.game.admit(state) if isinstance(state, dict) else state  # type: ignore[return-value]

    def admit_seat(self, state: S, seat: int | None) -> None:
        ImpossibleState.raise_if(seat_defects("/seat", seat, self.game.seats(state.rules)))

    def admit_moves(self, state: S, moves: Iterable[Move], pointer: str) -> None:
        """The gate for moves. `pointer` has `{}` where a move's index goes."""
        for index, move in enumerate(moves):
            try:
                self.game.admit_move(state, move)
            except NoRuling as problem:
                raise problem.under(pointer.format(index)) from None

    def position(self, step: Step[S], *, views: bool) -> dict[str, Any]:
        """The fields of a `Position`."""
        state = step.state
        moves = listing.list_moves(self.game, state)
        fields = {"state": state, **vars(moves), "events": step.events}
        if step.ends_hand:
            fields["score"] = step.score
        if views:
            seats = range(self.game.seats(state.rules))
            fields["views"] = tuple(self._view(state, seat) for seat in seats)
        return fields

    def _view(self, state: S, seat: int | None) -> View[S, Move]:
        seen = self.game.view(state, seat)
        if seat is None:
            return View(state=seen, legal_moves=(), optional_moves=())
        # Listed from what the seat sees, so that the lists cannot give a card away either.
        return View(state=seen, **vars(listing.list_moves(self.game, seen, seat)))

    def _rules_in(self, asked: Fields) -> Rules:
        state = asked.get("state", {})
        if isinstance(state, CardState):
            return state.rules
        sent, under = (state, "/state") if "rules" in state else (asked, "")
        rules: Rules = self.game.rulebook.rules_in(sent, under)
        return rules


def _facts(option: Option) -> OptionFacts:
    kinds = {bool: "boolean", int: "integer"}
    kind = "array" if option.item_type else kinds.get(option.type, "string")
    facts = OptionFacts(type=kind, meaning=option.meaning, group=option.group)
    if issubclass(words := option.item_type or option.type, Enum):
        return updated(facts, values=tuple(map(str, words)))
    if option.type is int and option.between:
        return updated(facts, minimum=option.between[0], maximum=option.between[1])
    return facts
