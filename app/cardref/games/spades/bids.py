"""A hand's bids, and what each of them binds its side to."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardref.engine.errors import Defect
from cardref.games.spades import words
from cardref.games.spades.moves import Call
from cardref.games.spades.rules.options import TeamBid
from cardref.games.spades.rules.rulebook import SpadesRules
from cardref.games.spades.rules.table import opposite


def is_advice(rules: SpadesRules, first: Call | None, second: Call | None) -> bool:
    """Whether the first partner's bid gives way to the second's. A nil stays personal."""
    return rules.team_bid is TeamBid.SECOND_PARTNER and type(first) is type(second) is int


class Bids(NamedTuple):
    """`calls` are by seat. The `dealer` tells which partner bid first.

    `blind` is by side, or empty. Such a contract stands as one partner's bid, with 0 for the other.
    """

    rules: SpadesRules
    calls: Sequence[Call | None]
    dealer: int | None = None
    blind: Sequence[bool] = ()

    def of_side(self, side: int) -> Sequence[Call | None]:
        return self.calls[side :: self.rules.sides]

    def is_blind(self, side: int) -> bool:
        return bool(self.blind) and self.blind[side]

    def blind_defects(self, pointer: str) -> Iterator[Defect]:
        """A blind contract is one number. `pointer` has `{}` where the side goes."""
        for side in filter(self.is_blind, range(len(self.blind))):
            calls = self.of_side(side)
            if any(type(call) is not int for call in calls) or sum(map(bool, calls)) > 1:
                yield words.defect(pointer.format(side), "contradicts_bids", side=side)

    def binding(self, seat: int) -> Call | None:
        """The seat's bid as it counts towards the contract, to which advice adds nothing."""
        if self.rules.team_bid is TeamBid.SECOND_PARTNER and self._only_advises(seat):
            return 0
        return self.calls[seat]

    def _only_advises(self, seat: int) -> bool:
        partner, calls = opposite(seat), self.calls
        if not is_advice(self.rules, calls[seat], calls[partner]):
            return False
        # The gate may lack the dealer, and then refuses only what is illegal whoever dealt.
        if self.dealer is None or self.is_blind(self.rules.side_of(seat)):
            return (calls[seat], seat) < (calls[partner], partner)
        return self._speaks_first(seat)

    def _speaks_first(self, seat: int) -> bool:
        """In either order of bidding, the dealer's left and the dealer's partner do."""
        return self.dealer is not None and (seat - self.dealer) % self.rules.players in (1, 2)

    def advisers(self) -> Iterator[int]:
        """The seats whose bid is advice, or will be if both partners bid a number."""
        if self.rules.team_bid is not TeamBid.SECOND_PARTNER:
            return
        for seat in filter(self._speaks_first, range(len(self.calls))):
            pair = (1 if call is None else call for call in self.of_side(self.rules.side_of(seat)))
            if is_advice(self.rules, *pair) and not self.is_blind(self.rules.side_of(seat)):
                yield seat
