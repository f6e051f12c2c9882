"""`standings` in Spades: a tournament's matches, and the teams in order."""

from cardref import limits
from cardref.engine.pacing import paced
from cardref.engine.position.checks import MAX_TALLY
from cardref.games.spades.game import Spades
from cardref.games.spades.tournament.ranking import DEFAULT_ORDER, SpadesStanding, Step
from cardref.games.spades.tournament.standings import standings
from cardref.schema import shared
from cardref.schema.fields import Choice, Flag, ListOf, ListOfHolders, Whole, required
from cardref.schema.game_fields import fields_of
from cardref.schema.objects import Object, closed
from cardref.serving.operation import Operation
from cardref.serving.reply_size import ReplySize
from cardref.serving.served_game import ServedGame

_FIELDS = fields_of(Spades)
MATCH = closed(
    "SpadesMatch",
    "A match, with one of `scores`, `sheet` and `forfeit`; or a bye, with none.",
    {
        "names": ListOf(
            shared.NAME,
            "The two teams, or under `solo` rules each player. One alone has a bye.",
            most=4,
            least=1,
            required=True,
        ),
        "scores": ListOf(Whole("", -MAX_TALLY, MAX_TALLY), "The final scores, by `names`."),
        "sheet": ListOf(
            Object(_FIELDS.sheet_row),
            "The hands, as `score-game` takes them.",
            limits.SHEET_ROWS,
            iterate=paced,
        ),
        "rules": _FIELDS.rules,
        "forfeit": Whole("The index in `names` of the team that gave up.", 0, 1),
    },
)
_STANDING = _FIELDS.description.deriver.record(SpadesStanding, is_closed=False)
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
    "standings": ListOf(Object(_STANDING), "By name, best first."),
    "complete": Flag("False if a row could not be scored, or a sheet has none."),
    "errors": ListOf(Object(shared.DEFECT), "What is wrong with those rows and sheets, up to 50."),
    "agrees": Flag("Whether it is `complete`, and every claim is right."),
    "discrepancies": ListOf(Object(shared.DISCREPANCY), "Each claim that is wrong."),
}


def _standings(game: ServedGame) -> Operation:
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


OPERATIONS = (_standings,)
