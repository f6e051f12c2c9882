"""The play of the cards, from known, hidden and partly sent positions; and conceding."""

import pytest

from tests.games.spades.positions import (
    JOKERS,
    bid,
    dealt,
    holding,
    in_play,
    listed,
    look,
    pass_cards,
    plays,
    spades,
    suit,
)
from tests.support.notation import DECK, cards, concede, play, without

HANDS = ("AH 3C 2S", "2H 4C 3S", "5C 5D 4S", "3H 2C 6D")
HIDDEN = (None, None, None, None)
NO_SPADES = {"first_trick": "no_spades"}
LOWEST_CLUB = {"first_trick": "lowest_club"}


def rulings(state):
    """The verdict on each card of seat 0. The legal ones must be just those listed."""
    verdicts = {card: spades.verdict(state, play(0, card)) for card in state["hands"][0]}
    assert set(listed(state, "card")) == {c for c, said in verdicts.items() if said == "legal"}
    return verdicts


def only(legal, hand, code):
    return {card: "legal" if card in cards(legal) else code for card in cards(hand)}


def on_trick(number, hand, trick, rules):
    """Seat 0 is to play to the first or the second trick, and no earlier one had a spade."""
    won = [0] * 4
    won[-len(cards(trick))] = number - 1
    rules = {**rules, "hand_size": len(cards(hand)) + number - 1}
    return holding(hand, trick, rules, tricks_won=won, spades_broken=False)


def winner(trick, **rules):
    """The seat that takes a trick led by seat 0."""
    state = in_play(*HIDDEN, **rules)
    return spades.after(state, *plays(0, trick))["turn"]


@pytest.mark.parametrize(
    ("hand", "trick", "legal"),
    [
        ("AS 4H 2C", "KH 9H", "4H"),
        ("AH 4H 2C", "KH", "AH 4H"),
        ("AS 4H 2C", "KH 9S", "4H"),
        ("AS 2S 2C", "KS", "AS 2S"),
        ("AS 4D 2C", "KH", "AS 4D 2C"),
        ("AS 2S 2C", "KH 9S", "AS 2S 2C"),
    ],
)
def test_a_player_follows_suit_if_he_can_and_else_plays_anything(hand, trick, legal):
    assert rulings(holding(hand, trick)) == only(legal, hand, "must_follow_suit")


def test_a_violation_says_why_and_what_was_legal():
    answer = spades.ask("validate", state=holding("AS 4H 2C", "KH 9H"), move=play(0, "AS"))
    assert answer["violation"]["message"] == "Hearts were led and seat 0 holds 4♥."
    assert answer["legal_moves"] == [play(0, "4H")]


def test_a_legal_move_has_no_violation():
    assert spades.ask("validate", state=holding("4H", "KH"), move=play(0, "4H")) == {"legal": True}


@pytest.mark.parametrize(
    ("move", "code"),
    [
        (play(1, "2H"), "not_your_turn"),
        (play(0, "2H"), "card_not_held"),
        (play(0, "KD"), "card_not_held"),
        (play(0, "X1"), "card_not_held"),
        (play(0, "2S"), "spades_not_broken"),
        (bid(0, 1), "wrong_phase"),
    ],
)
def test_a_refused_move_changes_nothing(move, code):
    state = in_play(*HANDS)
    answer = spades.ask("apply", state=state, move=move)
    assert (answer["violation"]["code"], answer["applied"]) == (code, False)
    assert (answer["state"], answer["events"]) == (state, [])


def test_a_refused_move_stops_a_replay():
    state = in_play(*HANDS)
    answer = spades.ask("replay", state=state, moves=[*plays(0, "AH 4C"), play(1, "2H")])
    assert [(v["at"], v["code"]) for v in answer["violations"]] == [(1, "must_follow_suit")]
    assert (answer["moves_applied"], answer["state"]["trick"]) == (1, ["AH"])


@pytest.mark.parametrize(
    ("trick", "seat"),
    [
        ("KH 2H AH QH", 2),
        ("9H TH 2H 8H", 1),
        ("2H AD AC KD", 0),
        ("AH KH QH 2S", 3),
        ("AH 3S JS 4S", 2),
        ("2S AH AD AC", 0),
    ],
)
def test_the_highest_spade_wins_and_else_the_highest_card_of_the_suit_led(trick, seat):
    assert winner(trick) == seat


def test_the_winner_of_a_trick_leads_the_next():
    state = spades.after(in_play(*HANDS), *plays(0, "AH 2H 4S 3H"))
    assert (state["turn"], state["trick"], state["tricks_won"]) == (2, [], [0, 0, 1, 0])
    assert state["past_tricks"] == [{"leader": 0, "cards": cards("AH 2H 4S 3H")}]
    assert state["hands"] == [cards(hand) for hand in ("3C 2S", "4C 3S", "5C 5D", "2C 6D")]


def test_three_cards_make_a_trick_for_three_players():
    state = in_play("2H 2D", "4H 3D", "3H 4D", dealer=1, preset="cutthroat")
    state = spades.after(state, *plays(2, "3H 2H 4H", seats=3))
    assert (state["turn"], state["tricks_won"]) == (1, [0, 1, 0])


@pytest.mark.parametrize(
    ("hand", "broken", "legal"),
    [("AS 4H", False, "4H"), ("AS 4H", True, "AS 4H"), ("AS 2S", False, "AS 2S")],
)
def test_a_spade_is_led_only_once_broken_or_if_nothing_else_is_held(hand, broken, legal):
    assert rulings(holding(hand, spades_broken=broken)) == only(legal, hand, "spades_not_broken")


@pytest.mark.parametrize(
    ("hands", "trick", "verdict"),
    [
        (("AH 3C 2S", "2H 4C 3S", "5C 5D 4S", "3H 2C 6D"), "AH 2H 5D 3H", "spades_not_broken"),
        (("AH 3C 5D", "4D 4C 3S", "5C 4S 2S", "3H 2C 6D"), "AH 3S 4S 3H", "legal"),
        (("3S 5S 6S", "2H 4C 3D", "5C 4S 2S", "3H 2C 6D"), "3S 2H 4S 3H", "legal"),
    ],
)
def test_trumping_and_a_forced_lead_break_spades_and_a_discard_does_not(hands, trick, verdict):
    state = spades.after(in_play(*hands), *plays(0, trick))
    assert spades.verdict(state, play(state["turn"], "2S")) == verdict


@pytest.mark.parametrize(
    ("spade_lead", "number", "hand", "verdict"),
    [
        ("broken", 1, "AS 4H", "spades_not_broken"),
        ("broken", 2, "AS 4H", "spades_not_broken"),
        ("after_first_trick", 1, "AS 4H", "spade_on_first_trick"),
        ("after_first_trick", 1, "AS 4S", "legal"),
        ("after_first_trick", 2, "AS 4H", "legal"),
        ("anytime", 1, "AS 4H", "legal"),
    ],
)
def test_when_a_spade_may_be_led(spade_lead, number, hand, verdict):
    assert rulings(on_trick(number, hand, "", {"spade_lead": spade_lead}))["AS"] == verdict


@pytest.mark.parametrize(
    ("rules", "hand", "trick", "legal", "code"),
    [
        ({}, "AS 4D", "KH", "AS 4D", None),
        ({"spade_lead": "after_first_trick"}, "AS 4D", "KH", "AS 4D", None),
        (NO_SPADES, "AS 4D 2C", "KH", "4D 2C", "spade_on_first_trick"),
        (NO_SPADES, "AS 4D", "KH 2S", "4D", "spade_on_first_trick"),
        (NO_SPADES, "AS 2S", "KH", "AS 2S", None),
        (NO_SPADES, "AS 4D", "KS", "AS", "must_follow_suit"),
        ({**NO_SPADES, "spade_lead": "anytime"}, "AS 4D", "", "4D", "spade_on_first_trick"),
        ({**NO_SPADES, **JOKERS}, "X1 2D 4D", "KH", "4D", "spade_on_first_trick"),
        (LOWEST_CLUB, "TC 9C 4D", "", "9C", "must_play_lowest_club"),
        (LOWEST_CLUB, "AC 3C TC", "2C", "3C", "must_play_lowest_club"),
        (LOWEST_CLUB, "AC 3C 4D AS", "KH", "3C", "must_play_lowest_club"),
        (LOWEST_CLUB, "AS 4D KH", "2C", "4D KH", "spade_on_first_trick"),
        (LOWEST_CLUB, "AS 2S", "2C", "AS 2S", None),
        (LOWEST_CLUB, "2C 4H AH", "KH", "4H AH", "must_follow_suit"),
        (LOWEST_CLUB, "2C AS", "KS", "AS", "must_follow_suit"),
        ({**LOWEST_CLUB, "top_trumps": ["2C"]}, "2C 5C 9C", "", "5C", "must_play_lowest_club"),
    ],
)
def test_what_may_be_played_to_the_first_trick(rules, hand, trick, legal, code):
    assert rulings(on_trick(1, hand, trick, rules)) == only(legal, hand, code)


@pytest.mark.parametrize("rules", [NO_SPADES, LOWEST_CLUB])
def test_the_second_trick_is_free(rules):
    assert set(rulings(on_trick(2, "AS AC 3C 4D", "KH", rules)).values()) == {"legal"}


@pytest.mark.parametrize(
    ("rules", "hands", "leader"),
    [
        ({}, HANDS, 2),
        ({"first_lead": "dealer"}, HANDS, 1),
        ({"first_lead": "lowest_club"}, HANDS, 3),
        ({"first_lead": "lowest_club", "top_trumps": ["2C"]}, HANDS, 0),
        ({"first_lead": "lowest_club"}, ("9C 2H", "TC 3H", "AC 4H", "5H 6H"), 0),
        ({"first_lead": "lowest_club"}, ("2D 2H", "3D 3H", "4D 4H", "5D 5H"), 2),
        ({"first_lead": "lowest_club"}, ("2C 2H", None, None, None), 0),
        ({"first_lead": "lowest_club"}, ("3C 2H", None, None, None), None),
        ({"first_lead": "lowest_club"}, HIDDEN, None),
    ],
)
def test_who_leads_first_when_seat_1_deals(rules, hands, leader):
    assert in_play(*hands, dealer=1, **rules)["turn"] == leader


def test_the_books_dealer_may_not_lead_an_unbroken_spade():
    assert listed(in_play(None, None, None, "AS 4H", preset="book"), "card") == ["4H"]


@pytest.mark.parametrize("seat", range(4))
def test_among_hidden_hands_the_first_play_names_the_holder_of_the_lowest_club(seat):
    state = spades.after(in_play(*HIDDEN, first_lead="lowest_club"), *plays(seat, "5H 4H 3H 2H"))
    assert state["past_tricks"] == [{"leader": seat, "cards": cards("5H 4H 3H 2H")}]


def test_a_hand_known_to_lack_the_lowest_club_may_not_lead():
    state = in_play(suit("H"), None, None, None, first_lead="lowest_club")
    assert spades.verdict(state, play(0, "2H")) == "not_your_turn"


def test_only_a_seat_that_may_hold_the_lowest_club_has_plays_that_cannot_be_listed():
    state = in_play(suit("H"), None, None, None, first_lead="lowest_club")
    state["hands"][1:] = [None] * 3
    assert spades.legal_moves(state, seat=0) == []
    assert spades.missing("legal-moves", state=state, seat=1) == ["/state/hands"]


@pytest.mark.parametrize(("club", "verdict"), [("3C", "legal"), ("4C", "not_your_turn")])
def test_with_one_card_undealt_only_one_lower_club_can_be_out_of_play(club, verdict):
    hand = f"{club} {suit('H')} 2D 3D 4D"
    state = in_play(hand, None, None, dealer=0, seating="solo", players=3, first_lead="lowest_club")
    assert spades.verdict(state, play(0, club)) == verdict


@pytest.mark.parametrize(
    ("trick", "seat"),
    [
        ("AS 2S KS QS", 1),
        ("2S AS 2D KS", 2),
        ("2D 2S AS X2", 3),
        ("X2 X1 2D 2S", 1),
        ("AD 2D AS KD", 1),
        ("2D AD KD QD", 0),
        ("AH KH X2 AS", 2),
    ],
)
def test_promoted_cards_rank_above_the_ace_in_the_order_named(trick, seat):
    assert winner(trick, **JOKERS) == seat


@pytest.mark.parametrize(
    ("hand", "trick", "legal"),
    [
        ("2D 5D 4H", "KD", "5D"),
        ("2D 4H", "KD", "2D 4H"),
        ("2D X1 5D", "KS", "2D X1"),
        ("3S 5D", "2D", "3S"),
        ("3S 5D", "X2", "3S"),
    ],
)
def test_a_promoted_card_is_a_spade_for_following(hand, trick, legal):
    assert rulings(holding(hand, trick, JOKERS)) == only(legal, hand, "must_follow_suit")


@pytest.mark.parametrize(("hand", "legal"), [("X1 2D 5D", "5D"), ("X1 2D 3S", "X1 2D 3S")])
def test_a_promoted_card_is_a_spade_for_leading(hand, legal):
    state = holding(hand, rules=JOKERS, spades_broken=False)
    assert rulings(state) == only(legal, hand, "spades_not_broken")


@pytest.mark.parametrize(("card", "broken"), [("2D", True), ("X2", True), ("3D", False)])
def test_a_promoted_card_is_a_spade_for_breaking(card, broken):
    state = spades.after(in_play(*HIDDEN, **JOKERS), *plays(0, f"AH {card}"))
    assert state["spades_broken"] is broken


def test_a_card_from_a_hidden_hand_takes_the_place_of_a_hidden_one():
    state = spades.after(in_play("AS ?? ??", None, None, None), *plays(0, "4H 5H"))
    assert state["hands"] == [["AS", "??"], ["??"] * 2, ["??"] * 3, ["??"] * 3]


@pytest.mark.parametrize("card", ["KD", "9H", "3C", "2C", "X1"])
def test_a_hidden_hand_cannot_play_a_card_that_is_elsewhere_or_not_in_the_deck(card):
    state = in_play(None, None, "KD ?? ??", None, removed_cards=["2C"])
    state = spades.after(state, *plays(0, "AH 9H 8H 7H"), play(0, "3C"))
    assert spades.verdict(state, play(1, card)) == "card_not_held"


@pytest.mark.parametrize(
    ("hand", "trick", "verdict"),
    [
        (None, "", "legal"),
        (None, "KH", "legal"),
        ("?? 2S", "", "legal"),
        ("?? 4H", "", "spades_not_broken"),
        ("?? 4D", "KH", "legal"),
        ("?? 4H", "KH", "must_follow_suit"),
    ],
)
def test_a_hidden_hand_is_held_only_to_the_cards_that_it_shows(hand, trick, verdict):
    assert spades.verdict(holding(hand, trick, spades_broken=False), play(0, "AS")) == verdict


def test_a_hidden_hand_cannot_play_a_suit_that_it_did_not_follow():
    state = spades.after(in_play(*HIDDEN), *plays(0, "AH 2D 2H 3H"), play(0, "KH"))
    assert spades.verdict(state, play(1, "4H")) == "renege"


@pytest.mark.parametrize(("hand", "sure"), [(None, []), ("4H ??", ["4H"]), ("4D ??", [])])
def test_only_the_sure_plays_of_a_hidden_hand_are_listed(hand, sure):
    state = holding(hand, "KH")
    assert listed(state, "card") == sure
    assert spades.missing("legal-moves", state=state, seat=0) == ["/state/hands/0"]


def test_a_seat_that_is_not_on_turn_has_no_plays():
    assert listed(holding("4H", "KH"), "card", seat=1) == []


def test_a_view_shows_a_seat_its_own_hand_and_a_spectator_none():
    state = spades.after(in_play(*HANDS), play(0, "AH"))
    face_down = [["??"] * size for size in (2, 3, 3, 3)]
    spectator, own = spades.ask("view", state=state), spades.ask("view", state=state, seat=1)
    assert (spectator["state"], spectator["legal_moves"]) == ({**state, "hands": face_down}, [])
    assert own["state"]["hands"] == [face_down[0], cards(HANDS[1]), *face_down[2:]]
    assert own["legal_moves"] == [play(1, "2H")]


@pytest.mark.parametrize(
    ("state", "field"),
    [
        *[(without(holding("AS 4H", "KH"), name), name) for name in ("phase", "turn", "hands")],
        (without(holding("AS 4H"), "trick"), "trick"),
        (holding("AS 4H"), "spades_broken"),
        (holding("AS 4H", rules={"spade_lead": "after_first_trick"}), "tricks_won"),
        (holding("AS 4D", "KH", NO_SPADES), "tricks_won"),
        (holding("AS 4C", "KH", LOWEST_CLUB), "tricks_won"),
    ],
)
def test_a_field_that_decides_a_play_is_never_guessed(state, field):
    assert spades.missing("validate", state=state, move=play(0, "AS")) == [f"/state/{field}"]
    assert spades.missing("legal-moves", state=state) == [f"/state/{field}"]


@pytest.mark.parametrize(
    ("state", "card"),
    [
        (holding("AS 4H"), "4H"),
        (holding("AS 4S"), "AS"),
        (holding("AS 4H", rules={"spade_lead": "anytime"}), "AS"),
        (holding("AS 4D", "KH", NO_SPADES), "4D"),
        (holding("AC 4C", "KC", LOWEST_CLUB), "4C"),
    ],
)
def test_a_field_that_does_not_decide_a_play_may_be_left_out(state, card):
    assert spades.verdict(state, play(0, card)) == "legal"


@pytest.mark.parametrize(
    ("operation", "asked"),
    [("apply", {"move": play(0, "AH")}), ("replay", {"moves": []}), ("view", {})],
)
def test_a_new_state_needs_a_whole_one(operation, asked):
    state = without(in_play(*HANDS), "bids", "tricks_won") | {"past_tricks": None}
    assert set(spades.missing(operation, state=state, **asked)) == {
        "/state/bids",
        "/state/tricks_won",
    }


def test_past_tricks_need_not_be_kept():
    state = spades.after({**in_play(*HANDS), "past_tricks": None}, *plays(0, "AH 2H 4S 3H"))
    assert (state["past_tricks"], state["tricks_won"]) == (None, [0, 0, 1, 0])


def test_the_events_of_a_trick():
    state, seen = in_play(*HIDDEN), []
    for move in plays(0, "AH 2S 3S 2H"):
        seen.append(spades.events(state, move))
        state = spades.after(state, move)
    played = [{**move, "type": "card_played"} for move in plays(0, "AH 2S 3S 2H")]
    won = {"type": "trick_won", "seat": 2, "cards": cards("AH 2S 3S 2H")}
    broken = {"type": "spades_broken"}
    assert seen == [[played[0]], [played[1], broken], [played[2]], [played[3], won]]


def test_a_card_may_both_break_spades_and_end_its_trick():
    state = spades.after(in_play(*HIDDEN), *plays(0, "AH 2H 3H"))
    events = [event["type"] for event in spades.events(state, play(3, "2S"))]
    assert events == ["card_played", "spades_broken", "trick_won"]


def test_the_last_card_ends_the_hand():
    state = in_play(*map(suit, "SCDH"))
    *moves, last = [move for i in range(13) for move in plays(0, " ".join((DECK[i::13] * 2)[3:7]))]
    answer = spades.ask("apply", state=spades.after(state, *moves), move=last)
    over = answer["state"]
    assert [event["type"] for event in answer["events"]] == [
        "card_played",
        "trick_won",
        "hand_over",
    ]
    assert (over["phase"], over["turn"], over["tricks_won"]) == ("over", None, [13, 0, 0, 0])
    assert answer["legal_moves"] == []
    assert spades.verdict(over, play(0, "AS")) == "wrong_phase"


def in_phase(phase):
    state = dealt("AH 2S", "2H 2D", "3H 3D", "4H 4D", nil_pass=1, scores=[90, 10])
    moves = [bid(0, 1), bid(1, "nil"), bid(2, 1), bid(3, 1), pass_cards(1, "2H")]
    moves += [pass_cards(3, "2H"), *plays(0, "AH 2H 3H 4H"), *plays(0, "2S 2D 3D 4D")]
    state = spades.after(state, *moves[: {"bid": 1, "pass": 5, "play": 11, "over": 14}[phase]])
    assert state["phase"] == phase
    return state


@pytest.mark.parametrize("phase", ["bid", "pass", "play", "over"])
@pytest.mark.parametrize(("seat", "winners"), [(2, [1]), (3, [0])])
def test_a_side_may_concede_in_any_phase_and_has_lost_unscored(phase, seat, winners):
    state = in_phase(phase)
    assert concede(seat) in spades.ask("legal-moves", state=state)["optional_moves"]
    answer = spades.ask("apply", state=state, move=concede(seat))
    outcome = {"winners": winners, "reason": "conceded"}
    assert answer["state"] == {**state, "phase": "over", "turn": None, "outcome": outcome}
    assert answer["score"] is None
    assert answer["events"] == [
        {"type": "conceded", "seat": seat},
        *([] if phase == "over" else [{"type": "hand_over"}]),
        {"type": "game_over", **outcome},
    ]
    nothing = {"legal_moves": [], "optional_moves": []}
    assert spades.ask("legal-moves", state=answer["state"]) == nothing


def test_when_a_solo_player_concedes_the_highest_of_the_others_wins():
    state = spades.after(dealt(seating="solo", scores=[90, 10, 40, 20]), concede(0))
    assert state["outcome"] == {"winners": [2], "reason": "conceded"}


@pytest.mark.parametrize("move", [bid(0, 1), look(0), pass_cards(0), play(0, "AS"), concede(0)])
def test_no_move_follows_the_end_of_the_game(move):
    assert spades.verdict(spades.after(dealt(), concede(1)), move) == "wrong_phase"


def test_the_lowest_club_is_the_lowest_by_rank_not_by_letter():
    state = holding("AC TC KC", rules={"first_trick": "lowest_club"}, past_tricks=None)
    state |= {"hands": [["AC", "TC", "KC", *["??"] * 10], None, None, None], "tricks_won": [0] * 4}
    violation = spades.ask("validate", state=state, move=play(0, "AC"))["violation"]
    assert (violation["code"], violation["params"]["card"]) == ("must_play_lowest_club", "TC")
