"""`remaining-tricks` on endings worked out by hand, its bad input, and its budget."""

from contextvars import copy_context

import pytest

import cardref
from cardref import limits
from cardref.engine.pacing import pause_hook
from tests.games.skat.positions import ISS, PUB, contract, declared, plays, skat
from tests.games.spades.positions import in_play, spades, suit
from tests.support.notation import cards, play, without

ASK = "remaining-tricks"


def ending(*hands, turn=0, trick="", **fields):
    hands = [cards(hand) for hand in hands]
    return {"phase": "play", "turn": turn, "trick": cards(trick), "hands": hands, **fields}


def verdict(referee, state, seat=0, takes="all", **more):
    return referee.ask(ASK, state=state, seat=seat, takes=takes, **more)["verdict"]


# The ace of spades draws the last trump, and then the ace of hearts is good.
ONE_TRUMP_OUT = ending("AS AH", "2S 2C", "3C 4C", "5C 6C")


def test_the_seat_chooses_its_order_unless_it_claims_in_any():
    state = {**ONE_TRUMP_OUT, "spades_broken": True}
    assert spades.ask(ASK, state=state, seat=0, takes="all") == {"verdict": "holds"}
    ruling = spades.ask(ASK, state=state, seat=0, takes="all", any_order=True)
    assert (ruling["verdict"], len(ruling["refutation"])) == ("fails", 4)
    assert ruling["refutation"][:2] == [play(0, "AH"), play(1, "2S")]


def test_a_lead_that_the_rules_bar_is_not_tried():
    unbroken = {**ONE_TRUMP_OUT, "spades_broken": False}
    assert verdict(spades, unbroken) == "fails"
    assert verdict(spades, {**unbroken, "rules": {"spade_lead": "anytime"}}) == "holds"
    # Two cards in a hand of thirteen show that the first trick is past.
    assert verdict(spades, {**unbroken, "rules": {"spade_lead": "after_first_trick"}}) == "holds"


def test_a_foul_is_no_refutation_even_where_it_would_stand():
    state = ending("AH AS", "2H 2S", "3C 4C", "5C 6C", spades_broken=False, rules={"renege": "set"})
    assert verdict(spades, state) == "holds"


def test_a_partner_plays_against_the_claim():
    """Seat 2 could let the king of diamonds win, but may also trump it and lead a club."""
    state = ending("KD QD", "2H 3C", "2S 2C", "3H 4C")
    assert verdict(spades, state, takes="all_for_side") == "fails"
    state = ending("KH AC", "2H 3C", "AH 2C", "3H 4C")
    assert verdict(spades, state, takes="all_for_side") == "holds"
    assert verdict(spades, state, takes="all") == "fails"


def test_the_trick_on_the_table_counts():
    state = ending("KH AS", "2C", "3C", "4C", trick="AH 2H 3H")
    ruling = spades.ask(ASK, state=state, seat=0, takes="all")
    assert ruling == {"verdict": "fails", "refutation": [play(0, "KH")]}


def test_the_refutation_follows_the_line_that_holds_out_longest():
    state = ending("2C AH KH", "3C 2H 3H", "4D 5D 6D", "7D 8D 9D")
    refutation = spades.ask(ASK, state=state, seat=0, takes="all")["refutation"]
    assert refutation[8:10] == [play(0, "2C"), play(1, "3C")]


@pytest.mark.parametrize("takes", ["all", "all_for_side"])
def test_a_whole_hand_of_winners_holds(takes):
    others = [rank + letter for letter in "CDH" for rank in "23456789TJQKA"]
    state = in_play(suit("S"), *(" ".join(others[start::3]) for start in range(3)))
    assert verdict(spades, state, takes=takes) == "holds"
    assert verdict(spades, state, seat=1, takes="none") == "holds"


def test_a_null_ends_with_the_declarers_first_trick():
    """Seat 1 would take the last trick, but the declarer must take the one before."""
    state = ending("AH 7S", "7H AS", "8H 9H", turn=2, contract=contract("null"))
    assert verdict(skat, {**state, "declarer": 0}, seat=1, takes="none") == "holds"
    assert verdict(skat, {**state, "declarer": 2}, seat=1, takes="none") == "fails"
    assert skat.missing(ASK, state=state, seat=1, takes="none") == ["/state/declarer"]


def test_in_a_ramsch_each_is_his_own_side():
    state = ending("7H", "AH", "8H", rules=PUB, contract=None)
    assert [verdict(skat, state, seat, "all_for_side") for seat in range(3)] == [
        "fails",
        "holds",
        "fails",
    ]


@pytest.mark.parametrize(
    ("rules", "card", "due"), [(ISS, "QC", "holds"), (ISS, "8C", "fails"), ({}, "QC", "fails")]
)
def test_card_points_count_where_they_can_stop_the_play(rules, card, due):
    """The defenders have 29, and take the open trick. With a queen in it, no jack is played."""
    deal = (
        "JC JS JH JD AH TH KH 7S 7D 7C",
        "AS AD 9C 7H 8H 9H 8S 9S 8D 9D",
        f"QS KD {card} AC TC KC TD TS KS QH",
        "QD " + {"QC": "8C", "8C": "QC"}[card],
    )
    state = declared("hearts hand schneider", deal, rules)
    state = skat.after(state, *plays("0 7S AS QS", "1 AD KD 7D", f"1 9C {card}"))
    assert verdict(skat, state, takes="none") == due


@pytest.mark.parametrize(
    ("state", "pointers"),
    [
        (ONE_TRUMP_OUT, ["/state/spades_broken"]),
        (without(ONE_TRUMP_OUT, "turn", "trick"), ["/state/turn", "/state/trick"]),
        ({}, ["/state/phase", "/state/turn", "/state/hands", "/state/trick"]),
        (ending("AS AH", "2S ??", "3C 4C", None), ["/state/hands/1", "/state/hands/3"]),
    ],
)
def test_a_state_that_is_too_thin_is_told_what_it_lacks(state, pointers):
    assert spades.missing(ASK, state=state, seat=0, takes="all") == pointers


def test_skat_asks_for_the_contract_and_for_points_that_can_stop_the_play():
    state = ending("AH", "7H", "8H")
    assert skat.missing(ASK, state=state, seat=0, takes="all") == ["/state/contract"]
    state["contract"] = contract("grand schneider")
    assert verdict(skat, state) == "holds"
    assert skat.missing(ASK, state=state, seat=1, takes="all_for_side") == ["/state/declarer"]
    lacking = skat.missing(ASK, state={**state, "rules": ISS}, seat=0, takes="all")
    assert lacking == ["/state/past_tricks"]


@pytest.mark.parametrize(
    ("state", "seat", "defect"),
    [
        (ONE_TRUMP_OUT, 4, ("/seat", "no_such_seat")),
        ({"phase": "bid"}, 0, ("/state/phase", "out_of_phase")),
        (ending("AS AH", "2S", "3C 4C", "5C 6C"), 0, ("/state/hands/1", "wrong_card_count")),
        (ending("AS", "AS", "3C", "5C"), 0, ("/state/hands/1/0", "duplicate_card")),
    ],
)
def test_an_impossible_question_is_refused(state, seat, defect):
    assert spades.defects(ASK, state=state, seat=seat, takes="all") == [defect]


def test_a_search_is_paced_and_says_undecided_when_its_budget_is_spent(monkeypatch):
    """Seat 0 is never in danger, but only a search can tell."""
    monkeypatch.setattr(limits, "SEARCH_POSITIONS", 5)
    state = ending("2S 2H 2D", "3S 3H 3D", "4S 4H 4D", "5S 5H 5D", turn=1, spades_broken=True)
    question, pauses = {"state": state, "seat": 0, "takes": "none"}, []
    context = copy_context()
    context.run(pause_hook.set, lambda: pauses.append(None))
    ruling = context.run(cardref.referee("spades").remaining_tricks, **question)
    assert (cardref.to_json(ruling), len(pauses)) == ({"verdict": "undecided"}, 5)
    monkeypatch.undo()
    assert spades.ask(ASK, **question) == {"verdict": "holds"}


def test_a_spade_on_the_table_has_broken_spades_for_the_search():
    # Seat 3's ruff takes this trick. He draws the last trump, and cashes his diamond.
    hands = [["4H", "3S", "6C"], ["2C", "3C"], ["4C", "5C"], ["AS", "AD"]]
    state = {"phase": "play", "turn": 0, "trick": ["2H", "3H", "2S"], "hands": hands}
    asked = {"state": state, "seat": 3, "takes": "all"}
    assert spades.ask("remaining-tricks", **asked)["verdict"] == "holds"


def test_trumps_that_may_not_be_led_draw_nothing():
    """The ace of hearts must come before the ace of spades, and is trumped."""
    state = ending("AC AS AH", "2C 2S 3C", "4C 5C 6C", "7C 8C 9C")
    assert verdict(spades, {**state, "spades_broken": False}) == "fails"
    assert verdict(spades, {**state, "spades_broken": True}) == "holds"
