"""openapi.yaml is current, valid, described throughout, and its examples work."""

import json
from pathlib import Path

import jsonschema_rs
import pytest
from openapi_spec_validator import OpenAPIV31SpecValidator

from tests.support.client import client
from tests.support.contract import contract

OPERATIONS = [pytest.param(*each, id=each[1]) for each in contract().operations()]
SCHEMAS = contract().document["components"]["schemas"]


def test_the_committed_contract_is_the_one_served():
    committed = Path(__file__).parents[2] / "openapi.yaml"
    is_current = committed.read_bytes() == client().get("/openapi.yaml").data
    assert is_current, "run `make openapi`"


def test_the_contract_is_valid_openapi_3_1():
    assert list(OpenAPIV31SpecValidator(contract().document).iter_errors()) == []


def test_every_field_has_a_description():
    bare = [
        f"{name}.{field}"
        for name, schema in SCHEMAS.items()
        for field, described in schema.get("properties", {}).items()
        if not described.get("description")
    ]
    assert bare == []


def test_no_field_has_a_default_that_a_generated_client_would_send():
    assert '"default":' not in json.dumps(SCHEMAS)


def test_what_callers_send_is_closed_and_replies_are_open():
    for name, schema in SCHEMAS.items():
        if name.endswith(("Request", "State", "Rules")):
            assert schema["additionalProperties"] is False
        if name.endswith(("Reply", "Event", "Violation", "Score")):
            assert "additionalProperties" not in schema


@pytest.mark.parametrize(("method", "path", "operation"), OPERATIONS)
def test_every_operation_is_named_and_has_an_example_that_works(method, path, operation):
    assert operation["summary"]
    assert operation["operationId"].isalnum()
    if method == "GET":
        reply = client().get(path)
    else:
        media_type, content = next(iter(operation["requestBody"]["content"].items()))
        example = content["example"]
        if isinstance(example, str):
            reply = client().send(method, path, example.encode(), media_type)
        else:
            reply = client().post(path, example)
    assert reply.status == 200
    if "application/json" in operation["responses"]["200"]["content"]:
        contract().check_reply(path, reply.json)


def test_every_operation_with_a_body_declares_the_503_and_its_retry_after():
    assert "Retry-After" in contract().document["components"]["responses"]["Busy"]["headers"]
    for method, _, operation in contract().operations():
        busy = operation["responses"].get("503") == {"$ref": "#/components/responses/Busy"}
        assert busy == (method == "POST")


def test_games_lists_exactly_the_operations_that_exist():
    games = client().get("/v1/games").json["games"]
    listed = {f"/v1/{game['name']}/{name}" for game in games for name in game["operations"]}
    assert listed == {path for path in contract().document["paths"] if path.count("/") == 3}


@pytest.mark.parametrize("game", ["Spades", "Skat", "Speed", "Slapjack"])
def test_an_event_fits_by_its_own_type_and_one_of_an_unknown_type_fits_too(game):
    events = {"$ref": f"#/components/schemas/{game}Event", "components": {"schemas": SCHEMAS}}
    fits = jsonschema_rs.Draft202012Validator(events).is_valid
    assert fits({"type": "conceded", "seat": 0})
    assert fits({"type": "conceded", "seat": 0, "added_later": True})
    assert fits({"type": "added_later", "seat": "any"})
    assert not fits({"type": "conceded"})
    assert not fits({"seat": 0})
