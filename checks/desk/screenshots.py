"""Each game on each screen, wide and narrow: `python -m checks.desk.screenshots FOLDER`.

The top of `table-spades-wide.png` is the README's.
"""

import sys
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from checks.browser import chromium
from checks.desk import score_form
from checks.desk.conftest import serving_whist
from checks.desk.playing import TITLES, dealt, is_my_turn, make_any_move
from checks.desk.sheets import add
from checks.desk.tab import NARROW, WIDE, Tab

HANDS = {
    "spades": lambda tab: score_form.spades_hand(tab, [4, "Nil", 3, 5], [5, 0, 3, 5]),
    "skat": lambda tab: score_form.skat_game(tab, "Hearts", 2, "Won", "West"),
    "hearts": lambda tab: (
        score_form.by_seat(tab, "Hearts", [4, 0, 6, 3]),
        tab.choose("West", "Took the queen of spades"),
    ),
    "euchre": lambda tab: (
        tab.choose("West and East", "Made trumps"),
        tab.choose("5", "The makers' tricks"),
    ),
    "oh-hell": lambda tab: (
        score_form.by_seat(tab, "Bid", [3, 2, 0, 4]),
        score_form.by_seat(tab, "Tricks", [3, 3, 0, 4]),
    ),
    "gin-rummy": score_form.gin_hand,
    "whist": lambda tab: score_form.by_seat(tab, "Tricks", [9, 4], score_form.SIDES),
}


def sheets(tab, game):
    tab.open("sheets").choose(TITLES[game], "Card game")
    if game == "whist":
        add(tab, **{"pad.csv": "Hand,We,They\n1,2,0\n2,0,3\n3,5,0\nTotal,7,4"})
    else:
        tab.press("Load a sample")
    tab.page.locator(".grid button.slip").first.click()


def score(tab, game):
    HANDS[game](score_form.opened(tab, TITLES[game]))
    tab.page.locator(".headline.scored").wait_for()


def table(tab, game):
    dealt(tab, game, "picture")
    for _ in range(4):
        if is_my_turn(tab):
            make_any_move(tab)
    is_my_turn(tab)
    for barred in tab.page.locator(".hand:has(.playable) button:not(.playable)").all()[:1]:
        barred.click()


def main():
    folder, widths = Path(sys.argv[1]), {"wide": WIDE, "narrow": NARROW}
    with TemporaryDirectory() as spare, serving_whist(Path(spare)) as server, chromium() as browser:
        for screen, game, width in product((sheets, score, table), TITLES, widths):
            with browser.new_page(viewport=widths[width], locale="en-GB") as page:
                tab = Tab(page, server.url)
                screen(tab, game)
                tab.has_its_answers()
                name = f"{screen.__name__}-{game}-{width}.png"
                page.screenshot(path=folder / name, full_page=True, animations="disabled")


if __name__ == "__main__":
    main()
