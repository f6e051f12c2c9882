"""What an app draws of any trick-taking game. All of it comes from one seat's view."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from cardref.engine.cards.hands import known
from cardref.engine.cards.notation import Card
from cardref.engine.moves.kinds import Play
from cardref.engine.moves.verdicts import Violation
from cardref.families.tricks.ranking import Ranking, Trick
from cardref.families.tricks.state import T, TrickState
from cardref.values import Value


class HeldCard(Value):
    """It has a `violation` only while it is its holder's turn to play."""

    card: Card
    playable: bool
    violation: Violation | None = None


@dataclass(frozen=True)
class PlayedCard:
    seat: int
    card: Card


@dataclass(frozen=True)
class ShownTrick:
    cards: tuple[PlayedCard, ...]
    winner: int


class TrickDetails(Value):
    hand: tuple[HeldCard, ...]
    trick: ShownTrick | None
    last_trick: ShownTrick | None
    to_move: tuple[int, ...]


def trick_details(
    seen: T,
    seat: int | None,
    to_move: tuple[int, ...],
    ranking: Ranking,
    suits: Sequence[str],
    judge: Callable[[T, Play], Violation | None],
) -> dict[str, Any]:
    """The fields of `TrickDetails`. `suits` are in the order that players hold them."""

    def held(seat: int, card: Card) -> HeldCard:
        if seen.phase != "play" or seat not in to_move:
            return HeldCard(card=card, playable=False)
        if violation := judge(seen, Play(seat, card)):
            return HeldCard(card=card, playable=False, violation=violation)
        return HeldCard(card=card, playable=True)

    hand: tuple[HeldCard, ...] = ()
    if seat is not None:
        hand = tuple(held(seat, card) for card in ranking.in_order(known(seen.hands[seat]), suits))
    seats, trick = len(seen.hands), _on_the_table(seen)
    return {
        "hand": hand,
        "trick": _shown(trick, ranking, seats) if trick else None,
        "last_trick": _shown(seen.history[-1], ranking, seats) if seen.history else None,
        "to_move": to_move,
    }


def _shown(trick: Trick, ranking: Ranking, seats: int) -> ShownTrick:
    played = {card: place % seats for place, card in enumerate(trick.cards, trick.leader)}
    cards = tuple(PlayedCard(seat, card) for card, seat in played.items())
    return ShownTrick(cards, winner=played[ranking.best(trick.cards)])


def _on_the_table(seen: TrickState) -> Trick | None:
    seats = len(seen.hands)
    if not seen.trick:
        return None
    if seen.turn is not None or len(seen.trick) == seats:
        return seen.open_trick(seats)
    # The hand ended within this trick, perhaps by a lead out of turn. Whoever is a card short has
    # played to it, and where that is hidden, nothing shows whose cards these are.
    sizes = [len(hand) for hand in seen.hands if hand is not None]
    if len(sizes) < seats:
        return None
    leaders = (seat for seat in range(seats) if sizes[seat] < sizes[seat - 1])
    return next((Trick(leader, seen.trick) for leader in leaders), None)
