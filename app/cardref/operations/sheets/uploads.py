"""The files of a request, and what is said about them."""

from typing import Any, cast

from cardref import limits, registry
from cardref.schema import shared
from cardref.schema.errors import wrong_type
from cardref.schema.fields import Catalog, Field, Fields, JsonSchema, ListOf, Text
from cardref.schema.writing import plain
from cardref.serving.operation import Body
from cardref.serving.served_game import ServedGame
from cardref.sheets.checking import CheckedFiles, Checker, File
from cardref.sheets.layout import SheetGame

_FILE_NAME = Text(longest=1024)


class _FileField(Field):
    def read(self, value: Any) -> File:
        match value:
            case (str(name), bytes(data)):
                return File(_FILE_NAME.read(name), data)
        raise wrong_type("a file, as its name and its bytes", value)

    def shape(self, _: Catalog) -> JsonSchema:
        return {"type": "string", "format": "binary"}


def sheets_of(game: ServedGame) -> SheetGame:
    return cast("SheetGame", registry.sheets_of(game.game))


def fields(game: ServedGame) -> Fields:
    return {
        "files": ListOf(_FileField(), "CSV files and workbooks.", limits.FILES, 1, required=True),
        "rules": game.fields.rules,
        "players": ListOf(shared.NAME, "A list's players, where its rows do not show them all."),
        "worksheet": Text("The one worksheet to read; left out, all that have a known layout."),
    }


def example(game: ServedGame) -> Body:
    return {"files": [("sheet.csv", sheets_of(game).example.encode())]}


def checked(game: ServedGame, body: Body) -> CheckedFiles[Any]:
    checker = Checker(
        registry.sheet_games(),
        sheets_of(game),
        rules=plain(body.get("rules")),
        players=body.get("players", ()),
        worksheet=body.get("worksheet"),
        keep_cells=body.get("cells", False),
        as_one_request=True,
    )
    return checker.check(body["files"])
