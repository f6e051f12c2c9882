"""A position in Skat."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Annotated, Any, Self, cast

from cardref.declaring import Between, Mark, Public, Seat, Secret, Under
from cardref.engine.cards.hands import Hand, put
from cardref.engine.cards.notation import HIDDEN, Cards
from cardref.families.tricks.ranking import Ranking, Trick, played_by
from cardref.families.tricks.state import TrickState
from cardref.games.skat.contracts import Bock, Contract, GameValue
from cardref.games.skat.deck import DECK, RANKINGS, SEATS, TRICKS, GameType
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
    """A position in Skat. `kontra`, `re`, `bock` and `conceded` may always be left out."""

    rules: SkatRules
    phase: Phase
    past_tricks: Annotated[
        tuple[Trick, ...],
        Mark.NULL_IS_UNSENT,
        "The finished tricks. The score is counted from them, so null counts as not sent.",
    ]
    skat: Annotated[Secret[Hand], "The two cards of the skat; none while the declarer holds them."]
    passed: Annotated[Public[tuple[Seat, ...]], "During the auction: the seats that have passed."]
    bid: Annotated[Public[GameValue | None], "The highest bid; null until there is one."]
    declarer: Annotated[
        Public[Seat | None], "Who won the auction; null until then, and in a Ramsch."
    ]
    picked_up: Annotated[
        Public[bool], "Whether the declarer has picked up the skat, or a seat holds it now."
    ]
    contract: Annotated[
        Public[Contract | None], "The declared game; null until then, and in a Ramsch."
    ]
    kontra: Annotated[Public[bool], "Whether a defender doubled."]
    re: Annotated[Public[bool], "Whether the declarer redoubled."]
    re_open: Annotated[Public[bool], "After a Kontra: whether the declarer can still say Re."]
    bock: Public[Bock]
    conceded: Annotated[Public[tuple[Seat, ...]], "The seats that have conceded."]
    passed_at_18: Annotated[
        Public[tuple[Seat, ...]],
        Under("kontra_needs_bid"),
        "The seats that passed when they could have bid or held 18.",
    ] = ()
    pushed: Annotated[
        Public[tuple[Seat, ...]], Under("schieberamsch"), "The seats that pushed the skat."
    ] = ()
    played_on_in: Annotated[
        Public[Annotated[int, Between(1, TRICKS)] | None],
        Under("may_play_on"),
        "The trick, counted from 1, in which the declarer last chose to play on; or null.",
    ] = None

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
    def passed_skat_on(self) -> tuple[int, ...]:
        """The seats that have done so in a Schieberamsch, in order."""
        if not self.is_ramsch:
            return ()
        seats = self.from_forehand
        return seats[: seats.index(self.turn)] if self.is_pushing else seats

    @property
    def last_to_discard(self) -> int | None:
        """The one seat that knows its skat. An earlier one would learn what this one kept."""
        if not self.rules.schieberamsch or self.phase is Phase.DISCARD:
            return None
        return next((seat for seat in self.passed_skat_on[::-1] if seat not in self.pushed), None)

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

    def seen_otherwise(self, seat: int | None, view: Self) -> Mapping[str, Any]:
        """An open game lies on the table, and who laid the skat away knows it."""
        seen: dict[str, Any] = {}
        if self.declarer is not None and self.contract is not None and self.contract.ouvert:
            # Sorted: as it is held, its last cards are those that came from the skat.
            hand = self.hands[self.declarer]
            laid_out = hand and tuple(sorted(hand, key=(*DECK, HIDDEN).index))
            seen["hands"] = put(view.hands, self.declarer, laid_out)
        if seat is not None and seat == (self.declarer if self.picked_up else self.last_to_discard):
            seen["skat"] = self.skat
        return seen

    def played_by(self, seat: int) -> Cards:
        """The cards that a seat has played, the open trick's included."""
        return played_by((*self.past_tricks, self.open_trick(SEATS)), self.ring(SEATS), seat)
