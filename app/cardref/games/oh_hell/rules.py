"""The options of Oh Hell, and what they make of each hand."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from cardref import kit
from cardref.games.oh_hell import words
from cardref.kit import option

_USUAL_CARDS = {3: 10, 4: 10, 5: 10, 6: 8, 7: 7}
_ROTATION = ("spades", "hearts", "diamonds", "clubs", None)


class Schedule(StrEnum):
    DOWN_UP = "down_up"
    UP_DOWN = "up_down"
    DOWN = "down"
    UP = "up"


class Trumps(StrEnum):
    TURNED = "turned"
    SPADES = "spades"
    ROTATING = "rotating"


class Hook(StrEnum):
    ALWAYS = "always"
    NEVER = "never"
    EXCEPT_ONE_CARD = "except_one_card"


class Miss(StrEnum):
    TRICKS = "tricks"
    ZERO = "zero"
    MINUS_DIFFERENCE = "minus_difference"


@dataclass(frozen=True)
class Rules(kit.TrickRules):
    players: int = option(4, "table", between=(3, 7))
    max_cards: int = option(0, "table", between=(0, 17))
    schedule: Schedule = option(Schedule.DOWN_UP, "table")
    trumps: Trumps = option(Trumps.TURNED, "play")
    hook: Hook = option(Hook.ALWAYS, "bidding")
    exact_bonus: int = option(10, "scoring", between=(0, 1000))
    trick_points: int = option(1, "scoring", between=(0, 1000))
    miss: Miss = option(Miss.TRICKS, "scoring")
    tie: kit.Tie = option(kit.Tie.SHARE, "ending")

    def conflicts(self) -> Iterator[kit.Conflict]:
        if self.max_cards > (most := len(self.deck) // self.players):
            yield kit.conflict("max_cards", "players", "too_many_cards", most=most)

    @property
    def largest_hand(self) -> int:
        return self.max_cards or _USUAL_CARDS[self.players]

    @cached_property
    def sizes(self) -> list[int]:
        """Of the hands of a game, in order."""
        up = list(range(1, self.largest_hand + 1))
        down = up[::-1]
        return {
            Schedule.DOWN_UP: down + up[1:],
            Schedule.UP_DOWN: up + down[1:],
            Schedule.DOWN: down,
            Schedule.UP: up,
        }[self.schedule]

    def hand_size(self, hands_before: int) -> int:
        """A hand beyond the schedule plays off a tie."""
        return self.sizes[hands_before] if hands_before < len(self.sizes) else self.largest_hand

    def turns_a_card(self, size: int) -> bool:
        return self.trumps is Trumps.TURNED and size * self.players < len(self.deck)

    def trump(self, hands_before: int, upcard: kit.Card | None) -> str | None:
        if self.trumps is Trumps.TURNED:
            return upcard and kit.SUITS[upcard[1]]
        return _ROTATION[hands_before % len(_ROTATION) if self.trumps is Trumps.ROTATING else 0]

    def has_hook(self, size: int) -> bool:
        """Whether the bids of a hand may not add up to its size."""
        return self.hook is Hook.ALWAYS or (self.hook is Hook.EXCEPT_ONE_CARD and size > 1)


RULEBOOK = kit.Rulebook(words, Rules, {"standard": {}})
