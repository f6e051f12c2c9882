"""What a program can use besides HTTP: settings, the library's names, and the commands."""

import io
import json
import re
from contextlib import chdir, redirect_stderr, redirect_stdout, suppress
from dataclasses import fields
from pathlib import Path
from tempfile import TemporaryDirectory

import cardref
from cardref.cli.main import main
from cardref.settings import PREFIX, Settings
from tests.support.games import GAMES
from tests.support.server import CHECKOUT

EXAMPLES = CHECKOUT / "examples"
SAMPLE_GAMES = EXAMPLES / "sample-games.sgf"
COMMANDS = ("serve", "check", "pair", "template", "audit", "openapi")
# Each command line, with the files that it is given.
RUNS = {
    "check --json skat-table-1.csv skat-table-2.csv": "sheets/skat-*",
    "check --json . --preset pub --rule kontra=false": "sheets/skat-*1.csv",
    "check --json skat-table-1.csv --players Anna,Bernd,Clara,David,Emil": "sheets/skat-*1.csv",
    "check --json spades-game.csv --lang de --out standings.xlsx": "sheets/spades-game.csv",
    "check spades-matches.csv --out standings.csv": "sheets/spades-matches.csv",
    "check --json sample-games.sgf": "*.sgf",
    "template skat --layout official --lang de --out list.xlsx": "*.sgf",
    "pair --json entries.csv round-1.csv --game spades --seed a": "tournament/[er]*[s1].csv",
    "template spades --out game.csv": "*.sgf",
    "audit --json --jobs 1 sample-games.sgf": "*.sgf",
}


def today():
    """Names, by their kind. A later release must have them all."""
    return {
        "settings": [PREFIX + each.name.upper() for each in fields(Settings)],
        "names": cardref.__all__,
        "methods": [
            f"{game.name}.{name}"
            for game in GAMES
            for name in dir(cardref.referee(game.name))
            if not name.startswith("_")
        ],
        "flags": [
            f"{command} {flag}"
            for command in COMMANDS
            for flag in sorted(set(re.findall(r"--[a-z-]+", _printed([command, "--help"])[1])))
        ],
    }


def runs():
    given = {
        line: {path.name: path.read_text("utf-8") for path in sorted(EXAMPLES.glob(pattern))}
        for line, pattern in RUNS.items()
    }
    return [
        {"line": line, "files": files, "did": run(line, files)} for line, files in given.items()
    ]


def run(line, files):
    """A command's exit status, the files that it writes, and each line of JSON that it prints."""
    with TemporaryDirectory() as folder, chdir(folder):
        for name, text in files.items():
            Path(name).write_text(text, "utf-8")
        status, printed = _printed(line.split())
        written = sorted({path.name for path in Path().iterdir()} - set(files))
    lines = printed.splitlines() if "--json" in line else []
    return {"status": status, "written": written, "printed": list(map(json.loads, lines))}


def _printed(arguments):
    status = None
    with (
        redirect_stdout(io.StringIO()) as out,
        redirect_stderr(io.StringIO()),
        suppress(SystemExit),
    ):
        status = main(arguments)
    return status, out.getvalue()
