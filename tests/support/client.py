"""The application called in process, as a caller would over HTTP."""

import io
import json
from functools import cache

from cardref.settings import Settings
from cardref.web.app import build_app
from tests.support.forms import as_form
from tests.support.reply import Reply


class Client:
    """Calls the WSGI application directly, at a third of the cost of Flask's test client."""

    def __init__(self, app):
        self.app = app

    def send(self, method, path, data=b"", content_type="application/json", **environ):
        started = []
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
        return Reply(*started, data)

    def get(self, path, **environ):
        return self.send("GET", path, **environ)

    def post(self, path, body, **environ):
        """As a form where the path takes files, and as JSON anywhere else."""
        if path.endswith(("/check-sheets", "/standings-file")):
            return self.send("POST", path, *as_form(body), **environ)
        return self.send("POST", path, json.dumps(body).encode(), **environ)


@cache
def client():
    return Client(build_app(settings=Settings(log_level="error")))


class Referee:
    """One game's operations. `ask` expects an answer, and `problem` expects none."""

    def __init__(self, game, through=None):
        self.game = game
        self._through = through

    @property
    def client(self):
        return self._through or client()

    def post(self, operation, **body):
        return self.client.post(f"/v1/{self.game}/{operation}", body)

    def ask(self, operation, **body):
        reply = self.post(operation, **body)
        assert reply.status == 200, (reply.json, body)
        return reply.json

    def problem(self, operation, **body):
        """The problem's code, and the pointers of its defects."""
        reply = self.post(operation, **body)
        assert reply.status in (400, 422), reply.json
        for defect in reply.json["errors"]:
            self._require_true_names(defect, body)
        return reply.json["code"], [defect["pointer"] for defect in reply.json["errors"]]

    def _require_true_names(self, defect, body):
        """A defect's params name only an option that there is, or the fields that are at fault."""
        params = defect.get("params", {})
        if "option" in params:
            assert params["option"] in self.rulebook()["options"]
        elif defect["code"] == "conflicting_fields" and "field" in params:
            assert f'"{params["field"]}"' in json.dumps(body)
        elif "field" in params:
            assert params["field"] in defect["pointer"].split("/")

    def missing(self, operation, **body):
        """The pointers to what a question lacks."""
        code, pointers = self.problem(operation, **body)
        assert code == "missing_information"
        return pointers

    def defects(self, operation, **body):
        """The pointer and the code of each thing that is impossible in a question."""
        reply = self.post(operation, **body)
        assert (reply.status, reply.json.get("code")) == (422, "impossible_state"), reply.json
        return [(defect["pointer"], defect["code"]) for defect in reply.json["errors"]]

    def legal_moves(self, state, **asked):
        return self.ask("legal-moves", state=state, **asked)["legal_moves"]

    def events(self, state, move):
        return self.ask("apply", state=state, move=move)["events"]

    def rulebook(self):
        return self.client.get(f"/v1/{self.game}/rules").json

    def verdict(self, state, move):
        """'legal', or the code of the violation."""
        answer = self.ask("validate", state=state, move=move)
        return "legal" if answer["legal"] else answer["violation"]["code"]

    def after(self, state, *moves):
        """The state after moves that must all be legal."""
        answer = self.ask("replay", state=state, moves=moves)
        assert answer["legal"], answer["violations"]
        return answer["state"]
