"""A place or a share of wins is compared, however it is written. A bar ends a row."""

import pytest

from tests.sheets.test_pads import check, found

# The fewest points win: Kit, Ben, Mum, Dad.
HEARTS = "Hand,Mum,Dad,Kit,Ben|1,3,17,0,6|2,26,26,0,26|3,13,4,5,4|"
EUCHRE = "Hand,Us,Them|1,4,|2,,2|3,4,|4,2,|"
SPADES = ",Owls,,Larks,|Hand,Bid,Tricks,Bid,Tricks|1,7,8,5,5|"
# With the bonuses of 50 for a game won and 40 for one that another lost: Kai 138, Uwe 114, Jan -96.
SKAT = "Nr;Uwe;Kai;Jan|1;24;;|2;;48;|3;;;-46|"


@pytest.mark.parametrize(
    ("game", "text", "cells"),
    [
        ("hearts", HEARTS + "Place,3,4,1,2", ""),
        ("hearts", HEARTS + "Place,1,4,1,2", "B5"),
        ("hearts", HEARTS + "Place,4,3,1,2", "B5 C5"),
        ("hearts", HEARTS + "Place,3rd,4th,1st,2nd", ""),
        ("hearts", HEARTS + ",third,fourth,second,first", "D5 E5"),
        ("hearts", HEARTS + ",,,Winner,", ""),
        ("hearts", HEARTS + ",,,,WINNER", "E5"),
        ("hearts", HEARTS + "Kit came first", ""),
        ("hearts", HEARTS + "Dad came first", "A5"),
        ("hearts", HEARTS + "1st: Kit|2nd place: Mum", "A6"),
        ("hearts", HEARTS + "Dad dealt first", ""),
        ("hearts", HEARTS + "Place,Village hall", ""),
        ("euchre", EUCHRE + "Place,1,2", ""),
        ("euchre", EUCHRE + "Place,2,2", "B6"),
        ("euchre", EUCHRE + "Match,1,0", ""),
        ("euchre", EUCHRE + "Match,7,0", "A6"),
        ("spades", SPADES + ",Winner,,,", ""),
        ("spades", SPADES + ",,,Winner,", "D4"),
        ("spades", SPADES + "Winner,,,x,", "A4"),
        ("skat", SKAT + "Platz;2;1;3", ""),
        ("skat", SKAT + "Platz;1;1;3", "B5"),
        ("skat", SKAT + "1. Platz Uwe", "A5"),
    ],
)
def test_places_below_the_hands(game, text, cells):
    assert found(check(game, text)) == cells


@pytest.mark.parametrize(
    ("places", "cells"), [("2,2,1,4", ""), ("3,2,1,4", ""), ("2,2,1,3", ""), ("2,3,1,3", "E3")]
)
def test_those_who_are_level(places, cells):
    assert found(check("hearts", f"Hand,Mum,Dad,Kit,Ben|1,4,4,0,18|Place,{places}")) == cells


@pytest.mark.parametrize(
    ("heading", "al", "barb", "cells"),
    [
        ("Notes", "", "Winner", ""),
        ("Notes", "Winner", "", "E2"),
        ("Notes", "Runner-up", "Champion", ""),
        ("Notes", "1st time here", "", ""),
        ("Prize", "1st", "2nd", "E2 E3"),
        ("Preis", "2. Preis", "1. Preis", ""),
        ("Preis", "3. Preis", "1. Preis", "E2"),
        ("Prize", "1", "2", ""),
        ("Last year", "1st", "2nd", ""),
    ],
)
def test_places_beside_results(heading, al, barb, cells):
    text = f"Name,Round 1,Round 2,Total,{heading}|Al,7,8,15,{al}|Barb,7,10,17,{barb}|Cy,5,8,13"
    assert found(check("euchre", text)) == cells


@pytest.mark.parametrize(
    ("heading", "shares", "cells"),
    [
        ("Pct", "1.000 .333 .000", ""),
        ("Pct", "1 0.333333333333333 0", ""),
        ("Pct", "1 0.3330 0", ""),
        ("Win %", "100 33.3 0", ""),
        ("Ratio", "100% 33% 0%", ""),
        ("Pct", "100% 50% 0%", "D9"),
        ("Pct", "1.000 .433 .000", "D9"),
        ("Pct", "1 1 0", "D9"),
    ],
)
def test_a_share_of_wins(heading, shares, cells):
    aces, kings, owls = shares.split()
    matches = "Aces,512,Kings,340|Aces,520,Kings,430|Kings,503,Owls,200|Aces,600,Owls,90"
    table = f"Team,W,L,{heading}|Aces,3,0,{aces}|Kings,1,2,{kings}|Owls,0,2,{owls}"
    assert found(check("spades", f"Team 1,Score 1,Team 2,Score 2|{matches}||{table}")) == cells
