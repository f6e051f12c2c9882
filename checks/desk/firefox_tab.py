"""A tab in Firefox, of which Playwright can tell and do less than of one in Chromium."""

import pytest

from checks.desk.tab import Tab
from tests.support.server import eventually

_AS_CHROMIUM_SAYS = {
    "NS_ERROR_ABORT": "ERR_FAILED",
    "NS_ERROR_CONNECTION_REFUSED": "ERR_CONNECTION_REFUSED",
    "NS_ERROR_OFFLINE": "ERR_INTERNET_DISCONNECTED",
}
_CANCELLED_BY_THE_PAGE = "NS_BINDING_ABORTED"


class FirefoxTab(Tab):
    def __init__(self, page, url, downloads):
        super().__init__(page, url)
        self._downloads = downloads
        # Firefox's console is silent about a request that fails.
        page.on("response", self._on_response)
        page.on("requestfailed", self._on_failure)
        # Emulating would do nothing, and the test would go on to look at the wrong styles.
        page.emulate_media = lambda **_: pytest.skip("Firefox cannot be told to emulate a medium")
        page.pdf = lambda **_: pytest.skip("Playwright gives Firefox the wrong size of paper")
        page.context.grant_permissions = lambda *_: pytest.skip("Firefox shares no clipboard")

    def download(self, button):
        """Playwright does not announce the download of a blob, so the folder is watched."""
        for earlier in self._downloads.iterdir():
            earlier.unlink()
        button.click()
        file = eventually(self._saved)
        return file.name, file.read_bytes()

    def _saved(self):
        """Until it is whole, an empty file keeps its name and a second one takes its bytes."""
        self.page.wait_for_timeout(50)  # lets Playwright serve the test's routes
        files = list(self._downloads.iterdir())
        whole = len(files) == 1 and files[0].suffix != ".part" and files[0].stat().st_size
        return files[0] if whole else None

    def _on_response(self, response):
        if response.status >= 400:
            self._failed(response.status)

    def _on_failure(self, request):
        if request.failure != _CANCELLED_BY_THE_PAGE:
            self._failed(_AS_CHROMIUM_SAYS.get(request.failure, request.failure))

    def _failed(self, cause):
        self.complaints.append(f"console: Failed to load resource: {cause}")
