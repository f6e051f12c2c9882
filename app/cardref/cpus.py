"""How many processes are worth starting."""

import math
import os
from pathlib import Path

_CGROUP = Path("/sys/fs/cgroup")


def usable_cpus(cgroup: Path = _CGROUP) -> int:
    """The cores that this process may use, or its container's CPU limit if that is lower."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, _limit(cgroup) or cores or 1)


def _limit(cgroup: Path) -> int | None:
    """The CPU limit, rounded up, from the files of cgroup v2 or else v1."""
    for names in (["cpu.max"], ["cpu/cpu.cfs_quota_us", "cpu/cpu.cfs_period_us"]):
        try:
            quota, period = " ".join((cgroup / name).read_text() for name in names).split()
            # No limit is "max" in v2, and -1 in v1.
            return math.ceil(int(quota) / int(period)) if quota.isdecimal() else None
        except (OSError, ValueError, ZeroDivisionError):
            continue
    return None
