"""The options and presets of Slapjack."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from cardref.engine.options import Conflict, Rulebook, Rules, conflict, option
from cardref.games.slapjack import words


class Flipping(StrEnum):
    TOGETHER = "together"
    IN_TURN = "in_turn"


class FalseSlap(StrEnum):
    PAY_EACH = "pay_each"
    PAY_FLIPPER = "pay_flipper"
    BURN = "burn"


class ReEntry(StrEnum):
    ALWAYS = "always"
    NEXT_JACK = "next_jack"
    NEVER = "never"


class Target(StrEnum):
    JACK = "jack"
    DOUBLE = "double"
    SANDWICH = "sandwich"


@dataclass(frozen=True)
class SlapjackRules(Rules):
    players: int = option(2, "table", between=(2, 6))
    flip: Flipping = option(Flipping.TOGETHER, "play")
    false_slap: FalseSlap = option(FalseSlap.PAY_EACH, "play")
    re_entry: ReEntry = option(ReEntry.ALWAYS, "play")
    slap_on: tuple[Target, ...] = option((Target.JACK,), "play", between=(1, 3))
    jack_stops_play: bool = option(False, "play")
    games_to_win: int = option(1, "ending", between=(1, 1000))

    @property
    def only_jacks(self) -> bool:
        return set(self.slap_on) <= {Target.JACK}

    def conflicts(self) -> Iterator[Conflict]:
        if self.flip is Flipping.TOGETHER and not self.only_jacks:
            yield conflict("slap_on", "flip", "needs_in_turn")


RULEBOOK = Rulebook(
    words,
    SlapjackRules,
    {
        "book": {},
        "classic": {
            "flip": Flipping.IN_TURN,
            "false_slap": FalseSlap.PAY_FLIPPER,
            "re_entry": ReEntry.NEXT_JACK,
        },
    },
)
