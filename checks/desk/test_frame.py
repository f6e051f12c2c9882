"""What all screens share: addresses, languages, the picker for rules, keys and a path prefix."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.server import CHECKOUT, serving

KEY = "a-key-for-the-desk"


def test_each_screen_has_an_address_and_a_form_outlasts_leaving_it(tab):
    tab.page.goto(f"{tab.url}/desk/")
    expect(tab.page).to_have_title("Check sheets · Cardref")
    tab.page.get_by_role("link", name="Score a hand").click()
    tab.field("Tricks: West").fill("4")
    tab.page.get_by_role("link", name="Table").click()
    expect(tab.page).to_have_url(f"{tab.url}/desk#table")
    tab.page.reload()
    tab.page.go_back()
    expect(tab.field("Tricks: West")).to_have_value("4")


def test_the_language_follows_the_browser_until_it_is_switched(new_tab):
    tab = new_tab(locale="de-CH").open("score")
    for choice in ("Skat", "Herz", "Mit", "Gewonnen"):
        tab.choose(choice)
    tab.shows("Mit 1, Spiel 2, mal Herz 10: 20.")
    expect(tab.page.locator("html")).to_have_attribute("lang", "de")
    tab.press("English")
    tab.shows("With 1, game 2, times hearts 10: 20.")
    tab.page.reload()
    tab.shows("With 1, game 2, times hearts 10: 20.")


@pytest.mark.parametrize(
    ("screen", "button"), [("sheets", "Beispiel laden"), ("score", "Leeren"), ("table", "Geben")]
)
def test_the_longer_german_words_fit(any_width, screen, button):
    tab = any_width.open(screen)
    tab.press("Deutsch", button)
    tab.shows("Hausregeln")
    tab.has_its_answers()
    for folded in tab.page.locator("summary").all():
        folded.click()
    tab.is_fit_for_all()


def test_the_front_page_leads_to_the_desk_and_to_the_api(any_width):
    tab = any_width
    for link, title in (("The desk", "Check sheets · Cardref"), ("The API", re.compile("Cardref"))):
        tab.page.goto(f"{tab.url}/")
        tab.is_fit_for_all()
        tab.page.get_by_role("link", name=link).click()
        expect(tab.page).to_have_title(title)


def test_no_shared_script_names_a_game():
    desk = CHECKOUT / "app/cardref/web/pages/desk"
    games = re.compile(r"\b(spades|skat|hearts|euchre|oh.?hell|gin|rummy|whist)\b", re.IGNORECASE)
    scripts = [path for path in desk.rglob("*") if path.suffix in (".js", ".ts", ".css")]
    assert len(scripts) > 30
    assert [path.name for path in scripts if games.search(path.read_text("utf-8"))] == []


def test_a_failure_is_in_sight_wherever_the_page_is_scrolled_to(any_width):
    tab = any_width.open("table")
    tab.unfold("House rules")
    with tab.failing("ERR_INTERNET_DISCONNECTED"):
        tab.page.context.set_offline(True)
        tab.page.locator(".option input[type=checkbox]").last.click()
        expect(tab.button("Try again")).to_be_in_viewport(ratio=1)
    assert tab.page.evaluate("scrollY") > 500


def test_a_key_that_was_refused_can_be_tried_again(tab):
    refusal = {"status": 401, "content_type": "application/problem+json"}
    problem = {"status": 401, "errors": []}
    tab.page.route("**/v1/games", lambda route: route.fulfill(**refusal, json=problem), times=2)
    with tab.failing("401"):
        tab.open("table")
        for _ in range(2):
            tab.page.get_by_label("Key", exact=True).fill(KEY)
            with tab.page.expect_response("**/v1/games"):
                tab.press("Use this key")
    expect(tab.button("Deal")).to_be_enabled()


def test_the_browser_is_told_to_run_nothing_inline_and_to_reach_no_other_host(tab):
    policy = tab.page.goto(f"{tab.url}/desk").headers["content-security-policy"]
    sources = {each for directive in policy.split(";") for each in directive.split()[1:]}
    assert policy.startswith("default-src 'none'")
    assert sources == {"'none'", "'self'", "'script'", "lit-html"}


def test_under_a_prefix_it_asks_for_the_key_and_keeps_it_for_the_tab(new_tab):
    with serving(env={"CARDREF_API_KEYS": KEY, "SCRIPT_NAME": "/cards"}) as server:
        tab = new_tab(server.url)
        with tab.failing("401"):
            tab.open("sheets")
            tab.page.get_by_label("Key", exact=True).fill("a guess")
            tab.press("Use this key")
            tab.shows("That key is not one of the service's.")
            tab.is_fit_for_all()
            tab.page.get_by_label("Key", exact=True).fill(KEY)
            tab.press("Use this key")
            tab.press("Load a sample")
            tab.shows("1 slip found")
        tab.page.reload()
        tab.open("table").press("Deal")
        tab.shows(f"{server.url}/v1/spades/", "pre.command")
        tab.shows("Bearer $CARDREF_KEY", "pre.command")
        tab.shows("put your key into the shell variable CARDREF_KEY", ".wire")
        assert KEY not in tab.page.content()
        another = tab.page.context.new_page()
        another.goto(f"{server.url}/desk")
        expect(another.get_by_text("This service needs a key")).to_be_visible()
        tab.page.context.close()  # before its server
