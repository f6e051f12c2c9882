"""Check sheets: the report. The figures are those of tests/sheets/small.py, or worked out here."""

import csv
import io
import re

import openpyxl
import pytest
from playwright.sync_api import expect

from checks.desk.sheets import add, column, opened, ranks
from tests.sheets.saving import as_csv, as_workbook
from tests.sheets.small import HEADINGS, MATCHES, RIGHT, TOTALS, WITH_A_SLIP

MARKUP = "<img src=x onerror=alert(1)>"
LONG = as_csv([HEADINGS, *RIGHT[1:] * 100, WITH_A_SLIP[2]])
# Each sample's slip: its cell, what is written, and what is right.
SLIPS = {
    "Spades": ("I6", 50, 50 + 2),
    "Skat": ("K16", 45, (4 + 1 + 1) * 9),
    "Hearts": ("E8", 54, 6 + 26 + 4 + 9 + 3 + 16),
    "Euchre": ("C11", 7, 2 + 1 + 1 + 2),
    "Oh Hell": ("J5", 28, 14 + 4),
    "Gin Rummy": ("B8", 267, 31 + 44 + 27 + 100 + 3 * 25),
}


@pytest.mark.firefox
def test_from_a_sample_to_the_standings_as_a_file(any_width):
    tab = opened(any_width, "Skat")
    tab.press("Load a sample")
    tab.shows("2 slips found.")
    slip, carried = (tab.page.locator(f"[data-cell={cell}]") for cell in ("K16", "P23"))
    expect(slip).to_have_css("border-style", "solid")
    expect(carried).to_have_css("border-style", "dashed")
    tab.press("K16")
    expect(slip).to_be_in_viewport()
    expect(tab.page.locator(".explanation")).to_be_in_viewport()
    tab.shows("times diamonds 9: 54", ".explanation")
    carried.click()
    tab.shows("Carried from an earlier slip", ".explanation")
    # 96 + 54 from two games won, 100 for those, and 30 for each of four that others lost.
    assert ["2", "Bernd", "150", "2", "0", "370"] in tab.rows(".standings")
    tab.shows("Bernd 370", ".chart")
    expect(tab.page.locator(".plot polyline")).to_have_count(4)
    tab.shows("Skat, International Skat Order", "#standings .in-force")
    tab.is_fit_for_all()
    name, data = tab.download(tab.page.locator("#standings").get_by_text("Download for Excel"))
    _, *rows, _, verdict, _ = openpyxl.load_workbook(io.BytesIO(data)).active.values
    assert name == "Standings.xlsx"
    ranks(tab, [(row[1], row[-1]) for row in rows])
    assert any("2 slips found." in str(cell) for cell in verdict)


@pytest.mark.parametrize(
    ("locale", "button", "word"),
    [("en-GB", "Load a sample", "Total"), ("de-DE", "Beispiel laden", "Gesamt")],
)
def test_each_game_has_a_sample_with_a_slip_in_the_page_s_language(new_tab, locale, button, word):
    tab = new_tab(locale=locale).open("sheets")
    for game, (cell, written, right) in SLIPS.items():
        tab.choose(game)
        tab.press(button, cell)
        expect(tab.page.locator(".explanation dd")).to_have_text([str(written), str(right)])
        tab.shows(re.compile(word, re.IGNORECASE), ".grid")
        tab.speaks_to_people()


def test_a_plug_in_has_no_sample_and_its_pad_is_checked(tab):
    opened(tab, "Whist").shows("Load an entry list")
    expect(tab.button("Load a sample")).to_have_count(0)
    add(tab, pad="Hand,Larks,Owls\n1,2,\n2,,1\n3,1,\nTotal,4,1")
    tab.press("B5")
    expect(tab.page.locator(".explanation dd")).to_have_text(["4", "3"])
    tab.shows("Read as Whist", ".verdict")
    column(tab, "points_for", [3, 1])
    tab.speaks_to_people()


def test_only_figures_that_all_agree_are_green(tab):
    unread = [*RIGHT, ["Ada", "bridge", "1", "won", "20"]]
    colours = set()
    for game, rows, tone in [
        ("Skat", RIGHT, "agrees"),
        ("Skat", WITH_A_SLIP, "slips"),
        ("Skat", unread, "incomplete"),
        ("Spades", MATCHES, "plain"),
    ]:
        add(opened(tab, game), sheet=as_csv(rows))
        expect(tab.page.locator("#standings")).to_be_visible()
        verdict = tab.page.locator(f".verdict.is-{tone}")
        colours.add(verdict.evaluate("each => getComputedStyle(each).backgroundColor"))
        tab.press("Remove sheet")
    assert len(colours) == 4


def test_standings_on_a_worksheet_are_marked_and_a_worksheet_can_be_picked(tab):
    written = [["Rank", "Name", "Total"], ["1", "Ben", "138"], ["2", "Ada", "125"]]
    add(opened(tab, "Skat"), club=as_workbook(Games=RIGHT, Table=[*written, ["3", "Cem", "-96"]]))
    tab.press("C3")
    expect(tab.page.locator(".explanation dd")).to_have_text(["125", "120"])
    tab.shows("club [Table]", "#worksheet-1 h2")
    tab.shows("Rank", "#worksheet-1 .heading")
    ranks(tab, TOTALS)
    tab.unfold("Say how to read the sheets")
    tab.field("Worksheet").select_option("Games")
    tab.shows("all agrees", ".verdict")
    tab.press("Undo : Worksheet")
    tab.shows("1 slip found", ".verdict")


def test_markup_stays_text(tab):
    rows = [HEADINGS, [MARKUP, *RIGHT[1][1:]], ["Ben", MARKUP, "1", "won", "48"], RIGHT[3]]
    add(opened(tab, "Skat"), **{MARKUP: as_csv(rows)})
    tab.press("B3")
    for part in (".pile", ".grid", ".explanation", ".standings", ".chart"):
        tab.shows(MARKUP, part)
    expect(tab.page.locator("main img")).to_have_count(0)
    tab.shows("The standings are not final", "#standings")


def test_no_verdict_stands_while_the_next_is_awaited(tab):
    add(opened(tab, "Skat"), right=as_csv(RIGHT))
    tab.shows("all agrees")
    held = []
    tab.page.route("**/check-sheets", lambda route: held.append(route))
    tab.field("Preset").select_option("pub")
    tab.shows("Checking…", ".verdict")
    tab.shows("Waiting for the service")
    expect(tab.page.locator(".standings, .worksheet")).to_have_count(0)
    held.pop().continue_()
    # A plain list has no bonuses.
    column(tab, "total", [48, 30, -46])


def test_trying_again_saves_the_standings_as_they_are_by_then(tab):
    add(opened(tab, "Skat"), right=as_csv(RIGHT))
    tab.page.route("**/standings-file", lambda route: route.abort(), times=1)
    with tab.failing("ERR_FAILED"):
        tab.page.locator("#standings").get_by_text("Download as CSV").click()
        tab.shows("cannot be reached")
    tab.field("Preset").select_option("pub")
    column(tab, "total", [48, 30, -46])
    _, data = tab.download(tab.button("Try again"))
    rows = list(csv.reader(data.decode("utf-8-sig").splitlines()))
    assert [row[-1] for row in rows[1:4]] == ["48", "30", "-46"]


def test_a_slip_far_down_is_brought_into_sight_under_its_heading(any_width):
    tab = opened(any_width, "Skat")
    add(tab, long=as_csv([HEADINGS, *RIGHT[1:] * 78, WITH_A_SLIP[2]]))
    tab.press("E236")
    expect(tab.page.locator("[data-cell=E236]")).to_be_in_viewport()
    tab.shows("2 of 2")
    grid = tab.page.locator(".grid")
    assert grid.evaluate("each => each.scrollTop") > 1000
    heading = grid.get_by_text("Score").bounding_box()
    assert 0 < heading["y"] - grid.bounding_box()["y"] < 2 * heading["height"]


def test_files_to_save_are_named_in_the_page_s_language(new_tab):
    tab = opened(new_tab(locale="de-AT"), "Skat")
    tab.unfold("Leere Liste holen")
    tab.field("Ihr Aufbau").select_option(label="Die offizielle Spielliste")
    name, data = tab.download(tab.button("Als CSV speichern"))
    assert name == "Skat - Die offizielle Spielliste.csv"
    assert "Grundwert" in data.decode()
    tab.press("Beispiel laden")
    name, _ = tab.download(tab.page.locator("#standings").get_by_text("Für Excel speichern"))
    assert name == "Rangliste.xlsx"


def on_paper(tab, button, millimetres=210 - 2 * 14):
    """The page as it is while the browser's dialog is open."""
    tab.page.evaluate("window.print = () => { window.wasPrinted = true }; undefined")
    tab.press(button)
    assert tab.page.evaluate("window.wasPrinted")
    tab.page.set_viewport_size({"width": round(millimetres / 25.4 * 96), "height": 1000})
    tab.page.emulate_media(media="print")
    expect(tab.page.locator("button:visible:not(.slip, .carried), nav:visible")).to_have_count(0)
    assert tab.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_the_browser_s_own_print_has_every_row(tab):
    add(opened(tab, "Skat"), long=LONG)
    tab.shows("1 of 3")
    count = "window.rows = document.querySelectorAll('.grid tbody tr').length"
    tab.page.evaluate(f"addEventListener('beforeprint', () => {{ {count} }})")
    assert len(re.findall(rb"/Type /Page\b", tab.page.pdf(format="A4"))) > 5
    assert tab.page.evaluate("window.rows") == 301
    expect(tab.page.locator(".grid tbody tr")).to_have_count(120)


def test_a_broad_list_is_printed_across_the_paper_with_no_word_broken(tab):
    opened(tab, "Skat").press("Load a sample")
    tab.shows("2 slips")
    box = re.search(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)", tab.page.pdf(prefer_css_page_size=True))
    assert float(box[1]) > float(box[2])
    on_paper(tab, "Print everything", 279 - 2 * 14)
    broken = """cells => cells.filter((cell) => {
      const range = new Range();
      range.selectNodeContents(cell);
      const lines = new Set([...range.getClientRects()].map(({ top }) => top));
      const isCut = lines.size > 1 || cell.scrollWidth > cell.offsetWidth;
      return isCut && !cell.textContent.includes(" ");
    }).map((cell) => cell.textContent)"""
    assert tab.page.locator(".grid td:not(.marked)").evaluate_all(broken) == []


def test_the_standings_print_alone_with_their_verdict_and_rules(tab):
    add(opened(tab, "Skat"), slip=as_csv(WITH_A_SLIP))
    on_paper(tab, "Print the standings")
    expect(tab.page.locator("table:visible")).to_have_class([re.compile("standings")])
    for part in (".verdict .outcome", "#standings .in-force"):
        expect(tab.page.locator(part)).to_be_visible()
    expect(tab.page.locator(".chart")).to_be_hidden()


def test_the_tables_print_alone(tab):
    add(opened(tab, "Skat"), right=as_csv(RIGHT))
    tab.press("Seat the next round")
    on_paper(tab, "Print the tables")
    expect(tab.page.locator("li:visible")).to_have_text([name for name, _ in TOTALS])
    expect(tab.page.locator("table:visible, select:visible, .verdict:visible")).to_have_count(0)
