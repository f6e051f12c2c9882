"""Use /docs in headless Chromium as a visitor does: run every example, without a key and with one.

Any console error, and any request to another origin, fails the check.
"""

import argparse
import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from playwright.sync_api import (
    Browser,
    ConsoleMessage,
    FilePayload,
    Locator,
    Page,
    Request,
    Response,
    ViewportSize,
)
from playwright.sync_api import Error as BrowserError

from checks.browser import chromium
from checks.contract import Operation, operations
from checks.failures import Failure, exit_on_failure, expect
from tests.support.server import serving

KEY = "a-key-for-the-docs-page"
FORM = "multipart/form-data"
PICTURED = "spadesValidate"


@dataclass
class Visit:
    """One tab on one server's page, and all that went wrong in it."""

    page: Page
    origin: str
    complaints: list[str] = field(default_factory=list)
    tag: str = ""

    def open(self) -> None:
        self.page.on("console", self._on_console)
        self.page.on("pageerror", lambda error: self.complaints.append(f"uncaught: {error}"))
        self.page.on("request", self._on_request)
        self.page.goto(f"{self.origin}/")
        self.page.get_by_role("link", name="The API").click()
        expect(self.page.url, f"{self.origin}/docs")
        self.page.locator(".opblock-tag").first.wait_for()
        expect(self.page.locator(".opblock-tag").count(), len({each.tag for each in operations()}))

    def turn_to(self, tag: str) -> None:
        """Opens a game's operations, and closes those that were open."""
        if tag != self.tag:
            for each in filter(None, (self.tag, tag)):
                self.page.locator(f'.opblock-tag[data-tag="{each}"]').click()
            self.tag = tag
            self.page.locator(f".opblock[id^=operations-{tag.replace(' ', '_')}-]").first.wait_for()
            due = sum(each.tag == tag for each in operations())
            expect(self.page.locator(".opblock").count(), due)

    def authorize(self, key: str) -> None:
        self.page.locator(".auth-wrapper .authorize").click()
        dialog = self.page.locator(".modal-ux")
        dialog.locator("input").fill(key)
        dialog.locator("button.authorize").click()
        dialog.locator("button.btn-done").click()

    @contextmanager
    def trying(self, operation: Operation) -> Iterator[Locator]:
        """The operation's panel, opened and ready to execute."""
        self.turn_to(operation.tag)
        panel = self.page.locator(f"#operations-{operation.tag.replace(' ', '_')}-{operation.id}")
        heading = panel.locator(".opblock-summary-control")
        heading.click()
        panel.locator(".try-out__btn", has_text="Try it out").click()
        yield panel
        heading.dispatch_event("click")  # closes it without scrolling back

    def execute(self, operation: Operation, panel: Locator) -> Response:
        """Presses Execute, and waits until the page shows the status that the server sent."""
        with self.page.expect_response(self.origin + operation.path) as awaited:
            panel.locator("button.execute").click()
        status = panel.locator(".live-responses-table tbody .response-col_status")
        status.filter(has_text=str(awaited.value.status)).wait_for()
        return awaited.value

    def run_example(self, operation: Operation, panel: Locator, media_type: str | None) -> None:
        if len(operation.examples) > 1:
            panel.locator(".body-param-content-type select").select_option(media_type)
        if media_type == FORM:
            (text,) = operation.examples[FORM]["files"]
            file = FilePayload(name="sheet.csv", mimeType="text/csv", buffer=text.encode())
            panel.locator("[data-property-name=files] .json-schema-form-item-add").click()
            panel.locator("[data-property-name=files] input[type=file]").set_input_files(file)
        response = self.execute(operation, panel)
        if response.status != 200:
            raise Failure(f"{operation.id} answered {response.status}: {response.text()}")
        expect(response.request.headers.get("content-type", "").split(";")[0], media_type or "")
        if media_type is not None and media_type != FORM:
            expect(_body_of(response.request), operation.examples[media_type])
        if operation.gives_file:
            panel.get_by_text("Download file").wait_for()
            return
        # The page lays JSON out in its own way, which must not change it.
        shown = panel.locator(".live-responses-table .highlight-code pre").text_content()
        expect(json.loads(shown or ""), response.json())

    def run_examples(self, chosen: Sequence[Operation]) -> None:
        for operation in chosen:
            with self.trying(operation) as panel:
                for media_type in operation.examples or [None]:
                    self.run_example(operation, panel, media_type)
            if self.complaints:
                raise Failure(f"up to {operation.id}: {self.complaints}")
        print(f"  {len(chosen)} operations answer 200", flush=True)

    def _on_console(self, message: ConsoleMessage) -> None:
        if message.type == "error":
            self.complaints.append(f"console: {message.text}")

    def _on_request(self, request: Request) -> None:
        if not request.url.startswith((f"{self.origin}/", "data:")):
            self.complaints.append(f"request to {request.url}")


def _body_of(request: Request) -> Any:
    is_json = request.headers["content-type"] == "application/json"
    return request.post_data_json if is_json else request.post_data


@contextmanager
def visiting(browser: Browser, key: str = "") -> Iterator[Visit]:
    settings = {"CARDREF_API_KEYS": key} if key else {}
    small = ViewportSize(width=800, height=600)  # painting takes most of the time
    with serving(env=settings) as server, browser.new_page(viewport=small) as page:
        visit = Visit(page, server.url)
        try:
            visit.open()
            yield visit
        except BrowserError as error:
            raise Failure(f"{error}\n{visit.complaints}") from None
        expect(visit.complaints, [])


_SCROLLS = 200


def is_refused_before_authorizing(visit: Visit) -> None:
    operation = operations()[0]
    with visit.trying(operation) as panel:
        expect(visit.execute(operation, panel).status, 401)
        panel.locator(".try-out__btn.cancel").click()
    # Chromium itself logs every error status.
    expect(["401" in complaint for complaint in visit.complaints], [True])
    visit.complaints.clear()
    print("  401 before Authorize", flush=True)


def shows_nested_schemas(visit: Visit) -> None:
    """The page follows references by itself, so one is followed to its end."""
    section = visit.page.locator("section.models")
    section.locator(".models-control").click()
    # The list draws only the schemas that are in sight.
    schema = section.locator("article", has_text="GameList").first
    section.locator("article").first.hover()
    for _ in range(_SCROLLS):
        if schema.count():
            break
        visit.page.mouse.wheel(0, 400)
        visit.page.wait_for_timeout(50)
    schema.get_by_text("Expand all").first.click()
    schema.get_by_text("Its name in paths.").first.wait_for()
    section.locator(".models-control").click()
    print("  the schemas open", flush=True)


def take_screenshots(visit: Visit, folder: Path) -> None:
    visit.page.set_viewport_size({"width": 1280, "height": 1000})
    visit.page.screenshot(path=folder / "docs-top.png")
    operation = next(each for each in operations() if each.id == PICTURED)
    with visit.trying(operation) as panel:
        visit.execute(operation, panel)
        panel.screenshot(path=folder / "docs-example.png")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--screenshots", type=Path, help="save two in this folder, and stop")
    folder = parser.parse_args().screenshots
    with exit_on_failure(), chromium() as browser:
        if folder:
            with visiting(browser) as visit:
                take_screenshots(visit, folder)
            return
        print("Without a key", flush=True)
        with visiting(browser) as visit:
            visit.run_examples(operations())
            shows_nested_schemas(visit)
        print("With a key", flush=True)
        with visiting(browser, KEY) as visit:
            is_refused_before_authorizing(visit)
            visit.authorize(KEY)
            # The key is the same for every game, and Skat has each kind of body and of reply.
            visit.run_examples([each for each in operations() if each.tag == "Skat"])
    print("Every example works on /docs.")


if __name__ == "__main__":
    main()
