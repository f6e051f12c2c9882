"""The option `bock_after`: on a list, in a tournament and in `verify`."""

import random

import pytest

import cardref
from tests.conformance.test_endings import random_hand
from tests.games.skat.positions import (
    ALL_PASS,
    DEAL,
    WIN,
    applied,
    calls,
    concede,
    declare,
    declared,
    early_end,
    facts,
    picked,
    plays,
    ramsch,
    skat,
)
from tests.support.notation import cards

STAMMTISCH = {"preset": "stammtisch"}
NAMES = ["Ada", "Ben", "Cem", "Dora", "Emil"]
PASSED = {"passed": True}


def game(*figures, **more):
    return {"declarer": 0, **facts(*figures, **more)}


NULL, GRAND_HAND = game("null", won=True), game("grand hand", 1, won=True)


def kept(*sheet, players=3, **options):
    return skat.ask("score-game", rules=STAMMTISCH | options, names=NAMES[:players], sheet=sheet)


def bock_deals(*sheet, **options):
    """How many of the games that follow are doubled. They come first, and once."""
    points = [row["points"] for row in kept(*sheet, *[NULL] * 16, **options)["rows"][len(sheet) :]]
    assert points == [46] * points.count(46) + [23] * points.count(23)
    return points.count(46)


@pytest.mark.parametrize(
    ("row", "rounds"),
    [
        (game("hearts", 1, 60), 1),
        (game("grand", 1, 60, 4), 1),
        (game("hearts", 1, 59), 0),
        (game("hearts", 1, 61), 0),
        (game("hearts", 1, won=False), 0),
        (game("null", None, 60, 4), 0),
        (ramsch([60, 60, 0], [5, 5, 0]), 0),
        (GRAND_HAND, 1),
        (game("grand ouvert", 4, won=True), 1),
        (game("grand", 1, won=True), 0),
        (game("clubs hand", 1, won=True), 0),
        (game("grand hand", 1, won=False), 0),
        (game("grand hand", 1, won=True, bid=96), 0),
        ({"declarer": 0, "value": 72, "won": True}, 0),
        ({"declarer": 0, "value": 72, "won": True, "kontra": True}, 1),
        (game("null", won=True, kontra=True), 1),
        (game("null", won=False, kontra=True), 0),
        (game("null", won=False, re=True), 1),
        (game("null", won=True, re=True), 2),
        (game("hearts", 1, 60, re=True), 2),
        (game("grand hand", 1, won=True, re=True), 3),
    ],
)
def test_each_cause_that_a_row_shows_adds_a_round(row, rounds):
    assert bock_deals(row) == 3 * rounds


@pytest.mark.parametrize(
    ("rule", "own", "end", "rounds"),
    [
        ("isko", 60, early_end("declarer", 40, 4), 0),
        ("isko", 40, early_end("defenders", 60, 4), 0),
        ("isko", 60, early_end("declarer", 60, 4), 1),
        ("isko", 60, {"by": "declarer", "how": "thrown"}, 1),
        ("isko", 40, early_end("defenders", 60, 4, how="thrown"), 1),
        ("iss", 60, early_end("declarer", 40, 4), 1),
        ("iss", 40, early_end("defenders", 60, 4), 1),
        ("iss", 60, early_end("defenders", 40, 4), 0),
    ],
)
def test_an_early_end_is_a_split_if_each_side_is_credited_with_60(rule, own, end, rounds):
    assert bock_deals(game("hearts", 1, own, 4, early_end=end), early_end=rule) == 3 * rounds


def test_a_game_that_the_server_stops_is_no_split():
    row = game("hearts schneider", 1, 60, 4)
    assert (bock_deals(row), bock_deals(row, early_end="iss")) == (3, 0)


def test_only_the_chosen_causes_count_and_each_once():
    row = game("grand hand", 1, won=True, re=True)
    assert bock_deals(row, bock_after=["re", "re", "split"]) == 3
    assert bock_deals(row, bock_after=[]) == 0


@pytest.mark.parametrize("players", [3, 4, 5])
def test_rounds_have_a_deal_for_each_player_and_queue(players):
    assert bock_deals(GRAND_HAND, players=players) == players
    assert bock_deals(GRAND_HAND, GRAND_HAND, players=players) == 2 * players - 1
    rows = kept(*[GRAND_HAND] * 3, players=players)["rows"]
    assert [row["points"] for row in rows] == [72, 144, 144]


def test_a_ramsch_and_a_row_without_a_score_use_a_deal_up_and_a_deal_passed_in_does_not():
    lost = {"ramsch": {"losers": [1], "points": 50, "pushes": 1}}
    assert kept(GRAND_HAND, lost)["rows"][1]["seat_points"] == [0, -200, 0]
    assert [bock_deals(GRAND_HAND, row) for row in (lost, {"declarer": 1}, PASSED)] == [2, 2, 3]


def test_next_says_when_a_bock_deal_is_due():
    sheet = [NULL, GRAND_HAND, NULL, PASSED, NULL, NULL]
    assert [kept(*sheet[:rows])["next"]["bock"] for rows in range(7)] == [0, 0, 1, 1, 1, 1, 0]


def test_a_rows_own_bock_is_checked_and_the_queues_is_scored():
    sheet = [
        {**GRAND_HAND, "bock": 1},
        {**NULL, "bock": 1},
        {**NULL, "bock": 0},
        {**NULL, "bock": 2},
    ]
    answer = kept(*sheet)
    assert [row["points"] for row in answer["rows"]] == [72, 46, 46, 46]
    assert picked(answer, "agrees", "first_wrong_row", "complete") == (False, 0, True)
    assert answer["discrepancies"] == [
        {"pointer": f"/sheet/{row}/bock", "claimed": own, "actual": due, "carried": False}
        for row, own, due in [(0, 1, 0), (2, 0, 1), (3, 2, 1)]
    ]


@pytest.mark.parametrize(
    ("own", "carried"), [({"bock": 0}, [False, True, True]), ({}, [False, True])]
)
def test_a_missed_bock_is_one_slip(own, carried):
    answer = kept(GRAND_HAND, {**NULL, **own, "claimed": {"points": 23, "totals": [95, 0, 0]}})
    assert [each["carried"] for each in answer["discrepancies"]] == carried


def test_a_row_from_play_shows_a_bock_deal_that_was_dealt_without():
    row = applied(declared("null", rules=STAMMTISCH), *concede(1))["row"]
    assert [each["pointer"] for each in kept(GRAND_HAND, row)["discrepancies"]] == ["/sheet/1/bock"]


def test_each_list_of_a_tournament_has_its_own_queue():
    table = {"rules": STAMMTISCH, "names": NAMES[:3], "sheet": [{**GRAND_HAND, "bock": 1}, NULL]}
    answer = skat.ask("standings", lists=[table, table])
    assert picked(answer["standings"][0], "name", "total") == ("Ada", 2 * (72 + 46))
    pointers = [each["pointer"] for each in answer["discrepancies"]]
    assert (answer["agrees"], pointers) == (
        False,
        ["/lists/0/sheet/0/bock", "/lists/1/sheet/0/bock"],
    )


def test_verify_keeps_the_queue():
    def deal(forehand, text):
        """Forehand has the first of the hands, and the others give up at once."""
        shift = [(seat + forehand) % 3 for seat in range(3)]
        hands = [cards(DEAL[shift.index(seat)]) for seat in range(3)]
        moves = ALL_PASS
        if text:
            moves = [*calls("1:pass 2:pass"), declare(0, text), *concede(1)]
        moved = [{**move, "seat": shift[move["seat"]]} for move in moves]
        return {"hands": hands, "skat": cards(DEAL[3]), "moves": moved}

    games = ["grand hand", "null hand", None, "null hand", "null hand", "null hand"]
    deals = [deal(number % 3, text) for number, text in enumerate(games)]
    answer = skat.ask("verify", rules={"bock_after": ["grand_hand_won"]}, dealer=2, deals=deals)
    points = [each["score"] and each["score"]["points"] for each in answer["deals"]]
    assert (answer["legal"], points) == (True, [96, 70, None, 70, 70, 35])


@pytest.mark.parametrize(
    "rules", [STAMMTISCH, {**STAMMTISCH, "early_end": "iss", "lay_down": True}]
)
def test_a_host_a_list_and_verify_agree_on_a_random_evening(rules):
    referee, dice = cardref.referee("skat"), random.Random(str(rules))
    sheet, deals, points, bocks = [], [], [], set()
    for number in range(30):
        answer = skat.ask("score-game", rules=rules, names=NAMES[:3], sheet=sheet)
        asked = {"dealer": number % 3, "bock": answer["next"]["bock"], "seed": str(number)}
        first = referee.deal(rules=rules, **asked).state
        *_, (_, moves) = random_hand("skat", first, dice)
        played = cardref.to_json(referee.replay(state=first, moves=moves))
        sheet.append(played["row"])
        deals.append({"seed": str(number), "moves": moves})
        points.append(picked(played["score"], "points", "seat_points"))
        bocks.add(asked["bock"])
    answer = skat.ask("score-game", rules=rules, names=NAMES[:3], sheet=sheet)
    verified = skat.ask("verify", rules=rules, dealer=0, deals=deals)
    assert (answer["agrees"], verified["legal"], bocks) == (True, True, {0, 1})
    assert [picked(row, "points", "seat_points") for row in answer["rows"]] == points
    assert [picked(each["score"], "points", "seat_points") for each in verified["deals"]] == points
    assert verified["totals"] == answer["rows"][-1]["totals"]


def test_a_row_that_cannot_be_scored_begins_no_round():
    assert bock_deals(game("grand hand", 9, won=True)) == 0


def test_verify_counts_no_split_where_the_declarer_gave_up_at_sixty():
    hands = {"hands": list(map(cards, DEAL[:3])), "skat": cards(DEAL[3])}
    # With 47 from five tricks, he takes 13 more. The defenders have none.
    tricks = [*WIN[:15], *plays("0 QH TS 9S")]
    moves = [*calls("1:pass 2:pass 0:18"), declare(0, "hearts hand"), *tricks, *concede(0, 1)]
    null = [*calls("2:pass 0:pass"), declare(1, "null hand"), *concede(2)]
    deals = [{**hands, "moves": moves}, {**hands, "moves": null}]
    first, second = skat.ask("verify", rules=STAMMTISCH, dealer=2, deals=deals)["deals"]
    assert (first["score"]["card_points"], second["score"]["points"]) == (60, 35)
