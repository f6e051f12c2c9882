"""A browser tab on /desk, and all that went wrong in it."""

import re
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect

from checks.desk import wording

WIDE, NARROW = {"width": 1280, "height": 900}, {"width": 360, "height": 740}
AXE = Path(__file__).parent / "tools/node_modules/axe-core/axe.min.js"

expect.set_options(timeout=15_000)


class Tab:
    def __init__(self, page, url):
        self.page, self.url, self.complaints = page, url, []
        page.set_default_timeout(15_000)
        page.on("console", self._on_console)
        page.on("pageerror", lambda error: self.complaints.append(f"uncaught: {error}"))
        page.on("request", self._on_request)

    def open(self, screen):
        self.page.goto(f"{self.url}/desk#{screen}")
        return self

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, *names):
        for name in names:
            self.button(name).click()

    def field(self, label):
        roles = [self.page.get_by_role(role, name=label, exact=True) for role in _INPUTS]
        return roles[0].or_(roles[1]).or_(roles[2])

    def choose(self, label, group=None):
        within = self.page.get_by_role("group", name=group, exact=True) if group else self.page
        within.get_by_role("radio", name=label, exact=True).check()

    def unfold(self, title):
        self.page.locator("summary", has_text=title).click()

    def shows(self, text, within="main"):
        expect(self.page.locator(within).first).to_contain_text(text)

    def rows(self, table):
        rows = self.page.locator(f"{table} tbody tr").all()
        return [row.locator("td").all_inner_texts() for row in rows]

    def download(self, button):
        with self.page.expect_download() as awaited:
            button.click()
        return awaited.value.suggested_filename, awaited.value.path().read_bytes()

    def is_fit_for_all(self):
        """Nothing sticks out sideways, and axe-core has no serious finding."""
        overflow = "document.documentElement.scrollWidth - document.documentElement.clientWidth"
        assert self.page.evaluate(overflow) == 0
        self.page.evaluate(AXE.read_text("utf-8"))
        found = self.page.evaluate("axe.run({ preload: false })")
        assert found["passes"]
        assert [
            (each["id"], [node["html"] for node in each["nodes"]])
            for each in found["violations"]
            if each["impact"] in ("serious", "critical")
        ] == []

    def has_its_answers(self):
        expect(self.page.locator("main[data-waiting]")).to_have_count(0)

    def speaks_to_people(self):
        """No word of the wire, and no English in German. `translate="no"` or a `lang` exempts."""
        self.has_its_answers()
        found = wording.faults(self.page)
        assert not found, "\n".join(f"{kind} ({words}): {text}" for kind, words, text in found)

    @contextmanager
    def failing(self, cause):
        """Chromium itself logs each request that fails. Here some must, for this cause alone."""
        yield
        logged = re.compile(f"console: Failed to load resource: .*({cause})")
        assert self.complaints, f"nothing failed with {cause}"
        self.complaints[:] = [each for each in self.complaints if not logged.match(each)]

    def _on_console(self, message):
        if message.type == "error":
            self.complaints.append(f"console: {message.text}")

    def _on_request(self, request):
        if not request.url.startswith((f"{self.url}/", "blob:")):
            self.complaints.append(f"request to {request.url}")


_INPUTS = ("textbox", "combobox", "checkbox")
