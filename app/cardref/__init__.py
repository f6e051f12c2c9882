"""Cardref: a referee for card games, as a library and as an HTTP service."""

import os
from typing import TYPE_CHECKING

from cardref.engine.errors import Problem
from cardref.library.games import referee
from cardref.library.json_form import to_json
from cardref.version import __version__

if TYPE_CHECKING:
    from flask import Flask

__all__ = ["Problem", "__version__", "create_app", "referee", "to_json"]


def create_app() -> "Flask":
    """Build the WSGI application, with every registered game and the `CARDREF_*` settings."""
    # Imported here so that the library loads without the web stack.
    from cardref.settings import Settings
    from cardref.web.app import build_app

    return build_app(settings=Settings.from_environment(os.environ))
