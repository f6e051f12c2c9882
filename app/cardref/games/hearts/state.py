"""A position in Hearts, and the passing of cards before the play."""

from collections.abc import Iterator
from enum import StrEnum
from random import Random
from typing import Annotated, ClassVar, Literal, Self

from cardref import kit
from cardref.games.hearts import words
from cardref.games.hearts.rules import MUST_LEAD_LOWEST_CLUB, Passing, Rules
from cardref.kit import BySeat, Card, Cards, MayHide, Owner, Public, Seat, Step

PASS_SIZE = 3
WRONG_PASS_SIZE = words.law("wrong_pass_size")


class Phase(StrEnum):
    PASS = "pass"  # noqa: S105 - no password
    PLAY = "play"
    OVER = "over"


class State(kit.TrickTable):
    """A position in Hearts. `scores` and `outcome` may always be left out."""

    rules: Rules
    phase: Phase
    passed: Annotated[Owner[BySeat[Cards]], "The cards that each seat has laid out to pass."]
    hearts_broken: Annotated[Public[bool], "Whether a card that breaks hearts has been played."]

    @classmethod
    def counts_hands(cls, rules: Rules) -> bool:
        return rules.passing is Passing.ROTATING

    def receiver(self, seat: int) -> int:
        """Who gets its cards. In a hand without a pass, that is the seat itself."""
        return (seat + self.rules.pass_distance(self.number)) % self.rules.players

    @property
    def has_passed(self) -> bool:
        """Whether the cards that were laid out have changed hands."""
        return set(map(len, self.passed)) == {PASS_SIZE}

    @property
    def mentions(self) -> tuple[str, ...]:
        return ("passed",) if self.sent(State.passed) and self.has_passed else ()

    def holders(self) -> list[tuple[Card, int]]:
        if not self.mentions:
            return []
        first = self.receiver(0)
        got = enumerate(self.passed[-first:] + self.passed[:-first])
        return [(card, seat) for seat, cards in got for card in kit.known(cards)]

    def sure_to_hold(self, seat: int) -> Cards:
        return self.given_and_unseen(seat)

    def with_mentions(self, dice: Random) -> Self:
        """Any three of the cards that a seat has had may be those that it was passed."""
        passed = self.passed
        for giver, cards in enumerate(self.passed if self.mentions else ()):
            if kit.has_hidden(cards):
                seat = self.receiver(giver)
                had = [*kit.known(self.hands[seat]), *(c for _, s, c in self.plays() if s == seat)]
                passed = kit.put(passed, giver, tuple(dice.sample(had, PASS_SIZE)))
        return kit.updated(self, passed=passed)

    def seen_otherwise(self, seat: int | None, view: Self) -> kit.Fields:
        if seat is None or not self.has_passed:
            return {}
        giver = next(each for each in range(self.rules.players) if self.receiver(each) == seat)
        return {"passed": kit.put(view.passed, giver, self.passed[giver])}

    @property
    def to_move(self) -> tuple[int, ...]:
        if self.phase is not Phase.PASS:
            return super().to_move
        return tuple(seat for seat, cards in enumerate(self.passed) if len(cards) < PASS_SIZE)

    def cards_before_play(self, seat: int) -> int:
        return self.hand_size - len(self.passed[seat])

    def first_leader(self) -> int | None:
        return self.holder_of(self.rules.lowest_club)


class PassCards(kit.SeatMove):
    """Lay out one, two or three of the three cards that one passes."""

    type: ClassVar[Literal["pass_cards"]] = "pass_cards"
    cards: Annotated[MayHide[Cards], "The cards. Only single ones are listed."]


class CardPassed(kit.Event):
    """`seat` laid out a card to pass."""

    seat: Seat


class CardsExchanged(kit.Event):
    """The last card was laid out, and all have changed hands."""


def passes(state: State, seat: int) -> Iterator[PassCards]:
    if seat in state.to_move:
        yield from (PassCards(seat, (card,)) for card in state.each_card(seat))


def judge_pass(state: State, move: PassCards) -> kit.Violation | None:
    due = PASS_SIZE - len(state.passed[move.seat])
    if not 0 < len(move.cards) <= due:
        return WRONG_PASS_SIZE.broken(seat=move.seat, due=due, found=len(move.cards))
    return state.holding(move.seat, move.cards)


def pass_cards(state: State, move: PassCards) -> Step[State]:
    seat, events = move.seat, (CardPassed(move.seat),) * len(move.cards)
    passed = kit.put(state.passed, seat, state.passed[seat] + move.cards)
    state = kit.updated(state.giving_up(seat, move.cards), passed=passed)
    if not state.has_passed:
        return Step(state, events)
    for giver, cards in enumerate(passed):
        state = state.taking(state.receiver(giver), cards)
    return Step(state.in_play(), (*events, CardsExchanged()))


PASS_CARDS = kit.action(
    PassCards, Phase.PASS, pass_cards, judge=judge_pass, choices=passes, in_turn=False
)


def pass_defects(state: State) -> Iterator[kit.Defect]:
    lists = {f"/passed/{seat}": cards for seat, cards in enumerate(state.passed)}
    yield from kit.card_defects(lists, state.rules.cards)
    if any(len(cards) > PASS_SIZE for cards in state.passed):
        yield words.defect("/passed", "wrong_pass.too_many")
    elif state.receiver(0) == 0:
        if state.phase is Phase.PASS or any(state.passed):
            yield words.defect("/passed" if any(state.passed) else "/phase", "wrong_pass.none")
    elif state.outcome is None and state.has_passed == (state.phase is Phase.PASS):
        yield words.defect("/passed", "wrong_pass.done" if state.has_passed else "wrong_pass.due")


def received_defects(state: State) -> Iterator[kit.Defect]:
    """A card that a seat was passed is in its hand until it is played."""
    if state.phase is not Phase.PLAY:
        return
    if state.if_sent(State.past_tricks) is None and not state.is_first_trick:
        return
    played = (state.trick, *(trick.cards for trick in state.history))
    shown = {card for cards in (*played, *state.hands) for card in cards or ()}
    for card, seat in state.holders():
        if card not in shown and not kit.has_hidden(state.hands[seat]):
            yield words.defect(f"/hands/{seat}", "wrong_pass.lost", seat=seat, card=card)


def late_club_defects(state: State) -> Iterator[kit.Defect]:
    """The lowest club is gone with the first trick."""
    club, hands = state.rules.lowest_club, enumerate(state.if_sent(State.hands, ()))
    for seat, cards in ((None, state.if_sent(State.trick)), *hands):
        if cards and club in cards and state.phase is Phase.PLAY and not state.is_first_trick:
            pointer = "/trick" if seat is None else f"/hands/{seat}"
            yield words.defect(f"{pointer}/{cards.index(club)}", "out_of_phase.club", card=club)


def first_lead_defects(state: State) -> Iterator[kit.Defect]:
    """The kit's checks on the first lead need to know who holds the club, or need a history."""
    turn, club = state.turn, state.rules.lowest_club
    if state.phase is not Phase.PLAY or turn is None or not state.is_first_trick:
        return
    if not state.trick:
        if not kit.has_hidden(state.hands[turn]) and state.first_leader() is None:
            yield words.defect("/turn", "wrong_turn.lowest_club", seat=turn)
    elif state.trick[0] != club and state.if_sent(State.past_tricks) is None:
        leader = state.open_trick(state.rules.players).leader
        broken = MUST_LEAD_LOWEST_CLUB.broken(seat=leader, card=state.trick[0], cards=(club,))
        yield broken.as_defect("/trick/0")
