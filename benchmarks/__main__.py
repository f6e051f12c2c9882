"""`make bench`: prints the tables of docs/performance.md, and redraws its chart."""

import argparse
import platform

from benchmarks import (
    growth,
    hosting,
    in_process,
    library,
    long_questions,
    over_http,
    sheets,
    tournaments,
)
from benchmarks.report import print_table
from cardref.cpus import usable_cpus
from checks.failures import exit_on_failure
from tests.support.server import CHECKOUT

parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
parser.add_argument("--release", default="4836c6e", help="the commit to compare with: 1.0.0's")
release = parser.parse_args().release

with exit_on_failure():
    print(f"Python {platform.python_version()}, {usable_cpus()} cores of {platform.machine()}")
    targets = [*over_http.measure(CHECKOUT / "docs/performance.svg", release)]
    hosting.measure()
    long_questions.measure()
    for part in (in_process, library, sheets, tournaments, growth):
        targets += part.measure()
    print_table("Targets", ["What", "Target", "Worst case", "Met"], (t.row() for t in targets))
