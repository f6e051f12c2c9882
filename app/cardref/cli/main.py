"""The `cardref` command. Each subcommand has a module that declares its flags and runs it."""

import argparse
import io
import os
import sys
from collections.abc import Sequence

from cardref import registry
from cardref.cli import check, openapi, pair, serve, template
from cardref.terminal import COULD_NOT_RUN, printable
from cardref.version import __version__

# As a shell reports death by SIGINT and SIGPIPE. Windows has no name for the second.
_INTERRUPTED, _PIPE_CLOSED = 130, 141


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    try:
        status: int = options.run(options)
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        # The reader has had enough, as `head` does.
        _drop_output()
        return _PIPE_CLOSED
    except OSError as error:
        # Such as a full disk under the output.
        print(printable(f"cardref: {error.strerror or error}."), file=sys.stderr)
        _drop_output()
        return COULD_NOT_RUN
    return status


def _drop_output() -> None:
    """Python would try to write it again as it exits, and complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="cardref", description="A referee for card games.")
    parser.add_argument("--version", action="version", version=f"cardref {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for command in (serve, check, pair, template, *registry.commands(), openapi):
        name, summary = command.__name__.rpartition(".")[2], command.SUMMARY
        own = commands.add_parser(name, help=summary)
        command.declare(own)
        own.set_defaults(run=command.run)
    return parser
