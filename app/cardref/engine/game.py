"""The protocol that a game implements. The `Referee` builds every operation from it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Generic, NamedTuple

from cardref.engine.dealing import Deal
from cardref.engine.errors import ImpossibleState
from cardref.engine.moves.events import Event, Penalised
from cardref.engine.moves.kinds import Alike, Move, seat_of
from cardref.engine.moves.verdicts import Law, Violation, option_off
from cardref.engine.options import Rulebook
from cardref.engine.position.card_state import S
from cardref.engine.position.checks import seat_defects
from cardref.engine.scoring.scores import HandScore
from cardref.engine.scoring.sheets import Scorekeeper
from cardref.values import FrozenDict, Value


class Step(NamedTuple, Generic[S]):
    """What a move leads to. A hand can end without a score: conceded, or with unseen cards.

    An end is `sudden` if players may well go on before they notice it; a whole record may then
    still have one of the moves that `may_follow`. `row` is a scored hand as a sheet takes it, in
    its JSON form.
    """

    state: S
    events: tuple[Event, ...]
    ends_hand: bool = False
    score: HandScore | None = None
    sudden: bool = False
    row: FrozenDict[Any] | None = None
    may_follow: tuple[Move, ...] = ()


@dataclass(frozen=True)
class Action(Generic[S]):
    """One kind of move: its one judge, what it does, and what it does as a foul.

    A move that is played `only_under` an option is refused, and so never listed, while that option
    is at its default. Its judge is then not asked. Such a game has `OPTION_OFF` among its laws.
    """

    judge: Callable[[S, Any], Violation | None]
    carry_out: Callable[[S, Any], Step[S]]
    charge: Callable[[S, Any], Step[S]] | None = None
    only_under: str | None = None


def prefix_of(title: str) -> str:
    return "".join(each for each in title.title() if each.isascii() and each.isalnum())


class Game(ABC, Generic[S]):
    """One game: its rules, and the classes that declare its fields. Every method is pure."""

    name: str
    title: str
    rulebook: Rulebook[Any]
    laws: tuple[Law, ...]
    actions: Mapping[type[Move], Action[S]]
    events: tuple[type[Event], ...]
    # The reasons for which a game ends.
    ending_type: type[StrEnum]
    state_type: type[S]
    # The fields of a state that `deal` takes: the cards as dealt, in place of a seed, and others.
    dealt_fields: tuple[str, ...]
    opening_fields: tuple[str, ...] = ()
    # What `score-hand` takes and gives, who keeps a sheet, and what `details` are, if it has any.
    facts_type: type[Value]
    score_type: type[HandScore]
    keeper_type: type[Scorekeeper[Any]]
    details_type: type[Value] | None = None
    # Whether a finished hand's state still tells its score, as `ending` then does.
    views_have_score = False
    # Requests for the contract, by operation. Any other comes from a seeded game.
    examples: Mapping[str, Mapping[str, Any]] = FrozenDict()
    # The candidates that no one seat makes, in a game that has any.
    table_candidates: Callable[[S], Iterable[Move]] | None = None

    @property
    def prefix(self) -> str:
        """What its types' names begin with in the contract."""
        return prefix_of(self.title)

    @abstractmethod
    def deal(self, deal: Deal[Any]) -> S:
        """The state at the start of a hand."""

    @abstractmethod
    def carry_over(self, state: S) -> Mapping[str, Any]:
        """The fields of a deal, besides the rules, that a finished hand settles for the next."""

    @abstractmethod
    def admit(self, sent: Mapping[str, Any]) -> S:
        """The gate: the one place where a state is checked. All else may trust it."""

    @abstractmethod
    def seats(self, rules: Any) -> int:
        """How many sit at the table."""

    def sides(self, rules: Any) -> Iterable[Iterable[int]]:
        """The seats of each side."""
        return ([seat] for seat in range(self.seats(rules)))

    @abstractmethod
    def candidates(self, state: S, seat: int) -> Iterable[Move | Alike]:
        """Moves that may advance the game; `judge` picks the legal ones.

        Raises `HiddenCards`, after the moves that it can name, if the seat's hand hides others.
        """

    def movers(self, state: S) -> Iterable[int]:
        """The seats that may have `candidates`."""
        return range(self.seats(state.rules))

    def open_to_all(self, state: S) -> Alike | None:  # noqa: ARG002
        """All seats' `optional_candidates`, where they are alike."""
        return None

    @abstractmethod
    def optional_candidates(self, state: S, seat: int) -> Iterable[Move]:
        """Candidates that never have to be made."""

    def admit_move(self, state: S, move: Move) -> None:
        """Raise for a move that makes no sense at this table. Pointers are from the move."""
        if (seat := seat_of(move)) and seat >= (seats := self.seats(state.rules)):
            ImpossibleState.raise_if(seat_defects("/seat", seat, seats))

    def admit_claim(self, rules: Any, claimed: Mapping[str, Any], pointer: str) -> None:
        """Raise for a claimed figure that these rules do not keep."""

    def judge(self, state: S, move: Move) -> Violation | None:
        """The one verdict on a move, behind listing, validating, applying and replaying."""
        action = self.actions[type(move)]
        if action.only_under and action.only_under not in state.rules.switched_on:
            return option_off(type(self), move.type, action.only_under)
        return action.judge(state, move)

    def carry_out(self, state: S, move: Move, violation: Violation | None) -> Step[S] | None:
        """What a move leads to, given the verdict on it. None if it is refused."""
        action = self.actions[type(move)]
        if violation is None:
            return action.carry_out(state, move)
        if violation.penalty is None or action.charge is None:
            return None
        step = action.charge(state, move)
        penalised = Penalised(violation.penalty.code, violation.penalty.wording, seat_of(move))
        return step._replace(events=(penalised, *step.events))

    def thin_view(self, state: S, seat: int | None) -> S:
        """A state that gives the seat just the legal moves that its view gives.

        By default it is the view. A game does better to turn over only the cards that bear on
        them: that is quicker, and needs no whole state.
        """
        return state.whole().seen_by(seat)

    def ending(self, state: S) -> Step[S] | None:  # noqa: ARG002
        """The step that ended a finished hand, in a game whose state still tells its score."""
        return None

    def details_for_all(self, seen: S) -> Mapping[str, Any]:  # noqa: ARG002
        """The fields of `details_type` that are alike in all views. It gets a spectator's."""
        return {}

    def details_for(self, seen: S, seat: int | None) -> Mapping[str, Any]:  # noqa: ARG002
        """The others. It gets only the seat's view."""
        return {}

    @abstractmethod
    def score_hand(self, facts: Mapping[str, Any]) -> HandScore:
        """The score of one hand, from its bare facts."""

    @abstractmethod
    def scorekeeper(self, heading: Mapping[str, Any]) -> Scorekeeper[Any]:
        """The keeper of a sheet with this heading: its rules, names and opening totals."""
