"""Sheets that are each right in themselves may still be no tournament."""

import pytest

from cardref.sheets.accounting.names import near_names
from tests.sheets.skat_checks import check, figures, slips

MATCH = "Round;Team 1;Score 1;Team 2;Score 2"
LEAGUE = ["1;Larks;503;Moles;410", "1;Newts;288;Otters;521", "2;Larks;515;Otters;77"]
HANDS = (
    "Hand;Larks bid;Larks tricks;Larks score;Moles bid;Moles tricks;Moles score\n"
    "1;5;5;50;7;8;71\n2;9;8;-90;4;5;41\n3;6;6;60;7;7;70"
)


def matches(*rows):
    return "\n".join([MATCH, *rows])


def table(title, *names, points=23):
    """Each wins a null; the last of them is written with `points`."""
    games = [f"{name};null;won;23" for name in names[:-1]] + [f"{names[-1]};null;won;{points}"]
    return "\n".join([title, "Declarer;Game;Result;Points", *games])


def codes(checked):
    return [code for _, code in slips(checked)]


@pytest.mark.parametrize(
    ("first", "second", "is_found"),
    [
        ("Series 1, Table 1", "Series 1, Table 2", True),
        ("Date 3.1.2026, Table 1", "Date 03.01.26, Table 2", True),
        ("Series 1, Table 1", "Series 2, Table 2", False),
        ("Date 3.1.2026, Series 1", "Date 10.1.2026, Series 1", False),
        ("Series 1, Round 1", "Series 1, Round 2", False),
        ("Table 1", "Table 2", False),
        ("Club night", "Club night", False),
    ],
)
def test_nobody_sits_at_two_tables_in_one_round(first, second, is_found):
    checked = check(table(first, "Ida", "Jan", "Kim"), table(second, "Lou", "Max", "Ida"))
    assert (codes(checked), checked.complete) == (["two_tables"] * is_found, not is_found)


@pytest.mark.parametrize(
    ("rows", "found"),
    [
        (["2;Moles;500;Larks;20"], ["two_tables"]),
        ([";Moles;500;Larks;20"], ["two_tables"]),
        (["2;Larks;;bye"], ["two_tables"]),
        (["2;Otters;500;Larks;20"], []),
        (["Group A;Larks;500;Newts;20", "Group A;Larks;510;Moles;30"], []),
    ],
)
def test_nor_does_a_team_though_it_may_meet_the_same_one_again(rows, found):
    assert codes(check(matches(*LEAGUE, *rows))) == found


def test_a_game_on_a_sheet_of_its_own_is_in_its_titles_round():
    assert codes(check(matches(*LEAGUE), f"Round 2\n{HANDS}")) == ["two_tables"]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Otters", "Oters"),
        ("Otters", "Ottres"),
        ("Otters", "The Otters"),
        ("Jürgen", "Juergen"),
        ("Ida Lund", "Lund, Ida"),
        ("Night Larks", "Night-Larks"),
        ("Annegret Schmidt", "Anegret Schmitt"),
        ("Otters 2", "Oters 2"),
    ],
)
def test_a_name_that_is_nearly_anothers_and_never_in_its_round_is_found(one, other):
    rows = [f"1;{one};500;Moles;20", f"2;{other};510;Moles;30"]
    checked = check(matches(*rows))
    assert (slips(checked), checked.complete) == ([("B3", "similar_names")], False)
    assert check(matches(*rows), players=[one, other]).agrees
    assert check(matches(*rows, f"2;{one};520;Newts;40")).agrees


@pytest.mark.parametrize(
    "names",
    [
        ("Otters 1", "Otters 2"),
        ("Otters", "Otters II"),
        ("Team A", "Team B"),
        ("Ida L.", "Ida M."),
        ("A. Lund", "B. Lund"),
        ("Jan jr", "Jan sr"),
        ("Tim", "Tom"),
    ],
)
def test_names_that_differ_in_a_number_or_an_initial_are_two(names):
    assert list(near_names(names)) == []


def test_a_misspelling_is_found_among_thousands_of_names():
    letters = "bdgkmp"
    names = ["".join(f"{letters[n // 6**at % 6] * 2}a" for at in range(4)) for n in range(6**4)]
    names = [name[:11] for name in names]
    assert list(near_names(names)) == []
    assert {"z" + names[700][1:], names[700]} in map(
        set, near_names([*names, "z" + names[700][1:]])
    )


def test_a_near_name_that_makes_three_players_four_is_found_unless_both_are_named():
    text = table("", "Ida", "Jens", "Kim", "Jens", "Jenz")
    assert slips(check(text)) == [("A6", "similar_names")]
    assert check(text, players=["Jens", "Jenz"]).agrees


@pytest.mark.parametrize(
    "text", [table("", "Ida", "Jan", "Kim"), HANDS, matches(*LEAGUE)], ids=["list", "game", "table"]
)
def test_a_copy_is_found_and_counts_once(text):
    checked = check(text, text)
    assert (codes(checked), checked.standings) == (["duplicate_list"], check(text).standings)


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    ("old", "new"),
    [
        (table("Series 1", "Ida", "Jan", "Kim", points=32), table("Series 1", "Ida", "Jan", "Kim")),
        (table("", "Ida", "Jan", "Kim"), table("", "Ida", "Jan", "Kim", "Jan")),
        (HANDS.replace("6;6;60;7;7", "6;7;60;7;6"), HANDS),
        (matches(*LEAGUE), matches(*LEAGUE, "2;Moles;500;Newts;20")),
    ],
    ids=["a slip put right", "a game added", "tricks put right", "a match added"],
)
def test_a_corrected_sheet_counts_in_place_of_the_old(old, new, order):
    checked = check(*[old, new][::order])
    assert "duplicate_list" in codes(checked)
    assert checked.standings == check(new).standings


def test_the_same_games_in_another_series_are_another_list():
    lists = (table(f"Series {number}", "Ida", "Jan", "Kim") for number in (1, 2))
    checked = check(*lists)
    assert (checked.agrees, figures(checked)["Ida"]) == (True, 2 * 73)


@pytest.mark.parametrize(
    ("title", "row"), [("", "Larks;20;Moles;182"), ("Round 3", "Larks;500;Moles;1")]
)
def test_a_game_that_is_also_in_a_table_of_matches_counts_once(title, row):
    checked = check(matches(f"3;{row}"), f"{title}\n{HANDS}")
    assert (codes(checked), figures(checked, "wins")) == (["same_match"], {"Moles": 1, "Larks": 0})


def order_of(*rows):
    checked = check(matches(*LEAGUE), matches(*rows))
    assert checked.agrees
    return [(each.name, each.reached) for each in checked.standings]


@pytest.mark.parametrize(("semi", "final"), [("Semi-final", "Final"), ("Halbfinale", "Endspiel")])
def test_a_knockout_ranks_by_how_far_a_team_got(semi, final):
    semis = [f"{semi};Larks;500;Moles;20", f"{semi};Newts;510;Otters;30"]
    played = [*semis, f"{final};Larks;400;Newts;520"]
    assert order_of(*played) == [
        ("Newts", final),
        ("Larks", final),
        ("Otters", semi),
        ("Moles", semi),
    ]
    third = order_of(*played, "Third place;Moles;505;Otters;40")
    assert [name for name, _ in third] == ["Newts", "Larks", "Moles", "Otters"]
    assert [name for name, _ in order_of(*semis)] == ["Larks", "Newts", "Otters", "Moles"]


def test_a_final_on_a_sheet_of_its_own_decides_too():
    checked = check(matches(*LEAGUE), f"Spring cup, final\n{HANDS}")
    first, second, *_ = checked.standings
    assert (first.name, second.name, second.decided_by) == ("Moles", "Larks", None)


def test_who_is_knocked_out_does_not_play_on():
    checked = check(matches("Semifinal;Larks;500;Moles;20", "Final;Moles;510;Newts;30"))
    assert slips(checked) == [("B3", "already_out")]
