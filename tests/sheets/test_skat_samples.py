"""The sample sheets give what the docs say of them."""

from pathlib import Path

from tests.sheets.skat_checks import check, findings

SAMPLES = Path(__file__).parents[2] / "examples" / "sheets"
ROWS, OFFICIAL = ((SAMPLES / f"skat-table-{table}.csv").read_bytes() for table in (1, 2))


def found(checked):
    return [(each.cell, each.claimed, each.actual, each.carried) for each in findings(checked)]


def test_the_first_table_forgets_to_count_a_hand():
    assert found(check(ROWS)) == [("J8", 3 * 24, 4 * 24, False)]


def test_the_second_table_forgets_to_double_a_loss_and_goes_on_from_there():
    sums = {"S8": -24, "S12": 120, "S15": 142, "S16": 142, "S19": 272}
    assert found(check(OFFICIAL)) == [
        ("L8", 72, 144, False),
        *((cell, written, written - 72, True) for cell, written in sums.items()),
    ]


def test_both_tables_are_ranked_by_their_true_figures():
    checked = check(ROWS, OFFICIAL)
    assert [each.label for each in checked.sheets] == ["Series 1, Table 1", "Series 1, Table 2"]
    assert [(each.name, each.total) for each in checked.standings] == [
        ("Clara", 138 + 3 * 50 + 2 * 30),
        ("Bernd", 99 + 3 * 50 + 2 * 30),
        ("Hugo", 77 + 3 * 50 + 2 * 30),
        ("Frieda", 63 + 2 * 50 + 2 * 30),
        ("Greta", 70 + 2 * 50 + 30),
        ("Anna", 68 + 50 + 30),
        ("Emil", 4 + 30),
        ("David", -15 + 30),
    ]
