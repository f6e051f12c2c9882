"""What is particular to `batch`. The conformance suite compares its answers with single ones."""

import pytest

from tests.games.spades.positions import after_bids, dealt, holding, spades
from tests.support.notation import play

HAND = {"bids": [4, "nil", 3, 5], "tricks_won": [5, 0, 3, 5]}
FOLLOWING = {"state": holding("AS 4H", "KH"), "move": play(0, "4H")}


def test_a_problem_with_one_item_stops_no_other():
    impossible = {**HAND, "tricks_won": [5, 1, 3, 5]}
    first, second, third = spades.ask("batch", score_hand=[HAND, impossible, HAND])["score_hand"]
    assert first == third == {"result": spades.ask("score-hand", **HAND)}
    assert first["result"]["points"] == [71, 150]
    assert second == {"problem": spades.post("score-hand", **impossible).json}
    assert second["problem"]["errors"][0]["pointer"] == "/tricks_won"


def test_the_reply_has_the_keys_that_were_sent():
    assert spades.ask("batch") == {}
    assert spades.ask("batch", view=[], validate=[FOLLOWING]) == {
        "view": [],
        "validate": [{"result": {"legal": True}}],
    }


@pytest.mark.parametrize(
    ("item", "pointer"),
    [
        ({**FOLLOWING, "move": play(0, "ZZ")}, "/validate/1/move/card"),
        ({"state": {}}, "/validate/1/move"),
        (None, "/validate/1"),
    ],
)
def test_an_item_that_breaks_the_schema_fails_the_request(item, pointer):
    assert spades.problem("batch", validate=[FOLLOWING, item]) == ("invalid_request", [pointer])


def test_each_list_takes_a_thousand_items():
    answer = spades.ask("batch", validate=[FOLLOWING] * 1000, score_hand=[HAND] * 1000)
    assert [len(items) for items in answer.values()] == [1000, 1000]
    assert spades.problem("batch", score_hand=[HAND] * 1001) == ("invalid_request", ["/score_hand"])


def test_a_reply_lists_at_most_100_000_moves():
    # 715 ways to pass four of 13 cards, declining, and four concessions: 138 x 720 = 99,360.
    passing = {"state": after_bids(dealt(nil_pass=4), "nil", 3, 3, 3)}
    assert len(spades.ask("batch", legal_moves=[passing] * 138)["legal_moves"]) == 138
    too_many = spades.problem("batch", legal_moves=[passing] * 139)
    assert too_many == ("answer_too_large", ["/legal_moves/138"])


def test_the_answers_have_at_most_nine_mebibytes():
    impossible = {"state": {"hands": [["AS"] * 13] * 4}, "move": play(0, "AS")}
    size = len(b'{"problem":}' + spades.post("validate", **impossible).data)
    room = 9 * 1024 * 1024 // size - 1000

    def batch(more):
        return {"validate": [impossible] * 1000, "apply": [impossible] * more}

    assert len(spades.ask("batch", **batch(room))["apply"]) == room
    assert spades.problem("batch", **batch(room + 1)) == ("answer_too_large", [f"/apply/{room}"])
