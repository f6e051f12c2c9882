"""A caller's own figures, compared with the referee's."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, is_dataclass
from typing import Any, Self

from cardref.values import Value, updated


@dataclass(frozen=True)
class Discrepancy:
    """A claimed figure that is wrong. On a sheet, `carried` blames an earlier figure for it."""

    pointer: str
    claimed: object
    actual: object
    carried: bool | None = None


class Claimable(Value):
    """A reply that has these two fields if the request had `claimed`."""

    agrees: bool | None = None
    discrepancies: tuple[Discrepancy, ...] = ()

    def checked(self, claimed: Mapping[str, Any] | None, score: Value | None) -> Self:
        """This reply, with the claims compared to a score. Without a score, nothing is settled."""
        if claimed is None:
            return self
        if score is None:
            return updated(self, agrees=None, discrepancies=())
        found = discrepancies(claimed, vars(score))
        return updated(self, agrees=not found, discrepancies=found)


def discrepancies(
    claimed: Mapping[str, Any],
    actual: Mapping[str, Any],
    pointer: str = "/claimed",
    *,
    gaps: bool = False,
) -> tuple[Discrepancy, ...]:
    """Every claimed figure that differs from the actual one, down to single numbers.

    With `gaps`, as on a sheet, None in a list is a figure that is not written.
    """
    return tuple(_differences(dict(claimed), dict(actual), pointer, gaps))


def blamed(found: Iterable[Discrepancy], slips: Iterable[Discrepancy]) -> tuple[Discrepancy, ...]:
    """`slips` are the figures that are wrong even by what the sheet says. The rest are carried."""
    at = [slip.pointer + "/" for slip in slips]
    marked = []
    for each in found:
        is_slip = any(_overlap(each.pointer + "/", slip) for slip in at)
        marked.append(Discrepancy(each.pointer, each.claimed, each.actual, carried=not is_slip))
    return tuple(marked)


def _overlap(pointer: str, other: str) -> bool:
    return pointer.startswith(other) or other.startswith(pointer)


def _differences(claimed: Any, actual: Any, pointer: str, gaps: bool) -> Iterator[Discrepancy]:
    if isinstance(claimed, dict) and isinstance(actual, dict):
        for name, figure in claimed.items():
            if figure != actual.get(name):
                yield from _differences(figure, actual.get(name), f"{pointer}/{name}", gaps)
    elif isinstance(claimed, tuple) and isinstance(actual, tuple) and len(claimed) == len(actual):
        for index, figure in enumerate(claimed):
            if figure != actual[index] and not (gaps and figure is None):
                yield from _differences(figure, actual[index], f"{pointer}/{index}", gaps)
    elif is_dataclass(claimed) and is_dataclass(actual):
        yield from _differences(vars(claimed), vars(actual), pointer, gaps)
    else:
        yield Discrepancy(pointer, claimed, actual)
