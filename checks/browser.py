"""Headless browsers: the one that CHROMIUM or FIREFOX names, or the first on PATH.

None is downloaded, and neither has any traffic of its own.
"""

import os
import shutil
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, sync_playwright
from playwright.sync_api import Error as BrowserError

from checks.failures import Failure

CHROMIUM_FLAGS = (
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
)
# Playwright itself turns off updates, telemetry and safe browsing.
FIREFOX_PREFERENCES = {
    # Playwright would wait for ever for a page to load that Back has taken from memory.
    "browser.sessionhistory.max_total_viewers": 0,
    "dom.push.connection.enabled": False,
    "network.captive-portal-service.enabled": False,
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    # Firefox cannot be told this for one tab.
    "ui.prefersReducedMotion": 1,
}


def chromium() -> AbstractContextManager[Browser]:
    programs = ("chromium", "chromium-browser", "google-chrome")
    return _launched("chromium", programs, args=CHROMIUM_FLAGS)


def firefox(downloads: Path) -> AbstractContextManager[Browser]:
    """An ordinary Firefox, which this channel drives through WebDriver BiDi."""
    return _launched(
        "firefox",
        ("firefox", "firefox-esr"),
        channel="moz-firefox",
        downloads_path=downloads,
        firefox_user_prefs=FIREFOX_PREFERENCES,
        # Firefox then stops rather than connect to the internet.
        env={**os.environ, "MOZ_DISABLE_NONLOCAL_CONNECTIONS": "1"},
    )


@contextmanager
def _launched(name: str, programs: tuple[str, ...], **options: Any) -> Iterator[Browser]:
    named = os.environ.get(name.upper())
    tried = (named,) if named else programs
    executable = next(filter(None, map(shutil.which, tried)), None)
    if executable is None:
        advice = f"install {name.title()}, or set {name.upper()} to it"
        raise Failure(f"found no {' or '.join(tried)}: {advice}")
    with sync_playwright() as playwright:
        try:
            with playwright[name].launch(executable_path=executable, **options) as browser:
                yield browser
        except BrowserError as error:
            raise Failure(error) from None
