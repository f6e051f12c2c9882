"""The option `max_sets_running`."""

import pytest

from tests.games.spades.house_rules.asking import SWEEP, by_side, option_wanted, played_out, scored
from tests.games.spades.positions import in_play, spades

RULES = {"max_sets_running": 2}
SET, MADE = {"sides": by_side((7, 6), (4, 7))}, {"sides": by_side((7, 7), (4, 6))}


def sheet(*rows):
    return spades.ask("score-game", rules=RULES, sheet=rows)


def test_the_second_set_running_loses_even_for_the_side_ahead():
    score = scored(RULES, **SET, scores=[400, 0], sets_running=[1, 1])
    assert score["sets_running"] == [2, 0]
    assert score["outcome"] == {"winners": [1], "reason": "max_sets"}


def test_a_made_contract_ends_the_run():
    kept = sheet(SET, MADE, SET)
    assert [row["sets_running"][0] for row in kept["rows"]] == [1, 0, 1]
    assert (kept["sets"], kept["sets_running"], kept["outcome"]) == ([2, 0], [1, 0], None)


def test_a_failed_nil_is_no_set():
    score = scored(RULES, bids=["nil", 3, 4, 3], tricks_won=[1, 4, 4, 4], sets_running=[1, 0])
    assert score["sets_running"] == [0, 0]


def test_when_both_lose_so_the_better_score_wins():
    score = scored(RULES, sides=by_side((7, 6), (8, 7)), sets_running=[1, 1])
    assert score["outcome"] == {"winners": [0], "reason": "max_sets"}


def test_the_run_goes_from_deal_to_deal():
    first = played_out(in_play(*SWEEP, **RULES))["state"]
    second = spades.ask("deal", state=first)["state"]
    assert first["sets_running"] == second["sets_running"] == [0, 1]


def test_deal_resumes_a_run_but_not_one_that_has_ended_the_game():
    assert spades.ask("deal", rules=RULES, sets_running=[1, 0])["state"]["sets_running"] == [1, 0]
    ended = spades.defects("deal", rules=RULES, sets_running=[2, 0])
    assert ended == [("/sets_running", "game_over")]
    short = spades.defects("deal", rules=RULES, sets_running=[1])
    assert short == [("/sets_running", "wrong_length")]


def test_a_miscounted_run_is_one_slip():
    rows = [{**SET, "claimed": {"sets_running": [run, 0]}} for run in (0, 1)]
    assert [each["carried"] for each in sheet(*rows)["discrepancies"]] == [False, True]


def test_a_row_that_cannot_be_scored_ends_the_run():
    kept = sheet(SET, {"sides": by_side((7, 7), (4, 7))}, SET)
    assert (kept["sets_running"], kept["outcome"]) == ([1, 0], None)


@pytest.mark.parametrize(
    ("operation", "body"),
    [("deal", {}), ("score-hand", SET), ("score-game", {"sheet": []}), ("verify", {"deals": []})],
)
def test_the_tally_needs_its_option(operation, body):
    wanted = option_wanted(operation, **body, sets_running=[0, 0])
    assert wanted == ("/sets_running", "max_sets_running")
    reply = spades.ask(operation, **body)
    assert "sets_running" not in reply.get("state", reply)


def test_so_does_a_claim_of_it():
    claim, option = {"claimed": {"sets_running": [0, 0]}}, "max_sets_running"
    for operation, body in [
        ("score-hand", SET),
        ("replay", {"state": in_play(*SWEEP), "moves": []}),
        ("verify", {"deals": []}),
    ]:
        assert option_wanted(operation, **body, **claim) == ("/claimed/sets_running", option)
    deals = [{"seed": "claim", "moves": [], **claim}]
    assert option_wanted("verify", deals=deals) == ("/deals/0/claimed/sets_running", option)
    (row,) = spades.ask("score-game", sheet=[{**SET, **claim}])["rows"]
    assert row["problem"]["errors"][0]["params"]["option"] == option


def test_a_sheets_claim_of_a_run_needs_the_option():
    (row,) = spades.ask("score-game", sheet=[{**SET, "claimed": {"sets_running": [1, 0]}}])["rows"]
    assert [each["pointer"] for each in row["problem"]["errors"]] == [
        "/sheet/0/claimed/sets_running"
    ]
