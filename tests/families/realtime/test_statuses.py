"""What becomes of each attempt."""

import pytest

from tests.families.realtime.attempts import flip, race, rulings, slap, slapjack, table
from tests.games.speed.positions import FLIP, STUCK, draw, lists, play, position, speed
from tests.support.notation import RECYCLE, concede

CONTESTED = position("8C 9C 2C | 6H 9H 3H", "7D | KD", stocks="4S 5S | TS")
JACK = table("2C 3C | 4C 5C | 6C 7C", "JH 8D 9D", "TD")


def test_plays_that_do_not_meet_are_both_applied():
    reply = race(speed, position("8C 2C | QH 3H", "7D | KD"), play(0, "8C"), play(1, "QH", 1))
    assert reply["results"] == [{"status": "applied"}] * 2
    assert reply["state"] == position("2C | 3H", "7D 8C | KD QH")


@pytest.mark.parametrize(("on", "code"), [(None, "not_adjacent"), ("7D", "stale")])
def test_the_slower_play_is_beaten_and_keeps_its_card(on, code):
    reply = race(speed, CONTESTED, play(0, "8C", on=on), play(1, "6H", on=on))
    assert rulings(reply) == ["applied", f"beaten {code}"]
    assert reply["state"] == speed.after(CONTESTED, play(0, "8C"))


@pytest.mark.parametrize(("option", "ruling"), [("allow", "applied"), ("reject", "beaten stale")])
def test_a_slower_play_that_fits_the_new_top_stands_if_stale_plays_are_allowed(option, ruling):
    state = position("7C 2C | 7H 3H", "7D | KD", doubles=True, stale_plays=option)
    reply = race(speed, state, play(0, "7C", on="7D"), play(1, "7H", on="7D"))
    assert rulings(reply) == ["applied", ruling]


def test_a_later_attempt_may_build_on_an_earlier_one():
    moves = play(0, "8C"), play(1, "9H", on="8C"), draw(1), play(1, "TS", on="9H")
    assert rulings(race(speed, CONTESTED, *moves)) == ["applied"] * 4


def test_a_play_that_built_on_a_beaten_one_is_stale():
    moves = play(1, "6H", on="7D"), play(0, "8C", on="7D"), play(0, "9C", on="8C")
    assert rulings(race(speed, CONTESTED, *moves)) == ["applied", "beaten stale", "stale stale"]


def test_a_move_that_was_never_legal_is_illegal_and_stops_no_other():
    reply = race(speed, CONTESTED, play(0, "2C"), play(0, "6H"), FLIP, play(1, "6H"))
    codes = ["illegal not_adjacent", "illegal card_not_held", "illegal not_stuck", "applied"]
    assert (rulings(reply), reply["moves"]) == (codes, [play(1, "6H")])


def test_the_same_play_again_is_a_duplicate_whatever_its_on_or_its_spelling():
    reply = race(speed, CONTESTED, play(0, "8C", on="7D"), play(0, "c8"))
    assert reply["results"] == [{"status": "applied"}, {"status": "duplicate"}]


def test_the_same_card_on_the_other_pile_is_no_duplicate():
    reply = race(speed, position("QH 2C | 3H"), play(0, "QH", 0), play(0, "QH", 1))
    assert rulings(reply) == ["applied", "beaten card_not_held"]


def test_only_an_attempt_that_took_effect_has_duplicates():
    reply = race(speed, CONTESTED, play(1, "9H"), play(1, "9H"), play(0, "8C"), play(1, "9H"))
    assert rulings(reply) == ["illegal not_adjacent"] * 2 + ["applied"] * 2


def test_two_draws_are_two_moves():
    reply = race(speed, CONTESTED, draw(0), draw(0), draw(0))
    assert rulings(reply) == ["applied", "applied", "beaten hand_full"]


def test_both_players_calling_for_a_flip_get_one():
    reply = race(speed, position(STUCK, side_piles="2H AH | 3H AS"), FLIP, FLIP)
    assert rulings(reply) == ["applied", "duplicate"]
    assert reply["state"]["piles"] == lists("KC AH | KD AS")


def test_a_second_recycle_is_a_duplicate_whatever_its_seed_and_a_flip_is_not():
    moves = RECYCLE | {"seed": "a"}, RECYCLE | {"seed": "b"}, FLIP, FLIP
    assert rulings(race(speed, position(STUCK), *moves)) == ["applied", "duplicate"] * 2


def test_a_draw_can_beat_a_flip():
    state = position("5C | 6C", stocks="QH | 7C", preset="book")
    assert rulings(race(speed, state, draw(0), FLIP)) == ["applied", "beaten not_stuck"]


def test_attempts_after_the_winning_one_meet_a_finished_game():
    moves = play(1, "AH", 1), play(0, "QH"), play(0, "5C"), concede(1)
    assert rulings(race(speed, position("QH 5C | AH"), *moves)) == [
        "applied",
        "beaten game_over",
        "illegal game_over",
        "beaten game_over",
    ]


@pytest.mark.parametrize("seen", [{}, {"flips": 1}])
def test_the_first_slap_takes_the_table_and_the_slower_ones_cost_nothing(seen):
    reply = race(slapjack, JACK, *(slap(seat, "JH", **seen) for seat in (1, 2, 0)))
    assert rulings(reply) == ["applied", "beaten stale", "beaten stale"]
    assert reply["state"]["stacks"] == lists("2C 3C | TD JH 8D 9D 4C 5C | 6C 7C")


def test_of_two_jacks_the_first_slap_on_either_takes_the_table():
    reply = race(slapjack, table("2C | 3C", "JH JD"), slap(0, "JD"), slap(1, "JH"))
    assert rulings(reply) == ["applied", "beaten stale"]


def test_a_flip_can_beat_a_slap():
    moves = flip(flips=1), slap(0, "JH", flips=1)
    assert rulings(race(slapjack, JACK, *moves)) == ["applied", "beaten stale"]


def test_a_slap_that_moves_the_turn_on_beats_a_flip():
    state = table("2C | 3C | 4C", "JH", turn=1, flip="in_turn")
    moves = slap(1, "JH", flips=1), flip(seat=1, flips=1)
    assert rulings(race(slapjack, state, *moves)) == ["applied", "beaten not_your_turn"]


def test_a_slap_may_build_on_a_flip():
    reply = race(slapjack, table("2C JH | 3C 4C", "5D 6D"), flip(), slap(1, "JH", flips=2))
    assert rulings(reply) == ["applied", "applied"]


def test_a_slap_that_was_late_for_the_posted_state_is_stale():
    reply = race(slapjack, JACK, slap(0, "JH", flips=0), slap(1, "JS"))
    assert (rulings(reply), reply["moves"]) == (["stale stale"] * 2, [])


def test_a_foul_is_paid_for_and_the_race_goes_on():
    reply = race(slapjack, JACK, slap(0, "8D"), slap(0, "JH"))
    assert rulings(reply) == ["foul false_slap", "applied"]
    assert reply["results"][0]["violation"]["penalty"]["code"] == "pay_each"
    assert reply["state"]["stacks"] == lists("TD JH 8D 9D | 3C 4C 5C | 2C 6C 7C")
    assert reply["moves"] == [slap(0, "8D"), slap(0, "JH")]


def test_a_slap_of_no_jack_is_a_foul_however_late():
    reply = race(slapjack, JACK, slap(1, "JH"), slap(0, "8D", flips=1))
    assert rulings(reply) == ["applied", "foul false_slap"]


@pytest.mark.parametrize(("card", "first"), [("JH", "applied"), ("8D", "foul false_slap")])
def test_a_slap_that_is_sent_twice_counts_once(card, first):
    reply = race(slapjack, JACK, slap(0, card, flips=1), slap(0, card))
    assert rulings(reply) == [first, "duplicate"]
    assert reply["state"] == slapjack.ask("apply", state=JACK, move=slap(0, card))["state"]


def test_a_slower_slap_is_not_penalised_even_where_apply_would_call_it_false():
    """Seat 1 takes a double, and has turned its upper card up again before seat 0 slaps it."""
    state = table("2C 3C |", "7H", "7C", turn=0, flip="in_turn", slap_on=["double"])
    before = slap(1, "7H"), flip(seat=0), flip(seat=1)
    late = slapjack.ask("validate", state=slapjack.after(state, *before), move=slap(0, "7H"))
    assert "penalty" in late["violation"]
    reply = race(slapjack, state, *before, slap(0, "7H"))
    assert rulings(reply) == ["applied"] * 3 + ["beaten false_slap"]
    assert "penalty" not in reply["results"][3]["violation"]
    assert reply["state"] == slapjack.after(state, *before)


def test_flips_together_are_one_flip():
    reply = race(slapjack, JACK, flip(flips=1), flip(), flip(flips=2))
    assert rulings(reply) == ["applied", "duplicate", "duplicate"]


def test_flips_in_turn_are_each_judged():
    state = table("2C 3C | 4C 5C", "8D", turn=1, flip="in_turn")
    moves = flip(seat=1, flips=1), flip(seat=1, flips=1), flip(seat=0), flip(seat=1)
    assert rulings(race(slapjack, state, *moves)) == [
        "applied",
        "beaten stale",
        "applied",
        "applied",
    ]


def test_a_slapjack_table_is_recycled_once():
    reply = race(slapjack, table("|", "8D 9D", "2C 3C"), RECYCLE, RECYCLE | {"seed": "s"})
    assert rulings(reply) == ["applied", "duplicate"]


def test_a_player_who_is_out_cannot_race():
    state = table("2C | 3C |", "JH 8D") | {"out": [2]}
    reply = race(slapjack, state, slap(2, "JH"), slap(1, "JH"))
    assert rulings(reply) == ["illegal player_out", "applied"]
