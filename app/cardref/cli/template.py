"""`cardref template`."""

import argparse
import sys

from cardref.cli.output import CannotRun, require_replaceable, save, sheet_path, type_of
from cardref.english import listed
from cardref.flags import add_force, add_language
from cardref.registry import sheet_games
from cardref.sheets.files.writing import written
from cardref.sheets.tables import is_template, template_table
from cardref.terminal import COULD_NOT_RUN, printable

SUMMARY = "write an empty score sheet to fill in"

_LAYOUTS = {game.name: game.layouts_by_name for game in sheet_games()}


def declare(parser: argparse.ArgumentParser) -> None:
    parser.description = "Writes an empty sheet that `cardref check` reads."
    parser.add_argument(
        "game", metavar="GAME", type=str.lower, choices=_LAYOUTS, help=listed(_LAYOUTS, "or")
    )
    layouts = "; ".join(f"{game}: {listed(names, 'or')}" for game, names in _LAYOUTS.items())
    parser.add_argument("--layout", metavar="NAME", type=str.lower, help=f"{layouts} (the first)")
    add_language(parser)
    parser.add_argument(
        "--out", metavar="FILE", type=sheet_path, required=True, help=".csv or .xlsx"
    )
    add_force(parser)


def run(options: argparse.Namespace) -> int:
    layouts, language = _LAYOUTS[options.game], options.lang
    name = options.layout or next(iter(layouts))
    try:
        if name not in layouts:
            raise CannotRun("no_such_layout", layout=name, layouts=tuple(layouts))
        if not options.force:
            every = [layout for game in sheet_games() for layout in game.layouts]
            require_replaceable(options.out, lambda grids: is_template(grids, every))
        table = template_table(layouts[name], language)
        save(options.out, written([table], type_of(options.out), language))
    except CannotRun as error:
        print(printable(f"cardref template: {error.reason.text(language)}"), file=sys.stderr)
        return COULD_NOT_RUN
    return 0
