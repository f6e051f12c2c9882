"""Far more damage than a file of records has: a wrong file, or a long run of other text."""

import pytest

from tests.iss.records import GOOD, WRONG, audited, verdict, verdicts


def scraps(first, last):
    return [(line, "not_a_record") for line in range(first, last + 1)]


def test_a_run_of_a_thousand_unreadable_lines_is_listed_in_full():
    assert verdicts(("x\n" * 1000 + f"{GOOD}\n") * 2) == [
        *scraps(1, 1000),
        (1001, "agree"),
        *scraps(1002, 2001),
        (2002, "agree"),
    ]


@pytest.mark.parametrize(("more", "said"), [(1, "1 more"), (49_000, "49,000 more")])
def test_a_longer_run_ends_in_one_entry_and_the_records_after_it_are_audited(more, said):
    answer = audited("x\n" * (1000 + more) + WRONG)
    run, after = answer["records"][1000:]
    assert (run["line"], verdict(run)) == (1001, "unreadable_run")
    assert run["problem"]["detail"].endswith(f"{said}, up to line {1000 + more}.")
    assert (after["line"], verdict(after)) == (1001 + more, "disagree")
    assert (answer["summary"]["records"], answer["summary"]["damaged"]) == (1002, 1001)


def test_cut_records_on_one_line_are_a_run_too():
    assert verdicts("(;GM[" * 3000 + GOOD) == [
        *[(1, "cut_record")] * 1000,
        (1, "unreadable_run"),
        (1, "agree"),
    ]


def test_the_endpoint_stops_in_a_run_of_over_50_000():
    (run,) = audited("x\n" * 50_001 + GOOD)["records"][1000:]
    assert verdict(run) == "unreadable_run"
    assert "up to line 50001. The audit stops there" in run["problem"]["detail"]


def test_the_endpoint_stops_after_5000_damaged_records_however_they_are_spread():
    body = ("x\n" * 500 + f"{GOOD}\n") * 10
    assert audited(body)["summary"]["agree"] == 10
    assert verdicts(f"{body}x\n{GOOD}")[-2:] == [(5010, "agree"), (5011, "too_much_damage")]
