"""The option `lay_down`: who may, what it scores, and the states that it leaves."""

import pytest

from tests.games.skat.positions import (
    ALL_PASS,
    DEAL,
    HIGH,
    LOW,
    PUB,
    WIN,
    dealt,
    declared,
    picked,
    plays,
    skat,
)
from tests.games.spades import positions as in_spades
from tests.games.spades.positions import in_play, spades
from tests.support.notation import DECK, cards, concede, play, without

ON = {"lay_down": True}


def lay_down(seat):
    return {"type": "lay_down", "seat": seat}


def refusal(referee, state, seat):
    """The case and the other params of `rest_not_certain`."""
    violation = referee.ask("validate", state=state, move=lay_down(seat))["violation"]
    assert violation["code"] == "rest_not_certain"
    return violation["params"]


def only(*hands, **rules):
    """Spades with no cards but these."""
    removed = [card for card in DECK if card not in " ".join(hands)]
    return in_play(*hands, removed_cards=removed, **ON, **rules)


def spades_laid_down():
    """Seat 1 takes the first trick, and has the two top trumps."""
    state = in_play("2H 2C 3C", "AH AS KS", "3H 2S 4C", "4H 3S 5C", **ON)
    state = spades.after(state, *in_spades.plays(0, "2H AH 3H 4H"))
    return spades.ask("apply", state=state, move=lay_down(1), views=True)


@pytest.mark.parametrize(
    ("referee", "state"),
    [(spades, lambda: in_play("AS KS", None, None, None)), (skat, lambda: declared("grand", HIGH))],
)
def test_without_the_option_there_is_no_such_move_or_field(referee, state):
    reply = referee.ask("apply", state=(state := state()), move=lay_down(0))
    assert picked(reply["violation"], "code", "params") == (
        "option_off",
        {"move": "lay_down", "option": "lay_down"},
    )
    assert lay_down(0) not in reply["optional_moves"]
    assert "laid_down" not in reply["state"]
    problem = referee.problem("view", state={**state, "laid_down": None})
    assert problem == ("conflicting_rules", ["/state/laid_down"])


def test_in_spades_the_rest_counts_in_tricks_won():
    reply = spades_laid_down()
    assert reply["events"] == [{"type": "laid_down", "seat": 1}, {"type": "hand_over"}]
    state = reply["state"]
    assert picked(state, "phase", "laid_down", "tricks_won") == ("over", 1, [0, 3, 0, 0])
    assert reply["score"]["points"] == [-20, 21]
    assert reply["row"] == {"bids": [1, 1, 1, 1], "tricks_won": [0, 3, 0, 0]}
    assert [view["state"]["laid_down"] for view in reply["views"]] == [1] * 4
    assert spades.ask("deal", state=state, seed="next")["state"]["laid_down"] is None
    assert spades.ask("view", state=without(state, "tricks_won"))["state"]["tricks_won"][1] == 3
    assert spades.ask("view", state=spades.after(state, concede(0)))["state"]["laid_down"] == 1
    assert spades.verdict(state, lay_down(1)) == "wrong_phase"


def test_it_is_listed_for_the_seat_that_may():
    state = only("AS AH", "2S 2H", "3C 3H", "4C 4H", spade_lead="anytime")
    optional = spades.ask("legal-moves", state=state)["optional_moves"]
    assert [move for move in optional if move["type"] == "lay_down"] == [lay_down(0)]
    assert lay_down(0) in spades.ask("view", state=state, seat=0)["optional_moves"]


@pytest.mark.parametrize(
    ("hands", "rules", "params"),
    [
        (("AH QH", "KH 2C", "3C 3H", "4C 5C"), {}, {"case": "beaten", "card": "QH"}),
        (("AS AH", "2S 2H", "3S 3H", "4C 4H"), {}, {"case": "trumped", "card": "AH"}),
        (("AS AH", "2S 2H", "3C 3H", "4C 4H"), {}, {"case": "lead_barred", "cards": ["AS"]}),
        (
            ("AC 2C", "3C 2H", "3H 4H", "5H 6H"),
            {"first_trick": "lowest_club"},
            {"case": "lead_barred", "cards": ["AC"]},
        ),
    ],
)
def test_a_refusal_says_what_is_not_certain(hands, rules, params):
    assert refusal(spades, only(*hands, **rules), 0) == {"seat": 0, **params}


def test_a_long_suit_needs_only_as_many_top_cards_as_are_unseen():
    assert spades.verdict(only("AC 2C", "3C 2H", "3H 4H", "5H 6H"), lay_down(0)) == "legal"


def test_it_comes_between_tricks_from_the_seat_on_lead():
    state = only("2S 3S", "AS KS", "2H 3H", "4H 5H")
    assert refusal(spades, state, 1) == {"case": "not_on_lead", "seat": 1}
    assert refusal(spades, spades.after(state, play(0, "2S")), 1) == {"case": "open_trick"}


def test_a_card_that_was_not_dealt_is_unseen():
    state = in_play("KS QS", "2H 2C", "3H 3C", "4H 4C", **ON)
    assert refusal(spades, state, 0)["case"] == "beaten"


def test_it_needs_the_past_tricks_and_the_seats_own_cards():
    state = in_play("AS KS", None, None, None, **ON)
    assert spades.verdict(state, lay_down(0)) == "legal"
    unkept, hidden = {**state, "past_tricks": None}, {**state, "hands": [["AS", "??"], *[None] * 3]}
    assert spades.missing("apply", state=unkept, move=lay_down(0)) == ["/state/past_tricks"]
    assert spades.missing("apply", state=hidden, move=lay_down(0)) == ["/state/hands/0"]
    assert lay_down(0) not in spades.ask("legal-moves", state=unkept)["optional_moves"]


@pytest.mark.parametrize(
    ("changes", "defect"),
    [
        ({"laid_down": 4}, ("/state/laid_down", "no_such_seat")),
        ({"laid_down": 0}, ("/state/laid_down", "rest_not_certain")),
        ({"laid_down": None}, ("/state/tricks_won", "wrong_trick_count")),
        ({"phase": "play", "turn": 1}, ("/state/laid_down", "out_of_phase")),
        ({"tricks_won": [1, 2, 0, 0]}, ("/state/tricks_won", "wrong_trick_count")),
        ({"trick": ["9D"]}, ("/state/trick", "rest_not_certain")),
        ({"hands": [None, ["AS"], None, None]}, ("/state/hands/1", "wrong_card_count")),
        ({"hands": [None, cards("AS QS"), None, None]}, ("/state/laid_down", "rest_not_certain")),
    ],
)
def test_the_gate_refuses_a_hand_that_cannot_have_been_laid_down(changes, defect):
    assert spades.defects("view", state={**spades_laid_down()["state"], **changes}) == [defect]


# Seat 0 has every jack and the top cards that are left once the skat's ten and king are away.
PUT_AWAY = (
    "JC JS JH JD AC TC AS TS AH QH",
    "KC QC 9C KS QS 9S 7H AD TD KD",
    "8C 7C 8S 7S 7D 9H 8H QD 9D 8D",
    "TH KH",
)


def test_the_declarer_knows_the_skat_only_if_he_picked_it_up():
    assert refusal(skat, declared("grand hand", PUT_AWAY, ON), 0)["card"] == "QH"
    reply = skat.ask("apply", state=declared("grand", PUT_AWAY, ON), move=lay_down(0))
    # With 4, game 5, Schneider 6, Schwarz 7, times 24.
    assert picked(reply["score"], "points", "card_points", "tricks_won") == (168, 120, 10)
    assert reply["events"] == [{"type": "laid_down", "seat": 0}, {"type": "hand_over"}]


@pytest.mark.parametrize(
    ("game", "deal", "lead", "points"),
    [
        # With 4, game 5, hand 6, Schneider 7 and 8, Schwarz 9 and 10, times 24.
        ("grand hand schwarz", HIGH, (), 240),
        ("grand hand schwarz", (HIGH[0], None, None, None), (), 240),
        ("null", LOW, ("0 7C TC KC",), 23),
        ("null hand", (LOW[0], None, None, None), ("0 7C TC KC",), 35),
        # He has 95 after eight tricks, and seat 1 two aces: with 2, game 3, Schneider 4, times 10.
        ("hearts", DEAL, None, 40),
    ],
)
def test_the_row_scores_the_same_even_with_hidden_cards(game, deal, lead, points):
    state = skat.after(declared(game, deal, ON), *(WIN[:27] if lead is None else plays(*lead)))
    reply = skat.ask("apply", state=state, move=lay_down(int(lead is None)))
    assert reply["score"]["points"] == points
    sheet = skat.ask("score-game", names=["Ada", "Ben", "Cem"], sheet=[reply["row"]])
    assert picked(sheet["rows"][0], "points", "lines") == picked(reply["score"], "points", "lines")


def test_a_hand_whose_matadors_hang_on_a_hidden_skat_is_laid_down_without_a_score():
    """He is with 10, or with 11 if the seven of hearts lies in the skat."""
    state = declared("hearts hand", ("JC JS JH JD AH TH KH QH 9H 8H", None, None, None), ON)
    reply = skat.ask("apply", state=state, move=lay_down(0))
    assert (reply["state"]["phase"], reply["score"], reply["row"]) == ("over", None, None)
    assert reply["events"] == [{"type": "laid_down", "seat": 0}, {"type": "hand_over"}]


def test_a_null_is_laid_down_by_its_declarer_when_another_is_on_lead():
    state = declared("null", LOW, ON)
    assert refusal(skat, state, 0) == {"case": "on_lead", "seat": 0}
    state = skat.after(state, *plays("0 7C TC KC"))
    assert refusal(skat, state, 2) == {"case": "null_defender", "seat": 2}
    unsafe = (LOW[0].replace("7D", "9D"), LOW[1].replace("9D", "7D"), *LOW[2:])
    state = skat.after(declared("null", unsafe, ON), *plays("0 7C TC KC"))
    assert refusal(skat, state, 0) == {"case": "underplayed", "seat": 0, "card": "8D"}


def test_a_ramsch_and_a_deal_passed_in_are_not_laid_down():
    ramsch = skat.after(dealt(HIGH, {**PUB, **ON}), *ALL_PASS)
    assert refusal(skat, ramsch, 0) == {"case": "ramsch"}
    passed_in = {**skat.after(dealt(HIGH, ON), *ALL_PASS), "laid_down": 0}
    assert skat.defects("view", state=passed_in) == [("/state/laid_down", "out_of_phase")]
    assert skat.problem("view", state=passed_in) == ("impossible_state", ["/state/laid_down"])


def test_discards_that_are_hidden_must_be_shown():
    state = {**declared("grand", HIGH, ON), "skat": None}
    assert skat.missing("validate", state=state, move=lay_down(0)) == ["/state/skat"]


def test_a_skat_hand_that_is_laid_down_before_the_first_card_is_listed_and_read_again():
    state = declared("grand", HIGH, ON)
    assert lay_down(0) in skat.ask("legal-moves", state=state)["optional_moves"]
    over = skat.after(state, lay_down(0))
    assert skat.after(over) == over
    assert skat.verdict(without(over, "trick"), lay_down(0)) == "wrong_phase"
    assert skat.defects("view", state={**over, "laid_down": 3}) == [
        ("/state/laid_down", "no_such_seat")
    ]


def test_a_null_is_not_laid_down_within_a_trick():
    state = skat.after(declared("null", LOW, ON), play(0, "7C"))
    assert refusal(skat, state, 0) == {"case": "open_trick"}


def test_a_nulls_declarer_counts_the_low_cards_that_he_put_away():
    deal = ("7C 8C 9C 7S 8S 9S 7H 8H 9D TD", "TC JC QC TS JS QS 9H TH AH AD", LOW[2], "7D 8D")
    put_away = skat.after(declared("null", deal, ON), *plays("0 7C TC KC"))
    assert skat.verdict(put_away, lay_down(0)) == "legal"
    unseen = skat.after(declared("null hand", deal, ON), *plays("0 7C TC KC"))
    assert refusal(skat, unseen, 0)["card"] == "9D"


def test_a_nulls_cards_are_counted_from_the_lowest_by_rank():
    deal = ("7C 8C 9C 7S 7H 7D 8D 9D TD AD", "TC JC QC TS JS QS 9H TH 8S 9S", LOW[2], "AH 8H")
    state = skat.after(declared("null hand", deal, ON), *plays("0 7C TC KC"))
    assert skat.verdict(state, lay_down(0)) == "legal"


def test_a_hand_that_is_laid_down_is_over():
    state = {**spades_laid_down()["state"], "phase": "play"}
    assert spades.problem("view", state=state) == ("impossible_state", ["/state/laid_down"])


def test_a_thin_state_that_was_laid_down_is_checked_without_its_empty_trick():
    in_skat = skat.after(declared("grand", HIGH, ON), lay_down(0))
    for referee, state in ((spades, spades_laid_down()["state"]), (skat, in_skat)):
        thin = {**without(state, "trick"), "laid_down": 2}
        assert referee.defects("legal-moves", state=thin) == [
            ("/state/laid_down", "rest_not_certain")
        ]


def test_in_a_null_a_ten_ducks_before_a_king_does():
    deal = (
        "7C 9C TC KC 7S 8S 9S 7H 8H 7D",
        "8C JC QC TS JS QS 9H TH 9D TD",
        "8D AC KS AS JH QH KH JD QD KD",
        "AH AD",
    )
    state = skat.after(declared("null hand", deal, ON), *plays("0 7D 9D 8D"))
    assert skat.verdict(state, lay_down(0)) == "legal"
