"""The option `first_hand` `bids_itself`."""

import pytest

from tests.games.spades.house_rules.asking import (
    SWEEP,
    by_side,
    lines,
    played_out,
    scored,
    standing,
)
from tests.games.spades.positions import bid, dealt, holding, spades
from tests.support.notation import play

RULES = {"first_hand": "bids_itself"}
WON = {"tricks_won": [5, 2, 3, 3]}
BID = {"sides": by_side((7, 8), (6, 5))}


@pytest.mark.parametrize(("lead", "seat"), [("left_of_dealer", 0), ("dealer", 3)])
def test_the_deal_goes_straight_to_the_play(lead, seat):
    state = dealt(first_lead=lead, blind_nil_deficit=0, nil_pass=2, **RULES)
    assert (state["phase"], state["turn"], state["looked"]) == ("play", seat, [True] * 4)
    assert (state["bids"], standing(state)) == ([None] * 4, [(None, None)] * 2)
    assert spades.verdict(state, bid(seat, 3)) == "wrong_phase"


def test_the_second_hand_is_bid():
    reply = played_out(dealt(*SWEEP, team_bid="second_partner", **RULES))
    assert (reply["score"]["points"], reply["row"]) == ([30, 0], {"tricks_won": [3, 0, 0, 0]})
    assert spades.ask("deal", state=reply["state"])["state"]["phase"] == "bid"
    assert spades.ask("deal", rules=RULES, hands_played=1)["state"]["phase"] == "bid"


def test_it_can_be_laid_down():
    state = dealt("AS KS", "2H 3H", "4H 5H", "6H 7H", lay_down=True, **RULES)
    state = spades.after(state, {"type": "lay_down", "seat": 0})
    assert spades.ask("view", state=state)["state"]["scores"] == [20, 0]


@pytest.mark.parametrize("preset", ["standard", "jokers", "suicide", "mirror"])
@pytest.mark.parametrize(
    "facts",
    [
        {"tricks_won": [6, 1, 5, 1]},
        {"sides": [{"tricks_won": 11}, {"tricks_won": 2}]},
        {"sides": [{"tricks_won": 6, "partner": {"tricks_won": 5}}, {"tricks_won": 2}]},
    ],
)
def test_each_trick_scores_10_with_no_bag_or_set(facts, preset):
    score = scored({"preset": preset, **RULES}, **facts)
    assert lines(score) == [(0, "first_hand", 110), (1, "first_hand", 20)]
    assert (score["bags"], score["sets"], score["violations"]) == ([0, 0], [0, 0], [])


def test_solo_players_score_their_own():
    assert scored({"preset": "cutthroat", **RULES}, tricks_won=[9, 0, 8])["points"] == [90, 0, 80]


@pytest.mark.parametrize(
    ("rules", "points"),
    [
        ({"renege": "three_tricks"}, [50, 50]),
        ({"renege": "three_tricks", "renege_tricks_given": True}, [50, 80]),
        ({"renege": "set"}, [0, 50]),
    ],
)
def test_a_renege_has_its_price_but_is_no_set(rules, points):
    score = scored({**rules, **RULES}, **WON, reneges=[1, 0])
    assert (score["points"], score["sets"]) == (points, [0, 0])


def test_it_can_be_a_boston():
    score = scored({"boston_points": 100, **RULES}, tricks_won=[6, 0, 7, 0])
    assert score["points"] == [230, 0]


@pytest.mark.parametrize(
    ("operation", "body", "pointer"),
    [
        ("score-hand", {"bids": [4, 3, 3, 3], **WON}, "/hands_played"),
        ("score-hand", BID, "/hands_played"),
        ("score-hand", {**WON, "scores": [0, 0]}, "/hands_played"),
        ("deal", {"scores": [80, 50]}, "/hands_played"),
        ("score-game", {"scores": [80, 50], "sheet": []}, "/hands_played"),
        ("verify", {"scores": [80, 50], "deals": []}, "/hands_played"),
        ("score-hand", {**WON, "hands_played": 1}, "/bids"),
        ("score-hand", {"sides": [{"tricks_won": 13}] * 2, "hands_played": 1}, "/sides/0/bid"),
    ],
)
def test_which_hand_it_is_is_never_guessed(operation, body, pointer):
    assert spades.missing(operation, rules=RULES, **body) == [pointer]


@pytest.mark.parametrize("fields", [{"bids": [3] * 4}, {"scores": [80, 50]}])
def test_nor_is_it_in_a_state(fields):
    asked = {"state": holding("4H 2C", rules=RULES, **fields), "move": play(0, "4H")}
    assert spades.missing("validate", **asked) == ["/state/hands_played"]
    assert spades.verdict({**asked["state"], "hands_played": 1}, asked["move"]) == "legal"


def test_a_state_without_bids_or_scores_need_not_say_which_hand_it_is():
    assert spades.verdict(holding("4H 2C", rules=RULES), play(0, "4H")) == "legal"


def test_it_has_no_bids():
    found = spades.defects("score-hand", rules=RULES, bids=[3] * 4, **WON, hands_played=0)
    assert found == [("/bids", "first_hand_bids_itself")]
    found = spades.defects("view", state={**dealt(), "rules": RULES})
    assert found == [("/state/phase", "first_hand_bids_itself")]


def test_a_sheet_begins_with_it_unless_its_heading_says_otherwise():
    assert spades.ask("score-game", rules=RULES, sheet=[WON, BID])["scores"] == [151, -10]
    assert spades.ask("score-game", rules=RULES, sheet=[BID], hands_played=1)["scores"] == [71, -60]
    first, second = spades.ask("score-game", rules=RULES, sheet=[BID, BID])["rows"]
    assert (first["problem"]["code"], second["scores"]) == ("missing_information", [71, -60])


def test_a_miswritten_count_of_hands_is_one_slip():
    sheet = [{**WON, "claimed": {"hands_played": 0}}, {**BID, "claimed": {"hands_played": 1}}]
    kept = spades.ask("score-game", rules=RULES, sheet=sheet)
    assert [each["carried"] for each in kept["discrepancies"]] == [False, True]


def test_suggest_takes_every_trick_that_it_can():
    state = holding("AH 3H", "4H 5H 6H", RULES, bids=[None] * 4, tricks_won=[0, 11, 0, 0])
    move = spades.ask("suggest", state={**state, "past_tricks": None}, seat=0)["move"]
    assert move == play(0, "AH")


@pytest.mark.parametrize(
    ("facts", "pointer"),
    [
        ({"tricks_won": [4, 3, 3, 3], "blind": [False, True]}, "/blind"),
        ({"sides": [{"tricks_won": 7}, {"tricks_won": 6, "blind": True}]}, "/sides/1/blind"),
    ],
)
def test_it_has_no_blind_bid(facts, pointer):
    rules = {"first_hand": "bids_itself", "blind_bid": 6}
    found = spades.defects("score-hand", rules=rules, hands_played=0, **facts)
    assert found == [(pointer, "first_hand_bids_itself")]


@pytest.mark.parametrize("sign", [{"scores": [0, 0]}, {"bids": [1, 1, 1, 1]}])
def test_a_state_with_scores_or_bids_must_say_which_hand_it_is(sign):
    state = {"rules": {"first_hand": "bids_itself"}, "phase": "play", **sign}
    assert spades.missing("legal-moves", state=state) == ["/state/hands_played"]


def test_it_can_be_laid_down_and_its_state_read_again():
    rules = {"first_hand": "bids_itself", "lay_down": True, "hand_size": 2}
    hands = [["AS", "KS"], ["2H", "3H"], ["4H", "5H"], ["6H", "7H"]]
    state = spades.ask("deal", rules=rules, dealer=3, hands=hands)["state"]
    over = spades.after(state, {"type": "lay_down", "seat": 0})
    assert (over["scores"], spades.after(over)) == ([20, 0], over)
    thin = {name: field for name, field in over.items() if name != "spades_broken"}
    assert spades.after(thin) == over


def test_a_side_that_reneges_in_it_keeps_its_bags():
    rules = {"first_hand": "bids_itself", "renege": "set"}
    assert scored(rules, tricks_won=[4, 3, 3, 3], reneges=[1, 0])["bags"] == [0, 0]


def test_a_deal_with_scores_must_say_which_hand_it_is():
    missing = spades.missing("deal", rules={"first_hand": "bids_itself"}, scores=[0, 0])
    assert missing == ["/hands_played"]


def test_the_second_hand_is_bid_even_if_it_is_conceded_or_laid_down():
    rules = {"first_hand": "bids_itself", "lay_down": True, "hand_size": 2}
    hands = [["AS", "KS"], ["2H", "3H"], ["4H", "5H"], ["6H", "7H"]]
    state = spades.ask("deal", rules=rules, dealer=3, hands=hands, hands_played=1)["state"]
    state = spades.after(state, *({"type": "bid", "seat": seat, "bid": 1} for seat in range(4)))
    for kind in ("concede", "lay_down"):
        over = spades.after(state, {"type": kind, "seat": 0})
        assert spades.after(over) == over
