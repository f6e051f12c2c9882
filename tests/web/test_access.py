"""Keys and CORS."""

from functools import cache

import jsonschema_rs
import pytest

from cardref.settings import Settings
from cardref.web.app import build_app
from tests.support.client import Client, client
from tests.support.contract import contract

APP = "https://app.example"
KEY = {"HTTP_AUTHORIZATION": "Bearer old-key"}
PREFLIGHT = {"HTTP_ACCESS_CONTROL_REQUEST_METHOD": "POST"}
DEAL = "/v1/spades/deal"


@cache
def service(**settings):
    return Client(build_app(settings=Settings(log_level="error", **settings)))


def guarded():
    return service(api_keys=("old-key", "new-key"), cors_origins=(APP,))


def cors_headers(reply):
    return {name: text for name, text in reply.headers.items() if name.startswith("Access-Control")}


def test_every_v1_operation_refuses_a_missing_key_as_its_contract_says():
    components = contract().document["components"]
    operations = [each for each in contract().operations() if each[1].startswith("/v1/")]
    assert operations
    for method, path, operation in operations:
        assert operation["security"] == [{}, {"key": []}]
        declared = components["responses"][operation["responses"]["401"]["$ref"].split("/")[-1]]
        reply = guarded().send(method, path, b"{}")
        assert (reply.status, reply.json["code"]) == (401, "unauthorized")
        assert reply.headers["WWW-Authenticate"] == 'Bearer realm="cardref"'
        schema = declared["content"][reply.headers["Content-Type"]]["schema"]
        jsonschema_rs.validate({**schema, "components": components}, reply.json)


def test_the_contract_declares_a_bearer_key_for_v1_alone():
    scheme = contract().document["components"]["securitySchemes"]["key"]
    assert (scheme["type"], scheme["scheme"]) == ("http", "bearer")
    assert "security" not in contract().document
    for _, path, operation in contract().operations():
        assert (operation["security"] != []) == path.startswith("/v1/")


@pytest.mark.parametrize(
    "header", ["Bearer old-key", "Bearer new-key", "bearer old-key", "BEARER  new-key"]
)
def test_each_key_opens_the_service(header):
    assert guarded().post(DEAL, {}, HTTP_AUTHORIZATION=header).status == 200


@pytest.mark.parametrize(
    "key", ["", "old", "old-key2", "OLD-KEY", "old-key,new-key", "old-key x", "old-k\xe9y", "\0"]
)
def test_nothing_else_is_a_key(key):
    reply = guarded().post(DEAL, {}, HTTP_AUTHORIZATION=f"Bearer {key}")
    assert reply.status == 401
    assert reply.headers["WWW-Authenticate"] == 'Bearer realm="cardref", error="invalid_token"'
    assert b"old" not in reply.data


@pytest.mark.parametrize(
    "environ",
    [
        {"HTTP_AUTHORIZATION": "old-key"},
        {"HTTP_AUTHORIZATION": "Basic old-key"},
        {"QUERY_STRING": "access_token=old-key"},
    ],
)
def test_a_key_in_the_wrong_place_is_told_the_right_one(environ):
    reply = guarded().post(DEAL, {}, **environ)
    assert reply.status == 401
    assert "Authorization: Bearer" in reply.json["detail"]


@pytest.mark.parametrize("method", ["GET", "HEAD", "POST", "DELETE"])
@pytest.mark.parametrize("path", ["/v1/games", "//v1/games", "v1/games", "/v1/poker", DEAL])
def test_the_key_is_asked_for_before_anything_else(method, path):
    assert guarded().send(method, path, b"not JSON", "text/plain").status == 401


@pytest.mark.parametrize(
    "path", ["/healthz", "/readyz", "/metrics", "/openapi.yaml", "/docs", "/desk", "/docs/start.js"]
)
def test_what_is_outside_v1_needs_no_key(path):
    assert guarded().get(path).status == 200


def test_the_root_and_a_trailing_slash_lead_to_the_docs():
    assert b'href="/docs"' in guarded().get("/").data
    reply = guarded().get("/docs/")
    assert (reply.status, reply.headers["Location"]) == (302, "/docs")


def test_without_keys_any_authorization_is_ignored():
    assert client().post(DEAL, {}, HTTP_AUTHORIZATION="Bearer anything").status == 200


def test_cors_is_off_by_default():
    assert cors_headers(client().post(DEAL, {}, HTTP_ORIGIN=APP)) == {}
    assert cors_headers(client().send("OPTIONS", DEAL, HTTP_ORIGIN=APP, **PREFLIGHT)) == {}


def test_a_preflight_needs_no_key_and_allows_what_a_caller_sends():
    reply = guarded().send("OPTIONS", DEAL, b"{}", HTTP_ORIGIN=APP, **PREFLIGHT)
    assert (reply.status, reply.data) == (200, b"")
    assert reply.headers["Access-Control-Allow-Origin"] == APP
    assert "POST" in reply.headers["Access-Control-Allow-Methods"].split(", ")
    allowed = reply.headers["Access-Control-Allow-Headers"].lower().split(", ")
    assert {"authorization", "content-type", "x-request-id"} <= set(allowed)


@pytest.mark.parametrize(
    ("status", "path", "body", "key"),
    [(200, DEAL, {}, KEY), (400, DEAL, [], KEY), (401, DEAL, {}, {}), (404, "/v1/x", {}, KEY)],
)
def test_a_listed_origin_may_read_answers_problems_and_the_request_id(status, path, body, key):
    reply = guarded().post(path, body, HTTP_ORIGIN=APP, **key)
    assert (reply.status, reply.headers["Vary"]) == (status, "Accept-Language, Origin")
    assert cors_headers(reply) == {
        "Access-Control-Allow-Origin": APP,
        "Access-Control-Expose-Headers": (
            "X-Request-ID, Retry-After, Content-Disposition, WWW-Authenticate, Allow, "
            "Accept-Encoding"
        ),
    }


def test_a_listed_origin_may_read_every_header_that_a_reply_has():
    asked = {"HTTP_ORIGIN": APP, **KEY}
    sheet = "Team 1,Score 1,Team 2,Score 2\nLarks,507,Wrens,288\n"
    replies = [
        guarded().post("/v1/spades/standings-file", {"files": [sheet]}, **asked),
        guarded().post(DEAL, {}, HTTP_ORIGIN=APP),
        guarded().get(DEAL, **asked),
        guarded().post(DEAL, {}, HTTP_CONTENT_ENCODING="gzip", **asked),
    ]
    assert [reply.status for reply in replies] == [200, 401, 405, 415]
    assert "Content-Disposition" in replies[0].headers
    always_readable = {"Content-Language", "Content-Length", "Content-Type"}
    for reply in replies:
        exposed = reply.headers["Access-Control-Expose-Headers"].split(", ")
        for_the_browser = {"Vary", *cors_headers(reply)}
        assert set(reply.headers) - always_readable - for_the_browser <= set(exposed)


@pytest.mark.parametrize("method", ["POST", "OPTIONS"])
@pytest.mark.parametrize(
    "origin", ["http://app.example", f"{APP}:8443", f"{APP}.other.example", APP[:-1], "null", "*"]
)
def test_no_other_origin_may(method, origin):
    reply = guarded().send(method, DEAL, b"{}", HTTP_ORIGIN=origin, **KEY, **PREFLIGHT)
    vary = "Origin" if method == "OPTIONS" else "Accept-Language, Origin"
    assert (cors_headers(reply), reply.headers["Vary"]) == ({}, vary)


def test_a_star_allows_any_origin_without_repeating_it():
    reply = service(cors_origins=("*",)).post(DEAL, {}, HTTP_ORIGIN="x\r\nSet-Cookie: a=b")
    assert reply.headers["Access-Control-Allow-Origin"] == "*"
