"""The options `schieberamsch` and `ramsch_skat`."""

import pytest

from tests.games.skat.positions import (
    ALL_PASS,
    DEAL,
    HIGH,
    JACKS_ONLY,
    PUB,
    UNSEEN,
    applied,
    auction_won,
    dealt,
    declare,
    discard,
    lines,
    move,
    picked,
    played_out,
    ramsch,
    skat,
)
from tests.support.notation import cards

PUSHING = {**PUB, "schieberamsch": True}
TO_THE_LOSER = {**PUB, "ramsch_skat": "loser"}
UNKNOWN = ["??", "??"]


def begun(deal=DEAL, rules=PUSHING, **fields):
    return skat.after(dealt(deal, rules, **fields), *ALL_PASS)


def swap(seat, text):
    return [move("pick_up", seat), discard(seat, text)]


def going_round(pushers, back=DEAL[3]):
    """The others lay the same two cards away again."""
    turns = ([move("push", seat)] if seat in pushers else swap(seat, back) for seat in range(3))
    return [each for turn in turns for each in turn]


def skats(state):
    """As each seat sees it, and a spectator."""
    asked = [{"seat": 0}, {"seat": 1}, {"seat": 2}, {}]
    return [skat.ask("view", state=state, **who)["state"]["skat"] for who in asked]


def test_each_from_forehand_on_picks_up_or_pushes_and_then_forehand_leads():
    state = begun()
    for seat in range(3):
        assert skat.legal_moves(state) == [move("pick_up", seat), move("push", seat)]
        assert skat.verdict(state, declare(seat, "grand hand")) == "wrong_phase"
        assert skat.verdict(state, move("pick_up", (seat + 1) % 3)) == "not_your_turn"
        assert skat.events(state, move("push", seat)) == [{"type": "pushed", "seat": seat}]
        state = skat.after(state, move("push", seat))
    assert picked(state, "phase", "turn", "declarer", "pushed") == ("play", 0, None, [0, 1, 2])


def test_no_jack_is_laid_away_and_who_has_looked_cannot_push():
    state = skat.after(begun(), move("pick_up", 0))
    # Two of his twelve cards are jacks.
    assert len(skat.legal_moves(state)) == 10 * 9 // 2
    assert skat.verdict(state, discard(0, "7S JS")) == "jack_discarded"
    assert skat.verdict(state, discard(0, "7S JH")) == "card_not_held"
    assert skat.verdict(state, move("push", 0)) == "wrong_phase"


def test_a_declarer_may_still_lay_a_jack_away_and_cannot_push():
    state = auction_won(rules=PUSHING)
    assert skat.verdict(state, move("push", 0)) == "wrong_phase"
    assert skat.after(state, *swap(0, "JC JS"))["phase"] == "declare"


@pytest.mark.parametrize("pushers", [[], [0], [2], [0, 1], [0, 1, 2]])
def test_each_push_doubles(pushers):
    # Seat 0 takes 88, and seat 2 no trick.
    reply = applied(begun(), *going_round(pushers), *JACKS_ONLY)
    assert reply["score"]["seat_points"] == [-176 * 2 ** len(pushers), 0, 0]
    assert reply["row"] == {
        "ramsch": {"card_points": [88, 32, 0], "tricks_won": [8, 2, 0], "pushes": len(pushers)}
    }


def test_a_push_doubles_the_120_for_every_trick_and_bock_doubles_again():
    state = skat.after(begun(HIGH, bock=1), *going_round([1], HIGH[3]))
    assert lines(played_out(state)["score"]) == [("every_trick", 120), ("push", 120), ("bock", 240)]


def test_a_seat_sees_the_skat_from_its_own_discard_until_the_next_pick_up():
    state = begun()
    assert skats(state) == [UNKNOWN] * 4
    state = skat.after(state, *swap(0, "AH TH"), move("push", 1))
    assert skats(state) == [cards("AH TH"), UNKNOWN, UNKNOWN, UNKNOWN]
    assert skats(skat.after(state, move("push", 2))) == skats(state)
    assert skats(skat.after(state, move("pick_up", 2))) == [[]] * 4
    state = skat.after(state, *swap(2, "AH QS"))
    assert skats(state) == [UNKNOWN, UNKNOWN, cards("AH QS"), UNKNOWN]
    assert skats(played_out(state)["state"]) == skats(state)
    assert skats(skat.after(begun(), *going_round([0, 1, 2]))) == [UNKNOWN] * 4


@pytest.mark.parametrize("picks_up", [[], [move("pick_up", 1)]])
def test_details_show_a_ramsch_while_the_skat_goes_round(picks_up):
    state = skat.after(begun(), move("push", 0), *picks_up)
    details = skat.ask("view", state=state, seat=1, details=True)["details"]
    assert picked(details, "to_move", "trumps") == ([1], cards("JC JS JH JD"))
    assert [side["seats"] for side in details["sides"]] == [[0], [1], [2]]
    assert [each["playable"] for each in details["hand"]] == [False] * (10 + 2 * len(picks_up))


def test_it_is_refereed_without_the_deal():
    reply = applied(begun(UNSEEN), *going_round([1], "?? ??"), *JACKS_ONLY)
    assert (reply["score"]["seat_points"], reply["state"]["skat"]) == ([-352, 0, 0], cards(DEAL[3]))


@pytest.mark.parametrize(
    ("changes", "defect"),
    [
        ({"pushed": [1]}, ("/state/pushed/0", "out_of_phase")),
        ({"pushed": [0, 0]}, ("/state/pushed/1", "duplicate_seat")),
        ({"bid": 18}, ("/state/bid", "out_of_phase")),
        ({"skat": cards("JC 7S"), "hands": [None] * 3}, ("/state/skat", "jack_discarded")),
        ({"skat": []}, ("/state/skat", "wrong_card_count")),
    ],
)
def test_the_gate(changes, defect):
    state = skat.after(begun(), *swap(0, "7S 7D")) | changes
    assert skat.defects("legal-moves", state=state) == [defect]


def test_suggest_pushes_only_a_safe_hand_and_sheds_dangerous_cards():
    low = ("7C 8C 9C 7S 8S 9S 7H 8H 7D 8D", None, None, None)
    assert skat.ask("suggest", state=begun(low), seat=0)["move"] == move("push", 0)
    assert skat.ask("suggest", state=begun(HIGH), seat=0)["move"] == move("pick_up", 0)
    state = skat.after(
        begun(("7C 8C 9C 7S 8S 9S 7H JC AD TH", None, None, "8H QC")), move("pick_up", 0)
    )
    assert "AD" in skat.ask("suggest", state=state, seat=0)["move"]["cards"]


def test_pushes_double_a_bare_result_and_need_their_option():
    result = {"ramsch": {"losers": [1], "points": 69, "pushes": 2}}
    assert skat.ask("score-hand", rules=PUSHING, **result)["seat_points"] == [0, -276, 0]
    problem = skat.problem("score-hand", rules=PUB, **result)
    assert problem == ("conflicting_rules", ["/ramsch/pushes"])
    result["ramsch"]["pushes"] = 4
    problem = skat.problem("score-hand", rules=PUSHING, **result)
    assert problem == ("invalid_request", ["/ramsch/pushes"])


def test_in_play_the_skat_goes_to_the_loser_and_stays_out_of_the_row():
    reply = applied(begun(rules=TO_THE_LOSER), *JACKS_ONLY)
    assert lines(reply["score"]) == [("most_points", -88), ("skat", -3), ("no_trick", -91)]
    assert reply["row"] == ramsch([88, 29, 0], [8, 2, 0])


@pytest.mark.parametrize(
    ("points", "tricks", "scored"),
    [
        ([40, 39, 20], [4, 4, 2], [-61, 0, 0]),
        ([45, 45, 20], [4, 4, 2], [-55, -55, 0]),
        ([33, 33, 33], [4, 3, 3], [-54, -54, -54]),
        ([50, 50, 0], [5, 5, 0], [-140, -140, 0]),
        ([30, 70, 20], [3, 5, 2], [0, -70, 0]),
        ([0, 98, 0], [0, 10, 0], [0, 120, 0]),
    ],
)
def test_the_skat_goes_to_whoever_has_most_without_it(points, tricks, scored):
    score = skat.ask("score-hand", rules=TO_THE_LOSER, **ramsch(points, tricks))
    assert score["seat_points"] == scored


@pytest.mark.parametrize(
    ("points", "tricks", "pointer"),
    [
        ([40, 37, 20], [4, 4, 2], "/ramsch/card_points"),
        ([60, 41, 20], [4, 4, 2], "/ramsch/card_points"),
        # Three aces are 33.
        ([34, 40, 40], [1, 4, 5], "/ramsch/card_points/0"),
    ],
)
def test_points_without_the_skat_must_be_possible(points, tricks, pointer):
    defects = skat.defects("score-hand", rules=TO_THE_LOSER, **ramsch(points, tricks))
    assert defects == [(pointer, "impossible_points")]


def test_a_view_shows_who_has_pushed():
    state = skat.after(begun(), *going_round({0, 2}))
    assert skat.ask("view", state=state, seat=1)["state"]["pushed"] == [0, 2]


def test_the_skat_goes_round_with_no_bid_standing():
    state = {**skat.after(begun(), move("pick_up", 0)), "bid": 18}
    assert skat.defects("view", state=state) == [("/state/bid", "out_of_phase")]


def test_the_tricks_of_a_ramsch_hold_all_but_what_a_skat_can():
    facts = ramsch([40, 40, 17], [4, 4, 2])
    (error,) = skat.post("score-hand", rules=TO_THE_LOSER, **facts).json["errors"]
    assert picked(error["params"], "least", "most", "found") == (98, 120, 97)


def test_a_seat_that_has_discarded_does_not_see_what_the_next_one_does():
    state = skat.after(begun(), move("pick_up", 0), discard(0, DEAL[3]), move("pick_up", 1))
    state = skat.after(state, discard(1, "7C 8H"))
    assert skats(state) == [["??", "??"], ["7C", "8H"], ["??", "??"], ["??", "??"]]
