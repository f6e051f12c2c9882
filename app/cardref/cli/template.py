"""`cardref template`."""

import argparse
import sys

from cardref.cli.check.asking import sheet_game
from cardref.cli.output import CannotRun, require_replaceable, save, sheet_path, type_of
from cardref.english import listed
from cardref.flags import add_force, add_language
from cardref.registry import sheet_games
from cardref.sheets.files.writing import written
from cardref.sheets.tables import is_template, template_table
from cardref.terminal import COULD_NOT_RUN, printable

SUMMARY = "write an empty score sheet to fill in"


def declare(parser: argparse.ArgumentParser) -> None:
    parser.description = "Writes an empty sheet that `cardref check` reads."
    games = {game.name: game.layouts_by_name for game in sheet_games()}
    parser.add_argument(
        "game", metavar="GAME", type=sheet_game, help=listed([*games, "a plug-in"], "or")
    )
    layouts = "; ".join(f"{game}: {listed(names, 'or')}" for game, names in games.items())
    parser.add_argument("--layout", metavar="NAME", type=str.lower, help=f"{layouts} (the first)")
    add_language(parser)
    parser.add_argument(
        "--out", metavar="FILE", type=sheet_path, required=True, help=".csv or .xlsx"
    )
    add_force(parser)


def run(options: argparse.Namespace) -> int:
    layouts, language = options.game.layouts_by_name, options.lang
    name = options.layout or next(iter(layouts))
    try:
        if name not in layouts:
            raise CannotRun("no_such_layout", layout=name, layouts=tuple(layouts))
        if not options.force:
            every = [layout for game in (*sheet_games(), options.game) for layout in game.layouts]
            require_replaceable(options.out, lambda grids: is_template(grids, every))
        table = template_table(layouts[name], language)
        save(options.out, written([table], type_of(options.out), language))
    except CannotRun as error:
        print(printable(f"cardref template: {error.reason.text(language)}"), file=sys.stderr)
        return COULD_NOT_RUN
    return 0
