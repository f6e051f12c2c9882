"""The real `cardref serve` in a process of its own, for the tests, the checks and the benchmarks.

It imports only the standard library, since some checks run before anything is installed.
"""

import json
import os
import re
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple, TypeVar
from urllib.parse import urlsplit

T = TypeVar("T")

CHECKOUT = Path(__file__).resolve().parents[2]
COMMAND = (sys.executable, "-m", "cardref")
# Settings for an installed copy. Led back to the checkout, it could hide a file that it lacks.
INSTALLED = {"PYTHONPATH": ""}
# Seconds. Only what fails waits this long.
PATIENCE = 60

_ANNOUNCEMENT = re.compile(r"^Cardref is listening on (\S+)\n", re.MULTILINE)


class Reply(NamedTuple):
    status: int
    headers: dict[str, str]
    data: bytes

    @property
    def json(self) -> Any:
        return json.loads(self.data)


@dataclass(frozen=True)
class Server:
    url: str
    process: subprocess.Popen[bytes]
    log: Path

    @property
    def address(self) -> tuple[str | None, int | None]:
        parts = urlsplit(self.url)
        return parts.hostname, parts.port

    def output(self) -> str:
        """All that it has written so far, to either stream."""
        return self.log.read_text()

    def send(
        self,
        method: str,
        path: str,
        data: bytes | None = None,
        headers: Mapping[str, str] | None = None,
    ) -> Reply:
        with closing(HTTPConnection(urlsplit(self.url).netloc, timeout=PATIENCE)) as connection:
            connection.request(method, path, data, headers or {})
            response = connection.getresponse()
            return Reply(response.status, dict(response.headers), response.read())

    def get(self, path: str) -> Reply:
        return self.send("GET", path)

    def fetch(
        self, path: str, body: object = None, headers: Mapping[str, str] | None = None
    ) -> bytes:
        """GET, or POST if there is a body. Any status but 200 raises."""
        method, data = ("GET", None) if body is None else ("POST", json.dumps(body).encode())
        sent = {"Content-Type": "application/json", **(headers or {})}
        reply = self.send(method, path, data, sent)
        if reply.status != 200:
            raise OSError(f"{path} answered {reply.status}: {reply.data[:500]!r}")
        return reply.data


def environment(**settings: str) -> dict[str, str]:
    """This process's, on the checkout's code and with these settings in place of its own."""
    kept = {k: v for k, v in os.environ.items() if not k.startswith(("CARDREF_", "PYTHON"))}
    return kept | {"PYTHONPATH": f"{CHECKOUT / 'app'}{os.pathsep}{CHECKOUT}"} | settings


def serving(
    *arguments: str, env: Mapping[str, str] | None = None, command: Sequence[str] = COMMAND
) -> AbstractContextManager[Server]:
    """One worker on a free port, unless these further arguments or variables say otherwise."""
    whole = [*command, "serve", "--port", "0", *arguments]
    return started(whole, {"CARDREF_WORKERS": "1", **(env or {})})


@contextmanager
def started(command: Sequence[str], env: Mapping[str, str]) -> Iterator[Server]:
    """A server, run from an empty folder. If the caller fails, the end of its log is shown."""
    with TemporaryDirectory(prefix="cardref-") as folder:
        # A pipe that nobody reads would fill up and block the server.
        log, elsewhere = Path(folder, "output"), Path(folder, "elsewhere")
        elsewhere.mkdir()
        with log.open("wb") as output:
            process = subprocess.Popen(
                command,
                cwd=elsewhere,
                env=environment(**env),
                stdout=output,
                stderr=subprocess.STDOUT,
                start_new_session=True,
            )
        try:
            yield Server(eventually(lambda: _announced_url(process, log)), process, log)
        except Exception:
            print(*log.read_text().splitlines()[-40:], sep="\n", file=sys.stderr)
            raise
        finally:
            _stop(process)


def eventually(probe: Callable[[], T | None]) -> T:
    """The first true value that `probe` returns."""
    deadline = time.monotonic() + PATIENCE
    while not (found := probe()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"gave up waiting after {PATIENCE} s")
        time.sleep(0.02)
    return found


def free_ports(count: int) -> list[int]:
    with ExitStack() as held:
        probes = [held.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(count)]
        return [probe.getsockname()[1] for probe in probes]


def _announced_url(process: subprocess.Popen[bytes], log: Path) -> str | None:
    if process.poll() is not None:
        raise ChildProcessError("the server ended before it listened")
    announcement = _ANNOUNCEMENT.search(log.read_text())
    return announcement[1] if announcement else None


def _stop(process: subprocess.Popen[bytes]) -> None:
    process.terminate()
    try:
        process.wait(PATIENCE)
    except subprocess.TimeoutExpired:
        os.killpg(process.pid, signal.SIGKILL)  # its own group, so that no worker is left behind
        process.wait()
        raise
