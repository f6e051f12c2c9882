"""Slaps: those that win the table, those that come late, and the price of false ones."""

from cardref.engine.cards.hands import put
from cardref.engine.cards.notation import HIDDEN, Card
from cardref.engine.errors import HiddenCards
from cardref.engine.game import Step
from cardref.engine.moves.events import Event
from cardref.engine.moves.verdicts import STALE, Penalty, Violation
from cardref.english import listed
from cardref.games.slapjack import laws
from cardref.games.slapjack.endings import judge_taking_part, settled
from cardref.games.slapjack.events import CardBurnt, CardPaid, TableTaken
from cardref.games.slapjack.moves import Slap
from cardref.games.slapjack.rules import FalseSlap, ReEntry, Target
from cardref.games.slapjack.state import State, is_jack

# How far under the showing card its match lies.
_DEPTHS = {Target.DOUBLE: 1, Target.SANDWICH: 2}
_PRICES = {
    FalseSlap.PAY_EACH: "pays a card to every other player, while its cards last",
    FalseSlap.PAY_FLIPPER: "pays a card to whoever turned that one, or else burns it",
    FalseSlap.BURN: "puts a card under the table",
}


def judge_flips(state: State, flips: int | None) -> Violation | None:
    """Refuse a move that was made on seeing another flip than the present one."""
    if flips in (None, state.flips):
        return None
    return STALE.broken(f"The move was made at flip {flips}, and this is flip {state.flips}.")


def judge_slap(state: State, move: Slap) -> Violation | None:
    card = move.card
    if refusal := judge_taking_part(state, move):
        return refusal
    # However late it comes, a slap of such a card was never right.
    if state.rules.only_jacks and not is_jack(card):
        return _false_slap(state, move)
    if late := judge_flips(state, move.flips):
        return late
    if card not in state.showing:
        return STALE.broken(f"{card} is not showing.")
    if not _wins_the_table(state, card):
        return _false_slap(state, move)
    return _judge_re_entry(state, move)


def take_table(state: State, move: Slap) -> Step[State]:
    cards, re_entry = state.table + state.showing, state.rules.re_entry
    after = state.given(move.seat, cards).cleared()
    last_chance = re_entry is ReEntry.NEVER or (re_entry is ReEntry.NEXT_JACK and state.shows_jack)
    taken = TableTaken(move.seat, move.card, len(cards))
    going_out = after.empty_seats() if last_chance else []
    return settled(after, (taken,), going_out, turn_from=move.seat + 1)


def pay(state: State, move: Slap) -> Step[State]:
    seat = move.seat
    if not state.stack(seat):
        stays_in = state.rules.re_entry is ReEntry.ALWAYS
        return settled(state, (), going_out=[] if stays_in else [seat])
    events: tuple[Event, ...] = ()
    for payee in _payees(state, move)[: len(state.stack(seat))]:
        stack = state.stack(seat)
        state, card = state.but(stacks=put(state.stacks, seat, stack[:-1])), stack[-1:]
        state = state.burning(card) if payee is None else state.given(payee, card)
        events += (CardBurnt(seat) if payee is None else CardPaid(seat, payee),)
    return settled(state, events)


def _judge_re_entry(state: State, move: Slap) -> Violation | None:
    seat, re_entry = move.seat, state.rules.re_entry
    if re_entry is ReEntry.NEVER and not state.stack(seat):
        return laws.NO_RE_ENTRY.broken(f"Seat {seat} has no cards.")
    if re_entry is ReEntry.NEXT_JACK and not is_jack(move.card) and not state.stack(seat):
        return laws.NO_RE_ENTRY.broken(f"Seat {seat} has no cards, and {move.card} is no jack.")
    return None


def _wins_the_table(state: State, card: Card) -> bool:
    targets = state.rules.slap_on
    if Target.JACK in targets and is_jack(card):
        return True
    depths = [_DEPTHS[target] for target in targets if target in _DEPTHS]
    under = [state.table[-depth] for depth in depths if depth <= len(state.table) - state.burnt]
    if any(other[0] == card[0] for other in under):
        return True
    if HIDDEN in under:
        raise HiddenCards.among("/state/table", f"The answer depends on the cards under {card}.")
    return False


def _false_slap(state: State, move: Slap) -> Violation:
    seat, rules = move.seat, state.rules
    targets = listed((target for target in Target if target in rules.slap_on), "or")
    violation = laws.FALSE_SLAP.broken(f"{move.card} is no {targets}.")
    # The stacks are not needed to judge a slap, but they say more of its price.
    if not state.sent("stacks") or state.stacks[seat] != ():
        penalty = Penalty(rules.false_slap, f"Seat {seat} {_PRICES[rules.false_slap]}.")
    elif rules.re_entry is ReEntry.ALWAYS:
        penalty = Penalty("nothing_to_pay", f"Seat {seat} has no card to pay with.")
    else:
        penalty = Penalty("out", f"Seat {seat} has no card to pay with, and is out.")
    return violation.priced(penalty)


def _payees(state: State, move: Slap) -> list[int | None]:
    """Who is owed a card, in order. None is the table."""
    others = state.still_in(move.seat)[1:]
    match state.rules.false_slap:
        case FalseSlap.PAY_EACH:
            return [*others]
        case FalseSlap.PAY_FLIPPER:
            flipper = dict(zip(state.showing, state.turned_by, strict=True)).get(move.card)
            # Who turned a card is known only for the present flip.
            late = judge_flips(state, move.flips) is not None
            return [flipper if flipper in others and not late else None]
        case FalseSlap.BURN:
            return [None]
