"""What `replay` gives only if it is asked, and the bound on its reply."""

import cardref
from tests.support.client import Referee

slapjack = Referee("slapjack")


def test_moves_views_and_steps_come_only_if_asked_for():
    state = slapjack.ask("deal", seed="a")["state"]
    plain = slapjack.ask("replay", state=state, moves=[])
    assert plain.keys() == {"legal", "moves_applied", "violations", "state", "score", "row"}
    assert slapjack.ask("replay", state=state, moves=[], views=True).keys() == {*plain, "views"}


def test_fouls_with_long_names_cannot_make_a_reply_of_any_size():
    state = slapjack.ask("deal", seed="long", rules={"players": 3})["state"]
    moves = [{"type": "slap", "seat": 0, "card": "2C"}] * 5000
    asked = {"state": state, "moves": moves, "steps": True, "names": ["\x01" * 200] * 3}
    code, (pointer,) = slapjack.problem("replay", **asked)
    assert (code, pointer.rpartition("/")[0]) == ("answer_too_large", "/moves")


def test_many_fouls_are_written_as_the_library_gives_them():
    state = slapjack.ask("deal", seed="long", rules={"players": 3})["state"]
    out_of_turn = {"type": "flip", "seat": 0}
    moves = [*[{"type": "slap", "seat": 0, "card": "2C"}] * 501, out_of_turn]
    asked = {"state": state, "moves": moves, "steps": True, "names": ["Ada", "Bo", "Cy"]}
    replayed = slapjack.ask("replay", **asked)
    assert [each["at"] for each in replayed["violations"]] == list(range(502))
    assert len(replayed["steps"]) == replayed["moves_applied"] == 501
    assert replayed == cardref.to_json(cardref.referee("slapjack").replay(**asked))


def test_fouls_that_are_alike_share_their_parts_even_with_names():
    referee = cardref.referee("slapjack")
    state = referee.deal(seed="long", rules={"players": 3}).state
    moves = [{"type": "slap", "seat": 0, "card": "2C"}] * 50
    replayed = referee.replay(state=state, moves=moves, steps=True, names=["Ada", "Bo", "Cy"])
    one, other = replayed.violations[-2:]
    assert (one.at, other.at, "Ada" in one.penalty.message) == (48, 49, True)
    assert one.wording is other.wording
    assert replayed.steps[-2] is replayed.steps[-1]
