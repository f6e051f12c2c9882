"""Which game and layout a file is taken for, where it could be several."""

import pytest

from cardref import registry
from cardref.sheets.checking import Checker
from cardref.sheets.errors import UnreadableFile
from cardref.sheets.files.writing import FileType, written
from cardref.sheets.pile import File
from cardref.sheets.tables import tables_to_save
from tests.support.games import SHEET_GAMES

PAD = "Hand,Ida,Jan,Kim,Lou\n1,4,14,0,8\n2,13,6,6,1"
SKAT = "Declarer,Game,Points\nIda,Herz mit 1,20\nJan,Null,23\nKim,Karo ohne 2,-54"
MATCH = "Team 1,Score 1,Team 2,Score 2\n{},500,{},20"


def check(*texts, game=None, **named):
    files = [File(f"{at}.csv", text.encode()) for at, text in enumerate(texts)]
    files += (File(f"{name}.csv", text.encode()) for name, text in named.items())
    return checker(game).check(files)


def checker(game):
    return Checker(SHEET_GAMES, game and registry.sheets_of(registry.game_named(game)))


def codes(checked):
    return [each.code for sheet in checked.sheets for each in sheet.findings]


def refusals(*texts, **asked):
    with pytest.raises(UnreadableFile) as raised:
        check(*texts, **asked)
    return raised.value.errors


def test_a_pad_alone_asks_for_its_game():
    assert [each.code for each in refusals(PAD)] == ["which_game"]


def test_a_later_file_may_show_the_game():
    checked = check("No,Ida,Jan,Kim\n1,48,,\n2,,-36,", SKAT)
    points = {each.name: each.game_points for each in checked.standings}
    assert (checked.game, points) == ("skat", {"Ida": 68, "Jan": -13, "Kim": -54})


@pytest.mark.parametrize(
    "text",
    ["Name,R1,R2\nIda,7,4\nJan,5,2", "Game,Player,Score\n1,Ida,7\n1,Jan,5\n2,Ida,4\n2,Jan,2"],
)
def test_names_down_the_page_are_results(text):
    checked = check(text, game="euchre")
    assert [(each.name, each.total) for each in checked.standings] == [("Ida", 11), ("Jan", 7)]
    assert "by_points" in [each.code for each in checked.verdict]


def test_a_refusal_says_what_each_heading_was_taken_for():
    (said,) = refusals("Nr,Wer,Farbe,Punkte\n1,Ida,Herz,20", game="skat")
    assert said.params["found"] == ("Nr", "Wer", "Farbe", "Punkte")
    assert said.params["taken"] == ("number", None, "game", "points")
    assert said.params["missing"] == ("declarer",)


def test_a_spades_sheet_is_never_told_of_skats_columns():
    (said,) = refusals("Player,Game,Base value\nIda,Herz,ten", game="spades")
    assert "Skat" not in said.message


@pytest.mark.parametrize(("row", "found"), [("Winner,,,x,", []), ("Winner,,x,,", ["unread_row"])])
def test_a_tick_for_the_winner_is_compared(row, found):
    assert codes(check(f"{PAD}\n{row}", game="hearts")) == found


def test_a_files_name_may_give_its_round():
    twice = {"round-1-a": MATCH.format("Aces", "Owls"), "round-1-b": MATCH.format("Aces", "Kings")}
    assert codes(check(**twice)) == ["two_tables"]
    assert codes(check(*twice.values())) == []


def test_a_list_that_is_shorter_than_another_of_its_round_is_named():
    longer = "Round 1\nNo,Ada,Ben,Cem\n1,48,,\n2,,18,\n3,,,23"
    checked = check(longer, "Round 1\nNo,Ida,Jan,Kim\n1,20,,\n2,,36,", game="skat")
    (short,) = (each for each in checked.verdict if each.code == "short_list")
    assert short.params["names"] == ("Ida", "Jan", "Kim")


def test_the_workbook_that_a_check_saved_is_skipped_and_named():
    first = check(PAD, game="hearts")
    saved = File("out.xlsx", written(tables_to_save(first, "de"), FileType.XLSX, "de"))
    again = checker("hearts").check([saved, File("0.csv", PAD.encode())])
    assert again.standings == first.standings
    assert [each.file for each in again.skipped] == ["out.xlsx"]
