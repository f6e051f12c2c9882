"""`make bench`: prints the tables of docs/performance.md, and redraws its chart."""

import platform

from benchmarks import in_process, library, over_http, tournaments
from benchmarks.report import print_table
from cardref.cpus import usable_cpus
from checks.failures import exit_on_failure
from tests.support.server import CHECKOUT

with exit_on_failure():
    print(f"Python {platform.python_version()}, {usable_cpus()} cores of {platform.machine()}")
    targets = [
        *over_http.measure(CHECKOUT / "docs/performance.svg"),
        *in_process.measure(),
        *library.measure(),
        *tournaments.measure(),
    ]
    print_table("Targets", ["What", "Target", "Worst case", "Met"], (t.row() for t in targets))
