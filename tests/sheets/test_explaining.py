"""The referee says what a column is."""

import pytest

from cardref.sheets.entry_list import ENTRY_MEANINGS, entry_headings
from cardref.sheets.errors import UnreadableFile
from cardref.sheets.explaining import IGNORE, PLAYER, REMARKS
from cardref.sheets.grid import Grid
from tests.sheets.test_results import GAMES, OF_FOUR, TABLE, check, found, totals


def test_unknown_headings_are_refused_until_they_are_explained():
    sheet = "Wer;Augen|Ann;7|Bob;9"
    with pytest.raises(UnreadableFile):
        check("euchre", sheet)
    checked = check("euchre", sheet, columns={"wer": "name", "Augen": "points"})
    assert (found(checked), totals(checked)) == ([], "Bob 9, Ann 7")


def test_headings_that_are_printed_again_are_explained_too():
    sheet = "Round 1|Who;Got|Ann;7|Bob;9|Round 2|Who;Got|Ann;5|Bob;1"
    checked = check("euchre", sheet, columns={"Who": "name", "Got": "points"})
    assert (found(checked), totals(checked)) == ([], "Ann 12, Bob 10")


def test_a_games_own_meaning():
    sheet = TABLE.replace("Verlustspiele Gegner", "VG")
    assert found(check("skat", sheet)) == ["E2 unread_column"]
    checked = check("skat", sheet, columns={"VG": "others_losses"})
    assert (found(checked), totals(checked)) == ([], OF_FOUR)


@pytest.mark.parametrize("heading", ["Raffle", "Place", "Total", "Round 2"])
def test_an_ignored_column_is_left_out_and_noted(heading):
    sheet = f"Name;{heading};Points|Ann;1;7|Bob;4;9"
    assert found(check("euchre", sheet))
    checked = check("euchre", sheet, columns={heading: "ignore"})
    assert (found(checked), totals(checked)) == ([], "Bob 9, Ann 7")
    assert [each.code for each in checked.sheets[0].notes] == ["column_ignored"]


def test_an_entry_lists_columns():
    columns = {"Los": "number", "Wer": "name"}
    assert totals(check("euchre", "Los;Wer|7;Ann", "Name;Points|7;9", columns=columns)) == "Ann 9"


def _is_recognised(layout, meaning, heading):
    """Beside the template's headings or in place of one; or once for each side."""
    *above, cells = layout.template("en")[: layout.heading_rows]
    trials = [[*cells[:at], heading, *cells[at + 1 :]] for at in range(len(cells), -1, -1)]
    of_sides = [
        f"{side} {each}" for side in ("Owls", "Aces") for each in ("Bid", "Tricks", heading)
    ]
    for row in (*trials, list(dict.fromkeys(of_sides))):
        headings = layout.headings(Grid(dict(enumerate([*above, row]))))
        for key, at in headings.columns.items() if headings else ():
            own = layout.meaning_of(key)  # "Final score" is both `score_1` and `score_2`
            if meaning in (own, own.removesuffix("_1")) and row[at].endswith(heading):
                return True
    return False


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_meaning_has_a_heading_that_is_recognised(game):
    headings = {meaning: each.text() for meaning, each in game.meanings.items()}
    unknown = [
        meaning
        for meaning, heading in headings.items()
        if meaning not in (PLAYER, REMARKS, IGNORE, *ENTRY_MEANINGS)
        and not any(_is_recognised(layout, meaning, heading) for layout in game.layouts)
    ]
    assert not unknown, unknown
    entries = entry_headings(Grid({0: [headings[each] for each in ENTRY_MEANINGS]}))
    assert entries.columns == {each: at for at, each in enumerate(ENTRY_MEANINGS)}
