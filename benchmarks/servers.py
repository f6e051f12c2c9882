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
def release(commit: str) -> Iterator[Server]:
    """Cardref as it was at a commit, on today's libraries, so that only our own code differs."""
    source = subprocess.check_output(["git", "archive", commit, "app"], cwd=CHECKOUT)
    with TemporaryDirectory() as folder:
        subprocess.run(["tar", "-x", "-C", folder], input=source, check=True)
        with serving(env={"PYTHONPATH": f"{folder}/app"}) as server:
            yield server
