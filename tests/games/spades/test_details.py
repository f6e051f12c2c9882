"""What a Spades table draws, and what past tricks settle."""

import pytest

from tests.support.client import Referee

spades = Referee("spades")
HANDS = [
    ["2C", "X2", "AH", "3S", "2D"],
    ["KH", "4H", "5S", "9D", "AC"],
    ["QH", "AS", "3C", "4C", "TD"],
    ["X1", "5C", "6C", "JD", "QD"],
]
RULES = {"hand_size": 5, "top_trumps": ["X1", "X2", "2D"]}


def after(bids, *cards, **rules):
    dealt = spades.ask("deal", rules=RULES | rules, dealer=3, hands=HANDS)["state"]
    moves = [{"type": "bid", "seat": seat, "bid": bid} for seat, bid in enumerate(bids)]
    for card in cards:
        seat = next(seat for seat, hand in enumerate(HANDS) if card in hand)
        moves.append({"type": "play", "seat": seat, "card": card})
    return spades.ask("replay", state=dealt, moves=moves)["state"]


def details(state, **seat):
    return spades.ask("view", state=state, details=True, **seat)["details"]


def test_a_hand_has_its_trumps_first_with_the_promoted_ones_on_top():
    hand = details(after([]), seat=0)["hand"]
    assert hand == [{"card": card, "playable": False} for card in ("X2", "2D", "3S", "AH", "2C")]


def test_a_card_that_cannot_be_played_says_why():
    hand = details(after([1, 1, 1, 1], "AH"), seat=1)["hand"]
    said = {each["card"]: each.get("violation", {}).get("code") for each in hand}
    barred = dict.fromkeys(["5S", "AC", "9D"], "must_follow_suit")
    assert said == {"KH": None, "4H": None, **barred}


def test_the_tricks_say_whose_card_is_whose_and_who_is_winning():
    shown = details(after([1, 1, 1, 1], "AH", "4H", "QH", "X1", "5C", "2C", "AC"))
    assert shown["last_trick"]["winner"] == 3
    cards = [{"seat": 3, "card": "5C"}, {"seat": 0, "card": "2C"}, {"seat": 1, "card": "AC"}]
    assert shown["trick"] == {"cards": cards, "winner": 1}
    assert (shown["to_move"], shown["hand"]) == ([2], [])


def test_a_side_has_no_contract_until_both_have_bid():
    assert [side["contract"] for side in details(after([2, 1, 1]))["sides"]] == [3, None]


@pytest.mark.parametrize(("option", "needed"), [("count", 1), ("bags", 2)])
def test_a_failed_nils_trick_helps_the_contract_only_where_it_counts(option, needed):
    state = after([1, 2, 1, "nil"], "AH", "4H", "QH", "X1", failed_nil_tricks=option)
    side = {"seats": [1, 3], "contract": 2, "tricks_won": 1, "tricks_needed": needed}
    assert details(state)["sides"][1] == side


def test_a_renege_that_costs_three_tricks_adds_three_to_what_is_needed():
    state = after([1, 1, 1, 1], "AH", "9D", renege="three_tricks")
    assert [side["tricks_needed"] for side in details(state)["sides"]] == [2, 5]


@pytest.mark.parametrize("cards", [("AH",), ("AH", "4H", "QH", "X1"), ("AH", "4H", "QH", "5C")])
def test_past_tricks_settle_the_tricks_won_and_whether_spades_are_broken(cards):
    state = after([1, 1, 1, 1], *cards)
    thin = {name: state[name] for name in state.keys() - {"tricks_won", "spades_broken"}}
    assert spades.after(thin) == state
    asked = spades.missing("view", state={**thin, "past_tricks": None})
    assert asked == ["/state/tricks_won", "/state/spades_broken"]


def test_past_tricks_alone_do_not_show_that_spades_are_unbroken():
    state = after([1, 1, 1, 1])
    del state["trick"], state["spades_broken"]
    assert spades.missing("view", state=state) == ["/state/trick", "/state/spades_broken"]


def test_a_view_calls_the_player_by_name_as_a_move_does():
    asked = {"names": ["Ada", "Ben", "Cem", "Dora"], "details": True}
    lead = {"type": "play", "seat": 0, "card": "AH"}
    led = spades.ask("apply", state=after([1, 1, 1, 1]), move=lead, views=True, **asked)
    view = spades.ask("view", state=led["state"], seat=1, **asked)
    assert view == led["views"][1]
    assert "Ben holds" in view["details"]["hand"][0]["violation"]["message"]


def test_a_side_that_has_not_bid_has_its_seats_and_no_tricks():
    unbid = {"contract": None, "tricks_won": 0, "tricks_needed": None}
    assert details(after([2]))["sides"] == [{"seats": [0, 2], **unbid}, {"seats": [1, 3], **unbid}]


def test_the_game_waits_for_whoever_may_hold_the_lowest_club():
    state = {**after([1, 1, 1, 1], first_lead="lowest_club"), "turn": None}
    state["hands"] = [None, ["KH", "4H", "5S", "9D", "8D"], None, None]
    # Too many cards are undealt to rule out that no club is, when the dealer's left would lead.
    assert details(state, seat=1)["to_move"] == [0, 2, 3]


@pytest.mark.parametrize(("bids", "needed"), [([0, 1, 0, 1], 0), ([1, 1, 0, 1], 1)])
def test_a_plain_bid_of_none_needs_no_trick(bids, needed):
    assert details(after(bids, zero_bid="plain"))["sides"][0]["tricks_needed"] == needed


def test_a_contract_that_is_passed_needs_no_more():
    state = after([1, 1, "nil", 1], "AH", "4H", "QH", "5C", "X2", "5S", "AS", "6C")
    assert details(state)["sides"][0]["tricks_needed"] == 0


def test_a_contract_of_none_needs_no_trick_even_after_a_renege():
    state = after([1, 0, 1, 0], "AH", "9D", renege="three_tricks", zero_bid="plain")
    assert details(state)["sides"][1]["tricks_needed"] == 0


def test_a_view_of_a_game_that_is_over_has_its_outcome():
    state = spades.after(after([]), {"type": "concede", "seat": 0})
    seen = spades.ask("view", state=state, seat=1)["state"]
    assert seen["outcome"] == {"winners": [1], "reason": "conceded"}


def test_only_the_cards_that_may_be_played_are_playable():
    hand = details(after([1, 1, 1, 1], "AH"), seat=1)["hand"]
    assert [each["playable"] for each in hand] == [False, True, True, False, False]


@pytest.mark.parametrize("cards", [("AH",), ("AH", "4H"), ("AH", "4H", "QH")])
def test_a_trick_that_is_conceded_in_its_midst_still_shows_whose_cards_lie_there(cards):
    state = spades.after(after([1, 1, 1, 1], *cards), {"type": "concede", "seat": 0})
    shown = details(state)["trick"]["cards"]
    assert shown == [{"seat": seat, "card": card} for seat, card in enumerate(cards)]


def test_with_hidden_hands_the_turn_shows_whose_cards_lie_there():
    state = {**after([1, 1, 1, 1], "AH"), "hands": [None] * 4}
    assert details(state)["trick"]["cards"] == [{"seat": 0, "card": "AH"}]


def test_a_deal_takes_names_for_the_messages_in_its_details():
    # There is no bidding, so seat 0 is to lead, and may not lead a spade.
    rules = {"hand_size": 2, "first_hand": "bids_itself"}
    hands = [["AS", "2C"], ["3C", "4C"], ["5C", "6C"], ["7C", "8C"]]
    asked = {"rules": rules, "dealer": 3, "hands": hands, "views": True, "details": True}
    dealt = spades.ask("deal", **asked, names=["Ada", "Ben", "Cem", "Dee"])
    assert "Ada" in dealt["views"][0]["details"]["hand"][0]["violation"]["message"]
    assert spades.problem("deal", **asked, names=["Ada"]) == ("impossible_state", ["/names"])


def test_the_trumps_begin_with_the_promoted_cards():
    assert details(after([]))["trumps"][:5] == ["X1", "X2", "2D", "AS", "KS"]


@pytest.mark.parametrize(
    ("bids", "advisers"), [([], [0, 1]), ([1, "nil"], [0]), ([1, 1, "nil", 2], [1])]
)
def test_the_first_partner_only_advises_unless_one_of_them_is_nil(bids, advisers):
    assert details(after(bids, team_bid="second_partner"))["advisers"] == advisers
    assert details(after(bids))["advisers"] == []
