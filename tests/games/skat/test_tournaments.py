"""`standings`: short lists, labels, results, teams, fees, the next tables, and the limits."""

import pytest

import cardref
from tests.support.client import Referee

skat = Referee("skat")
NULL = {"declarer": 0, "contract": {"game": "null"}, "won": True}


def table(rows, **heading):
    return {"names": ["Ada", "Ben", "Cem"], "sheet": rows, **heading}


def errors(answer):
    return [(each["pointer"], each["code"]) for each in answer["errors"]]


@pytest.mark.parametrize("rows", [0, 1, 5])
def test_a_short_list_makes_the_standings_incomplete_and_its_rows_still_count(rows):
    answer = skat.ask(
        "standings", lists=[table([NULL] * 3, games=3), table([NULL] * rows, games=6)]
    )
    assert (answer["complete"], answer["agrees"]) == (False, False)
    assert errors(answer) == [("/lists/1", "short_list")]
    assert f"has {rows} row" in answer["errors"][0]["message"]
    # A null is 23, and a win adds 50.
    assert answer["standings"][0]["total"] == (3 + rows) * 73


@pytest.mark.parametrize("heading", [{"games": 3}, {}])
def test_a_list_with_all_its_games_or_no_agreed_number_is_complete(heading):
    answer = skat.ask("standings", lists=[table([NULL, {"passed": True}, NULL], **heading)])
    assert (answer["complete"], answer["errors"]) == (True, [])


def test_a_row_that_cannot_be_scored_does_not_make_its_list_short():
    answer = skat.ask("standings", lists=[table([NULL, {**NULL, "declarer": 3}, NULL], games=3)])
    assert errors(answer) == [("/lists/0/sheet/1/declarer", "no_such_seat")]


def test_only_the_first_fifty_short_lists_are_named():
    answer = skat.ask("standings", lists=[table([], games=3)] * 60)
    assert errors(answer) == [(f"/lists/{n}", "short_list") for n in range(50)]


def test_a_tournament_may_have_50_000_rows():
    assert skat.ask("standings", lists=[table([{"passed": True}] * 1000)] * 50)["complete"]


def test_one_more_is_refused_before_any_row_is_read():
    reply = skat.post("standings", lists=[*[table([None] * 1000)] * 50, table([None])])
    assert (reply.status, errors(reply.json)) == (400, [("/lists", "wrong_length")])
    assert "at most 50000 rows in all, not 50001" in reply.json["detail"]


def test_what_is_no_list_is_pointed_at_and_not_counted():
    found = skat.problem("standings", lists=[None, table("x" * 50_001)])
    assert found == ("invalid_request", ["/lists/0", "/lists/1/sheet"])


@pytest.mark.slow
def test_discrepancies_that_would_not_fit_in_a_reply_are_refused():
    claimed = {"won": True, "value": 1, "points": 1, "matadors": 1, "totals": [1, 1, 1]}
    lists = [table([{"passed": True, "claimed": claimed}] * 1000)] * 17
    code, (pointer,) = skat.problem("standings", lists=lists)
    assert (code, pointer.rpartition("/")[0]) == ("answer_too_large", "/lists")


def results(names, *figures, **heading):
    fields = ("game_points", "games_won", "games_lost")
    sums = [dict(zip(fields, each, strict=True)) for each in figures]
    return {"names": list(names), "results": sums, **heading}


def column(entries, *names):
    return [tuple(each[name] for name in names) for each in entries]


FIRST = results("ABCD", (300, 8, 1), (120, 5, 2), (-60, 2, 6), (0, 0, 0), games=24)
SECOND = results("CAE", (100, 3, 2), (40, 1, 0), (0, 0, 0))


def test_results_are_given_their_bonuses_and_are_a_list_that_has_ended():
    answer = skat.ask("score-game", **FIRST)
    assert column(answer["standings"], "declarer_bonus", "defender_bonus", "total") == [
        (350, 240, 890),
        (150, 210, 480),
        (-200, 90, -170),
        (0, 270, 270),
    ]
    assert (answer["rows"], answer["next"], answer["outcome"]["winners"]) == ([], None, [0])


def test_results_and_rows_are_ranked_together_and_their_footers_checked():
    footer = {"standings": [{"total": 150}, {"total": 90}, None]}
    rows = table([NULL], names=["E", "F", "A"])
    answer = skat.ask("standings", lists=[FIRST, {**SECOND, "claimed": footer}, rows])
    assert column(answer["standings"], "name", "total") == [
        ("A", 890 + 170),
        ("B", 480),
        ("D", 270),
        ("E", 80 + 73),
        ("F", 0),
        ("C", -170 + 150),
    ]
    assert (answer["complete"], answer["agrees"]) == (True, False)
    assert column(answer["discrepancies"], "pointer", "actual", "carried") == [
        ("/lists/1/claimed/standings/1/total", 170, False)
    ]


@pytest.mark.parametrize(
    ("sent", "code", "field"),
    [
        ({**SECOND, "sheet": []}, "conflicting_fields", "sheet"),
        ({"names": list("ABC")}, "missing_information", "sheet"),
        ({**SECOND, "names": list("ABCD")}, "impossible_state", "results"),
        ({**SECOND, "results": []}, "impossible_state", "results"),
        ({**FIRST, "games": 20}, "impossible_state", "results"),
        (results("ABC", (0, -1, 0)), "invalid_request", "results/0/games_won"),
    ],
)
def test_a_list_has_its_rows_or_results_that_fit_it(sent, code, field):
    assert skat.problem("standings", lists=[sent]) == (code, [f"/lists/0/{field}"])


def test_a_label_is_given_back():
    assert skat.ask("score-game", **table([], label="Tisch 2"))["label"] == "Tisch 2"
    assert skat.ask("score-game", **table([]))["label"] is None


def test_a_label_that_comes_twice_fails_the_standings():
    lists = [table([]), table([], label="1"), table([]), table([], label="2"), table([], label="1")]
    assert skat.ask("standings", lists=lists[:4])["complete"] is True
    (error,) = skat.post("standings", lists=lists).json["errors"]
    assert column([error], "pointer", "code") == [("/lists/4/label", "duplicate_label")]
    assert error["params"] == {"label": "1", "first": 1}


def test_teams_are_ranked_by_their_players_sums():
    teams = {"Low": ["C", "E"], "High": ["B", "D"], "Alone": ["A"]}
    answer = skat.ask("standings", lists=[FIRST, SECOND], teams=teams)
    assert column(answer["teams"], "name", "players", "total", "games_won", "rank") == [
        ("Alone", ["A"], 1060, 9, 1),
        ("High", ["B", "D"], 750, 5, 2),
        ("Low", ["C", "E"], 60, 5, 3),
    ]


def test_level_teams_are_parted_as_players_are():
    one = results("ABCD", (60, 2, 0), (60, 1, 0), (60, 2, 0), (0, 0, 0), rules={"preset": "pub"})
    answer = skat.ask("standings", lists=[one], teams={name: [name] for name in "ABC"})
    assert column(answer["teams"], "name", "rank") == [("A", 1), ("C", 1), ("B", 3)]


@pytest.mark.parametrize(
    ("sent", "pointer", "code"),
    [
        ({"teams": {"A/B~": ["A", "Z"]}}, "/teams/A~1B~0/1", "unknown_player"),
        ({"teams": {"X": ["A"], "Y": ["A"]}}, "/teams/Y/0", "already_in_team"),
        ({"teams": {"X": ["A", "A"]}}, "/teams/X/1", "already_in_team"),
        ({"teams": {"X": []}}, "/teams/X", "wrong_length"),
        ({"teams": {"X": None}}, "/teams/X", "wrong_type"),
        ({"teams": {"": ["A"]}}, "/teams/", "out_of_range"),
        ({"teams": [["A"]]}, "/teams", "wrong_type"),
        ({"teams": {str(n): ["A"] for n in range(1001)}}, "/teams", "wrong_length"),
        ({"loss_fees": []}, "/loss_fees", "wrong_length"),
        ({"loss_fees": [-50]}, "/loss_fees/0", "out_of_range"),
    ],
)
def test_teams_and_fees_that_cannot_be(sent, pointer, code):
    assert errors(skat.post("standings", lists=[FIRST], **sent).json) == [(pointer, code)]


def test_loss_fees_start_again_on_each_list_and_the_last_repeats():
    asked = {"teams": {"X": ["A", "C"]}, "loss_fees": [50, 50, 50, 100]}
    answer = skat.ask("standings", lists=[FIRST, SECOND], **asked)
    fees = dict(column(answer["standings"], "name", "fees"))
    assert fees == {"A": 50, "B": 100, "C": 450 + 100, "D": 0, "E": 0}
    assert answer["teams"][0]["fees"] == 600


def test_without_teams_or_loss_fees_there_are_none():
    answer = skat.ask("standings", lists=[FIRST])
    assert (answer["teams"], "fees" in answer["standings"][0]) == ([], False)


@pytest.mark.parametrize(
    "sizes",
    [[], [3], [4], [5], [3, 3], [4, 3], [4, 4], [3, 3, 3], [4, 3, 3], [4, 4, 3], [4, 3, 3, 3]],
)
def test_the_next_tables_are_fours_by_rank_with_the_fewest_threes_last(sizes):
    names = [f"P{number}" for number in range(sum(sizes))]
    # Each plays one list for as many points as his number, so the last is best.
    lists = [
        results([name, names[n - 1], names[n - 2]], (n, 0, 0), (0, 0, 0), (0, 0, 0))
        for n, name in enumerate(names)
    ]
    tables = skat.ask("standings", lists=lists)["next_tables"]
    assert list(map(len, tables)) == sizes
    assert [name for each in tables for name in each] == names[::-1]


def test_the_library_gives_the_ranking_as_values():
    ranking = cardref.referee("skat").standings(lists=[SECOND], teams={"X": ["A"]}, loss_fees=[5])
    assert (ranking.teams[0].players, ranking.standings[1].fees) == (("A",), 10)
    assert ranking.next_tables == (("A", "C", "E"),)


RESULTS = [{"game_points": 23, "games_won": won, "games_lost": 0} for won in (1, 2, 0)]


@pytest.mark.parametrize("heading", [{}, {"games": 6}])
def test_results_are_those_of_a_list_that_has_ended(heading):
    answer = skat.ask("score-game", names=["Ada", "Ben", "Cem"], results=RESULTS, **heading)
    assert (answer["outcome"], answer["next"]) == ({"winners": [1], "reason": "games"}, None)


def test_a_list_has_its_rows_or_its_results():
    names = ["Ada", "Ben", "Cem"]
    both = skat.problem("score-game", names=names, results=RESULTS, sheet=[])
    assert (both[0], skat.missing("score-game", names=names)) == ("conflicting_fields", ["/sheet"])


def test_the_list_whose_slips_overfill_the_reply_is_named(monkeypatch):
    monkeypatch.setattr("cardref.limits.REPLY_BYTES", 500)
    right, wrong = table([NULL]), table([{**NULL, "claimed": {"points": 1}}] * 10)
    problem = skat.problem("standings", lists=[right, wrong, right])
    assert problem == ("answer_too_large", ["/lists/1"])
