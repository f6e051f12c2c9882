"""Check sheets: the files, their game, and what a referee says about them."""

import pytest
from playwright.sync_api import expect

from checks.desk.sheets import add, column, explain, lists, opened, ranks
from checks.desk.tab import NARROW
from tests.sheets.saving import as_csv, as_workbook
from tests.sheets.small import MATCHES, RIGHT, TOTALS, WITH_A_SLIP

OTHERS = [RIGHT[0], *([f"{name}na{name}", *rest] for name, *rest in RIGHT[1:])]
SPADES = "Hand,Aces bid,Aces tricks,Owls bid,Owls tricks\n1,6,6,6,7"


def paste(tab, rows):
    tab.page.locator("textarea").fill("\n".join(map("\t".join, rows)))
    tab.button("Check these cells").dblclick()


def test_cells_that_are_pasted_again_count_once(tab):
    opened(tab, "Skat").unfold("Paste cells")
    paste(tab, WITH_A_SLIP)
    tab.shows("1 slip found")
    tab.press("Check these cells")
    tab.shows("counts once")
    lists(tab, "Pasted cells")
    paste(tab, RIGHT)
    expect(tab.page.locator(".question")).to_be_in_viewport()
    tab.press("It replaces Pasted cells")
    tab.shows("1 sheet checked (3 games, 3 figures), and all agrees.")
    ranks(tab, TOTALS)


@pytest.mark.firefox
def test_a_file_of_the_same_name_is_a_correction_or_another_table_s(tab):
    add(opened(tab, "Skat"), **{"list.xlsx": as_workbook(WITH_A_SLIP)})
    tab.shows("1 slip found")
    add(tab, **{"list.xlsx": as_workbook(OTHERS)})
    tab.shows("The check waits for your answer")
    expect(tab.page.locator(".standings")).to_have_count(0)
    tab.speaks_to_people()
    tab.press("It is another sheet")
    tab.shows("2 sheets checked (6 games, 6 figures), 1 slip found.")
    add(tab, **{"list.xlsx": as_workbook(RIGHT)})
    tab.press("It replaces list.xlsx")
    tab.shows("2 sheets checked (6 games, 6 figures), and all agrees.")
    tab.page.reload()
    tab.shows("2 sheets checked (6 games, 6 figures), and all agrees.")
    lists(tab, "list.xlsx", "list (other).xlsx")


def test_a_file_that_is_dropped_anywhere_chooses_its_game_and_displaces_the_sample(tab):
    opened(tab, "Hearts").press("Load a sample")
    tab.shows("1 slip found")
    drop = """text => {
      const dropped = new DataTransfer();
      dropped.items.add(new File([text], "dropped.csv"));
      return dropped;
    }"""
    dropped = tab.page.evaluate_handle(drop, as_csv(RIGHT).decode())
    with tab.failing("422"):
        tab.page.locator("footer").dispatch_event("drop", {"dataTransfer": dropped})
        tab.shows("The game was set to Skat, to fit dropped.csv.", ".verdict")
        lists(tab, "dropped.csv")
        ranks(tab, TOTALS)
        # The referee has the last word.
        tab.choose("Euchre")
        tab.shows("Nothing has been checked.")
        tab.press("Check as Skat")
        ranks(tab, TOTALS)


def test_a_sheet_that_several_games_have_is_asked_about(tab):
    with tab.failing("422"):
        add(opened(tab, "Hearts"), matches="Team 1,Score 1,Team 2,Score 2\nAces,10,Owls,7")
        expect(tab.button("Check as Spades")).to_be_visible()
        tab.speaks_to_people()
    tab.press("Check as Euchre")
    tab.shows("Read as Euchre, the game chosen above.", ".verdict")
    column(tab, "wins", [1, 0])


def test_refused_files_say_what_to_do_and_leave_the_game_alone(any_width):
    tab = opened(any_width, "Skat")
    add(tab, good=as_csv(RIGHT))
    tab.shows("all agrees")
    with tab.failing("422"):
        add(tab, stray=SPADES)
        tab.shows("1 file is refused", ".verdict")
        add(tab, picture=b"\x89PNG\0\0", teams=as_csv(MATCHES))
        tab.shows("3 files are refused", ".verdict")
    refused = tab.page.locator(".files li:has(.refusal) .name")
    expect(refused).to_have_text(["stray", "picture", "teams"])
    tab.shows("remove it to check the rest", ".verdict")
    expect(tab.page.locator(".standings")).to_have_count(0)
    tab.is_fit_for_all()
    tab.press("Remove the refused files")
    ranks(tab, TOTALS)


def test_the_limit_is_in_megabytes_and_holds_for_all_files_together(tab):
    padded = as_csv(RIGHT) + (b" " * 1000 + b"\n") * 1100
    add(opened(tab, "Skat"), first=padded, second=padded, huge=b"x" * (2 * 2**20 + 1))
    tab.shows("huge: This file is larger than 2 MB")
    tab.shows("second: This file was not added, since all files together may have only 2 MB.")
    lists(tab, "first")
    ranks(tab, TOTALS)


def test_the_players_can_be_typed_letter_by_letter(tab):
    add(opened(tab, "Skat"), three=as_csv(RIGHT))
    ranks(tab, TOTALS)
    tab.unfold("Name the players")
    box = tab.page.get_by_label("with commas")
    with tab.failing("422"):
        box.press_sequentially("Ad")
        tab.shows("Players: A table has 3 to 5 players", ".verdict")
        tab.page.keyboard.type("a, Ben, Cem, Dan", delay=20)
        # At a table of four, another's loss is worth 30.
        ranks(tab, [("Ben", 48 + 50 + 30), ("Ada", 30 + 50 + 30), ("Dan", 30), ("Cem", -96)])
    expect(box).to_be_focused()


def test_columns_are_explained_from_a_refusal_and_from_a_finding(new_tab):
    tab = opened(new_tab(locale="de", viewport=NARROW), "Skat")
    rows = ["Wer;Ansage X;Spitzen;Ergebnis;Ertrag", "Ada;Herz;2;gewonnen;30"]
    rows += ["Ben;Grand;1;gewonnen;36", "Cem;Null;;verloren;-46"]
    with tab.failing("422"):
        add(tab, liste="\n".join(rows))
        explain(tab, "Wer", "Alleinspieler")
        tab.shows("Spalte Wer: Alleinspieler", ".said")
        expect(tab.page.locator(".report")).to_have_attribute("aria-busy", "false")
        expect(tab.page.locator(".pile q")).to_have_text(rows[0].split(";"))
        tab.speaks_to_people()
        tab.is_fit_for_all()
        explain(tab, "Ansage X", "Spiel")
        expect(tab.page.locator(".slips select")).to_be_visible()
    tab.speaks_to_people()
    explain(tab, "Ertrag", "Punkte")
    tab.shows("richtig ist 48", ".slips")
    ranks(tab, TOTALS)
    tab.page.reload()
    tab.shows("richtig ist 48", ".slips")
    tab.page.locator(".said li", has_text="Ertrag").get_by_role("button").click()
    expect(tab.page.locator(".slips select")).to_be_visible()


def test_the_referee_says_whether_figures_run_on_and_that_goes_with_the_files(tab):
    rows = "Ada,10,30,45\nBen,20,35,40\nCem,30,50,90\nDan,5,60,70"
    add(opened(tab, "Hearts"), rounds=f"Name,Round 1,Round 2,Round 3\n{rows}")
    expect(tab.button("Running totals")).to_be_visible()
    tab.speaks_to_people()
    tab.press("Running totals")
    ranks(tab, [("Ben", 40), ("Ada", 45), ("Dan", 70), ("Cem", 90)])
    tab.press("Undo : The figures are", "Each hand's or round's own")
    ranks(tab, [("Ada", 85), ("Ben", 95), ("Dan", 135), ("Cem", 170)])
    column(tab, "rounds", [10, 30, 45, 20, 35, 40, 5, 60, 70, 30, 50, 90])
    tab.press("Remove rounds")
    expect(tab.page.locator(".said")).to_have_count(0)


def test_a_pad_that_can_be_read_in_two_ways_is_asked_about(tab):
    with tab.failing("422"):
        add(opened(tab, "Gin Rummy"), pad="Hand,Ida,Jan\n1,20,\n2,25,\n3,,30")
        tab.press("Running totals")
    column(tab, "name", ["Jan", "Ida"])
    column(tab, "points_for", [30, 25])


def test_a_layout_can_be_picked(tab):
    add(opened(tab, "Skat"), right=as_csv(RIGHT))
    tab.unfold("Say how to read the sheets")
    with tab.failing("422"):
        tab.field("Layout").select_option("official")
        tab.shows("1 file is refused")
    tab.press("Undo : Layout")
    ranks(tab, TOTALS)
