"""Install Cardref as its users do, outside the checkout, and check what it then serves.

The wheel is built from the working tree, and git installs the last commit. To check something
more, write a function that takes the `Service` and add it to `CHECKS`.
"""

import json
import os
import re
import subprocess
import sys
import time
import venv
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import ProxyHandler, Request, build_opener

CHECKOUT = Path(__file__).resolve().parents[1]
PATIENCE = 60  # seconds
# PYTHONPATH could lead back to the checkout, and hide a file that the package lacks.
ENVIRONMENT = {
    name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "CARDREF_"))
}


class Failure(Exception):
    """What the installed program got wrong."""


@dataclass(frozen=True)
class Source:
    """Something for pip to install, and the openapi.yaml that belongs to it."""

    requirement: str
    contract: bytes


@dataclass(frozen=True)
class Service:
    """An installed copy that is running."""

    url: str
    source: Source

    def fetch(self, path: str, body: object = None) -> bytes:
        """GET, or POST if there is a body. An error status raises."""
        data = None if body is None else json.dumps(body).encode()
        request = Request(self.url + path, data, {"Content-Type": "application/json"})
        with build_opener(ProxyHandler({})).open(request, timeout=PATIENCE) as response:
            reply: bytes = response.read()
        return reply


def is_alive(service: Service) -> None:
    expect(json.loads(service.fetch("/healthz")), {"status": "ok"})


def gives_a_ruling(service: Service) -> None:
    hands = [None, None, ["AS", "4H", "2C"], None]
    state = {"phase": "play", "turn": 2, "hands": hands, "trick": ["KH", "9H"]}
    move = {"type": "play", "seat": 2, "card": "AS"}
    ruling = json.loads(service.fetch("/v1/spades/validate", {"state": state, "move": move}))
    expect(ruling["legal"], False)
    expect(ruling["violation"]["code"], "must_follow_suit")
    expect(ruling["legal_moves"], [{**move, "card": "4H"}])


def serves_the_committed_contract(service: Service) -> None:
    if service.fetch("/openapi.yaml") != service.source.contract:
        raise Failure("/openapi.yaml differs from the file: run `make openapi` and commit it")


CHECKS: list[Callable[[Service], None]] = [is_alive, gives_a_ruling, serves_the_committed_contract]


def expect(actual: object, expected: object) -> None:
    if actual != expected:
        raise Failure(f"expected {expected!r}, got {actual!r}")


def from_wheel(folder: Path) -> Source:
    pip(folder, "wheel", "--no-deps", "--wheel-dir", "dist", str(CHECKOUT))
    (wheel,) = folder.glob("dist/*.whl")
    return Source(str(wheel), (CHECKOUT / "openapi.yaml").read_bytes())


def from_git(_: Path) -> Source:
    commit = git("rev-parse", "HEAD").decode().strip()
    return Source(f"git+{CHECKOUT.as_uri()}@{commit}", git("show", f"{commit}:openapi.yaml"))


def git(*arguments: str) -> bytes:
    return subprocess.check_output(["git", *arguments], cwd=CHECKOUT)


def pip(folder: Path, *arguments: str) -> None:
    command = [str(folder / "venv/bin/pip"), "--quiet", "--disable-pip-version-check", *arguments]
    subprocess.run(command, cwd=folder, env=ENVIRONMENT, check=True)


@contextmanager
def serving(folder: Path) -> Iterator[str]:
    """The URL of the copy in this folder, run from an empty working directory."""
    log, elsewhere = folder / "output", folder / "elsewhere"
    elsewhere.mkdir()
    command = [str(folder / "venv/bin/cardref"), "serve", "--port", "0"]
    with (
        log.open("wb") as output,
        subprocess.Popen(
            command, cwd=elsewhere, env=ENVIRONMENT, stdout=output, stderr=output
        ) as server,
    ):
        try:
            yield announced_url(server, log)
        except Exception:
            print(log.read_text(), file=sys.stderr)
            raise
        finally:
            server.terminate()


def announced_url(server: subprocess.Popen[bytes], log: Path) -> str:
    deadline = time.monotonic() + PATIENCE
    while server.poll() is None and time.monotonic() < deadline:
        if announcement := re.search(r"Cardref is listening on (\S+)\n", log.read_text()):
            return announcement[1]
        time.sleep(0.05)
    raise Failure("the server did not start")


def install_and_check(prepare: Callable[[Path], Source], folder: Path) -> None:
    venv.create(folder / "venv", with_pip=True, symlinks=True)
    source = prepare(folder)
    pip(folder, "install", "--constraint", str(CHECKOUT / "constraints.txt"), source.requirement)
    with serving(folder) as url:
        for check in CHECKS:
            print(f"  {check.__name__.replace('_', ' ')}", flush=True)
            check(Service(url, source))


def main() -> None:
    for name, prepare in {"a wheel": from_wheel, "git": from_git}.items():
        print(f"Installing from {name}", flush=True)
        with TemporaryDirectory(prefix="cardref-") as folder:
            try:
                install_and_check(prepare, Path(folder))
            except (Failure, OSError, subprocess.CalledProcessError) as error:
                sys.exit(f"Failed: {error}")
    print("Both installations work.")


if __name__ == "__main__":
    main()
