"""Games of which a sheet has only the final scores. A bar ends a row."""

import pytest

from cardref.sheets.errors import UnreadableFile
from cardref.sheets.layout import Figures
from tests.sheets.test_pads import check, found

MATCHES = "Team 1,Score 1,Team 2,Score 2|Owls,10,Larks,4|Moles,6,Newts,11|"
TALLY = "Game,Owls,Larks|1,10,7|2,6,10|3,10,7|"


def notes(checked):
    return [(each.code, each.cell) for each in checked.sheets[0].notes]


def records(checked):
    return [(each.name, each.wins, each.points_for) for each in checked.standings]


@pytest.mark.parametrize(("scores", "cells"), [("10,Moles,11", "B4"), ("9,Moles,13", "")])
def test_only_one_side_reaches_the_target_in_euchre(scores, cells):
    assert found(check("euchre", f"{MATCHES}Owls,{scores}")) == cells


def test_a_match_that_stops_short_is_noted_unless_most_do():
    assert notes(check("euchre", f"{MATCHES}Owls,1,Moles,4")) == [("game_not_ended", "B4")]
    timed = f"{MATCHES}Owls,1,Moles,4|Larks,7,Newts,3|Owls,5,Newts,8"
    assert notes(check("euchre", timed)) == []


def test_a_pad_may_have_a_row_for_each_game():
    checked = check("euchre", TALLY + "Total,26,24|Wins,2,1")
    assert (checked.agrees, records(checked)) == (True, [("Owls", 2, 26), ("Larks", 1, 24)])


def test_the_fewest_points_win_a_tally_of_hearts():
    checked = check("hearts", "Game,Ann,Bob,Cy,Di|1,101,40,62,57|2,30,104,51,49")
    assert [(name, points) for name, _, points in records(checked)] == [
        ("Di", 106),
        ("Cy", 113),
        ("Ann", 131),
        ("Bob", 144),
    ]


@pytest.mark.parametrize(
    ("text", "cells"),
    [
        (TALLY + "Total,26,25", "A5"),
        (TALLY + "Winner: Larks", "A5"),
        (TALLY + "4,10,", "C5"),
        ("Game,Owls,Larks|1,,7|2,6,10|3,10,7", "B2"),
        (TALLY + "4,100,3", "B5"),
        (TALLY + "3,10,7", "A5 B5"),
        (TALLY + "Penalty,2,", "A5"),
        ("Game,Owls,Larks,Winner|1,10,7,Owls|2,6,10,Larks", ""),
        ("Game,Owls,Larks,Winner|1,10,7,Owls|2,6,10,Owls", "D3"),
        ("Owls,Larks|10,7|6,10|10,7", "A4"),
    ],
)
def test_slips_in_a_tally(text, cells):
    assert found(check("euchre", text)) == cells


def test_big_hands_are_no_games():
    """A gin with 80 of deadwood against it scores 105 by itself."""
    assert found(check("gin-rummy", "Hand,Ann,Bob|1,105,|2,,102")) == "C3"


@pytest.mark.parametrize("owner", ["Winner score,Loser,Loser", "Winner's score,Loser,Loser's"])
def test_the_winners_score(owner):
    checked = check("euchre", f"Winner,{owner} score|Owls,10,Larks,4")
    assert records(checked) == [("Owls", 1, 10), ("Larks", 0, 4)]


EVENINGS = "Date,Mum,Dad,Winner|1 May,112,64,Mum|2 May,38,105,Dad|3 May,120,14,M|"


@pytest.mark.parametrize(
    ("footer", "cells"),
    [
        ("Season total,270,183", ""),
        ("Season total,270,193", "A5"),
        (",270,183", ""),
        (",260,183", "B5"),
        ("Total,270,183,Mum", ""),
        ("Total,270,183,Dad", "D5"),
        ("Place,1,2", ""),
        ("Difference,87,-87", ""),
        ("Average,90,61", "A5"),
        ("High score,120,105", "A5"),
        ("Games played,3,3", ""),
        ("Wins,2,1", ""),
        ("Wins,4,2", "A5"),
        ("Mum leads 2-1", ""),
        ("Mum leads 3-1", "A5"),
        ("Dad leads 2:1", "A5"),
        ("Mum wins by 87", ""),
        ("Mum wins by 97", "A5"),
        ("Meister: Dad", "A5"),
        ("Runner-up: Dad|Loser: Dad", ""),
        ("Runner-up: Mum|Loser: Mum", "A5 A6"),
    ],
)
def test_a_footer_is_no_game(footer, cells):
    checked = check("gin-rummy", EVENINGS + footer)
    assert (found(checked), records(checked)) == (cells, [("Mum", 2, 270), ("Dad", 1, 183)])


@pytest.mark.parametrize(
    ("top", "margin", "footer"),
    [
        ("Cards", ("1", "2"), "Platz,2.,3.,1."),
        ("Dealer", ("Ann", "Bob"), "Place,2,3,1"),
        ("Dealer", ("Ann", "Bob"), "Total,12,11,20|Standing,2,3,1"),
    ],
)
def test_nor_is_it_a_hand(top, margin, footer):
    text = f"{top},Ann,Bob,Cy|{margin[0]},11,0,10|{margin[1]},1,11,10|{footer}"
    checked = check("oh-hell", text, figures=Figures.HAND)
    assert [(name, points) for name, _, points in records(checked)] == [
        ("Cy", 20),
        ("Ann", 12),
        ("Bob", 11),
    ]


def test_a_win_may_be_shared():
    text = "Game,Ann,Bob,Cy,Di,Won by|1,45,102,67,20,Di|2,104,33,58,65,Bob|3,71,44,101,44,Bob & "
    assert (found(check("hearts", text + "Di")), found(check("hearts", text + "Ann"))) == ("", "F4")


@pytest.mark.parametrize(
    ("top", "margin", "footer"),
    [
        ("Dealer", "Mum Dad Mum", "Knocks,2,1"),
        ("Dealer", "Pat Lee Pat", "Knocks,2,1"),
        ("Suit", "Hearts Spades Hearts", "Knocks,2,1"),
        ("Day", "Mon Tue Wed", "Knocks,35,"),
        ("Host", "Smiths Jones Millers", "Diff,43,"),
    ],
)
def test_a_word_that_is_unlike_its_column_labels_a_footer(top, margin, footer):
    hands = "{},25,|{},,12|{},30,".format(*margin.split())
    checked = check("gin-rummy", f"{top},Mum,Dad|{hands}|{footer}", figures=Figures.HAND)
    assert records(checked) == [("Mum", 1, 55), ("Dad", 0, 12)]


@pytest.mark.parametrize(("last", "agrees"), [("360", True), ("350", False)])
def test_sums_between_the_games_are_no_games(last, agrees):
    games = "Host,Mum,Dad|Al,104,60|Bo,35,112|Cy,120,88|Now,259,260|Di,101,20"
    checked = check("gin-rummy", f"{games}|Now,{last},280")
    assert (checked.agrees, records(checked)) == (agrees, [("Mum", 3, 360), ("Dad", 1, 280)])


@pytest.mark.parametrize("label", ["Games", "Total", ""])
def test_swapped_wins_do_not_pass_as_losses_or_places(label):
    assert check("euchre", f"{TALLY}{label},2,1").agrees
    assert not check("euchre", f"{TALLY}{label},1,2").agrees


def test_games_may_run_on():
    text = "Game,Ann,Bob,Cy,Di|1,45,102,61,52|2,149,172,109,90|3,215,258,217,194"
    with pytest.raises(UnreadableFile) as raised:
        check("hearts", text)
    assert raised.value.errors[0].code == "which_figures"
    checked = check("hearts", text, figures=Figures.RUNNING)
    assert records(checked) == [("Di", 1, 194), ("Ann", 2, 215), ("Cy", 0, 217), ("Bob", 0, 258)]


@pytest.mark.parametrize(
    ("footer", "cells"),
    [
        ("Weekly total,163,173,336", ""),
        ("Tischsumme,163,183,336", "C5"),
        ("High score,60,70,", "A5"),
        ("Club,163,173,336", "A5"),
        ("Total Recall,50,50,100", ""),
    ],
)
def test_a_footer_of_results_is_no_entrant(footer, cells):
    text = "Player,Week 1,Week 2,Total|Al,55,61,116|Bo,48,70,118|Cy,60,42,102|"
    checked = check("euchre", text + footer)
    assert found(checked) == cells
    assert not checked.agrees or checked.standings[0].name == "Bo"


def test_dealers_may_go_by_their_seats():
    assert check("euchre", "Dealer,Us,Them|N,1,|E,,2|S,4,|W,,1|Total,5,3").agrees


def test_sums_without_a_label_may_look_like_a_game():
    checked = check("spades", "Ann,Bob|528,-59|-21,504|507,445")
    assert (checked.agrees, records(checked)) == (True, [("Ann", 1, 507), ("Bob", 1, 445)])


def test_two_days_may_end_alike():
    assert records(check("euchre", "Date,Us,Them|1 May,10,4|2 May,10,4"))[0] == ("Us", 2, 20)


def test_each_score_that_is_too_high_is_found():
    assert found(check("euchre", f"{MATCHES}Owls,100,Moles,40")) == "B4 D4"


def test_sums_are_found_in_their_own_row_above_an_empty_line_of_the_form():
    text = "No.,Player,Week 1,Week 2|1,Al,55,61|2,Bo,48,70|3,Cy,60,42|,Club,163,173|4,Di"
    assert found(check("euchre", text)) == "B5"
