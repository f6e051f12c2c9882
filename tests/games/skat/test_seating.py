"""Who deals next and to whom, and rows that carry their `seats`."""

import pytest

from tests.games.skat.positions import PUB, picked, skat
from tests.games.skat.test_lists import FIVE, FOUR, PASSED, RAMSCH, THREE, hearts, kept, totals


def coming(*sheet, **heading):
    return picked(kept(*sheet, **heading)["next"], "dealer", "seats")


@pytest.mark.parametrize(
    ("names", "seats"),
    [
        (THREE, [[1, 2, 0], [2, 0, 1], [0, 1, 2]]),
        (FOUR, [[1, 2, 3], [2, 3, 0], [3, 0, 1], [0, 1, 2]]),
        (FIVE, [[1, 2, 4], [2, 3, 0], [3, 4, 1], [4, 0, 2], [0, 1, 3]]),
    ],
)
def test_the_first_name_deals_first_and_the_deal_passes_to_the_left(names, seats):
    for played in range(len(names) + 1):
        dealer = played % len(names)
        answer = kept(*[PASSED] * played, names=names)
        assert answer["next"] == {"dealer": dealer, "seats": seats[dealer], "bock": 0}


def test_the_deal_goes_on_from_a_dealer_that_a_row_names():
    assert coming({**PASSED, "dealer": 2}, names=FOUR) == (3, [0, 1, 2])
    assert coming({**PASSED, "dealer": 2}, hearts(0, 20), names=FOUR) == (0, [1, 2, 3])


def test_seats_show_who_dealt_since_forehand_deals_next():
    assert coming({**PASSED, "seats": [3, 4, 1]}, names=FIVE) == (3, [4, 0, 2])


@pytest.mark.parametrize(
    ("said", "dealer"),
    [
        ({}, 1),
        ({"dealer": 2}, 3),
        ({"dealer": 7}, 1),
        ({"seats": []}, 1),
        ({"seats": [9, 1, 2]}, 1),
    ],
)
def test_a_row_that_cannot_be_scored_passes_the_deal_on(said, dealer):
    answer = kept(hearts(0, 20, bid=19, **said), names=FOUR)
    assert (answer["complete"], answer["next"]["dealer"]) == (False, dealer)


def test_nobody_deals_once_the_list_has_ended():
    assert kept(PASSED, PASSED, games=3)["next"]["dealer"] == 2
    assert kept(PASSED, PASSED, PASSED, games=3)["next"] is None


@pytest.mark.parametrize("dealer", [{}, {"dealer": 2}])
def test_with_seats_the_declarer_is_a_seat(dealer):
    won, lost = (hearts(2, value, seats=[3, 4, 1], **dealer) for value in (20, -20))
    assert totals(kept(won, lost, names=FIVE)) == [[0, 70, 0, 0, 0], [24, -20, 24, 24, 24]]


def test_with_seats_a_ramsch_is_by_seat_and_names_its_players():
    (row,) = kept({**RAMSCH, "seats": [3, 0, 1]}, names=FOUR, rules=PUB)["rows"]
    assert picked(row, "seat_points", "totals") == ([0, -55, 0], [-55, 0, 0, 0])
    assert [picked(line, "side", "player") for line in row["lines"]] == [(1, 0)]
    assert "Ada took most" in row["recital"]


def test_without_seats_a_ramsch_of_five_is_in_the_order_of_the_names():
    # Cem deals, and Ada is the third to his left. That leaves Ben, Dora and Eve.
    assert totals(kept({**RAMSCH, "dealer": 2}, names=FIVE, rules=PUB)) == [[0, 0, 0, -55, 0]]


def test_a_slip_in_a_row_with_seats_is_carried_for_the_right_player():
    slip = hearts(0, 30, seats=[1, 2, 3], claimed={"points": 40})
    answer = kept(slip, {**PASSED, "claimed": {"totals": [0, 90, 0, 0]}}, names=FOUR)
    assert [row["carried"] for row in answer["rows"]] == [False, True]


@pytest.mark.parametrize(
    ("row", "field", "code"),
    [
        (hearts(0, 20, seats=[1, 2]), "seats", "wrong_length"),
        (hearts(0, 20, seats=[1, 2, 3, 4]), "seats", "wrong_length"),
        (hearts(0, 20, seats=[1, 2, 5]), "seats/2", "no_such_seat"),
        (hearts(0, 20, seats=[1, 2, 1]), "seats/2", "seated_twice"),
        (hearts(3, 20, seats=[1, 2, 4]), "declarer", "no_such_seat"),
        (hearts(0, 20, seats=[1, 2, 3], dealer=0), "seats", "wrong_seats"),
        (hearts(0, 20, seats=[1, 2, 4], dealer=5), "dealer", "no_such_seat"),
        (hearts(1, 20, dealer=1), "declarer", "dealer_sits_out"),
        (hearts(4, 20, dealer=1), "declarer", "third_sits_out"),
    ],
)
def test_a_row_that_seats_its_players_impossibly_adds_nothing(row, field, code):
    (scored,) = kept(row, names=FIVE)["rows"]
    found = [picked(each, "pointer", "code") for each in scored["problem"]["errors"]]
    assert (found, scored["totals"]) == ([(f"/sheet/0/{field}", code)], [0] * 5)


def test_wrong_seats_are_told_the_right_ones():
    body = {"names": FOUR, "sheet": [{**PASSED, "dealer": 2, "seats": [1, 2, 3]}]}
    for language, due in [("en", "players 3, 0 and 1."), ("de", "die Spieler 3, 0 und 1.")]:
        reply = skat.client.post("/v1/skat/score-game", body, HTTP_ACCEPT_LANGUAGE=language)
        assert reply.json["rows"][0]["problem"]["detail"].endswith(due)


def errors_of(row, names):
    (scored,) = kept(row, names=names, rules=PUB)["rows"]
    return [(each["pointer"], each["message"]) for each in scored["problem"]["errors"]]


@pytest.mark.parametrize(
    ("row", "pointer", "ends"),
    [
        ({"declarer": 0, "dealer": 0, "value": 18, "won": True}, "declarer", "so cannot declare."),
        ({"ramsch": {"losers": [0], "points": 9}, "dealer": 0}, "ramsch/losers/0", "in a Ramsch."),
        (
            {"ramsch": {"winners": [0], "points": 9}, "dealer": 0},
            "ramsch/winners/0",
            "in a Ramsch.",
        ),
        ({"declarer": 4, "value": 18, "won": True}, "declarer", "the list has players 0 to 3."),
        (
            {"declarer": 3, "seats": [1, 2, 3], "value": 18, "won": True},
            "declarer",
            "seats 0 to 2.",
        ),
    ],
)
def test_a_row_that_names_someone_who_did_not_play_says_why(row, pointer, ends):
    ((at, message),) = errors_of(row, FOUR)
    assert (at, message[-len(ends) :]) == (f"/sheet/0/{pointer}", ends)


def test_every_player_that_a_row_names_is_checked():
    row = {"declarer": 7, "ramsch": {"losers": [8], "points": 9}}
    assert [at for at, _ in errors_of(row, FOUR)] == [
        "/sheet/0/declarer",
        "/sheet/0/ramsch/losers/0",
    ]


def test_a_ramsch_that_is_won_needs_no_dealer_and_scores_only_for_its_winner():
    (row,) = kept({"ramsch": {"winners": [3], "points": 120}}, names=FOUR, rules=PUB)["rows"]
    assert row["game_points"] == [0, 0, 0, 120]


def test_whoever_sits_out_gains_nothing_by_a_ramsch():
    row = {"ramsch": {"losers": [1], "points": 60}, "dealer": 0}
    assert kept(row, names=FOUR, rules=PUB)["rows"][0]["game_points"] == [0, -60, 0, 0]
