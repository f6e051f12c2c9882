"""What an app draws of a Skat table."""

from dataclasses import dataclass
from typing import Annotated, Any

from cardref.declaring import Count, Seat
from cardref.engine.cards.notation import Cards
from cardref.families.tricks.details import TrickDetails, hand_shown, tricks_shown
from cardref.games.skat.deck import SEATS, SUIT_ORDER, TOP_TRUMPS, GameType, card_points
from cardref.games.skat.play.calls import may_consent
from cardref.games.skat.play.tricks import judge_play
from cardref.games.skat.state import Phase, SkatState


@dataclass(frozen=True)
class SideDetails:
    """What a side has taken in this hand.

    The skat is not counted: only the declarer may know it.
    """

    seats: Annotated[tuple[Seat, ...], "Its seats."]
    tricks_won: Annotated[Count, "Its tricks."]
    card_points: Annotated[Count, "The card points in them, without the skat."]


class SkatDetails(TrickDetails):
    forehand: Annotated[Seat, "The seat on the dealer's left."]
    middlehand: Annotated[Seat, "The next seat."]
    rearhand: Annotated[Seat, "The seat that dealt."]
    trumps: Annotated[Cards, "From the highest down. None until a game is declared, and in a null."]
    sides: Annotated[
        tuple[SideDetails, ...],
        "The declarer, then the defenders; in a Ramsch, each seat; none during the auction.",
    ]
    ramsch: Annotated[bool, "Whether all have passed, and the hand is played as a Ramsch."]
    may_consent: Annotated[
        tuple[Seat, ...],
        "The defenders, while the declarer's concession waits. Either consents with `concede`.",
    ]


def for_all(seen: SkatState) -> dict[str, Any]:
    forehand, middlehand, rearhand = seen.from_forehand
    return {
        **tricks_shown(seen, seen.ranking),
        "forehand": forehand,
        "middlehand": middlehand,
        "rearhand": rearhand,
        "trumps": _trumps(seen),
        "sides": tuple(_side(seen, seats) for seats in _sides(seen)),
        "ramsch": seen.is_ramsch,
        "may_consent": may_consent(seen),
    }


def for_seat(seen: SkatState, seat: int | None) -> dict[str, Any]:
    to_move = () if seen.phase is Phase.OVER or seen.turn is None else (seen.turn,)
    return hand_shown(seen, seat, to_move, seen.ranking, SUIT_ORDER, judge_play)


def _trumps(seen: SkatState) -> Cards:
    if seen.contract is not None:
        return TOP_TRUMPS[seen.contract.game]
    return TOP_TRUMPS[GameType.GRAND] if seen.is_ramsch else ()


def _sides(seen: SkatState) -> list[tuple[int, ...]]:
    if seen.declarer is not None:
        return [(seen.declarer,), tuple(seat for seat in range(SEATS) if seat != seen.declarer)]
    return [(seat,) for seat in range(SEATS)] if seen.is_ramsch else []


def _side(seen: SkatState, seats: tuple[int, ...]) -> SideDetails:
    winner = seen.ranking.winner
    won = [each.cards for each in seen.history if winner(each.leader, each.cards) in seats]
    return SideDetails(seats, len(won), sum(map(card_points, won)))
