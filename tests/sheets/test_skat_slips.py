"""On a random true list, one changed figure is the one finding that is not carried."""

from random import Random

import pytest

from cardref.sheets.grid import address
from tests.sheets.saving import as_workbook
from tests.sheets.skat_checks import check, figures, findings, slips
from tests.sheets.skat_sheets import NAMES, official_sheet, random_list, rows_sheet, totals

SEEDS = range(6)
# On the official list.
PLUS, MINUS, ACCOUNTS, HEADINGS = 10, 11, 12, 3
GAMES = 12


def true_list(seed):
    random = Random(seed)
    return random, random_list(random, NAMES[: 3 + seed % 3], GAMES), ("en", "de")[seed % 2]


def with_figure(rows, row, column, figure):
    copy = [list(each) for each in rows]
    copy[row][column] = str(figure)
    return copy


def may_be_overbid(game, points):
    return not game.won and points < game.points and points % (2 * game.base) == 0


def assert_one_slip(rows, row, column, played):
    checked = check(rows)
    assert slips(checked) == [(address(row, column), "wrong_value")]
    assert (checked.complete, figures(checked)) == (True, totals([played]))
    return findings(checked)


@pytest.mark.parametrize("seed", SEEDS)
def test_each_score_in_a_row_for_each_game(seed):
    random, played, language = true_list(seed)
    rows = rows_sheet([played], language)
    assert check(rows).agrees
    for row, game in enumerate(played.games, 1):
        if game:
            near = (game.points + by for by in (1, -10, game.base, -game.base, 100))
            for wrong in (*random.sample(list(near), 2), -game.points, 0):
                if not may_be_overbid(game, wrong):
                    (found,) = assert_one_slip(with_figure(rows, row, 9, wrong), row, 9, played)
                    assert (found.claimed, found.actual) == (wrong, game.points)


@pytest.mark.parametrize("seed", SEEDS)
def test_card_points_that_would_turn_the_result(seed):
    random, played, language = true_list(seed)
    rows = rows_sheet([played], language)
    for row, game in enumerate(played.games, 1):
        if game and game.levels in ((), ("hand",)) and game.card_points:
            wrong = random.randint(*(31, 60) if game.won else (61, 89))
            checked = check(as_workbook(with_figure(rows, row, 8, wrong)))
            assert slips(checked) == [(address(row, 8), "wrong_card_points")]
            assert figures(checked) == totals([played])


@pytest.mark.parametrize("seed", SEEDS)
def test_each_figure_of_the_official_list_and_its_footer(seed):
    random, played, language = true_list(seed)
    rows = official_sheet(played, language)
    assert check(as_workbook(rows)).agrees
    for row, cells in enumerate(rows[HEADINGS:], HEADINGS):
        for column, text in enumerate(cells[PLUS:-1], PLUS):
            if text:
                right = int(text)
                wrong = random.choice([right + 1, right - 1, right + 10, right * 2 + 3, 0])
                if wrong != right:
                    slipped = with_figure(rows, row, column, wrong)
                    (found,) = assert_one_slip(slipped, row, column, played)
                    assert (found.claimed, found.actual) == (wrong, right)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_value_or_a_sum_from_which_the_keeper_goes_on(seed):
    random, played, language = true_list(seed)
    for row, game in enumerate(played.games, HEADINGS):
        if game is None:
            continue
        rows, by = official_sheet(played, language), random.choice([1, -3, 7, 13])
        sums = ACCOUNTS + 3 * played.names.index(game.declarer)
        later = [at for at in (*range(row, HEADINGS + GAMES + 1), len(rows) - 1) if rows[at][sums]]
        for at in later:
            rows[at][sums] = str(int(rows[at][sums]) + by)
        assert len(assert_one_slip(rows, row, sums, played)) == len(later)
        value = PLUS if game.won else MINUS
        rows[row][value] = str(abs(game.points + by))
        assert len(assert_one_slip(rows, row, value, played)) == len(later) + 1


@pytest.mark.parametrize("seed", SEEDS)
def test_one_matador_more_is_found_at_the_value_that_it_no_longer_gives(seed):
    _, played, language = true_list(seed)
    for row, game in enumerate(played.games, HEADINGS):
        if game and 0 < abs(game.matadors) < 4:
            column = 2 if game.matadors > 0 else 3
            rows = with_figure(
                official_sheet(played, language), row, column, abs(game.matadors) + 1
            )
            assert slips(check(rows)) == [
                (address(row, PLUS if game.won else MINUS), "wrong_value")
            ]


ODD_CELLS = (
    *("", "0", "-1", "1", "9", "59", "120", "9999999999", "-9999999999", "1.000", "x", "?", "="),
    *("Ramsch", "eingepasst", "Null", "Hand", "Schwarz ang.", "Re", "verloren", "ohne 11", "Ada"),
    *("Summe", "Tisch 2", "+", "Ada & Cem", "{name}", "ß" * 300),
)


@pytest.mark.parametrize("seed", SEEDS)
def test_whatever_a_rows_cells_hold_the_other_games_count_and_each_finding_has_its_words(seed):
    random, played, language = true_list(seed)
    for _ in range(40):
        rows = official_sheet(played, language)
        layouts = [(rows, HEADINGS, 1), (rows_sheet([played], language), 1, 3)]
        rows, top, first = random.choice(layouts)
        row = top + random.randrange(GAMES - 1)
        for column in random.sample(range(first, len(rows[row])), random.randint(1, 4)):
            rows[row][column] = random.choice(ODD_CELLS)
        checked = check(rows, players=played.names, rules={"all_pass": "ramsch", "kontra": True})
        assert all(each.wording.text(language) for each in findings(checked))
        for name, points in figures(checked, "game_points").items():
            others = [each for at, each in enumerate(played.games, top) if each and at != row]
            own = sum(each.points for each in others if each.declarer == name)
            if name not in (rows[row][3], getattr(played.games[row - top], "declarer", None)):
                assert points == own or played.games[row - top] is None
