"""Names that are nearly each other's, and so may be one entrant's."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from cardref.engine.pacing import paced
from cardref.sheets.cells import word

# What tells namesakes apart: a number, an initial, or junior and senior.
_MARK = re.compile(r"\d+|[^\W\d]|[ivx]{2,4}|[js]r|jun(ior)?|sen(ior)?")
_FILLERS = ("the", "die", "team", "and", "und")
# Of names so long, one letter may be mistyped, or two. Shorter ones are alike by chance.
_ONE_SLIP, _TWO_SLIPS = 4, 12
# Each is compared with so many that follow it, in the alphabet and in that of the endings. Up to
# so many entrants that is every pair, and beyond it the time grows only with their number.
_NEIGHBOURS = 200
_NEAREST = 3
_MOST_WORDS = 6
# So many letters are compared in one step of the processor.
_QUICK = 64


def near_names(names: Iterable[str], shortest: int = _ONE_SLIP) -> Iterator[tuple[str, str]]:
    """A pair may come more than once."""
    by_marks: defaultdict[tuple[str, ...], list[tuple[str, str]]] = defaultdict(list)
    first: dict[object, str] = {}
    in_words: dict[tuple[str, ...], str] = {}
    for name in paced(names):
        parts = [word(part) for part in re.findall(r"[^\W_]*[^\W\d_]|\d+", name)]
        marks = tuple(part for part in parts if _MARK.fullmatch(part))
        stems = [part for part in parts if part not in marks and part not in _FILLERS]
        # The same but for punctuation, or for the order of its words.
        for key in (word(name), (marks, *sorted(stems))) if stems else (word(name),):
            if (other := first.setdefault(key, name)) != name:
                yield other, name
        by_marks[marks].append(("".join(stems), name))
        if stems and 1 < len(parts) <= _MOST_WORDS:
            in_words.setdefault(tuple(sorted(parts)), name)
    yield from _abbreviated(in_words)
    for stems_and_names in by_marks.values():
        yield from _near_neighbours(sorted(stems_and_names), shortest)
        if len(stems_and_names) > _NEIGHBOURS:
            backwards = sorted((stem[::-1], name) for stem, name in stems_and_names)
            yield from _near_neighbours(backwards, shortest)


def _abbreviated(names: Mapping[tuple[str, ...], str]) -> Iterator[tuple[str, str]]:
    """One has only the initial of a word that the other spells out. Each is by its sorted words."""
    for parts, name in paced(names.items()):
        for at, part in enumerate(parts):
            short = tuple(sorted((*parts[:at], part[:1], *parts[at + 1 :])))
            if short in names and not _MARK.fullmatch(part):
                yield name, names[short]


def _near_neighbours(named: Sequence[tuple[str, str]], shortest: int) -> Iterator[tuple[str, str]]:
    # Loaded here, since it takes megabytes that a worker without sheets can spare.
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    stems = [stem[:_QUICK] for stem, _ in named]
    for at, (stem, name) in enumerate(paced(named)):
        following = stems[at + 1 : at + 1 + _NEIGHBOURS]
        slips = 2 if len(stem) >= _TWO_SLIPS else 1
        nearest = process.extract(
            stems[at], following, scorer=OSA.distance, score_cutoff=slips, limit=_NEAREST
        )
        for others_stem, other in (named[at + 1 + offset] for _, _, offset in nearest):
            is_long = max(len(stem), len(others_stem)) >= shortest
            if is_long and OSA.distance(stem, others_stem) <= slips:
                yield name, other
