"""Playing at the desk's table as a person does."""

import json
import shlex

TITLES = {
    "spades": "Spades",
    "skat": "Skat",
    "hearts": "Hearts",
    "euchre": "Euchre",
    "oh-hell": "Oh Hell",
    "gin-rummy": "Gin Rummy",
    "whist": "Whist",
}


def house_rules(tab, game, **rules):
    tab.open("table").choose(TITLES[game], "Card game")
    tab.unfold("House rules")
    options = tab.page.request.get(f"{tab.url}/v1/{game}/rules").json()["options"]
    for name, value in rules.items():
        field = tab.page.locator(".house-rules").get_by_label(options[name]["title"], exact=True)
        if isinstance(value, bool):
            field.set_checked(value)
        elif isinstance(value, int):
            field.fill(str(value))
        else:
            tab.field(options[name]["title"]).select_option(value)
    tab.unfold("House rules")


def dealt(tab, game, seed, preset=None, seats="South alone", **rules):
    tab.open("table").choose(TITLES[game], "Card game")
    if preset:
        tab.field("Preset").select_option(preset)
    if rules:
        house_rules(tab, game, **rules)
    tab.choose(seats)
    tab.field("The others move at once").check()
    tab.field("Seed, to get the same cards again").fill(seed)
    tab.press("Deal")
    return tab


def is_my_turn(tab):
    """Waits for that, or for the end of the hand."""
    tab.page.locator(".board[aria-busy=false] :is(.seat.due, .hand-over)").first.wait_for()
    return not tab.page.locator(".hand-over").count()


def follow_the_hint(tab):
    tab.page.locator(".actions button").last.click()
    tab.page.locator(".values button").first.click()


def make_any_move(tab):
    """The first that is offered, but a knock wherever one is."""
    seat = tab.page.locator(".seat.due").first
    for last_way in seat.locator(".chips input").all()[-1:]:
        last_way.check()
    if seat.locator(".playable").count():
        seat.locator(".playable").last.click()
        return
    button = seat.locator(".moves.due button").first
    while button.is_disabled():
        seat.locator("[aria-pressed=false]").last.click()
    button.click()


def play_out(tab, move=make_any_move):
    for _ in range(100):
        if not is_my_turn(tab):
            return
        move(tab)
    raise AssertionError("the hand does not end")


def totals(tab):
    cells = tab.page.locator(".scoreboard").first.locator(".total").all_inner_texts()
    return [int(each.replace("\N{MINUS SIGN}", "-")) for each in cells]


def command(tab):
    return tab.page.locator("pre.command").text_content()


def last_exchange(tab):
    """The last request's body, and its reply."""
    return json.loads(shlex.split(command(tab))[-1]), json.loads(
        tab.page.locator("pre.reply").text_content()
    )
