"""The referee: each question that can be put to any game, and the policy for answering it."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Generic, TypeAlias, TypeVar

from cardref.engine import listing, offer, replaying
from cardref.engine.cards.shuffle import fresh_seed
from cardref.engine.dealing import Deal
from cardref.engine.errors import ConflictingFields, ImpossibleState, NoRuling
from cardref.engine.game import Game, Step
from cardref.engine.moves.kinds import Move, seat_of
from cardref.engine.naming import named
from cardref.engine.options import Rules
from cardref.engine.position.card_state import CardState, S
from cardref.engine.position.checks import length_defects, seat_defects
from cardref.engine.replies import (
    Applied,
    Dealt,
    MoveLists,
    Replayed,
    Verdict,
    View,
)
from cardref.engine.scoring.scores import HandScore
from cardref.engine.scoring.sheets import Sheet, keep_sheet
from cardref.messages.templates import Names
from cardref.values import updated

T = TypeVar("T")
Fields: TypeAlias = Mapping[str, Any]

_LEGAL: Verdict[Move] = Verdict(legal=True)
_NO_MOVES: MoveLists[Move] = MoveLists(legal_moves=(), optional_moves=())


class Referee(Generic[S]):
    """A state is either one that the referee gave out, or a caller's fields, which it checks."""

    def __init__(self, game: Game[S]) -> None:
        self.game = game
        # A program often asks for the moves of the state that it has just been given.
        self._last_given: Mapping[str, Any] = {}

    def rules(self) -> offer.RulesOnOffer:
        return offer.on_offer(self.game)

    def resolve_rules(self, **asked: Any) -> offer.ResolvedRules:
        rulebook = self.game.rulebook
        return offer.resolved(rulebook, rulebook.rules_in(asked))

    def deal(
        self, *, views: bool = False, spectator: bool = False, details: bool = False, **asked: Any
    ) -> Dealt[S, Move, Any]:
        state, seed = self.dealt(asked)
        moves = listing.list_moves(self.game, state)
        shown = self._views(state, views, spectator, details)
        return Dealt(state=state, seed=seed, **vars(moves), **shown)

    def dealt(self, asked: dict[str, Any]) -> tuple[S, str | None]:
        """A new hand, and the seed that dealt it unless the caller dealt the cards itself."""
        game = self.game
        if "state" in asked:
            finished = self.admitted(asked["state"]).whole()
            carried = {"rules": finished.rules.given, **game.carry_over(finished)}
            ConflictingFields.between("state", filter(asked.__contains__, carried), "carried_over")
            asked = asked | carried
        dealt = [name for name in game.dealt_fields if name in asked]
        if "seed" in asked:
            ConflictingFields.between("seed", dealt, "seed_or_cards")
        seed = None if dealt else asked.get("seed") or fresh_seed()
        return game.deal(Deal(game.rulebook.rules_in(asked), seed, asked)), seed

    def legal_moves(self, state: S | Fields, seat: int | None = None) -> MoveLists[Move]:
        if seat is None and (given := self._last_given).get("state") is state:
            return MoveLists.of({name: given[name] for name in MoveLists.declared})
        state = self.admitted(state)
        if seat is None:
            return listing.list_moves(self.game, state)
        self.admit_seat(state, seat)
        return listing.list_moves_in_full(self.game, state, seat)

    def validate(self, state: S | Fields, move: Move) -> Verdict[Move]:
        state = self.admitted(state)
        self.admit_move(state, move, "/move")
        violation = self.game.judge(state, move)
        if violation is None:
            return _LEGAL
        instead = listing.alternatives(self.game, state, seat_of(move))
        return Verdict(legal=False, violation=violation, legal_moves=instead)

    def apply(
        self,
        state: S | Fields,
        move: Move,
        *,
        views: bool = False,
        spectator: bool = False,
        details: bool = False,
    ) -> Applied[S, Move, Any, Any, Any]:
        """A refused move leaves the state as it was."""
        game, state = self.game, self.admitted(state).whole()
        self.admit_move(state, move, "/move")
        violation = game.judge(state, move)
        step = game.carry_out(state, move, violation)
        fields = self.position(step or Step(state, ()), views, spectator, details)
        fields["legal"], fields["applied"] = violation is None, step is not None
        if violation is not None:
            fields["violation"] = violation
        self._last_given = fields
        return Applied.of(fields)

    def replay(
        self,
        state: S | Fields,
        moves: tuple[Move, ...],
        claimed: Fields | None = None,
        *,
        steps: bool = False,
        states: bool = False,
        list_moves: bool = False,
        views: bool = False,
        spectator: bool = False,
        details: bool = False,
    ) -> Replayed[S, Move, Any, Any, Any]:
        """Apply moves in order, up to the first that is refused."""
        state = self.admitted(state).whole()
        self.admit_moves(state, moves, "/moves/{}")
        self.game.admit_claim(state.rules, claimed or {}, "/claimed")
        replayed = replaying.replay(self.game, state, moves, steps=steps, states=states)
        state = replayed.state
        listed = vars(listing.list_moves(self.game, state)) if list_moves else {}
        replayed = updated(replayed, **listed, **self._views(state, views, spectator, details))
        return replayed.checked(claimed, replayed.score)

    def view(
        self, state: S | Fields, seat: int | None = None, *, details: bool = False
    ) -> View[S, Move, Any, Any]:
        """A spectator has no seat."""
        state = self.admitted(state).whole()
        self.admit_seat(state, seat)
        return self._views_of(state, [seat], details)[0]

    def score_hand(self, claimed: Fields | None = None, **facts: Any) -> HandScore:
        score = self.game.score_hand(facts)
        if claimed:
            self.game.admit_claim(self._rules_in(facts), claimed, "/claimed")
        return score.checked(claimed, score)

    def score_game(self, **sent: Any) -> Sheet[Any]:
        keeper = self.game.scorekeeper(sent)
        scored = keep_sheet(keeper, sent.get("sheet", ()))
        if "names" not in sent:
            return scored
        return updated(keeper.with_names(scored, sent["names"]), names=sent["names"])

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

    def admit_move(self, state: S, move: Move, pointer: str) -> None:
        try:
            self.game.admit_move(state, move)
        except NoRuling as problem:
            raise problem.under(pointer) from None

    def admit_moves(self, state: S, moves: Iterable[Move], pointer: str) -> None:
        """`pointer` has `{}` where a move's index goes."""
        for index, move in enumerate(moves):
            try:
                self.game.admit_move(state, move)
            except NoRuling as problem:
                raise problem.under(pointer.format(index)) from None

    def position(
        self, step: Step[S], views: bool, spectator: bool, details: bool = False
    ) -> dict[str, Any]:
        """The fields of a `Position`."""
        state = step.state
        fields = listing.lists_of(self.game, state)
        fields["state"], fields["events"], fields["row"] = state, step.events, step.row
        if step.ends_hand:
            fields["score"] = step.score
        if views or spectator:
            fields |= self._views(state, views, spectator, details)
        return fields

    def _views(self, state: S, views: bool, spectator: bool, details: bool) -> dict[str, Any]:
        """A reply's fields `views` and `spectator`, as far as they are wanted."""
        if not (views or spectator):
            return {}
        seats = range(self.game.seats(state.rules)) if views else ()
        made = self._views_of(state, [*seats, None] if spectator else seats, details)
        shown: dict[str, Any] = {"views": made[: len(seats)]} if views else {}
        return {**shown, "spectator": made[-1]} if spectator else shown

    def _views_of(
        self, state: S, seats: Iterable[int | None], details: bool
    ) -> tuple[View[S, Move, Any, Any], ...]:
        """The lists and the details come from what a seat sees, so they can give no card away."""
        game, ending = self.game, self.game.ending(state)
        details_type = game.details_type if details else None
        for_all = game.details_for_all(state.seen_by(None)) if details_type else {}
        views: list[View[S, Move, Any, Any]] = []
        for seat in seats:
            seen = state.seen_by(seat)
            lists = vars(_NO_MOVES) if seat is None else listing.lists_of(game, seen, seat)
            fields = {"state": seen, **lists}
            if ending is not None:
                fields["score"] = ending.score
            if details_type:
                fields["details"] = details_type(**game.details_for(seen, seat), **for_all)
            views.append(View.of(fields))
        return tuple(views)

    def _rules_in(self, asked: Fields) -> Rules:
        state = asked.get("state", {})
        if isinstance(state, CardState):
            return state.rules
        sent, under = (state, "/state") if "rules" in state else (asked, "")
        rules: Rules = self.game.rulebook.rules_in(sent, under)
        return rules
