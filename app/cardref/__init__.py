"""Cardref: a referee for card games that other programs call over HTTP."""

import os
from importlib.metadata import version
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from flask import Flask

__all__ = ["__version__", "create_app"]
__version__ = version("cardref")


def create_app() -> "Flask":
    """Build the WSGI application, with every registered game and the `CARDREF_*` settings."""
    # Imported here so that the rules can be loaded without the web stack.
    from cardref.settings import Settings
    from cardref.web.app import build_app

    return build_app(settings=Settings.from_environment(os.environ))
