"""The fullest bodies that the contract allows, made of the smallest item that each list takes."""

import json

from cardref import limits
from tests.support.bad_bodies import LIMIT
from tests.support.contract import contract

# For each type, the shortest value of another.
_WRONG = {"object": 0, "array": 0, "integer": "", "string": 0, "boolean": 0}
# The lists whose items have a list of their own that is limited in all.
_HOLDERS = {
    "lists": ("sheet", limits.TOURNAMENT_ROWS),
    "matches": ("sheet", limits.TOURNAMENT_ROWS),
    "deals": ("moves", limits.REPLAY_MOVES),
}


def packed(body):
    return json.dumps(body, separators=(",", ":")).encode()


def filled(body_of, most=LIMIT):
    """The body with as many items as fit."""
    one, two = (len(packed(body_of(count))) for count in (1, 2))
    return body_of(min(most, 1 + (LIMIT - one) // (two - one)))


def content(path):
    (media, *_) = contract().document["paths"][path]["post"]["requestBody"]["content"].values()
    return media


def stuffed_bodies(path):
    """For each list that the request can hold at any depth: its pointer, and three bodies.

    In two, the list is full of its smallest valid item and of a wrong one, and the rest is the
    contract's example. The third has the valid item, and only the fields that are required.
    """
    schema, example = content(path)["schema"], content(path)["example"]
    if path.endswith("/batch"):
        game = path.removesuffix("batch")
        kinds = _resolved(schema)["properties"]
        example = {kind: [content(game + kind.replace("_", "-"))["example"]] for kind in kinds}
    for steps, item in _lists(schema):
        pointer = "/" + "/".join(steps)
        around = {steps[0]: example[steps[0]]} if path.endswith("/batch") else example
        for name, base, filler in [
            ("valid", around, _smallest(item)),
            ("wrong", around, _WRONG[_resolved(item)["type"]]),
            ("bare", None, _smallest(item)),
        ]:
            body = _stuffed(schema, base, steps, filler, LIMIT)
            yield f"{pointer}, {name}", _within_limits(body, steps[0])


def _within_limits(body, name):
    """Past a limit that the contract cannot state, a body is refused at once and proves nothing."""
    if not isinstance(items := body[name], list) or not isinstance(items[0], dict | list):
        return body
    most = (limits.BODY_BRACKETS - _brackets({**body, name: []})) // _brackets(items[0])
    if name in _HOLDERS:
        held, most_in_all = _HOLDERS[name]
        most = min(most, most_in_all // (len(items[0].get(held, ())) or 1))
    return {**body, name: items[:most]}


def _brackets(value):
    return sum(map(packed(value).count, b"[{"))


def _resolved(schema):
    """Of several shapes, the first."""
    if "$ref" in schema:
        return _resolved(contract().schema(schema["$ref"].rpartition("/")[2]))
    if shapes := schema.get("oneOf") or schema.get("anyOf"):
        return _resolved(shapes[0])
    return {**schema, "type": schema["type"][0]} if isinstance(schema["type"], list) else schema


def _lists(schema, steps=()):
    schema = _resolved(schema)
    if "items" in schema:
        yield steps, schema["items"]
        yield from _lists(schema["items"], (*steps, "*"))
    for name, member in schema.get("properties", {}).items():
        yield from _lists(member, (*steps, name))


def _smallest(schema):
    schema = _resolved(schema)
    match schema["type"]:
        case "object":
            members = schema["properties"]
            return {name: _smallest(members[name]) for name in schema.get("required", ())}
        case "array":
            return [_smallest(schema["items"])] * schema.get("minItems", 0)
        case "string":
            return min(schema.get("enum", ["AS"]), key=len)
        case "boolean":
            return True
    return max(schema["minimum"], 0)


def _stuffed(schema, base, steps, filler, room):
    """Every list on the way down is as long as its limit and the room allow, the inner first."""
    schema = _resolved(schema)
    if schema["type"] == "object":
        name, base = steps[0], base or _smallest(schema)
        room -= len(packed({**base, name: 0}))
        member = schema["properties"][name]
        return {**base, name: _stuffed(member, base.get(name), steps[1:], filler, room)}
    item = filler
    if steps:
        item = _stuffed(schema["items"], base[0] if base else None, steps[1:], filler, room - 2)
    return [item] * min(schema["maxItems"], (room - 1) // (len(packed(item)) + 1))
