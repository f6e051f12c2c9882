"""A game that is only registered gets its routes, its contract and the conformance suite."""

import pytest
from openapi_spec_validator import OpenAPIV31SpecValidator

from cardref.operations.play import race
from cardref.operations.registry import GAMES
from cardref.settings import Settings
from cardref.web.app import build_app
from tests.conformance.checks import CHECKS, Table
from tests.conformance.playouts import play_hands
from tests.new_game.high_card import HIGH_CARD
from tests.support.client import Client, Referee
from tests.support.contract import Contract

POSTED = "deal legal-moves validate apply replay view score-hand score-game batch".split()  # noqa: SIM905


@pytest.fixture(scope="module")
def table():
    client = Client(build_app([*GAMES, HIGH_CARD], Settings(log_level="error")))
    return Table(Referee("highcard", through=client), Contract(client))


def test_it_is_listed_with_every_general_operation(table):
    listed = table.referee.client.get("/v1/games").json["games"][-1]
    assert listed == {
        "name": "highcard",
        "title": "HighCard",
        "operations": ["rules", "resolve-rules", *POSTED],
    }
    assert list(table.referee.rulebook()["options"]) == ["low_wins", "games_to_win"]


@pytest.mark.parametrize(("preset", "winner"), [("high", 1), ("low", 0)])
def test_it_is_refereed(table, preset, winner):
    hands = [["9C", "2C", "3C"], ["QH", "2H", "3H"]]
    state = table.ask("deal", rules={"preset": preset}, hands=hands)["state"]
    first, again, reply = (
        {"type": "play", "seat": seat, "card": card}
        for seat, card in [(0, "9C"), (0, "2C"), (1, "QH")]
    )
    state = table.referee.after(state, first)
    assert table.referee.verdict(state, again) == "already_played"
    assert table.referee.after(state, reply)["outcome"] == {"winners": [winner], "reason": "rank"}


def test_its_messages_take_names_and_fall_back_to_english(table):
    body = {
        "state": {"hands": [["2C", "3C"], None], "laid": [["9C"], []]},
        "move": {"type": "play", "seat": 0, "card": "2C"},
        "names": ["Ada", "Ben"],
    }
    for language in ("en", "de"):
        reply = table.referee.client.post(
            "/v1/highcard/validate", body, HTTP_ACCEPT_LANGUAGE=language
        )
        violation = reply.json["violation"]
        assert violation["message"].startswith("Ada has laid ")
        assert violation["params"] == {"seat": 0, "card": "9C"}


def test_a_game_cannot_be_given_a_race_that_it_has_no_rules_for():
    with pytest.raises(TypeError, match="HighCard is no RacingGame"):
        race.operation(HIGH_CARD)


def test_its_contract_is_valid(table):
    assert list(OpenAPIV31SpecValidator(table.contract.document).iter_errors()) == []


@pytest.mark.parametrize("name", POSTED)
def test_each_operation_has_an_example_that_works(table, name):
    path = f"/v1/highcard/{name}"
    content = table.contract.document["paths"][path]["post"]["requestBody"]["content"]
    table.contract.check_reply(path, table.ask(name, **content["application/json"]["example"]))


@pytest.mark.parametrize("check", CHECKS, ids=lambda check: check.__name__)
def test_it_passes_the_conformance_suite(table, check):
    for preset in table.referee.rulebook()["presets"]:
        for seed in range(10):
            (turns,) = play_hands(table.referee, {"preset": preset}, seed, hands=1, concede=0.1)
            check(table, turns)
