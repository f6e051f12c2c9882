"""`cardref check`."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from cardref.cli.check import asking
from cardref.cli.check.inputs import Found, sheet_files
from cardref.cli.check.report import report
from cardref.cli.output import CannotRun, require_replaceable, save, sheet_path, type_of
from cardref.engine.errors import Problem
from cardref.flags import add_force
from cardref.sheets.files.writing import written
from cardref.sheets.tables import are_standings, findings_table, tables_to_save
from cardref.terminal import ALL_AGREE, NOT_ALL_AGREE

SUMMARY = "check score sheets, and rank the tournament"


def declare(parser: argparse.ArgumentParser) -> None:
    parser.description = "Checks every figure on a game's score sheets, and ranks them together."
    parser.epilog = "Exits 0 if all agrees, 1 if not, and 2 if it could not read a file."
    asking.declare(parser, files="+")
    parser.add_argument(
        "--out", metavar="FILE", type=sheet_path, help="save the standings as .csv or .xlsx"
    )
    add_force(parser)


def run(options: argparse.Namespace) -> int:
    language = options.lang
    try:
        paths = sheet_files(options.files)
        if options.out:
            paths = _apart_from(options.out, paths, force=options.force)
        checked = asking.checked(options, paths)
        if options.json:
            asking.as_json(checked, language)
        else:
            asking.say(report(checked, language))
        if options.out:
            tables = [*tables_to_save(checked, language), findings_table(checked, language)]
            save(options.out, written(tables, type_of(options.out), language))
    except (Problem, CannotRun) as error:
        return asking.complain("check", error, options)
    return ALL_AGREE if checked.agrees else NOT_ALL_AGREE


def _apart_from(out: Path, paths: Sequence[Found], *, force: bool) -> list[Found]:
    """The standings may be saved among the sheets, and saved there again. No sheet is replaced."""
    others = [each for each in paths if not each.is_at(out)]
    try:
        if len(others) < len(paths) or not force:
            require_replaceable(out, are_standings)
    except CannotRun:
        if len(others) < len(paths):
            raise CannotRun("out_is_input", file=str(out)) from None
        raise
    return others
