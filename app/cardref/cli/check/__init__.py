"""`cardref check`."""

import argparse
import json
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from tqdm import tqdm

from cardref import limits
from cardref.cli.check.inputs import Found, read, sheet_files
from cardref.cli.check.report import report
from cardref.cli.output import CannotRun, require_replaceable, save, sheet_path, type_of
from cardref.engine.errors import Defect, Problem
from cardref.english import writable
from cardref.flags import add_force, add_language
from cardref.registry import sheet_games
from cardref.schema import writing
from cardref.sheets.checking import CheckedFiles, Checker
from cardref.sheets.files.writing import written
from cardref.sheets.tables import are_standings, findings_table, standings_to_save
from cardref.terminal import ALL_AGREE, COULD_NOT_RUN, NOT_ALL_AGREE, printable

SUMMARY = "check score sheets, and rank the tournament"


def declare(parser: argparse.ArgumentParser) -> None:
    parser.description = "Checks every figure on Skat or Spades sheets, and ranks them together."
    parser.epilog = "Exits 0 if all agrees, 1 if not, and 2 if it could not read a file."
    add = parser.add_argument
    add(
        "files",
        nargs="+",
        metavar="FILE",
        help="CSV, TSV or an Excel workbook; or a folder of them",
    )
    add("--preset", metavar="NAME", help="the rules to start from")
    add(
        "--rule",
        metavar="OPTION=VALUE",
        type=_rule,
        action="append",
        default=[],
        help="a house rule",
    )
    add(
        "--players",
        metavar="A,B,C",
        type=_players,
        default=(),
        help="if a list does not show them all, or names are much alike",
    )
    add("--worksheet", metavar="NAME", help="read only this worksheet of each workbook")
    add_language(parser)
    add("--json", action="store_true", help="print JSON")
    add("--out", metavar="FILE", type=sheet_path, help="save the standings as .csv or .xlsx")
    add_force(parser)


def run(options: argparse.Namespace) -> int:
    language = options.lang
    try:
        checked = _check(options)
        if options.json:
            print(printable(writing.encode(checked, language).decode()), flush=True)
        else:
            print("\n".join(map(printable, report(checked, language))), flush=True)
        if options.out:
            tables = [standings_to_save(checked, language), findings_table(checked, language)]
            save(options.out, written(tables, type_of(options.out), language))
    except Problem as problem:
        if options.json:
            print(printable(writing.encode(problem, language).decode()))
        return _complain([_cause(each, language) for each in problem.errors])
    except CannotRun as error:
        return _complain([error.reason.text(language)])
    return ALL_AGREE if checked.agrees else NOT_ALL_AGREE


def _check(options: argparse.Namespace) -> CheckedFiles[Any]:
    paths = sheet_files(options.files)
    if options.out:
        paths = _apart_from(options.out, paths, force=options.force)
    rules = dict(options.rule) | ({"preset": options.preset} if options.preset else {})
    checker = Checker(
        sheet_games(), rules=rules, players=options.players, worksheet=options.worksheet
    )
    # `disable=None` draws it only on a terminal.
    with tqdm(paths, unit=" files", leave=False, disable=None, delay=0.3) as progress:
        return checker.check(map(read, progress))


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


def _cause(defect: Defect, language: str) -> str:
    """A caller of the API has the pointer to tell which option is meant."""
    text = defect.wording.text(language)
    match defect.pointer.split("/"):
        case ["", "rules", "preset"]:
            return f"--preset: {text}"
        case ["", "rules", option, *_]:
            return f"--rule {option}: {text}"
    return text


def _complain(reasons: list[str]) -> int:
    for reason in reasons:
        print(printable(f"cardref check: {reason}"), file=sys.stderr)
    return COULD_NOT_RUN


def _rule(text: str) -> tuple[str, Any]:
    """A value is JSON, or else a word; `[a,b]` is a list of words, since shells eat quotes."""
    name, equals, value = map(str.strip, text.partition("="))
    if not (name and equals):
        raise argparse.ArgumentTypeError("must be OPTION=VALUE, such as kontra=true")
    try:
        return name, json.loads(value.lower())
    except (ValueError, RecursionError):
        return name, list(_names(value[1:-1])) if value.startswith("[") else value


def _players(text: str) -> tuple[str, ...]:
    if any(len(name) > limits.NAME_LENGTH for name in _names(text)):
        raise argparse.ArgumentTypeError(f"a name may have {limits.NAME_LENGTH} characters")
    return _names(writable(text))


def _names(text: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, text.split(","))))
