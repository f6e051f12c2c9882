"""Every column and row of a grid is read, compared, harmless, or a finding."""

import pytest

from tests.sheets.skat_checks import check, figures, notes, said, slips

SKAT = "Declarer;Game;Matadors;Result;Points"
# With 1, game 2, times 11. Without 2, game 3, times 9, lost. With 3, game 4, times 24. A null.
GAMES = (
    "Ida;spades;1;won;22",
    "Jan;diamonds;-2;lost;-54",
    "Kim;grand;3;won;96",
    "Ida;null;;won;23",
)
TOTALS = {"Ida": 45 + 100 + 40, "Jan": -54 - 50, "Kim": 96 + 50 + 40}
MATCH = "Team 1;Score 1;Team 2;Score 2"
MATCHES = ("Larks;503;Moles;410", "Newts;288;Otters;521", "Larks;515;Otters;77")
HANDS = "Hand;Larks bid;Larks tricks;Larks score;Moles bid;Moles tricks;Moles score"
PLAYED = ("1;5;5;50;7;8;71", "2;9;8;-90;4;5;41", "3;6;6;60;7;7;70")
LAYOUTS = {"rows": (SKAT, GAMES), "matches": (MATCH, MATCHES), "hands": (HANDS, PLAYED)}


def sheet(top, rows, *more):
    return "\n".join([top, *rows, *more])


def with_column(layout, heading, cells):
    top, rows = LAYOUTS[layout]
    pairs = zip(rows, cells.split("|"), strict=False)
    return sheet(f"{top};{heading}", [f"{row};{cell}" for row, cell in pairs])


def codes(checked):
    return [code for _, code in slips(checked)]


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(
    ("heading", "cells"),
    [
        ("Remarks", "penalty?|50|won at last|"),
        ("Story", "a close one|||what a night"),
        ("When", "2026-03-01|1.3.2026|3/1/26|19:30"),
        ("Call", "0171 2345678|+49 30 123456|555-0199|"),
        ("Pos", "7|8|9|10"),
        ("", "1|2|3|4"),
        ("Typed in", "TRUE|FALSE|TRUE|TRUE"),
        ("Seen", "x||x|"),
        ("Start time", "1900|1925|1950|2010"),
        ("Extra", "0|0|0|0"),
        ("Kitty", "0,50 €|1,00 €||"),
    ],
)
def test_a_harmless_column_stays_harmless(layout, heading, cells):
    checked = check(with_column(layout, heading, cells))
    assert (checked.agrees, checked.standings) == (True, check(sheet(*LAYOUTS[layout])).standings)


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(
    ("heading", "cells"),
    [
        ("Extra", "|-50||"),
        ("", "|40||"),
        ("Penalty", "|x||"),
        ("Strafpunkte", "1|2|3|4"),
        ("Counted", "yes|no|yes|yes"),
        ("Outcome", "|void||"),
        ("Sets", "2-1|0-2||"),
    ],
)
def test_a_column_that_may_change_a_result_is_a_finding(layout, heading, cells):
    checked = check(with_column(layout, heading, cells))
    assert (codes(checked), checked.agrees, checked.complete) == (["unread_column"], False, False)


@pytest.mark.parametrize(
    ("layout", "heading", "cells"),
    [
        ("rows", "Kontar", "x|||"),
        ("rows", "Also", "Hand|||"),
        ("hands", "Blind", "|x||"),
        ("matches", "Goes through", "Moles|Newts|Otters"),
    ],
)
def test_so_is_one_that_names_a_rule_or_an_entrant(layout, heading, cells):
    assert codes(check(with_column(layout, heading, cells))) == ["unread_column"]


@pytest.mark.parametrize(
    ("layout", "row"),
    [
        ("rows", "Ida is given a penalty of 50"),
        ("rows", "Winner: Jan"),
        ("rows", ";;;;500"),
        ("matches", ";;;;Moles disqualified"),
        ("matches", ";;;;Champion;Moles"),
        ("matches", ";;;;;Larks;4000"),
        ("hands", "Larks forfeit the game"),
        ("hands", "Winner;Larks"),
    ],
)
def test_a_row_that_may_change_a_result_is_a_finding(layout, row):
    checked = check(sheet(*LAYOUTS[layout], "", row))
    assert (codes(checked), checked.complete) == (["unread_row"], False)


def test_a_game_above_the_headings_is_no_title():
    assert slips(check(sheet(GAMES[0], [SKAT, *GAMES]))) == [("A1", "unread_row")]


@pytest.mark.parametrize("title", ["Spring cup;2026", "Target;500", "Players;4;Page;12", "Day 3"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_title_may_have_a_figure(layout, title):
    assert check(f"{title}\n{sheet(*LAYOUTS[layout])}").agrees


@pytest.mark.parametrize(
    ("layout", "row", "wrong"),
    [
        ("rows", "Total;;;;{}", ("E6", 22 - 54 + 96 + 23)),
        ("matches", "Total;1306;;{}", ("D5", 410 + 521 + 77)),
        ("hands", "Total;20;{};20;18;20;182", ("C5", 5 + 8 + 6)),
    ],
)
def test_a_row_of_sums_is_compared(layout, row, wrong):
    _, true = wrong
    assert check(sheet(*LAYOUTS[layout], row.format(true))).agrees
    (found,) = check(sheet(*LAYOUTS[layout], row.format(true + 10))).sheets[0].findings
    assert (found.cell, found.actual) == wrong


def test_a_row_of_sums_that_names_the_teams_is_no_match():
    rows = ["1;Larks;503;Moles;410", "2;Moles;520;Larks;100", "Total;Larks;603;Moles;930"]
    checked = check(sheet(f"Round;{MATCH}", rows))
    assert (checked.agrees, figures(checked, "wins")) == (True, {"Larks": 1, "Moles": 1})


def test_the_players_totals_below_a_list_are_compared():
    rows = [f"{name};;;;{total}" for name, total in TOTALS.items()]
    assert check(sheet(SKAT, GAMES, "", *rows)).agrees
    checked = check(sheet(SKAT, GAMES, "", *rows[:2], "Kim;;;;196"))
    assert [(each.cell, each.actual) for each in checked.sheets[0].findings] == [("E9", 186)]


@pytest.mark.parametrize(
    ("heading", "cells"),
    [
        ("Wert", "22|-54|96|23"),
        ("Wert", "22|54|96|23"),
        ("Spielwert", "22|27|96|23"),
        ("Value", "72|-104|146|73"),
        ("Ida;Jan;Kim", "22|;-54|;;96|45"),
        ("Ida;Jan;Kim", "22;0;0|22;-54;0|22;-54;96|45;-54;96"),
        ("Ida;Jan;Kim", "72|112;-104;40|;;186|185"),
        ("Ida;Jan;Kim", "22|;-54|;;96|23"),
        ("+;-", "22|;54|96|23"),
    ],
)
def test_figures_beside_the_games_are_compared_whatever_they_are_used_for(heading, cells):
    checked = check(with_column("rows", heading, cells))
    assert (checked.agrees, figures(checked)) == (True, TOTALS)
    assert checked.sheets[0].figures > len(GAMES)
    spoilt = check(with_column("rows", heading, cells[:-2] + "77"))
    assert codes(spoilt) == ["wrong_value"]


@pytest.mark.parametrize("points", [(72, -104, 146, 73, 73), (22, -54, 96, 45, -31)])
def test_points_may_have_the_fifty_or_be_running(points):
    games = [each.rpartition(";")[0] for each in (*GAMES, "Jan;null;;won;")]
    checked = check(sheet(SKAT, [f"{game};{n}" for game, n in zip(games, points, strict=True)]))
    assert (checked.agrees, figures(checked, "game_points")["Jan"]) == (True, -31)
    assert ("E2", "column_use") in notes(checked)


def test_a_running_sum_that_goes_on_from_a_slip_is_carried():
    checked = check(with_column("rows", "Ida;Jan;Kim", "24|;-54|;;96|47"))
    found = [(each.cell, each.actual, each.carried) for each in checked.sheets[0].findings]
    assert found == [("F2", 22, False), ("F5", 45, True)]


@pytest.mark.parametrize(
    ("heading", "cells"), [("Ida;Jan;Kim;Lou", "22|;-54|;;96|45"), ("Dealer", "Lou|Ida|Jan|Kim")]
)
def test_one_who_never_declared_sits_at_the_table_if_the_sheet_shows_him(heading, cells):
    at_four = {"Ida": 45 + 100 + 30, "Jan": -104, "Kim": 96 + 50 + 30, "Lou": 30}
    assert figures(check(with_column("rows", heading, cells))) == at_four


def test_words_under_ansage_are_what_was_announced():
    rows = ["Ida;Pik;1;Hand;gewonnen;33", "Jan;Pik;1;Schneider;gewonnen;55", "Kim;Null;;offen;g;46"]
    assert check(sheet("Spieler;Spiel;Spitzen;Ansage;Ergebnis;Punkte", rows)).agrees


OFFICIAL = "Nr.;Grundwert;mit;+;-;Ida;gew.;verl.;Jan;gew.;verl.;Kim;gew.;verl."
LISTED = ("1;11;1;22;;22;1", "2;9;2;;54;;;;-54;;1", "3;23;;23;;45;2")


@pytest.mark.parametrize("penalty", ["Strafpunkte;;;;;;;;;;;-25", "Penalty points;;;;;;;;;;;25"])
def test_a_line_of_penalties_comes_off_the_total(penalty):
    checked = check(sheet(OFFICIAL, LISTED, penalty, "Endergebnis;;;;;185;;;-104;;;40"))
    assert figures(checked) == {"Ida": 185, "Jan": -104, "Kim": 15}
    assert [(cell, written) for cell, written, _ in said(checked)] == [("L6", 40)]
    assert figures(checked, "penalties")["Kim"] == 25


def test_the_official_list_may_have_each_games_own_figures():
    checked = check(sheet(OFFICIAL, [*LISTED[:2], "3;23;;23;;23;1"]))
    assert (checked.agrees, figures(checked, "game_points")["Ida"]) == (True, 45)


def test_a_deal_that_is_left_out_is_found_by_the_numbers():
    rows = [f"{number};{game}" for number, game in zip((1, 2, 4, 5), GAMES, strict=True)]
    assert slips(check(sheet(f"No.;{SKAT}", rows))) == [("A4", "missing_game")]


@pytest.mark.parametrize(
    ("heading", "right", "wrong"),
    [
        ("Winner", "Larks|otters|1", "Larks|Newts|1"),
        ("Loser", "Moles|Newts|Otters", "Moles|Otters|Otters"),
        ("Winner", "Home|Away|A", "Home|draw|A"),
        ("Points 1;Points 2", "2;0|0;2|2;0", "2;0|2;0|2;0"),
        ("Margin", "93|-233|438", "93|223|438"),
    ],
)
def test_what_a_match_says_besides_its_scores_must_fit_them(heading, right, wrong):
    assert check(with_column("matches", heading, right)).agrees
    assert [cell for cell, _ in slips(check(with_column("matches", heading, wrong)))] == ["E3"]


def test_a_winner_without_scores_is_not_passed_over():
    checked = check(sheet(f"{MATCH};Winner", ["Larks;;Moles;;Moles"]))
    assert slips(checked) == [("E2", "wrong_winner")]


def test_a_score_with_a_digit_too_many_is_found():
    assert slips(check(sheet(MATCH, ["Larks;503;Moles;4100"]))) == [("D2", "far_past_target")]


@pytest.mark.parametrize("heading", ["Hand", "Round"])
def test_the_hands_of_one_game_are_not_ranked_as_matches(heading):
    rows = ["1;Larks;50;Moles;71", "2;Larks;-40;Moles;112", "3;Larks;20;Moles;182"]
    checked = check(sheet(f"{heading};{MATCH}", rows))
    assert (codes(checked), checked.standings) == (["hands_as_matches"], ())


@pytest.mark.parametrize(
    ("heading", "cells"), [("Game", "1|1|2"), ("Match", "A||B"), ("Round", "4|4|5")]
)
def test_a_column_tells_one_game_of_hands_from_the_next(heading, cells):
    checked = check(with_column("hands", heading, cells))
    assert [each.totals[-1] for each in checked.sheets] == [(-40, 112), (60, 70)]
    assert (checked.agrees, figures(checked, "wins")["Moles"]) == (True, 2)


def test_so_do_hands_that_are_counted_from_one_again():
    checked = check(sheet(HANDS, [*PLAYED[:2], "1;6;6;60;7;7;70"]))
    assert [each.totals[-1] for each in checked.sheets] == [(-40, 112), (60, 70)]


def test_rounds_of_deals_at_one_table_are_not_taken_for_lists_unasked():
    rows = [f"1;{game}" for game in GAMES] + [f"2;{n};null;;won;23" for n in ("Lou", "Ida", "Jan")]
    text = sheet(f"Round;{SKAT}", rows)
    assert codes(check(text)) == ["rounds_as_lists"]
    seated = check(text, players=["Ida", "Jan", "Kim", "Lou"])
    assert (seated.agrees, figures(seated)["Lou"]) == (True, 23 + 50 + 30)


@pytest.mark.parametrize(
    ("text", "verdict", "counts"),
    [
        (sheet(SKAT, GAMES), "agrees", (4, 4)),
        (sheet(HANDS, PLAYED), "agrees", (1, 6)),
        (sheet(MATCH, MATCHES), "nothing_compared", (3, 0)),
        (
            "Declarer;Game;Result\nIda;null;won\nJan;null;won\nKim;null;won",
            "nothing_compared",
            (3, 0),
        ),
        (SKAT, "no_games", (0, 0)),
    ],
)
def test_the_verdict_says_what_was_compared_and_no_more(text, verdict, counts):
    checked = check(text)
    (sentence,) = checked.verdict
    assert (checked.agrees, sentence.code) == (True, verdict)
    assert (sentence.params["games"], sentence.params["figures"]) == counts
    assert ("agrees" in sentence.message) == (verdict == "agrees")


@pytest.mark.parametrize(("result", "card_points"), [("won", 119), ("lost", 1)])
def test_card_points_that_no_cards_add_up_to_are_found(result, card_points):
    top = "Declarer;Game;Matadors;Level;Result;Card points"
    rows = [f"Ida;grand;1;Schneider;{result};{card_points}"]
    checked = check(sheet(top, rows), players=["Ida", "Jan", "Kim"])
    assert slips(checked) == [("F2", "wrong_card_points")]


def test_a_title_may_stand_between_the_teams_names_and_their_headings():
    top = "Autumn cup\n;Larks;;;Moles\nPrinted on Monday\n\nHand" + ";Bid;Tricks;Score" * 2
    assert figures(check(sheet(top, PLAYED)), "points_for") == {"Larks": 20, "Moles": 182}


@pytest.mark.parametrize(
    ("heading", "held"), [("Buben/Zahl", "2"), ("Wie", "mit 2"), ("Wie", "ohne\N{NBSP}2")]
)
def test_matadors_under_an_unknown_heading_are_not_passed_over(heading, held):
    top = f"Alleinspieler;Spiel;{heading};Ergebnis;Punkte"
    games = (f"Ada;Grand;{held};gewonnen;96", "Ben;Null;;gewonnen;23", "Cem;Null;;gewonnen;23")
    (checked,) = check(sheet(top, games)).sheets
    assert [(each.cell, each.code) for each in checked.findings] == [("C2", "unread_column")]
