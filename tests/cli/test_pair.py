"""`cardref pair`."""

import json
from pathlib import Path

import pytest

MATCHES = "Round,Team 1,Score 1,Team 2,Score 2\n"
# All have one result, so the margins make the seeds: Aces, Bees, Cats, Dogs, Eels, Fish.
LEAGUE = MATCHES + "1,Aces,500,Fish,100\n1,Bees,500,Eels,200\n1,Cats,500,Dogs,300\n"
BYES = "Quarterfinal,Aces,,bye,\nQuarterfinal,Bees,,bye,\n"
FIRST, SECOND = "Quarterfinal,Dogs,100,Eels,500\n", "Quarterfinal,Cats,500,Fish,100\n"
DRAW = ("entries.csv", "--game", "skat", "--seed", "1", "--format", "csv", "--out", "out")


@pytest.fixture
def pair(cardref):
    """With the files that are given by keyword. Gives the reply, or the complaint."""

    def run(*flags, game="spades", **files):
        for name, text in files.items():
            Path(f"{name}.csv").write_text(text, "utf-8")
        paths = [f"{name}.csv" for name in files]
        _, out, err = cardref("pair", *paths, *flags, "--game", game, "--json")
        return err or json.loads(out)

    names = ["Ada", "Ben", "Cem", "Dee", "Eli", "Fay", "Fay", "Gus"]
    lines = (f"{n},{name},{'x' * (name == 'Gus')}\n" for n, name in enumerate(names, 1))
    Path("entries.csv").write_text("No.,Name,Withdrawn\n" + "".join(lines), "utf-8")
    return run


def test_the_first_round_is_drawn_from_the_entry_list(pair):
    seated = pair("entries.csv", game="skat")
    assert (seated["round"], seated["system"]) == ("Series 1", "draw")
    four, three = seated["tables"]
    assert len(four) == 4
    assert sorted(four + three) == ["Ada", "Ben", "Cem", "Dee", "Eli", "Fay (6)", "Fay (7)"]


@pytest.mark.usefixtures("pair")
def test_a_sheet_that_is_written_in_is_replaced_only_by_force(cardref):
    assert cardref("pair", *DRAW)[0] == cardref("pair", *DRAW)[0] == 0
    first, second = sorted(Path("out").iterdir())
    empty = second.read_bytes()
    second.write_bytes(empty + b"37,24\n")
    first.unlink()
    status, out, err = cardref("pair", *DRAW)
    assert (status, out, first.exists()) == (2, "", False)
    assert "--force" in err
    assert second.read_bytes() == empty + b"37,24\n"
    assert cardref("pair", *DRAW, "--force")[0] == 0
    assert second.read_bytes() == empty


def test_later_rounds_go_by_rank_without_a_rematch(pair):
    seated = pair(league=LEAGUE)
    assert seated["round"] == "Round 2"
    assert seated["tables"] == [["Aces", "Bees"], ["Cats", "Eels"], ["Dogs", "Fish"]]


def test_a_round_of_which_only_the_byes_are_written_is_seated_again(pair):
    flags = ("--system", "knockout", "--top", "6")
    seated = pair(*flags, "--out", "out", league=LEAGUE)
    assert (seated["round"], seated["byes"]) == ("Quarterfinal", ["Aces", "Bees"])
    assert seated["tables"] == [["Dogs", "Eels"], ["Cats", "Fish"]]
    again = pair("out", *flags, league=LEAGUE)
    assert again | {"seed": ""} == seated | {"seed": ""}


def test_a_knockout_goes_on_to_its_winner(pair):
    played = LEAGUE + BYES + FIRST + SECOND
    assert pair(all=played)["tables"] == [["Aces", "Eels"], ["Bees", "Cats"]]
    played += "Semifinal,Aces,1,Eels,500\nSemifinal,Bees,500,Cats,1\n"
    final = pair(all=played)
    assert (final["round"], final["tables"]) == ("Final", [["Bees", "Eels"]])
    assert "Only Eels is left" in pair(all=played + "Final,Bees,1,Eels,500\n")


def test_only_the_top_go_on(pair):
    seated = pair("--system", "knockout", "--top", "4", league=LEAGUE)
    assert (seated["tables"], seated["byes"]) == ([["Aces", "Dogs"], ["Bees", "Cats"]], [])


def test_a_missing_match_is_no_bye(pair):
    assert "Cats and Fish have no result yet" in pair(all=LEAGUE + BYES + FIRST)
    assert "how many began" in pair(all=LEAGUE + FIRST)
    assert "Cats and Fish have no result yet" in pair("--top", "6", all=LEAGUE + FIRST)


def test_a_table_that_is_still_playing_holds_up_the_next_round(pair):
    pair("--out", "out", "--format", "csv", league=LEAGUE)
    with Path("out/round-2-table-1.csv").open("a", encoding="utf-8") as sheet:
        sheet.write("1,7,7,,,,6,6,,,\n")
    assert "round-2-table-2.csv has no result yet" in pair("out", league=LEAGUE)


def test_individuals_are_never_paired_as_if_they_were_teams(pair):
    played = MATCHES + "1,Ada & Ben,10,Cem & Dee,4\n2,Ada & Cem,10,Ben & Dee,6\n"
    ((one, _, partner, _),) = pair(game="euchre", all=played)["tables"]
    assert {one, partner} in ({"Ada", "Dee"}, {"Ben", "Cem"})
    assert "only the progressive" in pair("--system", "by_rank", game="euchre", all=played)


def test_totals_alone_seat_by_rank_but_make_no_draw(pair):
    totals = "Name,Round 1,Total\nAda,60,60\nBen,20,20\nCem,100,100\nDee,28,28\n"
    assert pair(game="hearts", all=totals)["tables"] == [["Ben", "Dee", "Ada", "Cem"]]
    assert "add a column Table" in pair("--system", "draw", game="hearts", all=totals)


def test_a_row_that_cannot_be_read_must_be_mended_first(cardref):
    Path("league.csv").write_text(LEAGUE.replace("200", "2oo"), "utf-8")
    status, out, _ = cardref("pair", "league.csv", "--game", "spades", "--out", "out")
    assert (status, Path("out").exists()) == (1, False)
    assert out.endswith("The next round is not seated until that is mended.\n")


def test_a_knockout_at_larger_tables_has_the_number_of_the_next_round(pair):
    first = "Declarer,Game,Matadors,Result\nAda,hearts,2,won\nBen,grand,1,won\nCem,null,,lost\n"
    assert pair("--system", "knockout", game="skat", first=first)["round"] == "Series 2"
