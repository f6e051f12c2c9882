"""`standings-file` and `template`, which give a file; and `layouts`, which lists the templates."""

from cardref.operations.sheets import uploads
from cardref.schema.fields import Choice, ListOf, Text, required
from cardref.schema.objects import Object, reply
from cardref.serving.operation import Body, Caller, Download, Operation
from cardref.serving.served_game import ServedGame
from cardref.sheets.files.writing import FileType, Table, written
from cardref.sheets.pile import File
from cardref.sheets.tables import tables_to_save, template_table

_FORMAT = Choice(FileType, "The kind of file; left out, `xlsx`.")
_LAYOUT = reply(
    "Layout",
    "A way to lay a score sheet out.",
    required({"name": Text("Its name in requests and replies."), "title": Text("In a few words.")}),
)
_MEANING = reply(
    "ColumnMeaning",
    "What a column may be.",
    required({"name": Text("Its name in `columns`."), "title": Text("Its usual heading.")}),
)
_LAYOUTS = reply(
    "LayoutList",
    "The layouts.",
    required(
        {
            "layouts": ListOf(Object(_LAYOUT), "Each layout."),
            "columns": ListOf(Object(_MEANING), "What a column may be said to be."),
        }
    ),
)


def standings_file(game: ServedGame) -> Operation:
    def answer(body: Body, caller: Caller) -> File:
        tables = tables_to_save(uploads.checked(game, body), caller.language)
        return _file(game, "standings", tables, body, caller)

    return Operation(
        name="standings-file",
        summary="Rank score sheets, as a file to print",
        description="The standings of `check-sheets`, as a workbook or CSV in your language.",
        request=game.fields.request("StandingsFile", {**uploads.fields(game), "format": _FORMAT}),
        is_form=True,
        reply=Download("The standings."),
        answer=answer,
        example=uploads.example(game),
    )


def template(game: ServedGame) -> Operation:
    by_name = uploads.sheets_of(game).layouts_by_name
    usual = next(iter(by_name))

    def answer(body: Body, caller: Caller) -> File:
        layout = by_name[body.get("layout", usual)]
        table = template_table(layout, caller.language)
        return _file(game, layout.name, [table], body, caller)

    layout = Choice(by_name, f"Its layout; left out, `{usual}`.")
    return Operation(
        name="template",
        summary="Write an empty score sheet",
        description="A sheet to fill in, in your language, which `check-sheets` reads.",
        request=game.fields.request("Template", {"layout": layout, "format": _FORMAT}),
        reply=Download("The empty sheet."),
        answer=answer,
        example={"format": "csv"},
    )


def layouts(game: ServedGame) -> Operation:
    return Operation(
        name="layouts",
        summary="List the layouts of score sheets",
        description="Those that `check-sheets` reads and `template` writes.",
        request=None,
        reply=_LAYOUTS,
        answer=lambda *_: uploads.sheets_of(game).on_offer(),
    )


def _file(game: ServedGame, what: str, tables: list[Table], body: Body, caller: Caller) -> File:
    kind = body.get("format", FileType.XLSX)
    called = game.game.rulebook.words.message(f"file.{what}").text(caller.language)
    return File(f"{game.name}-{called}.{kind}", written(tables, kind, caller.language))
