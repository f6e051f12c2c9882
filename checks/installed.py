"""Install Cardref as its users do, outside the checkout, and check what it then serves.

The wheel is built from the working tree, and git installs the last commit.
"""

import json
import re
import shutil
import subprocess
import venv
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from checks.failures import Failure, exit_on_failure, expect
from tests.support.server import CHECKOUT, INSTALLED, Server, environment, serving


@dataclass(frozen=True)
class Source:
    """Something for pip to install, and the openapi.yaml that belongs to it."""

    requirement: str
    contract: bytes


def is_alive(service: Server) -> None:
    expect(json.loads(service.fetch("/healthz")), {"status": "ok"})


def gives_a_ruling(service: Server) -> None:
    hands = [None, None, ["AS", "4H", "2C"], None]
    state = {"phase": "play", "turn": 2, "hands": hands, "trick": ["KH", "9H"]}
    move = {"type": "play", "seat": 2, "card": "AS"}
    ruling = json.loads(service.fetch("/v1/spades/validate", {"state": state, "move": move}))
    expect(ruling["legal"], False)
    expect(ruling["violation"]["code"], "must_follow_suit")
    expect(ruling["legal_moves"], [{**move, "card": "4H"}])


def serves_the_contract(service: Server, contract: bytes) -> None:
    if service.fetch("/openapi.yaml") != contract:
        raise Failure("/openapi.yaml differs from the file: run `make openapi` and commit it")


def serves_the_docs_page(service: Server) -> None:
    files = re.findall(r'(?:href|src)="(docs/[^"]+)"', service.fetch("/docs").decode())
    if not files or not all(service.fetch(f"/{file}") for file in files):
        raise Failure("/docs lacks its scripts or styles")


def serves_the_desk(service: Server) -> None:
    folder = CHECKOUT / "app/cardref/web/pages"
    expect(service.fetch("/desk"), (folder / "desk.html").read_bytes())
    for file in ("desk/main.js", "desk/vendor/lit-html.js"):
        expect(service.fetch(f"/{file}"), (folder / file).read_bytes())
    sample = CHECKOUT / "app/cardref/games/spades/desk/samples/en/final.csv"
    expect(service.fetch("/desk/games/spades/samples/en/final.csv"), sample.read_bytes())


def checks_a_workbook(folder: Path) -> None:
    """With 1, game 2, times 24 is 48."""
    rows = [["Declarer", "Game", "Matadors", "Result", "Score"], ["Ben", "grand", 1, "won", 36]]
    save = (
        f"import openpyxl as x; b = x.Workbook(); [*map(b.active.append, {rows})]; b.save('a.xlsx')"
    )
    installed(folder, "python", "-c", save)
    report = installed(
        folder, "cardref", "check", "a.xlsx", "--players", "Ada,Ben,Cem", "--lang", "de"
    )
    if "Eingetragen ist 36, richtig ist 48." not in report:
        raise Failure(f"cardref check missed the slip:\n{report}")


def speaks_german(service: Server) -> None:
    facts = {"contract": {"game": "hearts"}, "matadors": 1, "won": True}
    score = json.loads(service.fetch("/v1/skat/score-hand", facts, {"Accept-Language": "de"}))
    expect(score["recital"], "Mit 1, Spiel 2, mal Herz 10: 20.")


def has_a_typed_library(folder: Path) -> None:
    """A caller's script runs and passes strict mypy, and fails it with a field misspelt."""
    script = (CHECKOUT / "examples/bot.py").read_text("utf-8")
    (folder / "right.py").write_text(script, "utf-8")
    (folder / "wrong.py").write_text(script.replace("state.bid", "state.bidd"), "utf-8")
    python = partial(installed, folder, "python")
    expect("Spiel" in python("right.py"), True)
    pip(folder, "install", "--constraint", str(CHECKOUT / "constraints.txt"), "mypy")
    *found, count = python("-m", "mypy", "--strict", "right.py", "wrong.py").splitlines()
    expect(count, "Found 1 error in 1 file (checked 2 source files)")
    expect(found[0].startswith("wrong.py") and 'no attribute "bidd"' in found[0], True)


def serves_a_plug_in(folder: Path) -> None:
    """examples/whist passes the conformance suite outside the checkout, and is played over HTTP."""
    shutil.copytree(CHECKOUT / "examples/whist", folder / "game")
    pins = str(CHECKOUT / "constraints.txt")
    pip(folder, "install", "--constraint", pins, "cardref[testing]", "./game")
    shutil.rmtree(folder / "game/whist")
    report = installed(folder, "python", "-m", "pytest", "-q", "game")
    if not re.search(r"^\d+ passed in", report, re.MULTILINE):
        raise Failure(f"Whist fails the conformance suite:\n{report}")
    command, env = [str(folder / "venv/bin/cardref")], {**INSTALLED, "CARDREF_PLUGINS": "whist"}
    with serving(command=command, env=env) as server:
        host = str(CHECKOUT / "examples/host.py")
        played = installed(folder, "python", host, server.url, "--game", "whist")
        expect(played.splitlines()[-1], "Verified.")
        expect(b"/v1/whist/apply" in server.fetch("/openapi.yaml"), True)


def installed(folder: Path, program: str, *arguments: str) -> str:
    """All that one of the installed programs prints."""
    command, env = [str(folder / "venv/bin" / program), *arguments], environment(**INSTALLED)
    done = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True)
    return done.stdout + done.stderr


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
    subprocess.run(command, cwd=folder, env=environment(**INSTALLED), check=True)


def install_and_check(prepare: Callable[[Path], Source], folder: Path) -> None:
    venv.create(folder / "venv", with_pip=True, symlinks=True)
    source = prepare(folder)
    pip(folder, "install", "--constraint", str(CHECKOUT / "constraints.txt"), source.requirement)
    with serving(command=[str(folder / "venv/bin/cardref")], env=INSTALLED) as server:
        is_alive(server)
        gives_a_ruling(server)
        serves_the_contract(server, source.contract)
        serves_the_docs_page(server)
        serves_the_desk(server)
        speaks_german(server)
    checks_a_workbook(folder)
    has_a_typed_library(folder)
    if prepare is from_wheel:
        serves_a_plug_in(folder)


def main() -> None:
    for name, prepare in {"a wheel": from_wheel, "git": from_git}.items():
        print(f"Installing from {name}", flush=True)
        with exit_on_failure(), TemporaryDirectory(prefix="cardref-") as folder:
            install_and_check(prepare, Path(folder))
    print("Both installations work.")


if __name__ == "__main__":
    main()
