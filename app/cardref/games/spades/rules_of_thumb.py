"""How to bid, pass and play for someone who has gone."""

from heapq import nlargest, nsmallest

from cardref.engine.cards.notation import SUITS, Card, Cards
from cardref.engine.moves.kinds import Move, Play
from cardref.families.tricks.outlook import Holding, Outlook
from cardref.families.turns.suggesting import as_held, own_hand
from cardref.games.spades.allowed_bids import contract_of
from cardref.games.spades.moves import Bid, Call, Look, Nil, PassCards
from cardref.games.spades.play import bidding, exchange, tricks
from cardref.games.spades.rules.options import BidStyle, TeamBid
from cardref.games.spades.rules.rulebook import SpadesRules
from cardref.games.spades.rules.table import SPADES, opposite
from cardref.games.spades.scoring.hands import hands_in
from cardref.games.spades.scoring.sides import tricks_needed
from cardref.games.spades.state import Phase, SpadesState

# The chance that a side suit's ace, king and queen take a trick.
_HONOURS = (1.0, 0.7, 0.3)
# A set costs far more than a bag, so a hand is bid this much below its count.
_CAUTION = 0.45
# The most that `_nil_risk` may be for any card of a nil.
_RISK_ALONE, _RISK_COVERED, _RISK_IF_FORCED = 5, 7, 9


def suggest(state: SpadesState, seat: int) -> Move | None:
    if state.is_blind(seat):
        return Look(seat)
    if state.phase is Phase.OVER or state.turn not in (seat, None):
        return None
    if state.phase is Phase.PLAY:
        return _play(state, seat)
    state.require(SpadesState.hands, SpadesState.bids)
    holding = Holding(state.rules.ranking, own_hand(state, seat))
    if state.phase is Phase.BID:
        return Bid(seat, _bid(state, seat, holding))
    return PassCards(seat, as_held(state, seat, _to_pass(state, seat, holding)))


def _bid(state: SpadesState, seat: int, holding: Holding) -> Call:
    """Nil if it looks safe, else the legal number nearest to the tricks in hand."""
    # Blind nil is past, and judging it would ask for `looked`.
    offered = (move for move in bidding.candidates(state, seat) if move.bid is not Nil.BLIND)
    calls = [move.bid for move in offered if bidding.judge_bid(state, move) is None]
    numbers = [call for call in calls if isinstance(call, int)]
    expected = _expected_tricks(state.rules, holding)
    if Nil.SEEN in calls and (not numbers or _wants_nil(state, seat, holding, expected)):
        return Nil.SEEN
    expected += _advice(state, seat)
    return min(numbers, key=lambda number: abs(expected - _CAUTION - number))


def _advice(state: SpadesState, seat: int) -> int:
    """The partner's tricks, where this seat bids for both."""
    if state.rules.team_bid is TeamBid.SUM:
        return 0
    return contract_of(state.bids[opposite(seat)])


def _expected_tricks(rules: SpadesRules, holding: Holding) -> float:
    """Guarded honours, long spades, and ruffs with the spades that are left over."""
    others = rules.players - 1
    # With a short deal, some of the cards that are out lie in no hand.
    dealt = others * rules.tricks / (len(rules.deck) - rules.tricks)
    expected, spare, ruffs = 0.0, 0, 0.0
    for suit in SUITS.values():
        own = sorted(holding.own(suit), key=holding.rank, reverse=True)
        rounds = len(holding.out(suit)) * dealt / others  # for which the others can follow
        for place, card in enumerate(own):
            higher = round(holding.higher_out(card) * dealt)
            guarded = holding.guards(card) >= higher
            if suit == SPADES:
                wins = guarded or place >= rounds
                expected, spare = expected + wins, spare + (not wins)
            elif guarded and (due := place + higher) < len(_HONOURS):
                expected += _HONOURS[due] * min(max(rounds - due - 0.5, 0), 1)
        if suit != SPADES:
            ruffs += max(rounds - len(own) - 1.5, 0)
    return expected + min(spare, ruffs) / 2


def _wants_nil(state: SpadesState, seat: int, holding: Holding, expected: float) -> bool:
    rules, partner = state.rules, state.rules.partner_of(seat)
    risk, share = (
        max(_nil_risk(holding, card) for card in holding.hand),
        rules.tricks / rules.players,
    )
    if rules.bid_style is BidStyle.SUICIDE:  # one of the two must, so a fair chance will do
        return risk <= _RISK_IF_FORCED and expected < share
    if partner is not None and isinstance(state.bids[partner], Nil):
        return False
    return risk <= (_RISK_ALONE if partner is None else _RISK_COVERED) and expected < share / 2


def _nil_risk(holding: Holding, card: Card) -> int:
    """A high card of a side suit can be thrown on another suit. A high spade cannot."""
    if holding.ranking.suit_of[card] == SPADES:
        return _RISK_IF_FORCED + 1 - holding.higher_out(card)
    return holding.exposure(card) - holding.guards(card)


def _to_pass(state: SpadesState, seat: int, holding: Holding) -> Cards:
    """The nil bidder passes his worst risks, and gets his partner's lowest side cards."""
    if size := exchange.pass_size(state, seat):
        passed = nlargest(size, holding.hand, key=lambda card: _nil_risk(holding, card))
    else:
        spades, size = state.rules.spades, exchange.cards_due(state, seat)
        passed = nsmallest(size, holding.hand, key=lambda c: (c in spades, holding.rank(c)))
    return tuple(passed)


def _play(state: SpadesState, seat: int) -> Play | None:
    offered = tricks.candidates(state, seat)
    legal = [move.card for move in offered if tricks.judge_play(state, move) is None]
    if len(legal) < 2:
        return Play(seat, legal[0]) if legal else None
    state.require(SpadesState.bids, SpadesState.tricks_won, SpadesState.past_tricks)
    outlook = Outlook(state, state.rules.ranking, own_hand(state, seat), legal, SPADES)
    return Play(seat, _card(state, seat, outlook))


def _card(state: SpadesState, seat: int, outlook: Outlook) -> Card:
    rules, partner = state.rules, state.rules.partner_of(seat)
    rivals = [other for other in range(rules.players) if other not in (seat, partner)]
    winning = outlook.winning if outlook.trick else None
    if _is_on_nil(state, seat):
        return outlook.duck()
    if _is_on_nil(state, partner) and (partner == winning or partner in outlook.to_come):
        return _cover(outlook, partner_has_played=partner == winning)
    if winning in rivals and _is_on_nil(state, winning):
        return outlook.duck()
    if not _is_contested(state):
        return outlook.duck()  # every further trick is a bag
    if not outlook.trick:
        return _lead(outlook, rivals)
    if not outlook.winners or (winning == partner and outlook.stands(outlook.best, rivals)):
        return outlook.legal[0]
    if sure := [card for card in outlook.winners if outlook.stands(card, rivals)]:
        is_ruff = outlook.is_trump(sure[0]) and not outlook.is_trump(outlook.trick[0])
        return outlook.winners[0] if is_ruff else sure[0]
    # Second hand plays low, and third hand high.
    if len(outlook.trick) == 1 or winning == partner:
        return outlook.legal[0]
    return outlook.winners[-1 if outlook.ranking.followers(outlook.hand, outlook.trick) else 0]


def _lead(outlook: Outlook, rivals: list[int]) -> Card:
    """Cash a winner, or else lead low from a short side suit, to ruff it later."""
    if sure := [card for card in outlook.legal if outlook.stands(card, rivals)]:
        return sure[0]
    return min(outlook.legal, key=lambda card: (outlook.is_trump(card), outlook.length(card)))


def _cover(outlook: Outlook, *, partner_has_played: bool) -> Card:
    """Overtake a partner on nil, or play high for him to get under."""
    if not outlook.trick:
        return min(outlook.legal, key=outlook.higher_out)
    if not outlook.winners:
        return outlook.legal[0]
    follows = outlook.ranking.followers(outlook.hand, outlook.trick)
    return outlook.winners[-1 if follows and not partner_has_played else 0]


def _is_on_nil(state: SpadesState, seat: int | None) -> bool:
    return seat is not None and isinstance(state.bids[seat], Nil) and not state.tricks_won[seat]


def _is_contested(state: SpadesState) -> bool:
    """Whether a trick still helps to make a contract, or to set one."""
    if state.bids_itself:
        return True
    return any(tricks_needed(state.rules, hand) for hand in hands_in(state))
