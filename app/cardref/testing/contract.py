"""The contract that an application serves."""

from collections.abc import Iterator
from typing import Any

import jsonschema_rs
import yaml

from cardref.engine.game import prefix_of
from cardref.testing.client import Client, Json


class Contract:
    def __init__(self, through: Client) -> None:
        loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
        self.document = yaml.load(through.get("/openapi.yaml").data, loader)  # noqa: S506
        self._games = {game["name"]: game for game in through.get("/v1/games").json["games"]}
        self._validators: dict[str, Any] = {}

    def title(self, game: str) -> Any:
        """What the names of the game's schemas begin with."""
        return prefix_of(self._games[game]["title"])

    def schema(self, name: str) -> Any:
        return self.document["components"]["schemas"][name]

    def operations(self) -> Iterator[tuple[str, str, Json]]:
        for path, methods in self.document["paths"].items():
            for method, operation in methods.items():
                yield method.upper(), path, operation

    def check_reply(self, path: str, reply: Json) -> None:
        """Replies' schemas are open. Closing them here catches a field that is not described."""
        if path not in self._validators:
            (operation,) = self.document["paths"][path].values()
            schema = operation["responses"]["200"]["content"]["application/json"]["schema"]
            schemas = {
                name: {**each, "additionalProperties": False} if "properties" in each else each
                for name, each in self.document["components"]["schemas"].items()
            }
            for name in (name for name in schemas if "oneOf" in schemas[name]):
                if name.endswith("Event"):  # nor may an event pass as one of a later release
                    schemas[name] = {"oneOf": schemas[name]["oneOf"][:-1]}
            whole = {**schema, "components": {"schemas": schemas}}
            self._validators[path] = jsonschema_rs.Draft202012Validator(whole)
        self._validators[path].validate(reply)
