"""What a sample must respect. The conformance suite has what holds in every game."""

import pytest

from tests.support.client import Referee
from tests.support.notation import play

spades, skat, hearts = Referee("spades"), Referee("skat"), Referee("hearts")
RANKS = "23456789TJQKA"


def hands_in(referee, state, seat, count=30):
    answer = referee.ask("sample", state=state, seat=seat, count=count, seed="a")
    assert len(answer["states"]) == count
    return [each["hands"] for each in answer["states"]]


def suits(hand):
    return "".join(card[1] for card in hand)


def bid_out(hands, bids=(3, 3, 3, 3), **rules):
    state = spades.ask("deal", hands=hands, dealer=3, rules=rules)["state"]
    moves = [{"type": "bid", "seat": seat, "bid": bid} for seat, bid in enumerate(bids)]
    return spades.after(state, *moves)


def one_suit_each(order):
    return [[rank + suit for rank in RANKS] for suit in order]


def test_who_did_not_follow_has_none_of_the_suit():
    hands = one_suit_each("CDHS")
    state = spades.after(bid_out(hands), play(0, "2C"), play(1, "2D"))
    layouts = hands_in(spades, state, seat=3)
    assert not any("C" in suits(each[1]) for each in layouts)
    assert any("C" in suits(each[2]) for each in layouts)


def test_who_leads_an_unbroken_spade_has_nothing_else():
    state = spades.after(bid_out(one_suit_each("SCDH")), play(0, "2S"))
    assert {suits(each[0]) for each in hands_in(spades, state, seat=1)} == {"S" * 12}


def test_a_mirror_bid_shows_the_spades():
    deck = [rank + suit for suit in "SCDH" for rank in RANKS]
    state = bid_out([deck[seat::4] for seat in range(4)], (4, 3, 3, 3), preset="mirror")
    counts = {tuple(suits(hand).count("S") for hand in each) for each in hands_in(spades, state, 1)}
    assert counts == {(4, 3, 3, 3)}


def test_passed_cards_lie_with_their_receiver_and_the_leader_has_the_club():
    hands = one_suit_each("CDHS")
    passes = [{"type": "pass_cards", "seat": s, "cards": hands[s][:3]} for s in range(4)]
    state = hearts.after(hearts.ask("deal", hands=hands, dealer=0)["state"], *passes)
    for layout in hands_in(hearts, state, seat=2):
        assert {"2H", "3H", "4H"} <= set(layout[3])
        assert "2C" in layout[1]


def test_a_seed_is_drawn_if_none_is_sent_and_gives_the_same_again():
    asked = {"state": skat.ask("deal", seed="a")["state"], "seat": 0}
    answer = skat.ask("sample", **asked)
    assert skat.ask("sample", **asked, seed=answer["seed"]) == answer
    assert skat.ask("sample", **asked)["states"] != answer["states"]


@pytest.mark.parametrize("operation", ["sample", "analyse"])
def test_what_is_lacking_is_named(operation):
    state = bid_out(one_suit_each("CDHS"))
    later = spades.after(state, *(play(seat, "2" + suit) for seat, suit in enumerate("CDHS")))
    thin = {name: value for name, value in state.items() if name != "bids"}
    assert spades.missing(operation, state=thin, seat=0) == ["/state/bids"]
    unkept = later | {"past_tricks": None}
    assert spades.missing(operation, state=unkept, seat=3) == ["/state/past_tricks"]
    uncounted = state | {"hands": [state["hands"][0], None, *state["hands"][2:]]}
    assert spades.missing(operation, state=uncounted, seat=0) == ["/state/hands/1"]
    others = spades.ask("view", state=state, seat=1)["state"]
    assert spades.missing(operation, state=others, seat=0) == ["/state/hands/0"]


def test_a_finished_hand_is_not_sampled():
    over = spades.after(bid_out(one_suit_each("CDHS")), {"type": "concede", "seat": 0})
    assert spades.defects("sample", state=over, seat=0) == [("/state/phase", "out_of_phase")]


def test_a_hundred_is_the_most():
    state = skat.ask("deal", seed="a")["state"]
    assert skat.problem("sample", state=state, seat=0, count=101) == ("invalid_request", ["/count"])
