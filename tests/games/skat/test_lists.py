"""A table's list, and the standings of a tournament."""

import pytest

from tests.games.skat.positions import PUB, facts, picked, ramsch, skat

THREE, FOUR = ["Ada", "Ben", "Cem"], ["Ada", "Ben", "Cem", "Dora"]
FIVE = [*FOUR, "Eve"]
PLAIN = {"list_scoring": "plain"}
PASSED = {"passed": True}
RAMSCH = ramsch([30, 55, 35], [3, 4, 3])


def hearts(declarer, value, **more):
    """A row for a game of hearts that is worth `value`, or lost at it if that is negative."""
    return {"declarer": declarer, **facts("hearts", abs(value) // 10 - 1, won=value > 0, **more)}


def kept(*sheet, names=THREE, **heading):
    return skat.ask("score-game", names=names, sheet=sheet, **heading)


def totals(answer):
    return [row["totals"] for row in answer["rows"]]


def column(answer, name):
    return [standing[name] for standing in answer["standings"]]


def problem(row):
    return row["problem"]["code"], [error["pointer"] for error in row["problem"]["errors"]]


def test_a_plain_list_sums_each_players_own_scores():
    answer = kept(hearts(0, 30), hearts(1, -20), PASSED, hearts(0, 40), rules=PLAIN)
    assert totals(answer) == [[30, 0, 0], [30, -40, 0], [30, -40, 0], [70, -40, 0]]
    assert [row["points"] for row in answer["rows"]] == [30, -40, None, 40]


def test_seeger_fabian_adds_50_a_game_and_40_for_anothers_loss():
    answer = kept(hearts(0, 30), hearts(1, -20))
    assert totals(answer) == [[80, 0, 0], [120, -90, 40]]
    sums = ("name", "game_points", "games_won", "games_lost")
    fields = (*sums, "declarer_bonus", "defender_bonus", "total", "rank")
    assert answer["standings"] == [
        dict(zip(fields, standing, strict=True))
        for standing in [
            ("Ada", 30, 1, 0, 50, 40, 120, 1),
            ("Ben", -40, 0, 1, -50, 0, -90, 3),
            ("Cem", 0, 0, 0, 0, 40, 40, 2),
        ]
    ]


@pytest.mark.parametrize("dealer", [{}, {"dealer": 3}])
def test_at_a_table_of_four_a_loss_gives_30_to_the_dealer_too(dealer):
    assert totals(kept({**hearts(1, -20), **dealer}, names=FOUR)) == [[30, -90, 30, 30]]


def test_at_a_table_of_five_a_loss_gives_24_to_each_of_the_others():
    assert totals(kept(hearts(1, -20), names=FIVE)) == [[24, -90, 24, 24, 24]]
    answer = skat.ask(
        "standings", lists=[table(FIVE, hearts(1, -20)), table(THREE, hearts(2, -20))]
    )
    ranking = [picked(each, "name", "total") for each in answer["standings"]]
    assert ranking == [("Ada", 64), ("Dora", 24), ("Eve", 24), ("Ben", -50), ("Cem", -66)]


def test_an_overbid_game_counts_as_lost():
    answer = kept(hearts(0, 20, bid=24))
    assert (totals(answer), column(answer, "games_lost")) == ([[-110, 40, 40]], [1, 0, 0])


def test_doublings_leave_the_50_and_the_40_alone():
    answer = kept(hearts(0, 20, re=True), hearts(1, -20, bock=1), rules={"kontra": True})
    assert totals(answer) == [[130, 0, 0], [170, -130, 40]]


def test_a_row_may_have_any_facts_that_score_hand_takes():
    hand = facts("grand hand", -2, 95, 8, bid=48)
    (row,) = kept({"declarer": 2, **hand})["rows"]
    running = {"game_points": [0, 0, 120], "games_won": [0, 0, 1], "games_lost": [0, 0, 0]}
    assert row == {**skat.ask("score-hand", **hand), **running, "totals": [0, 0, 170]}


def test_a_ramsch_is_no_win_or_loss():
    answer = kept(RAMSCH, ramsch([120, 0, 0], [10, 0, 0]), rules={"all_pass": "ramsch"})
    assert column(answer, "total") == column(answer, "game_points") == [120, -55, 0]
    assert column(answer, "games_won") == column(answer, "games_lost") == [0, 0, 0]


@pytest.mark.parametrize(("dealer", "loser"), [(0, 2), (1, 2), (2, 1), (3, 1)])
def test_a_ramsch_of_four_seats_the_other_three_in_the_order_of_the_names(dealer, loser):
    answer = kept({**RAMSCH, "dealer": dealer}, names=FOUR, rules=PUB)
    assert totals(answer) == [[-55 if player == loser else 0 for player in range(4)]]


def test_the_dealer_plays_at_a_table_of_three():
    answer = kept({**hearts(0, 20), "dealer": 0}, {**RAMSCH, "dealer": 1}, rules=PUB)
    assert totals(answer)[-1] == [20, -55, 0]


@pytest.mark.parametrize(
    ("sheet", "ranks"),
    [
        pytest.param([hearts(0, 40), hearts(1, 20), hearts(1, 20)], [2, 1, 3], id="more wins"),
        pytest.param([hearts(0, 60), hearts(0, -20), hearts(1, 20)], [2, 1, 3], id="fewer losses"),
        pytest.param(
            [hearts(0, 40), hearts(1, 40), hearts(1, 40), hearts(1, -20)],
            [2, 1, 3],
            id="wins first",
        ),
        pytest.param([hearts(0, 20), hearts(2, 20)], [1, 3, 1], id="shared"),
    ],
)
def test_ties_go_by_more_wins_then_fewer_losses_and_are_then_shared(sheet, ranks):
    assert column(kept(*sheet, rules=PLAIN), "rank") == ranks


def test_the_list_has_an_outcome_once_its_games_are_played_passed_deals_included():
    sheet = [hearts(1, 20), PASSED, hearts(2, 20)]
    assert kept(*sheet)["outcome"] is None
    assert kept(*sheet[:2], games=3)["outcome"] is None
    assert kept(*sheet, games=3)["outcome"] == {"winners": [1, 2], "reason": "games"}


def test_a_row_after_the_last_game_adds_nothing():
    answer = kept(PASSED, PASSED, PASSED, hearts(0, 20), games=3)
    assert problem(answer["rows"][3]) == ("impossible_state", ["/sheet/3"])
    assert column(answer, "total") == [0, 0, 0]


@pytest.mark.parametrize(
    ("row", "code", "field"),
    [
        (hearts(4, 20), "impossible_state", "declarer"),
        (hearts(0, 20, dealer=4), "impossible_state", "dealer"),
        (hearts(0, 20, dealer=0), "impossible_state", "declarer"),
        (hearts(0, 20, bid=19), "impossible_state", "bid"),
        ({"declarer": 0, **facts("grand", 1, 120, 11)}, "impossible_state", "tricks_won"),
        (facts("null", won=True), "missing_information", "declarer"),
        (RAMSCH, "missing_information", "dealer"),
        ({**RAMSCH, "dealer": 3, "declarer": 0}, "conflicting_fields", "declarer"),
        ({**PASSED, "declarer": 0}, "conflicting_fields", "declarer"),
    ],
)
def test_an_impossible_row_adds_nothing_and_stops_no_other(row, code, field):
    answer = kept(row, hearts(1, 20), names=FOUR, rules=PUB)
    assert problem(answer["rows"][0]) == (code, [f"/sheet/0/{field}"])
    assert totals(answer) == [[0, 0, 0, 0], [0, 20, 0, 0]]
    assert picked(answer, "complete", "agrees", "first_wrong_row") == (False, False, 0)


@pytest.mark.parametrize(
    ("heading", "defect"),
    [
        ({"names": THREE[:2]}, ("/names", "wrong_length")),
        ({"names": [*FIVE, "Finn"]}, ("/names", "wrong_length")),
        ({"names": FIVE, "games": 12}, ("/games", "uneven_games")),
        ({"names": ["Ada", "Ben", "Ada"]}, ("/names/2", "duplicate_name")),
        ({"names": THREE, "games": 8}, ("/games", "uneven_games")),
        ({"names": FOUR, "games": 6}, ("/games", "uneven_games")),
    ],
)
def test_a_table_has_three_to_five_names_who_deal_equally_often(heading, defect):
    assert skat.defects("score-game", sheet=[], **heading) == [defect]


def test_a_list_needs_its_names():
    assert skat.missing("score-game", sheet=[]) == ["/names"]


def slips(answer):
    return [picked(each, "pointer", "actual", "carried") for each in answer["discrepancies"]]


def test_a_list_that_is_kept_right_agrees():
    answer = kept(hearts(0, -20, claimed={"points": -40, "totals": [-90, 40, 40]}))
    assert picked(answer, "agrees", "discrepancies", "first_wrong_row") == (True, [], None)


@pytest.mark.parametrize(
    ("claim", "pointer", "actual"),
    [({"points": 40}, "points", 30), ({"totals": [90, 0, 0]}, "totals/0", 80)],
)
def test_a_total_that_only_inherits_a_slip_is_carried(claim, pointer, actual):
    answer = kept(
        hearts(0, 30, claimed=claim),
        hearts(1, 20, claimed={"totals": [90, 70, 0]}),
        hearts(2, 20, claimed={"totals": [90, 70, 20]}),
    )
    assert slips(answer) == [
        (f"/sheet/0/claimed/{pointer}", actual, False),
        ("/sheet/1/claimed/totals/0", 80, True),
        ("/sheet/2/claimed/totals/0", 80, True),
        ("/sheet/2/claimed/totals/2", 70, False),
    ]
    assert [row["carried"] for row in answer["rows"]] == [False, True, False]
    assert answer["first_wrong_row"] == 0


def test_a_loss_entered_as_a_win_is_carried_into_every_total():
    overbid = hearts(0, 20, bid=24, claimed={"points": 20})
    answer = kept(overbid, {**PASSED, "claimed": {"totals": [70, 0, 0]}})
    assert [carried for *_, carried in slips(answer)] == [False, True, True, True]


@pytest.mark.parametrize(("points", "written"), [(1, [51, 0, 0]), (0, [-50, 40, 40])])
def test_a_game_is_entered_as_won_only_with_plus_points(points, written):
    slip = hearts(0, 30, claimed={"points": points})
    assert kept(slip, {**PASSED, "claimed": {"totals": written}})["rows"][1]["carried"] is True


def test_a_slip_in_a_ramsch_is_carried():
    slip = {**RAMSCH, "claimed": {"seat_points": [0, -50, 0]}}
    answer = kept(slip, hearts(0, 20, claimed={"totals": [20, -50, 0]}), rules=PUB)
    assert slips(answer) == [
        ("/sheet/0/claimed/seat_points/1", -55, False),
        ("/sheet/1/claimed/totals/1", -55, True),
    ]


def table(names, *sheet):
    return {"names": names, "sheet": sheet}


def test_standings_sum_the_lists_by_name_best_first():
    first = table(THREE, hearts(0, 30), hearts(1, -20))
    second = table(["Dora", "Cem", "Ben", "Ada"], hearts(1, 60), hearts(3, -20))
    answer = skat.ask("standings", lists=[first, second])
    assert [tuple(standing.values()) for standing in answer["standings"]] == [
        ("Cem", 60, 1, 0, 50, 70, 180, 1, 2, [40, 140]),
        ("Ada", -10, 1, 1, 0, 40, 30, 2, 2, [120, -90], "total"),
        ("Dora", 0, 0, 0, 0, 30, 30, 3, 1, [30, None], "games_won"),
        ("Ben", -40, 0, 1, -50, 30, -60, 4, 2, [-90, 30], "total"),
    ]
    assert picked(answer, "complete", "agrees") == (True, True)


def test_players_at_different_tables_share_a_rank():
    lists = [table(THREE, hearts(2, 20)), table(["Dora", "Eve", "Finn"], hearts(1, 20))]
    answer = skat.ask("standings", lists=lists)
    assert column(answer, "name")[:2] == ["Cem", "Eve"]
    assert column(answer, "rank") == [1, 1, 3, 3, 3, 3]


def test_each_list_is_scored_by_its_own_rules():
    one = table(THREE, hearts(0, 20))
    answer = skat.ask("standings", lists=[one, {**one, "rules": PLAIN}])
    assert column(answer, "total") == [90, 0, 0]


def test_standings_point_at_impossible_rows_and_wrong_claims():
    wrong = table(THREE, hearts(0, 20, claimed={"points": 30}), hearts(1, 20, bid=19))
    answer = skat.ask("standings", lists=[table(THREE), wrong])
    assert picked(answer, "complete", "agrees") == (False, False)
    assert [error["pointer"] for error in answer["errors"]] == ["/lists/1/sheet/1/bid"]
    assert slips(answer) == [("/lists/1/sheet/0/claimed/points", 20, False)]
    assert column(answer, "total") == [70, 0, 0]


def test_an_impossible_heading_fails_the_standings():
    found = skat.defects("standings", lists=[table(THREE), table(["Ada"])])
    assert found == [("/lists/1/names", "wrong_length")]


def test_standings_name_at_most_fifty_impossible_rows():
    table = {"names": ["a", "b", "c"], "sheet": [{"declarer": 7}] * 30}
    answer = skat.ask("standings", lists=[table, table])
    assert (answer["complete"], len(answer["errors"])) == (False, 50)
    assert answer["errors"][-1]["pointer"] == "/lists/1/sheet/19/declarer"


def test_a_ramsch_of_four_names_the_player():
    row = {"dealer": 1, **ramsch([20, 0, 100], [3, 0, 7])}
    names = ["Ada", "Ben", "Cem", "Dora"]
    (scored,) = skat.ask("score-game", rules=PUB, names=names, sheet=[row])["rows"]
    assert [picked(line, "side", "player") for line in scored["lines"]] == [(2, 3), (2, 3)]
    assert scored["recital"].startswith(
        "Ramsch. Dora took most card points: 100. Cem took no trick"
    )
    assert picked(scored, "seat_points", "totals") == ([0, 0, -200], [0, 0, 0, -200])


def test_an_impossible_row_keeps_its_place_on_the_list():
    won = {"declarer": 2, **facts("null", won=True), "claimed": {"points": 23}}
    sheet = [{"declarer": 0, **facts("grand", 9, won=True), "claimed": {"points": 240}}, *[won] * 4]
    answer = skat.ask("score-game", names=["Ada", "Ben", "Cem"], games=3, sheet=sheet)
    codes = [row["problem"]["errors"][0]["code"] for row in answer["rows"] if "problem" in row]
    assert codes == ["impossible_matadors", "game_over", "game_over"]
    assert (answer["standings"][2]["games_won"], answer["complete"]) == (2, False)
