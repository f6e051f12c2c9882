"""The servers that Cardref is measured against."""

import subprocess
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from tempfile import TemporaryDirectory

from tests.support.server import CHECKOUT, Server, serving


def rivals() -> AbstractContextManager[Server]:
    return serving(command=(sys.executable, "-m", "benchmarks.rivals"))


@contextmanager
def source_at(commit: str) -> Iterator[str]:
    """A folder for PYTHONPATH."""
    source = subprocess.check_output(["git", "archive", commit, "app"], cwd=CHECKOUT)
    with TemporaryDirectory() as folder:
        subprocess.run(["tar", "-x", "-C", folder], input=source, check=True)
        yield f"{folder}/app"


@contextmanager
def release(commit: str) -> Iterator[Server]:
    """Cardref as it was at a commit, on today's libraries, so that only our own code differs."""
    with source_at(commit) as folder, serving(env={"PYTHONPATH": folder}) as server:
        yield server
