"""The real `cardref serve`, in a process of its own."""

import os
import re
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

import pytest

from tests.support.client import Reply

COMMAND = (sys.executable, "-m", "cardref")
# Seconds. Only a failing test waits this long.
PATIENCE = 60

_ANNOUNCEMENT = re.compile(r"^Cardref is listening on (\S+)\n", re.MULTILINE)


@dataclass(frozen=True)
class Server:
    url: str
    process: subprocess.Popen
    log: Path

    @property
    def address(self):
        parts = urlsplit(self.url)
        return parts.hostname, parts.port

    def output(self):
        """All that it has written so far, to either stream."""
        return self.log.read_text()

    def send(self, method, path, data=None, headers=None):
        connection = HTTPConnection(*self.address, timeout=PATIENCE)
        try:
            connection.request(method, path, data, headers or {})
            response = connection.getresponse()
            return Reply(response.status, dict(response.headers), response.read())
        finally:
            connection.close()

    def get(self, path):
        return self.send("GET", path)


def workers_of(server):
    pid = server.process.pid
    children = Path(f"/proc/{pid}/task/{pid}/children")
    if not children.exists():
        pytest.skip("this system does not list a process's children in /proc")
    return [int(child) for child in children.read_text().split()]


def environment(**settings):
    """This process's environment, with these settings in place of the developer's own."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith("CARDREF_")}
    return kept | settings


def eventually(probe):
    """The first true value that `probe` returns."""
    deadline = time.monotonic() + PATIENCE
    while not (found := probe()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.02)
    return found


@contextmanager
def serving(*arguments, env=None, command=COMMAND):
    """A server on a free port, given these further arguments and environment variables."""
    with TemporaryDirectory() as folder:
        # A pipe that nobody reads would fill up and block the server.
        log = Path(folder) / "output"
        with log.open("wb") as output:
            process = subprocess.Popen(
                [*command, "serve", "--port", "0", *arguments],
                stdout=output,
                stderr=subprocess.STDOUT,
                env=environment(**{"CARDREF_WORKERS": "1", **(env or {})}),
                start_new_session=True,
            )
        try:
            yield Server(eventually(lambda: _announced_url(process, log)), process, log)
        finally:
            _stop(process)
            print(log.read_text()[-20_000:])  # pytest shows it if the test failed


def _announced_url(process, log):
    assert process.poll() is None, f"the server ended before it listened:\n{log.read_text()}"
    announcement = _ANNOUNCEMENT.search(log.read_text())
    return announcement and announcement[1]


def _stop(process):
    process.terminate()
    try:
        process.wait(PATIENCE)
    except subprocess.TimeoutExpired:
        os.killpg(process.pid, signal.SIGKILL)  # its own group, so that no worker is left behind
        process.wait()
        raise
