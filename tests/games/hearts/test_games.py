"""Whole hands and games, and what a host asks while it runs them."""

import random

import pytest

from tests.games.hearts.positions import (
    MOON,
    PASSES,
    SUITS,
    cards,
    dealt,
    hearts,
    holding,
    pass_cards,
    plays,
    unpassed,
)
from tests.support.notation import RANKS, concede, play

UNSEEN = ["??"] * 3


def played_out(answer, chance):
    """The last reply of a hand of random moves, and the moves."""
    moves = []
    while answer["legal_moves"]:
        moves.append(chance.choice(answer["legal_moves"]))
        answer = hearts.ask("apply", state=answer["state"], move=moves[-1])
    return answer, moves


def facts_in(moves, players):
    """Counted from the moves alone."""
    facts = {"hearts": [0] * players, "tricks_won": [0] * players}
    fallen = [(move["card"], move["seat"]) for move in moves if move["type"] == "play"]
    for at in range(0, len(fallen), players):
        trick = dict(fallen[at : at + players])
        following = [card for card in trick if card[1] == fallen[at][0][1]]
        taker = trick[max(following, key=lambda card: RANKS.index(card[0]))]
        facts["tricks_won"][taker] += 1
        facts["hearts"][taker] += sum(card[1] == "H" for card in trick)
        facts |= {name: taker for name, card in [("queen", "QS"), ("jack", "JD")] if card in trick}
    return facts


@pytest.mark.parametrize(
    ("players", "passes"), [(3, [1, 2, None]), (4, [1, 3, 2, None]), (5, [1, 4, None])]
)
def test_a_game_is_dealt_on_and_agrees_with_its_sheet_and_its_record(players, passes):
    rules = {"preset": "omnibus", "no_trick_bonus": 5, "players": players, "tie": "share"}
    rules |= {"target": 0, "max_hands": len(passes)}
    chance, start, deals, sheet = random.Random(players), {"rules": rules, "dealer": 0}, [], []
    for number, receiver in enumerate(passes):
        answer = hearts.ask("deal", **start, seed=str(number), views=True, details=True)
        assert answer["state"]["dealer"] == number
        assert answer["views"][0]["details"]["pass_to"] == receiver
        answer, moves = played_out(answer, chance)
        assert answer["row"] == facts_in(moves, players)
        start = {"state": answer["state"]}
        assert hearts.ask("view", **start, seat=0, details=True)["details"]["pass_to"] == receiver
        deals.append({"seed": str(number), "moves": moves})
        sheet.append(answer["row"] | {"claimed": {"points": answer["score"]["points"]}})

    scores, outcome = answer["state"]["scores"], answer["state"]["outcome"]
    lowest = [seat for seat in range(players) if scores[seat] == min(scores)]
    assert outcome == {"winners": lowest, "reason": "max_hands"}
    for checked in (
        hearts.ask("score-game", rules=rules, sheet=sheet),
        hearts.ask("verify", rules=rules, dealer=0, deals=deals),
    ):
        assert (checked["agrees"], checked["scores"], checked["outcome"]) == (True, scores, outcome)
    assert hearts.defects("deal", **start) == [("/state/outcome", "game_over")]


def test_the_last_card_scores_the_hand_and_may_end_the_game():
    state = hearts.after(dealt(hands_played=3, scores=[10, 74, 0, 0]), *MOON[:-1])
    answer = hearts.ask("apply", state=state, move=MOON[-1])
    assert answer["row"] == {"hearts": [13, 0, 0, 0], "queen": 0}
    assert [e["type"] for e in answer["events"]][1:] == ["trick_won", "hand_over", "game_over"]
    over = {"phase": "over", "turn": None, "scores": [10, 100, 26, 26], "hands_played": 4}
    assert answer["state"].items() >= over.items()
    assert answer["state"]["outcome"] == {"winners": [0], "reason": "target"}


def test_a_tie_is_played_off_and_the_pass_starts_over():
    state = hearts.after(dealt(hands_played=3, scores=[26, 74, 0, 5]), *MOON)
    after = hearts.ask("deal", state=state, hands=SUITS)["state"]
    assert (after["scores"], after["dealer"], after["outcome"]) == ([26, 100, 26, 31], 0, None)
    assert hearts.after(after, *PASSES)["turn"] == 1


@pytest.mark.parametrize(
    ("number", "moves"), [(0, []), (0, PASSES[:2]), (2, PASSES), (3, MOON[:6]), (3, MOON)]
)
def test_the_lowest_of_the_others_wins_when_a_seat_concedes(number, moves):
    state = hearts.after(dealt(hands_played=number, scores=[0, 30, 20, 40]), *moves)
    answer = hearts.ask("apply", state=state, move=concede(0))
    assert answer["state"]["outcome"] == {"winners": [2], "reason": "conceded"}
    assert (answer["score"], answer["state"]["scores"]) == (None, state["scores"])
    assert hearts.legal_moves(answer["state"]) == []


def test_a_finished_game_cannot_be_conceded():
    assert hearts.verdict(hearts.after(dealt(), concede(0)), concede(1)) == "wrong_phase"


def test_a_replay_checks_a_claim():
    answer = hearts.ask("replay", state=unpassed(), moves=MOON, claimed={"points": [26] * 4})
    assert [each["pointer"] for each in answer["discrepancies"]] == ["/claimed/points/0"]


def test_verify_finds_the_deal_with_a_wrong_move():
    deals = [{"hands": SUITS, "moves": MOON}] * 2
    answer = hearts.ask("verify", dealer=3, hands_played=3, deals=deals)
    assert (answer["legal"], answer["first_wrong_deal"]) == (False, 1)
    assert answer["deals"][1]["violations"][0]["code"] == "wrong_phase"
    assert answer["scores"] == [0, 26, 26, 26]


def test_a_batch_answers_each_item_as_it_would_alone():
    asked = {"state": dealt(), "move": PASSES[0]}
    facts = [{"hearts": [13, 0, 0, 0], "queen": 0}, {"hearts": [12, 0, 0, 0], "queen": 0}]
    answer = hearts.ask("batch", apply=[asked], score_hand=facts)
    assert answer["apply"] == [{"result": hearts.ask("apply", **asked)}]
    assert answer["score_hand"][0]["result"]["points"] == [0, 26, 26, 26]
    assert answer["score_hand"][1]["problem"]["errors"][0]["pointer"] == "/hearts"


def view(state, **asked):
    return hearts.ask("view", state=state, details=True, **asked)


def test_cards_that_are_laid_out_are_for_their_owners_eyes():
    seen = view(hearts.after(dealt(), *PASSES[:2], pass_cards(2, "2H")), seat=1)
    assert seen["state"]["passed"] == [UNSEEN, cards("234D"), ["??"], []]
    assert (seen["details"]["to_move"], seen["details"]["pass_to"]) == ([2, 3], 2)
    assert seen["legal_moves"] == []


@pytest.mark.parametrize(("number", "giver"), [(0, 3), (1, 1), (2, 2)])
def test_after_the_pass_the_receiver_sees_the_list_too(number, giver):
    state = hearts.after(dealt(hands_played=number), *PASSES)
    seen = view(state, seat=0)["state"]
    assert seen["passed"] == [SUITS[s][:3] if s in (0, giver) else UNSEEN for s in range(4)]
    assert seen["hands"][1:] == [["??"] * 13] * 3
    spectator = view(state)
    assert (spectator["state"]["passed"], spectator["details"]["pass_to"]) == ([UNSEEN] * 4, None)


def test_details_count_the_points_in_finished_tricks():
    moves = plays(0, "2C 2D 2H QS") + plays(0, "3C 3D 3H")
    state = hearts.after(unpassed(first_trick="free"), *moves)
    details = view(state, seat=3)["details"]
    assert (details["points_taken"], details["pass_to"]) == ([14, 0, 0, 0], None)
    assert (details["trumps"], details["to_move"], details["trick"]["winner"]) == ([], [3], 0)
    assert view({**state, "past_tricks": None})["details"]["points_taken"] is None


def test_details_say_what_bars_a_card():
    hand = view(hearts.after(unpassed(), *MOON[:3]), seat=3)["details"]["hand"]
    barred = {each["card"]: each["violation"]["code"] for each in hand if not each["playable"]}
    assert barred == {"QS": "points_on_first_trick"}


@pytest.mark.parametrize(
    ("hand", "passed"),
    [
        ("234C 23AD 23AH 2QKAS", "QKAS"),
        # Five spades guard the queen.
        ("23AC 23AD 2AH 234QAS", "AC AD AH"),
        ("234KC 234KD 234KH JS", "KC KD KH"),
    ],
)
def test_a_stand_in_passes_its_most_dangerous_cards(hand, passed):
    state = dealt([cards(hand), None, None, None])
    for _ in range(3):
        state = hearts.after(state, hearts.ask("suggest", state=state, seat=0)["move"])
    assert sorted(state["passed"][0]) == sorted(cards(passed))
    assert hearts.ask("suggest", state=state, seat=0)["move"] is None


@pytest.mark.parametrize(
    ("hand", "trick", "card"),
    [
        ("AH 3D QAS", "5C", "QS"),
        ("3JQS", "KS", "QS"),
        ("AH 3D KAS", "5C", "AS"),
        ("3JKS", "AS", "KS"),
        ("39KD", "TD", "9D"),
        ("9KD", "345D", "KD"),
        ("9KS", "5S", "9S"),
        ("QS AD", "", "AD"),
        ("KAS", "5S", "KS"),
        # It never takes its own queen while it has another spade.
        ("9QS", "567S", "9S"),
        ("QAS", "5S", "AS"),
        ("QKS", "56S", "KS"),
    ],
)
def test_a_stand_in_ducks_and_is_rid_of_the_queen(hand, trick, card):
    state = holding(hand, trick, hearts_broken=True)
    assert hearts.ask("suggest", state=state, seat=0)["move"] == play(0, card)


def test_verify_holds_a_computer_to_the_suggested_moves():
    answer, moves = hearts.ask("deal", seed="s", dealer=0), []
    while answer["legal_moves"]:
        state, seat = answer["state"], answer["legal_moves"][0]["seat"]
        moves.append(hearts.ask("suggest", state=state, seat=seat)["move"])
        answer = hearts.ask("apply", state=state, move=moves[-1])

    def checked(moves):
        deals = [{"seed": "s", "moves": moves}]
        return hearts.ask("verify", dealer=0, computer_seats=[0, 1, 2, 3], deals=deals)["deals"][0]

    assert checked(moves)["score"] == answer["score"]
    assert checked(moves[2::-1])["violations"][0]["code"] == "not_the_computers_move"
