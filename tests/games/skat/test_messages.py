"""What Skat says to players: in German, with their names, and as params."""

import pickle

import pytest

import cardref
from tests.games.skat.positions import (
    FOULS,
    PUB,
    UNSEEN,
    bid,
    dealt,
    declared,
    early_end,
    facts,
    holding,
    plays,
    ramsch,
    skat,
)
from tests.iss.records import DEAL, PATH, record
from tests.support.client import client
from tests.support.notation import play

NAMES = ["Ada", "Ben", "Cem"]


def in_german(operation, **body):
    return client().post(f"/v1/skat/{operation}", body, HTTP_ACCEPT_LANGUAGE="de").json


@pytest.mark.parametrize(
    ("hand", "recital"),
    [
        (facts("hearts", 1, won=True), "Mit 1, Spiel 2, mal Herz 10: 20."),
        (facts("diamonds", -3, won=False), "Ohne 3, Spiel 4, mal Karo 9: 36. Verloren: -72."),
        (
            facts("grand ouvert", 4, won=True),
            "Mit 4, Spiel 5, Hand 6, Schneider 7, Schneider angesagt 8, Schwarz 9, "
            "Schwarz angesagt 10, Ouvert 11, mal Grand 24: 264.",
        ),
        (
            facts("spades", 1, won=True, bid=23),
            "Mit 1, Spiel 2, mal Pik 11: 22. Überreizt (gereizt bis 23): 33. Verloren: -66.",
        ),
        (
            facts("null ouvert hand", won=True, re=True, bock=1, rules=PUB),
            "Null ouvert Hand: 59. Kontra: 118. Re: 236. Bock: 472.",
        ),
        (
            facts("clubs", 2, 20, 1, early_end=early_end("declarer", 40, 3)),
            "Vom Alleinspieler vorzeitig beendet. Mit 2, Spiel 3, mal Kreuz 12: 36. Verloren: -72.",
        ),
        (
            {**ramsch([0, 120, 0], [0, 10, 0]), "rules": PUB, "names": NAMES},
            "Ramsch. Durchmarsch: Ben hat alle Stiche.",
        ),
    ],
)
def test_the_recital_is_a_german_tables(hand, recital):
    assert in_german("score-hand", **hand)["recital"] == recital


def test_each_line_has_its_figures_as_params():
    score = skat.ask("score-hand", **facts("spades", -2, won=True, bid=36))
    assert [(line["code"], line["params"]) for line in score["lines"]] == [
        ("matador", {"case": "without", "multiplier": 1, "card": "JC"}),
        ("matador", {"case": "without", "multiplier": 2, "card": "JS"}),
        ("game", {"multiplier": 3}),
        ("overbid", {"value": 33, "bid": 36, "raised_to": 44}),
        ("lost", {"points": -44}),
    ]


def test_a_jack_must_follow_trumps_and_is_called_by_its_german_name():
    asked = {"state": holding("clubs", "JH AS", "7C"), "move": play(0, "AS"), "names": NAMES}
    violation = in_german("validate", **asked)["violation"]
    assert violation["message"] == "Trumpf ist ausgespielt, und Ada kann mit Herz-Bube bedienen."
    assert violation["params"] == {"suit": "trumps", "seat": 0, "cards": ["JH"]}


@pytest.mark.parametrize(("value", "nearest"), [(17, [18]), (19, [18, 20]), (265, [264])])
def test_a_bid_that_is_no_game_value_names_the_nearest(value, nearest):
    violation = skat.ask("validate", state=dealt(), move=bid(1, value))["violation"]
    assert violation["params"] == {"bid": value, "nearest": nearest}


def test_a_revoke_names_only_cards_that_were_played_and_its_penalty_none():
    state = skat.after(declared("grand hand", UNSEEN, FOULS), *plays("0 AC 7H 8C", "0 TC"))
    reply = skat.ask("apply", state=state, move=play(1, "KC"), names=NAMES)
    violation, penalty = reply["violation"], reply["events"][0]
    assert violation["message"].startswith("Ben played 7♥ when clubs were led in trick 1")
    first = {"seat": 1, "suit": "clubs", "played": "7H", "trick": 1}
    assert violation["params"] == {**first, "card": "KC", "later_trick": 2}
    assert penalty["params"] == {"seat": 1}
    assert "Ben's side loses" in penalty["message"]


def test_a_defect_has_the_params_of_the_violation_that_it_quotes():
    (defect,) = in_german("score-hand", **facts("null", won=True, bid=24))["errors"]
    assert defect["message"].startswith("Dieser Null zählt 23, gereizt wurde aber bis 24. ")
    assert defect["params"] == {"value": 23, "bid": 24}


def test_each_ramsch_on_a_list_names_those_who_played_it():
    sheet = [{**ramsch([0, 70, 50], [0, 6, 4]), "dealer": dealer} for dealer in (0, 3)]
    rows = in_german("score-game", rules=PUB, names=[*NAMES, "{Dora}"], sheet=sheet)["rows"]
    assert [row["recital"] for row in rows] == [
        "Ramsch. Cem hat die meisten Augen: 70. Ben ist Jungfrau: -70 für Cem zählt doppelt.",
        "Ramsch. Ben hat die meisten Augen: 70. Ada ist Jungfrau: -70 für Ben zählt doppelt.",
    ]


def test_a_damaged_record_is_explained_in_german():
    text = record(deal=DEAL.replace("HJ", "CJ")).encode()
    reply = client().send("POST", PATH, text, "text/plain", HTTP_ACCEPT_LANGUAGE="de")
    (defect,) = reply.json["records"][0]["problem"]["errors"]
    assert defect["message"] == "Kreuz-Bube ist zweimal gegeben."
    assert defect["params"] == {"case": "twice", "card": "JC"}


def test_lists_and_standings_are_values():
    referee = cardref.referee("skat")
    rows = [{"declarer": 1, **facts("null", won=True)}, {"declarer": 3}]
    table = {"names": NAMES, "games": 3, "sheet": rows}
    sheet, tournament = referee.score_game(**table), referee.standings(lists=[table])
    assert (sheet.rows[0].recital, sheet.rows[0].totals) == ("Null: 23.", (0, 73, 0))
    assert (tournament.standings[0].name, tournament.standings[0].total) == ("Ben", 73)
    assert [error.code for error in tournament.errors] == ["short_list", "no_such_seat"]
    for value in (sheet, tournament):
        copy = pickle.loads(pickle.dumps(value))  # noqa: S301 - our own bytes
        assert (copy, hash(copy)) == (value, hash(value))
