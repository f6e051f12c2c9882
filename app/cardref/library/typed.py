"""Each game's referee with that game's own types. Only a type checker reads this module."""

from typing import TypeAlias

from cardref.engine.moves.events import CardPlayed, Conceded, GameOver, HandOver, TrickWon
from cardref.engine.moves.kinds import Concede, Play
from cardref.engine.replies import DetailsT, EventT, MoveT, StateT
from cardref.families.realtime.matches import MatchScore, MatchSheet
from cardref.games.hearts import game as hearts
from cardref.games.hearts import state as hearts_state
from cardref.games.hearts.rules import HeartsBroken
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
from cardref.games.spades.tournament.ranking import SpadesStanding
from cardref.games.spades.tournament.standings import SpadesStandings
from cardref.games.speed.events import SpeedEvent
from cardref.games.speed.moves import SpeedMove
from cardref.games.speed.state import SpeedState
from cardref.kit import Score
from cardref.kit.keeping import PointsSheet, PointsVerified
from cardref.library.referees import Claiming, GameReferee, Hosting, Racing, Ranking, SheetChecking


class SpadesReferee(
    GameReferee[SpadesState, SpadesMove, SpadesEvent, SpadesScore, SpadesDetails, SpadesSheet],
    Hosting[SpadesState, SpadesMove, SpadesVerified],
    Claiming[SpadesState],
    Ranking[SpadesStandings],
    SheetChecking[SpadesStanding],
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


class TrickGameReferee(
    GameReferee[StateT, MoveT, EventT, Score, DetailsT, PointsSheet],
    Hosting[StateT, MoveT, PointsVerified],
    Claiming[StateT],
):
    """Rules on a trick-taking game that is built on the kit."""


HeartsReferee: TypeAlias = TrickGameReferee[
    hearts_state.State,
    hearts_state.PassCards | Play | Concede,
    hearts_state.CardPassed | hearts_state.CardsExchanged | HeartsBroken | _TrickEvent,
    hearts.Details,
]
