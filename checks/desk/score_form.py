"""What a player does on the screen "Score a hand"."""

from playwright.sync_api import expect

FOUR = ("South", "West", "North", "East")
THREE = ("South", "West", "East")
SEVEN = ("South", "South-west", "West", "North-west", "North-east", "East", "South-east")
SIDES = ("South and North", "West and East")


def opened(tab, game, preset=None):
    tab.open("score").choose(game, "Card game")
    if preset:
        tab.field("Preset").select_option(preset)
    return tab


def house_rule(tab, label, value):
    tab.page.locator(".house-rules").evaluate("(rules) => { rules.open = true; }")
    field = tab.page.locator(".house-rules").get_by_label(label, exact=True)
    field.fill(str(value))


def name_players(tab, *names):
    tab.unfold("Players")
    for number, name in enumerate(names, 1):
        tab.field(f"Player {number}").fill(name)


def _written(figures):
    return [figure.replace("-", "\N{MINUS SIGN}") for figure in figures]


def scores(tab, *points):
    expect(tab.page.locator(".headline.scored b")).to_have_text(
        _written(f"{each:+}" if each else "0" for each in points)
    )


def totals(tab, *points):
    expect(tab.page.locator(".pad .total td")).to_have_text(_written(map(str, points)))


def add(tab):
    tab.press("Add to the pad")
    expect(tab.page.locator(".headline.standing")).to_be_visible()


def by_seat(tab, fact, figures, names=FOUR):
    for name, figure in zip(names, figures, strict=True):
        tab.field(f"{fact}: {name}").fill(str(figure))


def spades_hand(tab, bids, tricks, names=FOUR):
    for name, bid in zip(names, bids, strict=True):
        tab.field(f"Bid: {name}").select_option(label=str(bid))
    by_seat(tab, "Tricks", tricks, names)


def skat_game(tab, game, matadors, result, declarer=None):
    if declarer:
        tab.choose(declarer, "Declarer")
    tab.choose(game, "Game declared")
    if matadors:
        tab.choose("With" if matadors > 0 else "Without")
        tab.field("Matadors").fill(str(abs(matadors)))
    tab.choose(result, "Result")


def gin_hand(tab):
    """South knocks with a 2. North lays off the 4 of clubs, and is left with 52."""
    tab.choose("South", "Knocked")
    hands = {"South": "AC 2C 3C 7D 7H 7S JS QS KS 2D", "North": "4C 6D 6H 6S 5S TD QH KC 9C 8H"}
    for name, cards in hands.items():
        picker = tab.page.get_by_role("group", name=f"Cards: {name}")
        picker.locator("details").evaluate("(deck) => { deck.open = true; }")
        for rank, suit in cards.split():
            face = "10" if rank == "T" else rank
            picker.locator(f"button:has(.suit-{suit}) b").get_by_text(face, exact=True).click()
