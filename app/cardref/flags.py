"""Readers for the values of flags, which complain as argparse does."""

import argparse
from collections.abc import Callable
from typing import TypeVar

from cardref import settings
from cardref.english import listed
from cardref.messages.catalogue import ENGLISH, LANGUAGES, best_language

T = TypeVar("T")


def flag(read: Callable[[str], T]) -> Callable[[str], T]:
    def value(text: str) -> T:
        try:
            return read(text)
        except ValueError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return value


def between(least: int, most: int) -> Callable[[str], int]:
    return flag(settings.between(least, most))


def add_language(parser: argparse.ArgumentParser) -> None:
    choices = f"{listed(LANGUAGES, 'or')} ({ENGLISH})"
    parser.add_argument(
        "--lang", default=ENGLISH, type=lambda tag: best_language([tag]), help=choices
    )


def add_force(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--force", action="store_true", help="let --out replace a file that someone has written in"
    )
