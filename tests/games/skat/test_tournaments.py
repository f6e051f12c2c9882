"""`standings`: lists that are short of their games, and the most that a tournament may hold."""

import pytest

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


def test_discrepancies_that_would_not_fit_in_a_reply_are_refused():
    claimed = {"won": True, "value": 1, "points": 1, "matadors": 1, "totals": [1, 1, 1]}
    lists = [table([{"passed": True, "claimed": claimed}] * 1000)] * 17
    code, (pointer,) = skat.problem("standings", lists=lists)
    assert (code, pointer.rpartition("/")[0]) == ("answer_too_large", "/lists")
