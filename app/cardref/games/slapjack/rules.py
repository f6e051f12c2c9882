"""The options and presets of Slapjack."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from cardref.engine.options import Conflict, Preset, Rulebook, Rules, option
from cardref.families.realtime.matches import GAMES_TO_WIN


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
    players: int = option(2, "How many play.", between=(2, 6))
    flip: Flipping = option(
        Flipping.TOGETHER,
        "`together`: one flip shows a card from each stack that has any. `in_turn`: it shows a "
        "single card, from the seat whose turn it is.",
    )
    false_slap: FalseSlap = option(
        FalseSlap.PAY_EACH,
        "What a false slap costs: a card to every other player (`pay_each`), one to whoever "
        "turned the slapped card (`pay_flipper`), or one under the table (`burn`).",
    )
    re_entry: ReEntry = option(
        ReEntry.ALWAYS,
        "When a player with no cards may slap back in: `always`, only on the `next_jack`, or "
        "`never`.",
    )
    slap_on: tuple[Target, ...] = option(
        (Target.JACK,),
        "What wins the table: a `jack`; with `flip` `in_turn` also a `double` (two of a rank "
        "running) or a `sandwich` (two of a rank with one card between).",
        between=(1, 3),
    )
    games_to_win: int = option(1, GAMES_TO_WIN, between=(1, 1000))

    @property
    def only_jacks(self) -> bool:
        return all(target is Target.JACK for target in self.slap_on)

    def conflicts(self) -> Iterator[Conflict]:
        if self.flip is Flipping.TOGETHER and not self.only_jacks:
            yield Conflict("slap_on", "flip", "doubles and sandwiches need cards turned `in_turn`.")


RULEBOOK = Rulebook(
    SlapjackRules,
    {
        "book": Preset("As in The Book of Card Games."),
        "classic": Preset(
            "Turning in turn, with one chance to come back.",
            {
                "flip": Flipping.IN_TURN,
                "false_slap": FalseSlap.PAY_FLIPPER,
                "re_entry": ReEntry.NEXT_JACK,
            },
        ),
    },
)
