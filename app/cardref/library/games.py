"""Each game's referee, with that game's own types."""

from typing import Any, Literal, overload

from cardref.games.skat.details import SkatDetails
from cardref.games.skat.events import SkatEvent
from cardref.games.skat.lists.accounts import Standing
from cardref.games.skat.lists.keeping import SkatSheet
from cardref.games.skat.lists.series import SkatVerified
from cardref.games.skat.lists.standings import SkatStandings
from cardref.games.skat.moves import SkatMove
from cardref.games.skat.scoring.score import SkatScore
from cardref.games.skat.state import SkatState
from cardref.games.slapjack.events import SlapjackEvent
from cardref.games.slapjack.moves import SlapjackMove
from cardref.games.slapjack.state import SlapjackState
from cardref.games.spades.details import SpadesDetails
from cardref.games.spades.events import SpadesEvent
from cardref.games.spades.moves import SpadesMove
from cardref.games.spades.scoring.hands import SpadesScore
from cardref.games.spades.scoring.series import SpadesVerified
from cardref.games.spades.scoring.sheet import SpadesSheet
from cardref.games.spades.state import SpadesState
from cardref.games.spades.tournament.ranking import TeamStanding
from cardref.games.spades.tournament.standings import SpadesStandings
from cardref.games.speed.events import SpeedEvent
from cardref.games.speed.moves import SpeedMove
from cardref.games.speed.state import SpeedState
from cardref.library.referees import GameReferee, RealTimeReferee, TrickReferee
from cardref.operations.registry import game_named


class SpadesReferee(
    TrickReferee[
        SpadesState,
        SpadesMove,
        SpadesEvent,
        SpadesScore,
        SpadesDetails,
        SpadesSheet,
        SpadesVerified,
        TeamStanding,
    ]
):
    """Rules on Spades."""

    def standings(self, **body: Any) -> SpadesStandings:
        """A tournament's matches, and the teams in order."""
        return self._ask("standings", body)


class SkatReferee(
    TrickReferee[
        SkatState, SkatMove, SkatEvent, SkatScore, SkatDetails, SkatSheet, SkatVerified, Standing
    ]
):
    """Rules on Skat."""

    def standings(self, **body: Any) -> SkatStandings:
        """A tournament's lists, summed by name."""
        return self._ask("standings", body)


class SpeedReferee(RealTimeReferee[SpeedState, SpeedMove, SpeedEvent]):
    """Rules on Speed."""


class SlapjackReferee(RealTimeReferee[SlapjackState, SlapjackMove, SlapjackEvent]):
    """Rules on Slapjack."""


_REFEREES: dict[str, type[GameReferee[Any, Any, Any, Any, Any, Any]]] = {
    "spades": SpadesReferee,
    "skat": SkatReferee,
    "speed": SpeedReferee,
    "slapjack": SlapjackReferee,
}


@overload
def referee(game: Literal["spades"]) -> SpadesReferee: ...
@overload
def referee(game: Literal["skat"]) -> SkatReferee: ...
@overload
def referee(game: Literal["speed"]) -> SpeedReferee: ...
@overload
def referee(game: Literal["slapjack"]) -> SlapjackReferee: ...
@overload
def referee(game: str) -> GameReferee[Any, Any, Any, Any, Any, Any]: ...
def referee(game: str) -> GameReferee[Any, Any, Any, Any, Any, Any]:
    """The referee for a game. It keeps nothing between calls, so threads may share it."""
    served = game_named(game)
    return _REFEREES[served.name](served)
