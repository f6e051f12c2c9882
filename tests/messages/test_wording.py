"""What people read has no word of the wire. Backticks mark one, where a message may have it."""

import re
from pathlib import Path
from string import Formatter

import polib
import pytest

import cardref
from cardref.messages.catalogue import LANGUAGES
from cardref.testing.playouts import CARD
from tests.support.games import GAMES
from tests.support.server import CHECKOUT

FILES = sorted(
    file
    for root in ("app", "examples")
    for file in (CHECKOUT / root).glob("**/*.po")
    if "build" not in file.relative_to(CHECKOUT).parts
)
BACKTICKED = re.compile(r"`([^`]*)`")
# These feed the contract and the docs, or tell a programmer what is wrong with a request.
MAY_HAVE_BACKTICKS = {"option", "preset", "defect", "problem"}
# Whatever is said of a sheet is for a referee.
ABOUT_SHEETS = {"sheets.po", "pads.po", "results.po"}
# Params that hold the wire's words, and so need a form.
WIRE_PARAMS = {
    "move",
    "phase",
    "option",
    "field",
    "announced",
    "bid_style",
    "suit",
    "card",
    "cards",
}


@pytest.fixture(params=FILES, ids=lambda file: "/".join(file.parts[-3:]))
def file(request):
    return request.param


def templates(file):
    """Those of the commands are left out: they name flags, and their values."""
    return [
        (entry.msgid, text)
        for entry in polib.pofile(str(file))
        for text in entry.msgstr_plural.values() or [entry.msgstr]
        if not entry.msgid.startswith("command.")
    ]


def pieces(text):
    """Outside its backticks."""
    return list(Formatter().parse(BACKTICKED.sub(" ", text)))


def having(pattern, file):
    return [
        key
        for key, text in templates(file)
        if any(re.search(pattern, words) for words, *_ in pieces(text))
    ]


def test_every_catalogue_is_read():
    assert len(FILES) > len(GAMES) * len(LANGUAGES)
    assert any("whist" in file.parts for file in FILES)


def test_only_some_kinds_of_entry_have_backticks(file):
    allowed = set() if file.name in ABOUT_SHEETS else MAY_HAVE_BACKTICKS
    marked = [key for key, text in templates(file) if "`" in text]
    assert [key for key in marked if key.partition(".")[0] not in allowed] == []
    assert [key for key in marked if key.startswith("defect.no_pairing")] == []


@pytest.mark.parametrize(
    "pattern",
    [r"\w_\w", CARD, r"\?\?", r"--\w", r"\w=\w"],
    ids=["name", "card", "hidden", "flag", "rule"],
)
def test_no_identifier_stands_outside_backticks(file, pattern):
    assert having(pattern, file) == []


def test_a_param_that_holds_a_word_of_the_wire_is_put_into_words(file):
    bare = [
        key
        for key, text in templates(file)
        if any(name in WIRE_PARAMS and not form for _, name, form, _ in pieces(text))
    ]
    assert bare == []


def test_only_a_program_is_told_to_send_something(file):
    told = having(r"(?i)\b(send|sent|senden|gesendet)\b", file)
    assert bool(told) == (file.name == "requests.po"), told


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("served", GAMES, ids=lambda each: each.name)
def test_a_description_marks_only_names_that_have_a_title_and_numbers_no_seat(served, language):
    rules = cardref.to_json(cardref.referee(served.name).rules(), language)
    options = [
        each
        for option in rules["options"].values()
        for each in (option, *option.get("fields", {}).values())
    ]
    values = [each for option in options for each in option.get("about_values", {}).items()]
    titled = {*rules["options"], *dict(values), *rules["presets"], *rules["about_moves"]}
    texts = [each["description"] for each in (*options, *rules["about_presets"].values())]
    assert {name for text in texts for name in BACKTICKED.findall(text)} <= titled
    numbered = re.compile(r"(?i)\b(seats?|sides?|platz|plätze|team) \d")
    assert list(filter(numbered.search, texts + [each["title"] for _, each in values])) == []


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("game", "key", "titles"),
    [
        ("skat", "finding.no_counts", ["title.list_scoring", "value.list_scoring.plain"]),
        ("skat", "note.house_rules", ["preset_title.pub", "preset_title.stammtisch"]),
        ("skat", "violation.kontra_not_allowed", ["title.kontra"]),
        ("spades", "defect.conflicting_rules.unpriced_reneges", ["title.renege"]),
        ("spades", "defect.no_partners_named", ["preset_title.cutthroat"]),
        ("spades", "defect.wrong_number_of_sides", ["preset_title.cutthroat"]),
    ],
)
def test_a_title_that_a_message_quotes_is_the_one_on_offer(game, key, titles, language):
    said = dict(templates(Path(cardref.__file__).parent / f"games/{game}/words/{language}.po"))
    assert re.findall(r'["„](.+?)["“]', said[key]) == [said[each] for each in titles]
