"""A broken request gets an RFC 9457 problem that says what is wrong: never a 500, never HTML."""

import codecs
import json
from functools import cache

import jsonschema_rs
import pytest
from marshmallow import ValidationError

from cardref.schema.errors import number_in
from cardref.web.routes import routes_for
from tests.support.client import client
from tests.support.contract import contract
from tests.support.games import GAMES

DEAL = "/v1/spades/deal"
LIMIT = 2 * 1024 * 1024
TITLES = {
    400: "Bad Request",
    404: "Not Found",
    405: "Method Not Allowed",
    413: "Content Too Large",
    415: "Unsupported Media Type",
    422: "Unprocessable Content",
}
JSON_ROUTES = [
    path
    for method, path, operation in contract().operations()
    if method == "POST" and "application/json" in operation["requestBody"]["content"]
]
CHUNKED = {"CONTENT_LENGTH": "", "wsgi.input_terminated": True}
NOT_JSON = {
    "empty": b"",
    "blank": b" \r\n",
    "only a byte order mark": codecs.BOM_UTF8,
    "a form": b"seed=1&dealer=2",
    "cut off": b'{"seed": "a',
    "single quotes": b"{'seed': 'a'}",
    "trailing comma": b'{"seed": "a",}',
    "two documents": b"{} {}",
    "NaN": b'{"dealer": NaN}',
    "Infinity": b'{"dealer": -Infinity}',
    "NaN after a byte order mark": codecs.BOM_UTF8 + b'{"dealer": NaN}',
    "raw line break": b'{"seed": "a\nb"}',
    "Latin-1": b'{"seed": "caf\xe9"}',
    "binary": bytes(range(256)),
    "zeros": bytes(8),
    "half a UTF-16 character": "{}".encode("utf-16") + b" ",
    "unclosed lists": b"[" * 100_000,
}


@cache
def problem_schema():
    whole = {
        "$ref": "#/components/schemas/Problem",
        "components": contract().document["components"],
    }
    return jsonschema_rs.Draft202012Validator(whole)


def problem(reply, status, *codes):
    """The reply's body, which must be a well-formed problem with this status and such a code."""
    assert (reply.status, reply.headers["Content-Type"]) == (status, "application/problem+json")
    body = reply.json
    problem_schema().validate(body)
    assert (body["type"], body["title"], body["status"]) == ("about:blank", TITLES[status], status)
    assert body["code"] in codes
    assert 0 < len(body["detail"]) < 1000
    assert 0 < len(body["errors"]) <= 50
    return body


def errors(body, path=DEAL):
    return problem(client().post(path, body), 400, "invalid_request")["errors"]


def defects(body, path=DEAL):
    return [(error["pointer"], error["code"]) for error in errors(body, path)]


def send(data, **environ):
    return client().send("POST", DEAL, data, **environ)


@pytest.mark.parametrize("data", NOT_JSON.values(), ids=NOT_JSON)
def test_every_route_refuses_what_is_not_json(data):
    for path in JSON_ROUTES:
        problem(client().send("POST", path, data), 400, "invalid_json")


@pytest.mark.parametrize(
    ("data", "said"),
    [(b"", "empty"), (b'{\n"seed": ?}', "line 2, column 9"), (b'"\xe9"', "byte 1 is not valid")],
)
def test_broken_json_is_located(data, said):
    assert said in send(data).json["detail"]


@pytest.mark.parametrize("half", [b"\\ud800", b"\xed\xa0\x80"], ids=["escaped", "encoded"])
@pytest.mark.parametrize(
    ("template", "pointer"),
    [
        (b'{"seed": "%b"}', "/seed"),
        (b'{"rules": {"preset": "%b"}}', "/rules/preset"),
        (b'{"hands": [["%b"]]}', "/hands/0/0"),
        (b'{"%b": 1}', "/\\ud800"),
    ],
)
def test_half_a_surrogate_pair_is_refused_where_it_stands(template, pointer, half):
    body = problem(send(template % half), 400, "invalid_request")
    assert [error["pointer"] for error in body["errors"]] == [pointer]


@pytest.mark.parametrize("body", [None, True, 3, "{}", [], [{}]], ids=json.dumps)
def test_every_route_wants_an_object(body):
    for path in JSON_ROUTES:
        assert defects(body, path) == [("", "wrong_type")]


@pytest.mark.parametrize("depth", [200, 1000, 100_000])
@pytest.mark.parametrize(("opening", "closing"), [("[", "]"), ('{"rules":', "}")])
@pytest.mark.parametrize("field", ["seed", "rules", "hands", "state", "unknown"])
def test_deep_nesting_is_refused(field, opening, closing, depth):
    text = f'{{"{field}": {opening * depth}1{closing * depth}}}'
    problem(send(text.encode()), 400, "invalid_json", "invalid_request")


@pytest.mark.parametrize("number", [2**31, -(2**31) - 1, 2**63, 2**64, -(2**64), 10**300, 1e308])
def test_a_huge_number_is_out_of_range(number):
    assert defects({"scores": [0, number]}) == [("/scores/1", "out_of_range")]


@pytest.mark.parametrize("number", ["9" * 5000, "1e999", "-1e999"], ids=lambda text: text[:6])
def test_a_number_too_large_to_read_is_refused(number):
    problem(send(f'{{"dealer": {number}}}'.encode()), 400, "invalid_json", "invalid_request")


@pytest.mark.parametrize("number", ["3.0", "3e0", "0.3E1"])
def test_a_whole_number_may_be_written_as_a_fraction(number):
    template = '{"seed": "a", "dealer": N, "scores": [N, 0], "rules": {"bag_limit": N}}'
    reply = send(template.replace("N", number).encode())
    assert (reply.status, reply.data) == (200, send(template.replace("N", "3").encode()).data)


@pytest.mark.parametrize("value", ["3", 3.9, True, None, [3], {}], ids=json.dumps)
def test_nothing_else_is_taken_for_a_whole_number(value):
    assert defects({"dealer": value}) == [("/dealer", "wrong_type")]
    assert defects({"scores": [value, 0]}) == [("/scores/0", "wrong_type")]
    assert defects({"rules": {"target": value}}) == [("/rules/target", "wrong_type")]
    facts = {"bids": [3, value, 3, 3], "tricks_won": [4, 3, 3, 3]}
    assert defects(facts, "/v1/spades/score-hand") == [("/bids/1", "wrong_type")]


@pytest.mark.parametrize("value", ["yes", "true", 1, 0, None], ids=json.dumps)
def test_nothing_else_is_taken_for_true_or_false(value):
    assert defects({"rules": {"nil": value}}) == [("/rules/nil", "wrong_type")]


@pytest.mark.parametrize("mark", ["", "\ufeff"], ids=["bare", "marked"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_what_windows_tools_write_is_read(encoding, mark):
    reply = send(f'{mark}{{"seed": "é♠🂡"}}\r\n'.encode(encoding))
    assert (reply.status, reply.json["seed"]) == (200, "é♠🂡")


@pytest.mark.parametrize(
    "sent",
    ["", "text/plain", "application/x-www-form-urlencoded", "application/jsonl", ";", "\xff"],
)
def test_a_wrong_content_type_is_told_the_right_one(sent):
    body = problem(send(b"{}", content_type=sent), 415, "unsupported_media_type")
    assert "Content-Type: application/json" in body["detail"]


@pytest.mark.parametrize("sent", ["application/json; charset=utf-8", "Application/JSON ;a=b"])
def test_a_content_type_may_have_parameters_and_capitals(sent):
    assert send(b"{}", content_type=sent).status == 200


@pytest.mark.parametrize("environ", [{}, CHUNKED], ids=["sized", "chunked"])
def test_a_body_may_have_two_mebibytes_and_no_more(environ):
    assert send(b"{}".ljust(LIMIT), **environ).status == 200
    problem(send(b"{}".ljust(LIMIT + 1), **environ), 413, "body_too_large")


@pytest.mark.parametrize("item", ["[]", "{}"])
def test_a_body_may_have_200_000_objects_and_lists_and_no_more(item):
    def first_defect(count):
        body = f'{{"seed": [{",".join([item] * (count - 2))}]}}'.encode()
        defect = problem(send(body), 400, "invalid_request")["errors"][0]
        return defect["pointer"], defect["code"]

    assert first_defect(200_000) == ("/seed", "wrong_type")
    assert first_defect(200_001) == ("", "wrong_length")


def test_a_body_shorter_than_declared_is_refused_even_if_it_parses():
    problem(send(b"{}", CONTENT_LENGTH="3"), 400, "incomplete_body")


@pytest.mark.parametrize("length", ["two", "-2", "2.0", "\xb2", "9" * 5000], ids=lambda t: t[:4])
def test_a_content_length_must_be_a_number(length):
    problem(send(b"{}", CONTENT_LENGTH=length), 400, "bad_request")


@pytest.mark.parametrize(
    ("body", "pointer", "code", "meant"),
    [
        ({"deeler": 1}, "/deeler", "unknown_field", "dealer"),
        ({"SEED": "a"}, "/SEED", "unknown_field", "seed"),
        ({"rules": {"targt": 300}}, "/rules/targt", "unknown_field", "target"),
        ({"state": {"tricksWon": []}}, "/state/tricksWon", "unknown_field", "tricks_won"),
        ({"rules": {"preset": "boook"}}, "/rules/preset", "unknown_value", "book"),
    ],
)
def test_a_slip_of_the_pen_gets_a_suggestion(body, pointer, code, meant):
    (error,) = errors(body)
    assert (error["pointer"], error["code"]) == (pointer, code)
    assert error["message"].endswith(f'Did you mean "{meant}"?')


@pytest.mark.parametrize(
    ("path", "field"),
    [
        ("/v1/skat/score-hand", "points"),
        ("/v1/skat/score-hand", "seat_points"),
        ("/v1/spades/score-hand", "tricks"),
        ("/v1/spades/apply", "seat"),
    ],
)
def test_a_field_with_another_meaning_is_not_suggested(path, field):
    assert errors({field: 1}, path)[0]["message"] == f'Unknown field "{field}".'


def test_a_field_like_no_other_gets_no_suggestion():
    assert [error["message"] for error in errors({"zzz": 1})] == ['Unknown field "zzz".']


@pytest.mark.parametrize(
    ("name", "escaped"),
    [
        ("a/b", "a~1b"),
        ("a~b", "a~0b"),
        ("~1", "~01"),
        ("", ""),
        ("a.b", "a.b"),
        ("é %", "é %"),
        ("_schema", "_schema"),  # marshmallow files errors about a whole object under this name
    ],
)
def test_a_pointer_escapes_as_rfc_6901_says(name, escaped):
    assert defects({name: 1}) == [(f"/{escaped}", "unknown_field")]
    assert defects({"rules": {name: 1}}) == [(f"/rules/{escaped}", "unknown_field")]


@pytest.mark.parametrize(
    ("move", "pointer", "code"),
    [
        ("AS", "/move", "wrong_type"),
        ({}, "/move/type", "required"),
        ({"type": ["play"]}, "/move/type", "wrong_type"),
        ({"type": "dance"}, "/move/type", "unknown_value"),
        ({"type": "play", "seat": 0}, "/move/card", "required"),
        ({"type": "bid", "seat": 0, "bid": 3, "card": "AS"}, "/move/card", "unknown_field"),
    ],
)
def test_a_broken_move_is_pointed_at(move, pointer, code):
    assert defects({"state": {}, "move": move}, "/v1/spades/validate") == [(pointer, code)]


def test_all_defects_are_listed_in_the_bodys_order_and_then_what_is_missing():
    body = {"z": 1, "state": {"turn": "0", "trick": ["AS", "1S"]}, "a": 1}
    assert defects(body, "/v1/spades/validate") == [
        ("/z", "unknown_field"),
        ("/state/turn", "wrong_type"),
        ("/state/trick/1", "not_a_card"),
        ("/a", "unknown_field"),
        ("/move", "required"),
    ]


@pytest.mark.parametrize(
    ("body", "pointer"),
    [
        ({f"f{n}": 1 for n in range(5000)}, "/f{}"),
        ({"rules": {f"f{n}": 1 for n in range(5000)}}, "/rules/f{}"),
        ({"hands": [["no"] * 60] * 4}, "/hands/0/{}"),
    ],
)
def test_only_the_first_fifty_defects_are_listed(body, pointer):
    assert [error["pointer"] for error in errors(body)] == [pointer.format(n) for n in range(50)]


def test_a_request_has_one_budget_of_defects_however_deep_they_lie():
    moves = [{"type": "pass_cards", "seat": 0, "cards": ["no"] * 20}] * 50
    body = {"replay": [{"moves": moves, "state": {"trick": ["no"] * 50}}] * 50}
    first = [f"/replay/0/moves/{move}/cards/{card}" for move in range(3) for card in range(20)]
    assert [pointer for pointer, _ in defects(body, "/v1/spades/batch")] == first[:50]
    (batch,) = (each for each in routes_for(GAMES) if each.path == "/v1/spades/batch")
    with pytest.raises(ValidationError) as raised:
        batch.operation.record.load(body)
    # The reading ended with the move that used up the budget.
    assert number_in(raised.value.messages) == len(first)


@pytest.mark.parametrize(
    ("operation", "body", "pointer"),
    [
        ("replay", {"state": {}, "moves": [None] * 20_001}, "/moves"),
        ("score-game", {"sheet": [None] * 1001}, "/sheet"),
    ],
)
def test_a_list_over_its_limit_is_one_defect_whatever_it_holds(operation, body, pointer):
    assert defects(body, f"/v1/spades/{operation}") == [(pointer, "wrong_length")]


@pytest.mark.parametrize("field", ["seed", "dealer", "rules", "hands"])
def test_a_long_value_is_not_sent_back(field):
    (error,) = errors({field: "x" * 100_000})
    assert len(error["message"]) < 200


def test_a_body_that_fits_the_schema_but_no_game_is_a_422():
    body = problem(client().post(DEAL, {"dealer": 4}), 422, "impossible_state")
    assert [error["pointer"] for error in body["errors"]] == ["/dealer"]


@pytest.mark.parametrize("method", ["GET", "POST"])
@pytest.mark.parametrize(
    "path",
    ["/v1", "/v1/poker/deal", "/v1/spades/race", f"{DEAL}/", "/v1//games", "/v2/games", "/\xff"],
)
def test_an_unknown_route_is_a_404_that_leads_to_the_list(method, path):
    body = problem(client().send(method, path, b"{}"), 404, "not_found")
    assert "/v1/games" in body["detail"]


@pytest.mark.parametrize("method", ["GET", "POST", "PUT", "DELETE", "BREW"])
def test_a_wrong_method_is_a_405_that_names_the_right_one(method):
    for right, path, _ in contract().operations():
        if method != right:
            reply = client().send(method, path, b"{}")
            problem(reply, 405, "method_not_allowed")
            assert set(reply.headers["Allow"].split(", ")) - {"HEAD", "OPTIONS"} == {right}


def test_an_unknown_game_names_the_known_ones():
    detail = problem(client().post("/v1/poker/deal", {}), 404, "not_found")["detail"]
    assert '"spades", "skat", "speed", "slapjack", "euchre", ' in detail
