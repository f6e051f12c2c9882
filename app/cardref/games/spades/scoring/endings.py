"""How a game of Spades ends, and who wins it."""

from collections.abc import Collection, Sequence
from enum import StrEnum

from cardref.engine.scoring.scores import Outcome
from cardref.games.spades.rules.options import Scoring, Tie
from cardref.games.spades.state import Tallies


class Ending(StrEnum):
    """Why a game ended."""

    RENEGE = "renege"
    BOSTON = "boston"
    TARGET = "target"
    LOSING_SCORE = "losing_score"
    MAX_SETS = "max_sets"
    MAX_HANDS = "max_hands"
    CONCEDED = "conceded"


def outcome_of(
    rules: Scoring, tallies: Tallies, forfeited: Collection[int] = (), boston: int | None = None
) -> Outcome | None:
    """The outcome after a hand.

    `forfeited` are the sides that a renege costs the game; `boston` took every trick.
    """
    if boston is not None and rules.boston_wins and boston not in forfeited:
        # Another side's renege comes first in naming the reason, but does not take the win away.
        return Outcome((boston,), Ending.RENEGE if forfeited else Ending.BOSTON)
    endings = {
        Ending.RENEGE: forfeited,
        Ending.TARGET: max(tallies.scores) >= rules.target,
        Ending.LOSING_SCORE: _at_losing_score(rules, tallies),
        Ending.MAX_SETS: _at_max_sets(rules, tallies),
        Ending.MAX_HANDS: 0 < rules.max_hands <= tallies.hands_played,
    }
    reason = next((reason for reason, reached in endings.items() if reached), None)
    if reason is None:
        return None
    winners = sides_ahead(rules, tallies, forfeited)
    if len(winners) == 1:
        return Outcome(winners, reason)
    if rules.tie is Tie.DRAW:
        return Outcome((), reason)
    # The next deal knows only the tallies. If they end the game, the tie cannot be played off.
    return Outcome(winners, reason) if forfeited and outcome_of(rules, tallies) else None


def tally_that_ends(rules: Scoring, tallies: Tallies, outcome: Outcome) -> str:
    """The name of the tally by which the game has this outcome."""
    if outcome.reason is Ending.MAX_SETS:
        return "sets" if _reaching(rules.max_sets, tallies.sets) else "sets_running"
    return "hands_played" if outcome.reason is Ending.MAX_HANDS else "scores"


def sides_ahead(rules: Scoring, tallies: Tallies, forfeited: Collection[int]) -> tuple[int, ...]:
    """Those with the best score among the sides that have not lost."""
    lost = {*forfeited, *_lost(rules, tallies)}
    return highest(tallies.scores, range(len(tallies.scores)), lost)


def conceded_by(rules: Scoring, tallies: Tallies, side: int) -> Outcome:
    """A concession ends the game at once, so sides that cannot play a tie off share the win."""
    others = [other for other in range(len(tallies.scores)) if other != side]
    # While a tie is played off, a side that has already lost is still at the table.
    winners = highest(tallies.scores, others, _lost(rules, tallies))
    drawn = len(winners) > 1 and rules.tie is Tie.DRAW
    return Outcome(() if drawn else winners, Ending.CONCEDED)


def _lost(rules: Scoring, tallies: Tallies) -> list[int]:
    return _at_losing_score(rules, tallies) + _at_max_sets(rules, tallies)


def _at_losing_score(rules: Scoring, tallies: Tallies) -> list[int]:
    floor = rules.losing_score
    return [side for side, score in enumerate(tallies.scores) if floor and score <= floor]


def _at_max_sets(rules: Scoring, tallies: Tallies) -> list[int]:
    in_all = _reaching(rules.max_sets, tallies.sets)
    return in_all + _reaching(rules.max_sets_running, tallies.sets_running)


def _reaching(limit: int, tally: Sequence[int]) -> list[int]:
    return [side for side, count in enumerate(tally) if 0 < limit <= count]


def highest(
    scores: Sequence[int], sides: Sequence[int], lost: Collection[int] = ()
) -> tuple[int, ...]:
    standing = [side for side in sides if side not in lost] or sides
    best = max(scores[side] for side in standing)
    return tuple(side for side in standing if scores[side] == best)
