"""The `CARDREF_*` variables, each declared once with its default, its meaning and its reader."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from difflib import get_close_matches
from typing import Any, Self, TypeVar

from cardref.english import listed, quoted
from cardref.logs import LEVELS

PREFIX = "CARDREF_"
T = TypeVar("T")

_KEY = re.compile(r"[!-~]+")
_GAME = re.compile(r"[a-z0-9-]+")
_HOST = re.compile(r"[A-Za-z0-9._-]+|[0-9A-Fa-f:.]*:[0-9A-Fa-f:.]*:[0-9A-Fa-f:.]*")
_ORIGIN = re.compile(r"\*|[a-z][a-z0-9+.-]*://([a-z0-9._-]+|\[[0-9a-f:]+\])(:[0-9]{1,5})?")
_DEFAULT_PORT = re.compile(r"^(http://.*):80$|^(https://.*):443$")


class BadSetting(Exception):
    """A variable has a value, or nearly a name, that cannot be meant."""


def between(least: int, most: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not (text.isdecimal() and len(text) < 10 and least <= int(text) <= most):
            raise ValueError(f"must be from {least} to {most}, not {quoted(text)}")
        return int(text)

    return number


def host(text: str) -> str:
    if not _HOST.fullmatch(text):
        raise ValueError(f"must be an IP address or a host name, not {quoted(text)}")
    return text


def _port(text: str) -> int:
    if text.startswith("tcp://"):
        raise ValueError(
            "was set by a Kubernetes Service: give the pod `enableServiceLinks: false`"
        )
    return between(0, 65535)(text)


def _level(text: str) -> str:
    if text.lower() not in LEVELS:
        raise ValueError(f"must be {listed(LEVELS, 'or')}, not {quoted(text)}")
    return text.lower()


def _keys(text: str) -> tuple[str, ...]:
    keys = _names(text)
    # The message shows no key, since it may end up in a log.
    if not keys or not all(map(_KEY.fullmatch, keys)):
        raise ValueError("must be keys of printable ASCII without spaces, with commas between")
    return keys


def _origins(text: str) -> tuple[str, ...]:
    origins = tuple(origin.strip().lower().removesuffix("/") for origin in text.split(","))
    for origin in origins:
        if not _ORIGIN.fullmatch(origin):
            raise ValueError(f"must be origins such as https://app.example, not {quoted(origin)}")
    # A browser leaves its scheme's own port out, so with it an origin would never match.
    return tuple(_DEFAULT_PORT.sub(r"\1\2", origin) for origin in origins)


def _names(text: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, text.split(","))))


def _plugins(text: str) -> tuple[str, ...]:
    for name in _names(text):
        if not _GAME.fullmatch(name):
            raise ValueError(
                f"must be names such as whist, with commas between, not {quoted(name)}"
            )
    return _names(text)


def _setting(default: T, read: Callable[[str], Any], meaning: str) -> T:
    return field(default=default, metadata={"read": read, "meaning": meaning})


@dataclass(frozen=True, repr=False)
class Settings:
    host: str = _setting("127.0.0.1", host, "The address to listen on. `--host` overrides it.")
    port: int = _setting(8000, _port, "The port; 0 takes a free one. `--port` overrides it.")
    workers: int | None = _setting(
        None,
        between(1, 256),
        "Worker processes. Unset: one for each core that the container's CPU limit allows, up to "
        "8. `--workers` overrides it.",
    )
    api_keys: tuple[str, ...] = _setting(
        (), _keys, "Bearer keys, with commas between. If there are any, `/v1/*` needs one."
    )
    cors_origins: tuple[str, ...] = _setting(
        (), _origins, "Origins whose web pages may call the API, with commas between; `*` is any."
    )
    plugins: tuple[str, ...] = _setting(
        (), _plugins, "The installed games to serve besides the built-in ones, with commas between."
    )
    log_level: str = _setting(
        "info",
        _level,
        "`info` and `debug` log every request, `warning` and `error` only what goes wrong.",
    )
    request_timeout: int = _setting(
        10,
        between(1, 600),
        "Seconds that a request's headers may take to arrive, and then its body, before a 408.",
    )
    keep_alive: int = _setting(
        75,
        between(1, 3600),
        "Seconds that an idle connection stays open. Keep it above your load balancer's idle time.",
    )
    max_connections: int = _setting(
        500,
        between(1, 10_000),
        "Open connections for each worker; more wait their turn. Each can hold a body of 2 MiB.",
    )
    max_queued: int = _setting(
        32,
        between(0, 5000),
        "Large requests that may wait their turn in each worker; more get a 503. At most half of "
        "`CARDREF_MAX_CONNECTIONS` ever wait.",
    )
    grace_period: int = _setting(
        20, between(1, 600), "Seconds after SIGTERM in which requests in flight are finished."
    )

    @property
    def logs_info(self) -> bool:
        return self.log_level in ("debug", "info")

    @classmethod
    def from_environment(cls, environment: Mapping[str, str]) -> Self:
        """An empty variable counts as unset, but an empty secret must not open the service."""
        declared = {each.name.upper(): each for each in fields(cls)}
        values = {}
        for variable, text in environment.items():
            name = variable.removeprefix(PREFIX)
            if name == variable or not (text or name == "API_KEYS"):
                continue
            if name not in declared:
                _refuse_misspelling(name, list(declared))
                continue
            try:
                values[name.lower()] = declared[name].metadata["read"](text.strip())
            except ValueError as error:
                raise BadSetting(f"{variable} {error}.") from None
        return cls(**values)


def _refuse_misspelling(name: str, known: list[str]) -> None:
    """`CARDREF_API_KEY` would leave the service open. Other names may belong to other tools."""
    close = get_close_matches(name.upper(), known, n=1, cutoff=0.85)
    for meant in close or (["API_KEYS"] if name.upper() in ("KEY", "KEYS") else []):
        raise BadSetting(f"{PREFIX}{name} is no setting. Did you mean {PREFIX}{meant}?")
