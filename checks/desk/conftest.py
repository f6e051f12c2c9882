import os
from contextlib import ExitStack

import pytest

from checks.browser import chromium, firefox
from checks.desk.firefox_tab import FirefoxTab
from checks.desk.tab import NARROW, WIDE, Tab
from tests.kit.plug_ins import installed
from tests.support.server import environment, serving


def pytest_addoption(parser):
    parser.addoption("--browser", choices=("chromium", "firefox"), default="chromium")


def pytest_configure(config):
    config.addinivalue_line("markers", "firefox: a main journey, which is made in Firefox too")


@pytest.fixture(scope="session")
def downloads(tmp_path_factory):
    return tmp_path_factory.mktemp("downloads")


@pytest.fixture(scope="session")
def browser(pytestconfig, downloads):
    with firefox(downloads) if pytestconfig.option.browser == "firefox" else chromium() as launched:
        yield launched


def serving_whist(folder):
    """Whist stands for any game that the page has never heard of."""
    path = os.pathsep.join(each["PYTHONPATH"] for each in (environment(), installed(folder)))
    return serving(env={"PYTHONPATH": path, "CARDREF_PLUGINS": "whist"})


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with serving_whist(tmp_path_factory.mktemp("plug-ins")) as started:
        yield started


@pytest.fixture
def new_tab(browser, server, downloads):
    """Any console error, and any request to another host, fails the test."""
    tabs = []
    with ExitStack() as stack:

        def opened(url=server.url, viewport=WIDE, locale="en-GB", **more):
            context = browser.new_context(
                viewport=viewport, locale=locale, reduced_motion="reduce", **more
            )
            page = stack.enter_context(context).new_page()
            in_firefox = browser.browser_type.name == "firefox"
            tabs.append(FirefoxTab(page, url, downloads) if in_firefox else Tab(page, url))
            return tabs[-1]

        yield opened
    assert [each for tab in tabs for each in tab.complaints] == []


@pytest.fixture
def tab(new_tab):
    return new_tab()


@pytest.fixture(params=[WIDE, NARROW], ids=["wide", "narrow"])
def any_width(new_tab, request):
    return new_tab(viewport=request.param)
