"""The play of the cards, from known, hidden and partly sent positions."""

import pytest

from tests.games.hearts.positions import (
    HIDDEN,
    MASKED,
    MOON,
    PASSES,
    SUITS,
    cards,
    dealt,
    ending,
    fouls,
    hearts,
    holding,
    pass_cards,
    plays,
    unpassed,
)
from tests.support.notation import play, without

FREE, ANYTIME = {"first_trick": "free"}, {"heart_lead": "anytime"}
ALL_HEARTS = "23456789TJQKAH"


def assert_only(state, legal, code):
    """Just these cards of seat 0 are listed and accepted, and the others get the code."""
    hand = state["hands"][0]
    legal = hand if legal == "all" else cards(legal)
    verdicts = {card: hearts.verdict(state, play(0, card)) for card in hand}
    assert verdicts == {card: "legal" if card in legal else code for card in hand}
    assert sorted(move["card"] for move in hearts.legal_moves(state)) == sorted(legal)


@pytest.mark.parametrize("rules", [{}, FREE | ANYTIME])
def test_the_first_lead_is_the_lowest_club(rules):
    state = holding("23AC 234D 2345H 2QAS", rules=rules, hearts_broken=False)
    assert_only(state, "2C", "must_lead_lowest_club")


@pytest.mark.parametrize(
    ("hand", "rules", "legal", "code"),
    [
        ("3AC 2345D 2345H 2QAS", {}, "3AC", "must_follow_suit"),
        ("3AC 2345D 2345H 2QAS", FREE, "3AC", "must_follow_suit"),
        ("2JD 2345678QH 2QAS", {}, "2JD 2AS", "points_on_first_trick"),
        ("JD 23456789TJQH QS", {"preset": "omnibus"}, "JD", "points_on_first_trick"),
        ("2JD 2345678QH 2QAS", FREE, "all", None),
        (ALL_HEARTS, {}, "all", None),
        ("23456789TJQKH QS", {}, "all", None),
        ("23456789TJQKH QS", {"queen_must_be_led": False}, "all", None),
    ],
)
def test_the_first_trick(hand, rules, legal, code):
    assert_only(holding(hand, "2C", rules), legal, code)


@pytest.mark.parametrize(
    ("hand", "trick", "legal"),
    [("2D 2H QS", "5C", "all"), ("2D 2H QS", "KS 3D", "QS"), ("2D 2AH", "5H", "2AH")],
)
def test_later_only_the_suit_must_be_followed(hand, trick, legal):
    assert_only(holding(hand, trick), legal, "must_follow_suit")


@pytest.mark.parametrize(
    ("hand", "rules", "is_broken", "legal"),
    [
        ("3D 2AH QS", {}, False, "3D QS"),
        ("3D 2AH QS", {}, True, "all"),
        ("3D 2AH QS", ANYTIME, False, "all"),
        ("2AH", {}, False, "all"),
        ("2AH QS", {}, False, "QS"),
        ("2AH QS", {"queen_breaks_hearts": True}, False, "QS"),
        ("2AH QS", {"queen_must_be_led": False}, False, "all"),
        ("2AH QKS", {"queen_must_be_led": False}, False, "QKS"),
    ],
)
def test_leading_a_heart(hand, rules, is_broken, legal):
    assert_only(holding(hand, "", rules, hearts_broken=is_broken), legal, "hearts_not_broken")


@pytest.mark.parametrize(
    ("card", "queen_breaks", "breaks"),
    [("2H", False, 1), ("2H", True, 1), ("QS", False, 0), ("QS", True, 1), ("KS", True, 0)],
)
def test_what_breaks_hearts(card, queen_breaks, breaks):
    state = hearts.after(unpassed(HIDDEN, **FREE, queen_breaks_hearts=queen_breaks), play(0, "2C"))
    answer = hearts.ask("apply", state=state, move=play(1, card))
    assert answer["state"]["hearts_broken"] is bool(breaks)
    assert answer["events"][1:] == [{"type": "hearts_broken"}] * breaks


def test_hearts_are_broken_only_once():
    events = hearts.events(hearts.after(unpassed(), *MOON[:6]), MOON[6])
    assert [event["type"] for event in events] == ["card_played"]


@pytest.mark.parametrize(
    ("trick", "winner"), [("2C AS AH AD", 0), ("2C KC AC 3C", 2), ("2C TC 9C JC", 3)]
)
def test_the_highest_of_the_suit_led_wins_and_leads(trick, winner):
    state = hearts.after(unpassed(HIDDEN, **FREE), *plays(0, trick))
    assert (state["turn"], state["tricks_won"][winner], state["trick"]) == (winner, 1, [])
    assert state["past_tricks"] == [{"leader": 0, "cards": cards(trick)}]


def test_a_card_is_played_in_turn_and_from_the_hand():
    assert hearts.verdict(unpassed(), play(1, "2D")) == "not_your_turn"
    assert fouls(unpassed(), play(0, "2C"), play(1, "2S")) == [(1, "card_not_held")]


def test_a_thin_state_is_asked_only_for_what_matters():
    state = holding("3D 2H")
    assert hearts.verdict(state, play(0, "3D")) == "legal"
    assert hearts.missing("validate", state=state, move=play(0, "2H")) == ["/state/hearts_broken"]
    assert hearts.verdict(holding("3D 2H", rules=ANYTIME), play(0, "2H")) == "legal"
    assert hearts.verdict(holding("23H"), play(0, "2H")) == "legal"


@pytest.mark.parametrize(("card", "verdict"), [("AH", "legal"), ("AD", "hearts_not_broken")])
def test_the_history_tells_whether_hearts_are_broken(card, verdict):
    history = [{"leader": 3, "cards": cards(f"2C AC {card} 3C")}]
    state = holding("234567D 234567H", rules=FREE, past_tricks=history)
    assert hearts.verdict(state, play(0, "2H")) == verdict


def test_a_thin_pass_needs_one_hand_and_what_is_laid_out():
    state = {"phase": "pass", "hands": [SUITS[0], None, None, None], "passed": [[]] * 4}
    assert hearts.verdict(state, PASSES[0]) == "legal"
    assert len(hearts.legal_moves(state, seat=0)) == 13
    assert hearts.missing("legal-moves", state=state, seat=1) == ["/state/hands/1"]
    thinner = without(state, "passed")
    assert hearts.missing("validate", state=thinner, move=PASSES[0]) == ["/state/passed"]


@pytest.mark.parametrize("hands", [HIDDEN, MASKED])
def test_the_first_card_settles_a_hidden_leader(hands):
    state = hearts.after(dealt(hands), *(pass_cards(seat, "????") for seat in range(4)))
    assert (state["phase"], state["turn"]) == ("play", None)
    assert hearts.verdict(state, play(2, "3C")) == "must_lead_lowest_club"
    assert hearts.after(state, play(2, "2C"))["turn"] == 3


@pytest.mark.parametrize("hands", [HIDDEN, MASKED])
def test_a_hidden_hand_scores_as_a_known_one(hands):
    answer = hearts.ask("replay", state=unpassed(hands), moves=MOON)
    assert (answer["legal"], answer["score"]["points"]) == (True, [0, 26, 26, 26])


@pytest.mark.parametrize("hands", [HIDDEN, MASKED])
@pytest.mark.parametrize(
    ("moves", "played", "trick"),
    [
        (plays(0, "2C 2D 3C 4C") + plays(3, "3D 4D 5C"), "2D", 1),
        (plays(0, "2C 2H 3C 4C") + plays(3, "3D 4D 5D"), "2H", 1),
        (plays(0, "2C QS 3C 4C") + plays(3, "3S 4S 5S"), "QS", 1),
        (plays(0, "2C AC 3C 4C") + plays(1, "AH 2H 3H 4H") + plays(1, "QS"), "AH", 2),
    ],
)
def test_a_later_card_shows_a_renege(hands, moves, played, trick):
    (found,) = hearts.ask("replay", state=unpassed(hands), moves=moves)["violations"]
    assert (found["at"], found["code"]) == (len(moves) - 1, "renege")
    card = moves[-1]["card"]
    assert found["params"] == {"seat": 1, "card": card, "played": played, "trick": trick}


@pytest.mark.parametrize(
    ("rules", "moves"),
    [
        (FREE, plays(0, "2C 2H 3C 4C") + plays(3, "3D 4D 5D")),
        ({}, plays(0, "2C 2H 3C 4C") + plays(3, "3S 4S QS")),
        (
            {"queen_must_be_led": False},
            plays(0, "2C AC 3C 4C") + plays(1, "AH 2H 3H 4H") + plays(1, "QS"),
        ),
    ],
)
def test_a_card_that_was_no_way_out_shows_none(rules, moves):
    assert fouls(unpassed(HIDDEN, **rules), *moves) == []


@pytest.mark.parametrize("hands", [HIDDEN, MASKED])
def test_a_passed_card_is_played_only_by_its_receiver(hands):
    state = hearts.after(dealt(hands), *PASSES, play(1, "2C"))
    assert hearts.verdict(state, play(2, "3C")) == "card_not_held"
    assert hearts.verdict(state, play(2, "2D")) == "legal"


@pytest.mark.parametrize("hands", [HIDDEN, MASKED])
def test_a_hidden_hand_is_held_to_the_cards_that_it_received(hands):
    state = hearts.after(dealt(hands), *PASSES, play(1, "2C"))
    assert hearts.verdict(state, play(2, "AH")) == "points_on_first_trick"
    state = hearts.after(state, *plays(2, "2D 5S AC"), *plays(0, "5D 6D"))
    assert hearts.verdict(state, play(2, "AH")) == "must_follow_suit"


def test_the_score_needs_the_history():
    state = hearts.after({**unpassed(), "past_tricks": None}, *MOON[:-1])
    assert hearts.verdict(state, MOON[-1]) == "legal"
    assert hearts.missing("apply", state=state, move=MOON[-1]) == ["/state/past_tricks"]


@pytest.mark.parametrize(
    ("hands", "takes", "is_broken", "verdict"),
    [
        (("AKC", "34C", "2H 3D", "QS 4D"), "all", False, "holds"),
        (("A3C", "45C", "2H 3D", "QS 4D"), "all", False, "fails"),
        (("34C", "56C", "2H 3D", "QS 4D"), "none", False, "holds"),
        # The heart would give the lead away for good. The club wins, and must be led first.
        (("2H AC", "34H", "34D", "56D"), "none", True, "holds"),
        (("2H AC", "34H", "34D", "56D"), "none", False, "fails"),
    ],
)
def test_claims_on_the_remaining_tricks(hands, takes, is_broken, verdict):
    state = ending(*hands, hearts_broken=is_broken)
    answer = hearts.ask("remaining-tricks", state=state, seat=0, takes=takes)
    assert answer["verdict"] == verdict


def test_a_refutation_can_be_replayed():
    state = hearts.after(dealt(), *PASSES)
    answer = hearts.ask("remaining-tricks", state=state, seat=0, takes="none")
    assert answer["verdict"] == "fails"
    assert hearts.after(state, *answer["refutation"])["tricks_won"] == [1, 0, 0, 0]
