"""How to bid, declare and play for someone who has gone."""

from collections.abc import Iterable
from functools import lru_cache

from cardref.engine.cards.hands import has_hidden, known
from cardref.engine.cards.notation import SUITS, Card, Cards
from cardref.engine.errors import HiddenCards
from cardref.engine.moves.kinds import Alike, Concede, Move, Play, made
from cardref.engine.replies import MoveLists
from cardref.families.tricks.outlook import Holding, Outlook
from cardref.families.turns.likely import near
from cardref.families.turns.suggesting import as_held, own_hand
from cardref.games.skat import words
from cardref.games.skat.contracts import Contract, declarable, judge_contract
from cardref.games.skat.deck import JACKS, RANKINGS, SEATS, SKAT_SIZE, TRUMPS, GameType, card_points
from cardref.games.skat.moves import (
    Accept,
    Bid,
    Declare,
    Discard,
    Kontra,
    Pass,
    PickUp,
    PlayOn,
    Push,
    Re,
)
from cardref.games.skat.play import auction, calls, hand_end
from cardref.games.skat.rules import EarlyEnd
from cardref.games.skat.scoring.matadors import matadors_of
from cardref.games.skat.scoring.results import Result, makes
from cardref.games.skat.scoring.values import Stakes, missed_bid
from cardref.games.skat.state import Phase, SkatState

# The points, as `_strength` counts them, that ten cards need for a game.
_FOR_A_SUIT, _FOR_A_GRAND = 9, 8.5
# What picking up the skat is expected to add to them.
_FROM_THE_SKAT = 1.5
# The most jacks and exposed cards with which the skat is pushed.
_FOR_A_PUSH = 3
# Nothing is announced, and only a null is played open.
_PICKED_UP, _HAND = (
    [contract for contract in declarable(hand=hand) if not contract.announced]
    for hand in (False, True)
)


def suggest(state: SkatState, seat: int) -> Move | None:
    if seat in calls.may_consent(state):
        return Concede(seat)
    if state.phase is Phase.OVER or state.turn != seat:
        return None
    if state.phase is Phase.PLAY:
        return _play(state, seat)
    if state.phase is Phase.ACCEPT:
        return PlayOn(seat) if _gains_by_playing_on(state) else Accept(seat)
    if state.is_pushing:
        return _before_ramsch(state, seat)
    return _before_game(state, seat)


def _before_game(state: SkatState, seat: int) -> Move:
    state.require(SkatState.hands, SkatState.bid, SkatState.picked_up)
    hand = own_hand(state, seat)
    if state.phase is Phase.BID:
        return _speak(state, seat, hand)
    if state.phase is Phase.DISCARD:
        return Discard(seat, as_held(state, seat, _discard(state, hand)))
    if state.picked_up:
        if has_hidden(state.skat):
            raise HiddenCards(words.defect("/state/skat", "hidden_cards.skat"))
        cards = (*hand, *known(state.skat))
        return Declare(seat, max(_PICKED_UP, key=lambda game: _merit(state, game, hand, cards)))
    if _takes_every_trick(hand) and seat == state.forehand:
        return Declare(seat, Contract(GameType.GRAND, hand=True, ouvert=True).completed())
    playable = _playable(state, hand, state.bid)
    if playable and all(contract.hand for contract in playable):
        return Declare(seat, max(playable, key=lambda contract: _margin(contract, hand)))
    return PickUp(seat)


def _takes_every_trick(hand: Cards) -> bool:
    """In a grand, from the lead: in each suit its top cards draw all that are out."""
    holding = Holding(RANKINGS[GameType.GRAND], hand)
    for suit in holding.ranking.suits:
        own, out = holding.own(suit), len(holding.out(suit))
        tops = sum(not holding.higher_out(card) for card in own)
        if tops < (out if suit == TRUMPS else min(len(own), out)):
            return False
    return True


def _speak(state: SkatState, seat: int, hand: Cards) -> Move:
    """Go one step at a time, for as long as a game that looks good is worth the bid."""
    step = next(auction.candidates(state, seat))
    step = step[0] if isinstance(step, Alike) else step
    bid = step.bid if isinstance(step, Bid) else state.bid
    return step if _playable(state, hand, bid) else Pass(seat)


def _playable(state: SkatState, hand: Cards, bid: int | None) -> list[Contract]:
    """The games that look good, and are worth the bid whatever lies in the skat."""
    return [
        contract
        for contract in (*_PICKED_UP, *_HAND)
        if _margin(contract, hand) + (0 if contract.hand else _FROM_THE_SKAT) >= 0
        # One jack in the skat can cut any run "without" to a single matador.
        and _is_worth(state, contract, max(matadors_of(contract.game, set(hand)), 1), bid)
    ]


def _is_worth(state: SkatState, contract: Contract, matadors: int, bid: int | None) -> bool:
    stakes = Stakes(state.rules, contract, bid, matadors, kontra=False, re=False, bock=0)
    return not judge_contract(contract, bid) and not missed_bid(stakes, Result(won=True))


def _merit(state: SkatState, contract: Contract, kept: Cards, cards: Cards) -> tuple[object, ...]:
    """Of a game after the pick-up: whether it may be declared, reaches the bid, looks good."""
    worth = _is_worth(state, contract, matadors_of(contract.game, set(cards)), state.bid)
    margin = _margin(contract, kept)
    good_grand = contract.game is GameType.GRAND and margin >= 0  # worth the most by far
    return not judge_contract(contract, state.bid), worth, good_grand, margin


@lru_cache(maxsize=1024)  # each bid of an auction asks again
def _margin(contract: Contract, hand: Cards) -> float:
    """By how many points ten cards are good enough for a game."""
    if contract.is_null:
        holding = Holding(RANKINGS[contract.game], hand)
        weak_spots = sum(holding.exposure(card) > 0 for card in hand)
        return 1 - 2 * weak_spots - contract.ouvert
    needed = _FOR_A_GRAND if contract.game is GameType.GRAND else _FOR_A_SUIT
    return _strength(contract.game, hand) - needed


def _strength(game: GameType, hand: Cards) -> float:
    """A point for each trump and side ace, more for jacks, and some for tens and voids."""
    ranking, grand = RANKINGS[game], game is GameType.GRAND
    trumps = ranking.held(hand, TRUMPS)
    points = len(trumps) + 0.5 * sum(card[0] in "JA" for card in trumps)
    for suit in SUITS.values():
        ranks = {card[0] for card in ranking.held(hand, suit)}
        if "A" in ranks:
            points += 1 + ("T" in ranks) + (0.5 * max(len(ranks) - 2, 0) if grand else 0)
        elif ("T" in ranks and len(ranks) > 1) or (not ranks and suit != game and not grand):
            points += 0.5
    return points


def _discard(state: SkatState, hand: Cards) -> Cards:
    """The two cards that the best game can spare."""

    def merit(contract: Contract) -> tuple[object, ...]:
        spare = _spare(contract.game, hand)
        return _merit(state, contract, tuple(card for card in hand if card not in spare), hand)

    return _spare(max(_PICKED_UP, key=merit).game, hand)


def _spare(game: GameType, hand: Cards) -> Cards:
    """A null's weak spots. Otherwise points from short suits that have no ace."""
    holding = Holding(RANKINGS[game], hand)

    def use(card: Card) -> tuple[int, ...]:
        if game is GameType.NULL:
            return (-holding.exposure(card), holding.length(card))
        is_trump, is_top = holding.ranking.suit_of[card] == TRUMPS, not holding.higher_out(card)
        if is_trump:
            return (True, holding.rank(card))
        return (False, is_top, "A" + card[1] in hand, holding.length(card), -_points(card))

    return tuple(sorted(hand, key=use)[:SKAT_SIZE])


def _before_ramsch(state: SkatState, seat: int) -> Move:
    """Double only a hand that should stay out of the tricks. Any other sheds its worst cards."""
    hand = own_hand(state, seat)
    holding = Holding(RANKINGS[GameType.GRAND], hand)
    if state.phase is Phase.PUSH:
        weak_spots = sum(card in JACKS or holding.exposure(card) > 0 for card in hand)
        return Push(seat) if weak_spots <= _FOR_A_PUSH else PickUp(seat)
    allowed = (card for card in hand if card not in JACKS)
    worst = sorted(allowed, key=lambda card: (-holding.exposure(card), -_points(card)))
    return Discard(seat, as_held(state, seat, tuple(worst[:SKAT_SIZE])))


def _gains_by_playing_on(state: SkatState) -> bool:
    """Only in a game that his tricks have won, and to which accepting adds no Schneider."""
    contract, (taken, _) = state.declared_game, hand_end.takes_by_side(state, state.past_tricks)
    if contract.announced or state.rules.early_end is EarlyEnd.ISS:
        return False
    is_safe = makes(contract, taken) and _is_worth(state, contract, 1, state.bid)
    return is_safe and not taken.makes_schneider


def _play(state: SkatState, seat: int) -> Play:
    return made(Play, seat, _card(state, seat))


def _card(state: SkatState, seat: int) -> Card:
    if not vars(state).keys() >= state.needed:
        state.require(SkatState.hands, SkatState.contract, SkatState.trick)
    hand = own_hand(state, seat)
    legal = state.ranking.followers(hand, state.trick) or hand
    if len(legal) == 1:
        return legal[0]
    declarer = None if state.is_ramsch else state.declarer
    if not state.sent(SkatState.past_tricks):
        state.require(SkatState.past_tricks)
    put_away = known(state.skat) if seat == declarer and state.picked_up else ()
    outlook = Outlook(state, state.ranking, hand, legal, TRUMPS, put_away)
    if declarer is None:
        return _in_ramsch(outlook)
    if state.declared_game.is_null:
        shown = known(state.hands[declarer]) if state.declared_game.ouvert else ()
        return outlook.duck() if seat == declarer else _against_null(outlook, declarer, shown)
    rivals = [other for other in range(SEATS) if (other == declarer) != (seat == declarer)]
    if state.trick:
        return _follow(outlook, rivals)
    return _lead(outlook, rivals, is_declarer=seat == declarer)


def _lead(outlook: Outlook, rivals: list[int], *, is_declarer: bool) -> Card:
    """The declarer draws trumps while he has enough. Then winners are cashed, else a cheap card."""
    trumps, out = [card for card in outlook.legal if outlook.is_trump(card)], outlook.out(TRUMPS)
    if is_declarer and trumps and out and 2 * len(trumps) > len(out):
        return trumps[-1] if outlook.stands(trumps[-1], rivals) else _cheapest(outlook, trumps)
    side = [card for card in outlook.legal if card not in trumps] or trumps
    if sure := [card for card in side if outlook.stands(card, rivals)]:
        return max(sure, key=_points)
    return _cheapest(outlook, side)


def _follow(outlook: Outlook, rivals: list[int]) -> Card:
    """Put points on a trick that is the side's, and as few as can be on one that is not."""
    if outlook.winning not in rivals and outlook.stands(outlook.best, rivals):
        return max(outlook.legal, key=lambda card: (not outlook.is_trump(card), _points(card)))
    if sure := [card for card in outlook.winners if outlook.stands(card, rivals)]:
        return max(sure, key=_points)
    if outlook.winning in rivals and outlook.winners and card_points(outlook.trick) >= 10:
        return _cheapest(outlook, outlook.winners)
    return _cheapest(outlook, outlook.legal)


def _against_null(outlook: Outlook, declarer: int, shown: Cards) -> Card:
    """Stay under the declarer. Once he is under another card, be rid of a high one."""
    if not outlook.trick and (traps := [c for c in outlook.legal if _traps(outlook, c, shown)]):
        return traps[0]
    if not outlook.trick:
        return min(outlook.legal, key=lambda card: (outlook.lower_out(card), outlook.length(card)))
    if declarer in outlook.to_come or outlook.winning == declarer:
        return outlook.duck()
    return outlook.legal[-1]


def _traps(outlook: Outlook, card: Card, shown: Cards) -> bool:
    """Whether the open hand must go over this lead, and the partner cannot be made to go higher."""
    suit = outlook.ranking.suit_of[card]
    if not (his := outlook.ranking.held(shown, suit)):
        return False
    others = [card, *(each for each in outlook.out(suit) if each not in his)]
    return max(map(outlook.rank, others)) < min(map(outlook.rank, his))


def likely(seen: SkatState, seat: int, usual: Move, listed: MoveLists[Move]) -> Iterable[Move]:
    legal = listed.legal_moves
    if seen.phase is Phase.BID:
        return [*legal[:1], *(move for move in legal if isinstance(move, Pass))]
    if seen.phase is Phase.DECLARE:
        hand, games = own_hand(seen, seat), [move for move in legal if isinstance(move, Declare)]
        best = sorted(games, key=lambda move: -_margin(move.contract, hand))
        plain = [move for move in best if not move.contract.announced]
        return [*legal[: not seen.picked_up], *plain[:3], *best[:4]]
    if seen.phase is Phase.DISCARD and not seen.is_pushing:
        hand = own_hand(seen, seat)
        return [Discard(seat, as_held(seen, seat, _spare(game, hand))) for game in GameType]
    calls = [move for move in listed.optional_moves if isinstance(move, Kontra | Re)]
    return [*near(usual, legal), *calls]


def misfit(sample: SkatState, seat: int) -> float:
    """How far the declarer's ten cards fall short of his game."""
    declarer, contract = sample.declarer, sample.contract
    if contract is None or declarer in (None, seat) or contract.ouvert:
        return 0
    had = known(sample.hands[declarer or 0]) + sample.played_by(declarer or 0)
    return -_margin(contract, had)


def _in_ramsch(outlook: Outlook) -> Card:
    """Take no trick, and throw points on those of the others."""
    if outlook.trick and outlook.losers:
        return max(reversed(outlook.losers), key=_points)
    return _cheapest(outlook, outlook.legal) if outlook.trick else outlook.duck()


def _cheapest(outlook: Outlook, cards: Iterable[Card]) -> Card:
    """Any side card but a ten or an ace goes before a trump."""
    return min(cards, key=lambda card: _points(card) + 5 * outlook.is_trump(card))


def _points(card: Card) -> int:
    return card_points([card])
