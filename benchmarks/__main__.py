"""`make bench`: prints the tables of docs/operating/performance.md, and redraws its chart."""

import argparse
import platform
from importlib import import_module

from benchmarks.report import Target, print_table
from cardref.cpus import usable_cpus
from checks.failures import exit_on_failure
from tests.support.server import CHECKOUT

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
parser.add_argument("--release", default="5ed3fa6", help="the commit to compare with: 1.1.0's")
parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
asked = parser.parse_args()

with exit_on_failure():
    print(f"Python {platform.python_version()}, {usable_cpus()} cores of {platform.machine()}")
    targets: list[Target] = []
    for name in asked.only:
        own = (
            (CHECKOUT / "docs/operating/performance.svg", asked.release)
            if name == "over_http"
            else ()
        )
        targets += import_module(f"benchmarks.{name}").measure(*own) or ()
    print_table("Targets", ["What", "Target", "Worst case", "Met"], (t.row() for t in targets))
