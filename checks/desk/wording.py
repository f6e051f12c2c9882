"""What a person can read on a page, and which of it was not written for a person."""

import re
from functools import cache

import polib

from tests.support.server import CHECKOUT

# The contents of a closed <details> and of a menu count: they are one tap away.
_READ = """() => {
  const named = ["aria-label", "aria-description", "title", "placeholder", "alt", "label"];
  const texts = [document.title];
  const read = (element) => {
    if (element.matches('[translate="no"], body [lang], script, style, noscript')) return;
    const hidden = getComputedStyle(element).display === "none";
    if (hidden && !element.matches("datalist, datalist *, svg title")) return;
    if (element.matches("code")) return void texts.push(`<code>${element.textContent}</code>`);
    texts.push(...named.map((name) => element.getAttribute(name) ?? ""));
    if (element.matches("textarea")) return;
    const own = [...element.childNodes].map((node) => {
      if (node instanceof Element) return "\\n";
      return node instanceof Text ? node.data.replace(/\\s+/g, " ") : "";
    });
    texts.push(...own.join("").split("\\n"));
    for (const child of element.children) read(child);
  };
  read(document.body);
  return [document.documentElement.lang, texts.map((text) => text.trim())];
}"""

_OF_THE_WIRE = {
    "identifier": r"\w*[^\W_]_+[^\W_]\w*|`|<code>",
    "JSON pointer": r"(?<![^\s\"'„“(#])/[a-z_0-9]+(?:/\w+)*",
    "template brace": r"[{}]",
    "value of a script": r"\b(?:undefined|null|NaN)\b|\[object",
    "card code": r"(?<!olumn )(?<!Spalte )\b(?:(?:[2-9TJQKA]|10)[CDHS]|X[12])\b",
    "numbered player": r"\b(?i:seat|side|Platz|Sitz|Partei) \d\b",
    "flag": r"(?<![\w-])--[a-z][\w-]*",
}

# "null" as Skat's game and as the German for zero, and the title of a source.
_PHRASES = re.compile(
    r"\b(?:[Aa]|[Tt]his|grand,|zu|oder|bietet|zählt|Gebot von) null\b|\bnull (?:game|hand|ouvert)"
    r"|The Book of Card Games"
)

_FUNCTION_WORDS = """
    about after all and any are as at be because been before but by can could did do does each
    for from had has have he her here his how if into is it its may more must my no not of off on
    only or our out over please she should some than that the their them then there these they
    this those to under until up us we were what when where which while who why with would yes
    you your
"""
# Spelt alike in both languages, whatever they mean.
_GERMAN_TOO = """
    also an apps blind bonus chance club computer deck fall falls formats hand in international
    kind layout limit minimum minus name negative option partner partners phase plus position rest
    server so solo stand standard start starts still stock system team teams was wild
"""
# German players say these as they are.
_OF_THE_CARD_TABLE = """
    bag bags bn bock boston cutthroat durchmarsch euchre fabian gin grand hearts joker jokers kontra
    mirror nil nils null oklahoma omnibus ouvert ramsch re rummy sandbag sandwich schieberamsch
    schneider schwarz seeger skat spades stammtisch street suicide whiz
"""
_PROPER_NAMES = "cardref com csv excel mib office pagat xls xlsx"

_WORD = re.compile(r"\b[^\W\d_]{2,}\b")
_NOT_PROSE = re.compile(r"\{[^}]*\}|`[^`]*`|--\S+")


def faults(page):
    """Each as its kind, the words at fault, and the text in which they stand."""
    language, texts = page.evaluate(_READ)
    found = []
    for text in dict.fromkeys(texts):
        rest = _PHRASES.sub("", text)
        for kind, pattern in _OF_THE_WIRE.items():
            found += [(kind, each, text) for each in re.findall(pattern, rest)[:1]]
        english = [word for word in _WORD.findall(rest) if word.lower() in _english()]
        if english and language.startswith("de"):
            found.append(("English", " ".join(english), text))
    return found


@cache
def _english():
    package = CHECKOUT / "app" / "cardref"
    files = [*package.rglob("en.po"), *package.rglob("en/*.po")]
    entries = [entry for file in files for entry in polib.pofile(str(file))]
    texts = [text for entry in entries for text in (entry.msgstr, *entry.msgstr_plural.values())]
    words = {word.lower() for text in texts for word in _WORD.findall(_NOT_PROSE.sub(" ", text))}
    shared = f"{_GERMAN_TOO} {_OF_THE_CARD_TABLE} {_PROPER_NAMES}"
    return (words | set(_FUNCTION_WORDS.split())) - set(shared.split())
