"""Probes, request ids, logs and metrics, in one process."""

import re
import traceback
from datetime import datetime, timedelta

import pytest

from cardref.games.skat.iss import operation as skat_audit
from cardref.games.spades.game import Spades
from cardref.settings import Settings
from cardref.web.app import build_app
from tests.support.client import Client, Referee, client
from tests.support.monitoring import entries, requests_counted, samples, values, violations_counted

DEAL, AUDIT = "/v1/spades/deal", "/v1/skat/audit-iss"
PRIVATE = "sesame"
STATE = {
    "phase": "play",
    "turn": 2,
    "trick": ["KH", "9H"],
    "hands": [None, None, ["AS", "4H"], None],
}
LEGAL = {"state": STATE, "move": {"type": "play", "seat": 2, "card": "4H"}}
REVOKE = {"state": STATE, "move": {"type": "play", "seat": 2, "card": "AS"}}
AWKWARD = ['a"b', "a\\", "a b", "a\nb", "a\r\nSet-Cookie: b", "a\n", '"} 1\n#', "\x1b[2J", "\xe9"]


def new_service(**settings):
    return Client(build_app(settings=Settings(**settings)))


@pytest.fixture
def service():
    return new_service()


@pytest.fixture
def logged(capsys):
    """The entries since the last look."""
    return lambda: entries(capsys.readouterr().err)


def fail(*_):
    raise ValueError(PRIVATE)


@pytest.mark.parametrize("path", ["/healthz", "/readyz"])
def test_a_probe_says_ok(path):
    reply = client().get(path)
    assert (reply.status, reply.json) == (200, {"status": "ok"})


def test_a_request_is_logged_once_under_the_id_that_it_is_given(service, logged):
    reply = service.post(DEAL, {"dealer": 9})
    (entry,) = logged()
    assert datetime.fromisoformat(entry.pop("time")).utcoffset() == timedelta(0)
    assert entry.pop("duration_ms") > 0
    assert entry == {
        "level": "info",
        "message": "request",
        "request_id": reply.headers["X-Request-ID"],
        "method": "POST",
        "route": DEAL,
        "status": 422,
        "code": "impossible_state",
    }


def test_no_two_requests_are_given_one_id():
    paths = ["/healthz", "/", "/nowhere", DEAL] * 10
    assert len({client().get(path).headers["X-Request-ID"] for path in paths}) == 40


def test_a_well_formed_id_is_kept(service, logged):
    for sent in ["7", "0f8fad5b-d9cb-469f-a165-70867728950e", "Root=1-a.b_c:d/e+f", "x" * 128]:
        assert service.get("/healthz", HTTP_X_REQUEST_ID=sent).headers["X-Request-ID"] == sent
        assert [entry["request_id"] for entry in logged()] == [sent]


def test_any_other_id_is_replaced(service, logged):
    for sent in ["", "x" * 129, "a,b", *AWKWARD]:
        reply = service.get("/healthz", HTTP_X_REQUEST_ID=sent)
        assert reply.status == 200
        assert re.fullmatch("[0-9a-f]{32}", reply.headers["X-Request-ID"])
        assert [entry["request_id"] for entry in logged()] == [reply.headers["X-Request-ID"]]


def test_logs_and_metrics_hold_no_card_seed_or_key(capsys):
    service = new_service(api_keys=(PRIVATE,), log_level="debug")
    key = {"HTTP_AUTHORIZATION": f"Bearer {PRIVATE}"}
    replies = [
        service.post(DEAL, {"seed": PRIVATE}, **key),
        service.post("/v1/spades/validate", REVOKE, **key),
        service.post(DEAL, {PRIVATE: "AS"}, **key),
        service.post(DEAL, {}, HTTP_AUTHORIZATION=f"Bearer {PRIVATE}2"),
        service.get(f"/v1/{PRIVATE}/AS", QUERY_STRING=f"seed={PRIVATE}", **key),
        service.send(PRIVATE, DEAL, HTTP_USER_AGENT=PRIVATE, **key),
        service.send("POST", DEAL, b"{}", PRIVATE, **key),
    ]
    assert [reply.status for reply in replies] == [200, 200, 400, 401, 404, 405, 415]
    log = capsys.readouterr().err
    assert len(entries(log)) == len(replies)
    assert not re.search(rf"{PRIVATE}|\b(AS|4H|KH)\b", log + service.get("/metrics").data.decode())


@pytest.mark.parametrize("debug", ["0", "1"])
def test_a_fault_is_a_500_that_is_logged_with_its_place_but_no_message(debug, monkeypatch, logged):
    monkeypatch.setenv("FLASK_DEBUG", debug)
    service = new_service(log_level="error")
    monkeypatch.setattr(Spades, "deal", fail)
    reply = service.post(DEAL, {})
    assert (reply.status, reply.headers["Content-Type"]) == (500, "application/problem+json")
    (entry,) = logged()
    assert (entry["level"], entry["exception"]) == ("error", "ValueError")
    assert entry["request_id"] == reply.headers["X-Request-ID"]
    assert entry["traceback"][-1].endswith(" in fail")
    assert PRIVATE not in f"{entry}{reply.data}"
    assert requests_counted(service) == {(DEAL, "500"): 1}


def test_a_runaway_recursion_is_logged_in_a_line_that_a_pipe_keeps_whole(monkeypatch, capsys):
    def recurse(*_):
        recurse()

    monkeypatch.setattr(Spades, "deal", recurse)
    assert client().post(DEAL, {}).status == 500
    assert 0 < len(capsys.readouterr().err) <= 4096


def test_a_fault_before_a_streamed_reply_has_begun_is_a_500(service, monkeypatch):
    monkeypatch.setattr(skat_audit, "summary", fail)
    assert service.send("POST", AUDIT, b"x", "text/plain").json["status"] == 500


def test_a_later_one_breaks_the_reply_off_and_counts_as_a_500(service, monkeypatch, logged):
    monkeypatch.setattr(skat_audit, "summary", fail)
    http = service.app.test_client()
    reply = http.post(AUDIT, data=b"x\n" * 1000, content_type="text/plain")
    with pytest.raises(ConnectionAbortedError) as raised, reply:
        reply.get_data()
    fault, request = logged()
    assert fault["request_id"] == request["request_id"] == reply.headers["X-Request-ID"]
    assert (fault["exception"], request["status"]) == ("ValueError", 500)
    assert PRIVATE not in f"{fault}{traceback.format_exception(raised.value)}"
    assert requests_counted(service) == {(AUDIT, "500"): 1}


def test_above_info_a_request_is_not_logged(logged):
    assert new_service(log_level="warning").post(DEAL, []).status == 400
    assert logged() == []


def test_a_log_that_cannot_be_written_fails_no_request(service, monkeypatch):
    class Gone:
        def write(self, _):
            raise BrokenPipeError

    monkeypatch.setattr("sys.stderr", Gone())
    assert service.get("/healthz").status == 200


def test_requests_are_counted_and_timed_by_route_and_status(service):
    for body in ({}, {}, []):
        service.post(DEAL, body)
    service.get("/readyz")
    service.send("POST", AUDIT, b"x", "text/plain")
    expected = {(DEAL, "200"): 2, (DEAL, "400"): 1, ("/readyz", "200"): 1, (AUDIT, "200"): 1}
    assert requests_counted(service) == expected
    assert values(service, "cardref_request_duration_seconds_count", "route", "status") == expected
    assert values(service, "cardref_request_duration_seconds_sum", "route", "status")[DEAL, "200"]


def test_callers_cannot_add_labels(service, logged):
    for text in AWKWARD:
        service.send(text, f"/v1/{text}")
    assert {(entry["method"], entry["route"]) for entry in logged()} == {("other", "other")}
    assert requests_counted(service) == {("other", "404"): len(AWKWARD)}
    assert {name for each in samples(service) for name in each.labels} == {"route", "status", "le"}


def test_violations_are_counted_by_game_and_code_in_batches_too(service):
    spades = Referee("spades", service)
    spades.ask("validate", **LEGAL)
    assert violations_counted(service) == {}
    spades.ask("validate", **REVOKE)
    spades.ask("batch", validate=[REVOKE, LEGAL, {**REVOKE, "state": {}}, REVOKE])
    assert violations_counted(service) == {("spades", "must_follow_suit"): 3}


def test_every_operation_that_rules_on_moves_counts_them(service):
    slapjack = Referee("slapjack", service)
    state = slapjack.ask("deal", seed="a", rules={"preset": "classic"}, dealer=0)["state"]
    move = {"type": "flip", "seat": 1 - state["turn"]}
    code = slapjack.ask("apply", state=state, move=move)["violation"]["code"]
    slapjack.ask("replay", state=state, moves=[move])
    slapjack.ask("race", state=state, attempts=[{"at_ms": 0, "move": move}])
    slapjack.ask(
        "batch", apply=[{"state": state, "move": move}], replay=[{"state": state, "moves": [move]}]
    )
    assert violations_counted(service) == {("slapjack", code): 5}
