"""The docs' examples are run, their tables are current, and their links lead somewhere.

An example is an `http` block or a `curl` command, followed by a `json` block. The reply must
hold all that this block shows: it may leave fields out, and end a list with "...". In a
request, "$state" stands for the state in the last reply that had one.
"""

import doctest
import json
import re
import runpy
import shlex
from pathlib import Path

import pytest

from cardref.cli.main import main
from docs.tables import refreshed
from tests.support.client import client
from tests.support.forms import FORM, part, whole

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]
BLOCK = re.compile(r"^```(\w*)[^\n]*\n(.*?)^```", re.DOTALL | re.MULTILINE)
SHEET_COMMAND = re.compile(r"^\$ cardref ((?:check|pair|template) .*)\n([^`]*)```", re.MULTILINE)


def request_in(kind, text):
    if kind == "http":
        line, _, body = text.partition("\n")
        language = re.match(r"Accept-Language: (.*)\n|", body)
        return *line.split(), body[language.end() :].strip(), language[1] or ""
    if kind == "sh" and text.startswith("curl") and " -d " in text:
        words = shlex.split(text.replace("\\\n", ""))
        assert "Content-Type: application/json" in words
        url = next(word for word in words if "127.0.0.1:8000" in word)
        return "POST", url.partition(":8000")[2], words[words.index("-d") + 1], ""
    if kind == "sh" and text.startswith("curl") and " -F " in text:
        _, url, *words = shlex.split(text.replace("\\\n", ""))
        return "POST", url.partition(":8000")[2], [each for each in words if each != "-F"], ""
    return None


def form_of(fields):
    """What curl makes of each `-F`."""
    parts = []
    for name, _, value in (field.partition("=") for field in fields):
        file = ROOT / value[1:] if value.startswith("@") else None
        parts.append(
            part(name, file.read_bytes(), file.name) if file else part(name, value.encode())
        )
    return whole(*parts), FORM


def examples_in(page):
    blocks = BLOCK.findall(page.read_text("utf-8"))
    for block, following in zip(blocks, [*blocks[1:], ("", "")], strict=False):
        if request := request_in(*block):
            yield request, json.loads(following[1]) if following[0] == "json" else None


def as_shown(actual, shown):
    """`actual`, cut down to what the docs show of it."""
    if isinstance(actual, dict) and isinstance(shown, dict):
        return {key: as_shown(actual[key], shown[key]) for key in shown if key in actual}
    if isinstance(actual, list) and isinstance(shown, list):
        if shown[-1:] == ["..."] and len(actual) >= len(shown):
            actual = [*actual[: len(shown) - 1], "..."]
        return [*map(as_shown, actual, shown), *actual[len(shown) :]]
    return actual


@pytest.mark.parametrize("page", [p for p in PAGES if any(examples_in(p))], ids=lambda p: p.name)
def test_examples_give_the_answers_shown(page):
    state = None
    for (method, path, body, language), shown in examples_in(page):
        if isinstance(body, list):
            data, media_type = form_of(body)
        else:
            data = body.replace('"$state"', json.dumps(state)).encode()
            media_type = "application/json" if body.startswith("{") else "text/plain"
        reply = client().send(method, path, data, media_type, HTTP_ACCEPT_LANGUAGE=language)
        assert reply.status == (shown or {}).get("status", 200), reply.json
        if shown is not None:
            assert as_shown(reply.json, shown) == shown
        state = reply.json.get("state", state)


@pytest.mark.parametrize(
    "page", [p for p in PAGES if "```pycon" in p.read_text("utf-8")], ids=lambda p: p.name
)
def test_python_examples_print_what_is_shown(page, monkeypatch):
    monkeypatch.chdir(ROOT)
    blocks = (text for kind, text in BLOCK.findall(page.read_text("utf-8")) if kind == "pycon")
    test = doctest.DocTestParser().get_doctest("\n".join(blocks), {}, page.name, str(page), 0)
    assert doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test).failed == 0


@pytest.mark.parametrize(
    ("command", "shown"),
    [
        pytest.param(*example, id=example[0])
        for page in PAGES
        for example in SHEET_COMMAND.findall(page.read_text("utf-8"))
    ],
)
def test_commands_on_sheets_print_what_is_shown(command, shown, tmp_path, monkeypatch, capsys):
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    monkeypatch.chdir(tmp_path)
    main(shlex.split(command))
    printed, complaints = capsys.readouterr()
    assert doctest.OutputChecker().check_output(shown, printed, doctest.ELLIPSIS), printed
    assert complaints == ""


def test_the_example_bot_plays_a_hand_to_its_score(capsys):
    runpy.run_path(ROOT / "examples" / "bot.py")
    assert capsys.readouterr().out.count(" takes ") == 10


def test_the_readme_has_an_example():
    assert any(examples_in(ROOT / "README.md"))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_generated_tables_are_current(page):
    text = page.read_text("utf-8")
    assert refreshed(text) == text, "run `make docs`"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files_and_headings(page):
    for target in re.findall(r"\]\((?!http)([^)]+)\)", page.read_text("utf-8")):
        name, _, anchor = target.partition("#")
        linked = page.parent / name if name else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
