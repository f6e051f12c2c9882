"""`suggest` in Skat: what any player would do in a clear position, and how well it plays."""

import pytest

from tests.games.skat.positions import (
    ALL_PASS,
    BOOK,
    DEAL,
    HIGH,
    LOW,
    PUB,
    WIN,
    auction_won,
    bid,
    calls,
    dealt,
    declared,
    discard,
    holding,
    move,
    skat,
)
from tests.support.notation import play
from tests.support.stand_ins import skat_games

# Hearts "without 2", unless the skat holds a black jack.
WITHOUT_TWO = ("JH JD AH TH KH QH 9H AC TC 7S", None, None, None)


def suggested(state, seat=0):
    return skat.ask("suggest", state=state, seat=seat)["move"]


def game_declared(state):
    while state["phase"] != "play":
        state = skat.after(state, suggested(state))
    return state["contract"]["game"], state["contract"]["hand"]


@pytest.mark.parametrize(
    ("deal", "rules", "last_held", "too_high"),
    [
        pytest.param(LOW, {}, 59, 60, id="null ouvert hand"),
        pytest.param(HIGH, {}, 144, 150, id="grand hand with 4"),
        pytest.param(HIGH, BOOK, 120, 121, id="no level for hand"),
    ],
)
def test_it_holds_up_to_the_value_of_its_game(deal, rules, last_held, too_high):
    for value, answer in ((last_held, "hold"), (too_high, "pass")):
        assert suggested(skat.after(dealt(deal, rules), bid(1, value))) == move(answer, 0)


def test_it_bids_one_step_at_a_time_and_passes_a_poor_hand():
    assert suggested(skat.after(dealt(), *calls("1:pass 2:pass"))) == bid(0, 18)
    assert suggested(dealt(HIGH), 1) == move("pass", 1)


def test_it_does_not_count_on_matadors_that_the_skat_may_take_away():
    # Grand hand is 96 without 2, but 72 with or without 1.
    assert suggested(skat.after(dealt(WITHOUT_TWO), bid(1, 77))) == move("pass", 0)


@pytest.mark.parametrize(
    ("deal", "at", "game"),
    [
        (HIGH, 18, ("grand", True)),  # it takes every trick, so it is played open
        (HIGH, 144, ("grand", True)),
        (LOW, 23, ("null", False)),
        (LOW, 59, ("null", True)),
        (DEAL, 72, ("grand", False)),  # with 2, no suit is worth over 48
    ],
)
def test_it_declares_a_game_that_is_worth_the_bid(deal, at, game):
    assert game_declared(auction_won(deal, at=at)) == game


def test_after_a_bid_that_no_game_reaches_it_still_declares_one_that_is_allowed():
    assert game_declared(auction_won(LOW, at=264))[0] != "null"


def test_it_lays_away_a_nulls_weak_spots():
    assert suggested(skat.after(auction_won(LOW), move("pick_up", 0))) == discard(0, "AH AD")


def test_declaring_needs_the_cards_that_were_laid_away():
    state = skat.after(auction_won(), move("pick_up", 0), discard(0, "QC 8S"))
    assert skat.missing("suggest", state=state | {"skat": None}, seat=0) == ["/state/skat"]


def test_the_declarer_draws_trumps():
    assert suggested(declared("hearts hand")) == play(0, "JC")


@pytest.mark.parametrize(
    ("game", "declarer", "hand", "trick", "card"),
    [
        pytest.param("hearts", 1, "TS 7S", "KS AS", "TS", id="smears on its partner's trick"),
        pytest.param("hearts", 2, "TS 7S", "KS AS", "7S", id="gives the declarer nothing"),
        pytest.param("hearts", 0, "JC AH", "KS AS", "AH", id="ruffs with its points"),
        pytest.param("null", 0, "7S 9S KS", "8S TS", "9S", id="ducks in a null"),
        pytest.param("null", 2, "7S KS", "8S TS", "7S", id="stays under a null's declarer"),
    ],
)
def test_the_card(game, declarer, hand, trick, card):
    hand = f"{hand} 7C 8C 9C QC 7D 8D 9D QD"[: 3 * 10 - 1]
    state = holding(f"{game} hand", hand, trick, declarer=declarer, past_tricks=[])
    assert suggested(state) == play(0, card)


def test_in_a_ramsch_it_throws_points_on_the_trick_of_another():
    state = skat.after(dealt(rules=PUB), *ALL_PASS, play(0, "AH"), play(1, "8H"), play(2, "7H"))
    assert suggested(skat.after(state, play(0, "TH"), play(1, "9H")), 2) == play(2, "KD")


def test_a_choice_of_cards_needs_the_tricks_but_a_forced_card_does_not():
    state = holding("grand", "AS 7S", "KS", declarer=1)
    assert skat.missing("suggest", state=state, seat=0) == ["/state/past_tricks"]
    assert suggested(holding("grand", "AS 7H", "KS")) == play(0, "AS")


def test_half_of_the_deals_are_played_most_are_won_and_none_is_overbid():
    games = skat_games(60)
    assert len(games) >= 30
    assert sum(game.score.won for game in games) >= 0.55 * len(games)
    assert not any(game.score.overbid for game in games)


@pytest.mark.parametrize("played", [4, 6], ids=["a defender's turn", "the declarer's"])
def test_either_defender_consents_to_a_late_concession_whoever_is_to_play(played):
    state = skat.after(declared(), *WIN[:played], move("concede", 0))
    assert [suggested(state, seat) for seat in (1, 2)] == [move("concede", 1), move("concede", 2)]
    assert (suggested(state) or {}).get("type") != "concede"
    over = skat.after(state, suggested(state, 2))
    assert (over["phase"], suggested(over, 1)) == ("over", None)
