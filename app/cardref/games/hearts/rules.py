"""The options of Hearts, and the cards that they bar."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from cardref import kit
from cardref.games.hearts import words
from cardref.kit import Bar, Cards, When, option

HEARTS = frozenset(card for card in kit.FULL_DECK if card[1] == "H")
QUEEN, JACK = "QS", "JD"
QUEEN_POINTS = 13
ALL_POINTS = len(HEARTS) + QUEEN_POINTS
# So that all get equally many cards.
_LEFT_OUT = {3: ("2D",), 4: (), 5: ("2D", "2C")}

MUST_LEAD_LOWEST_CLUB = words.law("must_lead_lowest_club")
POINTS_ON_FIRST_TRICK = words.law("points_on_first_trick")
HEARTS_NOT_BROKEN = words.law("hearts_not_broken")


class Passing(StrEnum):
    ROTATING = "rotating"
    LEFT = "left"
    NONE = "none"


class FirstTrick(StrEnum):
    NO_POINTS = "no_points"
    FREE = "free"


class HeartLead(StrEnum):
    BROKEN = "broken"
    ANYTIME = "anytime"


class Moon(StrEnum):
    OTHERS = "others"
    SELF = "self"
    BEST = "best"


class HeartsBroken(kit.Event):
    """The card that was just played has broken hearts."""


@dataclass(frozen=True)
class Rules(kit.TrickRules, kit.TargetRules):
    players: int = option(4, "table", between=(3, 5))
    passing: Passing = option(Passing.ROTATING, "table")
    first_trick: FirstTrick = option(FirstTrick.NO_POINTS, "play")
    heart_lead: HeartLead = option(HeartLead.BROKEN, "play")
    queen_breaks_hearts: bool = option(False, "play")
    queen_must_be_led: bool = option(True, "play")
    jack_of_diamonds: int = option(0, "scoring", between=(0, 100))
    no_trick_bonus: int = option(0, "scoring", between=(0, 100))
    moon: Moon = option(Moon.OTHERS, "scoring")

    @cached_property
    def deck(self) -> Cards:
        return tuple(card for card in kit.FULL_DECK if card not in _LEFT_OUT[self.players])

    @property
    def lowest_club(self) -> str:
        return self.deck[0]

    def pass_distance(self, hands_before: int) -> int:
        """How many seats to the left the cards go: left, right, across and none, by turns."""
        rotation = (1, 3, 2, 0) if self.players == 4 else (1, self.players - 1, 0)
        turns = {Passing.ROTATING: rotation, Passing.LEFT: (1,), Passing.NONE: (0,)}[self.passing]
        return turns[hands_before % len(turns)]

    @cached_property
    def breaking(self) -> kit.Breaking:
        cards = HEARTS | {QUEEN} if self.queen_breaks_hearts else HEARTS
        return kit.Breaking("hearts_broken", cards, HeartsBroken)

    @cached_property
    def bars(self) -> list[Bar]:
        deck, club, points = self.cards, frozenset([self.lowest_club]), HEARTS | {QUEEN}
        bars = [Bar(MUST_LEAD_LOWEST_CLUB, When.FIRST_LEAD, deck - club, club, is_certain=True)]
        if self.first_trick is FirstTrick.NO_POINTS:
            bars.append(Bar(POINTS_ON_FIRST_TRICK, When.FIRST_TRICK, points, deck - points))
        if self.heart_lead is HeartLead.BROKEN:
            instead = deck - (HEARTS if self.queen_must_be_led else points)
            bars.append(Bar(HEARTS_NOT_BROKEN, When.UNBROKEN_LEAD, HEARTS, instead))
        return bars


RULEBOOK = kit.Rulebook(words, Rules, {"standard": {}, "omnibus": {"jack_of_diamonds": 10}})


def points_of(card: kit.Card) -> int:
    return QUEEN_POINTS if card == QUEEN else int(card in HEARTS)
