"""A message, and the values that carry one."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from cardref.messages.catalogue import ENGLISH, SHARED
from cardref.messages.templates import NO_NAMES, Names, fill
from cardref.values import FrozenDict


class Message(NamedTuple):
    """A key in the catalogues, the values for its template, and the game whose words it is in."""

    key: str
    params: FrozenDict[Any]
    topic: str = SHARED
    names: Names = NO_NAMES

    def text(self, language: str = ENGLISH) -> str:
        return fill(language, self.key, self.params, self.names, self.topic)

    def __repr__(self) -> str:
        return f"<{self.text()}>"


def message(key: str, /, **params: Any) -> Message:
    return Message(key, FrozenDict(params))


def coded(kind: str, key: str, params: dict[str, Any], topic: str = SHARED) -> tuple[str, Message]:
    """The code and the message for a key `code` or `code.case`, such as `wrong_length.seat`.

    One code may be said in several ways. The param `case` then tells a caller which is meant.
    """
    code, _, case = key.partition(".")
    if case:
        params["case"] = case
    return code, Message(f"{kind}.{key}", FrozenDict(params), topic)


class TextOf:
    """An attribute that is the English text of the message in another.

    In JSON it takes that other's place, in the language that was asked for.
    """

    def __init__(self, source: str) -> None:
        self.source = source

    def __get__(self, value: object, _: type) -> str:
        source: Message | None = getattr(value, self.source)
        return "" if source is None else source.text()


@dataclass(frozen=True)
class Worded:
    """Something that has a `code` for programs, and a `message` and its `params` for people."""

    code: str
    wording: Message
    message = TextOf("wording")

    @property
    def params(self) -> FrozenDict[Any]:
        own = self.wording.params
        if "cause" not in own:
            return own
        # A message that only leads up to another has that one's params too.
        params = {name: value for name, value in own.items() if name != "cause"}
        return FrozenDict(params | Worded(self.code, own["cause"]).params)
