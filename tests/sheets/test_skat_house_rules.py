"""Pushes and Bock rounds, in both layouts."""

import pytest

from tests.sheets.skat_checks import PUB, check, figures, findings, notes, slips

STAMMTISCH = {"preset": "stammtisch"}
THREE = ("Ada", "Ben", "Cem")
HEADINGS = "Declarer;Game;Matadors;Level;Result;Card points;Points;Bock;Pushes"
GRAND_HAND = "Ada;grand;1;Hand;won;;72"


def listed(*rows, headings=HEADINGS, rules=STAMMTISCH, players=THREE):
    return check("\n".join([headings, *rows]), rules=rules, players=players)


def totals(checked):
    return [figures(checked)[name] for name in THREE]


@pytest.mark.parametrize("heading", ["Pushes", "geschoben", "Schübe"])
@pytest.mark.parametrize(
    ("row", "points"),
    [
        ("Ramsch;;;;65;-260;;2", -260),
        ("Schieberamsch;;;;65;-130;;x", -130),
        ("Ramsch;;;;65;-65;;0", -65),
        ("Ramsch;;;;;-520;;3", -520),
        ("Ramsch;;;won;120;240;;1", 240),
        ("Ramsch;;Durchmarsch;;120;240;;1", 240),
        ("Ramsch;;Durchmarsch;won;120;120;;0", 120),
    ],
)
def test_each_push_doubles_a_ramsch(heading, row, points):
    checked = listed(f"Ben;{row}", headings=HEADINGS.replace("Pushes", heading))
    assert (slips(checked), totals(checked)) == ([], [0, points, 0])


@pytest.mark.parametrize(
    ("row", "rules", "slip"),
    [
        ("Ramsch;;;;65;-130;;2", STAMMTISCH, ("G2", "wrong_value")),
        ("Ramsch;;;;65;;;4", STAMMTISCH, ("I2", "out_of_range")),
        ("Ramsch;;;;65;;;-1", STAMMTISCH, ("I2", "out_of_range")),
        ("Ramsch;;;;65;;;often", STAMMTISCH, ("I2", "unreadable_cell")),
        ("null;;;won;;23;;1", STAMMTISCH, ("I2", "contradiction")),
        ("Ramsch;;;;65;-130;;1", PUB, ("I2", "conflicting_rules")),
    ],
)
def test_what_is_wrong_with_pushes_is_found_in_its_cell(row, rules, slip):
    assert slips(listed(f"Ben;{row}", rules=rules)) == [slip]


@pytest.mark.parametrize(
    ("row", "cell"), [("Ramsch;;Durchmarsch;lost;120", "E2"), ("grand;1;Durchmarsch;won", "D2")]
)
def test_a_durchmarsch_is_only_a_ramsch_that_is_won(row, cell):
    assert slips(listed(f"Ben;{row}")) == [(cell, "contradiction")]


@pytest.mark.parametrize("tick", ["x", ""])
def test_a_bock_round_is_scored_whether_or_not_the_list_marks_it(tick):
    checked = listed(
        GRAND_HAND,
        f"Ben;hearts;1;;lost;50;-80;{tick}",
        ";passed",
        f"Cem;Ramsch;;;;;-260;{tick};1",
        f"Ada;null;;;won;;46;{tick}",
        "Ada;null;;;won;;23",
    )
    assert (slips(checked), totals(checked)) == ([], [141, -80, -260])
    assert "overbid" not in dict(notes(checked)).values()


@pytest.mark.parametrize(
    ("first", "doubled"),
    [
        ("Ada;hearts;1;;lost;60", True),
        ("Ada;hearts;1;;;60", True),
        ("Ada;hearts;1;;lost;60;-60", True),
        ("Ada;hearts;1;;lost", False),
        ("Ada;hearts;1;;won;60", False),
        ("Ada;null;;;lost;60", False),
        ("Ada;null;;Kontra;won", True),
        ("Ada;null;;Re;lost", True),
    ],
)
def test_what_begins_a_round(first, doubled):
    assert figures(listed(first, "Ben;null;;;won"))["Ben"] == (46 if doubled else 23)


@pytest.mark.parametrize(("points", "carried"), [(-80, []), (-40, ["G4"])])
def test_a_missing_mark_is_one_slip_with_or_without_the_doubling(points, carried):
    checked = listed(GRAND_HAND, "Ada;null;;;won;;46;x", f"Ben;hearts;1;;lost;50;{points}")
    assert (slips(checked), totals(checked)) == ([("H4", "wrong_value")], [118, -80, 0])
    assert [each.cell for each in findings(checked) if each.carried] == carried


def test_a_mark_too_many_is_one_slip():
    checked = listed("Ben;hearts;1;;lost;50;-80;x")
    assert (slips(checked), totals(checked)) == ([("H2", "wrong_value")], [0, -40, 0])


def test_on_a_list_without_marks_a_missed_doubling_is_found_at_the_points():
    assert slips(listed(GRAND_HAND, "Ben;null;;;won;;23")) == [("G3", "wrong_value")]


def test_a_list_whose_table_is_unknown_is_taken_at_its_word():
    checked = listed(GRAND_HAND, "Ben;null;;;won;;46;x", players=())
    assert [code for _, code in slips(checked)] == ["unknown_players"]


def test_the_official_list_may_have_both_columns():
    checked = check(
        """
        ;;;;;;;;;Ada;;;Ben;;;Cem;;
        Nr.;Grundwert;mit;ohne;Hand;Bock;geschoben;+;-;Punkte;gew.;verl.;Punkte;gew.;verl.;Punkte;gew.;verl.
        1;24;1;;x;;;72;;72;1;;;;;;;
        2;Ramsch;;;;x;2;;520;;;;-520;;;;;
        3;10;;1;;x;;;80;;;;;;;-80;;1
        4;23;;;;;;23;;95;2;;;;;;;
        """,
        rules=STAMMTISCH,
    )
    assert (slips(checked), totals(checked)) == ([("F6", "wrong_value")], [118, -520, -80])


@pytest.mark.parametrize(
    ("rows", "begins"),
    [
        ("Ada;null;;won;x", "The games before this one leave no Bock deal"),
        (
            "Ada;grand Hand;1;won;\nAda;null;;won;x\nAda;null;;won;",
            "The games before this one make",
        ),
    ],
)
def test_a_wrong_mark_for_bock_says_what_was_due(rows, begins):
    sheet = f"Declarer;Game;Matadors;Result;Bock\n{rows}"
    (finding,) = findings(
        check(sheet, players=("Ada", "Ben", "Cem"), rules={"preset": "stammtisch"})
    )
    assert finding.arithmetic.startswith(begins)


def test_a_ramsch_with_only_its_points_lacks_its_mark_for_bock_like_any_game():
    rows = "Ada;grand Hand;1;won;;72\nAda;null;;won;x;46\nBen;Ramsch;;;;-60"
    sheet = f"Declarer;Game;Matadors;Result;Bock;Points\n{rows}"
    checked = check(sheet, players=("Ada", "Ben", "Cem"), rules={"preset": "stammtisch"})
    assert slips(checked) == [("E4", "wrong_value")]


def test_a_score_that_no_bock_game_has_is_read_by_its_own_missing_mark():
    rows = "Ada;grand Hand;won;72", "Ada;null;won;46;x", "Ben;diamonds;won;27"
    checked = listed(*rows, headings="Declarer;Game;Result;Points;Bock")
    assert (slips(checked), totals(checked)) == ([("E4", "wrong_value")], [118, 54, 0])


def test_a_doubled_game_may_lack_its_mark_for_bock():
    """A null of 23, doubled for Bock and for Kontra."""
    checked = listed(GRAND_HAND, "Ada;null;;;won;;46;x", "Ben;null;;Kontra;won;;92")
    assert (slips(checked), totals(checked)) == ([("H4", "wrong_value")], [118, 92, 0])


def test_without_bock_rounds_a_score_must_fit_its_mark():
    checked = listed(
        "Ben;diamonds;won;27;x", headings="Declarer;Game;Result;Points;Bock", rules=PUB
    )
    assert slips(checked) == [("D2", "no_such_score")]
