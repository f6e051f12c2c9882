"""A server's workers, and what a process has used. It reads /proc, so it needs Linux."""

import os
from pathlib import Path
from unittest import SkipTest

from tests.support.server import Server


def workers_of(server: Server) -> list[int]:
    pid = server.process.pid
    children = Path(f"/proc/{pid}/task/{pid}/children")
    if not children.exists():
        raise SkipTest("this system does not list a process's children in /proc")
    return [int(child) for child in children.read_text().split()]


def megabytes(pid: int, field: str = "VmRSS") -> float:
    """Resident now, or with `VmHWM` at the peak. Pages shared with the parent count in full."""
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.partition(f"{field}:")[2].split()[0]) * 1024 / 1e6


def cpu_seconds(pid: int) -> float:
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")
