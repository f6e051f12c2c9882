"""The options and presets of Skat."""

from dataclasses import dataclass
from enum import StrEnum

from cardref.engine.errors import ConflictingRules
from cardref.engine.options import Preset, Rulebook, Rules, option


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


class ListScoring(StrEnum):
    SEEGER_FABIAN = "seeger_fabian"
    PLAIN = "plain"


@dataclass(frozen=True)
class SkatRules(Rules):
    hand_level: bool = option(True, "Whether playing hand adds a level to a suit or grand game.")
    overbid: Overbid = option(
        Overbid.NEXT_MULTIPLE,
        "What an overbid game is lost at. `next_multiple`: the smallest multiple of its base that "
        "reaches the bid. `game_value`: its own value.",
    )
    early_end: EarlyEnd = option(
        EarlyEnd.ISKO,
        "How a hand that is given up is ruled. `isko`: by the International Skat Order. `iss`: as "
        "on the International Skat Server, where the other side gets the remaining tricks and "
        "play stops once an announcement is lost.",
    )
    fouls: Fouls = option(
        Fouls.REJECT,
        "`reject`: a revoke or a lead out of turn is refused. `rule`: it is a foul, which ends "
        "the hand as if that side had given it up.",
    )
    kontra: bool = option(
        False,
        "Whether Kontra and Re are played. Kontra is open to a defender until his first card, and "
        "Re to the declarer until he next plays one.",
    )
    all_pass: AllPass = option(
        AllPass.PASS_IN,
        "When nobody bids. `pass_in`: the deal moves on. `ramsch`: each plays for himself, and "
        "whoever takes most points loses them.",
    )
    list_scoring: ListScoring = option(
        ListScoring.SEEGER_FABIAN,
        "`plain`: a player's total is the sum of his games. `seeger_fabian`: also 50 for a game "
        "won, -50 for one lost, and 40 (30 at a table of four) for each that another loses.",
    )

    def require_kontra(self, pointer: str) -> None:
        if not self.kontra:
            message = "A Kontra conflicts with the option `kontra`: these rules have none."
            raise ConflictingRules.at(pointer, ConflictingRules.code, message)

    def require_ramsch(self, pointer: str) -> None:
        if self.all_pass is not AllPass.RAMSCH:
            message = "A Ramsch conflicts with the option `all_pass`: these rules pass the deal in."
            raise ConflictingRules.at(pointer, ConflictingRules.code, message)


RULEBOOK = Rulebook(
    SkatRules,
    {
        "isko": Preset("The International Skat Order, with tournament lists."),
        "book": Preset(
            "As in The Book of Card Games.",
            {"hand_level": False, "overbid": Overbid.GAME_VALUE, "list_scoring": ListScoring.PLAIN},
        ),
        "iss": Preset("As on the International Skat Server.", {"early_end": EarlyEnd.ISS}),
        "pub": Preset(
            "With Kontra, Re and Ramsch.",
            {"kontra": True, "all_pass": AllPass.RAMSCH, "list_scoring": ListScoring.PLAIN},
        ),
    },
)
