"""The exchange of cards between a nil bidder and his partner."""

from collections.abc import Iterator
from itertools import combinations

from cardref.engine.cards.hands import has_hidden, hidden_hand, known, put, with_cards, without_all
from cardref.engine.game import Step
from cardref.engine.moves.verdicts import Violation, judge_turn
from cardref.families.turns.state import judge_holding, judge_phase
from cardref.games.spades import laws
from cardref.games.spades.events import CardsPassed
from cardref.games.spades.moves import Nil, PassCards
from cardref.games.spades.play import first_lead
from cardref.games.spades.rules.table import opposite
from cardref.games.spades.state import Phase, SpadesState
from cardref.values import updated


def pass_size(state: SpadesState, seat: int) -> int:
    """How many cards the seat's own bid lets it pass."""
    rules, partner = state.rules, state.rules.partner_of(seat)
    call = state.bids[seat]
    if partner is None or not isinstance(call, Nil) or isinstance(state.bids[partner], Nil):
        return 0
    return rules.blind_nil_pass if call is Nil.BLIND else rules.nil_pass


def begin(state: SpadesState) -> SpadesState:
    """What follows the last bid. The side on the dealer's left bid first, so it passes first."""
    return _next_exchange(state, [state.dealer + 1, state.dealer])


def candidates(state: SpadesState, seat: int) -> Iterator[PassCards]:
    hand = state.hands[seat]
    yield PassCards(seat, ())
    yield from (
        PassCards(seat, cards) for cards in combinations(known(hand), cards_due(state, seat))
    )
    if has_hidden(hand):
        raise hidden_hand(seat)


def judge_pass(state: SpadesState, move: PassCards) -> Violation | None:
    seat, passed = move.seat, len(move.cards)
    if refusal := judge_phase(state, Phase.PASS, move.type) or judge_turn(state.turn, seat):
        return refusal
    due, may_decline = cards_due(state, seat), pass_size(state, seat) > 0
    declines = may_decline and passed == 0
    if passed != due and not declines:
        case = "pass" if may_decline else "return"
        return laws.WRONG_PASS_SIZE.broken(case, seat=seat, due=due, found=passed)
    return judge_holding(state, state.rules.ranking.deck, seat, move.cards)


def pass_cards(state: SpadesState, move: PassCards) -> Step[SpadesState]:
    seat, partner = move.seat, opposite(move.seat)
    hands = put(state.hands, seat, without_all(state.hands[seat], move.cards))
    state = updated(state, hands=put(hands, partner, with_cards(hands[partner], move.cards)))
    if move.cards and pass_size(state, seat):
        state = updated(state, turn=partner)
    else:
        dealers_side = state.dealer in (seat, partner)
        state = _next_exchange(state, [] if dealers_side else [state.dealer])
    return Step(state, (CardsPassed(seat, len(move.cards)),))


def cards_due(state: SpadesState, seat: int) -> int:
    return pass_size(state, seat) or pass_size(state, opposite(seat))


def _next_exchange(state: SpadesState, sides: list[int]) -> SpadesState:
    """The next exchange among the sides of these seats, or else the play."""
    rules = state.rules
    for side in map(rules.side_of, sides):
        for seat in rules.seats_of(side):
            if pass_size(state, seat):
                return updated(state, phase=Phase.PASS, turn=seat)
    return updated(state, phase=Phase.PLAY, turn=first_lead.leader(state))
