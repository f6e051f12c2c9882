"""A `multipart/form-data` body: files under `files` and `entries`, and every other part as JSON."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

import webencodings
from flask import Request
from werkzeug.exceptions import RequestEntityTooLarge
from werkzeug.sansio.multipart import Data, Epilogue, Field, File, MultipartDecoder, NeedData

from cardref.engine.errors import InvalidRequest, defect
from cardref.english import excerpt, writable
from cardref.schema.fields import Flag, ListOf, Whole
from cardref.schema.objects import Record
from cardref.web import bodies
from cardref.web.problems import HttpProblem

FORM = "multipart/form-data"
FILES, ENTRIES = "files", "entries"
_MOST_PARTS = 200
# How a part that is JSON starts. A name such as `[AC] Ada` does not.
_JSON = re.compile(r'\s*([{"]|\[\s*["\]\d])', re.ASCII)


def read_form(request: Request, asked: Record) -> dict[str, Any]:
    """A list may come whole, or with a part for each item, as generated clients send it."""
    body: dict[str, Any] = {}
    for name, file_name, data in _parts(request):
        if name == FILES and (file_name or data):
            files = body.setdefault(FILES, [])
            files.append((file_name or f"file {len(files) + 1}", data))
        elif name == ENTRIES and data and name not in body:
            body[name] = (file_name or ENTRIES, data)
        elif not data:
            continue  # as a web form sends a field that was not filled in, or no file chosen
        elif isinstance(asked.members.get(name), ListOf):
            value = _value(asked, name, data)
            body.setdefault(name, []).extend(value if isinstance(value, list) else [value])
        elif name in body:
            raise InvalidRequest(defect("", "duplicate_field", part=writable(excerpt(name))))
        else:
            body[name] = _value(asked, name, data)
    return body


def _value(asked: Record, name: str, data: bytes) -> Any:
    if isinstance(asked.members.get(name), Flag | Whole):
        return bodies.parsed(data.lower(), name)  # a generated Python client sends `True`
    text, _ = webencodings.decode(data, webencodings.UTF8)  # or as a byte order mark says
    # Text may come bare, since curl takes its quotes away.
    return bodies.parsed(data, name) if _JSON.match(text) else text


def _parts(request: Request) -> Iterator[tuple[str, str, bytes]]:
    """Flask's `request.files` would write a large file to disk, which may be read-only."""
    data = bodies.read_bytes(request, (FORM,))
    boundary = request.mimetype_params.get("boundary", "").encode()
    decoder = MultipartDecoder(boundary, max_parts=_MOST_PARTS)
    decoder.receive_data(data)
    decoder.receive_data(None)
    name, file_name, content = "", "", b""
    try:
        while not isinstance(event := decoder.next_event(), Epilogue | NeedData):
            if isinstance(event, Field | File):
                name, file_name, content = event.name or "", getattr(event, "filename", ""), b""
            elif isinstance(event, Data):
                content += event.data
                if not event.more_data:
                    yield name, file_name, content
    except RequestEntityTooLarge:
        raise InvalidRequest(defect("", "wrong_length.parts", most=_MOST_PARTS)) from None
    except ValueError:
        raise HttpProblem(400, defect("", "invalid_form")) from None


def as_text(example: Mapping[str, Any]) -> dict[str, Any]:
    """An example as the contract can show it: each file by its content."""
    return {**example, FILES: [data.decode() for _, data in example[FILES]]}
