"""Whatever a sheet holds, and under any rules, it gets an answer in words or a `Problem`."""

import random
import re
from collections import Counter
from contextlib import suppress

import pytest

from cardref.cli.check.report import report
from cardref.engine.errors import Problem
from cardref.games.skat.sheets import spellings
from cardref.games.spades.game import Spades
from cardref.games.spades.rules.rulebook import RULEBOOK
from cardref.games.spades.sheets import bids
from cardref.messages.catalogue import LANGUAGES
from cardref.schema.game_fields import fields_of
from cardref.schema.writing import encode, plain
from cardref.sheets import cells, roster
from cardref.sheets.checking import Checker
from cardref.sheets.files.writing import FileType, written
from cardref.sheets.pile import File
from cardref.sheets.tables import findings_table, standings_table
from cardref.testing.options import playable_rules
from tests.conformance.tables import table_of
from tests.sheets.damage import odd_text, spoilt
from tests.sheets.saving import as_csv
from tests.sheets.skat_sheets import NAMES, official_sheet, random_list, rows_sheet
from tests.sheets.spades_sheets import FIGURES, hand_rows, random_game, random_matches
from tests.support.client import Referee
from tests.support.contract import contract
from tests.support.depth import DEPTH
from tests.support.games import SHEET_GAMES
from tests.support.odd_text import mistyped

SEEDS = range(DEPTH)
SHEETS = 250
TEAMS = ("Aces", "Night Owls", "Kings", "Jokers")
READERS = {
    "skat": (
        cells.tick,
        spellings.game,
        spellings.marks,
        spellings.matadors,
        spellings.won,
        spellings.times,
    ),
    "spades": (cells.number, roster.Roster().name, bids.bids, bids.tricks),
}


def true_list(dice, table=1):
    return random_list(dice, NAMES[: dice.randint(3, 5)], dice.randint(4, 8), table=table)


def rows(dice, _):
    lists = [true_list(dice, table + 1) for table in range(dice.choice((1, 1, 2)))]
    return rows_sheet(lists, dice.choice(("en", "de")))


def official(dice, _):
    return official_sheet(true_list(dice), dice.choice(("en", "de")))


def hands(dice, teams):
    game = random_game(dice, teams, most_hands=dice.choice((2, 4, 12)))
    figures = dice.sample(FIGURES, dice.randint(0, 3))
    return hand_rows(game, figures, names_above=dice.random() < 0.5)


def matches(dice, _):
    return random_matches(dice, TEAMS)[0]


def rules_to_try(game, dice):
    """Each preset, and as many random house rules."""
    referee = Referee(game)
    presets = [{"preset": name} for name in referee.rulebook()["presets"]]
    return [*presets, *(playable_rules(table_of(referee.game), dice) for _ in presets)]


def teams_under(rules):
    return TEAMS[: RULEBOOK.rules_in({"rules": fields_of(Spades).rules.record.parse(rules)}).sides]


def outcomes(data, **asked):
    """The codes that a file gets, once all that is said of it has been written out."""
    try:
        checked = Checker(SHEET_GAMES, **asked).check([File("sheet.csv", data)])
    except Problem as problem:
        for language in LANGUAGES:
            encode(problem, language)
        return {"refused"}
    for language in LANGUAGES:
        assert encode(checked, language)
        assert "\n".join(report(checked, language)).encode()
        for table in (standings_table, findings_table):
            assert written([table(checked, language)], FileType.CSV, language)
    contract().check_reply(f"/v1/{checked.game}/check-sheets", plain(checked, "en"))
    found = [each for sheet in checked.sheets for each in sheet.findings]
    assert all(re.fullmatch(r"[A-Z]+[1-9]\d*", each.cell) for each in found)
    # What is not counted, or is wrong, has a slip to show for it.
    assert checked.agrees or not all(each.carried for each in found)
    return {"checked", *(each.code for each in found)}


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(
    ("game", "layout"), [("skat", rows), ("skat", official), ("spades", hands), ("spades", matches)]
)
def test_a_spoilt_sheet_is_checked_or_refused(game, layout, seed):
    dice, seen = random.Random(f"{layout.__name__} {seed}"), Counter()
    tried = rules_to_try(game, dice)
    for number in range(SHEETS):
        rules = tried[number % len(tried)]
        names = NAMES[:3] if game == "skat" else teams_under(rules)
        data = as_csv(spoilt(layout(dice, names), game, dice), dice.choice(",;\t"))
        players = dice.choice([(), (), names])
        try:
            seen.update(outcomes(data, rules=rules, players=players))
        except Exception as error:
            error.add_note(f"{rules} {players}\n{data.decode()}")
            raise
    # Or the damage would prove little.
    assert min(seen["checked"] / 4, seen["refused"], seen["unreadable_cell"]) > SHEETS / 25


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game", READERS)
def test_a_cell_is_read_or_unreadable(game, seed):
    dice, read = random.Random(seed), set()
    for _ in range(2000):
        text = " ".join(odd_text(game, dice) for _ in range(dice.choice((1, 1, 2))))
        text = mistyped(text, dice) if dice.random() < 0.5 else text
        for reader in READERS[game]:
            with suppress(cells.UnreadableCell):
                reader(text)
                read.add(reader)
    assert read == set(READERS[game])
