"""Load from wrk, and what it costs a server. It reads /proc, so it needs Linux."""

import json
import os
import subprocess
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from checks.failures import Failure
from tests.support.processes import cpu_seconds, megabytes, workers_of
from tests.support.server import Server

Request = tuple[Server, str, Any]

CONNECTIONS = 64
_SCRIPT = """
wrk.method = "POST"
wrk.headers["Content-Type"] = "application/json"
wrk.body = io.open(os.getenv("BODY")):read("*a")
done = function(summary, latency)
  local e = summary.errors
  print(summary.requests, summary.duration, latency:percentile(50), latency:percentile(99),
        e.connect + e.read + e.write + e.status + e.timeout)
end
"""


@dataclass(frozen=True)
class Load:
    """`per_core` is requests for each second of the workers' CPU time."""

    per_second: float
    per_core: float
    p50_ms: float
    p99_ms: float


def load(
    server: Server, path: str, body: Any, seconds: int = 2, connections: int = CONNECTIONS
) -> Load:
    with TemporaryDirectory() as folder:
        script, data = Path(folder, "post.lua"), Path(folder, "body")
        script.write_text(_SCRIPT)
        data.write_text(json.dumps(body, separators=(",", ":")))
        flags = ["-t1", f"-c{connections}", f"-d{seconds}s", "--timeout=30s", f"-s{script}"]
        before = _cpu_seconds(server)
        output = subprocess.check_output(
            ["wrk", *flags, server.url + path], env={**os.environ, "BODY": str(data)}, text=True
        )
        spent = _cpu_seconds(server) - before
    server.fetch(path, body)  # waits for what wrk left unanswered
    requests, microseconds, p50, p99, failed = map(float, output.splitlines()[-1].split())
    if failed or not requests:
        raise Failure(f"{failed:.0f} of {requests:.0f} requests to {path} failed")
    return Load(requests / microseconds * 1e6, requests / spent, p50 / 1000, p99 / 1000)


def relative_rate(first: Request, second: Request, connections: int = CONNECTIONS) -> float:
    """The first server's requests for each second of CPU time, over the second's.

    A virtual machine's speed can change by half from one second to the next. So both servers are
    loaded at once on the same core, where every such change hits them alike.
    """
    cores = os.sched_getaffinity(0)
    workers = [pid for server, *_ in (first, second) for pid in workers_of(server)]
    for pid in workers:
        os.sched_setaffinity(pid, {min(cores)})
    with ThreadPoolExecutor(2) as pool:
        running = [pool.submit(load, *request, 4, connections) for request in (first, second)]
    one, other = (each.result() for each in running)
    for pid in workers:
        os.sched_setaffinity(pid, cores)
    return one.per_core / other.per_core


def worker_megabytes(server: Server) -> float:
    """The highest resident size that any worker has had."""
    return max(megabytes(pid, "VmHWM") for pid in workers_of(server))


def _cpu_seconds(server: Server) -> float:
    return sum(map(cpu_seconds, workers_of(server)))
