"""Kontra, Re and Bock."""

import pytest

from tests.games.skat.positions import (
    LOSS,
    PUB,
    WIN,
    applied,
    auction_won,
    calls,
    concede,
    dealt,
    declare,
    declared,
    facts,
    lines,
    move,
    optional_moves,
    picked,
    plays,
    scored,
    skat,
)
from tests.support.notation import without

KONTRA, RE = move("kontra", 2), move("re", 0)


def verdict(*moves):
    return skat.verdict(skat.after(declared(rules=PUB), *moves[:-1]), moves[-1])


@pytest.mark.parametrize("call", [KONTRA, RE])
def test_doubling_needs_the_option(call):
    assert skat.verdict(declared(), call) == "kontra_not_allowed"


def test_doubling_waits_for_the_declaration():
    assert skat.verdict(auction_won(rules=PUB), KONTRA) == "wrong_phase"


def test_kontra_and_re_are_optional_moves():
    state = declared(rules=PUB)
    assert [m for m in optional_moves(state) if m not in concede(0, 1, 2)] == [
        move("kontra", 1),
        KONTRA,
    ]
    assert optional_moves(skat.after(state, KONTRA)) == [*concede(0), RE, *concede(1, 2)]


@pytest.mark.parametrize(("seat", "cards_before"), [(1, 1), (2, 2)])
def test_a_defender_may_double_until_he_plays_his_first_card(seat, cards_before):
    assert verdict(*WIN[:cards_before], move("kontra", seat)) == "legal"
    assert verdict(*WIN[: cards_before + 1], move("kontra", seat)) == "too_late_to_double"


def test_the_declarer_may_redouble_until_he_plays_his_next_card():
    assert verdict(KONTRA, RE) == "legal"
    assert verdict(KONTRA, WIN[0], RE) == "too_late_to_double"
    assert verdict(*LOSS[:2], KONTRA, *LOSS[2:5], RE) == "legal"
    assert verdict(*LOSS[:2], KONTRA, *LOSS[2:6], RE) == "too_late_to_double"


def test_a_declarer_in_rearhand_may_redouble_after_both_defenders_have_played():
    state = skat.after(dealt(rules=PUB), *calls("1:pass 2:18 0:pass"), declare(2, "diamonds"))
    assert skat.after(state, move("kontra", 0), *plays("0 AC KC"), move("re", 2))["re"]


def test_kontra_is_the_defenders_call_and_re_the_declarers():
    assert verdict(move("kontra", 0)) == "wrong_side"
    assert verdict(KONTRA, move("re", 1)) == "wrong_side"


def test_re_needs_a_kontra():
    assert verdict(RE) == "no_kontra"


def test_each_is_said_once():
    assert verdict(KONTRA, move("kontra", 1)) == "already_doubled"
    assert verdict(KONTRA, RE, RE) == "already_doubled"


def test_a_call_leaves_the_turn_where_it_is():
    assert skat.after(declared(rules=PUB), WIN[0], KONTRA, RE)["turn"] == 1


def test_a_re_is_judged_only_if_the_state_says_whether_it_is_open():
    state = without(skat.after(declared(rules=PUB), KONTRA), "re_open")
    assert skat.missing("validate", state=state, move=RE) == ["/state/re_open"]


@pytest.mark.parametrize(
    ("said", "bock", "factor"),
    [([KONTRA], 0, 2), ([KONTRA, RE], 0, 4), ([], 1, 2), ([], 2, 4), ([KONTRA, RE], 1, 8)],
)
@pytest.mark.parametrize(("line", "points"), [(WIN, 40), (LOSS, -80)])
def test_doublings_double_the_points_and_not_the_value(said, bock, factor, line, points):
    score = applied(declared(rules=PUB, bock=bock), *said, *line)["score"]
    assert picked(score, "value", "points") == (40, points * factor)


def test_each_doubling_is_a_line():
    score = scored("null", won=False, kontra=True, re=True, bock=2, rules=PUB)
    assert lines(score) == [
        ("null", -23),
        ("lost", -23),
        ("kontra", -46),
        ("re", -92),
        ("bock", -184),
        ("bock", -368),
    ]


def test_re_implies_kontra():
    assert scored("hearts", 1, won=True, re=True, rules=PUB)["points"] == 80


def test_a_doubling_does_not_help_to_reach_the_bid():
    score = scored("hearts", 1, won=True, bid=30, kontra=True, rules=PUB)
    assert picked(score, "overbid", "value", "points") == (True, 30, -120)


def test_bock_needs_no_option():
    assert scored("hearts", 1, won=True, bock=1)["points"] == 40


@pytest.mark.parametrize("call", ["kontra", "re"])
def test_a_kontra_conflicts_with_rules_that_have_none(call):
    hand, state = facts("null", won=True), without(declared(), "kontra")
    assert skat.problem("score-hand", **hand, **{call: True}) == ("conflicting_rules", [f"/{call}"])
    problem = skat.problem("legal-moves", state={**state, call: True})
    assert problem == ("conflicting_rules", [f"/state/{call}"])
    assert skat.ask("score-hand", **hand, **{call: False})["points"] == 23
