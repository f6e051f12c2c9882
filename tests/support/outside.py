"""Other people's records, which are not part of the project."""

import os
from pathlib import Path

import pytest


def outside_file(name):
    """A file in the folder that CARDREF_OUTSIDE_DATA names. Without it, the test is skipped."""
    folder = os.environ.get("CARDREF_OUTSIDE_DATA")
    if not folder:
        pytest.skip("CARDREF_OUTSIDE_DATA is not set")
    return Path(folder) / name
