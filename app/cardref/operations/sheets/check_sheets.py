"""`check-sheets`: a tournament's score sheets, as the files that a referee has."""

from functools import partial
from typing import Any

from cardref import limits
from cardref.engine.pacing import paced
from cardref.operations.sheets import uploads
from cardref.operations.tournaments.pairings import SEED, SYSTEM
from cardref.schema import shared
from cardref.schema.fields import (
    Anything,
    Count,
    Fields,
    Flag,
    ListOf,
    Text,
    Whole,
    required,
)
from cardref.schema.objects import Object, reply
from cardref.serving.operation import Body, Caller, Operation
from cardref.serving.reply_size import ReplySize
from cardref.serving.served_game import ServedGame
from cardref.sheets.checking import CheckedFiles
from cardref.sheets.next_round.seating import NextRound, Wish
from cardref.sheets.tables import rankings
from cardref.values import updated

_CELL = Text("The address that a spreadsheet shows, such as `K9`.")
_FILE = Text("The name of the file.")
_WORKSHEET = Text("Its worksheet; null in a CSV file.", nullable=True)
_WORDED: Fields = required(
    {
        "code": Text("Its kind, such as `wrong_value` or `unreadable_cell`."),
        "message": Text("The same in a sentence."),
        "params": shared.PARAMS,
    }
)
_FINDING = reply(
    "Finding",
    "A cell that is wrong, or cannot be read.",
    {
        **required(
            {
                "cell": _CELL,
                **_WORDED,
                "claimed": Anything("What is written."),
                "actual": Anything("What is right; null if no one figure is."),
                "carried": Flag("True if it follows from what the sheet itself says before it."),
            }
        ),
        "arithmetic": Text("How the right figure comes about."),
    },
)
_NOTE = reply("Note", "How something was taken, which is no fault.", {**_WORDED, "cell": _CELL})
_SENTENCE = reply("VerdictSentence", "One sentence of a check's verdict.", _WORDED)
_SHEET = reply(
    "CheckedSheet",
    "One list, one game, or one table of matches.",
    required(
        {
            "file": _FILE,
            "worksheet": _WORKSHEET,
            "layout": Text("The layout that it was found to have."),
            "label": Text("What the sheet calls itself, such as its series and table."),
            "names": ListOf(Text(), "Its players or teams."),
            "complete": Flag("False if it may hold more than was read, or cannot have happened."),
            "games": Count("How many games were scored, or results read."),
            "figures": Count("How many written figures were compared with the right ones."),
            "findings": ListOf(Object(_FINDING), "What is wrong with it."),
            "notes": ListOf(Object(_NOTE), "How it was taken."),
            "totals": ListOf(ListOf(Whole()), "The true totals after each row, by `names`."),
        }
    ),
)
_SKIPPED = reply(
    "SkippedWorksheet",
    "A worksheet that is hidden, or nothing like a sheet.",
    required({"file": _FILE, "worksheet": Text("Its name.")}),
)
_ROW = reply(
    "RowOfCells",
    "A row that is not empty.",
    required(
        {
            "number": Whole("Its number in a spreadsheet, from 1."),
            "cells": ListOf(Text(), "The text of each cell, from column A."),
        }
    ),
)
_GRID = reply(
    "Grid",
    "A CSV file or a worksheet, as it was read.",
    required(
        {
            "file": _FILE,
            "worksheet": _WORKSHEET,
            "sheets": ListOf(Whole(), "Those that stand in it, as indexes in `sheets`."),
            "headings": ListOf(Whole(), "The numbers of the rows that head its first sheet."),
            "rows": ListOf(Object(_ROW), "From the top."),
        }
    ),
)
_COLUMN = reply(
    "RankingColumn",
    "A column that has something to say.",
    required(
        {
            "name": Text("The field of a standing that it shows."),
            "title": Text("Its heading."),
            "cells": ListOf(Anything(), "Best first: each a number, a text or null."),
        }
    ),
)
_RANKING = reply(
    "Ranking",
    "The standings or the teams, as `standings-file` has them.",
    required({"title": Text("Its heading."), "columns": ListOf(Object(_COLUMN), "From the left.")}),
)
_WISH: Fields = {
    "pair": Flag("Whether to give `pairings` without a `system`, by the one that fits the sheets."),
    "system": SYSTEM.copy_with(doc="To get the next round's `pairings`: how it is to be seated."),
    "seed": SEED,
    "top": Whole("For those: only so many of the best go on.", 2, limits.ENTRANTS),
}


def operation(game: ServedGame) -> Operation:
    asked = {
        **uploads.fields(game),
        "cells": Flag("Whether to give the cells, as `grids`."),
        "rankings": Flag("Whether to give the standings in words too, as `rankings`."),
        **_WISH,
    }
    ranked = game.earlier("standings").reply_record.members
    answer = {
        "game": Text("The game."),
        "agrees": Flag("Whether it is `complete`, and no sheet has a finding."),
        "complete": Flag("False if a sheet is not."),
        "verdict": ListOf(Object(_SENTENCE), "What is to be said wherever the standings go."),
        "sheets": ListOf(Object(_SHEET), "In the order of the files."),
        "skipped": ListOf(Object(_SKIPPED), "The worksheets that were not read."),
        **{
            name: ranked[name]
            for name in ("standings", "rounds", "teams", "next_tables")
            if name in ranked
        },
    }
    grids = ListOf(Object(_GRID), "With `cells`: all that has a sheet in it.")
    next_round = game.description.deriver.record(NextRound, is_closed=False)
    pairings = Object(next_round, "With `system` or `pair`, if the check is `complete`.")
    in_words = ListOf(Object(_RANKING), "If asked for: in your language, to show as they are.")
    return Operation(
        name="check-sheets",
        summary="Check score sheets, and rank the tournament",
        description="Finds each file's layout from its headings, checks every written figure, and "
        "ranks all the sheets as one tournament, from the true figures.",
        request=game.fields.request("CheckSheets", asked),
        is_form=True,
        reply=game.fields.reply(
            "CheckSheets",
            {**required(answer), "pairings": pairings, "grids": grids, "rankings": in_words},
        ),
        answer=partial(_check, game),
        example=uploads.example(game),
    )


def _check(game: ServedGame, body: Body, caller: Caller) -> CheckedFiles[Any]:
    is_wished = "system" in body or body.get("pair")
    wish = Wish(body.get("system"), body.get("seed"), body.get("top")) if is_wished else None
    checked, size = uploads.checked(game, body, wish), ReplySize(caller.language)
    pointers = {file.name: f"/files/{at}" for at, file in reversed(list(enumerate(body["files"])))}
    for each_standing in paced(checked.standings):
        size.add(each_standing, "/files")
    for sheet in checked.sheets:
        pointer = pointers.get(sheet.file, "/entries")
        size.add(updated(sheet, findings=(), notes=()), pointer)
        for each in paced((*sheet.findings, *sheet.notes)):
            size.add(each, pointer)
    for grid in checked.grids:
        for row in paced(grid.rows):
            size.add(row, pointers.get(grid.file, "/entries"))
    if body.get("rankings"):
        checked = updated(checked, rankings=rankings(checked, caller.language))
        for ranking in checked.rankings:
            for column in paced(ranking.columns):
                size.add(column, "/files")
    return checked
