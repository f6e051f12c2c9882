"""Sheets that somebody else wrote, with standings worked out from them by the rules."""

import pytest

from cardref.sheets.checking import Checker, File
from tests.support.games import SHEET_GAMES
from tests.support.outside import outside_file

# In Skat a game won or lost adds or takes 50, and at a table of three a loss gives the others 40.
FOUR_GAMES = {"Anna": 59 + 100 + 40, "Bernd": 48 + 50 + 40, "Carl": -40 - 50}
FIVE_GAMES = FOUR_GAMES | {"Bernd": 81 + 100 + 40}
US_AND_THEM = {"Us": 41, "Them": 175}
EXPECTED = {
    "hearts-pad": {"Mum": 33, "Dad": 53, "Ola": 38, "Pia": 32},
    "matches-team-opponent": {"Aces": 512, "Bandits": 340, "Cutters": 505, "Deuces": 498},
    "matches-winner-loser": {"Aces": 1042, "Bandits": 417, "Cutters": 715, "Deuces": 999},
    "skat-app-export": FOUR_GAMES,
    "skat-final-list": {"Anna": 3293, "Dora": 2900, "Bernd": 2569, "Carl": 1490},
    "skat-game-in-one-cell": FIVE_GAMES,
    "skat-german-pack": FOUR_GAMES | {"Bernd": 70 + 100 + 40, "Carl": -40 + 36},
    "skat-pub-per-game": FIVE_GAMES,
    "skat-pub-running": FIVE_GAMES,
    "skat-pub-with-games": FIVE_GAMES,
    "skat-series-results": {"Anna": 1112, "Bernd": 808, "Carl": 390, "Dora": 980},
    "spades-by-player": {"Al/Cy": 141, "Bo/Di": 175},
    "spades-made-running": US_AND_THEM,
    "spades-row-per-team": US_AND_THEM,
    "spades-us-them": US_AND_THEM,
}


@pytest.mark.parametrize("name", EXPECTED)
def test_a_sheet_is_read_with_at_most_its_game(name):
    said = name.partition("-")[0].replace("matches", "spades")
    (game,) = (each for each in SHEET_GAMES if each.name == said)
    file = File(name, outside_file(f"as-kept/{name}.csv").read_bytes())
    checked = Checker(SHEET_GAMES, game).check([file])

    figure = "total" if said == "skat" else "points_for"
    assert {each.name: getattr(each, figure) for each in checked.standings} == EXPECTED[name]
    assert checked.agrees
