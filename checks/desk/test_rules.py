"""The picker for rules."""

import pytest
from playwright.sync_api import expect

from checks.desk.playing import TITLES, dealt, house_rules, is_my_turn, last_exchange


@pytest.mark.parametrize("game", TITLES)
def test_it_has_every_preset_and_option_in_peoples_words(tab, game):
    tab.open("table").choose(TITLES[game], "Card game")
    rules = tab.page.request.get(f"{tab.url}/v1/{game}/rules").json()
    titles = [each["title"] for each in rules["about_presets"].values()]
    expect(tab.field("Preset").locator("option")).to_have_text(titles)
    expect(tab.page.locator(".option")).to_have_count(len(rules["options"]))
    tab.speaks_to_people()
    tab.press("Deutsch")
    tab.speaks_to_people()


def test_a_conflict_stands_beside_its_option_and_stops_the_deal(tab):
    tab.open("table").unfold("House rules")
    with tab.failing("422"):
        tab.field("Players").fill("3")
        tab.shows("“Partners or solo”", ".option:has-text('How many play') .refusal")
        expect(tab.button("Deal")).to_be_disabled()
        tab.speaks_to_people()


def test_cards_are_picked_in_their_order(any_width):
    tab = any_width
    house_rules(tab, "spades", seating="solo", players=3)
    tab.unfold("House rules")
    picker = tab.page.get_by_role("group", name="Top trumps")
    picker.locator("summary").click()
    for card in ("Little joker", "Two of clubs", "Big joker", "Two of clubs"):
        picker.get_by_role("button", name=card).click()
    tab.is_fit_for_all()
    assert is_my_turn(dealt(tab, "spades", "desk", seats="All seats"))
    assert last_exchange(tab)[0]["rules"]["top_trumps"] == ["X2", "X1"]
    # 54 cards for three.
    expect(tab.page.locator(".hand").first.locator("button")).to_have_count(18)
    tab.shows("Top trumps: Little joker, Big joker", ".in-force")


def test_a_number_that_is_left_empty_stands_for_nothing(tab):
    tab.open("table").unfold("House rules")
    with tab.failing("400"):
        tab.field("Target score").fill("")
        tab.shows("A number is missing here.", ".option.changed")
        expect(tab.button("Deal")).to_be_disabled()
        tab.field("Target score").fill("500")
        expect(tab.button("Deal")).to_be_enabled()
        tab.press("Add")
        tab.shows("A number is missing here.", ".option.changed")
        expect(tab.button("Deal")).to_be_disabled()
        for field, figure in zip(
            tab.page.locator(".entry input").all(), ("10", "200", "-200"), strict=True
        ):
            field.fill(figure)
        expect(tab.button("Deal")).to_be_enabled()


def test_a_number_that_is_none_is_refused_in_the_pages_language(new_tab):
    tab = new_tab(locale="de-DE").open("table")
    tab.unfold("Hausregeln")
    with tab.failing("400"):
        tab.page.locator(".option input[inputmode]").first.fill("99")
        tab.shows("99", ".option.changed .refusal")
    tab.speaks_to_people()


def test_a_preset_is_read_about_first_and_keeps_the_house_rules(tab):
    house_rules(tab, "skat", lay_down=True)
    tab.unfold("About the presets")
    tab.shows("Schieberamsch", ".presets")
    tab.press("Use Regulars' table")
    expect(tab.field("Preset")).to_have_value("stammtisch")
    tab.shows("1 changed")
    tab.unfold("House rules")
    tab.press("Back to Regulars' table", "Cancel")
    tab.shows("1 changed")
    tab.press("Back to Regulars' table", "Discard them")
    expect(tab.page.locator(".badge")).to_have_count(0)
