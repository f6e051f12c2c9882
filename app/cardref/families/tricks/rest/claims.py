"""The referee's ruling on a claim to the tricks that are left."""

from enum import StrEnum

from cardref import limits
from cardref.engine.cards.hands import has_hidden
from cardref.engine.errors import HiddenCards, ImpossibleState, defect
from cardref.engine.game import Game
from cardref.engine.moves.kinds import Play
from cardref.engine.referee import Fields, Referee
from cardref.families.tricks.rest.card_play import CardPlay
from cardref.families.tricks.rest.search import Claim, OutOfBudget, Search
from cardref.families.tricks.state import T, TrickState
from cardref.values import Value


class Takes(StrEnum):
    ALL = "all"
    ALL_FOR_SIDE = "all_for_side"
    NONE = "none"


class Finding(StrEnum):
    HOLDS = "holds"
    FAILS = "fails"
    UNDECIDED = "undecided"


class RemainingTricks(Value):
    verdict: Finding
    refutation: tuple[Play, ...] = ()


class ClaimGame(Game[T]):
    """A game in which the remaining tricks can be claimed."""

    card_play: CardPlay[T]


class ClaimReferee(Referee[T]):
    game: ClaimGame[T]

    def remaining_tricks(
        self, state: T | Fields, seat: int, takes: Takes, *, any_order: bool = False
    ) -> RemainingTricks:
        state, play = self.admitted(state), self.game.card_play
        self.admit_seat(state, seat)
        state = play.going_on(state)
        _require_open_play(state)
        claim = Claim(seat, self._barred(state, seat, takes), any_order)
        start = play.for_search(state)
        try:
            line = Search(play, start, claim, limits.SEARCH_POSITIONS).refutation(start)
        except OutOfBudget:
            return RemainingTricks(verdict=Finding.UNDECIDED)
        if line is None:
            return RemainingTricks(verdict=Finding.HOLDS)
        return RemainingTricks(verdict=Finding.FAILS, refutation=line)

    def _barred(self, state: T, seat: int, takes: Takes) -> frozenset[int]:
        if takes is Takes.NONE:
            return frozenset({seat})
        takers = {seat} if takes is Takes.ALL else self.game.card_play.side(state, seat)
        return frozenset(range(len(state.hands))).difference(takers)


def _require_open_play(state: TrickState) -> None:
    if state.if_sent(TrickState.phase, "play") != "play":
        raise ImpossibleState(defect("/state/phase", "out_of_phase.no_claim", phase=state.phase))
    state.require(TrickState.phase, TrickState.turn, TrickState.hands, TrickState.trick)
    HiddenCards.raise_if(
        defect(f"/state/hands/{seat}", "hidden_cards.claim", seat=seat)
        for seat, hand in enumerate(state.hands)
        if has_hidden(hand) and seat in state.ring(len(state.hands))[0]
    )
