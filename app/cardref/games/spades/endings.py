"""How a game of Spades ends, and who wins it."""

from collections.abc import Collection, Sequence

from cardref.core.scores import Outcome
from cardref.games.spades.options import Scoring, Tie
from cardref.games.spades.state import Tallies


def outcome_of(
    rules: Scoring, tallies: Tallies, forfeited: Collection[int] = (), boston: int | None = None
) -> Outcome | None:
    """The outcome after a hand.

    `forfeited` are the sides that a renege costs the game; `boston` took every trick.
    """
    scores = tallies.scores
    sunk = [
        s for s, score in enumerate(scores) if rules.losing_score and score <= rules.losing_score
    ]
    set_out = [side for side, sets in enumerate(tallies.sets) if 0 < rules.max_sets <= sets]
    if boston is not None and rules.boston_wins and not forfeited:
        return Outcome((boston,), "boston")
    endings = {
        "renege": forfeited,
        "target": max(scores) >= rules.target,
        "losing_score": sunk,
        "max_sets": set_out,
        "max_hands": 0 < rules.max_hands <= tallies.hands_played,
    }
    reason = next((reason for reason, reached in endings.items() if reached), None)
    if reason is None:
        return None
    winners = _highest(scores, lost={*forfeited, *sunk, *set_out})
    if len(winners) == 1:
        return Outcome(winners, reason)
    return Outcome((), reason) if rules.tie is Tie.DRAW else None


def conceded_by(rules: Scoring, scores: Sequence[int], side: int) -> Outcome:
    """A concession ends the game at once, so sides that cannot play a tie off share the win."""
    winners = _highest(scores, lost={side})
    drawn = len(winners) > 1 and rules.tie is Tie.DRAW
    return Outcome(() if drawn else winners, "conceded")


def _highest(scores: Sequence[int], lost: Collection[int]) -> tuple[int, ...]:
    sides = range(len(scores))
    standing = [side for side in sides if side not in lost] or sides
    best = max(scores[side] for side in standing)
    return tuple(side for side in standing if scores[side] == best)
