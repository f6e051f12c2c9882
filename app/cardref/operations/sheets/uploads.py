"""The files of a request, and what is said about them."""

from dataclasses import replace
from typing import Any, cast

from cardref import limits, registry
from cardref.schema import shared
from cardref.schema.errors import wrong_type
from cardref.schema.fields import (
    ByName,
    Catalog,
    Choice,
    Field,
    Fields,
    Flag,
    JsonSchema,
    ListOf,
    Text,
)
from cardref.schema.writing import plain
from cardref.serving.operation import Body
from cardref.serving.served_game import ServedGame
from cardref.sheets.checking import CheckedFiles, Checker
from cardref.sheets.errors import UnreadableFile
from cardref.sheets.game import SheetGame
from cardref.sheets.layout import Figures
from cardref.sheets.next_round.seating import Wish
from cardref.sheets.pile import EntriesFile, File

_FILE_NAME = Text(longest=1024)


class _FileField(Field):
    def read(self, value: Any) -> File:
        match value:
            case (str(name), bytes(data)):
                return File(_FILE_NAME.read(name), data)
        raise wrong_type("file", value)

    def shape(self, _: Catalog) -> JsonSchema:
        return {"type": "string", "format": "binary"}


def sheets_of(game: ServedGame) -> SheetGame:
    return cast("SheetGame", registry.sheets_of(game.game))


def fields(game: ServedGame) -> Fields:
    own, doc = (
        sheets_of(game),
        "For each heading, what its column is; `layouts` lists the meanings.",
    )
    return {
        "files": ListOf(_FileField(), "CSV files and workbooks.", limits.FILES, 1, required=True),
        "rules": game.fields.rules,
        "players": ListOf(shared.NAME, "A list's players, where its rows do not show them all."),
        "worksheet": Text("The one worksheet to read; left out, all that have a known layout."),
        "entries": _FileField("The entry list, if its headings do not show it to be one."),
        "only_entries": Flag("Whether all `files` are such lists, as before the first round."),
        "columns": ByName(Text(), Choice(own.meanings), doc, limits.COLUMNS_EXPLAINED),
        "layout": Choice(own.layouts_by_name, "The only layout to try."),
        "figures": Choice(Figures, "What the pads have; left out, whichever can have happened."),
    }


def example(game: ServedGame) -> Body:
    return {"files": [("sheet.csv", sheets_of(game).example.encode())]}


def files_in(body: Body) -> list[File]:
    files = (
        [EntriesFile(*each) for each in body["files"]]
        if body.get("only_entries")
        else body["files"]
    )
    return [*files, *([EntriesFile(*body["entries"])] if "entries" in body else [])]


def checked(game: ServedGame, body: Body, wish: Wish | None = None) -> CheckedFiles[Any]:
    checker = Checker(
        registry.sheet_games(),
        sheets_of(game),
        rules=plain(body.get("rules", {})),
        players=body.get("players", ()),
        worksheet=body.get("worksheet"),
        columns=body.get("columns", {}),
        layout=body.get("layout"),
        figures=body.get("figures"),
        keep_cells=body.get("cells", False),
        as_one_request=True,
    )
    try:
        return checker.check(files_in(body), wish)
    except UnreadableFile as problem:
        last = f"/files/{len(body['files'])}"
        raise UnreadableFile(
            *(replace(e, pointer="/entries") if e.pointer == last else e for e in problem.errors)
        ) from None
