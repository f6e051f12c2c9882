"""A game that is played for points, hand after hand, until someone has won."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, cast

from cardref.engine import listing
from cardref.engine.cards.hands import has_hidden, put
from cardref.engine.cards.notation import Cards
from cardref.engine.dealing import Deal
from cardref.engine.errors import Defect, ImpossibleState, MissingInformation, defect
from cardref.engine.game import Action, Step
from cardref.engine.moves import verdicts
from cardref.engine.moves.events import Conceded, Event, GameOver, HandOver
from cardref.engine.moves.kinds import Alike, Concede, Move, concessions, made
from cardref.engine.moves.verdicts import Law, Violation
from cardref.engine.position.checks import where_sent
from cardref.engine.scoring.scores import Line, Outcome, added, lead_of, points_by_side
from cardref.engine.scoring.sheets import Scorekeeper
from cardref.families.turns import series
from cardref.families.turns.state import Limit, Place, require_hand_over
from cardref.families.turns.suggesting import TurnGame
from cardref.kit import dealing, gate, keeping, shapes
from cardref.kit.dealing import Dealt
from cardref.kit.moves import PhaseAction, S
from cardref.kit.rules import Ending, TableRules, Tie
from cardref.kit.slips import slips_in
from cardref.kit.table import Details, Facts, Score, SideAtTable, Table, Tallies
from cardref.values import FrozenDict, Value, updated

Fields = Mapping[str, Any]


class PointsGame(TurnGame[S]):
    """A game names its classes and its own moves, and writes the methods down to `choose`."""

    facts_type: type[Facts]
    tallies_type: type[Tallies] = Tallies
    # The tallies with the fields of `result`; and a score with those, and the fields of `figures`.
    result_type: type[Tallies] = Tallies
    score_type: type[Score] = Score
    details_type: type[Value] = Details
    ending_type = Ending
    dealt_fields: tuple[str, ...] = ("hands",)
    # The game's own. The kit adds those that all games have, and the laws of the game's `Words`.
    moves: tuple[PhaseAction[S], ...] = ()
    own_events: tuple[type[Event], ...] = ()
    # Each yields a state's defects, and is passed over if it needs a field that was left out.
    checks: tuple[Callable[[S], Iterable[Defect]], ...] = ()
    lowest_wins = False

    @abstractmethod
    def begin(self, state: S, dealt: Dealt) -> S:
        """The state, which has its cards, with its first phase and the game's own fields."""

    @abstractmethod
    def facts_of(self, state: S) -> Fields:
        """The facts of a hand that has just ended, as `score-hand` takes them."""

    @abstractmethod
    def lines(self, facts: Any) -> Iterable[Line]:
        """What the hand scores, step by step."""

    def shares(self, state: S) -> Mapping[str, int]:  # noqa: ARG002
        """How many cards each of `dealt_fields` gets, after the hands."""
        return {}

    def fact_defects(self, facts: Any) -> Iterable[Defect]:  # noqa: ARG002
        """Why no hand can have gone so."""
        return ()

    def violations(self, facts: Any) -> Iterable[Violation]:  # noqa: ARG002
        """What the facts show to have been against the rules."""
        return ()

    def figures(self, facts: Any) -> Fields:  # noqa: ARG002
        """The game's own figures of a score, and those of its own tallies that the hand changes."""
        return {}

    def result(self, rules: Any, tallies: Fields) -> Fields:  # noqa: ARG002
        """The figures that follow from the tallies, such as the bonuses at a game's end."""
        return {}

    def last_hand(self, rules: Any) -> int:
        """After how many hands the game ends; 0 for never."""
        return cast("TableRules", rules).max_hands

    def can_score(self, facts: Any, points: tuple[int, ...]) -> bool | None:  # noqa: ARG002
        """For a pad: whether any hand brings the sides these points. None leaves it unchecked.

        `facts` has the rules and the tallies, and any bids or tricks that the pad has.
        """
        return None

    def most_in_a_hand(self, rules: Any) -> int:  # noqa: ARG002
        """No side gains more at once, even with the bonuses at the game's end."""
        return 10_000

    def can_end(self, rules: Any, scores: Sequence[int]) -> bool:  # noqa: ARG002
        """For a table of matches: whether the sides can have these scores at once."""
        return True

    def final_scores(self, rules: Any, hands: Sequence[Sequence[int]]) -> tuple[int, ...]:  # noqa: ARG002
        """For a pad: from each hand's points, with any bonuses at the game's end."""
        return tuple(map(sum, zip(*hands, strict=True)))

    def rules_shown(self, rules: Any, tricks: Sequence[int]) -> Fields:  # noqa: ARG002
        """For a pad: the options under which its hands have so many tricks, if they are others."""
        return {}

    def next_dealer(self, state: S) -> int:
        return state.rules.left_of(state.dealer)

    def own_details(self, seen: S, seat: int | None) -> Fields:  # noqa: ARG002
        """The fields that the game's `details_type` adds."""
        return {}

    def choose(self, seen: S, seat: int, legal: Sequence[Any]) -> Move:  # noqa: ARG002
        """The move that `suggest` gives. This plain one takes the first that is listed."""
        return cast("Move", legal[0])

    # The rest is the same in every such game.

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "name" in vars(cls):
            for slip in slips_in(cls):
                raise TypeError(slip)
            cls.opening_fields = tuple(cls.tallies_type.declared)
            if cls.result_type is Tallies:
                cls.result_type = cls.tallies_type
            if cls.score_type is Score and cls.result_type is not Tallies:
                cls.score_type = keeping.own_type(cls, "score_type", cls.result_type, Score)
            keeping.fit_to(cls)

    def __init__(self) -> None:
        self.actions = {**{each.kind: each for each in self.moves}, **self.usual_moves()}
        self.events = (*self.own_events, *self.usual_events(), Conceded, HandOver, GameOver)
        under_options = [verdicts.OPTION_OFF for a in self.actions.values() if a.only_under][:1]
        self.laws = (
            *(verdicts.WRONG_PHASE, verdicts.NOT_YOUR_TURN, verdicts.CARD_NOT_HELD),
            *self.usual_laws(),
            *self.rulebook.words.laws.values(),
            *under_options,
            *(verdicts.GAME_OVER, series.UNFINISHED_DEAL, series.NOT_THE_COMPUTERS_MOVE),
        )
        self._has_free_moves = not all(each.in_turn for each in self.moves)
        self._checks = (self._turn_defects, *self.usual_checks(), *self.checks)

    def usual_moves(self) -> Mapping[type[Move], Action[S]]:
        return {Concede: Action(self._judge_concession, self._concede)}

    def usual_events(self) -> Iterable[type[Event]]:
        return ()

    def usual_laws(self) -> Iterable[Law]:
        return ()

    def usual_checks(self) -> Iterable[Callable[[S], Iterable[Defect]]]:
        return (gate.ending_defects, gate.holder_defects)

    def seats(self, rules: TableRules) -> int:
        return rules.players

    def sides(self, rules: TableRules) -> Iterable[Iterable[int]]:
        return map(rules.seats_of, range(rules.sides))

    def deal(self, deal: Deal[TableRules]) -> S:
        rules = deal.rules
        tallies = self.opening_tallies(rules, deal.asked)
        if outcome := self.outcome_of(rules, tallies):
            tally = "scores" if outcome.reason == Ending.TARGET else "hands_played"
            raise ImpossibleState(defect(f"/{tally}", "game_over.tallies", reason=outcome.reason))
        known = {**tallies, "rules": rules, "dealer": deal.dealer(rules.players), "outcome": None}
        state = self.state_type.of({**known, **self.at_the_deal(rules)})
        state = self.begin(*dealing.with_cards(state, deal, self.shares(state)))
        if unset := state.needed - vars(state).keys():
            raise TypeError(f"`begin` must set {sorted(unset)}")
        defaults: dict[str, Any] = {
            n: d for n, d in state.declared.items() if n not in state.needed
        }
        return self.state_type(**(defaults | vars(state)))

    def at_the_deal(self, rules: TableRules) -> Fields:  # noqa: ARG002
        """The fields that every hand of such a game begins with."""
        return {}

    def carry_over(self, state: S) -> Fields:
        require_hand_over(state)
        tallies = self.tallies_in(state)
        if outcome := state.outcome or self.outcome_of(state.rules, tallies):
            found = defect("/state/outcome", "game_over.no_next_hand", reason=outcome.reason)
            raise ImpossibleState(found)
        return {"dealer": self.next_dealer(state), **tallies}

    def admit(self, sent: Fields) -> S:
        rules = self.rulebook.rules_in(sent, "/state")
        assumed = dict(shapes.at_zero(self.tallies_type, rules), outcome=None)
        if self.state_type.counts_hands(rules):
            del assumed["hands_played"]
        state = self.state_type.as_sent(sent, rules, **assumed)
        ImpossibleState.raise_if(self.shape_defects(state), "/state")
        state = self.in_one_spelling(state)
        ImpossibleState.raise_if(where_sent(state, self._checks), "/state")
        return self.completed(state)

    def completed(self, state: S) -> S:
        """With the fields that those sent settle."""
        return state

    def shape_defects(self, state: S) -> Iterable[Defect]:
        """What the other checks rely on."""
        return gate.table_defects(state, self.tallies_type)

    def in_one_spelling(self, state: S) -> S:
        return state

    def _turn_defects(self, state: S) -> Iterator[Defect]:
        phase, turn = state.phase, state.turn
        in_turn = [each.in_turn for each in self.moves if phase in each.phases]
        if turn is None and any(in_turn):
            yield defect("/turn", "wrong_turn.no_seat", phase=phase)
        elif turn is not None and not any(in_turn) and phase != "play":
            yield defect("/turn", "wrong_turn.nobodys", phase=phase)

    def candidates(self, state: S, seat: int) -> Iterable[Move | Alike]:
        phase = state.phase
        for each in self.moves:
            if phase in each.phases and (not each.in_turn or state.turn == seat):
                yield from each.choices(state, seat) if each.choices else [each.kind(seat)]

    def movers(self, state: S) -> Iterable[int]:
        """Some moves may be made out of turn."""
        return range(state.rules.players) if self._has_free_moves else super().movers(state)

    def open_to_all(self, state: S) -> Alike:
        return concessions(state.rules.players)

    def optional_candidates(self, _: S, seat: int) -> Iterable[Move]:
        return (made(Concede, seat),)

    def carry_out(self, state: S, move: Move, violation: Violation | None) -> Step[S] | None:
        step = super().carry_out(state, move, violation)
        if step is None or step.ends_hand or step.state.phase != "over":
            return step
        state = step.state
        row = FrozenDict(shapes.under_options(self.facts_type, self.facts_of(state), state.rules))
        before = {**row, **self.tallies_in(state), "rules": state.rules}
        score = self.score(self.facts_type.of(before))
        events = (*step.events, HandOver())
        if outcome := score.outcome:
            events += (GameOver(outcome.winners, outcome.reason),)
        state = updated(state, outcome=outcome, **self.tallies_in(score))
        return Step(state, events, ends_hand=True, score=score, row=row)

    def _judge_concession(self, state: S, _: Concede) -> Violation | None:
        return None if state.outcome is None else verdicts.WRONG_PHASE.broken("nothing_to_concede")

    def _concede(self, state: S, move: Concede) -> Step[S]:
        """It ends the game at once, so sides that cannot play a tie off share the win."""
        rules = state.rules
        others = [side for side in range(rules.sides) if side != rules.side_of(move.seat)]
        best = self._best(state.scores, others)
        outcome = Outcome(() if len(best) > 1 and rules.tie is Tie.DRAW else best, Ending.CONCEDED)
        hand_ends = () if state.phase == "over" else (HandOver(),)
        events = (Conceded(move.seat), *hand_ends, GameOver(outcome.winners, outcome.reason))
        return Step(state.over(outcome=outcome), events, ends_hand=True)

    def thin_view(self, state: S, seat: int | None) -> S:
        with suppress(MissingInformation):
            return state.seen_by(seat)
        return state.as_declared(seat)

    def details_for_all(self, seen: S) -> Fields:
        return {"sides": tuple(SideAtTable(tuple(seats)) for seats in self.sides(seen.rules))}

    def details_for(self, seen: S, seat: int | None) -> Fields:
        return {"to_move": seen.to_move, **self.own_details(seen, seat)}

    def suggest(self, state: S, seat: int) -> Move | None:
        """The hand is put in order first, so that how a seat holds its cards changes nothing."""
        hand = state.hands[seat] if seat in state.to_move else ()
        if has_hidden(hand):
            listing.list_moves_in_full(self, state, seat)  # raises if they hide a move
        if hand:
            state = updated(state, hands=put(state.hands, seat, tuple(sorted(hand))))
        legal = listing.legal_for(self, state, seat)
        return self.choose(state, seat, legal) if legal else None

    def deck(self, rules: TableRules) -> Cards:
        return rules.deck

    def limits(self, seen: S) -> Iterator[Limit]:
        """A card that went to one seat is in no other's hand. A game adds what else it knows."""
        for card, holder in seen.holders():
            others = (seat for seat in range(seen.rules.players) if seat != holder)
            yield from (Limit(Place("hands", seat), frozenset([card])) for seat in others)

    def margin(self, before: S, _: S, score: Score, seat: int) -> float:
        margin = lead_of(before.rules.side_of(seat), score.points)
        return -margin if self.lowest_wins else margin

    def score_hand(self, facts: Fields) -> Score:
        rules = self.rulebook.rules_in(facts)
        tallies = dict(self.opening_tallies(rules, facts))
        if "hands_played" not in facts:
            del tallies["hands_played"]
        return self.scored(rules, {**facts, **tallies})

    def scored(self, rules: TableRules, sent: Fields) -> Score:
        """The score of a caller's facts, once they are checked."""
        shapes.require_options(self.facts_type, sent, rules)
        ImpossibleState.raise_if(shapes.shape_defects(self.facts_type, sent, rules))
        facts = self.facts_type.of({**sent, "rules": rules})
        ImpossibleState.raise_if(self.fact_defects(facts))
        return self.score(facts)

    def score(self, facts: Any) -> Score:
        rules, lines = facts.rules, tuple(self.lines(facts))
        before = {"hands_played": 0, **self.tallies_in(facts)}
        points = points_by_side(lines, rules.sides)
        after = {**before, **_after(facts, lines), **self.figures(facts)}
        violations = tuple(self.violations(facts))
        if ended := self.outcome_of(rules, before):
            violations += (verdicts.GAME_OVER.broken("before_hand", reason=ended.reason),)
        figures = {"points": points, **after, **self.result(rules, before if ended else after)}
        figures |= {"lines": lines, "violations": violations}
        return self.score_type.of({**figures, "outcome": ended or self.outcome_of(rules, after)})

    def points_for(self, facts: Facts, **more: Any) -> tuple[int, ...]:
        """What the hand would score with these facts too."""
        return points_by_side(self.lines(updated(facts, **more)), facts.rules.sides)

    def outcome_after(self, facts: Facts, lines: Iterable[Line]) -> Outcome | None:
        """How the game would end if the hand scored these lines."""
        return self.outcome_of(facts.rules, _after(facts, lines))

    def outcome_of(self, rules: TableRules, tallies: Fields) -> Outcome | None:
        """How the game has ended with these `scores` and `hands_played`, if it has."""
        if 0 < rules.target <= max(tallies["scores"]):
            reason = Ending.TARGET
        elif 0 < self.last_hand(rules) <= tallies["hands_played"]:
            reason = Ending.MAX_HANDS
        else:
            return None
        best = self._best(tallies["scores"], range(rules.sides))
        if len(best) == 1 or rules.tie is Tie.SHARE:
            return Outcome(best, reason)
        return Outcome((), reason) if rules.tie is Tie.DRAW else None

    def _best(self, scores: Sequence[int], sides: Sequence[int]) -> tuple[int, ...]:
        best = (min if self.lowest_wins else max)(scores[side] for side in sides)
        return tuple(side for side in sides if scores[side] == best)

    def opening_tallies(self, rules: TableRules, sent: Fields) -> Fields:
        """Those among a request's fields, checked; zero for those left out."""
        kind = self.tallies_type
        ImpossibleState.raise_if(
            [*shapes.shape_defects(kind, sent, rules), *shapes.tallies_defects(kind, sent)]
        )
        zeros = shapes.at_zero(kind, rules)
        return {name: sent.get(name, zero) for name, zero in zeros.items()}

    def tallies_in(self, holder: Table | Facts | Score) -> Fields:
        own = vars(holder)
        return {name: own[name] for name in self.tallies_type.declared if name in own}

    def scorekeeper(self, heading: Fields) -> Scorekeeper[Any]:
        return cast("type[keeping.PointsKeeper]", self.keeper_type)(heading)


def with_lines(scores: tuple[int, ...], lines: Iterable[Line]) -> tuple[int, ...]:
    return added(scores, points_by_side(lines, len(scores)))


def _after(facts: Facts, lines: Iterable[Line]) -> Fields:
    played = facts.if_sent(Facts.hands_played, 0) + 1
    return {"scores": with_lines(facts.scores, lines), "hands_played": played}
