"""Generate both clients as docs/apps/clients.md says, type-check them, and play through them.

The commands and the pinned versions are read from that page, so that it cannot go out of date.
It is done for today's contract, and for that of each release, where a reply may have more fields
than its type. A generator's warning fails the check, as does a missing schema or operation, or a
reply that does not fit the generated types unchanged.
"""

import argparse
import json
import os
import re
import shutil
import subprocess
import venv
from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from checks.contract import CONTRACT, operations, schemas
from checks.failures import Failure, exit_on_failure
from tests.support.server import CHECKOUT, INSTALLED, environment, serving

GUIDE = CHECKOUT / "docs/apps/clients.md"
PROGRAMS = Path(__file__).parent / "programs"
# Copies, since a checkout may have no history.
RELEASED = sorted((Path(__file__).parent / "contracts").glob("*.yaml"))
# As the guide's programs have them.
GUIDE_URL, KEY = "http://127.0.0.1:8000", "your-key"
PATIENCE = 300  # seconds for one command, which may be a download
TSC = ("npx", "tsc", "--strict", "--module", "nodenext", "--target", "es2022")
# A cast, a non-null assertion, or a check that is turned off.
UNCHECKED = re.compile(r"\b(as|any)\b|[\w)\]]!(?!=)|@ts-")
QUIET = {
    "NO_COLOR": "1",
    "NO_PROXY": "127.0.0.1",
    "REDOCLY_TELEMETRY": "off",
    "PIP_CONSTRAINT": (CHECKOUT / "constraints.txt").as_uri(),
    "PIP_DISABLE_PIP_VERSION_CHECK": "1",
    # What the installers warn of is no fault of the contract's.
    "PIP_QUIET": "2",
    "npm_config_loglevel": "error",
    "npm_config_audit": "false",
    "npm_config_fund": "false",
    "npm_config_ignore_scripts": "true",
    "npm_config_update_notifier": "false",
}


@dataclass(frozen=True)
class Project:
    """A caller's folder, which starts with the contract in it."""

    language: str
    folder: Path
    url: str
    contract: Path

    @property
    def is_older(self) -> bool:
        return not self.contract.samefile(CONTRACT)

    @property
    def programs(self) -> list[str]:
        """`host` uses what the first release lacked."""
        return ["play"] if self.contract.stem == "1.0.0" else ["play", "host"]

    def run(self, *command: str) -> str:
        path = f"{self.folder / 'venv/bin'}{os.pathsep}{os.environ['PATH']}"
        done = subprocess.run(
            command,
            cwd=self.folder,
            env={**environment(**INSTALLED), **QUIET, "PATH": path},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            timeout=PATIENCE,
        )
        if done.returncode:
            raise Failure(f"{' '.join(command)}\n{done.stdout}")
        return done.stdout

    def from_guide(self, kind: str) -> str:
        """The block of this kind under the language's heading."""
        section = GUIDE.read_text("utf-8").partition(f"\n## {self.language}\n")[2]
        block = re.search(rf"^```{kind}\n(.*?)^```", section, re.DOTALL | re.MULTILINE)
        if block is None:
            raise Failure(f"{GUIDE.name} has no {kind} block under {self.language}")
        return block[1]

    def generate(self) -> None:
        shutil.copy(self.contract, self.folder / CONTRACT.name)
        output = self.run("sh", "-e", "-c", self.from_guide("sh"))
        if re.search(r"warn|skip|⚠", output, re.IGNORECASE):
            raise Failure(f"the generator warns:\n{output}")
        print("  generated without a warning", flush=True)

    def write_programs(self, kind: str, source: str, suffix: str) -> None:
        """`guide` and the programs, and the contract's examples for `play` to send."""
        guide = self.from_guide(kind)
        if GUIDE_URL not in guide:
            raise Failure(f"the program in {GUIDE.name} must call {GUIDE_URL}")
        (self.folder / f"guide{suffix}").write_text(guide.replace(GUIDE_URL, self.url), "utf-8")
        for program in PROGRAMS.glob(f"*{source}"):
            shutil.copy(program, self.folder / f"{program.stem}{suffix}")
        examples = list(map(asdict, operations(self.contract)))
        (self.folder / "operations.json").write_text(json.dumps(examples))

    def run_programs(self, interpreter: str, suffix: str) -> None:
        if "nil" not in (output := self.run(interpreter, f"guide{suffix}")):
            raise Failure(f"the program in {GUIDE.name} made no bid: {output}")
        arguments = [self.url, KEY, *(["--older"] if self.is_older else [])]
        for program in self.programs:
            print(self.run(interpreter, f"{program}{suffix}", *arguments), end="", flush=True)


def require_all(wanted: Iterable[str], generated: Iterable[str]) -> None:
    if missing := set(wanted) - set(generated):
        raise Failure(f"the generator skipped {', '.join(sorted(missing))}")


def typescript(project: Project) -> None:
    # Without it, npm would install into any project that it finds further up.
    (project.folder / "package.json").write_text("{}")
    project.generate()
    types = (project.folder / "cardref.d.ts").read_text("utf-8")
    declared = re.findall(r"^ {4,8}(\w+): (?!unknown|never|Record<)", types, re.MULTILINE)
    # An unknown event has no fields to declare.
    named = [name for name in schemas(project.contract) if not name.endswith("UnknownEvent")]
    require_all([*named, *(each.id for each in operations(project.contract))], declared)
    for name in ("host.ts", "table.ts"):
        if escape := UNCHECKED.search((PROGRAMS / name).read_text("utf-8")):
            raise Failure(f"{name} gets round its types with {escape[0]!r}")
    project.write_programs("ts", ".ts", ".mts")
    project.run(*TSC, "guide.mts", *(f"{name}.mts" for name in project.programs))
    print("  tsc --strict passes", flush=True)
    project.run_programs("node", ".mjs")
    # Types are gone at run time, so each program writes down all that it sent and got.
    project.run(*TSC, "--noEmit", *(f"{name}-transcript.mts" for name in project.programs))
    print("  every request and reply fits its type", flush=True)


def python(project: Project) -> None:
    venv.create(project.folder / "venv", with_pip=True, symlinks=True)
    project.generate()
    models = (project.folder / "cardref-client/cardref_client/models/__init__.py").read_text()
    # The others are strings and unions, which it writes in place. `play` calls every operation.
    described = schemas(project.contract)
    classes = [name for name, schema in described.items() if {"properties", "enum"} & set(schema)]
    require_all(classes, re.findall(r'"(\w+)"', models))
    project.write_programs("python", ".py", ".py")
    project.run("pip", "install", "mypy")
    programs = [f"{name}.py" for name in ("guide", *project.programs)]
    project.run("mypy", "--strict", "cardref-client/cardref_client", *programs)
    print("  mypy --strict passes", flush=True)
    project.run_programs("python", ".py")


CHECKS: dict[str, Callable[[Project], None]] = {"TypeScript": typescript, "Python": python}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=CHECKS)
    parser.add_argument("--contract", type=Path, help="only this one: today's, or a release's")
    asked = parser.parse_args()
    if asked.contract and not asked.contract.is_file():
        parser.error(f"{asked.contract} is not a file")
    earlier = [each for each in RELEASED if each.read_bytes() != CONTRACT.read_bytes()]
    contracts = [asked.contract] if asked.contract else [CONTRACT, *earlier]
    settings = {"CARDREF_API_KEYS": KEY, "CARDREF_LOG_LEVEL": "warning"}
    with exit_on_failure(), serving(env=settings) as server:
        for contract, language in product(contracts, [asked.only] if asked.only else CHECKS):
            print(f"{language}, from {contract.name}", flush=True)
            with TemporaryDirectory(prefix="cardref-") as folder:
                CHECKS[language](Project(language, Path(folder), server.url, contract))
    print("The generated clients work.")


if __name__ == "__main__":
    main()
