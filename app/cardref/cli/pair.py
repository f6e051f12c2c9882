"""`cardref pair`."""

import argparse
import re
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import Any

from cardref import limits
from cardref.cli.check import asking
from cardref.cli.check.inputs import sheet_files
from cardref.cli.check.report import report
from cardref.cli.output import CannotRun, make_folder, require_replaceable, save
from cardref.engine.errors import Problem
from cardref.english import writable
from cardref.flags import add_force, between
from cardref.messages.message import message
from cardref.sheets.checking import CheckedFiles
from cardref.sheets.files.writing import FileType, written
from cardref.sheets.game import SheetGame
from cardref.sheets.layout import Layout, Seating
from cardref.sheets.next_round.seating import NextRound, Wish
from cardref.sheets.tables import template_table
from cardref.terminal import ALL_AGREE, NOT_ALL_AGREE
from cardref.tournaments.pairing.systems import System

SUMMARY = "seat the next round, from the entry list and the sheets so far"


def declare(parser: argparse.ArgumentParser) -> None:
    parser.description = "Says who plays whom next, and can write the sheets for it."
    parser.epilog = "Exits 0 with the tables, 1 if a sheet must be mended first, and else 2."
    asking.declare(parser, files="*")
    add = parser.add_argument
    add("--system", type=System, choices=list(System), help="how to seat them (draw, then by_rank)")
    add("--seed", metavar="TEXT", type=writable, help="to make the same draw again")
    add("--top", metavar="N", type=between(2, limits.ENTRANTS), help="only the best N go on")
    add("--out", metavar="FOLDER", type=Path, help="write the round's sheets there")
    add("--sheet", metavar="LAYOUT", type=str.lower, help="their layout")
    add("--format", type=FileType, choices=list(FileType), default=FileType.XLSX, help="(xlsx)")
    add_force(parser)


def run(options: argparse.Namespace) -> int:
    language, wish = options.lang, Wish(options.system, options.seed, options.top)
    try:
        checked = asking.checked(options, sheet_files(options.files), wish)
        if (seated := checked.pairings) is None:
            if options.json:
                asking.as_json(checked, language)
            else:
                mend_first = message("report.mend_first").text(language)
                asking.say(chain(report(checked, language), [mend_first]))
            return NOT_ALL_AGREE
        game = options.game or asking.sheet_game(checked.game)
        files = dict(_sheets(game, seated, options)) if options.out else {}
        _save_all(files, force=options.force)
        if options.json:
            asking.as_json(seated, language)
        else:
            asking.say(_tables(checked, seated, list(files), language))
    except (Problem, CannotRun) as error:
        return asking.complain("pair", error, options)
    return ALL_AGREE


def _save_all(files: dict[Path, bytes], *, force: bool) -> None:
    """None is written if any is in the way."""
    if not force:
        for path, data in files.items():
            require_replaceable(path, lambda _: False, unless_it_is=data)
    for path, data in files.items():
        make_folder(path.parent)
        save(path, data)


def _tables(
    checked: CheckedFiles[Any], seated: NextRound, files: list[Path], language: str
) -> Iterator[str]:
    def say(key: str, **params: Any) -> str:
        return message(f"report.{key}", **params).text(language)

    yield seated.wording.text(language)
    for each in seated.seatings(language):
        if each.table:
            yield "  " + say("table", number=each.table, names=tuple(each.names))
    if seated.byes:
        yield "  " + say("byes", names=seated.byes)
    yield ""
    has_begun = any(sheet.games for sheet in checked.sheets)
    by_lot = (System.DRAW, System.PROGRESSIVE, *([] if has_begun else [System.ROUND_ROBIN]))
    if seated.system in by_lot:
        yield say("seed", seed=seated.seed)
    if files:
        yield say("written", count=len(files), folder=str(files[0].parent))
    if has_begun:
        yield from (each.wording.text(language) for each in checked.verdict)


def _sheets(
    game: SheetGame, seated: NextRound, options: argparse.Namespace
) -> Iterator[tuple[Path, bytes]]:
    """One for each table or for the round. A bye is a win, so it is written as a match."""
    language = options.lang
    layouts, name = game.layouts_by_name, options.sheet or game.table_layout
    if name not in layouts:
        raise CannotRun("no_such_layout", layout=name, layouts=tuple(layouts))

    def sheet(title: str, layout: Layout, tables: list[Seating]) -> tuple[Path, bytes]:
        stem = "-".join(re.findall(r"\w+", title.lower()))
        data = written([template_table(layout, language, tables)], options.format, language)
        return options.out / f"{stem}.{options.format}", data

    seatings, title = seated.seatings(language), seated.wording.text(language)
    if layouts[name].is_for_a_round:
        yield sheet(title, layouts[name], seatings)
        return
    yield from (
        sheet(each.title(language), layouts[name], [each]) for each in seatings if each.table
    )
    if "matches" in layouts and (byes := [each for each in seatings if not each.table]):
        yield sheet(f"{title} {message('heading.bye').text(language)}", layouts["matches"], byes)
