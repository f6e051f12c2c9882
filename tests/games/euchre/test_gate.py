"""The options on offer, and questions that get no ruling."""

import pytest

from tests.games.euchre.positions import (
    DEFEND,
    FIRST_TRICK,
    HANDS,
    STUCK,
    call,
    cards,
    dealt,
    discard,
    euchre,
    holding,
    made,
    ordered,
    passed,
    played_out,
)
from tests.support.notation import play, without

STANDARD = {
    "stick_the_dealer": False,
    "loner_lead": "left_of_dealer",
    "defend_alone": False,
    "partner_must_go_alone": False,
    "euchred_loner": 2,
    "lowest_rank": "9",
    "target": 10,
    "max_hands": 0,
    "tie": "play_on",
}
PRESETS = {
    "standard": {},
    "tournament": STUCK,
    "canadian": STUCK | {"partner_must_go_alone": True},
    "progressive": STUCK | {"max_hands": 8, "target": 0, "tie": "draw"},
}


def test_the_presets():
    assert list(euchre.rulebook()["presets"]) == list(PRESETS)
    for name, changes in PRESETS.items():
        assert euchre.ask("resolve-rules", rules={"preset": name})["in_force"] == STANDARD | changes


@pytest.mark.parametrize(
    ("body", "code", "pointer"),
    [
        ({"rules": {"lowest_rank": "6"}}, "invalid_request", "/rules/lowest_rank"),
        ({"rules": {"euchred_loner": -1}}, "invalid_request", "/rules/euchred_loner"),
        ({"rules": {"target": 0}}, "conflicting_rules", "/rules/target"),
        ({"hands": HANDS}, "missing_information", "/upcard"),
        ({"hands": HANDS, "upcard": "AH"}, "impossible_state", "/upcard"),
        ({"hands": HANDS, "upcard": "8H"}, "impossible_state", "/upcard"),
        ({"hands": [["9C"], None, None, None], "upcard": "9H"}, "impossible_state", "/hands/0"),
        ({"scores": [10, 0]}, "impossible_state", "/scores"),
    ],
)
def test_a_deal_that_is_refused(body, code, pointer):
    assert euchre.problem("deal", dealer=3, **body) == (code, [pointer])


@pytest.mark.parametrize(
    ("facts", "pointer", "code"),
    [
        ({"makers": 2, "tricks_won": 3}, "/makers", "no_such_side"),
        ({"makers": 0, "tricks_won": 6}, "/tricks_won", "wrong_trick_count"),
        ({"makers": 0, "tricks_won": 2, "defended_alone": True}, "/defended_alone", "wrong_loner"),
        ({"makers": None, "tricks_won": 1}, "/tricks_won", "all_passed"),
        ({"makers": None, "alone": True}, "/alone", "all_passed"),
        ({"makers": None, "defended_alone": True}, "/defended_alone", "all_passed"),
    ],
)
def test_impossible_facts(facts, pointer, code):
    assert euchre.defects("score-hand", rules=DEFEND, **facts) == [(pointer, code)]


def test_facts_that_are_lacking_or_need_their_option():
    assert euchre.missing("score-hand", makers=0) == ["/tricks_won"]
    facts = {"makers": 0, "tricks_won": 2, "alone": True, "defended_alone": True}
    assert euchre.problem("score-hand", **facts)[1] == ["/defended_alone"]


POSITIONS = {
    "dealt": dealt,
    "all passed": lambda: passed(8),
    "ordered": ordered,
    "ordered alone": lambda: ordered(0, True, DEFEND),
    "made": made,
    "made by 1": lambda: made(1),
    "second round": lambda: euchre.after(passed(4), call(0, "clubs")),
    "alone": lambda: made(0, True),
    "dealer out": lambda: made(1, True),
    "defend": lambda: made(0, True, DEFEND),
    "over": lambda: played_out(made())[0]["state"],
}
WITHOUT_UPCARD = [*HANDS[:3], cards("TJQKAS")]
HIDDEN_KITTY = {"kitty": ["??"] * 3}


@pytest.mark.parametrize(
    ("position", "changes", "pointer", "code"),
    [
        ("dealt", {"trump": "hearts"}, "/trump", "out_of_phase"),
        ("dealt", {"maker": 0}, "/maker", "out_of_phase"),
        ("dealt", {"alone": [1]}, "/alone", "out_of_phase"),
        ("dealt", {"passes": 1}, "/turn", "wrong_turn"),
        ("dealt", {"passes": 8}, "/passes", "out_of_phase"),
        ("dealt", {"kitty": ["JC"]}, "/kitty", "wrong_card_count"),
        ("dealt", {"upcard": "AH"}, "/upcard", "duplicate_card"),
        ("all passed", {"rules": STUCK}, "/passes", "dealer_must_call"),
        ("all passed", {"passes": 7}, "/phase", "out_of_phase"),
        ("all passed", {"trump": "clubs"}, "/trump", "out_of_phase"),
        ("all passed", {"tricks_won": [1, 0, 0, 0]}, "/tricks_won", "out_of_phase"),
        ("all passed", {"trump": "clubs", "maker": 0}, "/passes", "out_of_phase"),
        ("ordered", {"turn": 0}, "/turn", "wrong_turn"),
        ("ordered", {"discarded": "JC", "kitty": ["JS", "TH"]}, "/discarded", "out_of_phase"),
        (
            "ordered",
            {"passes": 1, "maker": 1, "alone": [1], "upcard": "TH", "kitty": ["JS", "JC"]},
            "/phase",
            "wrong_exchange",
        ),
        (
            "ordered",
            {"hands": [*HANDS[:3], None], "kitty": cards("9H JC JS")},
            "/upcard",
            "duplicate_card",
        ),
        (
            "ordered",
            {"hands": [*HANDS[:3], cards("9TJQKAS")], **HIDDEN_KITTY},
            "/upcard",
            "wrong_exchange",
        ),
        ("ordered alone", {"alone": [0, 1]}, "/alone", "wrong_loner"),
        ("made", {"trump": None}, "/trump", "out_of_phase"),
        ("made", {"maker": None, "upcard": "TH", "kitty": ["JS", "JC"]}, "/maker", "out_of_phase"),
        ("made", {"maker": 2}, "/maker", "wrong_maker"),
        ("made", {"trump": "clubs"}, "/trump", "must_call_upcard_suit"),
        ("made", {"discarded": None}, "/discarded", "wrong_exchange"),
        ("made", {"hands": WITHOUT_UPCARD, **HIDDEN_KITTY}, "/upcard", "wrong_exchange"),
        (
            "made",
            {"hands": [None, ["9H", *HANDS[1][1:]], None, None]},
            "/hands/1/0",
            "wrong_holder",
        ),
        ("made", {"turn": 1}, "/turn", "wrong_turn"),
        ("made", {"alone": [1]}, "/alone", "wrong_loner"),
        ("made by 1", {"rules": {"preset": "canadian"}}, "/alone", "must_go_alone"),
        ("second round", {"trump": "hearts"}, "/trump", "suit_turned_down"),
        (
            "second round",
            {"discarded": "JC", "kitty": ["JS", "TH"]},
            "/discarded",
            "wrong_exchange",
        ),
        ("dealer out", {"discarded": "JC", "kitty": ["JS", "TH"]}, "/discarded", "wrong_exchange"),
        ("alone", {"turn": 2}, "/turn", "sits_out"),
        ("alone", {"hands": [*HANDS[:2], [], None]}, "/hands/2", "wrong_card_count"),
        ("alone", {"alone": [0, 1]}, "/alone", "wrong_loner"),
        ("alone", {"alone": [0, 1, 3], "rules": DEFEND}, "/alone", "wrong_loner"),
        ("alone", {"alone": [4]}, "/alone/0", "no_such_seat"),
        ("defend", {"rules": {}}, "/phase", "out_of_phase"),
        ("defend", {"alone": []}, "/phase", "out_of_phase"),
        ("defend", {"alone": [0, 1]}, "/phase", "out_of_phase"),
        ("defend", {"alone": [2]}, "/alone", "wrong_loner"),
        ("defend", {"turn": 0}, "/turn", "wrong_turn"),
        ("over", {"trump": None}, "/trump", "out_of_phase"),
    ],
)
def test_an_impossible_state(position, changes, pointer, code):
    state = POSITIONS[position]() | changes
    assert (f"/state{pointer}", code) in euchre.defects("legal-moves", state=state)


@pytest.mark.parametrize(
    ("rules", "alone"), [({}, [0, 1]), (DEFEND, [0, 0]), (DEFEND, [1, 3]), (DEFEND, [0, 1, 3])]
)
def test_too_many_loners_are_refused_without_a_maker(rules, alone):
    state = holding("AH", rules=rules, alone=alone)
    ((pointer, _),) = euchre.defects("apply", state=state, move=play(0, "AH"))
    assert pointer.startswith("/state/alone")


@pytest.mark.parametrize(
    "moves",
    [
        [],
        [discard("9H")],
        [discard("9S"), *FIRST_TRICK],
        [discard("9S"), play(0, "JH"), *FIRST_TRICK[1:2]],
    ],
)
def test_no_field_that_is_left_out_makes_a_state_impossible(moves):
    whole = euchre.after(ordered(), *moves)
    for state in [whole | {"past_tricks": None}, *(without(whole, name) for name in whole)]:
        assert euchre.post("legal-moves", state=state).json.get("code") != "impossible_state"


@pytest.mark.parametrize("left_out", ["trick", "turn"])
def test_the_upcard_may_lie_in_an_open_trick_that_is_not_told_in_full(left_out):
    state = made(2, True, {"loner_lead": "left_of_loner"})
    state = without(euchre.after(state, play(3, "9H")), left_out)
    assert euchre.missing("legal-moves", state=state) == [f"/state/{left_out}"]


@pytest.mark.parametrize("position", ["dealt", "ordered", "defend", "alone"])
def test_no_damaged_field_is_an_internal_error(position):
    whole = POSITIONS[position]()
    odd = [None, 1, 8, "over", "play", [], [0, 1, 3], [0, 1, 2, 3], [None] * 4]
    states = [without(whole, name) for name in whole]
    states += [{**whole, name: value} for name in whole for value in odd]
    asks = {
        "apply": {"move": euchre.legal_moves(whole)[-1]},
        "view": {"seat": 3, "details": True},
        "suggest": {"seat": whole["turn"]},
    }
    statuses = {
        euchre.post(op, state=s, **more).status for s in states for op, more in asks.items()
    }
    assert statuses == {200, 400, 422}


def test_a_thin_state_shows_by_its_phase_that_nobody_has_the_upcard():
    state = without(dealt(), "maker") | {"upcard": "AH"}
    assert euchre.defects("legal-moves", state=state) == [("/state/upcard", "duplicate_card")]


def test_a_dealer_who_is_to_discard_has_the_upcard_even_without_a_history():
    state = {"phase": "discard", "dealer": 3, "turn": 3, "maker": 0, "passes": 0, "upcard": "9H"}
    state["hands"] = [None, None, None, cards("9TJQKAS")]
    assert euchre.defects("legal-moves", state=state) == [("/state/upcard", "wrong_exchange")]


def test_an_upcard_that_does_not_show_may_have_been_discarded_or_played():
    discarded = euchre.after(ordered(), discard("9H")) | {"discarded": "??"}
    played = euchre.after(made(), *FIRST_TRICK) | {"past_tricks": None}
    assert [len(euchre.legal_moves(state)) for state in (discarded, played)] == [5, 4]


def test_two_loners_need_no_maker_in_a_thin_state():
    state = holding("AH 9C", "9H", rules=DEFEND, alone=[1, 0])
    assert euchre.legal_moves(state) == [play(0, "AH")]
