"""`suggest` in Spades: what any player would do in a clear position, and how well it plays."""

import pytest

from tests.games.spades.positions import after_bids, bid, dealt, holding, look, pass_cards, spades
from tests.support.stand_ins import spades_game, spades_points

WEAK = "2C 3C 5C 8C 2D 4D 7D 9D 3H 4H 6H 2S 4S"
# Three top spades and two side aces.
STRONG = "AS KS QS AH 2H 3H AD 2D 3D 2C 3C 4C 5C"
ACE_OF_SPADES = WEAK.replace("4S", "AS")


def suggested(state, seat=0):
    return spades.ask("suggest", state=state, seat=seat)["move"]


def alone(hand, **options):
    return dealt(hand, None, None, None, **options)


@pytest.mark.parametrize(
    ("hand", "rules", "call"),
    [
        (STRONG, {}, 5),
        (WEAK, {}, "nil"),
        (WEAK, {"nil": False}, 1),
        (ACE_OF_SPADES, {}, 1),
        (WEAK, {"preset": "mirror"}, 2),
        (WEAK, {"preset": "whiz"}, "nil"),
        (STRONG, {"preset": "whiz"}, 3),
        (WEAK, {"preset": "suicide"}, "nil"),
        (ACE_OF_SPADES, {"preset": "suicide"}, 1),
    ],
)
def test_the_first_bid(hand, rules, call):
    assert suggested(alone(hand, **rules)) == bid(0, call)


@pytest.mark.parametrize(
    ("partners", "rules", "call"),
    [("nil", {}, 1), (1, {"min_team_bid": 4}, 3), (3, {}, "nil")],
)
def test_a_weak_hand_bids_with_its_partner_in_mind(partners, rules, call):
    state = after_bids(alone(WEAK, dealer=1, **rules), partners, 3)
    assert suggested(state) == bid(0, call)


def test_a_seat_that_has_not_seen_its_cards_looks_even_before_its_turn():
    state = dealt(scores=[0, 100])
    assert [suggested(state, seat) for seat in range(4)] == [look(0), None, look(2), None]
    assert suggested(spades.after(state, look(2)), 2) is None


def test_a_nil_passes_its_aces_and_gets_low_cards_back():
    state = dealt("AS 2H AD 3C", None, "KS 2S 2C 4D", None, nil_pass=2)
    state = after_bids(state, "nil", 1, 1, 1)
    assert suggested(state) == pass_cards(0, "AS AD")
    assert suggested(spades.after(state, suggested(state)), 2) == pass_cards(2, "2C 4D")


@pytest.mark.parametrize(
    ("hand", "trick", "bids", "won", "card"),
    [
        pytest.param("AH 3H 4C", "", [4, 3, 3, 3], [3, 3, 2, 2], "AH", id="cashes an ace"),
        pytest.param("AH QH 3H", "9H 2H JH", [4, 3, 3, 3], [3, 3, 2, 2], "QH", id="wins cheaply"),
        pytest.param("AH QH 3H", "9H JH 2H", [4, 3, 3, 3], [3, 3, 2, 2], "3H", id="spares partner"),
        pytest.param("KS 2S 4C", "9H 2H JH", [4, 3, 3, 3], [3, 3, 2, 2], "2S", id="ruffs low"),
        pytest.param("AH TH 3H", "9H 2H JH", [2, 2, 2, 2], [3, 3, 2, 2], "TH", id="avoids a bag"),
        pytest.param("AH TH 3H", "JH", ["nil", 3, 3, 3], [0, 3, 4, 3], "TH", id="ducks on nil"),
        pytest.param("AH QH 3H", "9H JH 2H", [4, 3, "nil", 3], [4, 3, 0, 3], "QH", id="covers"),
        pytest.param("AH 8H 3H", "4H 2H 9H", [9, 3, 3, "nil"], [3, 3, 4, 0], "8H", id="sets a nil"),
    ],
)
def test_the_card(hand, trick, bids, won, card):
    state = holding(hand, trick, bids=bids, tricks_won=won, past_tricks=None, spades_broken=True)
    assert suggested(state)["card"] == card


def test_a_choice_of_cards_needs_the_bids_and_the_tricks_but_a_forced_card_does_not():
    missing = spades.missing("suggest", state=holding("AH 3H", "9H"), seat=0)
    assert missing == ["/state/bids", "/state/tricks_won", "/state/past_tricks"]
    assert suggested(holding("AH 3C", "9H"))["card"] == "AH"


def test_a_lead_that_hidden_cards_decide_is_not_guessed():
    state = after_bids(alone("AS KS QS AH 2H", first_lead="lowest_club"), 1, 1, 1, 1)
    assert spades.missing("suggest", state=state, seat=0) == ["/state/hands"]


@pytest.mark.parametrize("seed", range(3))
def test_four_seats_finish_a_game_to_500_within_25_hands(seed):
    hands = list(spades_game(seed))
    assert (len(hands) <= 25, hands[-1].outcome.reason) == (True, "target")


def test_it_outscores_random_cards_on_the_same_bids():
    suggested_cards, random_cards = map(sum, zip(*map(spades_points, range(15)), strict=True))
    assert suggested_cards > random_cards + 15 * 20
