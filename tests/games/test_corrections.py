"""Requests from outside the project, each with the part of its answer that the rules settle."""

import json

from tests.support.client import client
from tests.support.outside import outside_file


def as_wanted(actual, wanted):
    """`actual`, cut down to what is wanted of it. A null in a list stands for anything."""
    if isinstance(actual, dict) and isinstance(wanted, dict):
        return {name: as_wanted(actual[name], wanted[name]) for name in wanted if name in actual}
    if isinstance(actual, list) and isinstance(wanted, list) and len(actual) == len(wanted):
        pairs = zip(actual, wanted, strict=True)
        return [None if want is None else as_wanted(each, want) for each, want in pairs]
    return actual


def test_each_request_gets_its_ruling():
    lines = outside_file("corrections.jsonl").read_text("utf-8").splitlines()
    cases = {case["about"]: case for case in map(json.loads, lines)}
    answers = {}
    for about, case in cases.items():
        reply = client().post(f"/v1/{case['path']}", case["body"])
        answers[about] = reply.status, as_wanted(reply.json, case["want"])
    assert answers
    assert answers == {about: (c.get("status", 200), c["want"]) for about, c in cases.items()}
