"""Each game's referee with that game's own types. Only a type checker reads this module."""

from typing import TypeAlias

from cardref.engine.moves.events import CardPlayed, Conceded, GameOver, HandOver, TrickWon
from cardref.engine.moves.kinds import Concede, Play
from cardref.engine.replies import DetailsT, EventT, MoveT, ScoreT, StateT
from cardref.families.realtime.matches import MatchScore, MatchSheet
from cardref.games.euchre import calling
from cardref.games.euchre import game as euchre
from cardref.games.euchre import state as euchre_state
from cardref.games.gin_rummy import game as gin
from cardref.games.gin_rummy import play as gin_play
from cardref.games.gin_rummy import scoring as gin_scoring
from cardref.games.gin_rummy import state as gin_state
from cardref.games.hearts import game as hearts
from cardref.games.hearts import state as hearts_state
from cardref.games.hearts.rules import HeartsBroken
from cardref.games.oh_hell import game as oh_hell
from cardref.games.oh_hell import state as oh_hell_state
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
from cardref.games.speed.events import SpeedEvent
from cardref.games.speed.moves import SpeedMove
from cardref.games.speed.state import SpeedState
from cardref.kit import Pass, Passed, Score
from cardref.kit.keeping import PointsSheet, PointsVerified
from cardref.library.referees import Claiming, GameReferee, Hosting, Racing, Ranking, SheetChecking
from cardref.tournaments import ranking
from cardref.tournaments.standings import Standings


class _OfMatches(Ranking[Standings], SheetChecking[ranking.Standing]):
    """The tournaments of a game that ends with a score for each side."""


class SpadesReferee(
    GameReferee[SpadesState, SpadesMove, SpadesEvent, SpadesScore, SpadesDetails, SpadesSheet],
    Hosting[SpadesState, SpadesMove, SpadesVerified],
    Claiming[SpadesState],
    _OfMatches,
):
    """Rules on Spades."""


class SkatReferee(
    GameReferee[SkatState, SkatMove, SkatEvent, SkatScore, SkatDetails, SkatSheet],
    Hosting[SkatState, SkatMove, SkatVerified],
    Claiming[SkatState],
    Ranking[SkatStandings],
    SheetChecking[Standing],
):
    """Rules on Skat."""


class SpeedReferee(
    GameReferee[SpeedState, SpeedMove, SpeedEvent, MatchScore, None, MatchSheet],
    Racing[SpeedState, SpeedMove, SpeedEvent],
):
    """Rules on Speed."""


class SlapjackReferee(
    GameReferee[SlapjackState, SlapjackMove, SlapjackEvent, MatchScore, None, MatchSheet],
    Racing[SlapjackState, SlapjackMove, SlapjackEvent],
):
    """Rules on Slapjack."""


_Ending: TypeAlias = Conceded | HandOver | GameOver
_TrickEvent: TypeAlias = CardPlayed | TrickWon | _Ending


class PointsReferee(
    GameReferee[StateT, MoveT, EventT, ScoreT, DetailsT, PointsSheet],
    Hosting[StateT, MoveT, PointsVerified],
    _OfMatches,
):
    """Rules on a game that is built on the kit."""


class TrickGameReferee(PointsReferee[StateT, MoveT, EventT, Score, DetailsT], Claiming[StateT]):
    """Rules on a trick-taking game that is built on the kit."""


HeartsReferee: TypeAlias = TrickGameReferee[
    hearts_state.State,
    hearts_state.PassCards | Play | Concede,
    hearts_state.CardPassed | hearts_state.CardsExchanged | HeartsBroken | _TrickEvent,
    hearts.Details,
]
OhHellReferee: TypeAlias = TrickGameReferee[
    oh_hell_state.State,
    oh_hell_state.Bid | Play | Concede,
    oh_hell_state.BidMade | _TrickEvent,
    oh_hell.Details,
]
EuchreReferee: TypeAlias = TrickGameReferee[
    euchre_state.State,
    Pass | calling.Call | calling.Discard | calling.DefendAlone | Play | Concede,
    Passed | calling.Called | calling.Discarded | calling.DefendsAlone | _TrickEvent,
    euchre.Details,
]


class _GinSheet(gin_scoring.Result, PointsSheet):
    """With the final scores."""


class _GinVerified(gin_scoring.Result, PointsVerified):
    """With the final scores."""


_GinMove: TypeAlias = gin_play.Draw | Pass | gin_play.Discard | Concede
_GinEvent: TypeAlias = Passed | gin_play.Drew | gin_play.Discarded | gin_play.Knocked | _Ending


class GinRummyReferee(
    GameReferee[gin_state.State, _GinMove, _GinEvent, gin_scoring.Score, gin.Details, _GinSheet],
    Hosting[gin_state.State, _GinMove, _GinVerified],
    _OfMatches,
):
    """Rules on Gin Rummy."""
