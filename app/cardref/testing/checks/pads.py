"""What a game tells a pad agrees with how it scores in play."""

from cardref import registry
from cardref.testing.playouts import Turns
from cardref.testing.table import Table, check
from cardref.tournaments.contest import MatchContest


@check
def a_hand_that_was_scored_in_play_can_stand_on_a_pad(table: Table, turns: Turns) -> None:
    state = table.library.replay(state=turns[0].state, moves=[]).state
    score, sheets = turns[-1].reply["score"], registry.sheets_of(table.game)
    if score is None or not (sheets and isinstance(contest := sheets.contest, MatchContest)):
        return
    known = {name: getattr(state, name) for name in ("scores", "hands_played")}
    assert contest.can_score(state.rules, score["points"], known) is not False, score
