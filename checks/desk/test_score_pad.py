"""The form as a pad, and the pad as a sheet. The figures come from the rules."""

import csv
import io
import json
import os
import subprocess
import sys

import pytest
from playwright.sync_api import expect

import cardref
from checks.desk.score_form import (
    SIDES,
    add,
    by_seat,
    gin_hand,
    house_rule,
    name_players,
    opened,
    scores,
    skat_game,
    spades_hand,
    totals,
)
from tests.kit.plug_ins import installed
from tests.support.server import environment


@pytest.fixture
def checked(tmp_path):
    """Saves the pad, which `cardref check` must find no fault with. Gives its standings."""
    path = os.pathsep.join(each["PYTHONPATH"] for each in (environment(), installed(tmp_path)))
    env = environment(PYTHONPATH=path, CARDREF_PLUGINS="whist")

    def check(tab, game, *flags, button="Save as a sheet"):
        name, content = tab.download(tab.button(button))
        (tmp_path / name).write_bytes(content)
        command = [sys.executable, "-m", "cardref", "check", name, "--json", "--game", game, *flags]
        done = subprocess.run(
            command, cwd=tmp_path, env=env, capture_output=True, text=True, check=False
        )
        assert done.returncode == 0, done.stdout + done.stderr
        standings = json.loads(done.stdout)["standings"]
        return {each["name"]: each.get("total", each.get("points_for")) for each in standings}

    return check


def confirm(tab, answer):
    tab.page.get_by_role("dialog").get_by_role("button", name=answer).click()


@pytest.mark.firefox
def test_spades_carries_its_bags_through_a_reload_and_a_hand_is_taken_back(tab, checked):
    spades_hand(opened(tab, "Spades"), [2, 2, 2, 2], [5, 2, 4, 2])
    add(tab)
    tab.page.reload()
    totals(tab, 45, 40)
    spades_hand(tab, [2, 2, 2, 2], [5, 2, 4, 2])
    scores(tab, -55, 40)
    add(tab)
    assert tab.rows(".pad") == [["45", "40"], ["\N{MINUS SIGN}55", "40"]]
    assert checked(tab, "spades") == {"South & North": -10, "West & East": 80}
    tab.press("Take back the last hand")
    totals(tab, 45, 40)
    tab.field("Bid: South").select_option("3")
    scores(tab, 54, 40)
    tab.press("New pad")
    confirm(tab, "Discard them")
    expect(tab.page.locator(".pad table")).to_have_count(0)


def test_other_rules_neither_rescore_nor_lose_the_pad_unasked(any_width):
    tab = opened(any_width, "Spades")
    spades_hand(tab, [4, "Nil", 3, 5], [4, 1, 3, 5])
    add(tab)
    tab.field("Preset").select_option("cutthroat")
    tab.shows("Its hands do not fit the new ones.", ".headline")
    expect(tab.button("Keep the pad's rules")).to_be_in_viewport()
    expect(tab.button("Rescore the pad")).to_be_disabled()
    tab.page.reload()
    totals(tab, 70, -49)
    tab.shows("Rules: Spades, Standard", ".pad")
    tab.is_fit_for_all()
    tab.press("Keep the pad's rules")
    expect(tab.field("Preset")).to_have_value("standard")
    house_rule(tab, "Value of nil", 50)
    tab.press("Rescore the pad")
    tab.shows("South and North 70; West and East 1.", "dialog")
    totals(tab, 70, -49)
    confirm(tab, "Rescore the pad")
    totals(tab, 70, 1)


@pytest.mark.firefox
def test_a_skat_list_of_four_to_its_end(tab, checked):
    name_players(opened(tab, "Skat"), "Ada", "Ben", "Cem")
    tab.choose("4", "At the table")
    tab.field("Player 4").fill("Dora")
    tab.unfold("The length of the list")
    tab.field("Games agreed").fill("4")
    tab.shows("Ada deals.")
    expect(tab.page.get_by_role("radio", name="Ada")).to_have_count(0)
    skat_game(tab, "Spades", 2, "Won", "Ben")
    tab.choose("Schneider announced")
    add(tab)
    tab.shows("Ben deals.")
    skat_game(tab, "Hearts", -1, "Won", "Ada")
    tab.field("Bid").fill("27")
    add(tab)
    tab.choose("Passed in")
    add(tab)
    skat_game(tab, "Null", None, "Won", "Cem")
    tab.field("Ouvert").check()
    add(tab)
    tab.shows("Won by Ben", ".game-over")
    due = {"Ada": -60 - 50, "Ben": 66 + 50 + 30, "Cem": 46 + 50 + 30, "Dora": 30}
    totals(tab, *due.values())
    assert checked(tab, "skat") == due
    tab.press("Deutsch")
    tab.shows("Sieg für Ben")
    tab.shows("Pik Hand Schneider Schneider angesagt mit 2", ".pad")
    assert checked(tab, "skat", button="Als Liste speichern") == due


def test_a_ramsch_goes_to_those_who_played_it(tab, checked):
    name_players(opened(tab, "Skat", "pub"), "Ada", "Ben", "Cem")
    tab.choose("5", "At the table")
    tab.choose("Ramsch")
    playing = ("Ben", "Cem", "East")
    by_seat(tab, "Card points", [40, 20, 60], playing)
    by_seat(tab, "Tricks", [3, 2, 5], playing)
    expect(tab.page.locator(".headline span")).to_have_text(list(playing))
    add(tab)
    skat_game(tab, "Diamonds", 1, "Lost", "Cem")
    tab.field("Kontra").check()
    add(tab)
    due = {"Ada": 0, "Ben": 0, "Cem": -72, "North-east": 0, "East": -60}
    totals(tab, *due.values())
    assert checked(tab, "skat", "--preset", "pub") == due


def test_gin_ends_with_its_bonuses(tab, checked):
    house_rule(opened(tab, "Gin Rummy"), "Target", 50)
    tab.choose("Nobody")
    add(tab)
    gin_hand(tab)
    add(tab)
    tab.shows("Won by South", ".game-over")
    tab.shows("target reached", ".game-over")
    # The game's bonus is doubled for a shutout.
    totals(tab, 50 + 200 + 25, 0)
    assert checked(tab, "gin-rummy", "--rule", "target=50") == {"South": 275, "North": 0}
    tab.press("Deutsch")
    tab.shows("Sieg für Süd")
    assert checked(tab, "gin-rummy", "--rule", "target=50", button="Als Liste speichern") == {
        "Süd": 275,
        "Nord": 0,
    }
    tab.speaks_to_people()


def test_oh_hell_knows_the_size_of_each_hand(tab, checked):
    house_rule(opened(tab, "Oh Hell"), "Largest hand", 2)
    by_seat(tab, "Bid", [1, 0, 0, 0])
    by_seat(tab, "Tricks", [1, 1, 0, 0])
    add(tab)
    by_seat(tab, "Bid", [0, 0, 0, 0])
    by_seat(tab, "Tricks", [1, 1, 0, 0])
    expect(tab.page.locator(".headline.refused")).to_be_visible()
    tab.press("One less: Tricks: South")
    add(tab)
    due = {"South": 21, "West": 2, "North": 20, "East": 20}
    assert checked(tab, "oh-hell", "--rule", "max_cards=2") == due


def test_euchres_figures_cannot_be_taken_for_running_ones(tab, checked):
    opened(tab, "Euchre")
    for tricks in ("3", "5"):
        tab.choose("South and North")
        tab.choose(tricks)
        add(tab)
    assert checked(tab, "euchre") == {"South & North": 3, "West & East": 0}


def test_a_plug_in_has_a_pad(tab, checked):
    opened(tab, "Whist")
    for tricks in ([9, 4], [2, 11], [10, 3]):
        by_seat(tab, "Tricks", tricks, SIDES)
        add(tab)
    tab.shows("Won by South and North", ".game-over")
    assert checked(tab, "whist") == {"South & North": 7, "West & East": 5}


def test_names_stay_text_in_a_spreadsheet(tab, checked):
    names = ("=Ada()", '@Ben "B"', "Cem;+cmd", "-Dora, D")
    name_players(opened(tab, "Hearts"), *names)
    by_seat(tab, "Hearts", [3, 4, 0, 6], names)
    tab.choose(names[1])
    add(tab)
    written = ["'=Ada()", '\'@Ben "B"', "Cem;'+cmd", "'-Dora, D"]
    _, content = tab.download(tab.button("Save as a sheet"))
    assert next(csv.reader(io.StringIO(content.decode("utf-8-sig"))))[1::2] == written
    assert sorted(checked(tab, "hearts").values()) == [0, 3, 6, 17]


def test_what_a_sheet_has_no_place_for_is_said_before_saving(tab):
    spades_hand(opened(tab, "Spades"), [4, 3, 3, 3], [4, 3, 3, 3])
    tab.unfold("Referee's adjustment")
    tab.field("Referee's adjustment: South and North").fill("-1000")
    add(tab)
    tab.press("Save as a sheet")
    tab.shows("“Check sheets” will query this file", "dialog")
    assert b"1,-930,-930,60,60" in tab.download(tab.button("Save it all the same"))[1]


def test_a_winner_whom_the_points_do_not_show_is_said_before_saving(tab):
    """South and North lead by 190 to 131 when their first set loses them the game."""
    house_rule(
        opened(tab, "Spades"), cardref.referee("spades").rules().options["max_sets"].title, 1
    )
    spades_hand(tab, [11, 1, "Nil", 1], [11, 1, 0, 1])
    add(tab)
    spades_hand(tab, [1, 5, 1, 6], [1, 6, 0, 6])
    add(tab)
    totals(tab, 190, 131)
    tab.shows("Won by West and East")
    tab.press("Save as a sheet")
    tab.shows("will name another winner", "dialog")
