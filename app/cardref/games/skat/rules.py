"""The options and presets of Skat."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from cardref.engine.errors import ConflictingRules
from cardref.engine.options import Conflict, Rulebook, Rules, conflict, option
from cardref.games.skat import words


class Overbid(StrEnum):
    NEXT_MULTIPLE = "next_multiple"
    GAME_VALUE = "game_value"


class EarlyEnd(StrEnum):
    ISKO = "isko"
    ISS = "iss"


class Fouls(StrEnum):
    REJECT = "reject"
    RULE = "rule"


class AllPass(StrEnum):
    PASS_IN = "pass_in"  # noqa: S105 - no password
    RAMSCH = "ramsch"


class RamschSkat(StrEnum):
    LAST_TRICK = "last_trick"
    LOSER = "loser"


class BockAfter(StrEnum):
    SPLIT = "split"
    GRAND_HAND_WON = "grand_hand_won"
    KONTRA_LOST = "kontra_lost"
    RE = "re"


class ListScoring(StrEnum):
    SEEGER_FABIAN = "seeger_fabian"
    PLAIN = "plain"


@dataclass(frozen=True)
class SkatRules(Rules):
    hand_level: bool = option(True, "scoring")
    overbid: Overbid = option(Overbid.NEXT_MULTIPLE, "scoring")
    early_end: EarlyEnd = option(EarlyEnd.ISKO, "ending")
    may_play_on: bool = option(False, "ending")
    fouls: Fouls = option(Fouls.REJECT, "play")
    kontra: bool = option(False, "play")
    kontra_needs_bid: bool = option(False, "play")
    lay_down: bool = option(False, "play")
    all_pass: AllPass = option(AllPass.PASS_IN, "bidding")
    schieberamsch: bool = option(False, "bidding")
    list_scoring: ListScoring = option(ListScoring.SEEGER_FABIAN, "scoring")
    ramsch_skat: RamschSkat = option(RamschSkat.LAST_TRICK, "scoring")
    bock_after: tuple[BockAfter, ...] = option((), "scoring", between=(0, len(BockAfter)))

    def conflicts(self) -> Iterator[Conflict]:
        if self.all_pass is not AllPass.RAMSCH:
            if self.schieberamsch:
                yield conflict("schieberamsch", "all_pass", "needs_ramsch")
            if self.ramsch_skat is RamschSkat.LOSER:
                yield conflict("ramsch_skat", "all_pass", "needs_ramsch")
        if not self.kontra:
            if self.kontra_needs_bid:
                yield conflict("kontra_needs_bid", "kontra", "needs_kontra")
            if {BockAfter.KONTRA_LOST, BockAfter.RE}.intersection(self.bock_after):
                yield conflict("bock_after", "kontra", "needs_kontra")

    def require_kontra(self, pointer: str) -> None:
        if not self.kontra:
            raise ConflictingRules(
                words.defect(pointer, "conflicting_rules.kontra", option="kontra")
            )

    def require_for_phase(self, name: str, phase: str) -> None:
        if name not in self.switched_on:
            found = words.defect(
                "/state/phase", "conflicting_rules.phase", phase=phase, option=name
            )
            raise ConflictingRules(found)

    def require_ramsch(self, pointer: str) -> None:
        if self.all_pass is not AllPass.RAMSCH:
            raise ConflictingRules(
                words.defect(pointer, "conflicting_rules.ramsch", option="all_pass")
            )


_PUB = {"kontra": True, "all_pass": AllPass.RAMSCH, "list_scoring": ListScoring.PLAIN}
RULEBOOK = Rulebook(
    words,
    SkatRules,
    {
        "isko": {},
        "book": {
            "hand_level": False,
            "overbid": Overbid.GAME_VALUE,
            "list_scoring": ListScoring.PLAIN,
        },
        "iss": {"early_end": EarlyEnd.ISS},
        "pub": _PUB,
        "stammtisch": {
            **_PUB,
            "schieberamsch": True,
            "may_play_on": True,
            "kontra_needs_bid": True,
            "bock_after": tuple(BockAfter),
        },
    },
)
