"""Whole games, and what a host asks while it runs them."""

import pytest

from tests.games.gin_rummy.positions import (
    JUNK,
    NINE,
    OKLAHOMA,
    PASSES,
    TEN_HIDDEN,
    cards,
    dealt,
    discard,
    draw,
    gin,
    holding,
    knock,
    melds,
    own_deal,
    pass_,
    take,
    taking_by_turns,
)

KNOCK = [take(0), knock(0, "KD")]
UNDERCUTTER = "A23S 456C TJQD 3D"


@pytest.mark.parametrize(
    ("rule", "after_a_win", "after_an_undercut"),
    [("winner", [0, 0], [1, 1]), ("loser", [1, 1], [0, 0]), ("alternate", [1, 0], [1, 0])],
)
@pytest.mark.parametrize("dealer", [0, 1])
def test_the_next_dealer(rule, after_a_win, after_an_undercut, dealer):
    def following(moves, **lying):
        state = dealt({"next_dealer": rule}, dealer, **lying)
        state = gin.after(state, *([] if dealer else [pass_(1)]), *moves)
        return gin.ask("deal", state=state, seed="next")["state"]["dealer"]

    assert following(KNOCK) == after_a_win[dealer]
    assert following(KNOCK, second=UNDERCUTTER, top="KS") == after_an_undercut[dealer]
    assert following(taking_by_turns(20)) == dealer


def test_the_next_hand_keeps_only_the_tallies():
    state = gin.after(dealt(OKLAHOMA, tallies={"scores": [1, 2], "hands_won": [1, 2]}), *KNOCK)
    tallies = {"scores": [54, 2], "hands_won": [2, 2], "hands_played": 1}
    fresh = dealt(OKLAHOMA, 0, tallies, upcard="8D")
    assert gin.ask("deal", state=state, **own_deal(upcard="8D"))["state"] == fresh


def test_verify_follows_the_dealer_to_the_final_scores():
    second = [pass_(1), *KNOCK]
    deals = [{**own_deal(), "moves": moves} for moves in (taking_by_turns(20), KNOCK, second)]
    answer = gin.ask("verify", dealer=1, deals=deals)
    assert (answer["legal"], answer["scores"], answer["hands_won"]) == (True, [106, 0], [2, 0])
    assert answer["final_scores"] == [106 + 200 + 50, 0]
    deals[2]["moves"] = KNOCK
    answer = gin.ask("verify", dealer=1, deals=deals)
    assert (answer["first_wrong_deal"], answer["final_scores"], answer["final_lines"]) == (
        2,
        None,
        [],
    )


def test_a_batch_answers_each_item_as_it_would_alone():
    asked = {"state": dealt(), "move": take(0)}
    assert gin.ask("batch", apply=[asked])["apply"] == [{"result": gin.ask("apply", **asked)}]


def view(state, **asked):
    return gin.ask("view", state=state, details=True, **asked)


def test_a_view_shows_the_discards_and_what_the_other_took_and_still_holds():
    state = gin.after(dealt(), take(0), discard(0, "KD"), draw(1), discard(1, "QD"), take(0))
    seen = view(state, seat=1)["state"]
    assert seen["hands"] == [["??"] * 9 + ["4D", "QD"], state["hands"][1]]
    assert (seen["stock"], seen["discards"]) == (["??"] * 30, ["KD"])
    state = gin.after(state, discard(0, "4D"), take(1))
    assert view(state)["state"]["hands"] == [["??"] * 9 + ["QD"], [*TEN_HIDDEN, "4D"]]


def test_a_view_keeps_the_order_of_ones_own_cards_and_a_hand_of_unknown_size():
    state = gin.after(dealt(), take(0), discard(0, "KD"), take(1), discard(1, "QD"), draw(0))
    state["hands"][1] = None
    assert view(state, seat=0)["state"]["hands"] == [cards(f"{NINE} 4D AS"), None]


def test_a_knock_puts_both_hands_down_and_no_score_does_not():
    seen = view(gin.after(dealt(), *KNOCK))["state"]
    assert (seen["hands"], seen["stock"]) == ([cards(f"{NINE} 4D"), cards(JUNK)], ["??"] * 31)
    assert view(gin.after(dealt(), *taking_by_turns(20)))["state"]["hands"][0].count("??") == 9


@pytest.mark.parametrize(
    ("seat", "best", "unmelded", "deadwood"),
    [
        (0, melds("JQKC,567H,9C 9D 9S"), cards("KD AS"), 11),
        (1, [], cards(JUNK), 57),
        (None, [], [], None),
    ],
)
def test_details_have_the_seats_best_melds(seat, best, unmelded, deadwood):
    asked = {} if seat is None else {"seat": seat}
    details = view(gin.after(dealt(), *PASSES, draw(0)), **asked)["details"]
    due = {"melds": best, "unmelded": unmelded, "deadwood": deadwood, "to_move": [0]}
    assert details.items() >= due.items()


def test_a_hidden_hand_has_no_details():
    state = gin.ask("deal", dealer=0, discards=["4D"])["state"]
    assert view(state, seat=0)["details"]["deadwood"] is None


@pytest.mark.parametrize(
    ("state", "move"),
    [
        (holding(JUNK, phase="upcard", discards=["3C"]), take(0)),
        (holding(JUNK, phase="upcard", discards=["AD"]), pass_(0)),
        (holding(JUNK, phase="draw", discards=["3C"], both_passed=True), draw(0)),
        (holding(JUNK, phase="draw", discards=["KD"]), draw(0)),
        # The two melds with nothing, and lets it knock.
        (holding("567H 9C 9D 9S 9H AS 3C KD", phase="draw", discards=["2D"]), take(0)),
        (holding(f"{NINE} KD 4D"), knock(0, "KD")),
        (holding(f"{NINE} 4H 8H", just_taken="4H"), knock(0, "8H")),
        # It keeps the pair.
        (holding("567H 9C 9D 9S KC KD JS 2D 4C"), discard(0, "JS", knock=False)),
    ],
)
def test_suggest(state, move):
    assert gin.ask("suggest", state=state, seat=0)["move"] == move
    assert gin.ask("suggest", state=state, seat=1)["move"] is None


@pytest.mark.parametrize("rules", [{}, OKLAHOMA])
def test_a_game_of_suggested_moves_agrees_with_its_sheet_and_its_record(rules):
    start, deals, sheet = {"rules": rules, "dealer": 0}, [], []
    while not start.get("state", {}).get("outcome"):
        answer, moves = gin.ask("deal", **start, seed=str(len(deals))), []
        while answer["legal_moves"]:
            state = answer["state"]
            moves.append(gin.ask("suggest", state=state, seat=state["turn"])["move"])
            answer = gin.ask("apply", state=state, move=moves[-1])
        start = {"state": answer["state"]}
        deals.append({"seed": str(len(deals)), "moves": moves})
        sheet.append(answer["row"] | {"claimed": {"points": answer["score"]["points"]}})

    score = answer["score"]
    final = {name: score[name] for name in ("scores", "hands_won", "final_scores", "outcome")}
    assert max(score["scores"]) >= 100 > min(score["scores"])
    assert gin.ask("score-game", rules=rules, sheet=sheet).items() >= final.items()
    record = gin.ask("verify", rules=rules, dealer=0, computer_seats=[0, 1], deals=deals)
    assert record.items() >= {**final, "legal": True}.items()
    assert gin.defects("deal", **start) == [("/state/outcome", "game_over")]


def test_a_computer_cannot_throw_gin_away_by_naming_worse_melds():
    moves = [take(0), knock(0, "KD", melds=melds("567H,9C 9D 9S,JQKC"))]
    deals = [{**own_deal(upcard="4H"), "moves": moves}]
    (checked,) = gin.ask("verify", dealer=1, computer_seats=[0], deals=deals)["deals"]
    assert [each["code"] for each in checked["violations"]] == ["not_the_computers_move"]
