"""`make bench`: the figures behind docs/operating/performance.md."""

import argparse
import platform
from importlib import import_module

from benchmarks.report import Target, print_table
from cardref.cpus import usable_cpus
from checks.failures import exit_on_failure

PARTS = (
    "over_http",
    "hosting",
    "long_questions",
    "in_process",
    "rulings",
    "library",
    "sheets",
    "tournaments",
    "pairing",
    "growth",
)

parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
asked = parser.parse_args()

with exit_on_failure():
    print(f"Python {platform.python_version()}, {usable_cpus()} cores of {platform.machine()}")
    targets: list[Target] = []
    for name in asked.only:
        targets += import_module(f"benchmarks.{name}").measure() or ()
    print_table("Targets", ["What", "Target", "Worst case", "Met"], (t.row() for t in targets))
