"""The parts of `check-sheets` that let a page show a check without knowing the game."""

import pytest

import cardref
from cardref import registry
from cardref.sheets.errors import UnreadableFile
from cardref.sheets.explaining import explained
from cardref.sheets.grid import Grid
from tests.sheets.saving import as_csv
from tests.sheets.small import MATCHES, RIGHT

# Aces and Kings have a win each, by 200 and by 100.
ROUND = b"Round,Team 1,Score 1,Team 2,Score 2\n1,Aces,500,Jokers,300\n1,Kings,510,Larks,410"


def check(game, data, **more):
    return cardref.referee(game).check_sheets(files=[("sheet.csv", data)], **more)


def refusal(game, data, **more):
    with pytest.raises(UnreadableFile) as raised:
        check(game, data, **more)
    return raised.value.errors[0]


def test_rankings_have_the_columns_that_say_something():
    (ranking,) = check("spades", ROUND, rankings=True).rankings
    columns = {each.name: (each.title, *each.cells) for each in ranking.columns}
    assert columns["points_for"] == ("Points for", 500, 510, 410, 300)
    assert columns["decided_by"][:3] == ("Tie broken by", None, "points difference")
    assert not {"team", "total", "reached"} & columns.keys()
    assert check("spades", ROUND).rankings == ()


def test_a_grid_names_the_rows_of_its_headings():
    (grid,) = check("skat", as_csv([["Club night"], [], *RIGHT]), cells=True).grids
    assert grid.headings == (3,)


def test_without_a_system_the_first_round_is_drawn_and_the_next_goes_by_rank():
    first = check("spades", b"Aces\nJokers\nKings\nLarks", only_entries=True, pair=True).pairings
    assert (first.system, first.round, len(first.tables)) == ("draw", "Round 1", 2)
    second = check("spades", ROUND, pair=True).pairings
    assert (second.system, second.tables) == ("by_rank", (("Aces", "Kings"), ("Larks", "Jokers")))


def test_another_game_s_sheet_names_all_games_that_it_may_be_of():
    assert refusal("hearts", as_csv(RIGHT)).params["games"] == ("skat",)
    several = refusal("hearts", as_csv(MATCHES))
    assert several.code == "another_game"
    assert set(several.params["games"]) == {"spades", "euchre", "gin-rummy"}


def test_a_refusal_quotes_an_explained_heading_as_it_is_written():
    rows = [["Who", "What", "Matadors", "Result"], ["Ada", "hearts", "2", "won"]]
    params = refusal("skat", as_csv(rows), columns={"Who": "declarer"}).params
    assert (params["found"], params["taken"][:2]) == (tuple(rows[0]), ("declarer", None))


@pytest.mark.parametrize("game", ["skat", "spades", "hearts"])
def test_every_meaning_on_offer_can_be_named_in_a_note(game):
    (own,) = (each for each in registry.sheet_games() if each.name == game)
    grid = Grid({0: ("Mine",)})
    for meaning, heading in own.meanings.items():
        _, (note,) = explained(grid, {"Mine": meaning}, own.meanings)
        assert meaning == "ignore" or heading.text("de") in note.wording.text("de")


def test_a_column_may_be_given_a_meaning_that_only_its_game_has():
    rows = [["Who", *RIGHT[0][1:]], *RIGHT[1:]]
    checked = check("skat", as_csv(rows), columns={"Who": "declarer"})
    assert checked.agrees
    assert "Declarer" in checked.sheets[0].notes[-1].message
