"""Each reason for which `pairings` gives no tables."""

import pytest

from cardref import limits
from tests.support.client import Referee
from tests.tournaments.events import named

AB = [[["A", "B"]]]
B_IS_OUT = ["A", {"name": "B", "withdrawn": True}]


def refusal(game, system, entries, **more):
    return Referee(game).post("pairings", system=system, entries=list(entries), **more)


@pytest.mark.parametrize(
    ("game", "system", "entries", "rounds", "pointer", "said"),
    [
        ("skat", "draw", "AB", [], "/entries", "needs 3"),
        ("spades", "draw", "", [], "/entries", "needs 2"),
        ("euchre", "progressive", "ABC", [], "/entries", "needs 4"),
        ("spades", "knockout", B_IS_OUT, AB, "/entries", "Only A is left"),
        ("spades", "knockout", "AB", AB, "/entries", "A and B met in the last round"),
        ("hearts", "knockout", "ABCD", [[list("ABCD")]], "/entries", "met in the last round"),
        ("spades", "by_rank", "AB", AB, "/rounds", "rematch"),
        ("spades", "round_robin", "AB", AB, "/rounds", "complete"),
        ("skat", "round_robin", "ABCD", [], "/system", "tables of 4"),
        ("hearts", "progressive", "ABCD", [], "/system", "Nobody has a partner"),
        ("gin-rummy", "progressive", "ABCD", [], "/system", "Nobody has a partner"),
        (
            "euchre",
            "progressive",
            "ABCD",
            [[list(table)] for table in ("ABCD", "ACBD", "ABDC")],
            "/rounds",
            "have not had",
        ),
    ],
)
def test_no_pairing(game, system, entries, rounds, pointer, said):
    reply = refusal(game, system, entries, rounds=rounds)
    (defect,) = reply.json["errors"]
    assert (reply.status, reply.json["code"], defect["pointer"]) == (422, "no_pairing", pointer)
    assert said in defect["message"]


@pytest.mark.parametrize(
    ("entries", "rounds", "pointer", "code"),
    [
        ("ABA", [], "/entries/2", "duplicate_name"),
        ("AC", AB, "/rounds/0/0/1", "unknown_entrant"),
        ("ABC", [[["A", "B"], ["C", "A"]]], "/rounds/0/1/1", "seated_twice"),
    ],
)
def test_what_cannot_have_happened(entries, rounds, pointer, code):
    found = Referee("spades").defects("pairings", system="draw", entries=[*entries], rounds=rounds)
    assert found == [(pointer, code)]


@pytest.mark.parametrize(
    ("wrong", "pointer"),
    [
        ({"entries": ["A", 7]}, "/entries/1"),
        ({"entries": ["A", ""]}, "/entries/1"),
        ({"entries": ["A", {"name": "B", "club": "C"}]}, "/entries/1/club"),
        ({"entries": named(limits.ENTRANTS + 1)}, "/entries"),
        ({"rounds": [[[]]]}, "/rounds/0/0"),
        ({"rounds": [[named(9)]]}, "/rounds/0/0"),
        ({"rounds": [[]] * (limits.ROUNDS + 1)}, "/rounds"),
        ({"system": "swiss"}, "/system"),
    ],
)
def test_a_bad_field_is_pointed_at(wrong, pointer):
    body = {"entries": ["A", "B"], "system": "draw"} | wrong
    assert Referee("spades").problem("pairings", **body)[1] == [pointer]


@pytest.mark.parametrize("system", ["draw", "by_rank", "round_robin", "knockout", "progressive"])
def test_earlier_tables_of_any_size_are_taken(system):
    rounds = [[["A"], list("BCD")], [], [list("ABCDEF")]]
    assert refusal("euchre", system, "ABCDEFGHIJKL", rounds=rounds).status == 200
