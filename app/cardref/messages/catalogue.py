"""The catalogues: gettext files, from a message's key to its template.

Each game has its own in the folder `words` of its package, which is its topic. A key that it
lacks is looked for in the shared ones.
"""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from gettext import GNUTranslations, NullTranslations
from importlib.resources import files
from importlib.resources.abc import Traversable
from io import BytesIO

import polib

ENGLISH = "en"
SHARED = ""
_FOLDER = files("cardref.messages") / "catalogues"
LANGUAGES = (ENGLISH, *sorted({folder.name for folder in _FOLDER.iterdir()} - {ENGLISH}))

# The packages that have words of their own.
topics: set[str] = set()


def best_language(tags: Iterable[object]) -> str:
    """The language for the first tag, such as `de` or `de-AT`, that has one; else English."""
    languages = (re.split("[-_]", tag.lower())[0] for tag in tags if isinstance(tag, str))
    return next((each for each in languages if each in LANGUAGES), ENGLISH)


def topic_of(kind: type) -> str:
    """That of the package in which a class is written."""
    module = kind.__module__
    while module and module not in topics:
        module = module.rpartition(".")[0]
    return module


def entries(language: str, topic: str = SHARED) -> list[polib.POEntry]:
    """Just the topic's own, in just that language."""
    return [entry for file in _files(topic).get(language, ()) for entry in _parsed(file)]


def languages_of(topic: str) -> list[str]:
    """English first, if it has that."""
    return sorted(_files(topic), key=lambda language: (language != ENGLISH, language))


@cache
def catalogues(language: str, topic: str) -> tuple[NullTranslations, ...]:
    """Where to look, in order. What a topic lacks in a language, it has in its first."""
    first = next(iter(languages_of(topic)), ENGLISH)
    order = [(language, topic), (language, SHARED), (first, topic), (ENGLISH, SHARED)]
    return tuple(each for place in dict.fromkeys(order) for each in _translations(*place))


def has(topic: str, key: str) -> bool:
    return any(each.gettext(key) != key for each in catalogues(ENGLISH, topic))


def template(language: str, topic: str, key: str, count: int | None = None) -> str:
    """With a `count`, the singular or the plural."""
    for each in catalogues(language, topic):
        found = each.gettext(key) if count is None else each.ngettext(key, key, count)
        if found != key:
            return found
    raise LookupError(f"no catalogue has the message {key}")


def has_message(topic: str, key: str) -> bool:
    return any(each.gettext(key) != key for each in catalogues(ENGLISH, topic))


@cache
def _translations(language: str, topic: str) -> tuple[GNUTranslations, ...]:
    parsed = map(_parsed, _files(topic).get(language, ()))
    return tuple(GNUTranslations(BytesIO(each.to_binary())) for each in parsed)


def _parsed(file: Traversable) -> polib.POFile:
    parsed = polib.pofile(file.read_text("utf-8"))
    # So that a game's author need not write a header.
    parsed.metadata["Content-Type"] = "text/plain; charset=UTF-8"
    return parsed


@cache
def _files(topic: str) -> dict[str, list[Traversable]]:
    if topic == SHARED:
        return {each: list(_in(_FOLDER / each)) for each in LANGUAGES}
    return {file.name.removesuffix(".po"): [file] for file in _in(files(topic) / "words")}


def _in(folder: Traversable) -> Iterator[Traversable]:
    found = sorted(folder.iterdir(), key=str) if folder.is_dir() else ()
    return (file for file in found if file.name.endswith(".po"))
