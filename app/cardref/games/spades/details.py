"""What an app draws of a Spades table."""

from dataclasses import dataclass
from typing import Annotated, Any

from cardref.declaring import BySide, Count, Seat
from cardref.engine.cards.notation import Cards
from cardref.families.tricks.details import TrickDetails, hand_shown, tricks_shown
from cardref.games.spades.bids import Bids
from cardref.games.spades.play.first_lead import possible_leaders
from cardref.games.spades.play.tricks import judge_play
from cardref.games.spades.scoring.hands import hands_in
from cardref.games.spades.scoring.sides import SideHand, tricks_needed
from cardref.games.spades.state import Phase, SpadesState

# Black and red by turns.
_SUITS = ("spades", "hearts", "clubs", "diamonds")


@dataclass(frozen=True)
class SideDetails:
    """How a side stands in this hand."""

    seats: Annotated[tuple[Seat, ...], "Its seats."]
    contract: Annotated[
        Count | None, "Null until it has bid, if it bid only nil, and in a hand without bidding."
    ]
    tricks_won: Annotated[Count, "All its tricks."]
    tricks_needed: Annotated[Count | None, "How many more would make the contract."]


class SpadesDetails(TrickDetails):
    sides: Annotated[BySide[SideDetails], "By side."]
    trumps: Annotated[Cards, "From the highest down."]
    advisers: Annotated[
        tuple[Seat, ...], "The seats whose number, made or to come, is only advice to the partner."
    ]


def for_all(seen: SpadesState) -> dict[str, Any]:
    ranking = seen.rules.ranking
    return {
        **tricks_shown(seen, ranking),
        "sides": tuple(_side(seen, hand) for hand in hands_in(seen)),
        "trumps": tuple(ranking.suits["spades"][::-1]),
        "advisers": _advisers(seen),
    }


def for_seat(seen: SpadesState, seat: int | None) -> dict[str, Any]:
    return hand_shown(seen, seat, _to_move(seen), seen.rules.ranking, _SUITS, judge_play)


def _to_move(seen: SpadesState) -> tuple[int, ...]:
    if seen.phase is Phase.OVER:
        return ()
    return tuple(possible_leaders(seen)) if seen.turn is None else (seen.turn,)


def _advisers(seen: SpadesState) -> tuple[int, ...]:
    if seen.phase is not Phase.BID and None in seen.bids:
        return ()
    return tuple(Bids(seen.rules, seen.bids, seen.dealer, seen.blind).advisers())


def _side(seen: SpadesState, hand: SideHand) -> SideDetails:
    seats = tuple(seen.rules.seats_of(hand.side))
    if hand.contract is None or not seen.has_bid(hand.side):
        return SideDetails(seats, None, hand.tricks, None)
    return SideDetails(seats, hand.contract, hand.tricks, tricks_needed(seen.rules, hand))
