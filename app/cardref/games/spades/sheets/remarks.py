"""A remark that is nothing but a nil or a renege, which its hand must then have."""

from collections.abc import Iterator, Mapping, Sequence

from cardref.engine.scoring.sheets import Figures
from cardref.games.spades.moves import Nil
from cardref.games.spades.sheets.bids import NILS
from cardref.games.spades.sheets.columns import RENEGES
from cardref.sheets.cells import by_word, word

_FILLERS = frozenset(
    {"a", "actually", "and", "bid", "by", "for", "had", "was", "went"}
    | {"broken", "busted", "failed", "lost", "made", "missed", "set"}
    | {"angesagt", "gemacht", "geschafft", "und", "verloren", "von"}
)
# One letter may as well be somebody's initial.
_MARKS: Mapping[str, str] = {
    **{spelling: nil for spelling, nil in NILS.items() if len(spelling) > 1},
    **by_word([(RENEGES, "renege, reneged, reneges, revoke, revoked, nicht bedient")]),
}


class HandRemarks:
    """`hands` has a hand's facts under the index of each of its rows. They are not kept."""

    def __init__(self, hands: Mapping[int, Figures], names: Sequence[str]) -> None:
        self._marks = {index: tuple(_marks_in(hand)) for index, hand in hands.items()}
        self._names = [{word(part) for part in (name, *name.split())} for name in names]

    def contradicts(self, index: int, words: Sequence[str]) -> bool:
        if index not in self._marks:
            return False
        said = [each for each in words if each not in _FILLERS]
        mark = _MARKS.get("".join(e for e in said if not any(e in own for own in self._names)))
        named = [side for side, own in enumerate(self._names) if not own.isdisjoint(said)]
        sides = named or range(len(self._names))
        return mark is not None and all((side, mark) not in self._marks[index] for side in sides)


def _marks_in(hand: Figures) -> Iterator[tuple[int, str]]:
    for side, facts in enumerate(hand["sides"]):
        for _, seat in facts.entries(side):
            if isinstance(seat.bid, Nil):
                yield from ((side, seat.bid), (side, Nil.SEEN))
    yield from ((side, RENEGES) for side, count in enumerate(hand.get(RENEGES, ())) if count)
