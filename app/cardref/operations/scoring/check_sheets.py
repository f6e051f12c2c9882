"""`check-sheets`: a tournament's score sheets, as the files that a referee has."""

from functools import partial
from typing import Any

from cardref import limits
from cardref.engine.pacing import paced
from cardref.operations.operation import Body, Caller, Operation
from cardref.operations.reply_size import ReplySize
from cardref.operations.served_game import ServedGame
from cardref.schema import shared
from cardref.schema.errors import wrong_type
from cardref.schema.fields import (
    Anything,
    Catalog,
    Field,
    Fields,
    Flag,
    JsonSchema,
    ListOf,
    Text,
    Whole,
    required,
)
from cardref.schema.objects import Object, reply
from cardref.schema.writing import plain
from cardref.sheets.checking import CheckedFiles, Checker, File
from cardref.sheets.games import SHEET_GAMES
from cardref.sheets.layout import SheetGame
from cardref.values import updated

_FILE_NAME = Text(longest=1024)
_CELL = Text("The address that a spreadsheet shows, such as `K9`.")
_FILE = Text("The name of the file.")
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
_SHEET = reply(
    "CheckedSheet",
    "One list, one game, or one table of matches.",
    required(
        {
            "file": _FILE,
            "worksheet": Text("Its worksheet; null in a CSV file.", nullable=True),
            "layout": Text("The layout that it was found to have."),
            "label": Text("What the sheet calls itself, such as its series and table."),
            "names": ListOf(Text(), "Its players or teams."),
            "complete": Flag("False if a row could not be read, or cannot have happened."),
            "findings": ListOf(Object(_FINDING), "What is wrong with it."),
            "notes": ListOf(Object(_NOTE), "How it was taken."),
            "totals": ListOf(ListOf(Whole()), "The true totals after each row, by `names`."),
        }
    ),
)
_SKIPPED = reply(
    "SkippedWorksheet",
    "A worksheet that is in no known layout.",
    required({"file": _FILE, "worksheet": Text("Its name.")}),
)
_EXAMPLES = {
    "skat": "Declarer,Game,Matadors,Result,Score\n"
    "Ada,hearts,2,won,30\nBen,grand,1,won,36\nCem,null,,lost,-46\n",
    "spades": "Team 1,Score 1,Team 2,Score 2\nAces,512,Owls,340\n",
}


class _FileField(Field):
    def read(self, value: Any) -> File:
        match value:
            case (str(name), bytes(data)):
                return File(_FILE_NAME.read(name), data)
        raise wrong_type("a file, as its name and its bytes", value)

    def shape(self, _: Catalog) -> JsonSchema:
        return {"type": "string", "format": "binary"}


def operation(game: ServedGame) -> Operation:
    (sheets,) = (each for each in SHEET_GAMES if each.name == game.name)
    asked = {
        "files": ListOf(_FileField(), "CSV files and workbooks.", limits.FILES, 1, required=True),
        "rules": game.fields.rules,
        "players": ListOf(shared.NAME, "A list's players, where its rows do not show them all."),
        "worksheet": Text("The one worksheet to read; left out, all that have a known layout."),
    }
    ranked = game.earlier("standings").reply.members
    answer = {
        "game": Text("The game."),
        "agrees": Flag("Whether it is `complete`, and no sheet has a finding."),
        "complete": Flag("False if a sheet is not."),
        "sheets": ListOf(Object(_SHEET), "In the order of the files."),
        "skipped": ListOf(Object(_SKIPPED), "The worksheets that were not read."),
        **{name: ranked[name] for name in ("standings", "next_tables") if name in ranked},
    }
    return Operation(
        name="check-sheets",
        summary="Check score sheets, and rank the tournament",
        description="Finds each file's layout from its headings, checks every written figure, and "
        "ranks all the sheets as one tournament, from the true figures.",
        request=game.fields.request("CheckSheets", asked),
        is_form=True,
        reply=game.fields.reply("CheckSheets", required(answer)),
        answer=partial(_check, sheets),
        example={"files": [("sheet.csv", _EXAMPLES[game.name].encode())]},
    )


def _check(game: SheetGame, body: Body, caller: Caller) -> CheckedFiles[Any]:
    settings = {name: value for name, value in body.items() if name != "files"}
    if "rules" in settings:
        settings["rules"] = plain(settings["rules"])
    checked = Checker(SHEET_GAMES, game, **settings, as_one_request=True).check(body["files"])
    size, names = ReplySize(caller.language), [file.name for file in body["files"]]
    for sheet in checked.sheets:
        pointer = f"/files/{names.index(sheet.file)}"
        size.add(updated(sheet, findings=(), notes=()), pointer)
        for each in paced((*sheet.findings, *sheet.notes)):
            size.add(each, pointer)
    return checked
