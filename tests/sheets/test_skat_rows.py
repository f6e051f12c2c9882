"""Skat, a row for each game: what its headings and cells mean."""

import pytest

from cardref.engine.errors import ImpossibleState
from cardref.sheets.errors import UnreadableFile
from tests.sheets.skat_checks import PUB, check, figures, findings, notes, said, slips

THREE = ("Ada", "Ben", "Cem")
HEADINGS = "Declarer;Game;Matadors;Level;Result;Card points;Points;Bid"


def game(row, headings=HEADINGS, **options):
    return check(f"{headings}\n{row}", players=THREE, **options)


def score(row, headings=HEADINGS, **options):
    """What Ada scores by a row in which nothing is wrong."""
    checked = game(row, headings, **options)
    assert (slips(checked), checked.agrees) == ([], True)
    return figures(checked, "game_points")["Ada"]


@pytest.mark.parametrize(
    ("names", "base"),
    [
        ("clubs Kreuz Eichel ♣ ♣\ufe0f 12 KREUZ", 12),
        ("spades Pik Grün Gruen ♠ 11", 11),
        ("hearts Herz Rot ♥ ♡ 10", 10),
        ("diamonds Karo Schellen ♦ 9", 9),
        ("grand 24", 24),
    ],
)
def test_a_game_is_its_name_in_either_pack_or_its_base_value(names, base):
    assert {score(f"Ada;{name};2;;won") for name in names.split()} == {3 * base}


@pytest.mark.parametrize(
    ("row", "points"),
    [
        ("null;;", 23),
        ("Null;0;Einfach", 23),
        ("Null Hand;;", 35),
        ("null;;ouvert", 46),
        ("23;;Hand offen", 59),
        ("35;;", 35),
        ("46;;offen", 46),
        ("59;;Hand", 59),
        ("Herz;-2;", 30),
        ("Herz;ohne 2;", 30),
        ("Herz;without 2;", 30),
        ("Herz;o.2;", 30),
        ("Herz;+2;Einfach", 30),
        ("Herz;mit 2;Hand", 40),
        ("Herz Hand;2;", 40),
        ("Herz;2;Schneider", 40),
        ("Herz;2;Schwarz", 50),
        ("Herz;2;Schneider, Schwarz", 50),
        ("Herz;2;Hand + Schneider ang.", 60),
        ("Herz;2;Schneider announced", 60),
        ("Herz;2;Schwarz angesagt", 80),
        ("Herz;2;offen", 90),
    ],
)
def test_matadors_and_levels_make_the_value(row, points):
    assert score(f"Ada;{row};won") == points
    assert score(f"Ada;{row};lost") == -2 * points


def test_after_a_missed_announcement_only_the_announced_levels_count():
    row = "Ada;Herz;2;Hand Schneider angesagt Schwarz"
    assert (score(f"{row};won"), score(f"{row};lost")) == (70, -120)


def test_a_result_is_a_word_or_its_first_letter():
    said = "won W gewonnen G gew. lost L verloren V verl."
    assert [score(f"Ada;Herz;1;;{each}") for each in said.split()] == [20] * 5 + [-40] * 5


@pytest.mark.parametrize(
    ("headings", "row", "points"),
    [
        ("Player;Contract;Matadors;Status;Score", "Ada;hearts;1;W;20", 20),
        ("Spieler;Farbe;Spitzen;Gewinnstufe;Ergebnis", "Ada;Herz;1;Hand;G", 30),
        ("Spiel;Alleinspieler;Grundwert;Spitzen;Stufe;Augen", "9;Ada;10;1;;61", 20),
        ("Spieler;Spiel;mit;ohne;Ergebnis", "Ada;Herz;;3;G", 40),
        ("Player;Game;With;Without;Result", "Ada;Herz;3;;won", 40),
        ("Spieler;Spiel;mit/ohne;Spitzen;Ergebnis", "Ada;Herz;ohne;3;G", 40),
        ("Player;Game;Matadors;Hand;Schneider;Schwarz;Result", "Ada;Herz;1;x;ja;;won", 40),
        ("Player;Game;Matadors;Hand;Schneider;Schwarz;Result", "Ada;Herz;1;0;TRUE;1;won", 40),
        ("Player;Game;Matadors;Schneider;angesagt;Result", "Ada;Herz;1;yes;yes;won", 50),
        ("Player;Game;Matadors;Schwarz ang.;Ouvert;Result", "Ada;Herz;1;x;;won", 70),
        ("Spieler;Spiel;Spitzen;Augen;Reizwert", "Ada;Herz;1;70;24", -60),
        ("Spieler;Spiel;Spitzen;Ergebnis;Bockrunde", "Ada;Herz;1;G;x", 40),
        ("Player;Game;Matadors;Result;Bock", "Ada;Herz;1;W;2", 80),
        ("Player;Game;Matadors;Result;Kontra;Re", "Ada;Herz;1;L;x;", -80),
        ("Player;Game;Matadors;Result;Kontra;Re", "Ada;Herz;1;L;x;x", -160),
        ("Player;Game;Result;Points", "Ada;Herz;won;40", 40),
    ],
)
def test_each_heading_has_its_meaning(headings, row, points):
    assert score(row, headings, rules={"kontra": True}) == points


@pytest.mark.parametrize(
    ("card_points", "points"), [(30, -60), (31, -40), (60, -40), (61, 20), (89, 20), (90, 30)]
)
def test_card_points_stand_in_for_the_result(card_points, points):
    assert score(f"Ada;Herz;1;{card_points}", "Player;Game;Matadors;Card points") == points


def test_the_written_score_settles_a_schwarz_that_card_points_leave_open():
    headings = "Player;Game;Matadors;Card points;Points"
    assert [score(f"Ada;Herz;1;120;{each}", headings) for each in (30, 40)] == [30, 40]
    assert slips(game("Ada;Herz;1;120;", headings)) == [("D2", "not_written")]


def test_card_points_never_give_a_nulls_result():
    assert slips(game("Ada;null;;;;0")) == [("E2", "not_written")]
    assert score("Ada;null;;;won;14") == 23


@pytest.mark.parametrize(
    ("row", "points", "could_be"),
    [
        ("1;;lost;69;-40", -40, "an overbid, a foul or a concession"),
        ("1;Schneider;won;66;30", 30, "an overbid, a foul or a concession"),
        ("1;Schwarz;won;110;40", 40, "an overbid, a foul or a concession"),
        ("1;;won;60;20", 20, "conceded or fouled"),
        ("1;;won;95;20", 20, "a foul or a concession"),
        ("1;;won;121;20", 20, "only 120"),
    ],
)
def test_card_points_that_contradict_the_result_are_the_finding(row, points, could_be):
    checked = game(f"Ada;Herz;{row}")
    (found,) = findings(checked)
    assert (found.cell, found.code, checked.complete) == ("F2", "wrong_card_points", True)
    assert could_be in found.message
    assert figures(checked, "game_points")["Ada"] == points


def test_an_announcement_or_a_bid_explains_a_loss_with_enough_card_points():
    assert score("Ada;Herz;1;Hand Schneider angesagt;lost;69;-100") == -100
    assert score("Ada;Herz;1;;lost;69;-60;24") == -60


@pytest.mark.parametrize("result", ["lost;69", "lost;", "lost;50", ";69"])
def test_without_a_bid_a_loss_at_a_higher_multiple_is_an_overbid(result):
    row = f"Ada;Herz;1;;{result};-60"
    assert score(row) == -60
    assert ("G2", "overbid") in notes(game(row))


@pytest.mark.parametrize("row", ["lost;;-50", "lost;;-20", "lost;;-60;18", "won;;-60", ";69;-40"])
def test_any_other_loss_is_a_slip(row):
    assert slips(game(f"Ada;Herz;1;;{row}")) == [("G2", "wrong_value")]


def test_a_win_that_does_not_reach_its_bid_is_one_slip():
    assert slips(game("Ada;Herz;1;;won;70;20;24")) == [("G2", "wrong_value")]
    assert slips(game("Ada;Herz;1;;won;70;-60;24")) == [("E2", "overbid")]


def test_a_wrong_score_has_both_figures_and_the_arithmetic():
    (found,) = findings(game("Ada;Kreuz;2;Hand;won;;36"))
    assert (found.cell, found.claimed, found.actual, found.carried) == ("G2", 36, 48, False)
    assert found.arithmetic.startswith("With 2, game 3, hand 4, times clubs 12: 48.")


@pytest.mark.parametrize(
    ("row", "points"),
    [
        ("Ada;Ramsch;;;69;;-69", -69),
        ("Ada;Ramsch;0;lost;138;;", -138),
        ("Ada;Ramsch;;;69;x;-138", -138),
        ("Ada;Ramsch;;won;120;;120", 120),
        ("Ada;Ramsch;;;;x;-138", -138),
    ],
)
def test_a_ramsch_has_its_loser_and_what_he_loses(row, points):
    headings = "Player;Game;Matadors;Result;Card points;Bock;Points"
    assert score(row, headings, rules=PUB) == points
    assert figures(game(row, headings, rules=PUB), "games_lost")["Ada"] == 0


def test_a_ramsch_may_have_two_losers():
    checked = game("Ada & Cem;Ramsch;;;;45;-45", rules=PUB)
    assert (checked.agrees, figures(checked)) == (True, {"Ada": -45, "Ben": 0, "Cem": -45})


def test_a_ramsch_or_a_kontra_without_its_option_names_it():
    checked = game("Ada;Ramsch;;;;69\nAda;Herz;1;Kontra;won")
    ramsch, kontra = findings(checked)
    assert 'such as "Pub"' in checked.sheets[0].notes[-1].message
    assert (ramsch.cell, kontra.cell) == ("B2", "D3")
    assert '"When all pass"' in ramsch.message
    assert '"Kontra and Re"' in kontra.message


@pytest.mark.parametrize("row", [";passed", "-;eingepasst;-;-;-;-;0", "eingepasst", ";;;;passed"])
def test_a_deal_passed_in_is_a_row_that_scores_nothing(row):
    checked = game(row)
    assert (checked.agrees, checked.sheets[0].totals) == (True, ((0, 0, 0),))


def test_losses_that_all_lack_their_sign_are_a_custom_and_one_is_a_slip():
    losses = "Ada;Herz;1;;lost;;40\nAda;Pik;1;;lost;;"
    assert score(f"{losses}44") == -84
    assert (None, "unsigned_losses") in notes(game(f"{losses}44"))
    assert slips(game(f"{losses}-44")) == [("G2", "wrong_value")]


@pytest.mark.parametrize(
    ("row", "cell", "code"),
    [
        ("Ada;Hertz;1;;won", "B3", "unreadable_cell"),
        ("Ada;Herz;two;;won", "C3", "unreadable_cell"),
        ("Ada;Herz;1;Fuß;won", "D3", "unreadable_cell"),
        ("Ada;Herz;1;;maybe", "E3", "unreadable_cell"),
        ("Ada;Herz;1;;;many", "F3", "unreadable_cell"),
        ("Ada;13;1;;won", "B3", "unknown_base"),
        ("Ada;;1;;won", "B3", "not_written"),
        ("Ada;Herz;;;won", "C3", "not_written"),
        ("Ada;Herz;1;;", "E3", "not_written"),
        ("Ada;Ramsch", "F3", "not_written"),
        (";Herz;1;;won", "A3", "unknown_declarer"),
        ("Adda;Herz;1;;won", "A3", "unknown_declarer"),
        ("Ada;35;;offen;won", "B3", "contradiction"),
        ("Ada;Ramsch;2;;;69", "C3", "contradiction"),
        ("Ada;passed;;;;;20", "G3", "contradiction"),
        ("Ada;Grand;5;;won", "C3", "impossible_matadors"),
        ("Ada;Null;2;;won", "C3", "impossible_matadors"),
        ("Ada;Herz;1;;won;;;19", "H3", "not_a_game_value"),
        ("Ada;Herz;1;;;-5", "F3", "out_of_range"),
    ],
)
def test_a_row_that_cannot_be_scored_adds_nothing_and_stops_no_other(row, cell, code):
    checked = game(f"Ben;Pik;1;;won;;22\n{row}\nCem;Karo;1;;won;;19", rules=PUB)
    assert slips(checked) == [(cell, code), ("G4", "wrong_value")]
    assert (checked.complete, figures(checked)) == (False, {"Ada": 0, "Ben": 22, "Cem": 18})


@pytest.mark.parametrize("bock", ["-1", "99"])
def test_a_ramsch_in_a_bock_that_cannot_be_is_a_finding(bock):
    checked = game(f"Ada;Ramsch;lost;{bock};-69", "Player;Game;Result;Bock;Points", rules=PUB)
    assert [cell for cell, _ in slips(checked)] == ["D2"]


def test_a_score_that_cannot_be_read_leaves_its_game_scored():
    checked = game("Ada;Herz;1;;won;;2O")
    assert (slips(checked), figures(checked)["Ada"]) == ([("G2", "unreadable_cell")], 70)


def nulls(*rows, headings="Table;Declarer"):
    """Each of the rows is a null that is lost."""
    return "\n".join([f"{headings};Game;Result", *(f"{row};null;lost" for row in rows)])


def test_rows_that_agree_in_every_label_are_one_list_wherever_they_stand():
    labels = ["1.2.26;1;1", "1.2.26;1;2", "1.2.26;2;1", "2.2.26;1;1", "01.02.2026;1;1"]
    rows = (f"{label};{name}" for name in THREE for label in labels)
    checked = check(nulls(*rows, headings="Datum;Serie;Tisch;Spieler"))
    assert [(each.label, len(each.totals)) for each in checked.sheets] == [
        ("1.2.26, Serie 1, Tisch 1", 6),
        ("1.2.26, Serie 1, Tisch 2", 3),
        ("1.2.26, Serie 2, Tisch 1", 3),
        ("2.2.26, Serie 1, Tisch 1", 3),
    ]


def test_a_label_is_the_same_in_any_format_of_its_number():
    checked = check(nulls("1;Ada", "01;Ben", "1.0;Cem", "\uff11;Ada", "1.1;Ada", "10;Ada"))
    assert [len(each.totals) for each in checked.sheets] == [4, 1, 1]


def test_a_row_that_is_typed_twice_is_pointed_out_if_it_has_a_number():
    checked = check(nulls("1;Ada", "2;Ada", "3;Ben", "2;Ada", "4;Cem", headings="No.;Player"))
    assert (slips(checked), checked.complete) == ([("A5", "same_game")], False)
    assert "Row 3" in checked.sheets[0].findings[0].message
    assert "same_game" not in dict(slips(check(nulls("1;Ada", "1;Ada")))).values()


@pytest.mark.parametrize("remark", ["total knapp", "Summe stimmt"])
def test_a_remark_does_not_make_a_sum_of_a_game(remark):
    assert score(f"Ada;10;1;70;{remark}", "Spieler;Spiel;Spitzen;Augen;Notiz") == 20


def test_the_players_are_a_lists_declarers():
    checked = check(nulls("1;Ada", "1;Ben", "1;Cem", "1;Dora", "2;Eli", "2;Fay", "2;Gus"))
    # Each has -46 and -50, and 30 for each of three other losses or 40 for each of two.
    assert list(figures(checked).values()) == [-6] * 4 + [-16] * 3
    assert "declarers: Eli, Fay and Gus" in checked.sheets[1].notes[0].message


def test_the_players_are_the_files_if_it_has_only_three():
    checked = check(nulls("1;Ada", "1;Ben", "2;Cem"))
    assert [each.names for each in checked.sheets] == [THREE, THREE]
    assert "only three" in checked.sheets[1].notes[0].message


def test_the_players_may_be_given():
    checked = check(nulls("1;ada"), players=["Ada", "Ben", "Cem", "Dora"])
    assert figures(checked) == {"Ada": -96, "Ben": 30, "Cem": 30, "Dora": 30}
    assert "given: Ada, Ben, Cem and Dora" in checked.sheets[0].notes[0].message


@pytest.mark.parametrize("players", [["Ada", "ADA"], ["A", "B", "C" * 999]])
def test_players_who_are_no_table_are_refused(players):
    with pytest.raises(ImpossibleState) as refusal:
        check(nulls("1;Ada"), players=players)
    assert refusal.value.errors[0].pointer == "/players"


@pytest.mark.parametrize("names", ["AB", "ABCDEF"])
def test_a_list_whose_players_are_unknown_is_checked_but_not_counted(names):
    rows = (f"{name};null;;;won;;{23 + (name == 'B')}" for name in names)
    checked = check("\n".join([HEADINGS, *rows]))
    assert slips(checked) == [("G3", "wrong_value"), ("A2", "unknown_players")]
    assert (checked.complete, checked.standings) == (False, ())


def test_a_name_is_one_player_in_any_case_and_form_and_in_every_file():
    one, other = nulls("1;Jürgen", "1;Ada", "1;Ben"), nulls("2; JU\u0308RGEN ", "2;ada", "2;Cem")
    assert figures(check(one, other), "games_lost") == {"Jürgen": 2, "Ada": 2, "Ben": 1, "Cem": 1}


def test_a_name_that_may_be_misspelt_is_pointed_out():
    checked = check(nulls("1;Jürgen", "1;Ada", "1;Ben", "1;Jürgen", "1;Jurgen"))
    assert slips(checked) == [("B6", "similar_names")]


def test_a_list_that_is_handed_in_twice_counts_once():
    sheet = nulls("1;Ada", "1;Ben", "1;Cem")
    checked = check(sheet, sheet)
    assert (slips(checked), figures(checked)["Ada"]) == ([("B2", "duplicate_list")], -16)


def test_what_is_passed_over_is_named():
    checked = game("Ada;Herz;1;won;Oma\nPause bis 14 Uhr", "Player;Game;Matadors;Result;Kibitz")
    assert notes(checked)[1:] == [
        (None, "no_scores"),
        (None, "other_columns"),
        ("A3", "remark"),
    ]


@pytest.mark.parametrize(
    ("headings", "said"),
    [
        ("Declarer;Game;Matadors;Bid", "Declarer, Game, Matadors, Bid.* lacks Result"),
        ("Declarer;Game;Result;Points;Score", "D1.*E1"),
    ],
)
def test_a_heading_that_is_missing_or_comes_twice_refuses_the_file(headings, said):
    with pytest.raises(UnreadableFile, match=said):
        game("Ada;Herz;1;20", headings)


NO_LEVELS = "Declarer;Game;Matadors;Result;Card points;Points"
NO_MATADORS = "Declarer;Game;Result;Points"


@pytest.mark.parametrize(
    ("row", "cell", "written", "begins"),
    [
        ("Ada;13;1;;won", "B2", 13, "No game has the base value 13."),
        ("Ada;35;;ouvert;won", "B2", 35, "A null worth 35 does not have the levels"),
        ("Ada;hearts;1;;;121", "F2", 121, "Written 121 card points, but the pack has only 120."),
        (
            "Ada;hearts;1;;won;;;24",
            "E2",
            "won",
            "The game is written as won, but it does not reach the bid of 24",
        ),
        ("Ada;hearts;1;Schneider;won;70", "F2", 70, "Schneider is scored, but with 70"),
        ("Ada;hearts;1;;won;95", "F2", 95, "With 95 card points for the declarer the losing side"),
        ("Ada;hearts;1;Schwarz;won;95", "F2", 95, "Schwarz is scored, but with 95"),
        ("Ada;hearts;1;;lost;70", "F2", 70, "The game is scored as lost, but 70"),
        ("Ada;hearts;1;;won;50", "F2", 50, "The game is scored as won, but 50"),
        ("Ada;hearts;x;;won", "C2", "x", '"x" is no count of matadors'),
    ],
)
def test_a_faulty_row_is_read_out_at_its_cell(row, cell, written, begins):
    ((*found, message),) = said(game(row))
    assert (found, message[: len(begins)]) == ([cell, written], begins)


@pytest.mark.parametrize("points", [10, 20, 120, 130])
def test_without_matadors_a_score_stands_from_one_to_eleven_of_them(points):
    found = said(game(f"Ada;hearts;won;{points}", NO_MATADORS))
    wrong = [("D2", points, f"No number of matadors gives this game a score of {points}.")]
    assert found == ([] if points in (20, 120) else wrong)


@pytest.mark.parametrize(
    ("row", "points"),
    [
        ("Ada;hearts;1;;120;40", 40),
        ("Ada;hearts;1;;120;30", 30),
        ("Ada;hearts;1;won;120;", 30),
        ("Ada;hearts;1;won;95;", 30),
        ("Ada;hearts;1;;70;", 20),
    ],
)
def test_without_levels_the_card_points_give_them_and_the_score_settles_schwarz(row, points):
    assert score(row, NO_LEVELS) == points


def test_without_levels_a_score_that_fits_no_reading_is_held_against_the_plainer():
    (finding,) = findings(game("Ada;hearts;1;;120;50", NO_LEVELS))
    assert (finding.cell, finding.actual) == ("F2", 30)


def test_without_levels_a_result_stands_against_the_card_points():
    checked = game("Ada;hearts;1;won;20;", NO_LEVELS)
    assert (slips(checked), figures(checked, "game_points")["Ada"]) == (
        [("E2", "wrong_card_points")],
        20,
    )


def test_card_points_alone_may_leave_schwarz_open():
    ((cell, _, message),) = said(game("Ada;hearts;1;;120;", NO_LEVELS))
    assert (cell, message[:44]) == ("E2", "With 120 card points, a side may have been S")


@pytest.mark.parametrize(
    ("row", "points"),
    [
        ("Ada;hearts;1;Schwarz;;120", 40),
        ("Ada;hearts;1;Schneider;;120", 30),
        ("Ada;hearts;1;Hand Schwarz announced;;120;70", 70),
        ("Ada;hearts;1;Hand Schwarz Schwarz announced;lost;110", -140),
        ("Ada;hearts;1;Hand Schwarz ouvert;lost;110", -160),
    ],
)
def test_with_levels_schwarz_is_as_it_is_marked(row, points):
    assert score(row) == points


def test_a_ticked_margin_beside_a_null_ouvert_is_a_finding():
    assert slips(game("Ada;null;;ouvert Schneider;won")) == [("D2", "impossible_result")]


def test_an_overbid_is_noted_with_both_values():
    (_, note) = game("Ada;hearts;1;;lost;;-60").sheets[0].notes
    assert note.message == "Lost at 30, though the game is worth 20: taken as an overbid."


@pytest.mark.parametrize(
    ("headings", "row", "points"),
    [
        ("Spiel;Farbe;Spitzen", "7;Herz;2", 30),
        ("Spiel;Grundwert;Spitzen", "7;10;2", 30),
        ("Spiel;Farbe;Spitzen", "Null;;", 23),
        ("Spiel;Farbe;Spitzen", ";Herz;2", 30),
        ("Spiel;Spitzen;ohne", "Herz;2;x", 30),
        ("Spiel;mit/ohne", "Herz;ohne 2", 30),
    ],
)
def test_a_game_and_its_matadors_may_have_several_columns(headings, row, points):
    assert score(f"Ada;won;{row}", f"Declarer;Result;{headings}") == points


@pytest.mark.parametrize(
    ("headings", "row", "begins"),
    [
        ("Spitzen;ohne", "2;x", "Without 2"),
        ("Spitzen;ohne", "2;", "With 2"),
        ("Spitzen;mit/ohne", "2;ohne", "Without 2"),
        ("Spitzen;mit/ohne", "2;mit", "With 2"),
    ],
)
def test_another_column_may_say_whether_they_are_with_or_without(headings, row, begins):
    (finding,) = findings(game(f"Ada;won;Herz;99;{row}", f"Declarer;Result;Game;Points;{headings}"))
    assert finding.arithmetic.startswith(begins)


@pytest.mark.parametrize(
    ("row", "cell", "begins"),
    [
        ("Ada;;;2;;won", "C2", "This row does not say which game"),
        ("Ada;hearts;12;2;;won", "C2", "This row names two different games"),
        ("Ada;hearts;;2;;passed", "B2", "This deal is marked as passed in"),
        ("Ada;;13;2;;won", "C2", "No game has the base value 13"),
        ("Ada;null;35;;ouvert;won", "C2", "A null worth 35"),
        ("Ada;Ramsch;;;Hand;lost", "E2", "A Ramsch has no matadors and no levels"),
        ("Ada;hearts;;;;won;30", "D2", "A suit game or a grand needs its matadors"),
    ],
)
def test_a_row_at_odds_with_itself_is_reported_at_the_cell_that_says_so(row, cell, begins):
    headings = "Declarer;Contract;Base value;Matadors;Level;Result;Points"
    ((at, _, message),) = said(game(row, headings))
    assert (at, message[: len(begins)]) == (cell, begins)


def test_passed_in_may_be_written_out_in_its_own_column():
    assert score(";;;eingepasst", "Declarer;Game;Result;Passed") == 0


def test_bock_among_the_levels_doubles_once():
    assert score("Ada;hearts;2;Bock;won") == 60


def test_a_ramsch_for_more_than_a_figure_can_be_is_reported_at_its_card_points():
    assert slips(game("Ada;Ramsch;;;lost;9999999999;", rules=PUB)) == [("F2", "out_of_range")]


def test_a_result_that_the_matadors_rule_out_is_noted_where_they_are_written():
    assert ("C2", "impossible_result") in notes(game("Ada;hearts;-2;Schwarz;won"))
    unwritten = game("Ada;grand;lost;Schwarz;-288", "Declarer;Game;Result;Level;Points")
    assert "impossible_result" not in [code for _, code in notes(unwritten)]


def test_a_finding_beside_a_scored_game_has_its_recital():
    (finding,) = findings(game("Ada;hearts;1;;won;50"))
    assert finding.arithmetic == "With 1, game 2, times hearts 10: 20."


@pytest.mark.parametrize(("players", "ends"), [(2, "only 2"), (6, "names 6")])
def test_a_list_of_too_few_or_too_many_says_which_and_keeps_its_rules(players, ends):
    rows = [f"{name};null;won;Kontra;46" for name in "ABCDEF"[:players]]
    checked = check("\n".join(["Declarer;Game;Result;Level;Points", *rows]), rules=PUB)
    ((_, _, message),) = said(checked)
    assert f"{ends}, so it is not counted" in message


GAMES = "Ada;null;won\nBen;null;won\nCem;null;won"


def labels(text):
    return [sheet.label for sheet in check(text, players=THREE).sheets]


@pytest.mark.parametrize(
    ("title", "label"),
    [
        ("Tisch;2", "Tisch 2"),
        ("Serie;Tisch 2", "Tisch 2"),
        ("Tisch 2;Serie", "Tisch 2"),
        ("Tisch;-;2", "Tisch 2"),
        ("Tisch 2 " + "x" * 92, "Tisch 2"),
        ("Tisch 2 " + "x" * 93, ""),
    ],
    ids=range(6),
)
def test_a_title_labels_the_list(title, label):
    assert labels(f"{title}\nDeclarer;Game;Result\n{GAMES}") == [label]


def test_a_title_over_a_column_without_a_heading_is_still_a_title():
    assert labels("x;x;x;Tisch;2\nDeclarer;Game;Result\nAda;null;won;good game") == ["Tisch 2"]


def test_a_label_is_the_same_however_its_cell_is_formatted():
    cells = ["1", "01", "1.0", "Tisch 1", "10", "Am  Ofen", "am ofen", "Amofen"]
    rows = [f"{cell};Ada;null;won" for cell in cells]
    found = labels("\n".join(["Tisch:;Declarer;Game;Result", *rows]))
    assert found == ["Tisch 1", "Tisch 10", "Tisch Am  Ofen", "Tisch Amofen"]


@pytest.mark.parametrize(
    ("between", "found"),
    [("Tisch 2", ["Tisch 1", "Tisch 2"]), ("Tisch 2 spielt lauter", ["Tisch 1"])],
)
def test_a_title_among_the_games_begins_a_list_but_a_remark_does_not(between, found):
    assert labels(f"Tisch 1\nDeclarer;Game;Result\n{GAMES}\n{between}\n{GAMES}") == found


@pytest.mark.parametrize(
    "headings",
    [
        "Declarer;Game;Result;Spitzen\n;;;mit;ohne",
        ";;;Spitzen\nDeclarer;Game;Result;mit;ohne",
        "Points;;;;;Game\nDeclarer;Game;Result;mit;ohne",
    ],
    ids=range(3),
)
def test_headings_may_be_merged_over_several_rows(headings):
    assert score("Ada;hearts;won;;2", headings) == 30


def test_a_lone_column_of_announcements_is_schneiders():
    assert score("Ada;hearts;1;won;x;x", "Declarer;Game;mit;Result;Hand;angesagt") == 50


def test_no_result_is_needed_where_schwarz_would_not_change_the_score():
    """With 1, game 2, hand 3, Schneider 4, announced 5, Schwarz 6, announced 7: 70, lost."""
    assert score("Ada;Herz;1;Schwarz angesagt;;0") == -140


def test_an_unknown_base_is_found_in_its_own_column():
    checked = game("Ada;hearts;13;1;won", "Declarer;Contract;Base value;Matadors;Result")
    assert slips(checked) == [("C2", "unknown_base")]


def test_an_overbid_may_be_raised_to_a_value_that_no_lower_bid_leads_to():
    """Nothing can be bid between 216 and 240, which are both multiples of 24."""
    assert score("Ada;grand;1;;lost;;-480") == -480


@pytest.mark.parametrize(
    ("levels", "points"),
    [("Schwarz announced", -2 * 10 * 24), ("Schwarz announced ouvert", -2 * 11 * 24)],
)
def test_levels_beside_a_lost_announcement_do_not_say_that_he_took_no_trick(levels, points):
    row = f"Ada;grand;4;Hand Schneider Schwarz {levels};lost;100;{points}"
    assert score(row) == points
    assert notes(game(row)) == [(None, "players")]


@pytest.mark.parametrize(
    "headings",
    [
        "Declarer;Game;;\n;;Spiel;\n;;Result;Points",
        ";;;;Kontra\n;;;;Remarks\nDeclarer;Game;Result;Points",
        "Declarer;;;;Tisch\n;Grundwert;Result;Points",
    ],
)
def test_only_the_nearest_cell_above_can_be_a_merged_heading_and_a_title_is_none(headings):
    checked = game("Ada;23;won;23;x", headings)
    assert (checked.agrees, checked.sheets[0].label) == (True, "")
    assert figures(checked, "game_points")["Ada"] == 23


@pytest.mark.parametrize("nothing", ["", "-", "0", "nein"])
@pytest.mark.parametrize(
    ("headings", "game_and_cells"),
    [
        ("Kontra;Level", "null;{};Kontra"),
        ("Schwarz announced;Schneider announced", "null;{};x"),
        ("Schwarz announced;Level", "null;{};Schneider announced"),
    ],
)
def test_a_finding_is_at_the_cell_that_says_it(headings, game_and_cells, nothing):
    checked = game(f"Ada;{game_and_cells.format(nothing)};won", f"Declarer;Game;{headings};Result")
    assert [cell for cell, _ in slips(checked)] == ["D2"]


@pytest.mark.parametrize("nothing", ["", "-", "0"])
def test_too_many_matadors_are_found_in_the_column_that_has_them(nothing):
    checked = game(f"Ada;hearts;{nothing};13;won", "Declarer;Game;With;Without;Result")
    assert [cell for cell, _ in slips(checked)] == ["D2"]
