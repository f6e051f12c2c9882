"""Errors as RFC 9457 problems."""

from collections.abc import Mapping
from http import HTTPStatus
from typing import Any, Self

from marshmallow import ValidationError

from cardref.engine.errors import MAX_DEFECTS, Defect, NoRuling
from cardref.schema.errors import defects_of

MEDIA_TYPE = "application/problem+json"

# Python's own phrases for these changed in 3.13, and a reply must not depend on the version.
_TITLES = {413: "Content Too Large", 414: "URI Too Long", 422: "Unprocessable Content"}
_TITLES[499] = "Client Closed Request"  # nginx's, which log tools know


class Problem(Exception):
    """A request that gets no answer."""

    def __init__(
        self,
        status: int,
        code: str,
        detail: str,
        errors: tuple[Defect, ...] = (),
        headers: Mapping[str, str] | None = None,
    ) -> None:
        super().__init__(detail)
        self.status, self.code, self.detail = status, code, detail
        self.errors = errors or (Defect("", code, detail),)
        self.headers = headers or {}

    @classmethod
    def of(cls, error: NoRuling | ValidationError) -> Self:
        """The problem for a body that breaks the schema, or that no ruling fits."""
        if isinstance(error, NoRuling):
            status, code, defects = 422, error.code, error.defects[:MAX_DEFECTS]
        else:
            status, code, defects = 400, "invalid_request", defects_of(error)
        first = defects[0]
        where = f"{first.pointer[:200]}: " if first.pointer else ""
        more = f" ({len(defects) - 1} more in `errors`.)" if len(defects) > 1 else ""
        return cls(status, code, f"{where}{first.message}{more}", defects)

    def body(self) -> dict[str, Any]:
        return {
            "type": "about:blank",
            "title": _TITLES.get(self.status) or HTTPStatus(self.status).phrase,
            "status": self.status,
            "code": self.code,
            "detail": self.detail,
            "errors": self.errors,
        }


def hung_up() -> Problem:
    """For the log and the metrics: no caller is left to read it."""
    return Problem(499, "client_closed_request", "The connection ended before the answer did.")
