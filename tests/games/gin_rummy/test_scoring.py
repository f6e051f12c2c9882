"""What a knock scores, and what a game comes to."""

import pytest

from tests.games.gin_rummy.positions import JUNK, NINE, OKLAHOMA, cards, facts, gin, melds

# Nine cards in melds, of which none can be laid off on NINE.
OTHER_NINE = "A23S 456C TJQD"
KNOCK = facts(f"{NINE} 4D")


def lines(score, name="lines"):
    return [(line["side"], line["code"], line["points"]) for line in score[name]]


@pytest.mark.parametrize(
    ("own", "other", "rules", "due"),
    [
        ("4D", "5D", {}, [(0, "deadwood", 1)]),
        ("4D", "4S", {}, [(1, "deadwood", 4), (1, "undercut", 25)]),
        ("2D", "2H", {}, [(1, "deadwood", 0), (1, "undercut", 25)]),
        ("4D", "3D", {"preset": "classic"}, [(1, "deadwood", 1), (1, "undercut", 10)]),
        ("4D", "3D", {"undercut_bonus": 7}, [(1, "deadwood", 1), (1, "undercut", 7)]),
        ("9H", "5D", {}, [(0, "deadwood", 5), (0, "gin", 25)]),
        ("9H", "5D", {"preset": "classic"}, [(0, "deadwood", 5), (0, "gin", 20)]),
        ("9H", "5D", {"gin_bonus": 7}, [(0, "deadwood", 5), (0, "gin", 7)]),
        # Gin is never undercut, and nothing is laid off on it.
        ("9H", "4S", {}, [(0, "deadwood", 0), (0, "gin", 25)]),
        ("9H", "4H", {}, [(0, "deadwood", 4), (0, "gin", 25)]),
        ("AD", "4H", {}, [(1, "deadwood", 1), (1, "undercut", 25)]),
    ],
)
@pytest.mark.parametrize("knocker", [0, 1])
def test_knock_undercut_and_gin(own, other, rules, due, knocker):
    hands = [cards(f"{NINE} {own}"), cards(f"{OTHER_NINE} {other}")]
    hands = hands[::-1] if knocker else hands
    score = gin.ask("score-hand", rules=rules, hands=hands, knocker=knocker, hands_won=[2, 2])
    assert lines(score) == [(side ^ knocker, code, points) for side, code, points in due]
    winner = due[0][0] ^ knocker
    assert score["points"][winner] == sum(points for *_, points in due)
    assert (score["points"][1 - winner], score["violations"]) == (0, [])
    assert score["hands_won"] == [2 + (seat == winner) for seat in (0, 1)]


@pytest.mark.parametrize(
    ("others", "laid_off", "deadwood"),
    [
        ("4H 2C 3D 6D QD 3S 7S TS KS AC", "4H", 52),
        ("34H 2C 6D QD 2S 7S TS KS AC", "34H", 48),
        ("3H 2C 3D 6D QD 2S 7S TS KS AC", "", 54),
        ("348TH 9H TC AC 2D 6D KS", "TC 34H", 19),
        ("9H 2C 3D 6D QD 3S 7S TS KS AC", "9H", 52),
        # No ace follows a king.
        ("AC 2H 3D 6D QD 3S 7S TS KS 4C", "", 56),
        # Breaking the fours would save 3, and cost 8.
        ("34H 4C 4S 2C 6D QD 7S KS AC", "", 39),
        # Four fours can spare one.
        ("34H 4C 4S 4D 6D QD 7S KS AC", "34H", 34),
    ],
)
def test_lay_offs(others, laid_off, deadwood):
    score = gin.ask("score-hand", **facts(f"{NINE} AD", others))
    assert (score["laid_off"], score["deadwood"]) == (cards(laid_off), [1, deadwood])


def test_a_meld_is_broken_where_that_pays():
    """Three eights would leave two nines. Two eights laid off take the nines with them."""
    score = gin.ask("score-hand", **facts("567H 567S JQKC AD", "89H 89S 8D 24C 3D KH KS"))
    assert (score["melds"][1], score["laid_off"]) == ([], cards("89H 89S"))
    assert score["deadwood"] == [1, 37]


@pytest.mark.parametrize(
    ("others", "chosen"),
    [("6C 6D 2H", "3C 3D 3H,4C 4D 4H,5C 5D 5H"), ("3S 4S 6D", "345C,345D,345H")],
)
def test_among_equals_the_knocker_gets_the_melds_that_give_least_away(others, chosen):
    score = gin.ask("score-hand", **facts("345C 345D 345H AS", f"{others} 8TQC 9KD JH 9S"))
    assert sorted(score["melds"][0]) == melds(chosen)


def test_named_melds_stand_although_others_are_better():
    asked = facts("345C 345D 345H AS", "6C 6D 2H 8C TC QC 9D KD JH 9S")
    score = gin.ask("score-hand", **asked, melds=melds("543C,345D,345H"))
    assert (score["melds"], score["laid_off"]) == ([melds("345C,345D,345H"), []], cards("6C 6D 2H"))
    assert score["points"] == [66 - 1, 0]


def test_a_knocker_who_names_no_melds_has_none():
    assert gin.ask("score-hand", **KNOCK, melds=[])["deadwood"] == [79, 57]


def test_a_run_is_laid_down_in_one_piece_however_the_cards_are_held():
    asked = facts("A23456789C AD", "A23456789TS")
    score = gin.ask("score-hand", **asked)
    assert score["melds"] == [[cards("A23456789C")], [cards("A23456789TS")]]
    assert gin.ask("score-hand", hands=[hand[::-1] for hand in asked["hands"]], knocker=0) == score


@pytest.mark.parametrize(
    ("rules", "more", "codes"),
    [
        ({"knock_limit": 4}, {}, []),
        ({"knock_limit": 3}, {}, ["too_much_deadwood"]),
        ({**OKLAHOMA, "knock_limit": 0}, {"limit": 4}, []),
        (OKLAHOMA, {"limit": 3}, ["too_much_deadwood"]),
    ],
)
def test_a_knock_above_the_limit_is_scored_and_reported(rules, more, codes):
    score = gin.ask("score-hand", rules=rules, **KNOCK, **more)
    assert (score["points"], [each["code"] for each in score["violations"]]) == ([53, 0], codes)


def test_the_report_names_the_knocker():
    score = gin.ask("score-hand", hands=KNOCK["hands"], knocker=1)
    assert score["violations"][0]["params"] == {"seat": 1, "deadwood": 57, "limit": 10}
    assert (score["points"], score["deadwood"]) == ([53 + 25, 0], [4, 57])


@pytest.mark.parametrize("rules", [{}, OKLAHOMA])
def test_a_hand_without_a_score(rules):
    score = gin.ask("score-hand", rules=rules, knocker=None, scores=[3, 4], hands_won=[1, 2])
    same = {"points": [0, 0], "scores": [3, 4], "hands_won": [1, 2], "lines": []}
    assert score.items() >= {**same, "melds": [[], []], "deadwood": [0, 0], "laid_off": []}.items()


def test_nothing_is_final_short_of_the_target():
    score = gin.ask("score-hand", **KNOCK, scores=[46, 99], hands_won=[1, 9])
    assert (score["outcome"], score["final_scores"], score["final_lines"]) == (None, None, [])


@pytest.mark.parametrize(
    ("rules", "scores", "won", "bonuses", "final"),
    [
        ({}, [47, 1], [1, 1], [100, 50, 25], [250, 26]),
        ({}, [47, 0], [1, 0], [200, 50], [350, 0]),
        # The loser's boxes put him ahead, and he has lost all the same.
        ({}, [47, 99], [1, 9], [100, 50, 225], [250, 324]),
        ({"preset": "classic"}, [47, 1], [1, 1], [100, 40, 20], [240, 21]),
        ({"target": 53, "game_bonus": 7, "box_bonus": 3}, [0, 0], [0, 0], [14, 3], [70, 0]),
    ],
)
@pytest.mark.parametrize("winner", [0, 1])
def test_the_games_bonuses(rules, scores, won, bonuses, final, winner):
    way = -1 if winner else 1
    tallies = {"scores": scores[::way], "hands_won": won[::way]}
    score = gin.ask(
        "score-hand", rules=rules, hands=KNOCK["hands"][::way], knocker=winner, **tallies
    )
    assert score["outcome"] == {"winners": [winner], "reason": "target"}
    assert score["final_scores"] == final[::way]
    due = zip(
        [winner, winner, 1 - winner],
        ["game_bonus", "box_bonus", "box_bonus"],
        bonuses,
        strict=False,
    )
    assert sorted(lines(score, "final_lines")) == sorted(due)


def test_a_claim_is_checked():
    claimed = {"points": [57, 0], "deadwood": [4, 57]}
    answer = gin.ask("score-hand", **KNOCK, claimed=claimed)
    wrong = [(each["pointer"], each["actual"]) for each in answer["discrepancies"]]
    assert (answer["agrees"], wrong) == (False, [("/claimed/points/0", 53)])


def test_a_sheet_runs_to_its_final_scores():
    undercut = facts(f"{NINE} 4D", f"{OTHER_NINE} 3D")
    sheet = [KNOCK, {"knocker": None}, undercut, facts(f"{NINE} 9H", JUNK)]
    answer = gin.ask("score-game", sheet=sheet[:3])
    assert (answer["scores"], answer["final_scores"], answer["final_lines"]) == ([53, 26], None, [])
    answer = gin.ask("score-game", sheet=sheet)
    assert [row["points"] for row in answer["rows"]] == [[53, 0], [0, 0], [0, 26], [82, 0]]
    assert (answer["hands_won"], answer["hands_played"]) == ([2, 1], 4)
    assert answer["final_scores"] == [135 + 100 + 50, 26 + 25]


def test_a_hand_after_the_games_end_does_not_move_the_game_bonus():
    score = gin.ask("score-hand", **KNOCK, scores=[90, 100])
    assert score["outcome"]["winners"] == [1]
    assert (score["final_scores"], lines(score, "final_lines")) == (
        [90, 200],
        [(1, "game_bonus", 100)],
    )
