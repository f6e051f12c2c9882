"""How to bid, pass and play for someone who has gone."""

from functools import lru_cache
from heapq import nlargest, nsmallest

from cardref.engine.cards.hands import known, put
from cardref.engine.cards.notation import SUITS, Card, Cards
from cardref.engine.listing import passed_by
from cardref.engine.moves.kinds import Move, Play, made
from cardref.families.tricks.outlook import Holding, Outlook
from cardref.families.turns.suggesting import as_held, own_hand
from cardref.games.spades.allowed_bids import contract_of
from cardref.games.spades.bids import Bids
from cardref.games.spades.inferring import known_to_have_had
from cardref.games.spades.moves import Bid, Call, Look, Nil, PassCards
from cardref.games.spades.play import bidding, exchange, tricks
from cardref.games.spades.rules.options import BidStyle, TeamBid
from cardref.games.spades.rules.rulebook import SpadesRules
from cardref.games.spades.rules.table import SPADES, opposite
from cardref.games.spades.scoring.hands import side_hands, with_tricks_given
from cardref.games.spades.scoring.sides import POINTS_A_TRICK, tricks_needed
from cardref.games.spades.state import Phase, SpadesState

# The chance that a side suit's ace, king and queen take a trick.
_HONOURS = (1.0, 0.7, 0.3)
# A set costs far more than a bag, so a hand is bid this much below its count.
_CAUTION = 0.45
# The most that `_nil_risk` may be for any card of a nil.
_RISK_ALONE, _RISK_COVERED, _RISK_IF_FORCED = 5, 7, 9
# More than the others can add to their contract, short of a nil.
_SAFE_LEAD = 60
# A set is played for while the others can spare no more tricks than this.
_SLACK = 2
# Tricks, by rank, for the quick count of a hand: in spades, and in a side suit.
_HIGH_SPADES, _HIGH_CARDS = {"A": 1, "K": 0.9, "Q": 0.6, "J": 0.3}, {"A": 1, "K": 0.6, "Q": 0.15}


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
    offered = bidding.after_looking(state, seat)
    calls = [move.bid for move in passed_by(bidding.judge_bid, state, offered)]
    numbers = [call for call in calls if isinstance(call, int)]
    expected = _expected_tricks(state.rules, holding)
    if not numbers:
        return Nil.SEEN
    number = min(numbers, key=lambda n: abs(expected + _advice(state, seat) - _CAUTION - n))
    is_nil = Nil.SEEN in calls and _wants_nil(state, seat, holding, expected)
    return Nil.SEEN if is_nil and not _wins_the_game(state, seat, number) else number


def _wins_the_game(state: SpadesState, seat: int, bid: int) -> bool:
    """Whether that contract is enough, so that a nil would be a risk for nothing."""
    rules, side = state.rules, state.rules.side_of(seat)
    if rules.bid_style is BidStyle.SUICIDE:
        return False
    bids = put(state.bids, seat, bid)
    contracts = (
        contract_of(*(bids[s] for s in rules.seats_of(each))) for each in range(rules.sides)
    )
    due = [had + POINTS_A_TRICK * each for had, each in zip(state.scores, contracts, strict=True)]
    rival = max(each for other, each in enumerate(due) if other != side)
    return 0 < rules.target <= due[side] and due[side] > rival + _SAFE_LEAD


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
    legal = [
        each.card for each in passed_by(tricks.judge_play, state, tricks.candidates(state, seat))
    ]
    if len(legal) < 2:
        return made(Play, seat, legal[0]) if legal else None
    if not vars(state).keys() >= state.needed:
        state.require(SpadesState.bids, SpadesState.tricks_won, SpadesState.past_tricks)
    outlook = Outlook(state, state.rules.ranking, known(state.hands[seat]), legal, SPADES)
    return made(Play, seat, _card(state, seat, outlook))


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
    if not _wants_tricks(state, seat, outlook):
        return outlook.duck()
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


def _wants_tricks(state: SpadesState, seat: int, outlook: Outlook) -> bool:
    """For the contract, beyond the spades that are sure; or for a set. Any other is a bag."""
    rules = state.rules
    if state.bids_itself:
        return True
    dealer = None if rules.team_bid is TeamBid.SUM else state.dealer
    needed = _needed(Bids(rules, state.bids, dealer, state.blind), state.tricks_won, state.reneges)
    side, left = rules.side_of(seat), len(outlook.hand)
    slacks = [left - each for other, each in enumerate(needed) if other != side and each]
    if not rules.bag_penalty and rules.bag_points >= 0:
        return bool(needed[side] or slacks)
    if any(0 <= slack <= _SLACK + needed[side] for slack in slacks):
        return True
    if not needed[side]:
        return False
    return needed[side] > sum(not outlook.higher_out(card) for card in outlook.own(SPADES))


@lru_cache(maxsize=64)  # an analysis meets the same counts again and again
def _needed(bids: Bids, tricks_won: tuple[int, ...], reneges: tuple[int, ...]) -> list[int]:
    hands = with_tricks_given(bids.rules, side_hands(bids, tricks_won, reneges))
    return [tricks_needed(bids.rules, hand) for hand in hands]


def misfit(sample: SpadesState, seat: int) -> float:
    """How far the others' bids lie from a quick count of their cards, beyond a trick each."""
    rules, misfit = sample.rules, 0.0
    if rules.bid_style.counts_spades or rules.team_bid is not TeamBid.SUM or any(sample.blind):
        return 0
    for other, call in enumerate(sample.bids):
        if other != seat and call not in (None, Nil.BLIND):
            had = known_to_have_had(sample, other)
            spades = [card for card in had if card in rules.spades]
            count = max(len(spades) - 3, 0) * 0.8 + sum(_HIGH_SPADES.get(c[0], 0) for c in spades)
            count += sum(_HIGH_CARDS.get(card[0], 0) for card in had if card not in spades)
            misfit += max(abs(count - 0.3 - contract_of(call)) - 0.7, 0) ** 2
    return misfit
