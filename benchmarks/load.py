"""Load from wrk, and what it costs a server. It reads /proc, so it needs Linux."""

import os
import subprocess
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from cardref.schema.writing import encode
from checks.failures import Failure
from tests.support.processes import cpu_seconds, megabytes, workers_of
from tests.support.server import Server

Call = tuple[str, Any]
# A server, and the calls that it gets in turn, again and again.
Job = tuple[Server, Sequence[Call]]

CONNECTIONS = 64
_SCRIPT = """
local calls, turn = {}, 0
init = function()
  for line in io.lines(os.getenv("CALLS")) do
    local path, body = line:match("(%S+) (.*)")
    calls[#calls + 1] = wrk.format("POST", path, {["Content-Type"] = "application/json"}, body)
  end
end
request = function()
  turn = turn % #calls + 1
  return calls[turn]
end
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


def load(job: Job, seconds: int = 2, connections: int = CONNECTIONS) -> Load:
    server, calls = job
    with TemporaryDirectory() as folder:
        script, data = Path(folder, "post.lua"), Path(folder, "calls")
        script.write_text(_SCRIPT)
        data.write_bytes(b"\n".join(path.encode() + b" " + encode(body) for path, body in calls))
        flags = ["-t1", f"-c{connections}", f"-d{seconds}s", "--timeout=30s", f"-s{script}"]
        before = _cpu_seconds(server)
        output = subprocess.check_output(
            ["wrk", *flags, server.url], env={**os.environ, "CALLS": str(data)}, text=True
        )
        spent = _cpu_seconds(server) - before
    server.fetch(*calls[0])  # waits for what wrk left unanswered
    requests, microseconds, p50, p99, failed = map(float, output.splitlines()[-1].split())
    if failed or not requests:
        raise Failure(f"{failed:.0f} of {requests:.0f} requests to {calls[0][0]} failed")
    return Load(requests / microseconds * 1e6, requests / spent, p50 / 1000, p99 / 1000)


def side_by_side(*jobs: Job, connections: int = CONNECTIONS) -> list[float]:
    """Each server's requests for each second of its CPU time.

    A virtual machine's speed can change by half from one second to the next. So the servers are
    loaded at once on the same core, where every such change hits them alike.
    """
    cores, seconds = os.sched_getaffinity(0), 2 * len(jobs)
    workers = [pid for server, _ in jobs for pid in workers_of(server)]
    for pid in workers:
        os.sched_setaffinity(pid, {min(cores)})
    with ThreadPoolExecutor(len(jobs)) as pool:
        running = [pool.submit(load, job, seconds, connections) for job in jobs]
    for pid in workers:
        os.sched_setaffinity(pid, cores)
    return [each.result().per_core for each in running]


def worker_megabytes(server: Server) -> float:
    """The highest resident size that any worker has had."""
    return max(megabytes(pid, "VmHWM") for pid in workers_of(server))


def _cpu_seconds(server: Server) -> float:
    return sum(map(cpu_seconds, workers_of(server)))
