"""The upcard, draws, discards and knocks, and the two ends of a hand without a score."""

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
    gin,
    holding,
    knock,
    melds,
    own_deal,
    pass_,
    take,
    taking_by_turns,
    through_the_stock,
)
from tests.support.notation import DECK, without

ELEVEN = f"{NINE} KD 4D"


def knocks(state):
    return {move["card"] for move in gin.legal_moves(state) if move.get("knock")}


@pytest.mark.parametrize("dealer", [0, 1])
def test_a_seeded_deal(dealer):
    state = gin.ask("deal", seed="gin", dealer=dealer)["state"]
    lists = [*state["hands"], state["stock"], state["discards"]]
    assert [len(each) for each in lists] == [10, 10, 31, 1]
    assert sorted(card for each in lists for card in each) == sorted(DECK)
    assert (state["phase"], state["turn"], "limit" in state) == ("upcard", 1 - dealer, False)


@pytest.mark.parametrize(("dealer", "other"), [(0, 1), (1, 0)])
def test_the_upcard_is_offered_to_the_non_dealer_and_then_to_the_dealer(dealer, other):
    state = dealt(dealer=dealer)
    for seat in (other, dealer):
        assert gin.legal_moves(state) == [take(seat), pass_(seat)]
        assert gin.events(state, pass_(seat)) == [{"type": "passed", "seat": seat}]
        taken = gin.after(state, take(seat))
        assert (taken["phase"], taken["turn"], taken["discards"]) == ("discard", seat, [])
        state = gin.after(state, pass_(seat))
    assert (state["phase"], gin.legal_moves(state)) == ("draw", [draw(other)])


@pytest.mark.parametrize(
    ("before", "move", "verdict"),
    [
        ([], draw(0), "wrong_pile"),
        ([], take(1), "not_your_turn"),
        ([], pass_(1), "not_your_turn"),
        ([], discard(0, "KD"), "wrong_phase"),
        (PASSES[:1], draw(1), "wrong_pile"),
        (PASSES, take(0), "wrong_pile"),
        (PASSES, pass_(0), "wrong_phase"),
        (PASSES, knock(0, "KD"), "wrong_phase"),
        ([take(0)], draw(0), "wrong_phase"),
        ([take(0)], discard(1, "QD"), "not_your_turn"),
        ([take(0)], discard(0, "QD"), "card_not_held"),
        ([take(0)], discard(0, "4D"), "just_taken"),
        ([take(0)], knock(0, "4D"), "just_taken"),
        ([take(0)], knock(0, "5H"), "too_much_deadwood"),
        ([take(0)], discard(0, "KD", melds=[]), "not_a_meld"),
        ([take(0)], discard(0, "KD", knock=False), "legal"),
        ([*PASSES, draw(0)], discard(0, "AS"), "legal"),
        ([*PASSES, draw(0), discard(0, "AS")], take(1), "legal"),
        (
            [take(0), discard(0, "KD"), draw(1), discard(1, "AS"), draw(0)],
            discard(0, "4D"),
            "legal",
        ),
        (
            [take(0), discard(0, "KD"), draw(1), discard(1, "AS"), take(0)],
            discard(0, "4D"),
            "legal",
        ),
        ([take(0), knock(0, "KD")], draw(1), "wrong_phase"),
    ],
)
def test_a_verdict(before, move, verdict):
    assert gin.verdict(gin.after(dealt(), *before), move) == verdict


def test_a_turn_moves_the_top_cards():
    state = gin.after(dealt(), *PASSES)
    assert gin.events(state, draw(0)) == [{"type": "drew", "seat": 0, "pile": "stock"}]
    state = gin.after(state, draw(0))
    assert (state["hands"][0], state["stock"]) == (cards(f"{NINE} KD AS"), own_deal()["stock"][:-1])
    assert gin.events(state, discard(0, "KD")) == [{"type": "discarded", "seat": 0, "card": "KD"}]
    state = gin.after(state, discard(0, "KD"))
    assert (state["discards"], gin.legal_moves(state)) == (["4D", "KD"], [draw(1), take(1)])
    assert gin.events(state, take(1)) == [{**take(1), "type": "drew", "card": "KD"}]
    state = gin.after(state, take(1))
    assert (state["hands"][1], state["discards"]) == (cards(f"{JUNK} KD"), ["4D"])
    assert (state["just_taken"], state["taken"]) == ("KD", [[], ["KD"]])


def test_each_discard_is_listed_and_each_knock():
    listed = gin.legal_moves(gin.after(dealt(), take(0)))
    assert sorted((move["card"], move.get("knock", False)) for move in listed) == sorted(
        [("KD", True), *((card, False) for card in cards(f"{NINE} KD"))]
    )


@pytest.mark.parametrize(
    ("hand", "deadwood"),
    [
        (f"{NINE} TD", 10),
        (f"{NINE} AD", 1),
        (f"{NINE} 9H", 0),
        ("A23H 9C 9D 9S JQKC JD", 10),
        # An ace is never high, and no run goes round the corner.
        ("QKAH 9C 9D 9S 9H JQKC", 21),
        ("KA2H 9C 9D 9S 9H JQKC", 13),
        ("5H 6D 7H 9C 9D 9S 9H JQKC", 18),
        # The seven of hearts can be in the run or in the set.
        ("567H 7C 7D A2345S", 11),
        ("567H 7C 7D 7S A234S", 0),
        ("A23456789TC", 0),
        (JUNK, 57),
    ],
)
def test_a_knock_needs_deadwood_within_the_limit(hand, deadwood):
    state = holding(f"{hand} KS", {"knock_limit": deadwood})
    assert (gin.verdict(state, knock(0, "KS")), "KS" in knocks(state)) == ("legal", True)
    if deadwood:
        state = holding(f"{hand} KS", {"knock_limit": deadwood - 1})
        refusal = gin.ask("validate", state=state, move=knock(0, "KS"))["violation"]
        assert (refusal["code"], "KS" in knocks(state)) == ("too_much_deadwood", False)
        assert refusal["params"] == {"seat": 0, "deadwood": deadwood, "limit": deadwood - 1}


def test_the_refusal_names_the_seat_that_knocked():
    state = gin.after(dealt(), pass_(0), take(1))
    refusal = gin.ask("validate", state=state, move=knock(1, "QD"))["violation"]
    assert refusal["params"] == {"seat": 1, "deadwood": 51, "limit": 10}


def test_eleven_melded_cards_go_gin_by_any_that_can_be_spared():
    assert knocks(holding("A234567H 9C 9D 9S 9H", {"knock_limit": 0})) == {
        *cards("A47H 9C 9D 9S 9H")
    }


@pytest.mark.parametrize(
    ("upcard", "limit"), [("AD", 0), ("2D", 2), ("8D", 8), ("TD", 10), ("JD", 10), ("KS", 10)]
)
def test_under_oklahoma_the_first_upcard_sets_the_limit_for_the_hand(upcard, limit):
    state = gin.after(dealt(OKLAHOMA, upcard=upcard), *PASSES, draw(0))
    assert state["limit"] == limit
    assert gin.verdict(state, knock(0, "KD")) == ("legal" if limit else "too_much_deadwood")
    assert gin.verdict(state, knock(0, "AS")) == ("legal" if limit == 10 else "too_much_deadwood")
    assert gin.after(state, discard(0, "5H"), take(1))["limit"] == limit


@pytest.mark.parametrize(("option", "limit", "legal"), [(0, 4, {"KD"}), (100, 3, set())])
def test_under_oklahoma_knock_limit_is_not_used(option, limit, legal):
    assert knocks(holding(ELEVEN, {**OKLAHOMA, "knock_limit": option}, limit=limit)) == legal


@pytest.mark.parametrize(
    ("named", "verdict", "case"),
    [
        ("KJQC,9S 9C 9D,4567H", "legal", None),
        ("567H,9C 9D 9S,JQKC", "legal", None),
        ("4567H,JQKC", "too_much_deadwood", None),
        ("4567H,9C 9D,JQKC", "not_a_meld", None),
        ("457H,9C 9D 9S,JQKC", "not_a_meld", None),
        ("4567H,9C 9D 9S,JQKC,", "not_a_meld", "empty"),
        ("456H,567H,9C 9D 9S,JQKC", "not_a_meld", "twice"),
        ("45567H,9C 9D 9S,JQKC", "not_a_meld", "twice"),
        ("45678H,9C 9D 9S,JQKC", "not_a_meld", "not_held"),
        # The ten is in his hand, but it is the discard.
        ("4567H,9C 9D 9S,TJQKC", "not_a_meld", "not_held"),
    ],
)
def test_a_knocker_may_name_his_melds(named, verdict, case):
    state, move = holding(f"{NINE} 4H TC"), knock(0, "TC", melds=melds(named))
    refusal = gin.ask("validate", state=state, move=move).get("violation", {"params": {}})
    assert (refusal.get("code", "legal"), refusal["params"].get("case")) == (verdict, case)


def test_no_melds_are_not_the_referees_melds():
    assert gin.verdict(holding(ELEVEN), knock(0, "KD", melds=[])) == "too_much_deadwood"


@pytest.mark.parametrize(
    ("named", "points"), [({}, 57 + 25), ({"melds": melds("567H,9C 9D 9S,JQKC")}, 57 - 4)]
)
def test_a_knock_ends_the_hand_and_scores_it(named, points):
    state = gin.after(dealt(upcard="4H"), take(0))
    answer = gin.ask("apply", state=state, move=knock(0, "KD", **named))
    assert answer["events"] == [
        {"type": "discarded", "seat": 0, "card": "KD"},
        {"type": "knocked", "seat": 0, **named},
        {"type": "hand_over"},
    ]
    assert answer["row"] == {"hands": [cards(f"{NINE} 4H"), cards(JUNK)], "knocker": 0, **named}
    over = {"phase": "over", "turn": None, "knocker": 0, "discards": ["KD"], "hands_won": [1, 0]}
    assert answer["state"].items() >= {**over, "scores": [points, 0], "hands_played": 1}.items()
    assert answer["score"] == gin.ask("score-hand", **answer["row"])
    assert gin.legal_moves(answer["state"]) == []


def test_under_oklahoma_the_row_has_the_limit():
    answer = gin.ask("replay", state=dealt(OKLAHOMA), moves=[take(0), knock(0, "KD")])
    assert answer["row"]["limit"] == 4


@pytest.mark.parametrize("moves", [through_the_stock(29), taking_by_turns(20)])
def test_the_last_two_cards_or_twenty_takes_running_end_the_hand_without_a_score(moves):
    state = gin.after(dealt(tallies={"scores": [5, 7], "hands_won": [1, 1]}), *moves[:-1])
    answer = gin.ask("apply", state=state, move=moves[-1])
    assert [event["type"] for event in answer["events"]] == ["discarded", "hand_over"]
    assert (answer["row"], answer["score"]["points"]) == ({"knocker": None}, [0, 0])
    over = {"phase": "over", "turn": None, "scores": [5, 7], "hands_won": [1, 1], "hands_played": 1}
    assert answer["state"].items() >= over.items()


def test_the_last_turn_may_still_end_in_a_knock():
    state = gin.after(dealt(), *through_the_stock(29)[:-1])
    assert (len(state["stock"]), state["hands"][0][-1]) == (2, "6C")
    assert gin.after(state, knock(0, "KD"))["scores"] == [57 - 6, 0]
    state = {**gin.after(dealt(), take(0)), "takes_running": 20}
    assert gin.after(state, knock(0, "KD"))["scores"] == [57 - 4, 0]


def test_a_draw_from_the_stock_starts_the_count_again():
    state = gin.after(dealt(), *taking_by_turns(19), draw(1), discard(1, "AS"), take(0))
    assert state["takes_running"] == 1
    assert gin.after(state, discard(0, "5H"))["phase"] == "draw"


def test_a_hand_can_be_followed_with_the_stock_and_one_hand_hidden():
    state = gin.ask("deal", dealer=1, hands=[cards(f"{NINE} KD"), None], discards=["4D"])["state"]
    state = gin.after(state, pass_(0), take(1), discard(1, "2S"), draw(0))
    assert (state["hands"], state["taken"]) == (
        [[*cards(f"{NINE} KD"), "??"], [*TEN_HIDDEN[1:], "4D"]],
        [[], ["4D"]],
    )
    assert [move["card"] for move in gin.legal_moves(state)] == cards(f"{NINE} KD")
    verdicts = [gin.verdict(state, discard(0, card)) for card in ("3S", "2S", "4D")]
    assert verdicts == ["legal", "card_not_held", "card_not_held"]
    assert gin.missing("legal-moves", state=state, seat=0) == ["/state/hands/0"]
    assert gin.missing("validate", state=state, move=knock(0, "KD")) == ["/state/hands/0"]


@pytest.mark.parametrize(
    ("hand", "card", "verdict"),
    [
        ([*cards(f"{NINE} KD"), "??"], "4D", "legal"),
        ([*cards(f"{NINE} KD"), "??"], "2S", "card_not_held"),
        ([*cards(NINE), "??", "??"], "2S", "legal"),
        ([*cards(f"{NINE} 4D"), "??"], "2S", "legal"),
        (None, "2S", "legal"),
        (None, "3S", "card_not_held"),
    ],
)
def test_cards_that_were_taken_are_known_in_a_hidden_hand(hand, card, verdict):
    state = {**holding("", taken=[["4D"], ["3S"]], just_taken=None), "hands": [hand, None]}
    assert gin.verdict(state, discard(0, card)) == verdict


def test_a_knock_is_judged_from_one_hand_and_scored_from_both():
    state = gin.after(dealt(), take(0))
    state["hands"][1] = TEN_HIDDEN
    assert gin.verdict(state, knock(0, "KD")) == "legal"
    assert gin.missing("apply", state=state, move=knock(0, "KD")) == ["/state/hands/1"]


@pytest.mark.parametrize(
    ("state", "move", "field"),
    [
        (holding(ELEVEN, OKLAHOMA), knock(0, "KD"), "limit"),
        (holding(ELEVEN, taken=[["KD", "4D"], []]), discard(0, "4D"), "just_taken"),
        (holding(ELEVEN, takes_running=1), discard(0, "4D"), "just_taken"),
        (holding(ELEVEN, stock=["??"] * 31), discard(0, "4D"), "just_taken"),
        (without(gin.after(dealt(), *PASSES), "both_passed"), take(0), "both_passed"),
    ],
)
def test_a_field_that_the_verdict_hangs_on_is_not_guessed(state, move, field):
    assert gin.missing("validate", state=state, move=move) == [f"/state/{field}"]


@pytest.mark.parametrize(
    ("state", "move"),
    [
        ({"phase": "draw", "turn": 0}, take(0)),
        ({"phase": "draw", "turn": 0, "stock": ["??"] * 31, "takes_running": 1}, take(0)),
        ({"phase": "upcard", "turn": 0, "stock": ["??"] * 31}, take(0)),
        (holding(ELEVEN, OKLAHOMA), discard(0, "KD")),
        (holding(ELEVEN, taken=[["5H", "KD", "4D"], []]), discard(0, "KD")),
    ],
)
def test_a_thin_state_needs_no_more_than_that(state, move):
    assert gin.verdict(state, move) == "legal"
