"""`cardref audit`."""

import argparse

from cardref.cpus import usable_cpus
from cardref.flags import between

SUMMARY = "check International Skat Server records against the rules"


def declare(parser: argparse.ArgumentParser) -> None:
    parser.description = "Replays each record and prints those that disagree, then a summary."
    parser.epilog = "Exits 0 if all records agree, 1 if not, and 2 if it could not run."
    parser.add_argument(
        "files", nargs="*", metavar="FILE", help="plain, .gz or .bz2; - or none is standard input"
    )
    parser.add_argument("--json", action="store_true", help="print JSON Lines")
    parser.add_argument("--jobs", type=between(1, 256), help="processes (one for each core)")


def run(options: argparse.Namespace) -> int:
    from cardref.games.skat.commands.audit import command  # which needs Unix

    return command.run(options.files, as_json=options.json, jobs=options.jobs or usable_cpus())
