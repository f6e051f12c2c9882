"""What a knock scores, and what a game comes to."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Annotated, NamedTuple

from cardref import kit
from cardref.games.gin_rummy import melds as melding
from cardref.games.gin_rummy import words
from cardref.games.gin_rummy.melds import Laid, Melds
from cardref.games.gin_rummy.rules import Rules
from cardref.kit import BySeat, BySide, Cards, Count, Line, Public


class Tallies(kit.Tallies):
    hands_won: Annotated[Public[BySide[Count]], "How many hands each player has won."]


class Result(Tallies):
    final_scores: Annotated[
        BySide[int] | None, "With the game's bonuses, once a player has reached the target."
    ]
    final_lines: Annotated[tuple[Line, ...], "Those bonuses, step by step."]


class Score(Result, kit.Score):
    melds: Annotated[BySeat[Melds], "By seat: the melds that it lays down."]
    deadwood: Annotated[BySeat[Count], "By seat: what it has left, after laying off."]
    laid_off: Annotated[Cards, "The cards that were laid off on the knocker's melds."]


class Showdown(NamedTuple):
    knocker: int
    own: Laid
    other: Laid

    @property
    def is_gin(self) -> bool:
        return not self.own.deadwood

    @property
    def winner(self) -> int:
        is_undercut = not self.is_gin and self.other.deadwood <= self.own.deadwood
        return 1 - self.knocker if is_undercut else self.knocker

    @property
    def by_seat(self) -> tuple[Laid, Laid]:
        return (self.other, self.own) if self.knocker else (self.own, self.other)


@lru_cache(maxsize=16)  # a score asks for its lines, its violations and its figures
def showdown(hands: tuple[Cards, ...], knocker: int, named: Melds | None) -> Showdown:
    """Of the knocker's ways to the least deadwood, the best leaves the other player the most."""
    hand, others = hands[knocker], hands[1 - knocker]
    ways = melding.best_ways(hand) if named is None else [melding.as_named(hand, named)]
    # A long run can be cut in many ways that all offer the same, and one answer does for them.
    offering: dict[tuple[Cards, ...], Laid] = {}
    for own in ways:
        offering.setdefault(melding.lay_offs(others, own.melds) if own.deadwood else (), own)
    shown = (
        Showdown(knocker, own, melding.best_answer(others, chains))
        for chains, own in offering.items()
    )
    return max(shown, key=lambda each: each.other.deadwood)


def hand_lines(rules: Rules, shown: Showdown) -> Iterator[Line]:
    winner, own, other = shown.winner, shown.own.deadwood, shown.other.deadwood
    left = {"seat": winner, "loser": 1 - winner, "more": max(own, other), "less": min(own, other)}
    yield words.line("deadwood", abs(other - own), winner, **left)
    if shown.is_gin:
        yield words.line("gin", rules.gin_bonus, winner, seat=winner)
    elif winner != shown.knocker:
        yield words.line("undercut", rules.undercut_bonus, winner, seat=winner)


def game_lines(
    rules: Rules, winner: int, scores: Sequence[int], hands_won: Sequence[int]
) -> Iterator[Line]:
    if scores[1 - winner]:
        yield words.line("game_bonus", rules.game_bonus, winner, seat=winner)
    else:
        yield words.line("game_bonus.shutout", 2 * rules.game_bonus, winner, seat=winner)
    for seat, won in enumerate(hands_won):
        if won:
            each = rules.box_bonus
            yield words.line("box_bonus", won * each, seat, seat=seat, count=won, each=each)
