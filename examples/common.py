"""What the examples share: their command line, and a call to Cardref."""

import argparse
import io
import json
import sys
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

Json = dict[str, Any]


def ask(url: str, route: str, **body: object) -> Json:
    """The reply to a POST, to a route such as "spades/deal"."""
    address = f"{url}/v1/{route}"
    request = Request(address, json.dumps(body).encode(), {"Content-Type": "application/json"})
    try:
        with urlopen(request, timeout=10) as response:
            reply: Json = json.load(response)
    except HTTPError as error:
        sys.exit(f"{address} answered {error.code}: {error.read().decode(errors='replace')}")
    except OSError as error:
        sys.exit(f"Cardref does not answer at {url}: {error}\nStart it with `make run`.")
    return reply


def command_line(description: str | None, **flags: str) -> argparse.Namespace:
    """It has a `url`, a `seed`, and the further flags, which are given with their help."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("url", nargs="?", default="http://127.0.0.1:8000", help="(%(default)s)")
    parser.add_argument("--seed", help="any text; the same seed plays the same game")
    for name, meaning in flags.items():
        parser.add_argument(f"--{name}", help=meaning)
    options = parser.parse_args()
    if not options.url.startswith(("http://", "https://")):
        parser.error("the URL must start with http:// or https://")
    options.url = options.url.rstrip("/")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # messages have pips, such as ♠
    return options
