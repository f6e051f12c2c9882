"""The bidding under each option, and blind nil."""

import pytest

from tests.games.spades.positions import (
    JOKERS,
    after_bids,
    bid,
    dealt,
    in_play,
    listed,
    look,
    pass_cards,
    spades,
    suit,
)
from tests.support.notation import play, without

NIL, BLIND = "nil", "blind_nil"
BEHIND = [0, 100]
FACE_DOWN = ["??"] * 13
# Two spades, one, none and three.
COUNTED = ("AS KS 2H", "QS 3H 4H", "5H 6H 7H", "2S 3S 4S")


def numbers(least, most):
    return set(range(least, most + 1))


def allowed(state):
    """The bids listed for the seat on turn, which must be those that `validate` accepts."""
    found = listed(state, "bid")
    tried = [NIL, BLIND, *range(1, 20)]
    accepted = {
        call for call in tried if spades.verdict(state, bid(state["turn"], call)) == "legal"
    }
    assert set(found) - {0} == accepted
    assert len(found) == len(set(found))
    return set(found)


def own_view(state, seat):
    return spades.ask("view", state=state, seat=seat)


@pytest.mark.parametrize(
    ("rules", "dealer", "order"),
    [
        ({}, 3, [0, 1, 2, 3]),
        ({}, 1, [2, 3, 0, 1]),
        ({"bid_order": "opponents_first"}, 3, [0, 2, 1, 3]),
        ({"bid_order": "opponents_first"}, 0, [1, 3, 2, 0]),
        ({"preset": "cutthroat"}, 1, [2, 0, 1]),
    ],
)
def test_each_seat_bids_once_in_order(rules, dealer, order):
    state = dealt(dealer=dealer, **rules)
    for seat in order:
        verdicts = {other: spades.verdict(state, bid(other, 3)) for other in order}
        assert verdicts == {**dict.fromkeys(order, "not_your_turn"), seat: "legal"}
        state = spades.after(state, bid(seat, 3))
    assert (state["phase"], state["bids"]) == ("play", [3] * len(order))


@pytest.mark.parametrize("move", [play(0, "AS"), pass_cards(0)])
def test_no_card_moves_during_the_bidding(move):
    assert spades.verdict(dealt(), move) == "wrong_phase"


@pytest.mark.parametrize("move", [bid(0, 3), look(0)])
def test_bids_and_looks_end_with_the_bidding(move):
    assert spades.verdict(in_play(scores=BEHIND), move) == "wrong_phase"


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        ({}, {NIL} | numbers(1, 13)),
        ({"hand_size": 10}, {NIL} | numbers(1, 10)),
        ({"preset": "cutthroat"}, {NIL} | numbers(1, 17)),
        ({"zero_bid": "plain"}, {NIL} | numbers(0, 13)),
        ({"blind_nil_deficit": 0}, {NIL, BLIND} | numbers(1, 13)),
        ({"min_team_bid": 4}, {NIL} | numbers(1, 13)),
        ({"nil": False}, numbers(1, 12)),
        ({"preset": "jokers"}, numbers(0, 13)),
        ({"preset": "suicide"}, {NIL} | numbers(1, 13)),
        ({"preset": "suicide", "min_team_bid": 4}, {NIL} | numbers(4, 13)),
    ],
)
def test_the_opening_bids(rules, expected):
    assert allowed(dealt(dealer=0, **rules)) == expected


@pytest.mark.parametrize(
    ("rules", "partners", "expected"),
    [
        ({}, 9, {NIL} | numbers(1, 4)),
        ({}, 13, {NIL}),
        ({}, NIL, {NIL} | numbers(1, 13)),
        ({"seating": "solo"}, 13, {NIL} | numbers(1, 13)),
        ({"min_team_bid": 4}, 1, numbers(3, 12)),
        ({"min_team_bid": 4}, 4, {NIL} | numbers(1, 9)),
        ({"min_team_bid": 4}, NIL, numbers(4, 13)),
        ({"preset": "jokers"}, 0, numbers(4, 13)),
        ({"preset": "jokers"}, 13, {0}),
        ({"both_nil": "unit"}, NIL, {NIL} | numbers(1, 13)),
        ({"both_nil": "forbidden", "blind_nil_deficit": 0}, NIL, numbers(1, 13)),
        ({"both_nil": "forbidden", "seating": "solo"}, NIL, {NIL} | numbers(1, 13)),
        ({"preset": "suicide"}, 5, {NIL}),
        ({"preset": "suicide"}, NIL, numbers(1, 13)),
        ({"bid_style": "suicide", "blind_nil_deficit": 0}, 5, {NIL, BLIND}),
        ({"bid_style": "suicide", "blind_nil_deficit": 0}, BLIND, numbers(1, 13)),
    ],
)
def test_the_bids_left_to_the_second_partner(rules, partners, expected):
    assert allowed(after_bids(dealt(**rules), partners, 7)) == expected


@pytest.mark.parametrize(
    ("code", "rules", "before", "call"),
    [
        ("bid_too_high", {}, [], 14),
        ("bid_too_high", {"hand_size": 10}, [], 11),
        ("bid_too_high", {"seating": "solo"}, [], 14),
        ("bid_too_high", {}, [9, 1], 5),
        ("bid_too_high", {"bid_order": "opponents_first"}, [9], 5),
        ("bid_too_low", {"min_team_bid": 4}, [1, 1], 2),
        ("bid_too_low", {"min_team_bid": 4}, [3, 1], NIL),
        ("bid_too_low", {"min_team_bid": 4, "blind_nil_deficit": 0}, [3, 1], BLIND),
        ("nil_not_allowed", {"nil": False}, [], NIL),
        ("nil_not_allowed", {"nil": False}, [], 0),
        ("blind_nil_not_allowed", {"blind_nil": False, "blind_nil_deficit": 0}, [], BLIND),
        ("not_far_enough_behind", {}, [], BLIND),
        ("both_nil_forbidden", {"both_nil": "forbidden"}, [NIL, 1], NIL),
        ("both_nil_forbidden", {"both_nil": "forbidden"}, [0, 1], 0),
        ("one_partner_must_be_nil", {"preset": "suicide"}, [4, 1], 4),
        ("one_partner_must_be_nil", {"preset": "suicide"}, [NIL, 1], NIL),
        ("one_partner_must_be_nil", {"preset": "suicide", "zero_bid": "plain"}, [4, 1], 0),
        ("partner_left_no_bid", {"nil": False}, [], 13),
        ("partner_left_no_bid", {"nil": False, "blind_nil_deficit": 0}, [], 13),
        ("partner_left_no_bid", {"preset": "suicide", "min_team_bid": 4}, [], 3),
    ],
)
def test_a_refused_bid_names_its_rule(code, rules, before, call):
    state = after_bids(dealt(**rules), *before)
    assert spades.verdict(state, bid(state["turn"], call)) == code


def test_the_two_sides_may_bid_more_than_a_hand_between_them():
    assert after_bids(dealt(), 7, 7, 6, 6)["phase"] == "play"


@pytest.mark.parametrize(("zero_bid", "meaning"), [("nil", NIL), ("plain", 0)])
def test_what_a_bid_of_zero_means(zero_bid, meaning):
    answer = spades.ask("apply", state=dealt(zero_bid=zero_bid), move=bid(0, 0))
    assert answer["state"]["bids"] == [meaning, None, None, None]
    assert answer["events"] == [{"type": "bid_made", "seat": 0, "bid": meaning}]


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        ({"preset": "mirror"}, [{2}, {1}, {NIL}, {3}]),
        ({"preset": "mirror", "zero_bid": "plain"}, [{2}, {1}, {NIL}, {3}]),
        ({"preset": "whiz"}, [{2, NIL}, {1, NIL}, {NIL}, {3, NIL}]),
    ],
)
def test_mirror_bids_its_spades_and_whiz_those_or_nil(rules, expected):
    state, found = dealt(*COUNTED, **rules), []
    for call in 2, 1, NIL, 3:
        found.append(allowed(state))
        state = after_bids(state, call)
    assert found == expected


@pytest.mark.parametrize(("preset", "call"), [("mirror", 1), ("mirror", NIL), ("whiz", 3)])
def test_must_bid_spades(preset, call):
    assert spades.verdict(dealt(*COUNTED, preset=preset), bid(0, call)) == "must_bid_spades"


@pytest.mark.parametrize("preset", ["mirror", "whiz"])
def test_a_forced_bid_may_take_the_side_past_the_tricks_in_a_hand(preset):
    state = dealt("AS KS", None, "QS JS", None, preset=preset)
    state = after_bids(state, 2, NIL, 2, NIL)
    assert listed(state, "card") == ["AS", "KS"]


def test_promoted_cards_count_among_a_bidders_spades():
    assert allowed(dealt("X1 2D 3S 3D", None, None, None, preset="mirror", **JOKERS)) == {3}


@pytest.mark.parametrize(
    ("hands", "possible"),
    [
        (("?? ?? ??", None, None, None), {NIL, 1, 2, 3}),
        (("AS 2H ??", None, None, None), {1, 2}),
        ((None, suit("S"), None, None), {NIL}),
        ((None, suit("C"), suit("D"), suit("H")), {13}),
    ],
)
def test_a_hidden_hand_may_bid_any_number_of_spades_that_it_could_hold(hands, possible):
    state = dealt(*hands, preset="mirror")
    tried = [NIL, *range(1, 14)]
    assert {call for call in tried if spades.verdict(state, bid(0, call)) == "legal"} == possible


@pytest.mark.parametrize(("preset", "sure"), [("mirror", []), ("whiz", [NIL])])
def test_a_hidden_hands_count_of_spades_is_not_listed(preset, sure):
    state = dealt(None, None, None, None, preset=preset)
    assert listed(state, "bid") == sure
    assert spades.missing("legal-moves", state=state, seat=0) == ["/state/hands/0"]


def test_a_hand_of_unknown_size_may_hold_every_spade():
    state = {**dealt(preset="mirror"), "hands": [None] * 4}
    assert spades.verdict(state, bid(0, 13)) == "legal"


@pytest.mark.parametrize(("preset", "verdict"), [("whiz", "legal"), ("mirror", "must_bid_spades")])
def test_a_plain_zero_counts_no_spades_in_whiz_but_not_in_mirror(preset, verdict):
    state = dealt(*COUNTED, dealer=1, preset=preset, zero_bid="plain")
    assert spades.verdict(state, bid(2, 0)) == verdict


@pytest.mark.parametrize(
    ("hand", "held"),
    [("AS 2H 3H", "1 spade"), ("AS KS 2H", "2 spades"), ("AS ?? 2H", "1 to 2 spades")],
)
def test_a_miscounted_bid_is_told_the_spades_held(hand, held):
    state = dealt(hand, None, None, None, preset="mirror")
    violation = spades.ask("validate", state=state, move=bid(0, 3))["violation"]
    assert violation["message"] == f"Seat 0 holds {held}, and so cannot bid 3."


@pytest.mark.parametrize(("call", "who"), [(NIL, "Both partners"), (4, "Neither partner")])
def test_a_refused_suicide_bid_says_whether_both_or_neither_would_be_nil(call, who):
    state = after_bids(dealt(preset="suicide"), call, 4)
    violation = spades.ask("validate", state=state, move=bid(2, call))["violation"]
    assert violation["message"].startswith(who)


@pytest.mark.parametrize(
    ("rules", "scores", "verdict"),
    [
        ({}, [0, 100], "legal"),
        ({}, [-150, -50], "legal"),
        ({}, [1, 100], "not_far_enough_behind"),
        ({}, [100, 0], "not_far_enough_behind"),
        ({"preset": "sandbag"}, [0, 200], "legal"),
        ({"preset": "sandbag"}, [0, 199], "not_far_enough_behind"),
        ({"blind_nil_deficit": 0}, [300, 0], "legal"),
        ({"nil": False}, [0, 100], "legal"),
        ({"seating": "solo"}, [0, -50, 100, 10], "legal"),
        ({"seating": "solo"}, [50, -100, 100, 10], "not_far_enough_behind"),
    ],
)
def test_blind_nil_needs_a_deficit_to_the_leader(rules, scores, verdict):
    assert spades.verdict(dealt(scores=scores, **rules), bid(0, BLIND)) == verdict


def test_blind_nil_is_bid_before_looking():
    state = spades.after(dealt(scores=BEHIND), look(0))
    assert spades.verdict(state, bid(0, BLIND)) == "already_looked"
    assert allowed(state) == {NIL} | numbers(1, 13)


def test_a_partners_look_does_not_cost_the_blind_nil():
    state = spades.after(dealt(scores=BEHIND), look(2))
    assert spades.verdict(state, bid(0, BLIND)) == "legal"


def test_a_record_need_not_contain_look():
    assert after_bids(dealt(scores=BEHIND), 4, 3, NIL, 3)["bids"] == [4, 3, NIL, 3]


def test_a_seat_may_look_out_of_turn_and_nothing_else_changes():
    state = dealt(scores=BEHIND)
    answer = spades.ask("apply", state=state, move=look(2))
    assert answer["state"] == {**state, "looked": [False, True, True, True]}
    assert answer["events"] == [{"type": "looked", "seat": 2}]


@pytest.mark.parametrize(("before", "seat"), [([look(0)], 0), ([bid(0, BLIND)], 0), ([], 1)])
def test_a_seat_that_sees_its_cards_cannot_look(before, seat):
    state = spades.after(dealt(scores=BEHIND), *before)
    assert spades.verdict(state, look(seat)) == "already_looked"


def test_looking_is_an_optional_move_of_the_blind_seats():
    answer = spades.ask("legal-moves", state=dealt(scores=BEHIND))
    assert [m for m in answer["optional_moves"] if m["type"] == "look"] == [look(0), look(2)]
    assert {move["type"] for move in answer["legal_moves"]} == {"bid"}


@pytest.mark.parametrize(
    ("options", "blind"),
    [
        ({}, []),
        ({"scores": BEHIND}, [0, 2]),
        ({"scores": BEHIND, "blind_nil": False}, []),
        ({"blind_nil_deficit": 0}, [0, 1, 2, 3]),
        ({"scores": [100, 0, 50, -10], "seating": "solo"}, [1, 3]),
    ],
)
def test_a_seat_that_may_bid_blind_starts_with_its_own_cards_hidden(options, blind):
    state = dealt(**options)
    for seat, hand in enumerate(state["hands"]):
        expected = [FACE_DOWN] * 4
        expected[seat] = FACE_DOWN if seat in blind else hand
        assert own_view(state, seat)["state"]["hands"] == expected


@pytest.mark.parametrize("move", [look(0), bid(0, 3), bid(0, BLIND)])
def test_looking_or_bidding_shows_a_seat_its_cards_but_not_its_partner_his(move):
    state = dealt(scores=BEHIND)
    views = spades.ask("apply", state=state, move=move, views=True)["views"]
    assert views[0]["state"]["hands"][0] == state["hands"][0]
    assert views[2]["state"]["hands"] == [FACE_DOWN] * 4


def test_a_bidder_has_looked():
    assert after_bids(dealt(scores=BEHIND), 3)["looked"] == [True, True, False, True]


@pytest.mark.parametrize(
    "changes",
    [
        pytest.param({"scores": [0, 0]}, id="not behind"),
        pytest.param({"bids": [3, None, None, None], "turn": 1}, id="has bid"),
        pytest.param(
            {"phase": "over", "turn": None, "outcome": {"winners": [1], "reason": "conceded"}},
            id="game over",
        ),
    ],
)
def test_a_seat_that_cannot_bid_blind_sees_its_cards_without_a_look(changes):
    state = dealt(scores=BEHIND) | changes
    assert own_view(state, 0)["state"]["hands"][0] == state["hands"][0]


def test_a_blind_seats_view_offers_every_bid_and_the_look():
    view = own_view(dealt(scores=BEHIND), 0)
    assert {move["bid"] for move in view["legal_moves"]} == {NIL, BLIND} | numbers(1, 13)
    assert look(0) in view["optional_moves"]
    assert spades.events(view["state"], bid(0, BLIND)) == [
        {"type": "bid_made", "seat": 0, "bid": BLIND}
    ]


@pytest.mark.parametrize(
    ("preset", "call", "needed", "verdict"),
    [
        ("standard", 3, ["bids"], "legal"),
        ("standard", 14, [], "bid_too_high"),
        ("standard", BLIND, ["bids", "looked"], "legal"),
        ("jokers", NIL, [], "nil_not_allowed"),
        ("mirror", 2, ["hands"], "legal"),
        ("whiz", 1, ["hands"], "must_bid_spades"),
        ("whiz", NIL, [], "legal"),
    ],
)
def test_a_bid_needs_just_the_fields_that_decide_it(preset, call, needed, verdict):
    whole = dealt("AS KS 3H 4H", None, None, None, scores=BEHIND, preset=preset)
    state = {name: whole[name] for name in ["rules", "scores", "phase", "turn", *needed]}
    move = bid(0, call)
    assert spades.verdict(state, move) == verdict
    for name in ["phase", "turn", *needed]:
        assert spades.missing("validate", state=without(state, name), move=move) == [
            f"/state/{name}"
        ]


@pytest.mark.parametrize(("zero_bid", "least"), [("plain", 0), ("nil", 1)])
def test_the_numbers_that_are_listed_begin_at_zero_only_if_it_is_a_bid(zero_bid, least):
    numbers = [call for call in listed(dealt(zero_bid=zero_bid), "bid") if isinstance(call, int)]
    assert numbers == list(range(least, 14))
