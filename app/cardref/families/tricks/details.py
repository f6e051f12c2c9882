"""What an app draws of any trick-taking game. All of it comes from one seat's view."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any

from cardref.declaring import Seat
from cardref.engine.cards.hands import known
from cardref.engine.cards.notation import Card
from cardref.engine.moves.kinds import Play, made
from cardref.engine.moves.verdicts import Violation
from cardref.families.tricks.ranking import Ranking, Trick
from cardref.families.tricks.seating import Ring
from cardref.families.tricks.state import T, TrickState
from cardref.values import Value


class HeldCard(Value):
    """A card in the seat's hand."""

    card: Annotated[Card, "The card."]
    playable: Annotated[bool, "Whether it can be played now."]
    violation: Annotated[Violation | None, "What bars it, while it is the seat's turn to play."] = (
        None
    )


@dataclass(frozen=True)
class PlayedCard:
    """A card in a trick."""

    seat: Annotated[Seat, "Who played it."]
    card: Annotated[Card, "The card."]


@dataclass(frozen=True)
class ShownTrick:
    """A trick, with whose card is whose."""

    cards: Annotated[tuple[PlayedCard, ...], "In playing order."]
    winner: Annotated[Seat, "The seat that is winning it so far, or that took it."]


class TrickDetails(Value):
    hand: Annotated[tuple[HeldCard, ...], "The seat's known cards: trumps first, and high to low."]
    trick: Annotated[ShownTrick | None, "The trick on the table, if there is one."]
    last_trick: Annotated[ShownTrick | None, "The last finished trick, if it is known."]
    to_move: Annotated[
        tuple[Seat, ...], "The seats that the game waits for, as far as the view shows."
    ]


def tricks_shown(seen: TrickState, ranking: Ranking) -> dict[str, Any]:
    """The fields of `TrickDetails` that all see."""
    ring, trick = seen.ring(len(seen.hands)), _on_the_table(seen)
    return {
        "trick": _shown(trick, ranking, ring) if trick else None,
        "last_trick": _shown(seen.history[-1], ranking, ring) if seen.history else None,
    }


def hand_shown(
    seen: T,
    seat: int | None,
    to_move: tuple[int, ...],
    ranking: Ranking,
    suits: Sequence[str],
    judge: Callable[[T, Play], Violation | None],
) -> dict[str, Any]:
    """Its other fields. `suits` are in the order that players hold them."""
    if seat is None:
        return {"hand": (), "to_move": to_move}
    cards = ranking.in_order(known(seen.hands[seat]), suits)
    if seen.phase != "play" or seat not in to_move:
        return {"hand": tuple(map(_waiting, cards)), "to_move": to_move}
    verdicts = ((card, judge(seen, made(Play, seat, card))) for card in cards)
    hand = (
        HeldCard(card=card, playable=False, violation=violation) if violation else _playable(card)
        for card, violation in verdicts
    )
    return {"hand": tuple(hand), "to_move": to_move}


@cache
def _waiting(card: Card) -> HeldCard:
    return HeldCard(card=card, playable=False)


@cache
def _playable(card: Card) -> HeldCard:
    return HeldCard(card=card, playable=True)


def _shown(trick: Trick, ranking: Ranking, ring: Ring) -> ShownTrick:
    played = dict(zip(trick.cards, ring[trick.leader], strict=False))
    cards = tuple(made(PlayedCard, seat, card) for card, seat in played.items())
    return ShownTrick(cards, winner=played[ranking.best(trick.cards)])


def _on_the_table(seen: TrickState) -> Trick | None:
    seats = len(seen.hands)
    if not seen.trick:
        return None
    if seen.turn is not None or len(seen.trick) == seats:
        return seen.open_trick(seats)
    # The hand ended within this trick, perhaps by a lead out of turn. Whoever is a card short has
    # played to it, and where that is hidden, nothing shows whose cards these are.
    order = seen.ring(seats)[0]
    sizes = [len(hand) for seat in order if (hand := seen.hands[seat]) is not None]
    if len(sizes) < len(order):
        return None
    leaders = (seat for place, seat in enumerate(order) if sizes[place] < sizes[place - 1])
    return next((Trick(leader, seen.trick) for leader in leaders), None)
