"""examples/whist, and variants of it, offered as pip would leave them."""

import shutil
import subprocess
import sys
from importlib import import_module
from pathlib import Path

from tests.support.server import PATIENCE, environment

WHIST = Path(__file__).parents[2] / "examples" / "whist"
sys.path.append(str(WHIST))
whist = import_module("whist")


def installed(folder, *changes, name="whist", file="__init__.py"):
    """The variables under which it is found. `changes` are pairs of old and new text."""
    shutil.copytree(WHIST / "whist", folder / "whist", ignore=shutil.ignore_patterns("__py*"))
    path = folder / "whist" / file
    for old, new in changes:
        assert old in path.read_text("utf-8")
        path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    info = folder / "cardref_whist-1.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: cardref-whist\nVersion: 1\n")
    (info / "entry_points.txt").write_text(f"[cardref.games]\n{name} = whist:Whist\n")
    return {"PYTHONPATH": str(folder)}


def python(*arguments, **variables):
    command, env = [sys.executable, *arguments], environment(**variables)
    return subprocess.run(command, env=env, capture_output=True, text=True, timeout=4 * PATIENCE)
