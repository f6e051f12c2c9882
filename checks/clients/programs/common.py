"""The client that the programs share, and the checks on each reply that it reads."""

import json
import sys
from collections.abc import Callable, Iterator
from typing import Any, Protocol, TypeVar

import attrs
from cardref_client import AuthenticatedClient
from cardref_client import models as m
from cardref_client.types import Response

URL, KEY, *FLAGS = sys.argv[1:]
# A client of an earlier release keeps the fields that were added since as plain JSON.
IS_OLDER = "--older" in FLAGS
SEED = "example"
# The only models whose keys are not fields.
MAPS = (
    "RulebookOptions",
    "RulebookPresets",
    "OptionFields",
    "Params",
    *(f"About{each}" for each in ("Presets", "Values", "Moves", "Cards")),
    *(f"Description{each}" for each in ("Table", "Moves", "Tallies", "Facts", "Endings")),
    "DescriptionMovesAdditionalProperty",
    "LabelFields",
)
cardref = AuthenticatedClient(URL, token=KEY, raise_on_unexpected_status=True)


class Model(Protocol):
    def to_dict(self) -> dict[str, Any]: ...


Reply = TypeVar("Reply", bound=Model)


def untyped_parts(value: object) -> Iterator[object]:
    """What the client kept as plain JSON, as it silently does with anything that fits no model."""
    if isinstance(value, dict):
        yield value
    elif isinstance(value, list):
        for item in value:
            yield from untyped_parts(item)
    elif attrs.has(type(value)) and not isinstance(value, m.Discrepancy):
        fields = attrs.asdict(value, recurse=False)  # type: ignore[arg-type]
        others = fields.pop("additional_properties", {})
        if type(value).__name__.endswith(MAPS):
            yield from untyped_parts(list(others.values()))
        elif others and not IS_OLDER:
            yield others
        yield from untyped_parts(list(fields.values()))


def parsed(response: Response[Reply]) -> Reply:
    """The reply's model, which must hold all of it and give it back unchanged."""
    model = response.parsed
    assert model is not None, response
    assert not (untyped := list(untyped_parts(model))), untyped
    sent, kept = json.loads(response.content), model.to_dict()
    if IS_OLDER:
        # The model of the rules is closed, so it drops the options that were added since.
        for name, preset in kept.get("presets", {}).items():
            sent["presets"][name] = {option: sent["presets"][name][option] for option in preset}
    # As text, since True == 1.
    assert json.dumps(kept, sort_keys=True) == json.dumps(sent, sort_keys=True), (kept, sent)
    return model


def answer(response: Response[m.Problem | Reply]) -> Reply:
    reply = parsed(response)
    assert not isinstance(reply, m.Problem), reply
    return reply


def perform(*scenes: Callable[[], None]) -> None:
    for scene in scenes:
        scene()
        print(f"  {scene.__name__.replace('_', ' ')}")
