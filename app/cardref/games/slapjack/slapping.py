"""Slaps: those that win the table, those that come late, and the price of false ones."""

from cardref.engine.cards.hands import put
from cardref.engine.cards.notation import HIDDEN, Card
from cardref.engine.errors import HiddenCards
from cardref.engine.game import Step
from cardref.engine.moves.events import Event
from cardref.engine.moves.verdicts import STALE, Violation
from cardref.games.slapjack import laws, words
from cardref.games.slapjack.endings import after_move, judge_taking_part
from cardref.games.slapjack.events import CardBurnt, CardPaid, TableTaken
from cardref.games.slapjack.moves import Slap
from cardref.games.slapjack.rules import FalseSlap, ReEntry, Target
from cardref.games.slapjack.state import SlapjackState, is_jack
from cardref.values import updated

# How far under the showing card its match lies.
_DEPTHS = {Target.DOUBLE: 1, Target.SANDWICH: 2}


def judge_flips(state: SlapjackState, flips: int | None) -> Violation | None:
    """Refuse a move that was made on seeing another flip than the present one."""
    if flips in (None, state.flips):
        return None
    return STALE.in_words(words.topic).broken("other_flip", seen=flips, flips=state.flips)


def judge_slap(state: SlapjackState, move: Slap) -> Violation | None:
    card = move.card
    if refusal := judge_taking_part(state, move):
        return refusal
    # However late it comes, a slap of such a card was never right.
    if state.rules.only_jacks and not is_jack(card):
        return _false_slap(state, move)
    if late := judge_flips(state, move.flips):
        return late
    if card not in state.showing:
        return STALE.in_words(words.topic).broken("not_showing", card=card)
    if not wins_the_table(state, card):
        return _false_slap(state, move)
    return _judge_re_entry(state, move)


def take_table(state: SlapjackState, move: Slap) -> Step[SlapjackState]:
    cards, re_entry = state.table + state.showing, state.rules.re_entry
    after = state.with_under_stack(move.seat, cards).with_empty_table()
    last_chance = re_entry is ReEntry.NEVER or (re_entry is ReEntry.NEXT_JACK and state.shows_jack)
    taken = TableTaken(move.seat, move.card, len(cards))
    going_out = after.empty_seats() if last_chance else []
    return after_move(after, (taken,), going_out, turn_from=move.seat + 1)


def pay(state: SlapjackState, move: Slap) -> Step[SlapjackState]:
    seat = move.seat
    if not state.stack(seat):
        stays_in = state.rules.re_entry is ReEntry.ALWAYS
        return after_move(state, (), going_out=[] if stays_in else [seat])
    events: tuple[Event, ...] = ()
    for payee in _payees(state, move)[: len(state.stack(seat))]:
        stack = state.stack(seat)
        state, card = updated(state, stacks=put(state.stacks, seat, stack[:-1])), stack[-1:]
        state = state.with_burnt(card) if payee is None else state.with_under_stack(payee, card)
        events += (CardBurnt(seat) if payee is None else CardPaid(seat, payee),)
    return after_move(state, events)


def _judge_re_entry(state: SlapjackState, move: Slap) -> Violation | None:
    seat, re_entry = move.seat, state.rules.re_entry
    if re_entry is ReEntry.NEVER and not state.stack(seat):
        return laws.NO_RE_ENTRY.broken("never", seat=seat)
    if re_entry is ReEntry.NEXT_JACK and not is_jack(move.card) and not state.stack(seat):
        return laws.NO_RE_ENTRY.broken("no_jack", seat=seat, card=move.card)
    return None


def wins_the_table(state: SlapjackState, card: Card) -> bool:
    targets = state.rules.slap_on
    if Target.JACK in targets and is_jack(card):
        return True
    depths = [_DEPTHS[target] for target in targets if target in _DEPTHS]
    under = [state.table[-depth] for depth in depths if depth <= len(state.table) - state.burnt]
    if any(other[0] == card[0] for other in under):
        return True
    if HIDDEN in under:
        raise HiddenCards(words.defect("/state/table", "hidden_cards.under", card=card))
    return False


def _false_slap(state: SlapjackState, move: Slap) -> Violation:
    seat, rules = move.seat, state.rules
    targets = tuple(target for target in Target if target in rules.slap_on)
    # The stacks are not needed to judge a slap, but they say more of its price.
    if not state.sent(SlapjackState.stacks) or state.stacks[seat] != ():
        price = words.penalty(rules.false_slap, seat=seat)
    elif rules.re_entry is ReEntry.ALWAYS:
        price = words.penalty("nothing_to_pay", seat=seat)
    else:
        price = words.penalty("out", seat=seat)
    return laws.FALSE_SLAP.broken(card=move.card, targets=targets).priced(price)


def _payees(state: SlapjackState, move: Slap) -> list[int | None]:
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
