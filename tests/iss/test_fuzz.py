"""Whatever is done to a true record, it gets a finding of its own, in words."""

import io
import random
import re

import pytest

from cardref.games.skat.commands.audit.report import report_on
from cardref.games.skat.iss.audit import audit, records_of
from cardref.games.skat.iss.lines import lines_of
from cardref.messages.catalogue import LANGUAGES
from cardref.schema.writing import encode
from tests.iss.records import SAMPLE, verdicts
from tests.support.depth import DEPTH
from tests.support.odd_text import NUMBERS, mistyped

RECORDS = 2000
WORDS = (
    "w 0 1 2 3 y p s RE SC ?? LE.0 TI.1 LE.2 18 264 -1 G N NO NH GH GO DS CHZ HH H8.DQ G.CJ.SJ CJ "
    ". ] [ ;) passed penalty win loss overbid d:-1 d:3"
)
# The moves that may come at any time, and so in places that nobody thought of.
INTERRUPTIONS = ("0 RE", "1 RE", "2 RE", "w LE.0", "w TI.1", "w LE.2", "1 SC", "2 ??")


def with_other_moves(line, dice):
    """Whole moves changed, so that the record is still read and its replay goes astray."""
    before, listed, after = re.split(r"(?<=MV\[)(.*?)(?=\])", line)
    moves = re.findall(r"\S+ \S+", listed)
    for _ in range(dice.randint(1, 3)):
        at, other = (dice.randint(1, min(dice.choice((10, 50)), len(moves))) for _ in range(2))
        match dice.randrange(7):
            case 0 | 1:
                moves.insert(at, dice.choice(INTERRUPTIONS))
            case 2:
                moves[at:] = dice.sample(INTERRUPTIONS, dice.randint(0, 3))
            case 3:
                del moves[at : at + dice.choice((1, 1, 2, 3))]
            case 4:
                moves[other:other] = moves[at : at + 1]
            case 5:
                moves[at : at + 2] = reversed(moves[at : at + 2])
            case 6:
                word = dice.choice(dice.choice([WORDS.split(), NUMBERS]))
                moves[at : at + dice.randrange(2)] = [f"{dice.choice('w012')} {word}"]
    return f"{before}{' '.join(moves)} {after}"


def with_other_words(line, dice):
    parts = re.split(r"([][ .:])", line)
    for _ in range(dice.randint(1, 3)):
        at = dice.randrange(len(parts))
        choices = [WORDS.split(), NUMBERS, parts, [""], [mistyped(parts[at], dice)]]
        parts[at] = dice.choice(dice.choice(choices))
    return "".join(parts).replace("\n", "")


@pytest.mark.parametrize("seed", range(DEPTH))
def test_spoilt_records_each_get_a_finding(seed):
    dice, originals = random.Random(seed), SAMPLE.read_text().splitlines()
    changes = dice.choices([with_other_moves, with_other_words], k=RECORDS)
    body = "\n".join(change(dice.choice(originals), dice) for change in changes).encode()
    found = verdicts(body)
    assert {line for line, _ in found} == set(range(1, RECORDS + 1))
    # Or the damage would prove little.
    assert {each for _, each in found} >= {
        *("agree", "disagree", "wrong_phase", "unfinished_game", "cut_record"),
        *("bad_deal", "bad_move", "bad_moves", "bad_result", "not_a_card", "not_a_number"),
    }
    records = list(records_of(lines_of(io.BytesIO(body))))[: RECORDS // 4]
    assert all(encode(each, language) for each in audit(records) for language in LANGUAGES)
    for as_json in (False, True):
        counts, output = report_on("games.sgf", records, as_json=as_json)
        assert output.count("\n") == len(records) - counts["agree"]
