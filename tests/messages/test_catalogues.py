"""Every language has every message, and the code gives each the params that it needs."""

import pkgutil

import pytest

import cardref
from cardref.messages.catalogue import ENGLISH, LANGUAGES, SHARED, entries
from cardref.messages.templates import params_in
from cardref.proofreading import gaps_among, gaps_in, uses_in
from tests.support.games import GAMES

TOPICS = [SHARED, *(each.game.rulebook.words.topic for each in GAMES)]
# The server says nothing to players, and loads gevent.
NOT_SHARED = ("games", "server", "__main__")


def params_by_key(language, topic):
    return {
        entry.msgid: params_in(" ".join(entry.msgstr_plural.values()) or entry.msgstr)
        for entry in entries(language, topic)
        if entry.translated()
    }


@pytest.mark.parametrize("topic", TOPICS)
@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_a_language_has_every_message_and_asks_for_no_other_param(language, topic):
    assert params_by_key(language, topic) == params_by_key(ENGLISH, topic) != {}


@pytest.mark.parametrize("served", GAMES, ids=lambda each: each.name)
def test_a_game_has_all_its_words(served):
    assert gaps_in(served.game) == []


def test_the_shared_code_uses_only_keys_that_exist_and_gives_their_params():
    parts = [m.name for m in pkgutil.iter_modules(cardref.__path__) if m.name not in NOT_SHARED]
    used = [use for part in parts for use in uses_in(f"cardref.{part}")]
    assert len(used) > 80
    assert gaps_among(used) == []
