"""A hand that has ended, written as a row of a list. Its `declarer` and figures are by seat."""

from collections.abc import Mapping, Sequence
from typing import Any

from cardref.games.skat.contracts import Announcement
from cardref.games.skat.scoring.results import Take
from cardref.games.skat.scoring.score import SkatScore
from cardref.games.skat.scoring.values import Level
from cardref.games.skat.state import SkatState
from cardref.values import FrozenDict

PASSED_IN = FrozenDict[Any](passed=True)


def ramsch_row(state: SkatState, takes: Sequence[Take]) -> FrozenDict[Any]:
    ramsch = FrozenDict[Any](
        card_points=tuple(take.card_points for take in takes),
        tricks_won=tuple(take.tricks for take in takes),
        **({"pushes": len(state.pushed)} if state.rules.schieberamsch else {}),
    )
    return FrozenDict[Any](ramsch=ramsch, **_bock(state))


def game_row(state: SkatState, play: Mapping[str, Any]) -> FrozenDict[Any]:
    """`play` has the facts that the cards decided."""
    contract = state.declared_game
    return FrozenDict[Any](
        declarer=state.declarer,
        contract=FrozenDict({k: v for k, v in vars(contract).items() if v is not None}),
        **_said(bid=state.bid),
        **play,
        **_said(kontra=state.kontra, re=state.re),
        **_bock(state),
    )


def result_of(state: SkatState, scored: SkatScore) -> dict[str, Any]:
    """The result of a suit or grand game, for when unseen cards leave one of its figures open."""
    announced, levels = state.declared_game.announced, {line.code for line in scored.lines}
    schneider = Level.SCHNEIDER in levels and announced is None
    schwarz = Level.SCHWARZ in levels and announced is not Announcement.SCHWARZ
    # Beyond an announcement only a winner is credited with Schwarz, even if he is overbid.
    won = scored.won or (schwarz and announced is not None)
    return {"matadors": scored.matadors, "won": won, **_said(schneider=schneider, schwarz=schwarz)}


def _bock(state: SkatState) -> dict[str, Any]:
    """A list that keeps the queue is told even of none, so that it notices a Bock deal missed."""
    return {"bock": state.bock} if state.bock or state.rules.bock_after else {}


def _said(**facts: Any) -> dict[str, Any]:
    """Those of the facts that a list would note."""
    return {name: fact for name, fact in facts.items() if fact}
