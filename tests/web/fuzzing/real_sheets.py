"""Fuzzed forms, with real score sheets in them. Random bytes are seldom a sheet."""

import csv
import random
from functools import cache

from tests.sheets.saving import as_csv, as_workbook
from tests.support.server import CHECKOUT

SAMPLES = CHECKOUT / "examples" / "sheets"


def with_real_sheets(game, body):
    """The body with a sample; that sample as a workbook; and with the body's values in cells."""
    dice = random.Random(repr(body))
    rows = [list(row) for row in dice.choice(_samples(game))]
    yield {**body, "files": [as_csv(rows)]}
    yield {"files": [as_workbook(rows)]}
    for text in _texts(body):
        row = dice.choice(rows)
        row[dice.randrange(len(row))] = text
    yield {"files": [as_csv(rows, separator=dice.choice(",;\t"))]}


def _texts(value):
    """A form that was accepted may have been made from any value at all."""
    if isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _texts(each)
    else:
        yield value.decode("latin-1") if isinstance(value, bytes) else str(value)


@cache
def _samples(game):
    paths = sorted(SAMPLES.glob(f"{game}-*.csv"))
    return [list(csv.reader(path.read_text("utf-8").splitlines())) for path in paths]
