"""What the checks share: a real `cardref serve` on a free port, and the way that they fail."""

import json
import os
import re
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import ProxyHandler, Request, build_opener

CHECKOUT = Path(__file__).resolve().parents[1]
PATIENCE = 60  # seconds
# Without the developer's own settings. PYTHONPATH could lead an installed copy back to the
# checkout, and hide a file that the package lacks.
ENVIRONMENT = {
    name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "CARDREF_"))
}


class Failure(Exception):
    """What the program under test got wrong."""


def expect(actual: object, expected: object) -> None:
    if actual != expected:
        raise Failure(f"expected {expected!r}, got {actual!r}")


@contextmanager
def exit_on_failure() -> Iterator[None]:
    try:
        yield
    except (Failure, OSError, subprocess.SubprocessError) as error:
        sys.exit(f"Failed: {error}")


@dataclass(frozen=True)
class Server:
    url: str
    process: subprocess.Popen[bytes]

    def fetch(
        self, path: str, body: object = None, headers: Mapping[str, str] | None = None
    ) -> bytes:
        """GET, or POST if there is a body. An error status raises."""
        data = None if body is None else json.dumps(body).encode()
        request = Request(
            self.url + path, data, {"Content-Type": "application/json", **(headers or {})}
        )
        with build_opener(ProxyHandler({})).open(request, timeout=PATIENCE) as response:
            reply: bytes = response.read()
        return reply


def serving(
    settings: Mapping[str, str] | None = None, *, program: Path | None = None
) -> AbstractContextManager[Server]:
    """The checkout's code, or an installed `program`. `settings` are environment variables."""
    if program is None:
        command, source = [sys.executable, "-m", "cardref"], {"PYTHONPATH": str(CHECKOUT / "app")}
    else:
        command, source = [str(program)], {}
    return started([*command, "serve", "--port", "0"], {**source, **(settings or {})})


@contextmanager
def started(command: Sequence[str], variables: Mapping[str, str]) -> Iterator[Server]:
    """A server, run from an empty folder. If the caller fails, the end of its log is shown."""
    with TemporaryDirectory(prefix="cardref-") as folder:
        log, elsewhere = Path(folder, "output"), Path(folder, "elsewhere")
        elsewhere.mkdir()
        with (
            log.open("wb") as output,
            subprocess.Popen(
                command,
                cwd=elsewhere,
                env={**ENVIRONMENT, **variables},
                stdout=output,
                stderr=output,
            ) as process,
        ):
            try:
                yield Server(_announced_url(process, log), process)
            except Exception:
                print(*log.read_text().splitlines()[-40:], sep="\n", file=sys.stderr)
                raise
            finally:
                process.terminate()


def _announced_url(process: subprocess.Popen[bytes], log: Path) -> str:
    deadline = time.monotonic() + PATIENCE
    while process.poll() is None and time.monotonic() < deadline:
        if announcement := re.search(r"Cardref is listening on (\S+)\n", log.read_text()):
            return announcement[1]
        time.sleep(0.05)
    raise Failure("the server did not start")


def free_ports(count: int) -> list[int]:
    with ExitStack() as held:
        probes = [held.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(count)]
        return [probe.getsockname()[1] for probe in probes]
