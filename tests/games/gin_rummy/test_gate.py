"""The options on offer, and questions that get no ruling."""

import pytest

from tests.games.gin_rummy.positions import (
    JUNK,
    NINE,
    OKLAHOMA,
    PASSES,
    TEN_HIDDEN,
    cards,
    dealt,
    discard,
    draw,
    facts,
    gin,
    holding,
    knock,
    melds,
    own_deal,
    take,
    taking_by_turns,
    through_the_stock,
)
from tests.support.notation import DECK, concede, without

STANDARD = {"knock_limit": 10, "oklahoma": False, "next_dealer": "winner", "target": 100}
STANDARD |= {"gin_bonus": 25, "undercut_bonus": 25, "box_bonus": 25, "game_bonus": 100}
TEN, ELEVEN = f"{NINE} KD", f"{NINE} KD 4D"
KNOCK = facts(f"{NINE} 4D")
CONCEDED = {"phase": "over", "outcome": {"winners": [1], "reason": "conceded"}}
WON = {"phase": "over", "outcome": {"winners": [1], "reason": "target"}}
COUNT, PHASE = "wrong_card_count", "out_of_phase"


def hidden(count):
    return ["??"] * count


def knocked(hand=f"{NINE} 4D", **fields):
    return {"phase": "over", "hands": [cards(hand), None], "knocker": 0, **fields}


def test_the_presets():
    classic = STANDARD | {"gin_bonus": 20, "undercut_bonus": 10, "box_bonus": 20}
    assert list(gin.rulebook()["presets"]) == ["standard", "classic"]
    assert gin.ask("resolve-rules")["in_force"] == STANDARD
    assert gin.ask("resolve-rules", rules={"preset": "classic"})["in_force"] == classic


@pytest.mark.parametrize(
    ("option", "value"),
    [("knock_limit", -1), ("target", 0), ("next_dealer", "left"), ("players", 2)],
)
def test_a_value_that_is_not_on_offer(option, value):
    assert gin.problem("deal", rules={option: value}) == ("invalid_request", [f"/rules/{option}"])


@pytest.mark.parametrize(
    ("state", "pointer", "code"),
    [
        (holding(TEN), "/hands/0", COUNT),
        (holding(ELEVEN, phase="draw"), "/hands/0", COUNT),
        (holding(TEN) | {"turn": 1, "hands": [None, cards(TEN)]}, "/hands/1", COUNT),
        (holding(TEN) | {"hands": [None, cards(ELEVEN)]}, "/hands/1", COUNT),
        ({"hands": [DECK[:12], None]}, "/hands/0", COUNT),
        ({"phase": "discard", "hands": [None, DECK[:9]]}, "/hands/1", COUNT),
        ({**CONCEDED, "hands": [DECK[:45], None]}, "/hands/0", COUNT),
        ({**WON, "hands": [DECK[:11], None]}, "/hands/0", COUNT),
        (knocked(ELEVEN, **CONCEDED), "/hands/0", COUNT),
        ({"phase": "upcard", "stock": hidden(30)}, "/stock", COUNT),
        ({"phase": "draw", "both_passed": True, "stock": hidden(30)}, "/stock", COUNT),
        ({"phase": "draw", "stock": hidden(2)}, "/stock", COUNT),
        ({"phase": "discard", "stock": hidden(1)}, "/stock", COUNT),
        ({"phase": "draw", "stock": hidden(32), "discards": ["4D"]}, "/stock", COUNT),
        ({"phase": "upcard", "discards": cards("45D")}, "/discards", COUNT),
        ({"phase": "draw", "both_passed": True, "discards": cards("45D")}, "/discards", COUNT),
        ({"phase": "draw", "discards": []}, "/discards", COUNT),
        ({"phase": "draw", "stock": hidden(30), "discards": ["4D"]}, "/discards", COUNT),
        ({"phase": "draw", "stock": hidden(31), "discards": cards("45D")}, "/discards", COUNT),
        ({"phase": "discard", "stock": hidden(30), "discards": cards("45D")}, "/discards", COUNT),
        ({"phase": "over", "stock": hidden(3)}, "/phase", PHASE),
        ({"phase": "draw", "turn": None}, "/turn", "wrong_turn"),
        ({"phase": "draw", "both_passed": True, "dealer": 0, "turn": 0}, "/turn", "wrong_turn"),
        ({"phase": "draw", "knocker": 0}, "/knocker", PHASE),
        ({"phase": "draw", "just_taken": "4D"}, "/just_taken", PHASE),
        ({"phase": "upcard", "just_taken": "4D"}, "/just_taken", PHASE),
        (knocked(just_taken="4D"), "/just_taken", PHASE),
        (holding(ELEVEN, just_taken=None, takes_running=1), "/just_taken", PHASE),
        (holding(ELEVEN, just_taken=None, stock=hidden(31)), "/just_taken", PHASE),
        (holding(ELEVEN, just_taken="2S"), "/just_taken", "not_in_hand"),
        ({"phase": "upcard", "both_passed": True}, "/both_passed", PHASE),
        ({"phase": "discard", "both_passed": True}, "/both_passed", PHASE),
        ({"phase": "upcard", "taken": [[], ["4D"]]}, "/taken", "not_yet_drawn"),
        (
            {"phase": "draw", "both_passed": True, "takes_running": 1},
            "/takes_running",
            "not_yet_drawn",
        ),
        ({"phase": "draw", "takes_running": 20}, "/takes_running", PHASE),
        ({"rules": OKLAHOMA, "limit": 1}, "/limit", "wrong_limit"),
        (
            {"rules": OKLAHOMA, "limit": 5, "phase": "upcard", "discards": ["4D"]},
            "/limit",
            "wrong_limit",
        ),
        (gin.after(dealt(OKLAHOMA), *PASSES) | {"limit": 5}, "/limit", "wrong_limit"),
        (dealt(OKLAHOMA) | {"stock": hidden(31), "discards": []}, "/discards", COUNT),
        (holding(ELEVEN, discards=["4D"]), "/discards/0", "duplicate_card"),
        ({"discards": ["4D"], "taken": [["4D"], []]}, "/taken/0/0", "duplicate_card"),
        ({"stock": ["4D"], "taken": [[], ["4D"]]}, "/taken/1/0", "duplicate_card"),
        ({"taken": [["4D"], ["4D"]]}, "/taken/1/0", "duplicate_card"),
        (holding(ELEVEN, taken=[["2S"], []]), "/taken/0", "not_in_hand"),
        (
            {"hands": [None, [*cards(NINE), "??"]], "taken": [[], cards("23S")]},
            "/taken/1",
            "not_in_hand",
        ),
        (holding(ELEVEN, taken=[[], ["4D"]]), "/hands/0/10", "wrong_holder"),
        (holding(ELEVEN, melds=[]), "/melds", "not_a_meld"),
        (knocked(melds=melds("56H")), "/melds", "not_a_meld"),
        (knocked(melds=melds("567H")), "/knocker", "too_much_deadwood"),
        (knocked(melds=[]), "/knocker", "too_much_deadwood"),
        (knocked(JUNK), "/knocker", "too_much_deadwood"),
        (knocked(rules=OKLAHOMA, limit=3), "/knocker", "too_much_deadwood"),
        (knocked(knocker=2), "/knocker", "no_such_seat"),
        ({"hands_won": [0]}, "/hands_won", "wrong_length"),
    ],
)
def test_an_impossible_state(state, pointer, code):
    assert gin.defects("legal-moves", state=state) == [(f"/state{pointer}", code)]


@pytest.mark.parametrize(
    "state",
    [
        {"phase": "discard", "hands": [cards(ELEVEN), TEN_HIDDEN]},
        {"hands": [None, cards(ELEVEN)]},
        {"phase": "discard", "discards": []},
        {"phase": "draw", "discards": ["4D"]},
        {"rules": OKLAHOMA, "limit": 5, "phase": "draw", "discards": ["4D"]},
        {"rules": OKLAHOMA, "phase": "upcard", "discards": ["4D"]},
        knocked(melds=melds("567H,9C 9D 9S,JQKC")),
        knocked() | {"hands": [TEN_HIDDEN, None]},
    ],
)
def test_a_thin_state_that_is_possible(state):
    assert gin.problem("view", state=state)[0] == "missing_information"


@pytest.mark.parametrize(
    "moves",
    [
        [],
        PASSES,
        [take(0)],
        [*PASSES, draw(0)],
        [take(0), discard(0, "KD")],
        [take(0), knock(0, "KD")],
        through_the_stock(28),
        through_the_stock(29)[:-1],
        through_the_stock(29),
        taking_by_turns(20)[:-1],
        taking_by_turns(20),
    ],
)
def test_a_game_can_be_conceded_at_any_point_and_its_state_is_accepted(moves):
    state = gin.after(gin.after(dealt(OKLAHOMA), *moves), concede(0))
    assert state["outcome"] == CONCEDED["outcome"]
    assert gin.verdict(state, concede(1)) == "wrong_phase"


@pytest.mark.parametrize(
    ("changes", "pointer", "code"),
    [
        ({"hands": [cards(NINE), cards(JUNK)]}, "/hands/0", COUNT),
        ({"hands": [cards(TEN), cards(f"{JUNK} AS")]}, "/hands/1", COUNT),
        ({"hands": [cards(f"{NINE} TS"), cards(JUNK)]}, "/hands/1/9", "duplicate_card"),
        ({"knocker": 2}, "/knocker", "no_such_seat"),
        ({"melds": melds("57H")}, "/melds", "not_a_meld"),
        ({"melds": melds("567H"), "knocker": 1}, "/melds", "not_a_meld"),
        ({"melds": [], "knocker": None}, "/melds", "not_a_meld"),
        ({"rules": OKLAHOMA, "limit": 1}, "/limit", "wrong_limit"),
    ],
)
def test_impossible_facts(changes, pointer, code):
    assert gin.defects("score-hand", **KNOCK | changes) == [(pointer, code)]


def test_facts_that_are_missing():
    assert gin.missing("score-hand", knocker=0) == ["/hands"]
    assert gin.missing("score-hand", hands=KNOCK["hands"]) == ["/knocker"]
    assert gin.missing("score-hand", rules=OKLAHOMA, **KNOCK) == ["/limit"]


def test_a_limit_belongs_to_oklahoma():
    assert gin.problem("score-hand", **KNOCK, limit=5)[1] == ["/limit"]
    assert gin.problem("legal-moves", state={"limit": 5})[1] == ["/state/limit"]


def test_ones_own_deal_is_checked():
    asked = {"dealer": 0, **own_deal()}
    assert gin.missing("deal", **without(asked, "discards")) == ["/discards"]
    assert gin.defects("deal", **asked | {"stock": asked["stock"][1:]}) == [("/stock", COUNT)]
    assert gin.defects("deal", **asked | {"discards": []}) == [("/discards", COUNT)]


def test_the_next_dealer_is_not_guessed():
    state = gin.after(dealt(), *through_the_stock(29)[:-1], knock(0, "KD"))
    assert gin.missing("deal", state=without(state, "knocker"), seed="s") == ["/state/knocker"]
