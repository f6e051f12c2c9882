"""Table."""

import json
import subprocess

from playwright.sync_api import expect

import cardref


def dealt(tab, game, seed, preset=None, seats="South alone"):
    tab.open("table").choose(game)
    if preset:
        tab.field("Preset").select_option(preset)
    tab.choose(seats)
    tab.field("The others move at once").check()
    tab.field("Seed, to get the same cards again").fill(seed)
    tab.press("Deal")
    return tab


def is_my_turn(tab):
    """Waits for that, or for the end of the hand."""
    tab.page.locator(".board[aria-busy=false] :is(.seat.due, .hand-over)").wait_for()
    return not tab.page.locator(".hand-over").count()


def follow_the_hint(tab):
    tab.press("Hint")
    hint = tab.page.locator("mark").inner_text().removeprefix("Hint: ")
    cards = tab.page.locator(".hand .hinted").all()
    for card in cards:
        card.click()
    if ": " in hint or hint == "Pass cards":
        tab.page.locator(".moves.due button").click()
    elif not cards:
        choice = hint.removeprefix("Bid ")
        menu = tab.page.locator(f".moves.due select:has(option:text-is({choice!r}))")
        if menu.count():
            menu.select_option(choice)
        tab.button(hint).or_(tab.button(choice)).click()


def play_out(tab):
    while is_my_turn(tab):
        follow_the_hint(tab)


def last_exchange(tab):
    command = tab.page.locator("pre.command").inner_text()
    return command, json.loads(tab.page.locator("pre.reply").inner_text())


def by_suggestion(game, **deal):
    """The reply to a hand's last move, if every seat follows `suggest`."""
    referee = cardref.referee(game)
    reply = referee.deal(**deal)
    while reply.legal_moves:
        move = referee.suggest(state=reply.state, seat=reply.legal_moves[0].seat).move
        reply = referee.apply(state=reply.state, move=move)
    return reply


def test_a_game_of_spades_to_its_end(any_width):
    tab = any_width.open("table")
    tab.unfold("House rules")
    rules = {"hand_size": 4, "max_hands": 2, "tie": "draw"}
    options = cardref.referee("spades").rules().options
    tab.field(options["hand_size"].title).fill("4")
    tab.field(options["max_hands"].title).fill("2")
    tab.field(options["tie"].title).select_option("draw")
    tab.shows("3 changed")
    play_out(dealt(tab, "Spades", "desk"))
    first = by_suggestion("spades", rules=rules, seed="desk")
    tab.shows(first.score.lines[0].message.partition(" bid ")[2], ".hand-over")
    tab.is_fit_for_all()
    tab.press("Next hand")
    tab.shows("deal 2")
    play_out(tab)
    last = by_suggestion("spades", state=first.state, seed="desk/2").state
    assert [int(row[-1]) for row in tab.rows(".scoreboard")] == list(last.scores)
    tab.shows("Won by " + ("South and North", "West and East")[last.outcome.winners[0]])
    expect(tab.button("Next hand")).to_have_count(0)


def test_a_hand_of_skat_with_all_seats_and_the_next_deal(any_width):
    tab = dealt(any_width, "Skat", "skat", seats="All seats")
    expect(tab.page.locator(".hand button")).to_have_count(30)
    tab.is_fit_for_all()
    play_out(tab)
    ended = by_suggestion("skat", dealer=2, seed="skat")
    tab.shows(ended.score.recital, ".hand-over")
    # South deals first, so West is seat 0.
    declarer = tab.rows(".scoreboard")[(ended.state.declarer + 1) % 3]
    assert int(declarer[-1]) == ended.score.points + (50 if ended.score.won else -50)
    tab.press("Next hand")
    tab.shows("Forehand", ".plate.east")
    assert tab.rows(".scoreboard")[(ended.state.declarer + 1) % 3][-1] == declarer[-1]


def test_an_illegal_card_gets_its_ruling_and_the_curl_gets_the_same(any_width):
    tab = dealt(any_width, "Spades", "picture")
    tab.press("3")
    tab.page.locator(".board[aria-busy=false] .playable").first.click()
    tab.shows("1 trick", ".felt")
    assert is_my_turn(tab)
    tab.press("8 of spades")
    tab.shows("Hearts were led and South holds 7H and 9H.", ".ruling")
    tab.shows("A player who holds the suit led must play it.", ".ruling")
    expect(tab.page.locator(".hand button")).to_have_count(12)
    tab.is_fit_for_all()
    tab.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    tab.press("Copy")
    expect(tab.button("Copied")).to_be_visible()
    command, shown = last_exchange(tab)
    assert tab.page.evaluate("navigator.clipboard.readText()") == command
    assert json.loads(subprocess.run(["sh", "-c", command], capture_output=True).stdout) == shown
    tab.press("Undo")
    expect(tab.page.locator(".hand button")).to_have_count(13)
    expect(tab.page.locator(".ruling")).to_have_count(0)


def test_a_seed_with_quotes_stays_text_in_the_curl(tab):
    seed = "it's $(echo run) `echo run` \\"
    assert is_my_turn(dealt(tab, "Spades", seed, seats="All seats"))
    command, _ = last_exchange(tab)
    printed = subprocess.run(["sh", "-c", command], capture_output=True).stdout
    assert json.loads(printed)["seed"] == seed


def test_only_the_visitors_cards_are_on_the_table(tab):
    assert is_my_turn(dealt(tab, "Skat", "desk"))
    expect(tab.page.locator(".board .card")).to_have_count(10)


def test_cards_stay_face_down_while_a_blind_nil_can_be_bid(tab):
    tab.open("table").unfold("House rules")
    options = cardref.referee("spades").rules().options
    tab.field(options["blind_nil_deficit"].title).fill("0")
    assert is_my_turn(dealt(tab, "Spades", "desk"))
    expect(tab.page.locator(".hand .back")).to_have_count(13)
    tab.press("Look at the cards")
    expect(tab.page.locator(".hand button")).to_have_count(13)


def test_table_talk_is_shown_at_the_speakers_seat(tab):
    tab.open("table").unfold("House rules")
    tab.field(cardref.referee("spades").rules().options["table_talk"].title).check()
    assert is_my_turn(dealt(tab, "Spades", "desk", seats="All seats"))
    tab.button("Tell partner 0").first.click()
    tab.shows("Tell partner 0", ".felt")


def test_a_game_outlasts_a_reload_the_back_button_and_a_lost_connection(tab):
    dealt(tab, "Spades", "", seats="All seats").press("3")
    tab.shows("Bid 3", ".felt")
    before = last_exchange(tab)
    tab.page.reload()
    tab.page.get_by_role("link", name="The API").click()
    tab.page.go_back()
    assert is_my_turn(tab)
    assert last_exchange(tab) == before
    with tab.failing("ERR_INTERNET_DISCONNECTED"):
        tab.page.context.set_offline(True)
        tab.press("Nil")
        tab.shows("The service cannot be reached.", ".board")
    tab.page.context.set_offline(False)
    tab.press("Try again")
    tab.shows("Bid Nil", ".felt")


def test_a_trick_is_played_by_keyboard_alone(tab):
    dealt(tab, "Spades", "picture")
    tab.button("3").press("Enter")
    assert is_my_turn(tab)
    # The bids are gone, and the keyboard has stayed at the table.
    expect(tab.page.locator(".board")).to_be_focused()
    for _ in range(13):
        tab.page.keyboard.press("Tab")
        if tab.page.locator(".playable:focus").count():
            break
    tab.page.keyboard.press("Enter")
    tab.shows("1 trick", ".felt")


def test_a_deal_that_is_passed_in_has_no_score(tab):
    play_out(dealt(tab, "Skat", "desk"))
    tab.shows("The hand ends without a score")


def test_at_the_pub_that_deal_is_a_schieberamsch(tab):
    play_out(dealt(tab, "Skat", "desk", "stammtisch"))
    ended = by_suggestion("skat", rules={"preset": "stammtisch"}, dealer=2, seed="desk")
    south, west, east = (int(row[-1]) for row in tab.rows(".scoreboard"))
    assert (west, east, south) == ended.score.seat_points
