"""Check sheets: an entry list, the standings' columns, and the next round."""

import pytest
from playwright.sync_api import expect

from checks.desk.sheets import add, column, lists, opened, ranks
from checks.desk.tab import NARROW
from tests.sheets.saving import as_csv
from tests.sheets.small import RIGHT

TEAMS = ["Aces", "Jokers", "Kings", "Larks", "Owls"]
# Aces and Kings have a win each, by 200 and by 100.
ROUND = "Round,Team 1,Score 1,Team 2,Score 2\n1,Aces,500,Jokers,300\n1,Kings,510,Larks,410"


def seats(tab, *names):
    expect(tab.page.locator(".next-tables li")).to_have_text(names)


@pytest.mark.firefox
def test_the_first_round_is_drawn_from_bare_names_and_outlasts_a_reload(tab):
    add(opened(tab, "Spades"), "entries", names="\n".join(["Name", *TEAMS]))
    tab.press("Seat the next round")
    tab.shows("Spades · Round 1")
    seated = tab.page.locator(".next-tables li, .byes span")
    drawn = seated.all_inner_texts()
    assert sorted(drawn) == TEAMS
    tab.speaks_to_people()
    seed = tab.field("Seed of the draw").input_value()
    tab.page.reload()
    expect(seated).to_have_text(drawn)
    tab.press("Draw again")
    expect(tab.field("Seed of the draw")).not_to_have_value(seed)
    tab.field("Seed of the draw").fill(seed)
    expect(seated).to_have_text(drawn)


def test_a_tie_is_explained_and_a_refused_system_costs_no_standings(any_width):
    tab = opened(any_width, "Spades")
    add(tab, first=ROUND)
    column(tab, "name", ["Aces", "Kings", "Larks", "Jokers"])
    column(tab, "decided_by", ["", "points difference", "", "points difference"])
    tab.press("Seat the next round")
    seats(tab, "Aces", "Kings", "Larks", "Jokers")
    tab.field("System").select_option(label="Knockout")
    tab.field("How many go on, if not all").fill("2")
    tab.shows("Spades · Final")
    seats(tab, "Aces", "Kings")
    tab.is_fit_for_all()
    with tab.failing("400"):
        tab.field("How many go on, if not all").fill("1")
        tab.shows("How many go on", ".next-round .refusal")
    tab.speaks_to_people()
    seats(tab)
    column(tab, "wins", [1, 1, 0, 0])


def test_no_round_is_seated_from_standings_that_are_not_final(tab):
    add(opened(tab, "Spades"), first=f"{ROUND}\n1,Owls,500,Wrens,")
    tab.shows("once the sheets are mended", ".next-round")
    expect(tab.button("Seat the next round")).to_have_count(0)


def test_an_entry_list_brings_teams_penalties_and_fees(new_tab):
    tab = opened(new_tab(locale="de", viewport=NARROW), "Skat")
    entries = "Name;Mannschaft;Strafpunkte\nAda;Nord;\nBen;Süd;25\nCem;Nord;\nVerlustgeld;50"
    add(tab, liste=as_csv(RIGHT))
    add(tab, "entries", meldungen=entries)
    lists(tab, "liste", "meldungen")
    ranks(tab, [("Ada", 120), ("Ben", 138 - 25), ("Cem", -96)])
    column(tab, "team", ["Nord", "Süd", "Nord"])
    column(tab, "penalties", ["", 25, ""])
    column(tab, "fees", [0, 0, 50])
    column(tab, "name", ["Süd", "Nord"], table=1)
    column(tab, "total", [138 - 25, 120 - 96], table=1)
    tab.press("Nächste Runde setzen")
    seats(tab, "Ada", "Ben", "Cem")
    tab.speaks_to_people()
    tab.is_fit_for_all()
