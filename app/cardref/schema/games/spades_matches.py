"""A Spades tournament on the wire."""

from cardref import limits
from cardref.engine.pacing import paced
from cardref.engine.position.checks import MAX_TALLY
from cardref.games.spades.tournament.ranking import Step
from cardref.schema import shared
from cardref.schema.fields import Choice, Count, ListOf, Text, Whole, required
from cardref.schema.game_fields import GameFields
from cardref.schema.games.spades import SPADES
from cardref.schema.objects import Object, closed, reply

SHEET_ROW = GameFields(SPADES).sheet_row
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
            Object(SHEET_ROW),
            "The hands, as `score-game` takes them.",
            limits.SHEET_ROWS,
            iterate=paced,
        ),
        "rules": SPADES.rules,
        "forfeit": Whole("The index in `names` of the team that gave up.", 0, 1),
    },
)
TEAM_STANDING = reply(
    "SpadesStanding",
    "A team's record in a tournament.",
    {"reached": Text("From sheets: the last round of a knockout that it was in, as written.")}
    | required(
        {
            "name": shared.NAME.copy_with(doc="The team."),
            "wins": Count("Matches won, with byes and others' forfeits."),
            "losses": Count("Matches lost or given up."),
            "draws": Count("Matches drawn. Each ranks as half a win."),
            "points_for": Whole("The sum of its final scores."),
            "points_against": Whole("That of its opponents'; among solo players, the best one's."),
            "rank": Count("From 1. Teams that are level after every step share one."),
            "decided_by": Choice(
                Step,
                "The step that put it below the team above; null if none did.",
                nullable=True,
            ),
        }
    ),
)
