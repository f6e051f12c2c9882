"""What each player sees, and what is broadcast."""

import pytest

from tests.games.speed.positions import FLIP, STUCK, applied, draw, play, position, speed, won
from tests.support.notation import RECYCLE, concede


def table(hands="QH 5C | AS", **rules):
    return position(hands, "2C KC | 9D", "7C 8C | 7D", "2H | 3H 4H", **rules)


def face_down(hands, **rules):
    return position(hands, "2C KC | 9D", "?? ?? | ??", "?? | ?? ??", **rules)


def events(state, move):
    return [tuple(event.values()) for event in applied(state, move)["events"]]


SEATS = [({"seat": 0}, "QH 5C | ??"), ({"seat": 1}, "?? ?? | AS"), ({}, "?? ?? | ??")]


@pytest.mark.parametrize(("asked", "hands"), SEATS)
def test_a_view_shows_ones_own_hand_and_the_centre(asked, hands):
    assert speed.ask("view", state=table(), **asked)["state"] == face_down(hands)


@pytest.mark.parametrize("asked", [asked for asked, _ in SEATS])
@pytest.mark.parametrize("rules", [{"open_hands": True}, {"preset": "book"}])
def test_open_hands_show_to_all_but_stocks_and_side_piles_to_nobody(asked, rules):
    view = speed.ask("view", state=table(**rules), **asked)
    assert view["state"] == face_down("QH 5C | AS", **rules)


def test_a_view_lists_only_its_own_seats_moves():
    view = speed.ask("view", state=table(open_hands=True), seat=1)
    assert view["legal_moves"] == [play(1, "AS", 0, on="KC"), draw(1)]
    assert view["optional_moves"] == [concede(1)]


@pytest.mark.parametrize(("open_hands", "moves"), [(False, []), (True, [FLIP])])
def test_a_view_lists_the_flip_only_if_it_shows_that_both_are_stuck(open_hands, moves):
    state = position(STUCK, side_piles="2H | 3H", open_hands=open_hands)
    assert speed.ask("view", state=state, seat=0)["legal_moves"] == moves


def test_views_hide_the_recycled_cards_and_list_the_flip_that_follows():
    for view in applied(position(STUCK), RECYCLE, views=True)["views"]:
        assert (view["state"]["side_piles"], view["legal_moves"]) == ([["??"], ["??"]], [FLIP])


def test_a_refused_flip_does_not_tell_who_can_play_or_what():
    refusals = [applied(position(hands), FLIP)["violation"] for hands in ("QH | 5C", "5C | AS")]
    assert refusals[0] == refusals[1]


def test_a_play_is_announced_with_its_card_and_its_pile():
    played = {"type": "card_played", "seat": 1, "card": "AS", "pile": 0}
    assert applied(table(), play(1, "AS"))["events"] == [played]


def test_a_draw_is_announced_without_its_card():
    assert events(table(), draw(1)) == [("card_drawn", 1)]
    refilled = events(table(refill="automatic"), play(0, "QH"))
    assert refilled == [("card_played", 0, "QH", 0), ("card_drawn", 0), ("card_drawn", 0)]


def test_a_flip_announces_each_card_that_is_turned():
    turned = events(position(STUCK, side_piles="2H | 3H"), FLIP)
    assert turned == [("card_turned", 0, "2H"), ("card_turned", 1, "3H")]
    assert events(position(STUCK, side_piles="| 3H"), FLIP) == [("card_turned", 1, "3H")]


def test_a_recycle_is_announced_without_its_order_or_its_seed():
    assert events(position(STUCK), RECYCLE | {"seed": "secret"}) == [("recycled",)]


def test_the_end_is_announced_after_what_caused_it():
    state = position("QH | 5C")
    assert events(state, play(0, "QH"))[1:] == [("hand_over",), ("game_over", [0], "out_of_cards")]
    conceded = [("conceded", 0), ("hand_over",), ("game_over", [1], "conceded")]
    assert events(state, concede(0)) == conceded


def test_a_view_tells_who_has_won():
    over = speed.after(table(), concede(0))
    assert speed.ask("view", state=over, seat=0)["state"]["outcome"] == won(1, "conceded")


def beside_refusal(state, move):
    answer = speed.ask("validate", state=state, move=move)
    assert not answer["legal"]
    return answer["legal_moves"]


@pytest.mark.parametrize("lacking", [None, "stocks"])
@pytest.mark.parametrize("other", ["7C 7D 8C 8D 9C", "7C 7D 8C 8D QH"], ids=["stuck", "not stuck"])
def test_a_refusal_does_not_tell_whether_the_other_is_stuck(other, lacking):
    state = position(f"4C 4D 5C 5D 6C | {other}", side_piles="2H | 3H")
    state.pop(lacking, None)
    assert beside_refusal(state, play(0, "4C")) == []


def test_with_open_hands_it_may():
    state = position(STUCK, side_piles="2H | 3H", open_hands=True)
    assert beside_refusal(state, play(0, "4C")) == [FLIP]


def test_a_refused_flip_shows_nobodys_cards():
    assert beside_refusal(position("QH 4D 5C 5D 6C | AS 7D 8C 8D 9C"), FLIP) == []
