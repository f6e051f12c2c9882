"""Skat as the search for a claim plays it."""

from collections.abc import Mapping

from cardref.engine.cards.notation import Card
from cardref.engine.moves.kinds import Play
from cardref.engine.moves.verdicts import Violation
from cardref.families.tricks.ranking import Ranking
from cardref.families.tricks.rest.card_play import CardPlay
from cardref.families.tricks.state import play_card
from cardref.games.skat.contracts import Announcement
from cardref.games.skat.deck import DECK, SEATS, card_points
from cardref.games.skat.play import hand_end, playing_on, tricks
from cardref.games.skat.rules import EarlyEnd
from cardref.games.skat.state import Phase, SkatState
from cardref.values import updated


class SkatPlay(CardPlay[SkatState]):
    def judge(self, state: SkatState, move: Play) -> Violation | None:
        return tricks.judge_play(state, move)

    def ranking(self, state: SkatState) -> Ranking:
        return state.ranking

    def side(self, state: SkatState, seat: int) -> set[int]:
        if state.is_ramsch or seat == state.declarer:
            return {seat}
        return {other for other in range(SEATS) if other != state.declarer}

    def for_search(self, state: SkatState) -> SkatState:
        # Play has not stopped so far, so the earlier tricks can matter only by their points.
        return updated(state, past_tricks=state.past_tricks if self.points(state) else ())

    def after(self, state: SkatState, move: Play) -> SkatState:
        return play_card(state, state.ranking, SEATS, move)[0]

    def going_on(self, state: SkatState) -> SkatState:
        is_waiting = state.if_sent(SkatState.phase) is Phase.ACCEPT
        return playing_on.resumed(state) if is_waiting else state

    def stops(self, state: SkatState) -> bool:
        return hand_end.is_played_out(state)

    def points(self, state: SkatState) -> Mapping[Card, int]:
        announced = state.contract and state.contract.announced
        if announced is Announcement.SCHNEIDER and state.rules.early_end is EarlyEnd.ISS:
            return {card: card_points([card]) for card in DECK}
        return {}
