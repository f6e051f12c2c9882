"""The application called in process, as a caller would over HTTP."""

import io
import json
from dataclasses import dataclass
from typing import Any, TypeAlias

Json: TypeAlias = dict[str, Any]


@dataclass
class Reply:
    status: int
    headers: dict[str, str]
    data: bytes

    @property
    def json(self) -> Any:
        return json.loads(self.data)


class Client:
    """Calls the WSGI application directly, at a third of the cost of Flask's test client."""

    def __init__(self, app: Any) -> None:
        self.app = app

    def send(
        self,
        method: str,
        path: str,
        data: bytes = b"",
        content_type: str = "application/json",
        **environ: Any,
    ) -> Reply:
        started: list[Any] = []
        chunks = self.app(
            {
                "REQUEST_METHOD": method,
                "PATH_INFO": path,
                "SERVER_NAME": "localhost",
                "SERVER_PORT": "80",
                "SERVER_PROTOCOL": "HTTP/1.1",
                "CONTENT_TYPE": content_type,
                "CONTENT_LENGTH": str(len(data)),
                "wsgi.url_scheme": "http",
                "wsgi.input": io.BytesIO(data),
                **environ,
            },
            lambda status, headers: started.extend([int(status[:3]), dict(headers)]),
        )
        data = b"".join(chunks)
        getattr(chunks, "close", lambda: None)()
        return Reply(started[0], started[1], data)

    def get(self, path: str, **environ: Any) -> Reply:
        return self.send("GET", path, **environ)

    def post(self, path: str, body: Any, **environ: Any) -> Reply:
        return self.send("POST", path, json.dumps(body).encode(), **environ)


class Referee:
    """One game's operations. `ask` expects an answer, and `problem` expects none."""

    def __init__(self, game: str, through: Client) -> None:
        self.game, self.client = game, through

    def post(self, operation: str, **body: Any) -> Reply:
        return self.client.post(f"/v1/{self.game}/{operation}", body)

    def ask(self, operation: str, **body: Any) -> Any:
        reply = self.post(operation, **body)
        assert reply.status == 200, (reply.json, body)
        return reply.json

    def problem(self, operation: str, **body: Any) -> tuple[str, list[str]]:
        """The problem's code, and the pointers of its defects."""
        reply = self.post(operation, **body)
        assert reply.status in (400, 422), reply.json
        for defect in reply.json["errors"]:
            self._require_true_names(defect, body)
        return reply.json["code"], [defect["pointer"] for defect in reply.json["errors"]]

    def _require_true_names(self, defect: Json, body: Any) -> None:
        """A defect's params name only an option that there is, or the fields that are at fault."""
        params = defect.get("params", {})
        if "option" in params:
            assert params["option"] in self.rulebook()["options"]
        elif defect["code"] == "conflicting_fields" and "field" in params:
            assert f'"{params["field"]}"' in json.dumps(body)
        elif "field" in params:
            assert params["field"] in defect["pointer"].split("/")

    def missing(self, operation: str, **body: Any) -> list[str]:
        """The pointers to what a question lacks."""
        code, pointers = self.problem(operation, **body)
        assert code == "missing_information"
        return pointers

    def defects(self, operation: str, **body: Any) -> list[tuple[str, str]]:
        """The pointer and the code of each thing that is impossible in a question."""
        reply = self.post(operation, **body)
        assert (reply.status, reply.json.get("code")) == (422, "impossible_state"), reply.json
        return [(defect["pointer"], defect["code"]) for defect in reply.json["errors"]]

    def legal_moves(self, state: Json, **asked: Any) -> Any:
        return self.ask("legal-moves", state=state, **asked)["legal_moves"]

    def events(self, state: Json, move: Json) -> Any:
        return self.ask("apply", state=state, move=move)["events"]

    def rulebook(self) -> Any:
        return self.client.get(f"/v1/{self.game}/rules").json

    def verdict(self, state: Json, move: Json) -> Any:
        """'legal', or the code of the violation."""
        answer = self.ask("validate", state=state, move=move)
        return "legal" if answer["legal"] else answer["violation"]["code"]

    def after(self, state: Json, *moves: Json) -> Any:
        """The state after moves that must all be legal."""
        answer = self.ask("replay", state=state, moves=moves)
        assert answer["legal"], answer["violations"]
        return answer["state"]
