"""Today's code accepts every request stored with a release, and answers with at least as much.

Edit a stored answer only to correct a wrong ruling.
"""

import json
from dataclasses import fields

import pytest

from cardref import __version__
from cardref.settings import PREFIX, Settings
from tests.promises.record import RELEASES, send
from tests.support.contract import contract

WORDING = {"message", "rule", "detail", "description", "recital"}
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
    inner = {n: as_promised(f"{path}/{n}", today.get(n), value) for n, value in stored.items()}
    return inner | {name: today[name] for name in free & today.keys()}


@pytest.mark.parametrize("stored", EXCHANGES)
def test_a_stored_request_gets_its_answer(stored):
    reply = send(stored["method"], stored["path"], stored["body"])
    assert reply.status == stored["status"]
    promised = as_promised(stored["path"], reply.json, stored["answer"])
    assert keeps(reply.json, promised, catalogue=stored["method"] == "GET"), reply.json


@pytest.mark.parametrize("release", STORED)
def test_no_setting_is_withdrawn(release):
    names = {PREFIX + each.name.upper() for each in fields(Settings)}
    assert names >= set(STORED[release][0]["settings"])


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
