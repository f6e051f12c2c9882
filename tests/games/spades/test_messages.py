"""What Spades says: its params, with the players' names, and in German."""

import pytest

import cardref
from tests.games.spades.positions import after_bids, bid, dealt, holding, in_play, spades
from tests.support.notation import play

NAMES = ["Ada", "Ben", "Cem", "Dora"]
# Side 0 bids 7 and takes 8. On side 1, seat 1's nil fails by a trick and seat 3 is set.
HAND = {"bids": [4, "nil", 3, 5], "tricks_won": [5, 1, 3, 4]}
SPADE_LEAD = {"state": holding("AS 4H 2C", spades_broken=False), "move": play(0, "AS")}


def in_german(operation, **body):
    return spades.client.post(f"/v1/spades/{operation}", body, HTTP_ACCEPT_LANGUAGE="de").json


def messages(score):
    return [line["message"] for line in score["lines"]]


def test_a_spade_led_too_early_names_the_other_cards():
    english = spades.ask("validate", **SPADE_LEAD, names=NAMES)["violation"]
    german = in_german("validate", **SPADE_LEAD)["violation"]
    assert english["message"] == "No spade has been played, and Ada holds 4♥ and 2♣."
    assert german["message"] == (
        "Es ist noch kein Pik gefallen, und Platz 0 hat noch Herz-Vier und Kreuz-Zwei."
    )
    assert german["rule"].startswith("Solange kein Pik gefallen ist")
    assert english["params"] == german["params"] == {"seat": 0, "cards": ["4H", "2C"]}


@pytest.mark.parametrize(
    ("rules", "calls", "call", "code", "params"),
    [
        ({}, [], 14, "bid_too_high", {"seat": 0, "bid": 14, "tricks": 13}),
        ({}, [9, 1], 5, "bid_too_high", {"case": "side", "side": 0, "bid": 14, "tricks": 13}),
        ({"min_team_bid": 4}, [1, 1], 2, "bid_too_low", {"side": 0, "bid": 3, "minimum": 4}),
        ({"nil": False}, [], 13, "partner_left_no_bid", {"bid": 13, "partner": 2}),
        ({}, [3], "blind_nil", "not_far_enough_behind", {"side": 1, "behind": 60, "needed": 100}),
    ],
)
def test_a_refused_bid_has_its_figures_as_params(rules, calls, call, code, params):
    state = after_bids(dealt(scores=[90, 30], **rules), *calls)
    violation = spades.ask("validate", state=state, move=bid(len(calls), call))["violation"]
    assert (violation["code"], violation["params"]) == (code, params)


def test_a_penalty_names_the_side_and_none_of_its_cards():
    state = spades.after(in_play("AH 2C", "4H 3C", "5H 4C", "6H 5C", renege="set"), play(0, "AH"))
    reply = spades.ask("apply", state=state, move=play(1, "3C"), names=NAMES)
    assert reply["violation"]["params"] == {"suit": "hearts", "seat": 1, "cards": ["4H"]}
    for penalty in (reply["violation"]["penalty"], reply["events"][0]):
        assert penalty["message"] == "Ben and Dora's side is set, and fails any nil."
        assert penalty["params"] == {"side": 1}


def test_a_score_has_its_arithmetic_as_params():
    lines = spades.ask("score-hand", **HAND, bags=[9, 0])["lines"]
    penalty = {"side": 0, "bags": 10, "limit": 10, "left": 0, "penalties": 1, "each": -100}
    assert [(line["code"], line["params"]) for line in lines] == [
        ("contract_made", {"side": 0, "bid": 7, "tricks": 8, "each": 10}),
        ("overtricks", {"bags": 1, "each": 1}),
        ("bag_penalty", penalty),
        ("contract_set", {"side": 1, "bid": 5, "tricks": 4, "each": -10}),
        ("nil_failed", {"seat": 1, "tricks": 1}),
        ("nil_bags", {"bags": 1, "each": 1}),
    ]


def test_a_score_in_german():
    assert messages(in_german("score-hand", **HAND, names=NAMES)) == [
        "Team Ada und Cem: 7 geboten, 8 Stiche. Erfüllt: 7 mal 10.",
        "1 Stich über dem Gebot: 1 Bag mal 1.",
        "Team Ben und Dora: 5 geboten, 4 Stiche. Verfehlt: 5 mal -10.",
        "Ben hat Nil geboten, aber 1 Stich gemacht.",
        "1 Stich trotz Nil: 1 Bag mal 1.",
    ]


def test_a_solo_side_is_called_by_its_player():
    hand = {"rules": {"preset": "cutthroat"}, "bids": [5, 6, 6], "tricks_won": [5, 6, 6]}
    score = spades.ask("score-hand", **hand, names=NAMES[:3])
    assert messages(score)[2] == "Cem bid 6 and had 6 tricks: made, 6 x 10."


@pytest.mark.parametrize(
    ("names", "side", "seat"),
    [
        (NAMES, "Ben and Dora's side", "Ben"),
        (["We", "They"], "They", "Seat 1"),
        (NAMES[:3], "Side 1", "Seat 1"),
        ([], "Side 1", "Seat 1"),
    ],
)
def test_a_sheets_names_are_by_seat_or_by_side_as_their_number_says(names, side, seat):
    sheet = spades.ask("score-game", names=names, sheet=[HAND])
    assert sheet["names"] == names
    assert messages(sheet["rows"][0])[2:4] == [
        f"{side} bid 5 and had 4 tricks: set, 5 x -10.",
        f"{seat} bid nil and took 1 trick.",
    ]


def test_a_game_that_has_ended_says_why():
    (error,) = in_german("deal", scores=[500, 0])["errors"]
    assert error["message"] == "Bei diesem Stand ist die Partie schon zu Ende (Ziel erreicht)."
    assert error["params"] == {"case": "tallies", "reason": "target"}


def test_an_ending_is_the_same_value_whether_it_was_reached_or_sent():
    referee = cardref.referee("spades")
    start = referee.deal(seed="ending").state
    ended = referee.apply(state=start, move={"type": "concede", "seat": 0}).state
    sent = referee.replay(state=cardref.to_json(ended), moves=[]).state
    assert sent == ended
    assert sent.outcome.reason is ended.outcome.reason


@pytest.mark.parametrize(
    ("scores", "tricks", "message"),
    [
        ([0, 40], 6, "Side 0: 40 points behind the leader; a blind bid needs 100."),
        ([0, 100], 5, "Side 0 bid 5 blind, and the least blind bid is 6."),
        ([0, 100], 14, "Side 0 bid 14 in all, and a hand has 13 tricks."),
    ],
)
def test_a_refused_blind_bid_is_called_one(scores, tricks, message):
    move = {"type": "blind_bid", "seat": 0, "bid": tricks}
    reply = spades.ask("validate", state=dealt(scores=scores, blind_bid=6), move=move)
    assert reply["violation"]["message"] == message


def test_a_bid_that_leaves_the_partner_none_is_named():
    rules = {"bid_style": "suicide", "min_team_bid": 4}
    violation = spades.ask("validate", state=dealt(**rules), move=bid(0, 3))["violation"]
    assert violation["message"] == "After a bid of 3, seat 2 would have none."


BY_SIDE = [{"bid": 10, "tricks_won": 10}, {"bid": 11, "tricks_won": 3}]
BLIND = [{"bid": 6, "tricks_won": 8, "blind": True}, {"bid": 6, "tricks_won": 5, "blind": True}]
RENEGED = {"sides": [{"bid": 6, "tricks_won": 8}, {"bid": 7, "tricks_won": 5}], "reneges": [1, 0]}
UNBID = {"tricks_won": [5, 2, 3, 3], "reneges": [0, 2]}


@pytest.mark.parametrize(
    ("rules", "facts", "said"),
    [
        (
            {"big_bids": [{"min_bid": 10, "made": 200, "set": -150}]},
            {"sides": BY_SIDE},
            [
                "Side 0 bid 10 and had 10 tricks: made, a bid of 10 or more scores 200.",
                "Side 1 bid 11 and had 3 tricks: set, a bid of 10 or more scores -150.",
            ],
        ),
        (
            {"blind_bid": 6},
            {"sides": BLIND},
            [
                "Side 0 bid 6 blind and had 8 tricks: made, 6 x 20.",
                "2 tricks over the bid: 2 bags x 1.",
                "Side 1 bid 6 blind and had 5 tricks: set, 6 x -10.",
            ],
        ),
        (
            {"renege": "three_tricks", "renege_tricks_given": True},
            RENEGED,
            [
                "Side 0 had 1 renege: the count of tricks falls from 8 to 5.",
                "Side 0 bid 6 and had 5 tricks: set, 6 x -10.",
                "Side 1 counted 2 tricks from the side that reneged.",
                "Side 1 bid 7 and had 7 tricks: made, 7 x 10.",
            ],
        ),
        (
            {"renege": "set", "first_hand": "bids_itself"},
            UNBID,
            [
                "Side 0 had 8 tricks in the hand that bids itself: 8 x 10.",
                "Side 1 had 2 reneges in the hand that bids itself: no trick scores.",
            ],
        ),
        (
            {"renege": "three_tricks", "renege_tricks_given": True, "first_hand": "bids_itself"},
            UNBID,
            [
                "Side 0 counted 5 tricks from the side that reneged.",
                "Side 0 had 13 tricks in the hand that bids itself: 13 x 10.",
                "Side 1 had 2 reneges: the count of tricks falls from 5 to 0.",
                "Side 1 had 0 tricks in the hand that bids itself: 0 x 10.",
            ],
        ),
    ],
)
def test_a_house_rules_lines_give_its_arithmetic(rules, facts, said):
    assert messages(spades.ask("score-hand", rules=rules, **facts)) == said


@pytest.mark.parametrize(
    ("rules", "facts"),
    [({"renege": "lose_game"}, HAND), ({"renege": "set", "first_hand": "bids_itself"}, UNBID)],
)
def test_a_reneges_line_is_its_sides_and_scores_nothing(rules, facts):
    lines = spades.ask("score-hand", rules=rules, **facts | {"reneges": [0, 2]})["lines"]
    (line,) = (each for each in lines if each["code"] == "renege")
    assert (line["side"], line["points"], line["params"]["side"]) == (1, 0, 1)


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ({"renege": "set"}, "Side 1 scores nothing for the tricks of this hand."),
        (
            {"renege": "three_tricks"},
            "Side 1 has three tricks taken off the count, and fails any nil.",
        ),
        (
            {"renege": "three_tricks", "renege_tricks_given": True},
            "Side 1 gives the other side three tricks, and fails any nil.",
        ),
    ],
)
def test_a_penalty_in_a_hand_that_bids_itself(rules, message):
    state = dealt("AH 2C", "4H 3C", "5H 4C", "6H 5C", first_hand="bids_itself", **rules)
    reply = spades.ask("validate", state=spades.after(state, play(0, "AH")), move=play(1, "3C"))
    assert reply["violation"]["penalty"]["message"] == message


def test_a_hand_after_the_end_says_that_the_game_had_ended_before():
    (violation,) = spades.ask("score-hand", **HAND, scores=[500, 0])["violations"]
    assert violation["params"] == {"case": "before_hand", "reason": "target"}
