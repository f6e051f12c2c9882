"""The OpenAPI contract, written from the schemas that parse the requests."""

import json
import zlib
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import yaml

from cardref.english import listed
from cardref.messages.catalogue import LANGUAGES
from cardref.schema import writing
from cardref.schema.fields import JsonSchema
from cardref.schema.shared import PROBLEM
from cardref.serving.operation import Caller, Download, Operation, Upload
from cardref.version import __version__
from cardref.web import bodies, forms, problems, replies
from cardref.web.routes import SERVICE, Route

_ABOUT = (
    "A referee for card games. Post a position; Cardref says whether a move is legal and why "
    "not, lists the legal moves, and scores hands and games with the arithmetic shown. It stores "
    "nothing. An illegal move is an answer (200), not an error.\n\n"
    "- To run a game, `deal`, then `apply` one of the `legal_moves` to the `state` of the last "
    "reply, until a reply has a `score`.\n"
    "- A card is its rank and suit: `AS`, `TH`, `2C`. `??` is a hidden card, and `null` a hidden "
    "hand. Seats count clockwise from 0.\n"
    "- House rules go in `rules`: a preset, and the options that differ from it."
)
_BODY_PROBLEMS = {
    "400": ("BadRequest", "Malformed JSON, or a field that the schema refuses."),
    "408": ("TimedOut", "The body took too long to arrive."),
    "413": ("TooLarge", "The body is larger than 2 MiB."),
    "415": ("WrongMediaType", "The Content-Type is wrong, or the body has a Content-Encoding."),
    "422": ("NoRuling", "The body fits the schema, but is impossible, incomplete or conflicting."),
    "503": ("Busy", "The body is over 64 KiB, and too many such requests are waiting their turn."),
}
_RETRY_AFTER = {
    "description": "Seconds after which to send the request again.",
    "schema": {"type": "integer"},
}
_KEY_PROBLEM = ("Unauthorized", "The service has keys, and the request has none of them.")
_KEY = {
    "type": "http",
    "scheme": "bearer",
    "description": "One of the keys in `CARDREF_API_KEYS`. Where none is set, none is needed.",
}
_REQUEST_ID = {"description": "The request's id in the logs.", "schema": {"type": "string"}}
_CHOSEN_REQUEST_ID = {
    "name": "X-Request-ID",
    "in": "header",
    "description": "Your own id for the logs: up to 128 letters, digits and `._:=/+-`. Any other "
    "value is replaced.",
    "schema": {"type": "string"},
}


_CHOSEN_LANGUAGE = {
    "name": "Accept-Language",
    "in": "header",
    "description": f"The language of messages: {listed(LANGUAGES, 'or')}. Any other gets English.",
    "schema": {"type": "string"},
}
_LANGUAGE = {"description": "The language of the reply's messages.", "schema": {"type": "string"}}


class _Components:
    """The named schemas met so far."""

    def __init__(self) -> None:
        self.schemas: dict[str, JsonSchema] = {}

    def __call__(self, name: str, describe: Callable[[], JsonSchema]) -> JsonSchema:
        if name not in self.schemas:
            self.schemas[name] = describe()
        return {"$ref": f"#/components/schemas/{name}"}


class _Dumper(yaml.SafeDumper):
    """Writes short lists on one line, and no anchors, which some generators cannot read."""

    def ignore_aliases(self, _: Any) -> bool:
        return True

    def represent_list(self, data: Any) -> yaml.SequenceNode:
        flat = not any(isinstance(item, dict | list) for item in data)
        return self.represent_sequence("tag:yaml.org,2002:seq", data, flow_style=flat)


_Dumper.add_representer(list, _Dumper.represent_list)


def contract(routes: Sequence[Route]) -> dict[str, Any]:
    components = _Components()
    paths = {route.path: {route.method.lower(): _operation(route, components)} for route in routes}
    problem = {problems.MEDIA_TYPE: {"schema": PROBLEM.reference(components)}}
    responses: dict[str, dict[str, Any]] = {
        name: {"description": meaning, "content": problem}
        for name, meaning in (*_BODY_PROBLEMS.values(), _KEY_PROBLEM)
    }
    responses["Busy"]["headers"] = {"Retry-After": _RETRY_AFTER}
    tags = sorted(dict.fromkeys(route.tag for route in routes), key=lambda tag: tag == SERVICE)
    return {
        "openapi": "3.1.0",
        "info": {"title": "Cardref", "version": __version__, "description": _ABOUT},
        "servers": [{"url": "/", "description": "The server that serves this contract."}],
        "tags": [{"name": tag, "description": _tag_meaning(tag)} for tag in tags],
        "paths": paths,
        "components": {
            "securitySchemes": {"key": _KEY},
            "parameters": {"RequestId": _CHOSEN_REQUEST_ID, "Language": _CHOSEN_LANGUAGE},
            "headers": {"RequestId": _REQUEST_ID, "Language": _LANGUAGE},
            "responses": responses,
            "schemas": dict(sorted(components.schemas.items())),
        },
    }


def contract_yaml(routes: Sequence[Route]) -> Iterator[str]:
    """In pieces."""
    yield "# Generated by `cardref openapi`. Edit the schemas, not this file.\n"
    yield from _in_pieces(contract(routes), ())


def packed_contract(routes: Sequence[Route]) -> bytes:
    """For zlib. As text it would take 2 MB of each worker."""
    packer = zlib.compressobj()
    return (
        b"".join(packer.compress(each.encode()) for each in contract_yaml(routes)) + packer.flush()
    )


def _in_pieces(parts: dict[str, Any], above: tuple[str, ...]) -> Iterator[str]:
    """A path or a schema at a time: all at once would leave each worker megabytes larger."""
    for name, part in parts.items():
        if (*above, name) in (("paths",), ("components",), ("components", "schemas")):
            yield f"{'  ' * len(above)}{name}:\n"
            yield from _in_pieces(part, (*above, name))
            continue
        for key in reversed((*above, name)):
            part = {key: part}
        text = yaml.dump(part, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=100)
        yield text.split("\n", len(above))[-1]


def with_server_at(prefix: str, text: str) -> str:
    """The contract under a path prefix. Writing it anew for each would hold up other requests."""
    servers = "\nservers:\n- url: {}\n".format
    return text.replace(servers("/"), servers(json.dumps(prefix)), 1) if prefix else text


def _tag_meaning(tag: str) -> str:
    return "The service itself." if tag == SERVICE else f"Rulings and scores for {tag}."


def _operation(route: Route, components: _Components) -> dict[str, Any]:
    operation = route.operation
    answer: dict[str, dict[str, Any]] = (
        {replies.BYTES: {"schema": {"type": "string", "format": "binary"}}}
        if isinstance(operation.reply, Download)
        else {bodies.JSON: {"schema": operation.reply.reference(components)}}
    )
    headers = {
        "X-Request-ID": {"$ref": "#/components/headers/RequestId"},
        "Content-Language": {"$ref": "#/components/headers/Language"},
    }
    responses: dict[str, Any] = {
        "200": {"description": operation.reply.doc, "headers": headers, "content": answer}
    }
    described: dict[str, Any] = {
        "operationId": route.operation_id,
        "tags": [route.tag],
        "summary": operation.summary,
        "description": operation.description,
        "parameters": [
            {"$ref": f"#/components/parameters/{name}"} for name in ("RequestId", "Language")
        ],
    }
    if operation.request is not None:
        described["requestBody"] = {"required": True, "content": _content(operation, components)}
        for status, (name, _) in _BODY_PROBLEMS.items():
            responses[status] = {"$ref": f"#/components/responses/{name}"}
    else:
        answer[bodies.JSON]["example"] = writing.plain(operation.run(None, Caller()))
    described["security"] = [{}, {"key": []}] if route.is_guarded else []
    if route.is_guarded:
        responses["401"] = {"$ref": f"#/components/responses/{_KEY_PROBLEM[0]}"}
    return {**described, "responses": dict(sorted(responses.items()))}


def _content(operation: Operation, components: _Components) -> dict[str, Any]:
    request, example = operation.request, operation.example
    if not isinstance(request, Upload):
        schema = operation.record.reference(components)
        if not operation.is_form:
            return {bodies.JSON: {"schema": schema, "example": example}}
        parts = {name: {"contentType": bodies.JSON} for name in operation.record.members}
        del parts[forms.FILES]
        form = {"schema": schema, "example": forms.as_text(example), "encoding": parts}
        return {forms.FORM: form}
    # Binary under every media type, so that a generated client takes one kind of body: a file.
    schema = {"description": request.doc, "type": "string", "format": "binary"}
    return {each: {"schema": schema, "example": example} for each in request.media_types}
