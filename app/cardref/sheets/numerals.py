"""Small numbers as a round's name may spell them: in words, or in Roman numerals."""

_CARDINALS = (
    "one two three four five six seven eight nine ten",
    "eins zwei drei vier fünf sechs sieben acht neun zehn",
)
_ORDINALS = (
    "first second third fourth fifth sixth seventh eighth ninth tenth",
    "erste zweite dritte vierte fünfte sechste siebte achte neunte zehnte",
)
_ROMAN_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
_VALUES = {
    **{said: n for each in (*_CARDINALS, *_ORDINALS) for n, said in enumerate(each.split(), 1)},
    **{"x" * (n // 10) + _ROMAN_UNITS[n % 10]: n for n in range(1, 40)},
}
# As alternatives for a pattern.
CARDINALS, ORDINALS = ("|".join(" ".join(each).split()) for each in (_CARDINALS, _ORDINALS))


def value_of(text: str) -> int | None:
    return _VALUES.get(text.casefold())
