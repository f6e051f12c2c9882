"""The time and the memory that a run of the `cardref` command takes."""

import subprocess
import sys
import time
from typing import NamedTuple

# Linux counts a parent's peak memory towards its child's, so a small parent comes between. Its
# usage covers the workers too: their times are added, and the highest peak is kept.
_PARENT = """
import resource, subprocess, sys
subprocess.call([sys.executable, "-m", "cardref", *sys.argv[1:]])
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(used.ru_utime + used.ru_stime, used.ru_maxrss, file=sys.stderr)
"""


class Run(NamedTuple):
    output: bytes
    seconds: float
    cpu_seconds: float
    peak_megabytes: float


def run(*arguments: str) -> Run:
    start = time.perf_counter()
    command = [sys.executable, "-c", _PARENT, *arguments]
    done = subprocess.run(command, capture_output=True, check=True)
    seconds = time.perf_counter() - start
    cpu_seconds, peak = map(float, done.stderr.split()[-2:])
    peak_bytes = peak * (1 if sys.platform == "darwin" else 1024)
    return Run(done.stdout, seconds, cpu_seconds, peak_bytes / 1e6)
