"""The option `boston_points`."""

from tests.games.spades.house_rules.asking import by_side, lines, scored

RULES = {"boston_points": 150}


def test_the_bonus_comes_on_top_of_the_contract_and_its_bags():
    score = scored(RULES, sides=by_side((4, 0), (9, 13)))
    assert score["points"] == [-40, 90 + 4 + 150]
    assert lines(score)[-1] == (1, "boston", 150)


def test_twelve_tricks_get_none():
    assert scored(RULES, sides=by_side((9, 12), (4, 1)))["points"] == [93, -40]


def test_a_failed_nils_tricks_are_the_sides_too():
    score = scored(RULES, bids=["nil", 2, 9, 2], tricks_won=[1, 0, 12, 0])
    assert score["points"] == [90 + 3 - 100 + 1 + 150, -40]


def test_the_bonus_counts_towards_the_target():
    score = scored(RULES, sides=by_side((13, 13), (4, 0)), scores=[220, 400])
    assert score["outcome"] == {"winners": [0], "reason": "target"}
