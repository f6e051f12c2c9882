"""What a declarer can play, and what can be bid."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, TypeAlias

from cardref.declaring import Between
from cardref.engine.errors import Defect
from cardref.engine.moves.verdicts import Violation
from cardref.games.skat import laws, words
from cardref.games.skat.deck import TOP_TRUMPS, GameType

BASE_VALUES = {
    GameType.DIAMONDS: 9,
    GameType.HEARTS: 10,
    GameType.SPADES: 11,
    GameType.CLUBS: 12,
    GameType.GRAND: 24,
}
# By hand and ouvert.
_NULL_VALUES = {(False, False): 23, (True, False): 35, (False, True): 46, (True, True): 59}
# Game, hand, Schneider and Schwarz with their announcements, and ouvert.
_LEVELS_BESIDES_MATADORS = 7

BIDS = tuple(
    sorted(
        {
            base * levels
            for game, base in BASE_VALUES.items()
            for levels in range(2, len(TOP_TRUMPS[game]) + _LEVELS_BESIDES_MATADORS + 1)
        }.union(_NULL_VALUES.values())
    )
)
_GAME_VALUES = frozenset(BIDS)

RE_WITHOUT_KONTRA = words.defect("/re", "no_kontra")


GameValue: TypeAlias = Annotated[int, Between(0, 9999), "A game value."]
Bock: TypeAlias = Annotated[int, Between(0, 8), "How many times Bock rounds double this hand."]


class Announcement(StrEnum):
    SCHNEIDER = "schneider"
    SCHWARZ = "schwarz"


@dataclass(frozen=True)
class Contract:
    """A declared game. What another field or the state implies may be left out."""

    game: Annotated[GameType, "The trumps, or grand or null."]
    hand: Annotated[bool | None, "Played without picking up the skat."] = None
    ouvert: Annotated[bool, "Played face up. In a suit or grand it includes Schwarz announced."] = (
        False
    )
    announced: Annotated[Announcement | None, "What the declarer promises, in a hand game."] = None

    @property
    def is_null(self) -> bool:
        return self.game is GameType.NULL

    @property
    def null_value(self) -> int:
        return _NULL_VALUES[bool(self.hand), self.ouvert]

    @property
    def needs_hand(self) -> bool:
        return not self.is_null and (self.ouvert or self.announced is not None)

    def completed(self, picked_up: bool | None = None) -> "Contract":
        """The contract with all that its fields imply, and the pick-up if that is known."""
        hand = self.hand
        if hand is None:
            hand = self.needs_hand if picked_up is None else not picked_up
        announced = Announcement.SCHWARZ if self.ouvert and not self.is_null else self.announced
        return Contract(self.game, hand, self.ouvert, announced)


def declarable(*, hand: bool) -> Iterator[Contract]:
    """Every contract once, in its completed form."""
    for game in GameType:
        yield Contract(game, hand)
        if game is GameType.NULL:
            yield Contract(game, hand, ouvert=True)
        elif hand:
            yield from (Contract(game, hand, announced=level) for level in Announcement)
            yield Contract(game, hand, ouvert=True).completed()


def judge_game_value(bid: int) -> Violation | None:
    if bid in _GAME_VALUES:
        return None
    lower = [value for value in BIDS if value < bid]
    higher = [value for value in BIDS if value > bid]
    return laws.NOT_A_GAME_VALUE.broken(bid=bid, nearest=(*lower[-1:], *higher[:1]))


def judge_contract(contract: Contract, bid: int | None) -> Violation | None:
    """Judge a completed contract."""
    if contract.is_null and contract.announced:
        return laws.NULL_ANNOUNCED.broken(announced=contract.announced)
    if contract.needs_hand and not contract.hand:
        if contract.ouvert:
            return laws.NEEDS_HAND_GAME.broken("ouvert")
        return laws.NEEDS_HAND_GAME.broken("announced", announced=contract.announced)
    if contract.is_null and bid is not None and contract.null_value < bid:
        return laws.NULL_BELOW_BID.broken(value=contract.null_value, bid=bid)
    return None


def bid_defects(bid: int | None) -> Iterator[Defect]:
    if bid is not None and (violation := judge_game_value(bid)):
        yield violation.as_defect("/bid")


def contract_defects(contract: Contract, bid: int | None) -> Iterator[Defect]:
    violation = judge_contract(contract, bid)
    if violation is None:
        return
    if violation.code == laws.NULL_BELOW_BID.code:
        yield words.defect("/bid", "null_below_bid", cause=violation.wording)
    else:
        field = "ouvert" if contract.ouvert and not contract.is_null else "announced"
        yield violation.as_defect(f"/contract/{field}")
