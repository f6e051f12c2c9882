"""A caller's own figures, compared with the referee's."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, is_dataclass
from typing import Any, Self

from cardref.values import Value, updated


@dataclass(frozen=True)
class Discrepancy:
    """A claimed figure that is wrong. On a sheet, `carried` blames an earlier row for it."""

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
    claimed: Mapping[str, Any], actual: Mapping[str, Any], pointer: str = "/claimed"
) -> tuple[Discrepancy, ...]:
    """Every claimed figure that differs from the actual one, down to single numbers."""
    return tuple(_differences(dict(claimed), dict(actual), pointer))


def _differences(claimed: Any, actual: Any, pointer: str) -> Iterator[Discrepancy]:
    if claimed == actual:
        return
    if is_dataclass(claimed) and is_dataclass(actual):
        claimed, actual = vars(claimed), vars(actual)
    if isinstance(claimed, dict) and isinstance(actual, dict):
        for name, figure in claimed.items():
            yield from _differences(figure, actual.get(name), f"{pointer}/{name}")
    elif isinstance(claimed, tuple) and isinstance(actual, tuple) and len(claimed) == len(actual):
        for index, pair in enumerate(zip(claimed, actual, strict=True)):
            yield from _differences(*pair, f"{pointer}/{index}")
    else:
        yield Discrepancy(pointer, claimed, actual)
