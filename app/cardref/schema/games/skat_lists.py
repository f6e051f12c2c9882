"""A Skat list's own figures on the wire, and a tournament's."""

from collections.abc import Mapping

from cardref import limits
from cardref.games.skat.lists.accounts import ListEnding
from cardref.games.skat.lists.heading import PlayerResult
from cardref.schema import shared
from cardref.schema.fields import Count, Field, Fields, ListOf, Seat, Text, Whole, required
from cardref.schema.objects import Object, closed, reply

_MOST_POINTS = 1_000_000
_STANDING: Fields = {
    "name": shared.NAME.copy_with(doc="The player."),
    "game_points": Whole("The sum of his own scores."),
    "games_won": Count("Games that he won as declarer."),
    "games_lost": Count("Games that he lost as declarer."),
    "declarer_bonus": Whole("His wins less his losses, times 50; 0 on a `plain` list."),
    "defender_bonus": Whole("The others' losses, times 40, 30 or 24; 0 on a `plain` list."),
    "total": Whole("`game_points` with the two bonuses."),
    "rank": Count("From 1. Ties go by more wins, then fewer losses, and are then shared."),
}
_FEES = Count("In `standings` with `loss_fees`: what the losses cost.")
_PENALTIES = Whole("From sheets: the penalty points that are taken off `total`, if any.")
STANDING = reply(
    "SkatStanding",
    "One player's result.",
    {**required(_STANDING), "fees": _FEES, "penalties": _PENALTIES},
)
TEAM_STANDING = reply(
    "SkatTeamStanding",
    "A team's result: each figure but `rank` is the sum of its players'.",
    {
        **required({**_STANDING, "name": Text("The team."), "players": ListOf(Text(), "As sent.")}),
        "fees": _FEES,
    },
)
NEXT_TABLES = ListOf(
    ListOf(Text()), "The players' names by rank, in fours, with as few threes as possible last."
)
_FOOTER = closed(
    "SkatFooter",
    "What is written under one player's columns. Null is a figure that is not written.",
    {name: field.copy_with(nullable=True) for name, field in _STANDING.items()},
)
_RESULT = closed(
    "SkatPlayerResult",
    "One player's sums on a list that has ended.",
    required(
        {
            "game_points": Whole(_STANDING["game_points"].doc, -_MOST_POINTS, _MOST_POINTS),
            "games_won": Whole(_STANDING["games_won"].doc, 0, limits.SHEET_ROWS),
            "games_lost": Whole(_STANDING["games_lost"].doc, 0, limits.SHEET_ROWS),
        }
    ),
    PlayerResult,
)
_NEXT_DEAL = reply(
    "SkatNextDeal",
    "Who deals next, and to whom. Players are indexes in `names`.",
    required(
        {
            "dealer": Seat("The player who deals."),
            "seats": ListOf(
                Seat(), "Forehand, middlehand and rearhand: seats 0 to 2 of a deal by `dealer` 2."
            ),
            "bock": Count("The `bock` to send to `deal`: 1 if `bock_after` makes it a Bock deal."),
        }
    ),
)

BESIDE_ROWS: Fields = {
    "label": Text("What the list is called, such as its series and table.", limits.NAME_LENGTH),
    "claimed": Object(
        closed(
            "SkatListClaim",
            "The figures at the foot of a list.",
            {"standings": ListOf(Object(_FOOTER, nullable=True), "In the order of `names`.")},
        ),
        "The list's own footer, to be compared with the right one.",
    ),
}
IN_PLACE_OF_ROWS: Fields = {
    "results": ListOf(Object(_RESULT), "In place of `sheet`, in the order of `names`.")
}
RUNNING: Fields = {
    "game_points": ListOf(Whole(), "Each player's sum of his own scores after this row."),
    "games_won": ListOf(Count(), "Each player's games won, after this row."),
    "games_lost": ListOf(Count(), "Each player's games lost, after this row."),
    "totals": ListOf(Whole(), "Each player's `total` after this row."),
}
CLOSING: Fields = {
    "label": Text("As sent, or null.", nullable=True),
    "standings": ListOf(Object(STANDING), "In the order of `names`."),
    "next": Object(_NEXT_DEAL, "The next deal; null once the list has ended.", nullable=True),
    "outcome": shared.outcome_field("Skat", ListEnding),
}


def with_gaps(columns: Mapping[str, Field]) -> Fields:
    """Lists of figures as a row claims them."""
    return {
        name: ListOf(
            Whole(nullable=True),
            f"{column.doc} An entry is null if it is not written.",
            nullable=column.allow_none,
        )
        for name, column in columns.items()
    }
