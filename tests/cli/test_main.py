"""The `cardref` command."""

import os
import signal
import socket
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from tests.support.processes import workers_of
from tests.support.server import COMMAND, PATIENCE, environment, eventually, free_ports, serving

ROOT = Path(__file__).parents[2]


def run(*arguments, command=COMMAND, **env):
    return subprocess.run(
        [*command, *arguments], capture_output=True, env=environment(**env), timeout=PATIENCE
    )


@pytest.mark.parametrize(
    "command", [COMMAND, [Path(sys.executable).with_name("cardref")]], ids=["module", "script"]
)
def test_version_is_the_projects(command):
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    done = run("--version", command=command)
    assert (done.returncode, done.stdout.decode()) == (0, f"cardref {version}\n")


def test_openapi_prints_the_committed_contract_whatever_the_terminals_encoding():
    done = run("openapi", PYTHONIOENCODING="ascii")
    assert (done.returncode, done.stderr) == (0, b"")
    is_current = done.stdout == (ROOT / "openapi.yaml").read_bytes()
    assert is_current, "run `make openapi`"


def test_serve_listens_only_on_loopback_unless_told_otherwise():
    with serving() as server:
        assert server.address[0] == "127.0.0.1"
        assert server.get("/healthz").json == {"status": "ok"}


def test_serve_listens_on_the_port_given():
    (port,) = free_ports(1)
    with serving("--port", str(port)) as server:
        assert server.url == f"http://127.0.0.1:{port}"
        assert server.get("/healthz").status == 200


def test_serve_listens_on_the_host_given():
    with serving("--host", "127.0.0.1") as server:
        assert server.address[0] == "127.0.0.1"
        assert server.get("/healthz").status == 200


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT], ids=lambda stop: stop.name)
def test_serve_starts_the_workers_asked_for_and_a_signal_ends_them_all(stop):
    with serving("--workers", "3") as server:
        eventually(lambda: len(workers_of(server)) >= 3)
        assert server.get("/healthz").status == 200
        workers = workers_of(server)
        assert len(workers) == 3
        server.process.send_signal(stop)
        assert server.process.wait(PATIENCE) == 0
    for worker in workers:
        with pytest.raises(ProcessLookupError):
            os.getpgid(worker)


def test_serve_fails_on_a_port_that_is_taken_and_names_it():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        done = run("serve", "--port", port)
    assert done.returncode != 0
    assert b"listening" not in done.stdout
    assert f"CARDREF_PORT {port}" in done.stderr.decode()
    assert b"Traceback" not in done.stderr


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("", "required: COMMAND"),
        ("shuffle", "invalid choice: 'shuffle'"),
        ("openapi extra", "unrecognized arguments: extra"),
        ("serve --port 0 --colour", "unrecognized arguments: --colour"),
        ("serve --port", "--port: expected one argument"),
        ("serve --port http", '--port: must be from 0 to 65535, not "http"'),
        ("serve --port -1", '--port: must be from 0 to 65535, not "-1"'),
        ("serve --port 65536", '--port: must be from 0 to 65535, not "65536"'),
        ("serve --port 0 --workers 0", '--workers: must be from 1 to 256, not "0"'),
        ("serve --port 0 --workers 1.5", '--workers: must be from 1 to 256, not "1.5"'),
    ],
)
def test_a_bad_command_line_gets_the_usage_and_what_is_wrong(arguments, complaint):
    done = run(*arguments.split())
    assert (done.returncode, done.stdout) == (2, b"")
    assert done.stderr.startswith(b"usage: cardref")
    assert complaint in done.stderr.decode()
