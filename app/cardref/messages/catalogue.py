"""The catalogues: a gettext file for each language, from a message's key to its template."""

import re
from collections.abc import Iterable
from functools import cache
from gettext import GNUTranslations
from importlib.resources import files
from io import BytesIO

import polib

ENGLISH = "en"
_FOLDER = files("cardref.messages") / "catalogues"
LANGUAGES = (
    ENGLISH,
    *sorted({file.name.removesuffix(".po") for file in _FOLDER.iterdir()} - {ENGLISH}),
)


def best_language(tags: Iterable[object]) -> str:
    """The language for the first tag, such as `de` or `de-AT`, that has one; else English."""
    languages = (re.split("[-_]", tag.lower())[0] for tag in tags if isinstance(tag, str))
    return next((each for each in languages if each in LANGUAGES), ENGLISH)


def entries(language: str) -> polib.POFile:
    return polib.pofile((_FOLDER / f"{language}.po").read_text("utf-8"))


@cache
def catalogue(language: str) -> GNUTranslations:
    """A language's templates. English stands in for any that it lacks."""
    translations = GNUTranslations(BytesIO(entries(language).to_binary()))
    if language != ENGLISH:
        translations.add_fallback(catalogue(ENGLISH))
    return translations
