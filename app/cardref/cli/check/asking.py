"""The flags with which `check` and `pair` read sheets, and what is said if they cannot."""

import argparse
import json
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from tqdm import tqdm

from cardref import limits, registry
from cardref.cli.check.hints import hint
from cardref.cli.check.inputs import Found, read, sheet_files
from cardref.cli.output import CannotRun
from cardref.engine.errors import Defect, Problem
from cardref.english import listed, writable
from cardref.flags import add_language
from cardref.schema import writing
from cardref.sheets.checking import CheckedFiles, Checker
from cardref.sheets.game import SheetGame
from cardref.sheets.layout import Figures
from cardref.sheets.next_round.seating import Wish
from cardref.sheets.pile import EntriesFile, File
from cardref.terminal import COULD_NOT_RUN, printable


def declare(parser: argparse.ArgumentParser, files: str) -> None:
    add = parser.add_argument
    add(
        "files",
        nargs=files,
        metavar="FILE",
        help="CSV, TSV or an Excel workbook; or a folder of them",
    )
    add("--game", metavar="NAME", type=sheet_game, help="if the sheets do not show it")
    add("--preset", metavar="NAME", help="the rules to start from")
    add(
        "--rule",
        metavar="OPTION=VALUE",
        type=_rule,
        action="append",
        default=[],
        help="a house rule",
    )
    add("--entries", metavar="FILE", help="the entry list, if its headings do not show it")
    add(
        "--players",
        metavar="A,B,C",
        type=_players,
        default=(),
        help="if a list does not show them all, or names are much alike",
    )
    add(
        "--column",
        metavar="HEADING=MEANING",
        type=_column,
        action="append",
        default=[],
        help="what a column is, such as Wert=points or Bier=ignore",
    )
    add("--layout", metavar="NAME", type=str.lower, help="the only layout to try")
    add("--figures", type=Figures, choices=list(Figures), help="what the pads have")
    add("--worksheet", metavar="NAME", help="read only this worksheet of each workbook")
    add_language(parser)
    add("--json", action="store_true", help="print JSON")


def sheet_game(text: str) -> SheetGame:
    """One that is built in, or an installed plug-in."""
    try:
        if own := registry.sheets_of(
            registry.game_named("-".join(text.lower().replace("_", " ").split()))
        ):
            return own
    except registry.BadGame as error:
        raise argparse.ArgumentTypeError(str(error)) from None
    except Problem:
        pass
    names = listed([each.name for each in registry.sheet_games()] + ["a plug-in's name"], "or")
    raise argparse.ArgumentTypeError(f"invalid choice: {text!r} (choose {names})")


@dataclass(frozen=True)
class _Files:
    """Each is read only as its turn comes."""

    paths: Sequence[Found]
    entries: Sequence[Found]

    def __iter__(self) -> Iterator[File]:
        yield from (EntriesFile(*read(each)) for each in self.entries)
        others = [each for each in self.paths if not any(each.is_at(e.path) for e in self.entries)]
        # `disable=None` draws it only on a terminal.
        with tqdm(others, unit=" files", leave=False, disable=None, delay=0.3) as progress:
            yield from map(read, progress)


def checked(
    options: argparse.Namespace, paths: Sequence[Found], wish: Wish | None = None
) -> CheckedFiles[Any]:
    games = [options.game] if options.game else registry.sheet_games()
    layouts = dict.fromkeys(name for each in games for name in each.layouts_by_name)
    if options.layout not in (None, *layouts):
        raise CannotRun("no_such_layout", layout=options.layout, layouts=tuple(layouts))
    meanings = dict.fromkeys(name for each in games for name in each.meanings)
    for _, meaning in options.column:
        if meaning not in meanings:
            raise CannotRun("no_such_meaning", meaning=meaning, meanings=tuple(meanings))
    checker = Checker(
        registry.sheet_games(),
        options.game,
        rules=dict(options.rule) | ({"preset": options.preset} if options.preset else {}),
        players=options.players,
        worksheet=options.worksheet,
        columns=dict(options.column),
        layout=options.layout,
        figures=options.figures,
    )
    return checker.check(
        _Files(paths, sheet_files([options.entries] if options.entries else [])), wish
    )


def say(lines: Iterator[str]) -> None:
    print("\n".join(map(printable, lines)), flush=True)


def as_json(value: object, language: str) -> None:
    print(printable(writing.encode(value, language).decode()), flush=True)


def complain(command: str, error: Problem | CannotRun, options: argparse.Namespace) -> int:
    language = options.lang
    if isinstance(error, CannotRun):
        reasons = [error.reason.text(language)]
    else:
        if options.json:
            as_json(error, language)
        hints = dict.fromkeys(text for each in error.errors for text in hint(each, language))
        reasons = [
            *(_cause(each, language) for each in error.errors),
            *hints,
        ]
    for reason in reasons:
        print(printable(f"cardref {command}: {reason}"), file=sys.stderr)
    return COULD_NOT_RUN


def _cause(defect: Defect, language: str) -> str:
    """A caller of the API has the pointer to tell which option is meant."""
    text = defect.wording.text(language)
    match defect.pointer.split("/"):
        case ["", "rules", "preset"]:
            return f"--preset: {text}"
        case ["", "rules", option, *_]:
            return f"--rule {option}: {text}"
    return text


def _column(text: str) -> tuple[str, str]:
    heading, equals, meaning = map(str.strip, writable(text).rpartition("="))
    if not (heading and equals):
        raise argparse.ArgumentTypeError("must be HEADING=MEANING, such as Wert=points")
    return heading, "_".join(meaning.lower().split())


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
