"""A method for each operation on JSON, which takes the body's fields as keywords."""

from collections.abc import Mapping
from typing import Any, Generic, TypeVar, Unpack

from cardref.engine.offer import ResolvedRules, RulesOnOffer
from cardref.engine.replies import (
    Applied,
    Dealt,
    DetailsT,
    EventT,
    MoveLists,
    MoveT,
    Replayed,
    ScoreT,
    StateT,
    Verdict,
    View,
)
from cardref.families.analysis.valuing import Analysis, Samples, Suggestion
from cardref.families.realtime.matches import MatchScore
from cardref.families.realtime.races import Raced
from cardref.families.tricks.rest.claims import RemainingTricks
from cardref.families.turns.describing import Described
from cardref.library.bodies import (
    AnalyseBody,
    ApplyBody,
    CheckSheetsBody,
    PairingsBody,
    RaceBody,
    RemainingTricksBody,
    ReplayBody,
    SampleBody,
    SeatBody,
    StandingsFileBody,
    SuggestBody,
    TemplateBody,
    ValidateBody,
    ViewBody,
)
from cardref.library.files import with_paths_read
from cardref.messages.catalogue import ENGLISH, best_language
from cardref.operations.batch import Batch
from cardref.serving.operation import Caller
from cardref.serving.served_game import ServedGame
from cardref.sheets.checking import CheckedFiles, StandingT
from cardref.sheets.game import LayoutsOnOffer
from cardref.sheets.pile import File
from cardref.tournaments.pairing.systems import Pairings

SheetT = TypeVar("SheetT")
VerifiedT = TypeVar("VerifiedT")
StandingsT = TypeVar("StandingsT")

_CALLER = Caller()


class _Asking:
    def __init__(self, game: ServedGame) -> None:
        self._name, self._operations = game.name, game.operations

    def __repr__(self) -> str:
        return f"cardref.referee({self._name!r})"

    def _ask(self, name: str, body: Mapping[str, Any], caller: Caller = _CALLER) -> Any:
        operation = self._operations[name]
        return operation.answer(operation.record.parse(body), caller)


class GameReferee(_Asking, Generic[StateT, MoveT, EventT, ScoreT, DetailsT, SheetT]):
    """Each method raises `Problem` where HTTP would answer 400 or 422."""

    def rules(self) -> RulesOnOffer:
        """Every option, preset and violation code."""
        return self._operations["rules"].run(None, _CALLER)

    def resolve_rules(self, **body: Any) -> ResolvedRules:
        """Every option's value under the `rules` given."""
        return self._ask("resolve-rules", body)

    def deal(self, **body: Any) -> Dealt[StateT, MoveT, DetailsT]:
        """A new hand: from a `seed`, from your own cards, or after a finished hand's `state`."""
        return self._ask("deal", body)

    def legal_moves(self, **body: Unpack[SeatBody[StateT]]) -> MoveLists[MoveT]:
        """Everyone's moves, or one seat's."""
        return self._ask("legal-moves", body)

    def validate(self, **body: Unpack[ValidateBody[StateT, MoveT]]) -> Verdict[MoveT]:
        """Whether a move is legal, and why not."""
        return self._ask("validate", body)

    def apply(
        self, **body: Unpack[ApplyBody[StateT, MoveT]]
    ) -> Applied[StateT, MoveT, EventT, ScoreT, DetailsT]:
        """The verdict on a move, and the position after it."""
        return self._ask("apply", body)

    def replay(
        self, **body: Unpack[ReplayBody[StateT, MoveT]]
    ) -> Replayed[StateT, MoveT, EventT, ScoreT, DetailsT]:
        """Moves applied in order, up to the first that is refused."""
        return self._ask("replay", body)

    def view(self, **body: Unpack[ViewBody[StateT]]) -> View[StateT, MoveT, ScoreT, DetailsT]:
        """The position as a seat, or a spectator, may know it."""
        return self._ask("view", body)

    def score_hand(self, **body: Any) -> ScoreT:
        """One hand's score, from its bare facts."""
        return self._ask("score-hand", body)

    def score_game(self, **body: Any) -> SheetT:
        """A sheet, scored and checked row by row."""
        return self._ask("score-game", body)

    def batch(self, **body: Any) -> Batch[StateT, MoveT, EventT, ScoreT, DetailsT]:
        """Many questions, each with its own result or problem."""
        return self._ask("batch", body)


class Hosting(_Asking, Generic[StateT, MoveT, VerifiedT]):
    def suggest(self, **body: Unpack[SuggestBody[StateT]]) -> Suggestion[MoveT]:
        """A sound move for a seat, from what it may know."""
        return self._ask("suggest", body)

    def describe(self, **body: Any) -> Described:
        """The table under the `rules` given, and the game's fields in people's words."""
        return self._ask("describe", body)

    def sample(self, **body: Unpack[SampleBody[StateT]]) -> Samples[StateT]:
        """Whole states that a seat cannot tell from the true one."""
        return self._ask("sample", body)

    def analyse(self, **body: Unpack[AnalyseBody[StateT]]) -> Analysis[MoveT]:
        """A seat's moves, best first, each with its value."""
        return self._ask("analyse", body)

    def verify(self, **body: Any) -> VerifiedT:
        """A whole game, checked from the seed and the moves of each of its `deals`."""
        return self._ask("verify", body)


class Claiming(_Asking, Generic[StateT]):
    def remaining_tricks(self, **body: Unpack[RemainingTricksBody[StateT]]) -> RemainingTricks:
        """Whether a seat takes all the tricks that are left, or none, and if not, why not."""
        return self._ask("remaining-tricks", body)


class Ranking(_Asking, Generic[StandingsT]):
    def standings(self, **body: Any) -> StandingsT:
        """A tournament's results, and the entrants in order."""
        return self._ask("standings", body)

    def pairings(self, **body: Unpack[PairingsBody]) -> Pairings:
        """Who plays whom in the next round."""
        return self._ask("pairings", body)


class SheetChecking(_Asking, Generic[StandingT]):
    def check_sheets(self, **body: Unpack[CheckSheetsBody]) -> CheckedFiles[StandingT]:
        """Score sheets, checked and ranked. Each of `files` is a path, or a name with its bytes."""
        return self._ask("check-sheets", with_paths_read(body))

    def standings_file(self, *, language: str = ENGLISH, **body: Unpack[StandingsFileBody]) -> File:
        """The standings of `check_sheets`, as a workbook or as CSV."""
        return self._ask("standings-file", with_paths_read(body), _speaking(language))

    def layouts(self) -> LayoutsOnOffer:
        """The layouts that a sheet may have."""
        return self._operations["layouts"].run(None, _CALLER)

    def template(self, *, language: str = ENGLISH, **body: Unpack[TemplateBody]) -> File:
        """An empty sheet to fill in."""
        return self._ask("template", body, _speaking(language))


class Racing(_Asking, Generic[StateT, MoveT, EventT]):
    def race(self, **body: Unpack[RaceBody[StateT]]) -> Raced[StateT, MoveT, EventT, MatchScore]:
        """Who got there first."""
        return self._ask("race", body)


# Each with the operation that shows a game to have it.
ABILITIES: Mapping[str, type] = {
    "suggest": Hosting,
    "remaining-tricks": Claiming,
    "standings": Ranking,
    "check-sheets": SheetChecking,
    "race": Racing,
}


def _speaking(language: str) -> Caller:
    return Caller(best_language([language]))
