"""The problems that only HTTP has."""

from collections.abc import Mapping
from http import HTTPStatus

from cardref.engine.errors import Defect, Problem, defect

MEDIA_TYPE = "application/problem+json"

# Python's own phrases for these changed in 3.13, and a reply must not depend on the version.
_TITLES = {413: "Content Too Large", 414: "URI Too Long", 422: "Unprocessable Content"}
_TITLES[499] = "Client Closed Request"  # nginx's, which log tools know


class HttpProblem(Problem):
    """It has the code of its one defect."""

    def __init__(
        self, status: int, cause: Defect, headers: Mapping[str, str] | None = None
    ) -> None:
        super().__init__(cause)
        self.status, self.code, self.headers = status, cause.code, headers or {}
        self.title = _TITLES.get(status) or HTTPStatus(status).phrase


def hung_up() -> HttpProblem:
    """For the log and the metrics: no caller is left to read it."""
    return HttpProblem(499, defect("", "client_closed_request"))
