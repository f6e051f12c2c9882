"""Today's code accepts every request stored with a release, and answers with at least as much.

Edit a stored answer only to correct a wrong ruling.
"""

import json

import pytest

import cardref
from cardref import __version__
from tests.promises import surface
from tests.promises.record import RELEASES, answer_to
from tests.support.contract import contract

WORDING = {"message", "rule", "detail", "description", "recital", "arithmetic", "group_title"}
# Closed schemas: a typed client or an older replica would refuse a field that it does not know.
CLOSED = {"state", "legal_moves", "optional_moves", "moves", "rules"}
# A batch's items are open, even those under its key `legal_moves`.
OPEN = {"result", "problem"}
STORED = {
    file.stem: list(map(json.loads, file.read_text().splitlines()))
    for file in sorted(RELEASES.glob("*.jsonl"))
}
EXCHANGES = [
    pytest.param(entry, id=f"{release}:{line} {entry['path']}")
    for release, entries in STORED.items()
    for line, entry in enumerate(entries[1:], 2)
]


def keeps(today, promised, *, catalogue=False, closed=False):
    """Replies may gain fields. The lists in a `catalogue`, such as that of codes, may grow."""
    if isinstance(promised, dict) and isinstance(today, dict):
        closed = closed and promised.keys().isdisjoint(OPEN)
        if not (today.keys() == promised.keys() if closed else today.keys() >= promised.keys()):
            return False
        return all(
            keeps(today[name], value, catalogue=catalogue, closed=closed or name in CLOSED)
            for name, value in promised.items()
            if name not in WORDING
        )
    if isinstance(promised, list) and isinstance(today, list):
        if catalogue:
            return all(any(keeps(one, old, catalogue=True) for one in today) for old in promised)
        pairs = zip(today, promised, strict=False)
        return len(today) == len(promised) and all(keeps(*pair, closed=closed) for pair in pairs)
    return type(today) is type(promised) and today == promised


def as_promised(path, today, stored):
    """The stored answer, with today's in each place where a release is free to differ."""
    if isinstance(stored, list) and isinstance(today, list) and len(stored) == len(today):
        return [as_promised(path, *pair) for pair in zip(today, stored, strict=True)]
    if not (isinstance(stored, dict) and isinstance(today, dict)):
        return stored
    free = set()
    if stored.get("verdict") == "undecided":
        free = {"verdict", "refutation"}
    elif stored.get("refutation") and today.get("refutation"):
        free = {"refutation"}
    elif "suggest" in path.split("/") and stored.get("move") and today.get("move"):
        free = {"move"}
    elif path.endswith(("/analyse", "/sample")):
        free = {"moves", "samples", "exact", "states"}
    elif path.split("/")[3:4] in (["rules"], ["layouts"], ["describe"]):
        free = {"title"}  # which is wording here, and a fixed name elsewhere
    inner = {n: as_promised(f"{path}/{n}", today.get(n), value) for n, value in stored.items()}
    return inner | {name: today[name] for name in free & today.keys()}


@pytest.mark.parametrize("stored", EXCHANGES)
def test_a_stored_request_gets_its_answer(stored):
    status, answer = answer_to(stored["method"], stored["path"], stored["body"])
    assert status == stored["status"]
    promised = as_promised(stored["path"], answer, stored["answer"])
    assert keeps(answer, promised, catalogue=stored["method"] == "GET"), answer


@pytest.mark.parametrize("release", [each for each in STORED if "methods" in STORED[each][0]])
def test_the_library_gives_the_stored_answers(release):
    methods, asked = STORED[release][0]["methods"], 0
    for stored in STORED[release][1:]:
        method = stored["path"].removeprefix("/v1/").replace("/", ".").replace("-", "_")
        if method in methods and "file" not in stored["answer"]:
            answer, asked = from_the_library(*method.split("."), stored["body"] or {}), asked + 1
            promised = as_promised(stored["path"], answer, stored["answer"])
            assert keeps(answer, promised, catalogue=stored["method"] == "GET"), stored
    assert asked > len(STORED[release]) / 2


def from_the_library(game, method, body):
    if "files" in body:
        body = {**body, "files": [("sheet.csv", text.encode()) for text in body["files"]]}
    try:
        return cardref.to_json(getattr(cardref.referee(game), method)(**body))
    except cardref.Problem as problem:
        return cardref.to_json(problem)


@pytest.mark.parametrize(
    "stored",
    [
        pytest.param(run, id=f"{release} {run['line']}")
        for release, entries in STORED.items()
        for run in entries[0].get("runs", ())
    ],
)
def test_a_stored_command_does_what_it_did(stored):
    did = surface.run(stored["line"], stored["files"])
    assert keeps(did, stored["did"]), did


@pytest.mark.parametrize("release", STORED)
def test_no_setting_public_name_method_or_flag_is_withdrawn(release):
    for kind, names in surface.today().items():
        assert set(names) >= set(STORED[release][0].get(kind, ()))


def test_a_release_has_promised_an_answer_for_every_operation():
    """A version that is still in development may have added operations since the last release."""
    in_development = ".dev" in __version__
    release = max(STORED) if in_development else __version__
    answered = {entry["path"] for entry in STORED[release][1:] if entry["status"] == 200}
    paths = set(contract().document["paths"])
    assert answered <= paths if in_development else answered == paths, "run `make promises`"


@pytest.mark.parametrize(
    ("today", "kept"),
    [
        ({"points": [1], "state": {"turn": 0}, "message": "reworded", "new": 1}, True),
        ({"points": [2], "state": {"turn": 0}, "message": ""}, False),
        ({"points": [True], "state": {"turn": 0}, "message": ""}, False),
        ({"points": [1, 1], "state": {"turn": 0}, "message": ""}, False),
        ({"points": [1], "state": {"turn": 0, "new": 1}, "message": ""}, False),
        ({"points": [1], "state": {"turn": 0}}, False),
    ],
)
def test_the_comparison_allows_only_new_fields_and_new_wording(today, kept):
    assert keeps(today, {"points": [1], "state": {"turn": 0}, "message": "old"}) is kept


@pytest.mark.parametrize(
    ("path", "stored", "today", "kept"),
    [
        ("/suggest", {"move": {"bid": 3}}, {"move": {"bid": 4}}, True),
        ("/suggest", {"move": {"bid": 3}}, {"move": None}, False),
        ("/suggest", {"move": None}, {"move": {"bid": 3}}, False),
        ("/batch", {"suggest": [{"move": {"bid": 3}}]}, {"suggest": [{"move": {"bid": 4}}]}, True),
        ("/batch", {"apply": [{"move": {"bid": 3}}]}, {"apply": [{"move": {"bid": 4}}]}, False),
        ("/remaining-tricks", {"refutation": [1]}, {"refutation": [2, 3]}, True),
        ("/remaining-tricks", {"refutation": [1]}, {"refutation": None}, False),
        ("/remaining-tricks", {"verdict": "undecided"}, {"verdict": "holds"}, True),
        ("/remaining-tricks", {"verdict": "holds"}, {"verdict": "undecided"}, False),
        ("/remaining-tricks", {"verdict": "holds"}, {"verdict": "fails"}, False),
    ],
)
def test_a_suggested_move_a_refutation_and_undecided_are_not_promised(path, stored, today, kept):
    assert keeps(today, as_promised(path, today, stored)) is kept
