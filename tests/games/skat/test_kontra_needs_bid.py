"""The option `kontra_needs_bid`."""

import pytest

from tests.games.skat.positions import calls, dealt, declare, move, optional_moves, skat
from tests.support.notation import without

RULES = {"kontra": True, "kontra_needs_bid": True}


def after(auction):
    state = skat.after(dealt(rules=RULES), *calls(auction))
    return skat.after(state, declare(state["declarer"], "grand hand"))


@pytest.mark.parametrize(
    ("auction", "may_double"),
    [
        ("1:pass 2:pass 0:18", []),
        ("1:pass 2:18 0:pass", []),
        ("1:pass 2:18 0:hold 2:pass", [2]),
        # Rearhand would have had to say 20.
        ("1:18 0:pass 2:pass", [2]),
        ("1:18 0:hold 1:pass 2:pass", [1, 2]),
        ("1:18 0:pass 2:20 1:pass", [1]),
        ("1:18 0:hold 1:20 0:pass 2:pass", [0, 2]),
        # Forehand was never asked for 18.
        ("1:20 0:pass 2:pass", [0, 2]),
        ("1:pass 2:24 0:pass", [0]),
    ],
)
def test_who_may_say_kontra(auction, may_double):
    state = after(auction)
    assert [m["seat"] for m in optional_moves(state) if m["type"] == "kontra"] == may_double
    for seat in {0, 1, 2} - {*may_double, state["declarer"]}:
        seen = skat.ask("view", state=state, seat=seat)["state"]
        assert skat.verdict(seen, move("kontra", seat)) == "passed_at_18"


def test_before_any_bid_the_passes_imply_the_field():
    state = skat.after(dealt(rules=RULES), *calls("1:pass"))
    del state["passed_at_18"]
    assert skat.after(state)["passed_at_18"] == [1]


@pytest.mark.parametrize(
    ("auction", "changes", "pointer"),
    [
        ("1:pass", {"passed_at_18": []}, "/state/passed_at_18"),
        ("1:18", {"passed_at_18": [2]}, "/state/passed_at_18/0"),
        ("1:18 0:pass 2:pass", {"passed_at_18": [0, 1]}, "/state/passed_at_18/1"),
    ],
)
def test_the_field_must_fit_the_auction(auction, changes, pointer):
    state = skat.after(dealt(rules=RULES), *calls(auction)) | changes
    assert skat.defects("legal-moves", state=state) == [(pointer, "impossible_auction")]


def test_a_kontra_that_nobody_could_say_is_impossible():
    state = after("1:pass 2:pass 0:18") | {"kontra": True}
    assert skat.defects("legal-moves", state=state) == [("/state/kontra", "impossible_auction")]


def test_a_seat_that_passed_over_18_is_not_barred_in_the_midst_of_the_auction():
    state = skat.after(dealt(rules=RULES), *calls("1:18 0:hold 1:pass"))
    assert skat.after(state)["passed_at_18"] == []


def test_a_thin_state_without_a_bid_need_not_say_who_has_passed():
    state = {"rules": RULES, "phase": "bid", "turn": 1, "bid": None}
    assert skat.verdict(state, move("pass", 1)) == "legal"


def test_after_a_bid_the_passes_do_not_imply_the_field():
    state = without(skat.after(dealt(rules=RULES), *calls("1:18 0:hold 1:pass")), "passed_at_18")
    assert skat.after(state)["passed_at_18"] == []
