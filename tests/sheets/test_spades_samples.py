"""The sample sheets give what the docs say of them."""

from pathlib import Path

from tests.sheets.spades_checks import check, findings, notes

SAMPLES = Path(__file__).parents[2] / "examples" / "sheets"
GAME, MATCHES = ((SAMPLES / f"spades-{name}.csv").read_bytes() for name in ("game", "matches"))


def table(reply):
    figures = ("name", "wins", "losses", "points_for", "points_against")
    return [tuple(team[each] for each in figures) for team in reply["standings"]]


def test_the_game_has_one_slip_which_changes_its_winner():
    reply = check(GAME)
    found = [(each["cell"], each["actual"], each["carried"]) for each in findings(reply)]
    assert found == [
        ("D8", 54 - 100, False),
        ("E8", 281, True),
        ("E9", 361, True),
        ("E10", 391, True),
        ("E11", 451, True),
    ]
    assert table(reply) == [("Kings", 1, 0, 533, 451), ("Jokers", 0, 1, 451, 533)]


def test_the_matches_agree():
    reply = check(MATCHES)
    assert (reply["agrees"], notes(reply)) == (True, [])


def test_the_game_is_the_match_that_the_table_lacks():
    assert table(check(MATCHES, GAME)) == [
        ("Owls", 2, 1, 362 + 507, 514 - 40),
        ("Jokers", 2, 1, 514 + 526 + 451, 362 + 431 + 533),
        ("Trump Cats", 2, 1, 503 + 431, 288 + 526),
        ("Kings", 2, 1, 288 + 533, 503 + 451),
        ("Sandbaggers", 1, 2, -40, 507),
    ]
