"""Following suit, winning tricks, and ruling on hands that are hidden."""

import pytest

from tests.games.skat.positions import (
    DEAL,
    HIGH,
    JACKS_ONLY,
    LOSS,
    LOW,
    UNSEEN,
    WIN,
    applied,
    auction_won,
    concede,
    declare,
    declared,
    discard,
    holding,
    move,
    picked,
    played_out,
    plays,
    skat,
)
from tests.support.notation import cards, play, without

FIGURES = ("won", "points", "matadors", "card_points", "tricks_won")


def playable(state):
    return [each["card"] for each in skat.legal_moves(state)]


@pytest.mark.parametrize(
    ("game", "led", "hand", "allowed"),
    [
        ("hearts", "", "JC 7H AS", "JC 7H AS"),
        ("hearts", "7S", "AS 8S AH JC", "AS 8S"),
        ("hearts", "7S", "JS AH 7D", "JS AH 7D"),
        ("hearts", "7S", "JS 8S", "8S"),
        ("hearts", "7H", "JC 8H AS", "JC 8H"),
        ("hearts", "JS", "7H AS", "7H"),
        ("hearts", "7S 7H", "8S AH", "8S"),
        ("grand", "JH", "JC AH", "JC"),
        ("grand", "JH", "AH 7C", "AH 7C"),
        ("grand", "7H", "JH AH", "AH"),
        ("grand", "7H", "JH AS", "JH AS"),
        ("null", "7D", "JD AS", "JD"),
        ("null", "JC", "JS 7C", "7C"),
        ("null", "7D", "JC AS", "JC AS"),
    ],
)
def test_suit_is_followed_and_jacks_are_trumps_except_in_null(game, led, hand, allowed):
    state = holding(game, hand, led)
    assert playable(state) == cards(allowed)
    for card in set(cards(hand)) - set(cards(allowed)):
        assert skat.verdict(state, play(0, card)) == "must_follow_suit"


def test_a_refusal_names_the_cards_that_would_follow():
    answer = skat.ask("validate", state=holding("hearts", "JC 8H AS", "JS"), move=play(0, "AS"))
    assert answer["violation"]["message"] == "Trumps were led and seat 0 holds J♣ and 8♥."
    assert answer["legal_moves"] == [play(0, "JC"), play(0, "8H")]


def winner(game, trick):
    return skat.after(declared(f"{game} hand", UNSEEN), *plays(f"0 {trick}"))["turn"]


@pytest.mark.parametrize(
    ("game", "order", "idle"),
    [
        ("clubs", "JC JS JH JD AC TC KC QC 9C 8C 7C", "AD"),
        ("spades", "JD AS TS KS QS 9S 8S 7S AH", "7D"),
        ("hearts", "JD AH 7H AS TS KS QS 9S 8S 7S", "AD"),
        ("diamonds", "JH JD AD 7D AC", "AH"),
        ("grand", "JC JS JH JD AH TH KH QH 9H 8H 7H", "AC"),
        ("null", "AH KH QH JH TH 9H 8H 7H", "JC"),
    ],
)
def test_each_card_beats_the_next(game, order, idle):
    for higher, lower in zip(cards(order), cards(order)[1:], strict=False):
        assert winner(game, f"{lower} {higher} {idle}") == 1


@pytest.mark.parametrize("game", ["hearts", "grand"])
def test_a_card_of_another_plain_suit_never_wins(game):
    assert winner(game, "7D AC AS") == 0


def test_a_finished_trick_is_recorded_and_its_winner_leads():
    state = skat.after(declared(), *LOSS[:3])
    assert picked(state, "turn", "trick") == (1, [])
    assert state["past_tricks"] == [{"leader": 0, "cards": ["7S", "AS", "QS"]}]


@pytest.mark.parametrize("before", [0, 1])
def test_cards_are_played_in_turn(before):
    reply = applied(declared(), *WIN[:before], play(2, "7H"))
    assert (reply["violation"]["code"], reply["applied"]) == ("not_your_turn", False)


@pytest.mark.parametrize("card", ["AS", "QC", "2C"])
def test_only_a_card_that_is_held_is_played(card):
    assert skat.verdict(declared(), play(0, card)) == "card_not_held"


def test_nothing_is_played_after_the_last_trick():
    assert skat.verdict(skat.after(declared(), *WIN), play(1, "QC")) == "wrong_phase"


def test_a_move_out_of_phase_is_told_whether_the_hand_is_over():
    def message(state):
        return skat.ask("validate", state=state, move=play(0, "JC"))["violation"]["message"]

    assert "only during the play, not before the declaration" in message(auction_won())
    assert "The hand is over" in message(skat.after(declared(), *WIN))


def test_a_lead_out_of_turn_is_refused_as_that_whatever_the_card():
    assert skat.verdict(declared(), play(1, "JC")) == "not_your_turn"


def test_the_phase_is_enough_to_list_no_moves_once_the_hand_is_over():
    assert skat.legal_moves({"phase": "over"}) == []


@pytest.mark.parametrize(
    ("text", "line", "figures"),
    [
        ("hearts", WIN, (True, 40, 2, 95, 8)),
        ("hearts hand", WIN, (True, 50, 2, 95, 8)),
        ("hearts", LOSS, (False, -80, 2, 30, 5)),
        ("grand", JACKS_ONLY, (True, 96, 2, 91, 8)),
    ],
)
@pytest.mark.parametrize("deal", [DEAL, UNSEEN], ids=["seen", "unseen"])
def test_the_last_card_scores_the_hand_with_the_skat(text, line, figures, deal):
    reply = applied(declared(text, deal), *line)
    assert picked(reply["score"], *FIGURES) == figures
    assert picked(reply["state"], "phase", "turn", "skat") == ("over", None, ["QC", "8S"])


def test_every_trick_is_schwarz():
    score = played_out(declared("grand hand ouvert", HIGH))["score"]
    assert picked(score, *FIGURES) == (True, 264, 4, 120, 10)


def test_discards_count_as_points_and_as_matadors():
    exchange = [move("pick_up", 0), discard(0, "JS AC"), declare(0, "hearts")]
    score = applied(auction_won(), *exchange, *concede(0))["score"]
    assert picked(score, "matadors", "card_points") == (2, 13)


def test_a_null_is_won_by_taking_no_trick():
    reply = played_out(declared("null", LOW))
    assert len(reply["state"]["past_tricks"]) == 10
    assert picked(reply["score"], "won", "points", "matadors") == (True, 23, None)


def test_a_null_ends_with_the_declarers_first_trick():
    reply = applied(declared("null"), *plays("0 7S TS QS", "2 8C AC 7C"))
    assert reply["state"]["phase"] == "over"
    assert picked(reply["score"], "won", "points", "tricks_won") == (False, -46, 1)


@pytest.mark.parametrize("field", ["phase", "turn", "contract", "hands", "trick"])
def test_listing_plays_needs_five_fields(field):
    state = without(holding("grand", "JC AH", "7H"), field)
    assert skat.missing("legal-moves", state=state) == [f"/state/{field}"]


def test_apply_needs_the_past_tricks_since_they_hold_the_points():
    state = {**declared(), "past_tricks": None}
    assert skat.verdict(state, WIN[0]) == "legal"
    assert skat.missing("apply", state=state, move=WIN[0]) == ["/state/past_tricks"]


def test_a_hidden_hand_has_no_list_of_plays():
    state = declared(deal=UNSEEN)
    assert skat.legal_moves(state) == []
    assert skat.missing("legal-moves", state=state, seat=0) == ["/state/hands/0"]


def test_a_hidden_hand_that_is_not_on_turn_has_no_plays():
    assert skat.legal_moves(holding("grand", "AS"), seat=1) == []


def test_with_no_card_in_sight_the_trick_need_not_be_sent():
    assert skat.legal_moves(without(holding("grand", None), "trick")) == []


def test_a_skat_is_not_inferred_from_a_null_that_ends_early():
    reply = applied(declared("null hand", UNSEEN), *plays("0 AH 8H 7H"))
    assert picked(reply["state"], "phase", "skat") == ("over", ["??", "??"])


def test_of_a_partly_hidden_hand_only_the_sure_plays_are_listed():
    assert playable(holding("hearts", "8S AD ??", "7S")) == ["8S"]


@pytest.mark.parametrize(
    ("card", "verdict"),
    [("AS", "legal"), ("JC", "card_not_held"), ("AH", "card_not_held"), ("QC", "card_not_held")],
)
def test_a_hidden_hand_may_play_any_card_that_is_not_seen_elsewhere(card, verdict):
    state = skat.after(declared(deal=(DEAL[0], None, None, DEAL[3])), play(0, "JC"))
    assert skat.verdict(state, play(1, card)) == verdict


def test_a_later_card_proves_a_revoke_and_both_tricks_are_named():
    moves = plays("0 AC KC 8C", "0 AH 7D 7H", "0 AS JD")
    reply = applied(declared(deal=UNSEEN), *moves)
    assert (reply["applied"], reply["violation"]["code"]) == (False, "revoke")
    assert reply["violation"]["message"] == (
        "Seat 1 played 7♦ when trumps were led in trick 2, but plays J♦ in trick 3."
    )


def test_a_jack_proves_no_revoke_in_its_printed_suit_except_in_null():
    moves = plays("0 7C 7D AC", "2 8S 7S JC")
    assert applied(declared("grand", UNSEEN), *moves)["legal"]
    assert applied(declared("null", UNSEEN), *moves)["violation"]["code"] == "revoke"


@pytest.mark.parametrize(
    ("own", "moves"),
    [
        pytest.param(None, concede(0), id="no jack is seen"),
        pytest.param(DEAL[0], concede(0), id="JH may be in the skat"),
        pytest.param(DEAL[0], [*WIN[:15], *concede(0, 1)], id="the skat may bring 44 to 61"),
    ],
)
def test_the_score_is_null_when_unseen_cards_decide_it(own, moves):
    reply = applied(declared("hearts hand", (own, None, None, None)), *moves)
    assert (reply["applied"], reply["state"]["phase"], reply["score"]) == (True, "over", None)


def test_a_score_is_given_when_no_unseen_card_can_change_it():
    score = applied(declared("hearts hand", UNSEEN), *WIN[:6], *concede(0, 1))["score"]
    assert picked(score, *FIGURES) == (False, -80, 2, None, 2)


@pytest.mark.parametrize("deal", [(DEAL[0], None, None, DEAL[3]), (None, *DEAL[1:3], None)])
def test_either_sides_cards_settle_the_matadors(deal):
    score = applied(declared("hearts hand", deal), *concede(0))["score"]
    assert picked(score, "points", "matadors") == (-80, 2)


def test_a_claim_is_checked_against_a_replay():
    answer = skat.ask("replay", state=declared(), moves=WIN, claimed={"points": 30, "won": True})
    assert answer["discrepancies"] == [{"pointer": "/claimed/points", "claimed": 30, "actual": 40}]


def test_a_claim_about_a_hand_that_has_not_ended_is_not_settled():
    reply = skat.ask("replay", state=declared(), moves=WIN[:3], claimed={"points": 30})
    assert (reply["score"], reply["agrees"], reply["discrepancies"]) == (None, None, [])
