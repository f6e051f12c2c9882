"""`cardref openapi`."""

import argparse
import os
import sys

from cardref.registry import BadGame
from cardref.settings import BadSetting, Settings
from cardref.terminal import COULD_NOT_RUN

SUMMARY = "print the OpenAPI contract"


def declare(parser: argparse.ArgumentParser) -> None:
    parser.description = "Prints the OpenAPI 3.1 contract as YAML, with any CARDREF_PLUGINS."


def run(_: argparse.Namespace) -> int:
    from cardref.operations.registry import all_games
    from cardref.web.openapi import contract_yaml
    from cardref.web.routes import routes_for

    try:
        games = all_games(Settings.from_environment(os.environ).plugins)
    except (BadSetting, BadGame) as error:
        print(f"cardref openapi: {error}", file=sys.stderr)
        return COULD_NOT_RUN
    print(*contract_yaml(routes_for(games)), sep="", end="", flush=True)
    return 0
