"""Speed as the referee sees it."""

from collections.abc import Hashable, Iterable, Mapping
from dataclasses import replace
from types import MappingProxyType
from typing import Any, get_args

from cardref.engine.cards.hands import deal_round, only_own
from cardref.engine.cards.shuffle import shuffled
from cardref.engine.dealing import Deal
from cardref.engine.errors import ImpossibleState
from cardref.engine.game import Action
from cardref.engine.moves.kinds import Concede, Move
from cardref.families.realtime.matches import MatchGame
from cardref.families.realtime.races import RacingGame
from cardref.families.realtime.recycling import Recycle, admit_recycle
from cardref.games.speed import endings, gate, play, stuck, words
from cardref.games.speed.events import SpeedEvent
from cardref.games.speed.examples import EXAMPLES
from cardref.games.speed.laws import LAWS
from cardref.games.speed.moves import Draw, Flip, Play
from cardref.games.speed.rules import HAND_SIZE, RULEBOOK, SEATS, SpeedRules
from cardref.games.speed.state import PLACES, Ending, SpeedState
from cardref.values import updated


class Speed(MatchGame[SpeedState], RacingGame[SpeedState]):
    name = "speed"
    title = "Speed"
    rulebook = RULEBOOK
    laws = LAWS
    events = get_args(SpeedEvent)
    ending_type = Ending
    state_type = SpeedState
    examples = EXAMPLES
    dealt_fields = PLACES
    actions = MappingProxyType(
        {
            Play: Action(play.judge_play, play.play),
            Draw: Action(play.judge_draw, play.draw),
            Flip: Action(stuck.judge_flip, stuck.flip),
            Recycle: Action(stuck.judge_recycle, stuck.recycle),
            Concede: Action(endings.judge_concession, endings.concede),
        }
    )

    def deal(self, deal: Deal[SpeedRules]) -> SpeedState:
        rules = deal.rules
        if "dealer" in deal.asked:
            deal.dealer(SEATS)  # checked like any seat, though it decides nothing here
        # In the order of dealing.
        sizes = {"hands": HAND_SIZE, "piles": 1, "side_piles": rules.side_pile_size}
        sizes["stocks"] = len(rules.deck) // SEATS - sum(sizes.values())
        if deal.seed is None:
            dealt = deal.as_dealt(rules.cards, **{k: (n,) * SEATS for k, n in sizes.items()})
        else:
            cards, dealt = shuffled(rules.deck, deal.seed), {}
            for place, size in sizes.items():
                dealt[place] = deal_round(cards[: size * SEATS], SEATS, first=0)
                cards = cards[size * SEATS :]
        state = SpeedState(outcome=None, rules=rules, **dealt)
        return updated(state, outcome=endings.outcome_of(state))

    def admit(self, sent: Mapping[str, Any]) -> SpeedState:
        return gate.admit(sent)

    def admit_move(self, state: SpeedState, move: Move) -> None:
        super().admit_move(state, move)
        admit_recycle(move)
        if isinstance(move, Play) and move.pile >= SEATS:
            raise ImpossibleState(words.defect("/pile", "no_such_pile", pile=move.pile))

    def candidates(self, state: SpeedState, seat: int) -> Iterable[Move]:
        return () if state.outcome else play.candidates(state, seat)

    def table_candidates(self, state: SpeedState) -> Iterable[Move]:
        return () if state.outcome else stuck.candidates(state)

    def thin_view(self, state: SpeedState, seat: int | None) -> SpeedState:
        # The stocks and side piles bear on a list of moves only by their size.
        if state.rules.open_hands or not state.sent(SpeedState.hands):
            return state
        return updated(state, hands=only_own(state.hands, seat))

    def standing(self, state: SpeedState, seat: int) -> int:
        return -len(state.cards("hands", seat) + state.cards("stocks", seat))

    def duplicate_key(self, move: Move) -> Hashable | None:
        if isinstance(move, Play):
            return replace(move, on=None)
        return move.type if isinstance(move, Flip | Recycle) else None
