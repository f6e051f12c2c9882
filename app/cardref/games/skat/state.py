"""A position in Skat."""

from collections.abc import Mapping
from enum import StrEnum
from typing import ClassVar, cast

from cardref.engine.cards.hands import Hand
from cardref.engine.cards.notation import Cards
from cardref.families.tricks.ranking import Ranking, Trick
from cardref.families.tricks.state import TrickState
from cardref.games.skat.contracts import Contract
from cardref.games.skat.deck import RANKINGS, SEATS, GameType
from cardref.games.skat.rules import AllPass, Fouls, SkatRules


class Phase(StrEnum):
    BID = "bid"
    DECLARE = "declare"
    DISCARD = "discard"
    PLAY = "play"
    OVER = "over"
    # Only under `schieberamsch`, and only under `may_play_on`.
    PUSH = "push"
    ACCEPT = "accept"


class SkatState(TrickState):
    cards_in_one = ("trick", "skat")
    only_under: ClassVar[Mapping[str, str]] = {
        **TrickState.only_under,
        "passed_at_18": "kontra_needs_bid",
        "pushed": "schieberamsch",
        "played_on_in": "may_play_on",
    }

    phase: Phase
    past_tricks: tuple[Trick, ...]
    rules: SkatRules
    skat: Hand
    passed: tuple[int, ...]
    bid: int | None
    declarer: int | None
    picked_up: bool
    contract: Contract | None
    kontra: bool
    re: bool
    re_open: bool
    bock: int
    conceded: tuple[int, ...]
    passed_at_18: tuple[int, ...] = ()
    pushed: tuple[int, ...] = ()
    played_on_in: int | None = None

    @property
    def forehand(self) -> int:
        return (self.dealer + 1) % SEATS

    @property
    def from_forehand(self) -> tuple[int, int, int]:
        """The seats of forehand, middlehand and rearhand, who is the dealer."""
        dealer = self.dealer
        return (dealer + 1) % SEATS, (dealer + 2) % SEATS, dealer

    @property
    def is_ramsch(self) -> bool:
        """Whether all have passed, and the hand is played, or has been, without a declarer."""
        return self.is_pushing or (self._all_passed and self.rules.all_pass is AllPass.RAMSCH)

    @property
    def is_pushing(self) -> bool:
        """Whether the skat is going round before a Schieberamsch."""
        if not self.rules.schieberamsch:
            return False
        return self.phase is Phase.PUSH or (self.phase is Phase.DISCARD and self.declarer is None)

    @property
    def is_passed_in(self) -> bool:
        """Whether all have passed, and the hand is not played."""
        return self._all_passed and self.rules.all_pass is AllPass.PASS_IN

    @property
    def _all_passed(self) -> bool:
        return self.contract is None and self.phase in (Phase.PLAY, Phase.OVER)

    @property
    def declared_game(self) -> Contract:
        """The contract, for the rules of a hand in play that is no Ramsch."""
        return cast("Contract", self.contract)

    @property
    def fouls_are_ruled(self) -> bool:
        """Whether a foul ends the hand. A Ramsch has no side that could lose by one."""
        return self.rules.fouls is Fouls.RULE and not self.is_ramsch

    @property
    def ranking(self) -> Ranking:
        """Unless a game is declared, only the jacks are trumps."""
        contract = self.contract
        return RANKINGS[contract.game if contract else GameType.GRAND]

    def open_trick(self, seats: int) -> Trick:
        is_given_up = self.turn is None or self.if_sent(SkatState.phase) is Phase.ACCEPT
        # Then there is no turn to count back from.
        return self.trick_by_history if is_given_up and self.trick else super().open_trick(seats)

    @property
    def trick_by_history(self) -> Trick:
        """The open trick, with the leader that the finished ones give it."""
        if not self.past_tricks:
            return Trick(self.forehand, self.trick)
        last = self.past_tricks[-1]
        return Trick(self.ranking.winner(last.leader, last.cards), self.trick)

    def played_by(self, seat: int) -> Cards:
        """The cards that a seat has played, the open trick's included."""
        return tuple(
            trick.cards[place]
            for trick in (*self.past_tricks, self.open_trick(SEATS))
            if (place := (seat - trick.leader) % SEATS) < len(trick.cards)
        )
