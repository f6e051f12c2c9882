"""`describe`: a table, and its fields in people's words."""

import pytest

from cardref.games.skat.scoring.facts import EarlyEndFacts, Facts, RamschFacts
from tests.support.client import Referee


def described(game, **rules):
    return Referee(game).ask("describe", rules=rules)


def bids(**rules):
    return [each["value"] for each in described("spades", **rules)["facts"]["bids"]["choices"]]


@pytest.mark.parametrize(
    ("game", "rules", "sides", "cards"),
    [
        ("spades", {}, [[0, 2], [1, 3]], 52),
        (
            "spades",
            {"players": 3, "seating": "solo", "top_trumps": ["X1", "X2"]},
            [[0], [1], [2]],
            54,
        ),
        ("skat", {}, [[0], [1], [2]], 32),
        ("euchre", {"lowest_rank": "7"}, [[0, 2], [1, 3]], 32),
        ("gin-rummy", {}, [[0], [1]], 52),
    ],
)
def test_the_table_follows_the_rules(game, rules, sides, cards):
    table = described(game, **rules)
    assert (table["seats"], table["sides"]) == (sum(map(len, sides)), sides)
    assert len(set(table["deck"])) == cards


def test_spades_offers_the_bids_that_its_options_allow():
    assert bids(hand_size=3) == ["blind_nil", "nil", 1, 2, 3]
    assert bids(hand_size=2, blind_nil=False) == ["nil", 1, 2]
    assert bids(hand_size=2, blind_nil=False, nil=False, zero_bid="plain") == [0, 1, 2]


@pytest.mark.parametrize(
    ("game", "part", "field", "rules"),
    [
        ("hearts", "facts", "jack", {"jack_of_diamonds": 10}),
        ("euchre", "facts", "defended_alone", {"defend_alone": True}),
        ("skat", "facts", "kontra", {"kontra": True}),
        ("skat", "facts", "ramsch", {"all_pass": "ramsch"}),
        ("spades", "facts", "reneges", {"renege": "set"}),
        ("spades", "tallies", "sets_running", {"max_sets_running": 2}),
        ("gin-rummy", "table", "limit", {"oklahoma": True}),
    ],
)
def test_a_field_is_there_only_with_its_option(game, part, field, rules):
    assert field not in described(game)[part]
    assert field in described(game, **rules)[part]


def test_a_label_has_the_shape_of_its_field():
    facts = described("gin-rummy")["facts"]
    assert facts["hands"].items() >= {"type": "card", "by": "seat", "is_list": True}.items()
    assert facts["knocker"].items() >= {"type": "seat", "nullable": True, "is_list": False}.items()


def test_a_fact_may_have_another_title_than_the_tables_field_of_its_name():
    euchre = described("euchre")
    titles = [euchre[part]["tricks_won"]["title"] for part in ("table", "facts")]
    assert titles == ["Tricks", "The makers' tricks"]


def test_skat_describes_every_fact_that_its_rules_have():
    facts = described("skat", preset="stammtisch")["facts"]
    assert facts.keys() == set(Facts.declared)
    assert facts["early_end"]["fields"].keys() == set(EarlyEndFacts.declared)
    assert facts["ramsch"]["fields"].keys() == set(RamschFacts.declared)
    assert "pushes" not in described("skat", preset="pub")["facts"]["ramsch"]["fields"]
