"""The application with the built-in games, called in process."""

from functools import cache

from cardref.settings import Settings
from cardref.testing import client as calling
from cardref.web.app import build_app
from tests.support.forms import as_form


class Client(calling.Client):
    def post(self, path, body, **environ):
        """As a form where the path takes files, and as JSON anywhere else."""
        if path.endswith(("/check-sheets", "/standings-file")):
            return self.send("POST", path, *as_form(body), **environ)
        return super().post(path, body, **environ)


@cache
def client():
    return Client(build_app(settings=Settings(log_level="error")))


class Referee(calling.Referee):
    def __init__(self, game, through=None):
        super().__init__(game, through or client())
