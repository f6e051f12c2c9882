"""`standings`: a tournament's matches, and its entrants in order."""

from typing import cast

from cardref import limits
from cardref.engine.pacing import paced
from cardref.engine.position.checks import MAX_TALLY
from cardref.operations.sheets.uploads import sheets_of
from cardref.schema import shared
from cardref.schema.fields import Choice, Fields, Flag, ListOf, ListOfHolders, Text, Whole, required
from cardref.schema.objects import Object, Record, closed
from cardref.serving.operation import Operation
from cardref.serving.reply_size import ReplySize
from cardref.serving.served_game import ServedGame
from cardref.tournaments.contest import MatchContest
from cardref.tournaments.ranking import BY_POINTS, BY_WINS, Standing, Step
from cardref.tournaments.standings import standings

_ORDER = ListOf(
    Choice(Step),
    "The steps that rank the entrants, each among those who are still level. "
    f"Left out: {', '.join(f'`{step}`' for step in BY_WINS)}; "
    f"or where they are ranked by points, {', '.join(f'`{step}`' for step in BY_POINTS)}.",
    most=2 * len(Step),
    least=1,
)
_ANSWER: Fields = {
    "rounds": ListOf(Text(), "Their names, in order. None where there are over 50."),
    "complete": Flag("False if a row could not be scored, or a sheet has none."),
    "errors": ListOf(Object(shared.DEFECT), "What is wrong with those rows and sheets, up to 50."),
    "agrees": Flag("Whether it is `complete`, and every claim is right."),
    "discrepancies": ListOf(Object(shared.DISCREPANCY), "Each claim that is wrong."),
}


def operation(game: ServedGame) -> Operation:
    contest = cast("MatchContest", sheets_of(game).contest)
    matches = ListOfHolders(
        Object(_match(game, contest)),
        f"Every match and bye. Their sheets have at most {limits.TOURNAMENT_ROWS:,} rows in all.",
        limits.MATCHES,
        held="sheet",
        unit="rows",
        most_in_all=limits.TOURNAMENT_ROWS,
        iterate=paced,
        required=True,
    )
    standing = game.fields.part(
        "Standing", Standing.__doc__ or "", game.description.deriver.of_reply(Standing)
    )
    answer = {"standings": ListOf(Object(standing), "By name, best first."), **_ANSWER}
    names = ["Aces", "Owls", "Jokers", "Kings", "Larks", "Moles", "Newts"][
        : contest.table_sizes({})[0]
    ]
    return Operation(
        name="standings",
        summary="Rank a tournament",
        description="Scores each match that has a sheet, and ranks the entrants by their results.",
        request=game.fields.request("Standings", {"matches": matches, "order": _ORDER}),
        reply=game.fields.reply("Standings", required({**answer})),
        answer=lambda body, _: standings(contest, **body, check_size=ReplySize().add),
        example={
            "matches": [
                {"round": "1", "names": names, "scores": [10 - at for at in range(len(names))]},
                {"round": "2", "names": names, "sheet": game.examples["score-game"]["sheet"]},
            ]
        },
    )


def _match(game: ServedGame, contest: MatchContest) -> Record:
    most = max(4, *contest.table_sizes({}))
    return closed(
        f"{game.prefix}Match",
        "A match, with one of `scores`, `sheet` and `forfeit`; or a bye, with none.",
        {
            "names": ListOf(
                shared.NAME,
                "Each side's. Partners who are ranked apart go by seat. One alone has a bye.",
                most=most,
                least=1,
                required=True,
            ),
            "scores": ListOf(Whole("", -MAX_TALLY, MAX_TALLY), "The final scores, by side."),
            "sheet": ListOf(
                Object(game.fields.sheet_row),
                "The hands, as `score-game` takes them.",
                limits.SHEET_ROWS,
                iterate=paced,
            ),
            "rules": game.fields.rules,
            "forfeit": Whole("The side that gave up.", 0, 1),
            "round": Text("The round that it is in."),
        },
    )
