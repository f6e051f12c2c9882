"""Slapjack as the referee sees it."""

from collections.abc import Hashable, Iterable, Mapping
from dataclasses import replace
from types import MappingProxyType
from typing import Any, get_args

from cardref.engine.cards.hands import Hands, deal_round
from cardref.engine.cards.notation import FULL_DECK, HIDDEN
from cardref.engine.cards.shuffle import shuffled
from cardref.engine.dealing import Deal
from cardref.engine.errors import MissingInformation
from cardref.engine.game import Action
from cardref.engine.moves.kinds import Concede, Move
from cardref.families.realtime.matches import MatchGame
from cardref.families.realtime.races import RacingGame
from cardref.families.realtime.recycling import Recycle, admit_recycle
from cardref.games.slapjack import endings, flipping, gate, slapping, words
from cardref.games.slapjack.events import SlapjackEvent
from cardref.games.slapjack.examples import EXAMPLES
from cardref.games.slapjack.laws import LAWS
from cardref.games.slapjack.moves import Flip, Slap
from cardref.games.slapjack.rules import RULEBOOK, Flipping, SlapjackRules
from cardref.games.slapjack.state import CARDS, Ending, SlapjackState


class Slapjack(MatchGame[SlapjackState], RacingGame[SlapjackState]):
    name = "slapjack"
    title = "Slapjack"
    rulebook = RULEBOOK
    laws = LAWS
    events = get_args(SlapjackEvent)
    ending_type = Ending
    state_type = SlapjackState
    examples = EXAMPLES
    has_draws = False
    dealt_fields = ("stacks",)
    actions = MappingProxyType(
        {
            Flip: Action(flipping.judge_flip, flipping.flip),
            Slap: Action(slapping.judge_slap, slapping.take_table, slapping.pay),
            Recycle: Action(flipping.judge_recycle, flipping.recycle),
            Concede: Action(endings.judge_taking_part, endings.concede),
        }
    )

    def deal(self, deal: Deal[SlapjackRules]) -> SlapjackState:
        players, in_turn = deal.rules.players, deal.rules.flip is Flipping.IN_TURN
        return SlapjackState(
            outcome=None,
            rules=deal.rules,
            turn=(deal.dealer(players) + 1) % players if in_turn else None,
            stacks=_stacks(deal),
            table=(),
            showing=(),
            turned_by=(),
            flips=0,
            burnt=0,
            out=(),
        )

    def admit(self, sent: Mapping[str, Any]) -> SlapjackState:
        return gate.admit(sent)

    def admit_move(self, state: SlapjackState, move: Move) -> None:
        super().admit_move(state, move)
        admit_recycle(move)

    def candidates(self, state: SlapjackState, seat: int) -> Iterable[Move]:
        if state.outcome is not None:
            return
        slaps = [Slap(seat, card, state.flips) for card in state.showing]
        yield from slaps
        if state.rules.flip is Flipping.IN_TURN and state.turn == seat:
            yield Flip(seat, state.flips)
        if None in state.if_sent(SlapjackState.stacks, ()) or HIDDEN in state.if_sent(
            SlapjackState.table, ()
        ):
            for move in (*slaps, *self.table_candidates(state)):
                self.judge(state, move)  # raises if hidden cards would cut the seat's list short

    def table_candidates(self, state: SlapjackState) -> Iterable[Move]:
        return Flip(flips=state.flips), Recycle()

    def thin_view(self, state: SlapjackState, _: int | None) -> SlapjackState:
        return state  # Cards that lie face down bear on a list of moves only by their number.

    def standing(self, state: SlapjackState, seat: int) -> int:
        return len(state.stack(seat))

    def duplicate_key(self, move: Move) -> Hashable | None:
        if isinstance(move, Slap):
            return replace(move, flips=None)
        together = isinstance(move, Flip) and move.seat is None
        return move.type if together or isinstance(move, Recycle) else None


def _stacks(deal: Deal[SlapjackRules]) -> Hands:
    players = deal.rules.players
    if deal.seed is not None:
        return deal_round(shuffled(FULL_DECK, deal.seed), players, deal.dealer(players) + 1)
    stacks: Hands = deal.as_dealt(CARDS, stacks=_sizes(deal))["stacks"]
    return stacks


def _sizes(deal: Deal[SlapjackRules]) -> tuple[int, ...]:
    """The odd cards go to the dealer's left. Stacks that show who got them need no dealer."""
    players, sent = deal.rules.players, deal.asked["stacks"]
    dealers = [deal.dealer(players)] if "dealer" in deal.asked else range(players)
    shares = {tuple(map(len, deal_round(FULL_DECK, players, dealer + 1))) for dealer in dealers}

    def misfits(sizes: tuple[int, ...]) -> int:
        pairs = zip(sent, sizes, strict=False)
        return sum(stack is not None and len(stack) != size for stack, size in pairs)

    if len(sent) == players and sum(misfits(sizes) == 0 for sizes in shares) > 1:
        raise MissingInformation(words.defect("/dealer", "missing_field.odd_cards"))
    return min(sorted(shares), key=misfits)
