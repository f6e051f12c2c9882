"""The way that a check fails."""

import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager


class Failure(Exception):
    """What the program under test got wrong."""


def expect(actual: object, expected: object) -> None:
    if actual != expected:
        raise Failure(f"expected {expected!r}, got {actual!r}")


@contextmanager
def exit_on_failure() -> Iterator[None]:
    try:
        yield
    except (Failure, OSError, subprocess.SubprocessError) as error:
        sys.exit(f"Failed: {error}")
