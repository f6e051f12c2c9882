"""The `row` that ends a hand. The conformance suite shows that it scores as the hand did."""

import pytest

import cardref
from tests.games.skat.positions import (
    ALL_PASS,
    DEAL,
    FOULS,
    ISS,
    JACKS_ONLY,
    PUB,
    UNSEEN,
    WIN,
    applied,
    concede,
    dealt,
    declared,
    early_end,
    lines,
    move,
    picked,
    plays,
    ramsch,
)
from tests.games.skat.test_lists import THREE, kept

HEARTS = {"declarer": 0, "contract": {"game": "hearts", "hand": False, "ouvert": False}, "bid": 18}
RULING = ("won", "value", "points", "overbid", "matadors", "seat_points")
# Seat 0 has the club jack, and seat 1 the three others.
ONE_JACK = (
    "JC AH TH KH QH AC TC AS TS AD",
    "JS JH JD 9H KC QC KS QS TD KD",
    "8H 7H 9C 8C 9S 8S QD 9D 8D 7D",
    "7C 7S",
)


def row_of(state, *moves):
    """The row of the hand that the moves end, which must give the same ruling on a list."""
    reply = applied(state, *moves)
    (scored,) = kept(reply["row"], rules=state["rules"])["rows"]
    assert picked(scored, *RULING) == picked(reply["score"], *RULING)
    assert lines(scored) == lines(reply["score"])
    return reply["row"]


def test_a_game_has_its_figures_and_no_dealer():
    assert row_of(declared(), *WIN) == {**HEARTS, "matadors": 2, "card_points": 95, "tricks_won": 8}


def test_doublings_are_noted():
    row = row_of(declared(rules=PUB, bock=2), move("kontra", 1), move("re", 0), *WIN)
    assert picked(row, "kontra", "re", "bock") == (True, True, 2)


def test_a_deal_passed_in_has_a_row_but_no_score():
    assert picked(applied(dealt(), *ALL_PASS), "row", "score") == ({"passed": True}, None)


def test_a_ramsch_is_by_seat_with_the_skat():
    assert row_of(dealt(rules=PUB), *ALL_PASS, *JACKS_ONLY) == ramsch([88, 32, 0], [8, 2, 0])


def test_a_concession_has_the_figures_so_far_even_where_the_score_adds_the_rest():
    row = row_of(declared(rules=ISS), *WIN[:6], *concede(1, 2))
    assert picked(row, "card_points", "tricks_won") == (11, 2)
    assert row["early_end"] == early_end("defenders", 0, 0)


def test_a_revoke_that_is_found_later_has_the_figures_at_the_fault():
    state = declared(deal=(DEAL[0], None, None, DEAL[3]), rules=FOULS)
    row = row_of(state, *plays("0 JC 8H 7H", "0 AH 7C 8C", "0 JS JH"))
    assert picked(row, "card_points", "tricks_won") == (5, 1)


def test_the_cards_stand_for_the_matadors_when_the_other_jacks_decide():
    row = row_of(declared("hearts hand schwarz", ONE_JACK), *concede(1))
    assert sorted(row["cards"]) == sorted(f"{ONE_JACK[0]} {ONE_JACK[3]}".split())
    assert "matadors" not in row


@pytest.mark.parametrize(
    ("contract", "rules", "at", "moves", "result"),
    [
        ("hearts hand", {}, 18, concede(1), {"won": True}),
        ("hearts hand", {}, 40, concede(1), {"won": True, "schneider": True}),
        ("hearts hand", {}, 120, concede(1), {"won": False}),
        ("hearts hand schwarz", {}, 18, concede(1), {"won": False}),
        ("hearts hand schneider", ISS, 18, concede(1, 2), {"won": True, "schwarz": True}),
        ("hearts hand schneider", ISS, 120, concede(1, 2), {"won": True, "schwarz": True}),
    ],
)
def test_where_unseen_cards_leave_a_figure_open_the_row_has_the_result(
    contract, rules, at, moves, result
):
    row = row_of(declared(contract, (*ONE_JACK[:2], None, None), rules, at=at), *moves)
    assert {**row, "contract": ""} == {**HEARTS, "contract": "", "bid": at, "matadors": 1, **result}


def test_a_declarer_who_is_given_the_rest_needs_no_card_points():
    row = row_of(declared("hearts hand", (*DEAL[:2], None, None), ISS), *concede(1, 2))
    assert row.keys() == {"declarer", "contract", "bid", "matadors", "tricks_won", "early_end"}


def test_a_null_needs_no_card_points():
    row = row_of(declared("null", UNSEEN), *plays("0 AC 7C 8C"))
    assert row.keys() == {"declarer", "contract", "bid", "tricks_won"}


def test_a_hand_whose_score_is_unknown_has_no_row():
    assert picked(applied(declared(deal=UNSEEN), *concede(0)), "row", "score") == (None, None)


def test_the_library_takes_a_row_back_as_it_is():
    referee = cardref.referee("skat")
    row = referee.replay(state=declared(), moves=WIN).row
    seats = referee.score_game(names=THREE, sheet=[]).next.seats
    sheet = referee.score_game(names=THREE, sheet=[row, {**row, "seats": seats}])
    assert [each.totals for each in sheet.rows] == [(90, 0, 0), (90, 90, 0)]


def test_a_ramsch_in_a_bock_round_says_so():
    assert row_of(dealt(rules=PUB, bock=1), *ALL_PASS, *JACKS_ONLY)["bock"] == 1


@pytest.mark.parametrize(("cards_played", "moves"), [(1, WIN[:3]), (2, WIN[:4])])
def test_on_the_server_a_declarer_who_gives_up_says_how_far_he_was(cards_played, moves):
    row = row_of(declared(rules=ISS), *moves, *concede(0))
    assert row["early_end"]["declarer_cards_played"] == cards_played


def test_a_rows_cards_are_in_the_order_of_the_deck():
    row = row_of(declared(deal=ONE_JACK), *concede(1))
    assert " ".join(row["cards"]) == "7C TC JC AC AD TH QH KH AH 7S TS AS"
