"""A card that a seat was passed binds it, though its hand be hidden."""

from tests.support.client import Referee
from tests.support.notation import play

hearts = Referee("hearts")


def test_who_was_passed_a_diamond_may_not_throw_a_heart_on_the_first_trick():
    hands = [[rank + suit for rank in "23456789TJQKA"] for suit in "CDHS"]
    passes = [{"type": "pass_cards", "seat": seat, "cards": hands[seat][:3]} for seat in range(4)]
    dealt = hearts.ask("deal", hands=hands, dealer=0)["state"]
    view = hearts.ask("view", state=hearts.after(dealt, *passes, play(1, "2C")), seat=1)["state"]
    assert hearts.verdict(view, play(2, "AH")) == "points_on_first_trick"
    assert hearts.verdict(view, play(2, "2D")) == "legal"


def test_only_its_own_unplayed_cards_bind_a_hidden_hand():
    hands = [[rank + suit for rank in "23456789TJQKA"] for suit in "CDHS"]
    passes = [{"type": "pass_cards", "seat": seat, "cards": hands[seat][:3]} for seat in range(4)]
    state = hearts.after(hearts.ask("deal", hands=hands, dealer=0)["state"], *passes, play(1, "2C"))
    view = hearts.ask("view", state=state, seat=1)["state"]
    # Clubs are unseen, but nothing says that seat 2 has one.
    assert hearts.verdict(view, play(2, "AS")) == "legal"
    thin = {name: value for name, value in view.items() if name != "hands_played"}
    assert hearts.verdict(thin, play(2, "AS")) == "legal"
