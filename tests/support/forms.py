"""A body as `multipart/form-data`."""

import json
from typing import Any

BOUNDARY = "cardref-test-boundary"
FORM = f"multipart/form-data; boundary={BOUNDARY}"


def as_form(body: dict[str, Any]) -> tuple[bytes, str]:
    """Its bytes and its media type. A file is its text, or a name with its bytes."""
    named = [
        ("sheet.csv", each.encode()) if isinstance(each, str) else each
        for each in body.get("files", ())
    ]
    files = [part("files", data, name) for name, data in named]
    others = [part(name, json.dumps(body[name]).encode()) for name in body if name != "files"]
    return whole(*files, *others), FORM


def part(name: str, data: bytes, file_name: str | None = None) -> bytes:
    called = "" if file_name is None else f'; filename="{file_name}"'
    heading = f'--{BOUNDARY}\r\nContent-Disposition: form-data; name="{name}"{called}\r\n\r\n'
    return heading.encode() + data + b"\r\n"


def whole(*parts: bytes) -> bytes:
    return b"".join(parts) + f"--{BOUNDARY}--\r\n".encode()
