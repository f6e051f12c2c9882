"""Spades as the search for a claim plays it."""

from cardref.engine.cards.hands import known, put
from cardref.engine.moves.kinds import Play
from cardref.engine.moves.verdicts import Violation
from cardref.families.tricks.ranking import Ranking
from cardref.families.tricks.rest.card_play import CardPlay
from cardref.games.spades.play import tricks
from cardref.games.spades.state import SpadesState
from cardref.values import updated


class SpadesPlay(CardPlay[SpadesState]):
    def judge(self, state: SpadesState, move: Play) -> Violation | None:
        return tricks.judge_play(state, move)

    def ranking(self, state: SpadesState) -> Ranking:
        return state.rules.ranking

    def side(self, state: SpadesState, seat: int) -> range:
        return state.rules.seats_of(state.rules.side_of(seat))

    def for_search(self, state: SpadesState) -> SpadesState:
        rules = state.rules
        if not rules.spades.isdisjoint(state.trick):
            state = updated(state, spades_broken=True)
        # The judge asks only whether a trick has been played, which the hands show.
        played = rules.tricks - max(len(known(hand)) for hand in state.hands)
        return updated(state, past_tricks=None, tricks_won=put((0,) * rules.players, 0, played))

    def rewound(self, state: SpadesState) -> SpadesState:
        return updated(state, tricks_won=(0,) * state.rules.players, spades_broken=False)

    def after(self, state: SpadesState, move: Play) -> SpadesState:
        return tricks.card_falls(state, move)[0]
