"""Score a hand, on the form that is made from `describe`. The figures come from the rules."""

import os
from contextlib import nullcontext

import pytest
from playwright.sync_api import expect

from checks.desk.score_form import (
    SEVEN,
    SIDES,
    by_seat,
    gin_hand,
    house_rule,
    name_players,
    opened,
    scores,
    skat_game,
    spades_hand,
)
from checks.desk.tab import NARROW
from tests.kit.plug_ins import installed
from tests.support.server import environment, serving

TOO_MANY = "2000000000"


def spades(tab):
    spades_hand(tab, [4, "Nil", 3, 5], [5, 0, 3, 5])
    scores(tab, 71, 150)
    return "Tricks: East", "4"


def hearts(tab):
    by_seat(tab, "Hearts", [3, 4, 0, 6])
    tab.choose("West", "Took the queen of spades")
    scores(tab, 3, 17, 0, 6)
    return "Hearts: East", "7"


def euchre(tab):
    tab.choose("West and East")
    tab.choose("5")
    tab.field("The maker played alone").check()
    scores(tab, 0, 4)
    tab.unfold("A game already under way")
    return "Score: West and East", TOO_MANY


def oh_hell(tab):
    house_rule(tab, "Players", 7)
    by_seat(tab, "Bid", [1, 0, 0, 2, 0, 0, 1], SEVEN)
    by_seat(tab, "Tricks", [1, 0, 1, 1, 0, 0, 0], SEVEN)
    scores(tab, 11, 10, 1, 1, 10, 10, 0)
    # Three cards are no first hand.
    tab.shows("It cannot go on the pad yet.", ".working")
    expect(tab.button("Add to the pad")).to_be_disabled()
    return "Bid: South", "4"


def gin_rummy(tab):
    gin_hand(tab)
    scores(tab, 50, 0)
    expect(tab.page.locator("dt:text('Laid off') + dd .card")).to_have_accessible_name(
        "Four of clubs"
    )
    tab.unfold("A game already under way")
    return "Hands won: South", TOO_MANY


def whist(tab):
    by_seat(tab, "Tricks", [4, 9], SIDES)
    scores(tab, 0, 3)
    return "Tricks: West and East", "10"


def skat(tab):
    skat_game(tab, "Hearts", 1, "By card points")
    tab.field("Declarer's points").fill("70")
    scores(tab, 20)
    return "Bid", "19"


HANDS = {
    "Spades": spades,
    "Hearts": hearts,
    "Euchre": euchre,
    "Oh Hell": oh_hell,
    "Gin Rummy": gin_rummy,
    "Whist": whist,
    "Skat": skat,
}


def in_both_languages(tab):
    for language in ("Deutsch", "English"):
        with tab.page.expect_response("**/score-game"):
            tab.press(language)
        expect(tab.page.locator(".working")).to_be_visible()
        # Whist has only English words.
        if language == "English" or not tab.page.get_by_role("radio", name="Whist").is_checked():
            tab.speaks_to_people()


@pytest.mark.parametrize("game", HANDS)
def test_a_hand_of_any_game_is_scored_or_refused_in_peoples_words(new_tab, game):
    tab = opened(new_tab(viewport=NARROW), game)
    tab.shows("Still needed: ", ".headline")
    label, wrong = HANDS[game](tab)
    tab.shows(f"Rules: {game}, ", ".working")
    tab.is_fit_for_all()
    in_both_languages(tab)
    # A wrong hand is an answer, but wrong tallies fail the request.
    with tab.failing("422") if wrong == TOO_MANY else nullcontext():
        tab.field(label).fill(wrong)
        expect(tab.page.locator(".field.refused", has=tab.field(label))).to_be_visible()
        expect(tab.page.locator(".headline.refused")).to_be_in_viewport()
        in_both_languages(tab)
    expect(tab.field(label)).to_have_value(wrong)


def test_the_names_go_into_the_sentences_as_text(tab):
    name_players(opened(tab, "Spades", "cutthroat"), "<b>Ada", "Ben")
    spades_hand(tab, [5, 6, 6], [6, 6, 5], ("<b>Ada", "Ben", "East"))
    scores(tab, 51, 60, -60)
    tab.shows("<b>Ada", ".lines tbody")
    tab.is_fit_for_all()


def test_what_is_no_number_is_refused_in_the_pages_language(new_tab):
    tab = new_tab(locale="de-DE").open("score")
    tab.choose("Hearts", "Kartenspiel")
    with tab.failing("400"):
        by_seat(tab, "Herzkarten", [3, 4, 0, "sechs"], ("Süd", "West", "Nord", "Ost"))
        tab.shows("sechs", ".headline.refused")
        tab.speaks_to_people()


def test_a_plug_ins_lists_get_their_controls(new_tab, tmp_path):
    lists = """class Facts(kit.Facts):
    laid_down: Annotated[tuple[kit.Seat, ...], "Who showed his cards."]
    bids: Annotated[tuple[int, ...], "All that were made."]
"""
    whist = installed(tmp_path, ("class Facts(kit.Facts):\n", lists))
    path = os.pathsep.join(each["PYTHONPATH"] for each in (environment(), whist))
    with serving(env={"PYTHONPATH": path, "CARDREF_PLUGINS": "whist"}) as server:
        tab = opened(new_tab(server.url), "Whist")
        for name in ("West", "East"):
            tab.field(name).check()
        tab.field("Bid").fill("3, 4")
        with tab.page.expect_request(
            lambda each: "[4,9]" in (each.post_data or "") and "sheet" in each.post_data
        ) as sent:
            by_seat(tab, "Tricks", [4, 9], SIDES)
        scores(tab, 0, 3)
        row = {"laid_down": [1, 3], "bids": [3, 4], "tricks_won": [4, 9]}
        assert sent.value.post_data_json["sheet"] == [row]


def test_a_refusal_moves_no_control(new_tab):
    tab = opened(new_tab(viewport=NARROW), "Spades")
    places = "all => all.map(each => each.getBoundingClientRect().top + scrollY)"
    controls = tab.page.locator(".facts :is(button, select, summary)")
    spades(tab)
    before = controls.evaluate_all(places), tab.page.locator(".headline").bounding_box()["height"]
    tab.press("One more: Tricks: East")
    tab.shows("14", ".headline.refused")
    after = controls.evaluate_all(places), tab.page.locator(".headline").bounding_box()["height"]
    assert after == before


def test_an_illegal_hand_has_no_clean_score_and_counts_only_if_that_is_wanted(tab):
    spades_hand(opened(tab, "Spades"), [8, 1, 7, 1], [6, 1, 5, 1])
    tab.shows("15", ".headline.refused")
    scores(tab)
    tab.press("Add it all the same")
    tab.page.get_by_role("dialog").get_by_role("button", name="Add it all the same").click()
    tab.shows("15", ".pad .refusal")


def test_the_bids_are_those_of_the_rules(tab):
    spades_hand(opened(tab, "Spades"), [11, 1, 1, 1], [7, 1, 1, 1])
    tab.field("Preset").select_option("ten_trick")
    bids = tab.field("Bid: South").locator("option")
    expect(bids).to_have_text(["\N{EN DASH}", "Nil", *map(str, range(1, 11))])
    tab.shows("Still needed: Bid: South", ".headline")
    expect(tab.field("Bid: South")).to_have_value("")
    tab.field("Preset").select_option("jokers")
    expect(bids).to_have_text(["\N{EN DASH}", *map(str, range(14))])


def test_earlier_bags_and_sets_count(tab):
    house_rule(opened(tab, "Spades"), "Most sets", 3)
    spades_hand(tab, [4, 3, 3, 3], [5, 2, 3, 3])
    scores(tab, 71, -60)
    tab.unfold("A game already under way")
    tab.field("Bags: South and North").fill("9")
    scores(tab, -29, -60)
    tab.field("Times set: West and East").fill("2")
    tab.press("Add to the pad")
    tab.shows("Won by South and North", ".game-over")
    tab.shows("too many sets", ".game-over")


def test_the_old_score_goes_during_a_wait_and_a_late_reply_is_dropped(tab):
    # The replies about 95 points are read whole, and held back.
    tab.page.add_init_script("""
      const fetched = window.fetch;
      const released = new Promise((resolve) => { window.release = resolve; });
      window.fetch = async (url, options) => {
        const response = await fetched(url, { ...options, signal: undefined });
        if (!String(options?.body).includes('"card_points":95')) return response;
        const late = new Response(await response.blob());
        return released.then(() => late);
      };""")
    skat(opened(tab, "Skat"))
    tab.field("Declarer's points").fill("95")
    tab.shows("Waiting for the service")
    scores(tab)
    expect(tab.page.locator(".working")).to_have_count(0)
    tab.field("Declarer's points").fill("50")
    scores(tab, -40)
    tab.page.evaluate("() => { release(); return new Promise((done) => setTimeout(done, 300)); }")
    scores(tab, -40)


def test_a_lost_connection_hides_the_old_score_and_can_be_tried_again(tab):
    skat(opened(tab, "Skat"))
    with tab.failing("ERR_INTERNET_DISCONNECTED"):
        tab.page.context.set_offline(True)
        tab.field("Hand").check()
        tab.shows("The service cannot be reached.")
        scores(tab)
    tab.page.context.set_offline(False)
    tab.press("Try again")
    scores(tab, 30)
