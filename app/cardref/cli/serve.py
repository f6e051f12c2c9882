"""`cardref serve`."""

import argparse
import os
import sys

from cardref.flags import between, flag
from cardref.registry import BadGame
from cardref.settings import PREFIX, BadSetting, Settings, host

SUMMARY = "serve the HTTP API"


def declare(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Each flag overrides the CARDREF_* variable of its name."
    parser.add_argument("--host", type=flag(host), help="the address to listen on (127.0.0.1)")
    parser.add_argument("--port", type=between(0, 65535), help="the port (8000)")
    parser.add_argument("--workers", type=between(1, 256), help="processes (one a core, up to 8)")


def run(options: argparse.Namespace) -> int:
    from cardref.server.launch import serve  # which needs Unix

    flags = {name: getattr(options, name) for name in ("host", "port", "workers")}
    overrides = {PREFIX + name.upper(): str(v) for name, v in flags.items() if v is not None}
    try:
        serve(Settings.from_environment({**os.environ, **overrides}))
    except (BadSetting, BadGame) as error:
        print(f"cardref serve: {error}", file=sys.stderr)
        return 2
    return 0
