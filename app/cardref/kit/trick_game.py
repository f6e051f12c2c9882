"""A trick-taking game for points."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import chain

from cardref.engine import listing
from cardref.engine.cards.hands import has_hidden, hidden_hand, known
from cardref.engine.cards.notation import Card
from cardref.engine.errors import Defect, defect
from cardref.engine.game import Action
from cardref.engine.moves.events import CardPlayed, Event, TrickWon
from cardref.engine.moves.kinds import Alike, Move, Play, made
from cardref.engine.moves.verdicts import Law
from cardref.families.tricks.details import hand_shown, tricks_shown
from cardref.families.tricks.inferring import limits_from_play
from cardref.families.tricks.outlook import Outlook
from cardref.families.tricks.ranking import MUST_FOLLOW_SUIT
from cardref.families.tricks.rest.claims import ClaimGame
from cardref.families.turns.state import Limit, Place
from cardref.kit import trick_gate, trick_play
from cardref.kit.points_game import Fields, PointsGame
from cardref.kit.rules import TableRules
from cardref.kit.trick_play import T
from cardref.kit.trick_table import TrickDetails, TrickTable
from cardref.values import Value

# Black and red by turns.
_SUITS = ("spades", "hearts", "clubs", "diamonds")


class TrickGame(PointsGame[T], ClaimGame[T]):
    """It has the move `play` in the phase `play`, and its hand ends with the last trick."""

    details_type: type[Value] = TrickDetails
    card_play = trick_play.PlainPlay()

    def choose_card(self, seen: T, seat: int, outlook: Outlook) -> Card:
        """The card that `suggest` gives. This plain one wins cheaply, or ducks where low wins."""
        return outlook.duck() if self.lowest_wins else take_the_trick(seen, seat, outlook)

    def usual_moves(self) -> Mapping[type[Move], Action[T]]:
        return {Play: Action(trick_play.judge_play, trick_play.play), **super().usual_moves()}

    def usual_events(self) -> Iterable[type[Event]]:
        return CardPlayed, TrickWon

    def usual_laws(self) -> Iterable[Law]:
        return MUST_FOLLOW_SUIT, trick_play.RENEGE

    def usual_checks(self) -> Iterable[Callable[[T], Iterable[Defect]]]:
        return (*super().usual_checks(), *trick_gate.CHECKS)

    def at_the_deal(self, rules: TableRules) -> Fields:
        return {"trick": (), "past_tricks": (), "tricks_won": (0,) * rules.players}

    def shape_defects(self, state: T) -> Iterator[Defect]:
        """One by one, since only the first few of thousands are wanted."""
        found = None
        for found in super().shape_defects(state):
            yield found
        if found is None:
            yield from trick_gate.shape_defects(state)

    def in_one_spelling(self, state: T) -> T:
        """Some tables count a suit as broken only once the trick is over."""
        breaking = state.rules.breaking
        if breaking and not breaking.cards.isdisjoint(state.if_sent(TrickTable.trick, ())):
            return state.of(vars(state) | {breaking.field: True})
        return state

    def completed(self, state: T) -> T:
        breaking = state.rules.breaking
        if not breaking or breaking.field in vars(state):
            return state
        if state.if_sent(TrickTable.past_tricks) is None or not state.sent(TrickTable.trick):
            return state
        is_broken = any(not breaking.cards.isdisjoint(each.cards) for each in state.history)
        return state.of(vars(state) | {breaking.field: is_broken})

    def candidates(self, state: T, seat: int) -> Iterable[Move | Alike]:
        own = super().candidates(state, seat)
        return chain(trick_play.candidates(state, seat), own) if state.phase == "play" else own

    def details_for_all(self, seen: T) -> Fields:
        ranking = seen.ranking
        trumps = tuple(ranking.suits[ranking.trump][::-1]) if ranking.trump else ()
        return {**super().details_for_all(seen), **tricks_shown(seen, ranking), "trumps": trumps}

    def details_for(self, seen: T, seat: int | None) -> Fields:
        ranking, own = seen.ranking, super().details_for(seen, seat)
        suits = sorted(_SUITS, key=lambda suit: suit != ranking.trump)
        return {
            **own,
            **hand_shown(seen, seat, own["to_move"], ranking, suits, trick_play.judge_play),
        }

    def suggest(self, state: T, seat: int) -> Move | None:
        if state.phase != "play" or state.turn != seat:
            return super().suggest(state, seat)
        if has_hidden(state.hands[seat]):
            raise hidden_hand(seat)
        cards = [move.card for move in listing.legal_for(self, state, seat) if type(move) is Play]
        if len(cards) > 1:
            ranking, hand = state.ranking, known(state.hands[seat])
            outlook = Outlook(state, ranking, hand, cards, ranking.trump)
            return made(Play, seat, self.choose_card(state, seat, outlook))
        return made(Play, seat, cards[0]) if cards else super().suggest(state, seat)

    def limits(self, seen: T) -> Iterator[Limit]:
        yield from super().limits(seen)
        yield from limits_from_play(self.card_play, seen)
        if (
            seen.phase == "play"
            and seen.turn is not None
            and seen.is_first_trick
            and not seen.trick
        ):
            for bar in (each for each in seen.rules.bars if each.is_certain):
                if bar.instead <= seen.unseen(seen.rules.cards):
                    yield Limit(Place("hands", seen.turn), bar.instead, len(bar.instead))


def take_the_trick(seen: TrickTable, seat: int, outlook: Outlook) -> Card:
    """The card for a player who wants tricks for his side, and spends no more than he must."""
    rules, lowest = seen.rules, outlook.legal[0]
    rivals = [each for each in range(rules.players) if rules.side_of(each) != rules.side_of(seat)]
    if not outlook.trick:
        sure = [card for card in outlook.legal if outlook.stands(card, rivals)]
        return sure[-1] if sure else lowest
    is_partners = outlook.winning not in rivals
    if is_partners and outlook.stands(outlook.best, rivals):
        return lowest
    sure = [card for card in outlook.winners if outlook.stands(card, rivals)]
    return next(iter(sure or ([] if is_partners else outlook.winners)), lowest)


def tricks_defects(tricks_won: Sequence[int], due: int) -> Iterator[Defect]:
    """For `fact_defects`: the tricks add up to the hand's."""
    if sum(tricks_won) != due:
        yield defect("/tricks_won", "wrong_trick_count.total", due=due, found=sum(tricks_won))
