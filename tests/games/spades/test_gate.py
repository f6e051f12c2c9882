"""States that no game comes to are refused, with a pointer to what is wrong."""

from functools import cache

import pytest

from tests.games.spades.positions import (
    JOKERS,
    after_bids,
    dealt,
    holding,
    in_play,
    listed,
    pass_cards,
    plays,
    spades,
)
from tests.support.notation import cards, concede, play, without

HANDS = ("AH 3C 2S", "2H 4C 3S", "5C 5D 4S", "3H 2C 6D")
WON = {"winners": [0], "reason": "conceded"}


@cache
def sound(phase):
    """A state in each phase. In play, seat 2 has trumped a heart and led 5C."""
    if phase == "bid":
        return after_bids(dealt(*HANDS), 1)
    if phase == "pass":
        return after_bids(dealt(*HANDS, nil_pass=1), "nil", 1, 1, 1)
    return spades.after(in_play(*HANDS), *plays(0, "AH 2H 4S 3H"), play(2, "5C"))


def hands(*texts):
    return [cards(text) for text in texts]


def past(*tricks):
    return [{"leader": leader, "cards": cards(text)} for leader, text in tricks]


def defects(state):
    found = spades.defects("legal-moves", state=state)
    return [(pointer.removeprefix("/state"), code) for pointer, code in found]


@pytest.mark.parametrize(("phase", "turn"), [("bid", 1), ("pass", 0), ("play", 3)])
def test_the_states_that_these_tests_damage_are_sound(phase, turn):
    assert set(listed(sound(phase), "seat")) == {turn}


@pytest.mark.parametrize(
    "field",
    ["hands", "bids", "looked", "tricks_won", "reneged_suits", "scores", "bags", "sets", "reneges"],
)
def test_a_list_has_one_entry_for_each_seat_or_side(field):
    state = sound("play")
    for entries in (
        state[field][:-1],
        [*state[field], None if field == "hands" else state[field][0]],
    ):
        assert defects({**state, field: entries}) == [(f"/{field}", "wrong_length")]


@pytest.mark.parametrize(
    ("state", "pointer", "code"),
    [
        ({"dealer": 4}, "/dealer", "no_such_seat"),
        ({"turn": 4}, "/turn", "no_such_seat"),
        ({"turn": 3, "rules": {"preset": "cutthroat"}}, "/turn", "no_such_seat"),
        ({"past_tricks": past((4, "2H 3H 4H 5H"))}, "/past_tricks/0/leader", "no_such_seat"),
        ({"outcome": {**WON, "winners": [2]}}, "/outcome/winners", "no_such_side"),
        ({"bags": [0, 10]}, "/bags/1", "too_many_bags"),
        ({"bags": [5, 0], "rules": {"bag_limit": 5}}, "/bags/0", "too_many_bags"),
        ({"scores": [0, -2_000_000_000]}, "/scores", "tally_too_large"),
        ({"tricks_won": [4, 4, 3, 3]}, "/tricks_won", "wrong_trick_count"),
        ({"tricks_won": [3] * 4, "rules": {"hand_size": 10}}, "/tricks_won", "wrong_trick_count"),
        ({"hands_played": 1_000_000_001}, "/hands_played", "tally_too_large"),
    ],
)
def test_a_number_must_be_one_that_the_game_has(state, pointer, code):
    assert defects(state) == [(pointer, code)]


def test_a_tally_may_reach_a_billion():
    assert listed(holding("AS", hands_played=1_000_000_000), "card") == ["AS"]


def test_tallies_that_are_left_out_are_zero():
    state = sound("play")
    assert spades.after(without(state, "scores", "bags", "sets", "hands_played")) == state


@pytest.mark.parametrize(
    ("state", "pointer", "code"),
    [
        (holding("AS AS"), "/hands/0/1", "duplicate_card"),
        (holding("TS s10"), "/hands/0/1", "duplicate_card"),
        (holding("AS", "AS"), "/trick/0", "duplicate_card"),
        ({"hands": hands("AS", None, "AS", None)}, "/hands/2/0", "duplicate_card"),
        (
            holding("2H", past_tricks=past((0, "AH 2H 3H 4H"))),
            "/past_tricks/0/cards/1",
            "duplicate_card",
        ),
        (holding("X1"), "/hands/0/0", "not_in_deck"),
        (holding("X2", rules={"top_trumps": ["X1"]}), "/hands/0/0", "not_in_deck"),
        (holding("AS", "2C", JOKERS), "/trick/0", "not_in_deck"),
        (holding("AS", "2H 3H 4H 5H"), "/trick", "wrong_card_count"),
        ({"past_tricks": past((0, "2H 3H 4H"))}, "/past_tricks/0/cards", "wrong_card_count"),
    ],
)
def test_each_card_of_the_deck_is_in_one_place_and_a_trick_has_one_a_seat(state, pointer, code):
    assert defects(state) == [(pointer, code)]


@pytest.mark.parametrize(
    ("phase", "seat", "hand"),
    [
        ("bid", 1, "2H 4C"),
        ("bid", 1, "?? ?? ?? ??"),
        ("pass", 0, "AH 3C"),
        ("play", 2, "5D KD"),
        ("play", 3, "2C"),
    ],
)
def test_a_hand_holds_what_was_dealt_less_what_was_played(phase, seat, hand):
    held = list(sound(phase)["hands"])
    held[seat] = cards(hand)
    assert defects({**sound(phase), "hands": held}) == [(f"/hands/{seat}", "wrong_card_count")]


def test_before_the_return_the_partner_holds_the_cards_passed():
    state = spades.after(sound("pass"), pass_cards(0, "AH"))
    expected = [("/hands/0", "wrong_card_count"), ("/hands/2", "wrong_card_count")]
    assert defects({**state, "hands": hands(*HANDS)}) == expected


@pytest.mark.parametrize(
    ("state", "pointer"),
    [
        (holding("AS 4H", tricks_won=[0] * 4), "/hands/0"),
        (holding("?? " * 14), "/hands/0"),
        ({**holding("AS"), "hands": hands("AS 2S", "AH 2H", "AD", "AC 2C")}, "/hands/2"),
        (holding("AS 4H", tricks_won=[3] * 4), "/hands/0"),
    ],
)
def test_the_hands_of_a_partial_state_must_fit_what_was_sent(state, pointer):
    assert defects(state) == [(pointer, "wrong_card_count")]


def test_a_hand_that_has_played_to_the_trick_is_a_card_short():
    state = {**holding(None, "KH 2H"), "hands": hands(None, None, "AS 2S", "AD 2D")}
    assert spades.verdict(state, play(0, "3H")) == "legal"


def test_too_many_tricks_are_not_blamed_on_the_hands():
    assert defects(holding("AS", tricks_won=[4, 3, 3, 3])) == [("/tricks_won", "out_of_phase")]


@pytest.mark.parametrize(
    ("rules", "bids", "seat", "code"),
    [
        ({}, [14, 1, 1, 1], 0, "bid_too_high"),
        ({}, [1, 7, 1, 7], 3, "bid_too_high"),
        ({"min_team_bid": 4}, [1, 2, 2, 2], 2, "bid_too_low"),
        ({"nil": False}, [1, 0, 1, 1], 1, "nil_not_allowed"),
        ({"blind_nil": False}, ["blind_nil", 1, 1, 1], 0, "blind_nil_not_allowed"),
        ({"both_nil": "forbidden"}, ["nil", 1, "nil", 1], 2, "both_nil_forbidden"),
        ({"preset": "suicide"}, ["nil", 4, 4, 4], 3, "one_partner_must_be_nil"),
        ({"nil": False}, [2, 0, 2, 2], 1, "nil_not_allowed"),
    ],
)
def test_the_bids_made_must_have_been_allowed(rules, bids, seat, code):
    assert defects({"rules": rules, "bids": bids}) == [(f"/bids/{seat}", code)]


@pytest.mark.parametrize(
    ("state", "pointer"),
    [
        ({"phase": "bid", "trick": ["AH"]}, "/trick"),
        ({"phase": "bid", "tricks_won": [1, 0, 0, 0]}, "/tricks_won"),
        ({"phase": "pass", "past_tricks": past((0, "2H 3H 4H 5H"))}, "/past_tricks"),
        ({"phase": "pass", "bids": ["blind_nil", 1, 1, None]}, "/bids/3"),
        ({"phase": "play", "bids": [1, None, 1, 1]}, "/bids/1"),
        ({"phase": "play", "tricks_won": [4, 3, 3, 3]}, "/tricks_won"),
        ({"phase": "play", "outcome": WON}, "/outcome"),
        ({"phase": "over", "tricks_won": [3, 3, 3, 3]}, "/phase"),
    ],
)
def test_the_phase_must_fit_the_rest(state, pointer):
    assert defects(state) == [(pointer, "out_of_phase")]


@pytest.mark.parametrize(
    ("phase", "changes"),
    [
        ("bid", {"turn": None}),
        ("bid", {"turn": 0}),
        ("bid", {"turn": 2}),
        ("bid", {"dealer": 0}),
        ("bid", {"rules": {"hand_size": 3, "bid_order": "opponents_first"}}),
        ("pass", {"turn": None}),
        ("pass", {"turn": 1}),
        ("pass", {"bids": ["nil", 1, "nil", 1]}),
        ("play", {"turn": 0, "hands": [None] * 4}),
    ],
)
def test_the_turn_must_follow_from_the_moves_made(phase, changes):
    assert defects({**sound(phase), **changes}) == [("/turn", "wrong_turn")]


BY_CLUB = {"rules": {"first_lead": "lowest_club"}, "hands": [None] * 4, "turn": None}


@pytest.mark.parametrize(
    "state",
    [
        pytest.param({"phase": "bid", "turn": 0, "bids": [3, None, None, None]}, id="has bid"),
        pytest.param({"phase": "play", "turn": None}, id="nobody leads"),
        pytest.param(holding(None, dealer=0, tricks_won=[0] * 4), id="not the dealer's left"),
        pytest.param({**BY_CLUB, "phase": "bid"}, id="no club decides who bids"),
        pytest.param({**BY_CLUB, "phase": "play", "trick": ["2C"]}, id="the club was led"),
        pytest.param({**BY_CLUB, "phase": "play", "tricks_won": [1, 0, 0, 0]}, id="a later trick"),
    ],
)
def test_the_turn_of_a_partial_state_must_fit_what_was_sent(state):
    assert defects(state) == [("/turn", "wrong_turn")]


def test_solo_players_have_no_exchange():
    state = {**in_play(None, None, None, dealer=0, preset="cutthroat"), "phase": "pass"}
    assert defects(state) == [("/turn", "wrong_turn")]


def test_only_the_first_lead_belongs_to_the_dealers_left():
    assert (
        spades.verdict(holding(None, dealer=0, tricks_won=[1, 0, 0, 0]), play(0, "AH")) == "legal"
    )


@pytest.mark.parametrize(
    ("first_lead", "turn"), [("left_of_dealer", 3), ("dealer", 0), ("lowest_club", None)]
)
def test_the_first_lead_belongs_to_the_seat_that_the_rules_name(first_lead, turn):
    state = in_play(*HANDS, first_lead=first_lead)
    assert defects({**state, "turn": turn}) == [("/turn", "wrong_turn")]


@pytest.mark.parametrize(
    ("changes", "pointer", "code"),
    [
        ({"dealer": 0}, "/past_tricks/0/leader", "wrong_leader"),
        ({"tricks_won": [1, 0, 0, 0]}, "/tricks_won", "wrong_trick_count"),
        ({"spades_broken": False}, "/spades_broken", "contradicts_tricks"),
        ({"hands": hands(None, None, "KH", None)}, "/hands/2", "suit_not_followed"),
        ({"trick": ["KH"]}, "/trick/0", "suit_not_followed"),
    ],
)
def test_the_position_must_agree_with_the_past_tricks(changes, pointer, code):
    assert defects({**sound("play"), **changes}) == [(pointer, code)]


@pytest.mark.parametrize(
    ("second", "pointer", "code"),
    [
        ((1, "2C 3C 4C 5C"), "/past_tricks/1/leader", "wrong_leader"),
        ((0, "KH 4H 5H 6H"), "/past_tricks/1/cards/1", "suit_not_followed"),
    ],
)
def test_each_past_trick_must_agree_with_those_before(second, pointer, code):
    assert defects({"past_tricks": past((0, "AH 2D 2H 3H"), second)}) == [(pointer, code)]


def test_the_past_tricks_are_checked_without_the_open_one():
    state = without({**sound("play"), "hands": hands(None, None, "KH", None)}, "trick")
    assert defects(state) == [("/hands/2", "suit_not_followed")]


def test_the_trick_that_broke_spades_is_named():
    reply = spades.post("legal-moves", state={**sound("play"), "spades_broken": False})
    assert "in trick 1," in reply.json["errors"][0]["message"]


def test_a_game_conceded_during_a_trick_blames_nobody_for_its_cards():
    state = spades.after(in_play(*HANDS), *plays(0, "AH 2H 4S"), concede(0))
    assert spades.legal_moves(state) == []


def test_a_drawn_game_has_no_winners():
    state = {"phase": "over", "outcome": {"winners": [], "reason": "target"}}
    assert spades.legal_moves({**state, "rules": {"tie": "draw"}, "scores": [500, 500]}) == []


def test_a_suit_not_followed_is_possible_once_it_is_charged_as_a_foul():
    state = {**holding("4C 5C", "KH 2D"), "hands": hands("4C 5C", None, None, "AH")}
    assert defects(state) == [("/hands/3", "suit_not_followed")]
    assert listed({**state, "rules": {"renege": "set"}, "reneges": [0, 1]}, "card") == ["4C", "5C"]


def test_a_spade_in_the_open_trick_counts_as_breaking_them():
    state = spades.after(in_play(*HANDS), *plays(0, "AH 2H 4S"))
    assert spades.after({**state, "spades_broken": False}, play(3, "3H"))["spades_broken"] is True


def test_apply_needs_spades_broken_even_with_a_spade_in_the_open_trick():
    state = without(spades.after(in_play(*HANDS), *plays(0, "AH 2H 4S")), "spades_broken")
    state["past_tricks"] = None  # which would settle it
    assert spades.missing("apply", state=state, move=play(3, "3H")) == ["/state/spades_broken"]


def test_every_defect_is_listed():
    expected = {("/bags/0", "too_many_bags"), ("/hands/0/0", "not_in_deck")}
    assert set(defects(holding("X1", bags=[10, 0]))) == expected


@pytest.mark.parametrize(
    ("operation", "asked"),
    [
        ("validate", {"move": concede(0)}),
        ("apply", {"move": concede(0)}),
        ("replay", {"moves": []}),
        ("view", {}),
        ("deal", {}),
    ],
)
def test_every_operation_refuses_an_impossible_state(operation, asked):
    problem = spades.problem(operation, state={**sound("bid"), "turn": 0}, **asked)
    assert problem == ("impossible_state", ["/state/turn"])


@pytest.mark.parametrize(
    ("operation", "asked", "pointer"),
    [
        ("validate", {"move": concede(3)}, "/move/seat"),
        ("apply", {"move": concede(3)}, "/move/seat"),
        ("replay", {"moves": [concede(0), concede(3)]}, "/moves/1/seat"),
        ("legal-moves", {"seat": 3}, "/seat"),
        ("view", {"seat": 3}, "/seat"),
    ],
)
def test_no_question_is_about_a_seat_beyond_the_table(operation, asked, pointer):
    state = dealt(dealer=0, preset="cutthroat")
    assert spades.problem(operation, state=state, **asked) == ("impossible_state", [pointer])


@pytest.mark.parametrize(
    "played",
    [{"tricks_won": [0] * 4}, {"past_tricks": []}, {"past_tricks": past((0, "AD 2D 3D 4D"))}],
)
def test_spades_are_not_broken_before_one_is_played(played):
    rules = {"hand_size": 2 + len(played.get("past_tricks", ()))}
    state = holding("AS 4H", rules=rules, spades_broken=True, **played)
    assert defects(state) == [("/spades_broken", "contradicts_tricks")]


def test_a_seat_does_not_lead_while_another_shows_the_lowest_club():
    state = {**in_play(*HANDS, first_lead="lowest_club"), "turn": 0}
    assert defects(state) == [("/turn", "wrong_turn")]


def test_the_leader_of_a_later_trick_has_won_one():
    state = holding("AS 4H", rules={"hand_size": 3}, tricks_won=[0, 1, 0, 0])
    assert defects(state) == [("/turn", "wrong_turn")]


def test_a_charged_suit_goes_with_a_renege():
    state = {**sound("play"), "reneged_suits": [[], ["hearts"], [], []]}
    assert defects(state) == [("/reneged_suits/1", "contradicts_reneges")]


def test_nobody_reneges_before_the_play():
    state = {**dealt(*HANDS, renege="set"), "reneges": [1, 0]}
    assert defects(state) == [("/reneges", "out_of_phase")]


def test_a_renege_that_the_hand_shows_has_been_charged():
    rules, tricks = {"renege": "set", "hand_size": 2}, past((3, "AH 2C 3H 4H"))
    state = holding("9H", "KH", rules=rules, past_tricks=tricks)
    assert defects(state) == [("/hands/0", "suit_not_followed")]
    assert listed({**state, "reneges": [1, 0]}, "card") == ["9H"]


def test_a_card_in_sight_proves_no_second_renege():
    rules, tricks = {"renege": "set", "hand_size": 3}, past((3, "AH 2C 3H 4H"))
    state = holding("9H ??", "KH", rules=rules, past_tricks=tricks, reneges=[1, 0])
    assert spades.verdict(state, play(0, "9H")) == "legal"


def test_a_missing_turn_is_not_blamed_on_the_hands():
    assert defects({**sound("play"), "turn": None}) == [("/turn", "wrong_turn")]


def test_a_finished_hand_has_no_more_cards_than_the_deck():
    state = {"phase": "over", "outcome": WON, "hands": [["??"] * 14] * 4}
    assert defects(state) == [("", "wrong_card_count")]


def test_a_winner_is_one_of_the_sides():
    over = spades.after(sound("bid"), concede(0))
    assert defects({**over, "outcome": {**WON, "winners": [2]}}) == [
        ("/outcome/winners", "no_such_side")
    ]


def test_a_spade_on_the_table_settles_that_spades_are_broken():
    state = spades.after(in_play(*HANDS), *plays(0, "AH 2H 4S"))
    assert spades.after(without(state, "spades_broken"))["spades_broken"] is True


def test_a_defect_that_only_the_settled_tricks_show_points_into_the_state():
    state = without({**sound("play"), "phase": "over", "turn": None, "trick": []}, "tricks_won")
    assert spades.defects("view", state=state) == [("/state/phase", "out_of_phase")]


def test_the_turn_is_with_the_lowest_club_before_the_first_lead():
    state = in_play(*HANDS, first_lead="lowest_club")
    (error,) = spades.post("view", state={**state, "turn": 1}).json["errors"]
    assert error["pointer"] == "/state/turn"
    assert error["message"] == "The lowest club leads, and seat 1 does not hold it."


def test_a_tally_may_be_a_billion_and_no_more():
    state = sound("bid")
    assert spades.legal_moves({**state, "scores": [-(10**9), 0]})
    assert spades.post("legal-moves", state={**state, "scores": [-(10**9) - 1, 0]}).status != 200


def test_the_holder_of_the_lowest_club_is_on_turn():
    assert listed(in_play(*HANDS, first_lead="lowest_club"), "seat", seat=3)


def test_a_zero_among_the_bids_is_a_nil():
    assert (
        spades.after({**after_bids(dealt(*HANDS), "nil"), "bids": [0, None, None, None]})["bids"][0]
        == "nil"
    )


def test_unbroken_spades_need_no_trick_beside_them():
    state = without(sound("bid"), "trick")
    assert listed(state, "seat")


def test_a_count_of_hands_has_a_bound():
    assert spades.problem("deal", hands_played=10**9 + 1)[1] == ["/hands_played"]


def test_a_wrong_leader_is_told_with_the_number_of_the_trick():
    state = {**sound("play"), "past_tricks": past((1, "2H 4S 3H AH"))}
    errors = spades.post("view", state=state).json["errors"]
    assert errors[0]["params"] == {"trick": 1, "due": 0, "found": 1}


def test_each_seat_that_has_a_suit_it_did_not_follow_is_named_unless_it_was_charged():
    tricks = past((0, "AH 2C 3C 4C"), (0, "KH 2H 3H 4H"), (0, "QH 5H 6H 7H"))
    state = {"phase": "play", "turn": 0, "hands": [None] * 4, "trick": [], "past_tricks": tricks}
    assert [at for at, _ in defects(state)] == [f"/past_tricks/1/cards/{at}" for at in (1, 2, 3)]
    charged = {**state, "rules": {"renege": "set"}, "reneges": [0, 1]}
    assert defects(charged) == [("/past_tricks/1/cards/2", "suit_not_followed")]
