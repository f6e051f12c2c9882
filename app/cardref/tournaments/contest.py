"""What a tournament asks of a game."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any

from cardref.engine.game import Game
from cardref.engine.scoring.sheets import Figures, Sheet


class Contest:
    """Its tables. `sent` is always the rules as a caller gave them."""

    # The facts that settle a hand's score, where a pad can have them all: bids, and tricks.
    pad_facts: Sequence[str] = ()

    def __init__(self, game: Game[Any]) -> None:
        self.game = game

    def sides(self, rules: Any) -> int:
        return len(list(self.game.sides(rules)))

    def table_sizes(self, sent: Mapping[str, Any]) -> Sequence[int]:
        """How many entrants may share a table: the usual number, then any that will do."""
        return (self.sides(self.rules_at(sent)),)

    def rules_at(self, sent: Mapping[str, Any], entrants: int = 0) -> Any:  # noqa: ARG002
        """The rules for a table of so many."""
        return self.game.rulebook.rules_in({"rules": sent})


class MatchContest(Contest, ABC):
    """A game that ends with a score for each side."""

    lowest_wins = False
    # Whether more than two sides are ranked by their points, and not by their wins.
    sums_points = True

    @abstractmethod
    def can_score(self, rules: Any, points: Sequence[int], known: Figures) -> bool | None:
        """Whether a hand can bring the sides these points; None if the game cannot tell.

        `known` has the `hands_played` and the `scores` before it, and any facts of its own.
        """

    @abstractmethod
    def has_ended(self, rules: Any, scores: Sequence[int], hands: int) -> bool: ...

    @abstractmethod
    def highest_score(self, rules: Any) -> int:
        """No game ends with a side above this."""

    @abstractmethod
    def by_sheet(
        self, rules: Any, rows: Sequence[Figures]
    ) -> tuple[Sheet[Any], tuple[int, ...], tuple[int, ...]]:
        """The rows as scored, the sides that are ahead after them, and the final scores."""

    def can_end(self, rules: Any, scores: Sequence[int]) -> bool:  # noqa: ARG002
        """Whether the sides can have these scores at once, though none is too high by itself."""
        return True

    def score(self, rules: Any, facts: Figures) -> Any:
        """A hand's score, from its `pad_facts`."""
        return self.game.score_hand({**facts, "rules": rules.given})

    def rules_shown(self, rules: Any, tricks: Sequence[Sequence[int]]) -> Mapping[str, Any]:  # noqa: ARG002
        """The options that a pad was plainly kept under, by the tricks in each of its hands."""
        return {}

    def share_played(self, rules: Any, hands: int) -> float | None:  # noqa: ARG002
        """How much of a game so many hands are, if it always has the same number."""
        return None

    def final_scores(self, rules: Any, hands: Sequence[Sequence[int]]) -> tuple[int, ...]:  # noqa: ARG002
        """From each hand's points."""
        return tuple(map(sum, zip(*hands, strict=True)))

    def ahead(self, rules: Any, scores: Sequence[int]) -> tuple[int, ...]:  # noqa: ARG002
        best = min(scores) if self.lowest_wins else max(scores)
        return tuple(side for side, score in enumerate(scores) if score == best)
