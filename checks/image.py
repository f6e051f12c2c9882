"""Build the Dockerfile with buildah, and get a ruling from the result.

It needs root, but no container engine. The base is the image that BASE_IMAGE names, or else a
stand-in made with debootstrap, for machines that reach no image registry.
"""

import json
import os
import shutil
import ssl
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from checks.failures import Failure, exit_on_failure, expect
from checks.installed import gives_a_ruling, serves_the_docs_page, speaks_german
from tests.support.server import CHECKOUT, PATIENCE, free_ports, started

# What an engine does for `--read-only`: only /dev/shm can be written. $0 is the image's root.
CONTAIN = """
set -e
mount --bind "$0" "$0"
mount -o remount,bind,ro "$0"
mount -t tmpfs tmpfs "$0/dev"
mkdir "$0/dev/shm"
mount -t tmpfs tmpfs "$0/dev/shm"
mknod -m 666 "$0/dev/null" c 1 3
exec chroot "$@"
"""


class Buildah:
    def __init__(self, folder: Path) -> None:
        storage = [f"--root={folder}/images", f"--runroot={folder}/run", "--storage-driver=vfs"]
        self._command = ["buildah", *storage]

    def __call__(self, *arguments: str) -> str:
        environment = {**os.environ, "BUILDAH_ISOLATION": "chroot"}
        return run([*self._command, *arguments], environment)


def run(command: list[str], environment: dict[str, str] | None = None) -> str:
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    if done.returncode:
        raise Failure(f"{' '.join(command)}\n{done.stdout[-2000:]}{done.stderr[-2000:]}")
    return done.stdout.strip()


def stand_in(buildah: Buildah, folder: Path) -> str:
    root = folder / "stand-in"
    packages = "--include=python3,python3-venv,ca-certificates"
    run(["debootstrap", "--variant=minbase", packages, "bookworm", str(root)])
    # pip must trust what this machine trusts, such as a company's proxy.
    if trusted := ssl.get_default_verify_paths().cafile:
        shutil.copy(trusted, root / "etc/ssl/certs/ca-certificates.crt")
    container = buildah("from", "scratch")
    buildah("add", container, str(root), "/")
    buildah("commit", "--rm", container, "stand-in")
    return "localhost/stand-in"


def contained(root: Path, config: dict[str, Any], port: int, command: list[str]) -> list[str]:
    """The command as the image would run it, except that it listens only on loopback."""
    variables = [*config["Env"], "CARDREF_HOST=127.0.0.1", f"CARDREF_PORT={port}"]
    enter = ["unshare", "--mount", "sh", "-c", CONTAIN, str(root), f"--userspec={config['User']}"]
    return [*enter, str(root), "env", "-i", *variables, *command]


def check(root: Path, config: dict[str, Any]) -> None:
    (port,) = free_ports(1)

    def status_of(*command: str) -> int:
        inside = contained(root, config, port, list(command))
        return subprocess.run(inside, capture_output=True).returncode

    expect(run(contained(root, config, port, ["id", "-u"])), "10001")
    expect(status_of("touch", "/tmp/file"), 1)  # noqa: S108 - it must fail
    expect([path for name in ("cc", "gcc", "clang") for path in root.glob(f"usr/bin/{name}")], [])
    health_check = config["Healthcheck"]["Test"][1:]
    serve = config["Entrypoint"] + config["Cmd"]
    with started(contained(root, config, port, serve), {}) as server:
        gives_a_ruling(server)
        serves_the_docs_page(server)
        speaks_german(server)
        expect(b"cardref_violations_total{" in server.fetch("/metrics"), True)
        expect(status_of(*health_check), 0)
        server.process.terminate()
        expect(server.process.wait(PATIENCE), 0)
    prefixed = ["env", "SCRIPT_NAME=/cards"]
    with started(contained(root, config, port, prefixed + serve), {}):
        expect(status_of(*prefixed, *health_check), 0)


def main() -> None:
    with TemporaryDirectory(prefix="cardref-") as name:
        folder = Path(name)
        buildah = Buildah(folder)
        base = os.environ.get("BASE_IMAGE") or stand_in(buildah, folder)
        print(f"Building on {base}", flush=True)
        # Only Docker's own format keeps the health check.
        flags = ["--format=docker", f"--build-arg=BASE_IMAGE={base}", "--tag=cardref"]
        buildah("build", *flags, str(CHECKOUT))
        image = json.loads(buildah("inspect", "--type=image", "localhost/cardref"))
        root = buildah("mount", buildah("from", "--pull-never", "localhost/cardref"))
        check(Path(root), image["Docker"]["config"])
    print("The image gives a ruling: not as root, with a read-only root, and healthy.")


if __name__ == "__main__":
    with exit_on_failure():
        main()
