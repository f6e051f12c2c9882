"""A hand's bids, and what each of them binds its side to."""

from collections.abc import Sequence
from typing import NamedTuple

from cardref.games.spades.moves import Call
from cardref.games.spades.rules.options import TeamBid
from cardref.games.spades.rules.rulebook import SpadesRules
from cardref.games.spades.rules.table import opposite


def is_advice(rules: SpadesRules, first: Call | None, second: Call | None) -> bool:
    """Whether the first partner's bid gives way to the second's. A nil stays personal."""
    return rules.team_bid is TeamBid.SECOND_PARTNER and type(first) is type(second) is int


class Bids(NamedTuple):
    """`calls` are by seat. The `dealer` tells which partner bid first."""

    rules: SpadesRules
    calls: Sequence[Call | None]
    dealer: int | None = None

    def binding(self, seat: int) -> Call | None:
        """The seat's bid as it counts towards the contract, to which advice adds nothing."""
        if self.rules.team_bid is TeamBid.SECOND_PARTNER and self._only_advises(seat):
            return 0
        return self.calls[seat]

    def _only_advises(self, seat: int) -> bool:
        partner, calls = opposite(seat), self.calls
        if not is_advice(self.rules, calls[seat], calls[partner]):
            return False
        if self.dealer is None:
            # For the gate, which refuses only bids that are illegal whoever dealt.
            return (calls[seat], seat) < (calls[partner], partner)
        # In either order of bidding, the dealer's left and the dealer's partner speak first.
        return (seat - self.dealer) % self.rules.players in (1, 2)
