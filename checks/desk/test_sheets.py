"""Check sheets. The figures are those of tests/sheets/small.py, or worked out here."""

import csv
import io
import re

import openpyxl
import pytest
from playwright.sync_api import expect

from tests.sheets.saving import as_csv, as_workbook
from tests.sheets.small import HEADINGS, MATCHES, RIGHT, TOTALS, WITH_A_SLIP

MARKUP = "<img src=x onerror=alert(1)>"


def add(tab, **files):
    named = [{"name": name, "mimeType": "", "buffer": data} for name, data in files.items()]
    tab.page.get_by_label("Choose files").set_input_files(named)


def totals(tab):
    expect(tab.page.locator(".report")).to_have_attribute("aria-busy", "false")
    return [(name, int(total)) for _, name, total, *_ in tab.rows(".standings")]


def test_from_a_sample_to_the_standings_as_a_file(any_width):
    tab = any_width.open("sheets")
    tab.press("Load a sample")
    tab.shows("2 slips found.")
    slip, carried = (tab.page.locator(f"[data-cell={cell}]") for cell in ("K16", "P23"))
    expect(slip).to_have_css("border-style", "solid")
    expect(carried).to_have_css("border-style", "dashed")
    tab.press("K16")
    expect(slip).to_be_in_viewport()
    expect(tab.page.locator(".explanation")).to_be_in_viewport()
    # With 4, game 5, hand 6, times 9.
    expect(tab.page.locator(".explanation dd")).to_have_text(["45", "54"])
    tab.shows("times diamonds 9: 54", ".explanation")
    carried.click()
    tab.shows("Carried from an earlier slip", ".explanation")
    # 96 + 54 from two games won, 100 for those, and 30 for each of four that others lost.
    assert ("Bernd", 370) in totals(tab)
    tab.shows("Bernd 370", ".chart")
    expect(tab.page.locator(".plot polyline")).to_have_count(4)
    expect(tab.page.locator(".next-tables li")).to_have_text([name for name, _ in totals(tab)])
    tab.is_fit_for_all()
    name, data = tab.download(tab.page.locator("#standings").get_by_text("Download for Excel"))
    _, *rows, _, verdict, _ = openpyxl.load_workbook(io.BytesIO(data)).active.values
    assert (name, [(row[1], row[-1]) for row in rows]) == ("Standings.xlsx", totals(tab))
    assert any("2 slips found." in str(cell) for cell in verdict)


def test_spades_has_its_own_sample(any_width):
    tab = any_width.open("sheets")
    tab.choose("Spades")
    tab.press("Load a sample", "I6")
    # Five bid and seven taken.
    expect(tab.page.locator(".explanation dd")).to_have_text(["50", "52"])
    assert [row[:2] for row in tab.rows(".standings")] == [["1", "Aces"], ["2", "Night Owls"]]
    tab.is_fit_for_all()


def test_a_corrected_file_takes_the_place_of_the_wrong_one_and_outlasts_a_reload(tab):
    add(tab.open("sheets"), table=as_workbook(WITH_A_SLIP))
    tab.shows("1 slip found")
    add(tab, table=as_workbook(RIGHT))
    tab.shows("1 sheet checked (3 games, 3 figures), and all agrees.")
    tab.page.reload()
    tab.shows("1 sheet checked (3 games, 3 figures), and all agrees.")
    assert totals(tab) == TOTALS


def test_a_dropped_file_is_checked_under_the_rules_picked(tab):
    drop = """text => {
      const dropped = new DataTransfer();
      dropped.items.add(new File([text], "dropped.csv"));
      return dropped;
    }"""
    dropped = tab.open("sheets").page.evaluate_handle(drop, as_csv(RIGHT).decode())
    tab.page.locator(".drop").dispatch_event("drop", {"dataTransfer": dropped})
    tab.shows("dropped.csv", ".worksheet")
    tab.field("Preset").select_option("pub")
    # A plain list has no bonuses.
    expect(tab.page.locator("td.total")).to_have_text(["48", "30", "-46"])


def test_pasted_cells_are_checked_and_their_markup_stays_text(tab):
    rows = [HEADINGS, [MARKUP, *RIGHT[1][1:]], ["Ben", MARKUP, "1", "won", "48"], RIGHT[3]]
    tab.open("sheets").unfold("Paste cells")
    tab.page.locator("textarea").fill("\n".join(map("\t".join, rows)))
    tab.press("Check these cells", "B3")
    for part in (".grid", ".explanation", ".standings", ".chart", ".next-tables"):
        tab.shows(MARKUP, part)
    expect(tab.page.locator("main img")).to_have_count(0)
    tab.shows("The standings are not final: something could not be read")


def test_each_refusal_stands_beside_its_file(any_width):
    tab = any_width.open("sheets")
    with tab.failing("422"):
        add(tab, good=as_csv(RIGHT), picture=b"\x89PNG\0\0", teams=as_csv(MATCHES))
        tab.shows("This is a Spades sheet", ".files li:nth-child(3) .refusal")
        expect(tab.page.locator(".files li:has(.refusal) .name")).to_have_text(["picture", "teams"])
        expect(tab.page.locator(".standings")).to_have_count(0)
        tab.is_fit_for_all()
        tab.press("Remove picture", "Remove teams")
        tab.shows("all agrees")
    add(tab, huge=b"x" * (2 * 2**20 + 1))
    tab.shows("huge is larger than 2 MiB")
    assert totals(tab) == TOTALS


def test_a_slip_far_down_a_long_file_is_brought_into_sight(tab):
    add(tab.open("sheets"), long=as_csv([HEADINGS, *RIGHT[1:] * 100, WITH_A_SLIP[2]]))
    tab.press("E302")
    expect(tab.page.locator("[data-cell=E302]")).to_be_in_viewport()
    tab.shows("3 of 3")


def test_an_empty_sheet_comes_in_the_layout_and_language_chosen(new_tab):
    tab = new_tab(locale="de-AT").open("sheets")
    tab.unfold("Leere Liste holen")
    tab.field("Aufbau").select_option(label="Die offizielle Spielliste")
    name, data = tab.download(tab.button("Als CSV speichern"))
    rows = csv.reader(data.decode("utf-8-sig").splitlines(), delimiter=";")
    assert name == "skat-official.csv"
    assert "Grundwert" in {cell for row in rows for cell in row}


@pytest.mark.parametrize(("paper", "millimetres"), [("A4", 210), ("Letter", 215.9)])
def test_the_report_prints_whole_and_without_the_controls(tab, paper, millimetres):
    tab.open("sheets").press("Load a sample")
    tab.shows("2 slips")
    # At most a page for each of two sheets, and the standings on one of their own.
    assert len(re.findall(rb"/Type /Page\b", tab.page.pdf(format=paper))) in (2, 3)
    width = round((millimetres - 2 * 14) / 25.4 * 96)
    tab.page.set_viewport_size({"width": width, "height": 1000})
    tab.page.emulate_media(media="print")
    expect(tab.page.locator("button:visible:not(.slip, .carried), nav:visible")).to_have_count(0)
    for table in tab.page.locator("table").all():
        box = table.bounding_box()
        assert box["x"] + box["width"] <= width
