"""What a sample knows of the upcard."""

from tests.support.client import Referee

euchre = Referee("euchre")


def test_an_upcard_that_was_taken_is_held_by_the_dealer_or_is_his_discard():
    hands = [[rank + suit for rank in "9TQKA"] for suit in "CDHS"]
    dealt = euchre.ask("deal", hands=hands, upcard="JS", dealer=3)["state"]
    call = {"type": "call", "seat": 0, "suit": "spades"}
    state = euchre.after(dealt, call, {"type": "discard", "seat": 3, "card": "9S"})
    states = euchre.ask("sample", state=state, seat=0, count=60, seed="a")["states"]
    places = {("JS" in each["hands"][3], each["discarded"] == "JS") for each in states}
    assert places == {(True, False), (False, True)}
