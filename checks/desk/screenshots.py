"""Pictures of each screen, wide, narrow and printed: `python -m checks.desk.screenshots FOLDER`."""

import sys
from pathlib import Path

from checks.browser import chromium
from checks.desk.tab import NARROW, WIDE, Tab
from tests.support.server import serving


def sheets(tab):
    tab.open("sheets").choose("Skat")
    tab.press("Load a sample")
    tab.page.locator("[data-cell=K16]").click()


def skat_score(tab):
    tab.open("score").choose("Hearts")
    tab.choose("With")
    tab.field("Declarer's points").fill("70")
    tab.field("Bid").fill("24")
    tab.shows("Overbid")


def spades_score(tab):
    tab.open("score").choose("Spades", "Card game")
    for name, bid, tricks in [("South", "4", 5), ("West", "nil", 0), ("North", "3", 3)]:
        tab.field(f"{name}'s bid").select_option(bid)
        tab.field(f"{name}'s tricks").fill(str(tricks))
    tab.field("East's bid").select_option("5")
    tab.field("East's tricks").fill("5")
    tab.shows("+71")


def spades_table(tab):
    tab.open("table").field("The others move at once").check()
    tab.field("Seed, to get the same cards again").fill("picture")
    tab.press("Deal", "3")
    tab.page.locator(".hand .playable").first.click()
    tab.shows("1 trick", ".felt")
    tab.shows("South to move.")
    tab.page.locator(".hand button:not(.playable)").first.click()
    tab.shows("Illegal.")


def skat_table(tab):
    tab.open("table").choose("Skat")
    tab.choose("All seats")
    tab.press("Deal", "Hint")
    tab.shows("Hint: ")


def main():
    folder = Path(sys.argv[1])
    with serving() as server, chromium() as browser:
        for scene in (sheets, skat_score, spades_score, spades_table, skat_table):
            for name, viewport in (("wide", WIDE), ("narrow", NARROW)):
                with browser.new_page(viewport=viewport, locale="en-GB") as page:
                    tab = Tab(page, server.url)
                    scene(tab)
                    page.wait_for_timeout(300)
                    page.screenshot(path=folder / f"{scene.__name__}-{name}.png", full_page=True)
                    page.pdf(path=folder / f"{scene.__name__}.pdf", format="Letter")


if __name__ == "__main__":
    main()
