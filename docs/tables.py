"""Rewrites the docs' generated tables from the games' own declarations (`make docs`).

A table stands between `<!-- options: spades -->` (or `presets`, `violations`, `events`) and
`<!-- end -->`. That of the settings starts with `<!-- settings: all -->`, and those of the
messages' params with `<!-- params: violation -->` (or `penalty`, `line`, `defect`).
"""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import fields
from inspect import getdoc
from pathlib import Path
from typing import Any

from cardref.engine.game import Game
from cardref.messages.catalogue import ENGLISH, SHARED, entries
from cardref.messages.templates import params_in
from cardref.operations.registry import all_games
from cardref.schema.writing import plain
from cardref.settings import PREFIX, Settings

_TABLE = re.compile(r"(<!-- (\w+): ([\w-]+) -->\n).*?(<!-- end -->)", re.DOTALL)

Rows = Iterator[Iterable[str]]


def _code(value: object) -> str:
    return f"`{value if isinstance(value, str) else json.dumps(plain(value))}`"


def _options(game: Game[Any]) -> Rows:
    rulebook = game.rulebook
    yield "Option", f"In `{rulebook.default_preset}`", "Meaning"
    group = ""
    for option in rulebook.options.values():
        if option.group != group:
            group = option.group
            yield f"**{group.title()}**", "", ""
        span = " ({} to {})".format(*option.between or ()) if option.type is int else ""
        yield _code(option.name), _code(option.default), option.meaning.text() + span


def _presets(game: Game[Any]) -> Rows:
    rulebook = game.rulebook
    yield "Preset", "Meaning", f"Differs from `{rulebook.default_preset}`"
    for name, preset in rulebook.presets.items():
        changes = (f"{_code(option)} {_code(value)}" for option, value in preset.items())
        yield _code(name), rulebook.meaning_of(name).text(), ", ".join(changes)


def _violations(game: Game[Any]) -> Rows:
    yield "Code", "Rule"
    yield from ((_code(law.code), law.rule) for law in game.laws)


def _events(game: Game[Any]) -> Rows:
    yield "Event", "Meaning"
    yield from ((_code(event.type), getdoc(event) or "") for event in game.events)


def _settings() -> Rows:
    yield "Variable", "Default", "Meaning"
    for each in fields(Settings):
        default = _code(each.default) if each.default else ""
        yield _code(PREFIX + each.name.upper()), default, each.metadata["meaning"]


def _params(kind: str) -> Rows:
    """A code that is said in several ways has the params of each `case`."""
    cases: defaultdict[str, list[str]] = defaultdict(list)
    topics = {SHARED: ""} | {g.game.rulebook.words.topic: f" ({g.title})" for g in all_games()}
    for topic, title in topics.items():
        for entry in entries(ENGLISH, topic):
            first, _, key = entry.msgid.partition(".")
            if first == kind:
                code, _, case = key.partition(".")
                params = ", ".join(map(_code, sorted(params_in(entry.msgstr)))) or "none"
                cases[_code(code) + title].append(f"*{case}*: {params}" if case else params)
    yield "Code", "Params"
    yield from ((name, "; ".join(cases[name])) for name in sorted(cases))


_TABLES = {"options": _options, "presets": _presets, "violations": _violations, "events": _events}


def refreshed(page: str) -> str:
    """The page with each of its generated tables up to date."""
    games = {game.name: game.game for game in all_games()}

    def rows_of(kind: str, subject: str) -> Rows:
        if kind == "settings":
            return _settings()
        return _params(subject) if kind == "params" else _TABLES[kind](games[subject])

    def table(match: re.Match[str]) -> str:
        heading, *rows = map(list, rows_of(match[2], match[3]))
        lines = (f"| {' | '.join(row)} |\n" for row in (heading, ["---"] * len(heading), *rows))
        return match[1] + "".join(lines) + match[4]

    return _TABLE.sub(table, page)


if __name__ == "__main__":
    for path in Path(__file__).parent.rglob("*.md"):
        path.write_text(refreshed(path.read_text("utf-8")), "utf-8")
