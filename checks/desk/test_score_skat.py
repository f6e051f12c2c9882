"""Skat's own form. The figures come from the rules."""

import pytest
from playwright.sync_api import expect

from checks.desk.score_form import THREE, add, by_seat, opened, scores, skat_game, totals


@pytest.mark.firefox
def test_without_stays_without_and_a_null_has_no_matadors(tab):
    skat_game(opened(tab, "Skat"), "Clubs", -2, "Won")
    scores(tab, 36)
    tab.field("Matadors").fill("")
    tab.shows("Still needed: Matadors", ".headline")
    tab.field("Matadors").fill("3")
    tab.shows("Without 3", ".recital")
    scores(tab, 48)
    tab.field("Schneider").check()
    scores(tab, 60)
    expect(tab.field("Hand")).not_to_be_checked()
    tab.field("Bid").fill("66")
    scores(tab, -144)
    tab.field("Bid").fill("")
    tab.choose("Null")
    scores(tab, 23)
    expect(tab.field("Matadors")).to_have_count(0)


def test_what_is_implied_is_ticked(tab):
    skat_game(opened(tab, "Skat", "pub"), "Grand", 4, "Won")
    tab.choose("Schneider announced")
    tab.field("Re").check()
    scores(tab, 8 * 24 * 4)
    for implied in ("Hand", "Schneider", "Kontra"):
        expect(tab.field(implied)).to_be_checked()
    tab.field("Ouvert").check()
    scores(tab, 11 * 24 * 4)
    expect(tab.page.get_by_role("radio", name="Schwarz announced")).to_be_checked()
    expect(tab.field("Schwarz")).to_be_checked()
    tab.field("Preset").select_option("isko")
    scores(tab, 11 * 24)
    expect(tab.field("Re")).to_have_count(0)


def test_an_early_end_at_once_needs_no_figures(any_width):
    tab = opened(any_width, "Skat")
    skat_game(tab, "Hearts", 1, "Ended early")
    tab.choose("Declarer", "Ended by")
    tab.choose("Before any trick")
    scores(tab, -40)
    # Defenders who give up in Schneider give him the level that his bid needs (ISkO 4.1.5).
    tab.choose("Defenders")
    tab.choose("Later")
    tab.field("Bid").fill("27")
    for label, figure in [
        ("Declarer's points", 45),
        ("Declarer's tricks", 3),
        ("Defenders' points", 28),
        ("Defenders' tricks", 2),
    ]:
        tab.field(label).fill(str(figure))
    scores(tab, 30)
    tab.is_fit_for_all()
    tab.press("Deutsch")
    tab.shows("Mit 1", ".recital")
    tab.speaks_to_people()


def test_the_list_knows_when_a_bock_round_is_due(tab):
    skat_game(opened(tab, "Skat", "stammtisch"), "Grand", 1, "Won", "West")
    tab.field("Hand").check()
    tab.field("Bock").fill("1")
    tab.shows("Bock: The hands on the pad call for another figure", ".headline.refused")
    tab.field("Bock").fill("")
    add(tab)
    expect(tab.field("Bock")).to_have_value("1")
    tab.choose("Ramsch")
    by_seat(tab, "Card points", [69, 40, 11], THREE)
    by_seat(tab, "Tricks", [5, 3, 2], THREE)
    tab.press("One more: Pushes")
    scores(tab, -69 * 4, 0, 0)
    add(tab)
    totals(tab, -276, 72, 0)
