"""Behind nginx, no request fails while one of two replicas restarts or loses its worker."""

import os
import shutil
import signal
import socket
import subprocess
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from http.client import HTTPException
from pathlib import Path
from string import Template

import pytest

from checks.resilience.measuring import timed
from tests.support.bad_bodies import LIMIT
from tests.support.monitoring import requests_counted
from tests.support.processes import workers_of
from tests.support.server import PATIENCE, eventually, serving
from tests.support.sockets import DEAL, Line, sized

CLIENTS = 8
QUIET = {"CARDREF_LOG_LEVEL": "warning"}


@pytest.fixture
def ports():
    """Three free ports. They stay bound, so that nobody else takes one while its server is down."""
    with ExitStack() as stack:
        holders = [stack.enter_context(socket.socket()) for _ in range(3)]
        for holder in holders:
            holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            holder.bind(("127.0.0.1", 0))
        yield [holder.getsockname()[1] for holder in holders]


@pytest.fixture
def proxy(ports, tmp_path):
    """Its address. It balances between the first two ports."""
    nginx = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    if nginx is None:
        pytest.fail("nginx is neither on PATH nor in /usr/sbin: install it.", pytrace=False)
    first, second, port = ports
    template = Template(Path(__file__).with_name("nginx.conf").read_text())
    config = template.substitute(first=first, second=second, port=port)
    (tmp_path / "nginx.conf").write_text(config)
    command = [nginx, "-p", tmp_path, "-c", "nginx.conf", "-e", "error.log"]
    with subprocess.Popen(command) as process:
        try:
            # It writes this once it listens.
            eventually(lambda: (tmp_path / "nginx.pid").exists() or process.poll() is not None)
            assert process.poll() is None, "nginx did not start"
            yield "127.0.0.1", port
        finally:
            process.kill()


def replica(port):
    return serving("--port", str(port), env=QUIET)


@contextmanager
def steady_load(address):
    """Clients that never pause and never retry. Yields the outcomes, to be read at the end."""
    outcomes, done = Counter(), threading.Event()

    def client(number):
        seen, line = Counter(), Line(address)
        while not done.is_set():
            seed = f"{number}/{seen.total()}"
            try:
                reply = line.ask(sized({"seed": seed}))
            except (OSError, HTTPException) as error:
                seen[type(error).__name__] += 1
                break
            seen[
                "right" if reply.status == 200 and reply.json["seed"] == seed else reply.status
            ] += 1
            if reply.headers["Connection"] == "close":
                line.socket.close()
                line = Line(address)
        line.socket.close()
        return seen

    with ThreadPoolExecutor(CLIENTS) as threads:
        clients = [threads.submit(client, number) for number in range(CLIENTS)]
        try:
            yield outcomes
        finally:
            done.set()
    for each in clients:
        outcomes.update(each.result())


def takes_its_share(server, requests=300):
    def answered():
        return requests_counted(server).get((DEAL, "200"), 0)

    goal = answered() + requests
    eventually(lambda: answered() >= goal)


def test_no_request_fails_through_a_rolling_restart(ports, proxy, report):
    exits = []
    with ExitStack() as stack:
        replicas = [stack.enter_context(replica(port)) for port in ports[:2]]
        with steady_load(proxy) as outcomes:
            for turn in (0, 1, 0):
                takes_its_share(replicas[turn])
                replicas[turn].process.terminate()
                status, seconds = timed(replicas[turn].process.wait, PATIENCE)
                assert status == 0
                exits.append(seconds)
                replicas[turn] = stack.enter_context(replica(ports[turn]))
            takes_its_share(replicas[0])
    assert set(outcomes) == {"right"}, outcomes
    report(
        f"{len(exits)} restarts behind nginx, {CLIENTS} clients: none of {outcomes.total()} "
        f"requests failed; an exit took at most {max(exits):.1f} s"
    )


def test_no_request_fails_when_a_worker_is_killed(ports, proxy, report):
    with replica(ports[0]) as struck, replica(ports[1]), steady_load(proxy) as outcomes:
        takes_its_share(struck)
        (worker,) = workers_of(struck)
        os.kill(worker, signal.SIGKILL)
        reply, seconds = timed(struck.get, "/healthz")
        assert reply.status == 200
        takes_its_share(struck)
        assert len(set(workers_of(struck)) - {worker}) == 1
    assert set(outcomes) == {"right"}, outcomes
    report(
        f"a worker killed behind nginx: none of {outcomes.total()} requests failed; "
        f"its successor answered after {seconds:.1f} s"
    )


def test_the_largest_body_gets_through(ports, proxy):
    with replica(ports[0]), replica(ports[1]):
        line = Line(proxy)
        with line.socket:
            assert line.ask(sized(b"{}".ljust(LIMIT))).status == 200
