"""The `cardref` command. Each subcommand imports what it needs, so that the others start fast."""

import argparse
import io
import os
import signal
import sys
from collections.abc import Callable, Sequence
from typing import TypeVar

from cardref.cpus import usable_cpus
from cardref.settings import PREFIX, BadSetting, Settings, between, host
from cardref.version import __version__

T = TypeVar("T")


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    try:
        status: int = options.run(options)
    except KeyboardInterrupt:
        return 128 + signal.SIGINT
    except BrokenPipeError:
        # The reader has had enough, as `head` does. Python would complain again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 128 + signal.SIGPIPE
    return status


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="cardref", description="A referee for card games.")
    parser.add_argument("--version", action="version", version=f"cardref {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    serve = commands.add_parser(
        "serve",
        help="serve the HTTP API",
        epilog="Each flag overrides the CARDREF_* variable of its name.",
    )
    serve.add_argument("--host", type=_flag(host), help="the address to listen on (127.0.0.1)")
    serve.add_argument("--port", type=_between(0, 65535), help="the port (8000)")
    serve.add_argument("--workers", type=_between(1, 256), help="processes (one a core, up to 8)")
    serve.set_defaults(run=_serve)

    audit = commands.add_parser(
        "audit",
        help="check International Skat Server records against the rules",
        description="Replays each record and prints those that disagree, then a summary.",
        epilog="Exits 0 if all records agree, 1 if not, and 2 if it could not run.",
    )
    audit.add_argument(
        "files", nargs="*", metavar="FILE", help="plain, .gz or .bz2; - or none is standard input"
    )
    audit.add_argument("--json", action="store_true", help="print JSON Lines")
    audit.add_argument("--jobs", type=_between(1, 256), help="processes (one for each core)")
    audit.set_defaults(run=_audit)

    openapi = commands.add_parser("openapi", help="print the OpenAPI contract")
    openapi.set_defaults(run=_openapi)
    return parser


def _flag(read: Callable[[str], T]) -> Callable[[str], T]:
    """A setting's reader, made to complain as argparse does."""

    def value(text: str) -> T:
        try:
            return read(text)
        except ValueError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return value


def _between(least: int, most: int) -> Callable[[str], int]:
    return _flag(between(least, most))


def _serve(options: argparse.Namespace) -> int:
    from cardref.server.launch import serve

    flags = {name: getattr(options, name) for name in ("host", "port", "workers")}
    overrides = {PREFIX + name.upper(): str(v) for name, v in flags.items() if v is not None}
    try:
        serve(Settings.from_environment({**os.environ, **overrides}))
    except BadSetting as error:
        print(f"cardref serve: {error}", file=sys.stderr)
        return 2
    return 0


def _audit(options: argparse.Namespace) -> int:
    from cardref.cli.audit.command import run

    return run(options.files, as_json=options.json, jobs=options.jobs or usable_cpus())


def _openapi(_: argparse.Namespace) -> int:
    from cardref.operations.registry import GAMES
    from cardref.web.openapi import contract_yaml
    from cardref.web.routes import routes_for

    print(contract_yaml(routes_for(GAMES)), end="", flush=True)
    return 0
