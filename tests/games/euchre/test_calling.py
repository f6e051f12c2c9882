"""The deal, the making of trumps, the exchange and the lone defence."""

import pytest

from tests.games.euchre.positions import (
    DEFEND,
    HANDS,
    STUCK,
    UNSEEN,
    call,
    cards,
    dealt,
    defend_alone,
    discard,
    euchre,
    made,
    ordered,
    pass_,
    passed,
    passes,
)
from tests.support.notation import play

OTHER_SUITS = ("clubs", "diamonds", "spades")
CANADIAN = {"partner_must_go_alone": True}


def calls(seat, suits):
    return [call(seat, suit, alone) for suit in suits for alone in (False, True)]


@pytest.mark.parametrize(("lowest", "kitty"), [("9", 3), ("8", 7), ("7", 11)])
def test_a_seed_deals_five_each_an_upcard_and_the_kitty(lowest, kitty):
    state = euchre.ask("deal", rules={"lowest_rank": lowest}, seed="s", dealer=1)["state"]
    assert [len(each) for each in (*state["hands"], state["kitty"])] == [5, 5, 5, 5, kitty]
    ranks = lowest + "789TJQKA".partition(lowest)[2]
    all_cards = [card for each in (*state["hands"], state["kitty"]) for card in each]
    assert sorted([*all_cards, state["upcard"]]) == sorted(r + s for r in ranks for s in "CDHS")
    assert euchre.legal_moves(state)[0] == pass_(2)


def test_the_kitty_of_your_own_deal_is_what_is_left():
    unmade = {"passes": 0, "trump": None, "maker": None, "alone": [], "discarded": None}
    assert dealt().items() >= {"phase": "call", "kitty": cards("JC TH JS"), **unmade}.items()
    assert dealt(hands=[HANDS[0], None, None, None])["kitty"] == ["??"] * 3


@pytest.mark.parametrize("count", range(8))
def test_the_upcards_suit_in_the_first_round_and_any_other_in_the_second(count):
    state, seat = passed(count), count % 4
    suits, barred, code = OTHER_SUITS, "hearts", "suit_turned_down"
    if count < 4:
        suits, barred, code = ["hearts"], "diamonds", "must_call_upcard_suit"
    assert euchre.legal_moves(state) == [pass_(seat), *calls(seat, suits)]
    assert euchre.verdict(state, call(seat, barred)) == code
    assert euchre.verdict(state, pass_((seat + 1) % 4)) == "not_your_turn"


def test_alone_is_false_if_left_out():
    answer = euchre.ask("apply", state=dealt(), move={"type": "call", "seat": 0, "suit": "hearts"})
    assert answer["events"] == [{"type": "called", "seat": 0, "suit": "hearts", "alone": False}]
    assert answer["state"].items() >= {"trump": "hearts", "maker": 0, "alone": []}.items()


def test_eight_passes_end_the_hand_with_no_score():
    answer = euchre.ask("apply", state=passed(7), move=pass_(3))
    assert answer["events"] == [{"type": "passed", "seat": 3}, {"type": "hand_over"}]
    assert (answer["row"], answer["score"]["points"]) == ({"makers": None}, [0, 0])
    following = euchre.ask("deal", state=answer["state"], seed="s")["state"]
    assert (following["dealer"], following["hands_played"], following["passes"]) == (0, 1, 0)


def test_a_stuck_dealer_is_offered_neither_a_pass_nor_the_suit_turned_down():
    state = passed(7, STUCK)
    assert euchre.legal_moves(state) == calls(3, OTHER_SUITS)
    assert euchre.verdict(state, pass_(3)) == "dealer_must_call"
    assert euchre.verdict(state, call(3)) == "suit_turned_down"


def test_a_defender_may_pass_after_a_stuck_dealers_call():
    state = euchre.after(passed(7, STUCK | DEFEND), call(3, "clubs", alone=True))
    assert euchre.after(state, pass_(0), pass_(2))["phase"] == "play"


@pytest.mark.parametrize("count", range(8))
def test_only_the_dealers_partner_must_go_alone_and_only_to_order_up(count):
    state, suit = passed(count, CANADIAN), "hearts" if count < 4 else "clubs"
    verdict = "must_go_alone" if count == 1 else "legal"
    assert euchre.verdict(state, call(count % 4, suit)) == verdict
    assert euchre.verdict(state, call(count % 4, suit, alone=True)) == "legal"


@pytest.mark.parametrize(
    ("maker", "alone"), [(0, False), (1, False), (3, False), (0, True), (2, True), (3, True)]
)
def test_the_dealer_takes_the_upcard_and_may_discard_any_of_six(maker, alone):
    state = ordered(maker, alone)
    assert euchre.legal_moves(state) == [discard(card) for card in (*HANDS[3], "9H")]
    assert euchre.verdict(state, discard("AH")) == "card_not_held"
    assert euchre.verdict(state, discard("??")) == "card_not_held"


@pytest.mark.parametrize("card", ["9H", "AS"])
def test_the_discard_is_made_face_down(card):
    answer = euchre.ask("apply", state=ordered(), move=discard(card))
    assert answer["events"] == [{"type": "discarded", "seat": 3}]
    state = answer["state"]
    assert set(state["hands"][3]) == {*HANDS[3], "9H"} - {card}
    assert state.items() >= {"phase": "play", "turn": 0, "discarded": card, "upcard": "9H"}.items()


@pytest.mark.parametrize(
    "moves",
    [
        [*passes(4), call(0, "clubs")],
        [*passes(7), call(3, "clubs")],
        [pass_(0), call(1, alone=True)],
    ],
)
def test_no_exchange_after_the_second_round_nor_when_the_dealer_sits_out(moves):
    state = euchre.after(dealt(), *moves)
    assert (state["phase"], state["hands"], state["discarded"]) == ("play", HANDS, None)
    assert euchre.verdict(state, discard("AS")) == "wrong_phase"


def test_a_hidden_discard_may_have_been_the_upcard():
    state = euchre.after(dealt(hands=[None] * 4), call(0))
    assert state["hands"][3] == [*UNSEEN, "9H"]
    assert euchre.after(state, discard("AS"))["hands"][3] == [*UNSEEN[1:], "9H"]
    state = euchre.after(state, discard("??"))
    assert (state["hands"][3], state["discarded"]) == (UNSEEN, "??")
    assert euchre.verdict(state, play(0, "9H")) == "card_not_held"


@pytest.mark.parametrize(
    ("hand", "card", "left"),
    [(["??"] * 6, "AS", [*UNSEEN[1:], "9H"]), (["??"] * 6, "9H", UNSEEN), (None, "AS", None)],
)
def test_a_hidden_hand_that_discards_another_card_shows_the_upcard(hand, card, left):
    state = ordered() | {"hands": [*HANDS[:3], hand]}
    assert euchre.after(state, discard(card))["hands"][3] == left


@pytest.mark.parametrize(("maker", "first", "second"), [(0, 1, 3), (1, 0, 2), (2, 1, 3), (3, 0, 2)])
def test_each_defender_from_the_dealers_left_may_take_on_a_loner(maker, first, second):
    state = made(maker, alone=True, rules=DEFEND)
    assert euchre.legal_moves(state) == [pass_(first), defend_alone(first)]
    assert euchre.after(state, defend_alone(first))["alone"] == [maker, first]
    state = euchre.after(state, pass_(first))
    assert euchre.legal_moves(state) == [pass_(second), defend_alone(second)]
    assert euchre.events(state, defend_alone(second)) == [{"type": "defends_alone", "seat": second}]
    state = euchre.after(state, pass_(second))
    assert (state["phase"], state["alone"], state["passes"]) == ("play", [maker], maker)


def test_nobody_defends_alone_against_two_or_without_the_option():
    assert euchre.verdict(made(rules=DEFEND), defend_alone(1)) == "wrong_phase"
    assert euchre.verdict(made(alone=True), defend_alone(1)) == "option_off"
    assert made(rules=DEFEND)["phase"] == made(alone=True)["phase"] == "play"


@pytest.mark.parametrize(
    ("phase", "moves"),
    [
        (dealt, [discard("JH", 0), play(0, "JH")]),
        (ordered, [pass_(3), call(3), play(3, "AS")]),
        (made, [pass_(0), call(0), discard("JH", 0)]),
    ],
)
def test_each_move_keeps_to_its_phase(phase, moves):
    assert {euchre.verdict(phase(), move) for move in moves} == {"wrong_phase"}


def test_thin_states_are_asked_only_for_what_matters():
    state = {"phase": "call", "turn": 1, "upcard": "9H", "passes": 5}
    assert euchre.verdict(state, call(1)) == "suit_turned_down"
    assert euchre.missing("legal-moves", state={"phase": "call", "turn": 1, "passes": 0}) == [
        "/state/upcard"
    ]
    state = {"rules": DEFEND, "phase": "defend", "dealer": 3, "turn": 1, "maker": 0, "alone": [0]}
    assert euchre.legal_moves(state) == [pass_(1), defend_alone(1)]
