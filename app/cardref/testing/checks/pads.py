"""What a game tells a pad agrees with how it scores in play."""

from cardref import registry
from cardref.engine.errors import UnknownGame
from cardref.testing.playouts import Turns
from cardref.testing.table import Table, check
from cardref.tournaments.contest import Contest, MatchContest


@check
def a_hand_that_was_scored_in_play_can_stand_on_a_pad(table: Table, turns: Turns) -> None:
    state = table.library.replay(state=turns[0].state, moves=[]).state
    score, contest = turns[-1].reply["score"], _contest_of(table.referee.game)
    if score is None or not isinstance(contest, MatchContest):
        return
    known = {name: getattr(state, name) for name in ("scores", "hands_played")}
    assert contest.can_score(state.rules, score["points"], known) is not False, score


def _contest_of(name: str) -> Contest | None:
    """None for a game that is not installed, since a table knows only its name."""
    try:
        sheets = registry.sheets_of(registry.game_named(name))
    except UnknownGame:
        return None
    return sheets.contest if sheets else None
