"""What a referee does on the screen "Check sheets"."""

from playwright.sync_api import expect

_BUTTONS = {"sheets": "input[type=file][multiple]", "entries": "input[type=file]:not([multiple])"}


def opened(tab, game):
    tab.open("sheets").choose(game)
    return tab


def add(tab, to="sheets", **files):
    """Each file is bytes, or text with a line for each row."""
    data = {name: f if isinstance(f, bytes) else f.encode() for name, f in files.items()}
    named = [{"name": name, "mimeType": "", "buffer": each} for name, each in data.items()]
    tab.page.locator(_BUTTONS[to]).set_input_files(named)


def lists(tab, *names):
    expect(tab.page.locator(".pile .name")).to_have_text(names)


def column(tab, name, cells, table=0):
    found = tab.page.locator(".standings").nth(table).locator(f"td.{name}")
    expect(found).to_have_text([str(each).replace("-", "\N{MINUS SIGN}") for each in cells])


def ranks(tab, totals):
    column(tab, "name", [name for name, _ in totals])
    column(tab, "total", [total for _, total in totals])


def explain(tab, heading, meaning):
    tab.page.locator(f"label:has(q:text-is('{heading}')) select").select_option(label=meaning)
