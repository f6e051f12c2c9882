"""States and moves that no game comes to are refused, with a pointer to what is wrong."""

import pytest

from tests.games.speed.positions import STUCK, draw, drawn, only, play, position, speed, won
from tests.support.notation import concede

DEAD = drawn("dead_position")


@pytest.mark.parametrize(
    ("state", "pointer", "code"),
    [
        (position("5C 5C | 6C"), "/hands/0/1", "duplicate_card"),
        (position("5C | 6C", stocks="| 2H 5C"), "/stocks/1/1", "duplicate_card"),
        (position("5C | 6C", side_piles="KD |"), "/side_piles/0/0", "duplicate_card"),
        (position("5C | X1"), "/hands/1/0", "not_in_deck"),
        (position(f"{STUCK} 9D"), "/hands/1", "wrong_card_count"),
        (position("?? ?? ?? ?? ?? ?? | -"), "/hands/0", "wrong_card_count"),
        (position(STUCK, stocks="?? " * 41 + "|"), "", "wrong_card_count"),
        (position("5C | 6C | 7C"), "/hands", "wrong_length"),
        (position(STUCK, "KC"), "/piles", "wrong_length"),
        (position(STUCK, stocks="2H"), "/stocks", "wrong_length"),
        (position(STUCK, side_piles="| |"), "/side_piles", "wrong_length"),
        (position(STUCK, "KC |", side_piles="2H | 3H"), "/piles/1", "wrong_card_count"),
        (position(STUCK, "|", side_piles="2H |"), "/piles/0", "wrong_card_count"),
        (position(STUCK) | {"outcome": won(2, "conceded")}, "/outcome/winners/0", "no_such_seat"),
        (
            position("|") | {"outcome": {"winners": [0, 1], "reason": "out_of_cards"}},
            "/outcome/winners",
            "too_many_winners",
        ),
    ],
)
def test_an_impossible_state_is_refused(state, pointer, code):
    assert speed.defects("legal-moves", state=state) == [(f"/state{pointer}", code)]


@pytest.mark.parametrize(
    ("state", "outcome"),
    [
        (position("5C | 6C"), won(0)),
        (position("| 6C", stocks="?? |"), won(0)),
        (position("| 6C"), won(1)),
        (position("| 6C"), drawn("out_of_cards")),
        (position("|", preset="book"), won(0)),
        (position("| 6C"), won(1, "conceded")),
        (position("5C | 6C"), drawn("conceded")),
        (position("5C | 6C"), won(0, "dead_position")),
        (position("| 6C"), DEAD),
        (position("5C | QH"), DEAD),
        (position("5C | 6C", stocks="| ??"), DEAD),
        (position("5C | 6C", "4H KC | KD"), DEAD),
        (position("5C | 6C", side_piles="| 7H"), DEAD),
        (position(STUCK, stocks="3H |", flip_from="stock"), DEAD),
        (position("5C | QH", flip_from="stock"), DEAD),
        (only(position("5C | 6C", side_piles="| 7H"), "hands", "stocks", "side_piles"), DEAD),
        (only(position("5C | QH"), "hands", "stocks", "piles"), DEAD),
        (only(position("5C | QH", flip_from="stock"), "hands", "piles"), DEAD),
    ],
)
def test_an_outcome_that_the_cards_contradict_is_refused(state, outcome):
    defects = speed.defects("score-hand", state=state | {"outcome": outcome})
    assert defects == [("/state/outcome", "contradicts_cards")]


@pytest.mark.parametrize(
    ("state", "outcome"),
    [
        (position("- | -", stocks="- | -"), won(1)),
        (position("?? | ??"), DEAD),
        (position(STUCK, stocks="3H |"), DEAD),
        (position("- | -", stocks="?? | ??"), DEAD),
        (position("|", preset="book"), drawn("out_of_cards")),
    ],
)
def test_an_outcome_that_the_cards_allow_is_believed(state, outcome):
    assert speed.ask("score-hand", state=state | {"outcome": outcome})["outcome"] == outcome


@pytest.mark.parametrize(
    ("move", "field", "code"),
    [
        (play(2, "4C"), "seat", "no_such_seat"),
        (draw(2), "seat", "no_such_seat"),
        (concede(2), "seat", "no_such_seat"),
        (play(0, "4C", 2), "pile", "no_such_pile"),
    ],
)
def test_a_move_names_a_seat_and_a_pile_at_the_table(move, field, code):
    state = position(STUCK)
    assert speed.defects("validate", state=state, move=move) == [(f"/move/{field}", code)]
    assert speed.defects("replay", state=state, moves=[draw(0), move]) == [
        (f"/moves/1/{field}", code)
    ]


@pytest.mark.parametrize("operation", ["view", "legal-moves"])
def test_a_question_names_a_seat_at_the_table(operation):
    assert speed.defects(operation, state=position(STUCK), seat=2) == [("/seat", "no_such_seat")]


@pytest.mark.parametrize(
    ("move", "field"),
    [
        ({"type": "play", "seat": 0, "card": "4C"}, "pile"),
        (play(0, "4C", -1), "pile"),
        (play(0, "??"), "card"),
        (play(0, "4C", on="??"), "on"),
    ],
)
def test_a_play_names_its_card_and_its_pile(move, field):
    problem = speed.problem("validate", state=position(STUCK), move=move)
    assert problem == ("invalid_request", [f"/move/{field}"])
