"""Table: whole games, and what it shows of them."""

import pytest
from playwright.sync_api import expect

import cardref
from checks.desk.playing import (
    dealt,
    is_my_turn,
    last_exchange,
    make_any_move,
    play_out,
    totals,
)

# Rules under which a game is soon over.
SHORT = {
    "spades": {"hand_size": 3, "max_hands": 2, "tie": "draw"},
    "hearts": {"max_hands": 1, "tie": "draw"},
    "euchre": {"max_hands": 2, "tie": "draw"},
    "oh-hell": {"players": 7, "max_cards": 2, "schedule": "down"},
    "gin-rummy": {"target": 1},
    "whist": {"target": 1},
}


def is_fit_in_both_languages(tab):
    for language in ("Deutsch", "English"):
        tab.press(language)
        is_my_turn(tab)
        tab.speaks_to_people()
        tab.is_fit_for_all()


def to_the_end(tab):
    """The points of each hand, as the page shows them."""
    hands = []
    while True:
        play_out(tab)
        sums = tab.page.locator(".hand-over > .lines th:last-child").all_inner_texts()
        hands.append([int(each.replace("\N{MINUS SIGN}", "-")) for each in sums])
        if not tab.button("Next hand").count():
            return hands
        tab.press("Next hand")


@pytest.mark.parametrize(
    "game",
    [pytest.param(each, marks=pytest.mark.firefox) if each == "euchre" else each for each in SHORT],
)
def test_a_game_to_its_end(any_width, game):
    tab = dealt(any_width, game, "desk", **SHORT[game])
    is_my_turn(tab)
    make_any_move(tab)
    is_fit_in_both_languages(tab)
    hands = to_the_end(tab)
    assert totals(tab) == [sum(each) for each in zip(*filter(None, hands), strict=True)]
    reason = "target reached" if "target" in SHORT[game] else "all hands played"
    tab.shows(f"The game is over: {reason}.", ".game-over")
    is_fit_in_both_languages(tab)


def test_a_game_of_skat_to_its_end(any_width):
    tab = any_width.open("table")
    tab.choose("Skat")
    tab.choose("3", "Deals in the game")
    dealt(tab, "skat", "skat")
    assert len(to_the_end(tab)) == 3
    best = ("South", "West", "East")[totals(tab).index(max(totals(tab)))]
    tab.shows(f"Won by {best}", ".game-over")
    is_fit_in_both_languages(tab)


def test_skats_board_counts_the_skat_and_explains_its_totals(tab):
    dealt(tab, "skat", "skat", seats="All seats")
    expect(tab.page.locator(".hand button")).to_have_count(30)
    tab.press("Bid: 18")
    while is_my_turn(tab) and tab.button("Pass").count():
        tab.press("Pass")
    play_out(tab)
    score = last_exchange(tab)[1]["score"]
    tab.shows(f"Declarer{score['tricks_won']}{score['card_points']}", ".scoreboard ~ .scoreboard")
    tab.shows("Points with the skat", ".standing")
    _, own, others, total = tab.rows(".scoreboard:first-of-type")
    assert sorted(own) == sorted(["0", "0", "50" if score["won"] else "\N{MINUS SIGN}50"])
    assert sorted(others) == (["0", "0", "0"] if score["won"] else ["0", "40", "40"])
    tab.press("Next hand")
    tab.shows("Forehand", ".plate.e")
    assert tab.rows(".scoreboard")[-1] == total


@pytest.mark.parametrize("players", [2, 3, 4, 5, 6, 7])
def test_no_plate_and_no_card_lies_on_another(new_tab, players):
    tab = new_tab(viewport={"width": 360, "height": 740})
    game, rules = ("oh-hell", {"players": players}) if players > 2 else ("gin-rummy", {})
    dealt(tab, game, "round", **rules)
    for _ in range(2):
        assert is_my_turn(tab)
        make_any_move(tab)
    is_my_turn(tab)
    expect(tab.page.locator(".plate")).to_have_count(players)
    boxes = [each.bounding_box() for each in tab.page.locator(".plate, .ring .card").all()]
    boxes = [box for box in boxes if box["width"] > 30]  # not the small cards on a plate
    for at, one in enumerate(boxes):
        for other in boxes[:at]:
            assert any(
                min(one[start] + one[size], other[start] + other[size])
                <= max(one[start], other[start]) + 1
                for start, size in (("x", "width"), ("y", "height"))
            )


def test_only_the_visitors_cards_are_on_the_table(tab):
    assert is_my_turn(dealt(tab, "skat", "desk"))
    expect(tab.page.locator(".board .card:not(.back)")).to_have_count(10)


def test_a_game_without_tricks_has_its_piles_in_the_middle(tab):
    assert is_my_turn(dealt(tab, "gin-rummy", "desk", seats="All seats"))
    stock, discards = tab.page.locator(".piles > *").all()
    expect(stock.get_by_text("Stock (31)")).to_be_visible()
    expect(stock.locator(".back")).to_be_visible()
    expect(discards.locator(".card:not(.back)")).to_be_visible()


def test_a_card_that_the_dealer_puts_away_is_not_named(tab):
    dealt(tab, "euchre", "desk", seats="All seats")
    assert is_my_turn(tab)
    tab.page.locator(".moves.due button", has_text="Call").or_(
        tab.page.locator(".moves.due fieldset button")
    ).first.click()
    assert is_my_turn(tab)
    make_any_move(tab)
    expect(tab.page.locator(".plate:has-text('Dealer') q")).to_have_text("Discard")


def test_cards_stay_face_down_while_a_blind_nil_can_be_bid(tab):
    assert is_my_turn(dealt(tab, "spades", "desk", blind_nil_deficit=0))
    expect(tab.page.locator(".hand .back")).to_have_count(13)
    tab.press("Look at the cards")
    expect(tab.page.locator(".hand button")).to_have_count(13)


def test_table_talk_is_shown_at_the_speakers_seat(tab):
    assert is_my_turn(dealt(tab, "spades", "desk", seats="All seats", table_talk=True))
    tab.button("Tell partner: 0").first.click()
    tab.shows("Told partner: 0", ".felt")


def test_it_says_which_cards_are_trumps_and_whose_bid_is_advice(tab):
    assert is_my_turn(dealt(tab, "spades", "desk", "street", first_hand="bid"))
    trumps = tab.page.get_by_role("group", name="Trumps").get_by_role("img")
    assert [card.get_attribute("aria-label") for card in trumps.all()[:5]] == [
        "Big joker",
        "Little joker",
        "Two of diamonds",
        "Two of spades",
        "Ace of spades",
    ]
    plates = tab.page.locator(".plate").all_inner_texts()
    dealer = next(seat for seat, text in enumerate(plates) if "Dealer" in text)
    advisers = {seat for seat, text in enumerate(plates) if "Only advises" in text}
    assert advisers == {(dealer + 1) % 4, (dealer + 2) % 4}


def test_it_says_what_the_standing_bid_is(tab):
    dealt(tab, "skat", "desk", seats="All seats").field("Bid").select_option("22")
    tab.press("Bid: 22")
    tab.shows("Bid: 22", ".strip")


def test_a_deal_that_is_passed_in_has_no_score(tab):
    dealt(tab, "skat", "desk", seats="All seats")
    for _ in range(3):
        assert is_my_turn(tab)
        tab.press("Pass")
    tab.shows("The hand ends without a score")


def test_at_the_pub_it_says_that_such_a_deal_is_a_ramsch(tab):
    assert is_my_turn(dealt(tab, "skat", "desk", "stammtisch"))
    tab.press("Pass")
    tab.shows("Ramsch", ".strip")
    play_out(tab)
    west, east, south = last_exchange(tab)[1]["score"]["seat_points"]
    assert totals(tab) == [south, west, east]


def test_the_stand_ins_consent_to_a_late_concession(tab):
    assert is_my_turn(dealt(tab, "skat", "skat"))
    tab.field("Bid").select_option("120")
    tab.press("Bid: 120")
    while is_my_turn(tab) and tab.page.locator(".hand button").count() != 7:
        make_any_move(tab)
    tab.press("Concede")
    tab.page.get_by_role("dialog").get_by_role("button", name="Concede").click()
    tab.shows("South: Lost", ".hand-over")


def test_a_hint_has_the_values_of_analyse(tab):
    assert is_my_turn(dealt(tab, "euchre", "desk"))
    tab.press("Hint")
    values = tab.page.locator(".values button > b")
    values.first.wait_for()
    asked = last_exchange(tab)[0]
    analysis = cardref.referee("euchre").analyse(**asked)
    shown = [float(each.replace("\N{MINUS SIGN}", "-")) for each in values.all_inner_texts()]
    assert shown == [each.value for each in analysis.moves[:5]]


def test_the_computer_thinks_as_hard_as_it_is_told(tab):
    tab.open("table").field("The computer").select_option("Thinks briefly")
    with tab.page.expect_request("**/suggest") as asked:
        assert is_my_turn(dealt(tab, "euchre", "desk"))
        make_any_move(tab)
    assert asked.value.post_data_json["effort"] == 1


def test_a_finished_hand_shows_where_it_was_lost_and_leads_back_there(tab):
    assert is_my_turn(dealt(tab, "spades", "desk", hand_size=4))
    play_out(tab)
    slip = tab.page.locator(".slip-of-hand").first
    expect(slip).to_contain_text("Better:")
    number = int(slip.locator("b").first.inner_text().removeprefix("South, move "))
    slip.get_by_role("button").click()
    assert is_my_turn(tab)
    expect(tab.page.locator(".hand button")).to_have_count(min(4, 6 - number))
