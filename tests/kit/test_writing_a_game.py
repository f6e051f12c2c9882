"""The page builds examples/whist, and that is a plug-in which passes the conformance suite."""

import ast
import re
import sys
from collections import defaultdict
from pathlib import Path

import cardref
from cardref.testing import conformance
from tests.kit.plug_ins import WHIST, installed, python, whist

PAGE = Path(__file__).parents[2] / "docs/extending/writing-a-game.md"
FILE = re.compile(r'^```\w+ title="(.*?)"\n(.*?)^```', re.DOTALL | re.MULTILINE)

TestWhist = conformance(whist.Whist)


def test_the_page_gives_every_file_of_the_example():
    parts = defaultdict(list)
    for name, text in FILE.findall(PAGE.read_text("utf-8")):
        parts[name].append(text)
    files = [each for each in WHIST.rglob("*") if each.suffix in (".py", ".po", ".toml")]
    assert {name: "\n\n".join(texts) for name, texts in parts.items()} == {
        each.relative_to(WHIST).as_posix(): each.read_text("utf-8") for each in files
    }


def test_the_pages_move_is_judged_as_it_says():
    (text,) = re.findall(
        r"^```python\n(.*?)^```", PAGE.read_text("utf-8"), re.DOTALL | re.MULTILINE
    )
    phases = type("Phase", (), {"BID": whist.Phase.PLAY})
    names = {**vars(whist), "words": cardref.kit.Words("whist"), "Phase": phases}
    exec(text, names)  # noqa: S102
    state = cardref.referee(whist.Whist).deal(seed="a", dealer=0).state
    assert names["BID"].judge(state, names["Bid"](1, 13)) is None
    assert names["BID"].judge(state, names["Bid"](1, 14)).code == "too_bold"
    assert names["BID"].judge(state, names["Bid"](2, 1)).code == "not_your_turn"


def test_whist_is_short_and_imports_only_the_kit():
    source = Path(whist.__file__).read_text("utf-8")
    assert len(source.splitlines()) < 100
    imports = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.ImportFrom)]
    ours = [
        ast.unparse(each)
        for each in imports
        if each.module.split(".")[0] not in sys.stdlib_module_names
    ]
    assert ours == ["from cardref import kit"]


def test_the_dealers_last_card_sets_trumps_and_seven_wins():
    referee = cardref.referee(whist.Whist)
    hands = [[rank + suit for rank in "23456789TJQKA"] for suit in "CDHS"]
    state = referee.deal(hands=hands, dealer=2).state
    assert (state.trump, state.turn) == ("hearts", 3)
    while (
        reply := referee.apply(state=state, move=referee.suggest(state=state, seat=state.turn).move)
    ).legal_moves:
        state = reply.state
    # The dealer holds every trump: 13 tricks, less six.
    assert (reply.score.points, reply.state.outcome.winners) == ((7, 0), (0,))


def test_one_language_is_enough(tmp_path):
    found = installed(tmp_path)
    (tmp_path / "whist/words/de.po").unlink()
    script = (
        "import cardref; score = cardref.referee('whist').score_hand(tricks_won=[5, 8]);"
        "print(cardref.to_json(score, language='de')['lines'][0]['message'])"
    )
    assert python("-c", script, **found).stdout.endswith("and each beyond six is a point.\n")
