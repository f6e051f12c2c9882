"""The CARDREF_* variables, as `create_app` and `cardref serve` read them."""

import os
import subprocess
from dataclasses import fields

import pytest

import cardref
from cardref.settings import BadSetting, Settings
from tests.support.client import Client
from tests.support.server import COMMAND, PATIENCE, environment

WRONG = {
    "HOST": ["http://127.0.0.1", "127.0.0.1:8000", "two words", " "],
    "PORT": ["http", "-1", "65536", "80.0", "9" * 5000, "tcp://127.0.0.1:8000"],
    "WORKERS": ["0", "257", "many"],
    "API_KEYS": [",", " ", "two words", "clé", "a\nb"],
    "CORS_ORIGINS": ["app.example", "https://app.example/play", "https://*.example", "null", ","],
    "PLUGINS": ["whist bridge", "whist;bridge", "Whist"],
    "LOG_LEVEL": ["loud", "20"],
    "REQUEST_TIMEOUT": ["0", "10s", "0.5"],
    "KEEP_ALIVE": ["0", "never"],
    "MAX_CONNECTIONS": ["0", "10001"],
    "MAX_QUEUED": ["-1", "5001"],
    "GRACE_PERIOD": ["0", "-5"],
}


@pytest.fixture(autouse=True)
def _without_the_developers_own(monkeypatch):
    for name in os.environ.keys() - environment().keys():
        monkeypatch.delenv(name)


def read(**variables):
    return Settings.from_environment({f"CARDREF_{name}": text for name, text in variables.items()})


def test_by_default_the_service_is_local_and_needs_no_key():
    settings = read()
    assert (settings.host, settings.port) == ("127.0.0.1", 8000)
    assert (settings.api_keys, settings.cors_origins) == ((), ())


@pytest.mark.parametrize(
    ("name", "text", "value"),
    [
        ("HOST", "cards.example", "cards.example"),
        ("HOST", "2001:db8::1", "2001:db8::1"),
        ("PORT", " 9000\n", 9000),
        ("WORKERS", "3", 3),
        ("API_KEYS", "old, N3w=+/,\n", ("old", "N3w=+/")),
        ("CORS_ORIGINS", "HTTPS://App.example/, *", ("https://app.example", "*")),
        ("CORS_ORIGINS", "http://a:80,https://b:443", ("http://a", "https://b")),
        ("CORS_ORIGINS", "http://a:443,http://b:8080", ("http://a:443", "http://b:8080")),
        ("LOG_LEVEL", "WARNING", "warning"),
        ("REQUEST_TIMEOUT", "30", 30),
        ("KEEP_ALIVE", "620", 620),
        ("MAX_CONNECTIONS", "10000", 10_000),
        ("MAX_QUEUED", "0", 0),
        ("GRACE_PERIOD", "1", 1),
    ],
)
def test_a_value_is_read(name, text, value):
    assert getattr(read(**{name: text}), name.lower()) == value


def test_an_empty_variable_is_unset():
    assert read(**dict.fromkeys(WRONG.keys() - {"API_KEYS"}, "")) == Settings()


def test_an_empty_list_of_keys_does_not_open_the_service():
    with pytest.raises(BadSetting, match=r"^CARDREF_API_KEYS must be keys"):
        read(API_KEYS="")


@pytest.mark.parametrize("name", [each.name.upper() for each in fields(Settings)])
def test_a_wrong_value_stops_create_app_and_is_named(name, monkeypatch):
    for text in WRONG[name]:
        monkeypatch.setenv(f"CARDREF_{name}", text)
        with pytest.raises(BadSetting, match=f"^CARDREF_{name} .{{10,150}}$"):
            cardref.create_app()


def test_a_wrong_value_stops_serve_with_one_line_that_names_it():
    env = environment(CARDREF_KEEP_ALIVE="never")
    command = [*COMMAND, "serve", "--port", "0"]
    done = subprocess.run(command, capture_output=True, text=True, env=env, timeout=PATIENCE)
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr == 'cardref serve: CARDREF_KEEP_ALIVE must be from 1 to 3600, not "never".\n'


def test_create_app_obeys_the_variables(monkeypatch):
    monkeypatch.setenv("CARDREF_API_KEYS", "sesame")
    client = Client(cardref.create_app())
    assert client.get("/v1/games").status == 401
    assert client.get("/v1/games", HTTP_AUTHORIZATION="Bearer sesame").status == 200


def test_the_port_that_kubernetes_sets_is_explained():
    with pytest.raises(BadSetting, match="enableServiceLinks: false"):
        read(PORT="tcp://127.0.0.1:8000")


@pytest.mark.parametrize("name", ["API_KEY", "APIKEYS", "api_keys", "APIKEY", "KEYS", "KEY"])
def test_a_misspelling_cannot_leave_the_service_open(name):
    with pytest.raises(BadSetting, match=f"CARDREF_{name} .* Did you mean CARDREF_API_KEYS"):
        read(**{name: "sesame"})


def test_the_variables_of_other_tools_are_left_alone():
    others = ("SERVICE_HOST", "SERVICE_PORT", "PORT_80_TCP", "OUTSIDE_DATA", "URL", "VERSION")
    assert read(**dict.fromkeys(others, "?")) == Settings()
    assert Settings.from_environment({"PORT": "?", "HOST": "?"}) == Settings()


def test_no_message_shows_a_key():
    for name in ("API_KEYS", "API_KEY"):
        with pytest.raises(BadSetting) as refusal:
            read(**{name: "open sesame"})
        assert "sesame" not in str(refusal.value)
    assert "sesame" not in repr(read(API_KEYS="sesame"))
