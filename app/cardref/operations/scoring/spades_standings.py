"""`standings` in Spades: a tournament's matches, and the teams in order."""

from cardref import limits
from cardref.engine.pacing import paced
from cardref.games.spades.tournament.ranking import DEFAULT_ORDER, Step
from cardref.games.spades.tournament.standings import standings
from cardref.operations.operation import Operation
from cardref.operations.reply_size import ReplySize
from cardref.operations.served_game import ServedGame
from cardref.schema import shared
from cardref.schema.fields import Choice, Flag, ListOf, ListOfHolders, required
from cardref.schema.games.spades_matches import MATCH, TEAM_STANDING
from cardref.schema.objects import Object

_ASKED = {
    "matches": ListOfHolders(
        Object(MATCH),
        f"Every match and bye. Their sheets have at most {limits.TOURNAMENT_ROWS:,} rows in all.",
        limits.MATCHES,
        held="sheet",
        unit="rows",
        most_in_all=limits.TOURNAMENT_ROWS,
        iterate=paced,
        required=True,
    ),
    "order": ListOf(
        Choice(Step),
        "The steps that rank the teams, each among those that are still level. "
        f"Left out: {', '.join(f'`{step}`' for step in DEFAULT_ORDER)}.",
        most=2 * len(Step),
        least=1,
    ),
}
_ANSWER = {
    "standings": ListOf(Object(TEAM_STANDING), "By name, best first."),
    "complete": Flag("False if a row could not be scored, or a sheet has none."),
    "errors": ListOf(Object(shared.DEFECT), "What is wrong with those rows and sheets, up to 50."),
    "agrees": Flag("Whether it is `complete`, and every claim is right."),
    "discrepancies": ListOf(Object(shared.DISCREPANCY), "Each claim that is wrong."),
}


def operation(game: ServedGame) -> Operation:
    return Operation(
        name="standings",
        summary="Rank a tournament",
        description="Scores each match that has a sheet, and ranks the teams by their results.",
        request=game.fields.request("Standings", _ASKED),
        reply=game.fields.reply("Standings", required(_ANSWER)),
        answer=lambda body, _: standings(**body, check_size=ReplySize().add),
        example={
            "matches": [
                {"names": ["Aces", "Owls"], "scores": [512, 340]},
                {"names": ["Jokers"]},
                {"names": ["Owls", "Jokers"], "sheet": game.examples["score-game"]["sheet"]},
                {"names": ["Jokers", "Aces"], "forfeit": 0},
            ]
        },
    )
