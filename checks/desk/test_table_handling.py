"""Table: rulings, slips of the finger, and what interrupts a game."""

import json
import subprocess

import pytest
from playwright.sync_api import expect

from checks.desk.playing import command, dealt, is_my_turn, last_exchange
from checks.desk.tab import NARROW


def with_hearts_led(tab):
    """South has played to the first trick, and holds the 7 and the 9 of hearts."""
    dealt(tab, "spades", "picture").press("3")
    tab.page.locator(".board[aria-busy=false] .playable").first.click()
    tab.shows("Tricks: 1", ".felt")
    assert is_my_turn(tab)
    return tab


def run(shell_command):
    return json.loads(subprocess.run(["sh", "-c", shell_command], capture_output=True).stdout)


@pytest.mark.firefox
def test_an_illegal_card_gets_its_ruling_which_covers_no_card(any_width):
    tab = with_hearts_led(any_width)
    tab.press("Eight of spades")
    tab.shows("Hearts were led and South holds 7♥ and 9♥.", ".ruling")
    tab.shows("A player who holds the suit led must play it.", ".ruling")
    expect(tab.page.locator(".hand button")).to_have_count(12)
    expect(tab.page.locator(".ruling")).to_be_in_viewport(ratio=1)
    hand, ruling = (tab.page.locator(each).bounding_box() for each in (".hand", ".ruling"))
    assert hand["y"] + hand["height"] <= ruling["y"]
    tab.is_fit_for_all()
    tab.speaks_to_people()
    tab.press("Deutsch")
    tab.shows("Herz-Sieben", ".ruling")
    tab.speaks_to_people()


def test_undo_after_a_refused_card_takes_back_only_that(tab):
    with_hearts_led(tab).press("Eight of spades")
    tab.shows("Illegal.")
    tab.press("Undo")
    assert is_my_turn(tab)
    expect(tab.page.locator(".ruling")).to_have_count(0)
    expect(tab.page.locator(".hand button")).to_have_count(12)
    tab.press("Undo")
    expect(tab.page.locator(".hand button")).to_have_count(13)


def test_a_ruling_on_a_card_out_of_turn_stays_while_the_others_play_on(tab):
    with_hearts_led(tab).field("The others move at once").uncheck()
    tab.page.clock.install()
    tab.page.clock.pause_at("2100-01-01")
    tab.press("Seven of hearts")
    expect(tab.page.locator(".hand button")).to_have_count(11)
    tab.has_its_answers()
    tab.press("Eight of spades")
    tab.shows("not South's", ".ruling")
    tab.field("The others move at once").check()
    tab.page.clock.resume()
    assert is_my_turn(tab)
    tab.shows("not South's", ".ruling")
    tab.press("Close")
    expect(tab.page.locator(".ruling")).to_have_count(0)


def test_the_second_tap_of_two_does_not_land_on_what_has_come_under_it(tab):
    assert is_my_turn(dealt(tab, "spades", "picture", seats="All seats"))
    tab.press("3")
    tab.shows("Bid: 3", ".felt")
    assert is_my_turn(tab)
    before = last_exchange(tab)
    for control in (tab.button("4"), tab.button("Concede").first):
        control.dispatch_event("click", {"detail": 2})
    assert is_my_turn(tab)
    assert last_exchange(tab) == before
    expect(tab.page.get_by_role("dialog")).to_have_count(0)


def centre(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_double_tap_does_not_answer_the_question_that_it_raises(tab):
    with_hearts_led(tab).press("Concede")
    yes = tab.page.get_by_role("dialog").get_by_role("button", name="Concede")
    yes.dispatch_event("click", {"detail": 2})
    expect(yes).to_be_visible()


def test_quick_taps_on_different_cards_all_count(new_tab):
    tab = dealt(new_tab(viewport=NARROW, has_touch=True), "hearts", "desk")
    assert is_my_turn(tab)
    for place in [centre(card) for card in tab.page.locator(".hand button").all()[:3]]:
        tab.page.touchscreen.tap(*place)
    expect(tab.button("Pass cards (3)")).to_be_enabled()


def test_the_review_names_a_concession(tab):
    with_hearts_led(tab).press("Concede")
    tab.page.get_by_role("dialog").get_by_role("button", name="Concede").click()
    tab.shows("Concede", ".slip-of-hand:has-text('choice')")


@pytest.mark.parametrize(
    ("button", "answer", "then"),
    [("Concede", "Concede", "The game is over: conceded."), ("Deal", "Begin another", "Bid")],
)
def test_it_asks_before_a_game_is_given_up(tab, button, answer, then):
    with_hearts_led(tab).press(button, "Cancel")
    expect(tab.page.locator(".hand button")).to_have_count(12)
    tab.press(button)
    tab.page.get_by_role("dialog").get_by_role("button", name=answer).click()
    tab.shows(then, ".board :is(.game-over, legend)")


def test_the_curl_gets_the_same_reply(tab):
    with_hearts_led(tab).unfold("For developers")
    tab.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    tab.press("Copy")
    expect(tab.button("Copied")).to_be_visible()
    assert tab.page.evaluate("navigator.clipboard.readText()") == command(tab)
    assert run(command(tab)) == last_exchange(tab)[1]


def test_a_seed_with_quotes_stays_text_in_the_curl(tab):
    seed = "it's $(echo run) `echo run` \\"
    assert is_my_turn(dealt(tab, "spades", seed, seats="All seats"))
    assert run(command(tab))["seed"] == seed


def test_a_game_outlasts_a_reload_the_back_button_and_a_lost_connection(tab):
    dealt(tab, "spades", "", seats="All seats").press("3")
    tab.shows("Bid: 3", ".felt")
    before = last_exchange(tab)
    tab.page.reload()
    tab.page.get_by_role("link", name="The API").click()
    tab.page.go_back()
    assert is_my_turn(tab)
    assert last_exchange(tab) == before
    with tab.failing("ERR_INTERNET_DISCONNECTED"):
        tab.page.context.set_offline(True)
        tab.press("Nil")
        tab.shows("The service cannot be reached.")
    tab.page.context.set_offline(False)
    tab.press("Try again")
    tab.shows("Bid: Nil", ".felt")


def test_during_a_wait_the_old_table_is_dimmed_and_the_page_says_so(any_width):
    tab, held = with_hearts_led(any_width), []
    tab.page.route("**/apply", lambda route: held.append(route), times=1)
    tab.press("Seven of hearts")
    expect(tab.page.get_by_text("Waiting for the service…")).to_be_in_viewport()
    expect(tab.page.locator(".felt")).to_have_css("opacity", "0.4")
    held[0].continue_()
    expect(tab.page.locator(".hand button")).to_have_count(11)
    expect(tab.page.locator(".felt")).to_have_css("opacity", "1")


def test_a_trick_is_played_by_keyboard_alone(tab):
    dealt(tab, "spades", "picture")
    tab.button("3").press("Enter")
    assert is_my_turn(tab)
    # The bids are gone, and the keyboard has stayed at the table.
    expect(tab.page.locator(".board")).to_be_focused()
    for _ in range(13):
        tab.page.keyboard.press("Tab")
        if tab.page.locator(".playable:focus").count():
            break
    tab.page.keyboard.press("Enter")
    tab.shows("Tricks: 1", ".felt")
