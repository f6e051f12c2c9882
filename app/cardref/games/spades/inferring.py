"""What the bids, the first lead and the reneges show of the hidden hands."""

from collections.abc import Iterable, Iterator

from cardref.engine.cards.hands import has_hidden, known
from cardref.engine.cards.notation import Cards
from cardref.families.tricks.ranking import played_by
from cardref.families.turns.state import Limit, Place
from cardref.games.spades.moves import Nil
from cardref.games.spades.play import exchange
from cardref.games.spades.rules.options import BidStyle, FirstLead
from cardref.games.spades.rules.table import CLUBS, opposite
from cardref.games.spades.state import Phase, SpadesState


def limits(seen: SpadesState, from_play: Iterable[Limit]) -> Iterator[Limit]:
    suit_of = seen.rules.ranking.suit_of
    for limit in from_play:
        reneged = seen.reneged_suits[limit.place.seat or 0]
        yield limit._replace(cards=frozenset(c for c in limit.cards if suit_of[c] not in reneged))
    if seen.rules.bid_style.counts_spades:
        yield from _from_the_bids(seen)
    is_led = seen.phase is Phase.PLAY and seen.turn is not None
    if is_led and seen.rules.first_lead is FirstLead.LOWEST_CLUB:
        yield from _from_the_first_lead(seen)


def known_to_have_had(state: SpadesState, seat: int) -> Cards:
    """What it shows and what it has played."""
    players = state.rules.players
    tricks = (*state.history, state.open_trick(players))
    return known(state.hands[seat]) + played_by(tricks, state.ring(players), seat)


def _from_the_bids(seen: SpadesState) -> Iterator[Limit]:
    """Each bid is its hand's spades, unless it is a nil by choice, or cards have changed hands."""
    rules = seen.rules
    for seat, call in enumerate(seen.bids):
        if call is None or not has_hidden(seen.hands[seat]):
            continue
        if isinstance(call, Nil) and (call is Nil.BLIND or rules.bid_style is not BidStyle.MIRROR):
            continue
        may_have_passed = seen.phase is not Phase.BID and rules.partner_of(seat) is not None
        if may_have_passed and any(exchange.pass_size(seen, s) for s in (seat, opposite(seat))):
            continue
        shown = len(rules.spades.intersection(known_to_have_had(seen, seat)))
        yield Limit(Place("hands", seat), rules.spades, (call if type(call) is int else 0) - shown)


def _from_the_first_lead(seen: SpadesState) -> Iterator[Limit]:
    """The leader had the lowest club that was dealt."""
    rules = seen.rules
    leader = (*seen.history, seen.open_trick(rules.players))[0].leader
    holders = {card: s for s in range(rules.players) for card in known_to_have_had(seen, s)}
    clubs = rules.ranking.held(rules.deck, CLUBS)
    shown = next((club for club in clubs if club in holders), None)
    if shown and holders[shown] == leader:
        lower = frozenset(clubs[: clubs.index(shown)])
        others = (seat for seat in range(rules.players) if seat != leader)
        yield from (Limit(Place("hands", seat), lower) for seat in others)
    elif clubs and shown != clubs[0] and has_hidden(seen.hands[leader]):
        yield Limit(Place("hands", leader), frozenset(clubs[:1]), 1)
    elif not shown:
        yield from (Limit(Place("hands", s), frozenset(clubs)) for s in range(rules.players))
