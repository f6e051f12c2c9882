"""The catalogues: gettext files for each language, from a message's key to its template."""

import re
from collections.abc import Iterable
from functools import cache
from gettext import GNUTranslations
from importlib.resources import files
from io import BytesIO

import polib

ENGLISH = "en"
_FOLDER = files("cardref.messages") / "catalogues"
LANGUAGES = (ENGLISH, *sorted({folder.name for folder in _FOLDER.iterdir()} - {ENGLISH}))


def best_language(tags: Iterable[object]) -> str:
    """The language for the first tag, such as `de` or `de-AT`, that has one; else English."""
    languages = (re.split("[-_]", tag.lower())[0] for tag in tags if isinstance(tag, str))
    return next((each for each in languages if each in LANGUAGES), ENGLISH)


def entries(language: str) -> polib.POFile:
    first, *others = (
        polib.pofile(file.read_text("utf-8"))
        for file in sorted((_FOLDER / language).iterdir(), key=str)
    )
    first.extend(entry for other in others for entry in other)
    return first


@cache
def catalogue(language: str) -> GNUTranslations:
    """A language's templates. English stands in for any that it lacks."""
    translations = GNUTranslations(BytesIO(entries(language).to_binary()))
    if language != ENGLISH:
        translations.add_fallback(catalogue(ENGLISH))
    return translations
