"""`cardref openapi`."""

import argparse

SUMMARY = "print the OpenAPI contract"


def declare(parser: argparse.ArgumentParser) -> None:
    parser.description = "Prints the OpenAPI 3.1 contract as YAML."


def run(_: argparse.Namespace) -> int:
    from cardref.operations.registry import all_games
    from cardref.web.openapi import contract_yaml
    from cardref.web.routes import routes_for

    print(contract_yaml(routes_for(all_games())), end="", flush=True)
    return 0
