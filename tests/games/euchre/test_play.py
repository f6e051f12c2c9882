"""The bowers, lone hands, hidden cards and claims."""

from itertools import pairwise

import pytest

from tests.games.euchre.positions import (
    DEFEND,
    FIRST_TRICK,
    HANDS,
    call,
    cards,
    dealt,
    defend_alone,
    discard,
    euchre,
    holding,
    made,
    passed,
    passes,
    played_out,
)
from tests.support.notation import play, without


@pytest.mark.parametrize(
    ("hand", "trick", "legal"),
    [
        # A led left bower asks for trumps, not for its printed suit.
        ("9H AD AC", "JD", "9H"),
        ("AD AC", "JD", "AD AC"),
        # It is no diamond in the hand either.
        ("JD AC 9H", "9D", "JD AC 9H"),
        ("JD TD", "9D", "TD"),
        ("JD AC", "9H", "JD"),
        ("JC JS", "9C", "JC"),
        ("JH JD 9C", "", "JH JD 9C"),
    ],
)
def test_following_suit_with_hearts_as_trumps(hand, trick, legal):
    state = holding(hand, trick)
    assert euchre.legal_moves(state) == [play(0, card) for card in cards(legal)]
    for card in set(cards(hand)) - set(cards(legal)):
        assert euchre.verdict(state, play(0, card)) == "must_follow_suit"


def taker(trick, trump):
    """Seat 0 leads, in the second round's suit."""
    state = dealt({"lowest_rank": "8"}, hands=[None] * 4, upcard="8D" if trump == "clubs" else "8C")
    moves = [play(seat, card) for seat, card in enumerate(trick)]
    return euchre.after(state, *passes(4), call(0, trump), *moves)["turn"]


@pytest.mark.parametrize(
    ("trump", "order", "plain"),
    [
        ("clubs", "JC JS AKQT9C AS", "9TS"),
        ("diamonds", "JD JH AKQT9D AH", "9TH"),
        ("hearts", "JH JD AKQT9H AD", "9TD"),
        ("spades", "JS JC AKQT9S AC", "9TC"),
        ("spades", "AKQJT9H", "9TD"),
    ],
)
def test_the_order_of_the_cards(trump, order, plain):
    for high, low in pairwise(cards(order)):
        assert taker([low, *cards(plain), high], trump) == 3
        assert taker([high, *cards(plain), low], trump) == 0


def test_following_suit_needs_the_trumps():
    state = without(holding("JD AC", "9D"), "trump")
    assert euchre.missing("legal-moves", state=state) == ["/state/trump"]


@pytest.mark.parametrize(
    ("lead", "leaders"), [("left_of_dealer", [0, 0, 1, 0]), ("left_of_loner", [1, 2, 3, 0])]
)
def test_who_leads(lead, leaders):
    rules = {"loner_lead": lead}
    assert [made(maker, True, rules)["turn"] for maker in range(4)] == leaders
    assert [made(maker, False, rules)["turn"] for maker in range(4)] == [0] * 4


@pytest.mark.parametrize(
    ("lead", "maker", "leader"), [("left_of_dealer", 2, 2), ("left_of_loner", 0, 3)]
)
def test_the_lead_skips_a_lone_defenders_partner(lead, maker, leader):
    state = made(maker, True, DEFEND | {"loner_lead": lead})
    assert euchre.after(state, {"type": "pass", "seat": 1}, defend_alone(3))["turn"] == leader


@pytest.mark.parametrize("maker", range(4))
def test_a_loners_partner_is_never_on_turn_and_the_hand_ends_without_him(maker):
    state, partner = made(maker, alone=True), (maker + 2) % 4
    assert euchre.verdict(state, play(partner, HANDS[partner][1])) == "not_your_turn"
    answer, moves = played_out(state)
    assert (len(moves), answer["state"]["phase"]) == (15, "over")
    assert partner not in {move["seat"] for move in moves}
    assert answer["state"]["hands"] == [HANDS[s] if s == partner else [] for s in range(4)]
    assert euchre.ask("deal", state=answer["state"], seed="s")["state"]["alone"] == []


def test_two_loners_play_tricks_of_two_cards():
    answer, moves = played_out(euchre.after(made(1, True, DEFEND), defend_alone(0)))
    assert [move["seat"] for move in moves] == [0, 1] * 5
    assert answer["row"] == {"makers": 1, "tricks_won": 0, "alone": True, "defended_alone": True}
    assert answer["score"]["points"] == [4, 0]


def test_a_hidden_left_bower_proves_a_renege_in_trumps_only():
    state = euchre.after(dealt(hands=[None] * 4), call(0), discard("??"))
    for led, verdict in [("AH", "renege"), ("AD", "legal")]:
        moves = [play(0, led), play(1, "9C"), play(2, "TC"), play(3, "QC"), play(0, "KH")]
        assert euchre.verdict(euchre.after(state, *moves), play(1, "JD")) == verdict


def test_no_hidden_hand_has_the_upcard_once_it_is_turned_down():
    state = euchre.after(dealt(hands=[None] * 4), *passes(4), call(0, "clubs"))
    assert euchre.verdict(state, play(0, "9H")) == "card_not_held"
    assert euchre.verdict(state, play(0, "8H")) == "card_not_held"
    assert euchre.verdict(state, play(0, "TH")) == "legal"


def claim(state, seat, takes):
    return euchre.ask("remaining-tricks", state=state, seat=seat, takes=takes)


@pytest.mark.parametrize(
    ("maker", "alone", "seat", "takes", "verdict"),
    [
        (0, False, 0, "all", "holds"),
        (0, False, 2, "all", "fails"),
        (0, False, 2, "all_for_side", "holds"),
        (0, False, 3, "none", "holds"),
        (0, True, 0, "all", "holds"),
        # Seat 2 sits out here, and seat 0 with all its trumps below.
        (0, True, 2, "all_for_side", "holds"),
        (0, True, 2, "all", "fails"),
        (2, True, 0, "none", "holds"),
        (2, True, 0, "all_for_side", "fails"),
        (2, True, 2, "none", "holds"),
    ],
)
def test_a_claim(maker, alone, seat, takes, verdict):
    state = made(maker, alone)
    answer = claim(state, seat, takes)
    assert answer["verdict"] == verdict
    assert ("refutation" in answer) == (verdict == "fails")
    euchre.after(state, *answer.get("refutation", ()))


def test_a_claim_needs_no_cards_of_the_seat_that_sits_out():
    state = made(alone=True)
    state["hands"][2] = None
    assert claim(state, 0, "all")["verdict"] == "holds"
    state["hands"][1] = None
    assert euchre.missing("remaining-tricks", state=state, seat=0, takes="all") == [
        "/state/hands/1"
    ]


@pytest.mark.parametrize(("trump", "verdict"), [("hearts", "fails"), ("clubs", "holds")])
def test_a_claim_counts_the_left_bower_as_a_trump(trump, verdict):
    state = holding("", trump=trump, alone=[], hands=[["AH"], ["JD"], ["9S"], ["TS"]])
    assert claim(state, 0, "all")["verdict"] == verdict


def view(state, **asked):
    return euchre.ask("view", state=state, details=True, **asked)


@pytest.mark.parametrize("seat", [0, 1, 3, None])
def test_only_the_dealer_sees_his_discard_and_nobody_the_kitty(seat):
    seen = view(made(), **{} if seat is None else {"seat": seat})["state"]
    assert (seen["kitty"], seen["upcard"]) == (["??"] * 3, "9H")
    assert seen["discarded"] == ("9S" if seat == 3 else "??")
    assert ["??" not in hand for hand in seen["hands"]] == [each == seat for each in range(4)]


def test_details_before_trumps_are_made():
    details = view(passed(1), seat=0)["details"]
    assert [each["card"] for each in details["hand"]] == cards("AKQJH JD")
    assert (details["trumps"], details["sitting_out"], details["to_move"]) == ([], [], [1])
    assert details["sides"] == [{"seats": [0, 2]}, {"seats": [1, 3]}]


def test_details_of_a_lone_hand():
    state = euchre.after(made(alone=True), *FIRST_TRICK[:2])
    details = view(state, seat=3)["details"]
    assert (details["trumps"], details["sitting_out"]) == (cards("JH JD AKQT9H"), [2])
    assert [each["card"] for each in details["hand"] if each["playable"]] == ["9H"]
    assert [each["seat"] for each in details["trick"]["cards"]] == [0, 1]
    details = view(euchre.after(state, FIRST_TRICK[3]), seat=0)["details"]
    assert [each["seat"] for each in details["last_trick"]["cards"]] == [0, 1, 3]
    assert [each["card"] for each in details["hand"]] == cards("JD AKQH")


UNSEEN_HANDS = {"phase": "play", "dealer": 3, "past_tricks": [], "hands": [None] * 4}


@pytest.mark.parametrize("known", [{"passes": 1, "maker": 1}, {"maker": 0}, {}])
def test_only_the_dealer_can_have_the_upcard_however_thin_the_state(known):
    state = {**UNSEEN_HANDS, "turn": 0, "trick": [], "upcard": "9H", "trump": "hearts", **known}
    assert euchre.verdict(state, play(0, "9H")) == "card_not_held"


@pytest.mark.parametrize(("discarded", "is_legal"), [("9C", False), ("QS", True), ("??", True)])
def test_a_dealer_who_has_kept_the_upcard_follows_trumps(discarded, is_legal):
    called = {"upcard": "QS", "passes": 0, "maker": 0, "trump": "spades", "alone": []}
    state = {**UNSEEN_HANDS, **called, "turn": 3, "trick": cards("J9S 9D"), "discarded": discarded}
    assert euchre.ask("validate", state=state, move=play(3, "KD"))["legal"] is is_legal


def test_the_left_bower_is_asked_for_as_a_trump():
    refusal = euchre.ask("validate", state=holding("JD AC", "9H"), move=play(0, "AC"))["violation"]
    assert refusal["message"] == "Trumps were led and seat 0 holds J♦."
