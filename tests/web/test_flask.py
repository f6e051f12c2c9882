"""`create_app()` is a Flask application like any other, which its owner may set up further."""

import pytest
from flask import abort, request, session, url_for
from werkzeug.datastructures import WWWAuthenticate
from werkzeug.exceptions import TooManyRequests, Unauthorized

import cardref
from tests.support.client import Client

DEAL = "/v1/spades/deal"


@pytest.fixture
def app(monkeypatch):
    monkeypatch.setenv("CARDREF_LOG_LEVEL", "error")
    return cardref.create_app()


def test_trusted_hosts(app):
    app.config["TRUSTED_HOSTS"] = ["cards.example"]
    statuses = [
        app.test_client().post(DEAL, json={}, headers={"Host": host}).status_code
        for host in ("cards.example", "other.example")
    ]
    assert statuses == [200, 400]


@pytest.mark.parametrize(
    "framing", [{}, {"CONTENT_LENGTH": "", "wsgi.input_terminated": True}], ids=["sized", "chunked"]
)
@pytest.mark.parametrize(("most", "size"), [(100, "100 B"), (65_600, "64 KiB"), (2**20, "1 MiB")])
def test_a_lower_max_content_length(app, framing, most, size):
    app.config["MAX_CONTENT_LENGTH"] = most
    assert Client(app).send("POST", DEAL, b"{}".ljust(most - 1), **framing).status == 200
    refusal = Client(app).send("POST", DEAL, b"{}".ljust(most + 1), **framing)
    assert (refusal.status, refusal.json["detail"]) == (
        413,
        f"That is too much at once: the limit is {size}.",
    )


def test_a_hook_may_read_the_body_first(app):
    seen = []
    app.before_request(lambda: seen.append(request.get_json()))
    assert app.test_client().post(DEAL, json={"seed": "a"}).json["seed"] == "a"
    assert seen == [{"seed": "a"}]


def test_sessions_and_url_for(app):
    app.secret_key = "for this test"  # noqa: S105

    @app.get("/visit")
    def visit():
        session["visits"] = session.get("visits", 0) + 1
        return {"visits": session["visits"], "url": url_for("spadesDeal", _external=True)}

    browser = app.test_client()
    browser.get("/visit")
    assert browser.get("/visit").json == {"visits": 2, "url": f"http://localhost{DEAL}"}


@pytest.mark.parametrize(
    ("error", "header", "value"),
    [
        (TooManyRequests(retry_after=7), "Retry-After", "7"),
        (Unauthorized(www_authenticate=WWWAuthenticate("basic")), "WWW-Authenticate", "Basic"),
    ],
)
def test_an_error_of_a_hook_keeps_its_headers(app, error, header, value):
    @app.before_request
    def refuse():
        raise error

    reply = app.test_client().post(DEAL, json={})
    assert (reply.status_code, reply.headers[header].strip()) == (error.code, value)
    assert reply.content_type == "application/problem+json"


def test_a_hook_may_abort_with_its_own_words(app):
    app.before_request(lambda: abort(404, "Closed today."))
    assert app.test_client().post(DEAL, json={}).json["detail"] == "Closed today."
