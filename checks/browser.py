"""Headless Chromium: the one that CHROMIUM names, or the first on PATH. None is downloaded."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, sync_playwright
from playwright.sync_api import Error as BrowserError

from checks.failures import Failure

BROWSERS = ("chromium", "chromium-browser", "google-chrome")
FLAGS = (
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
)


@contextmanager
def chromium() -> Iterator[Browser]:
    names = [os.environ["CHROMIUM"]] if os.environ.get("CHROMIUM") else BROWSERS
    executable = next(filter(None, map(shutil.which, names)), None)
    if executable is None:
        raise Failure(f"found no {' or '.join(names)}: install Chromium, or set CHROMIUM to it")
    with sync_playwright() as playwright:
        try:
            with playwright.chromium.launch(executable_path=executable, args=FLAGS) as browser:
                yield browser
        except BrowserError as error:
            raise Failure(error) from None
