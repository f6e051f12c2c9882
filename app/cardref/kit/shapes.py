"""The checks that follow from a field's declaration: lengths, seats and sides."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import Any, TypeAlias

from cardref.declaring import Declared, Mark, Under, declarations
from cardref.engine.errors import Defect, defect
from cardref.engine.position.checks import (
    length_defects,
    seat_defects,
    seat_list_defects,
    tally_defects,
)
from cardref.kit.rules import TableRules

_Check: TypeAlias = Callable[[str, Any, TableRules], Iterator[Defect]]


def shape_defects(kind: type, sent: Mapping[str, Any], rules: TableRules) -> Iterator[Defect]:
    """Of the fields that `kind` declares, as far as they were sent."""
    for name, pointer, check in _checks(kind):
        if (value := sent.get(name)) is not None:
            yield from check(pointer, value, rules)


def tallies_defects(kind: type, sent: Mapping[str, Any]) -> Iterator[Defect]:
    """Each must leave room for the hands to come."""
    for name in declarations(kind):
        if isinstance(tally := sent.get(name, ()), int):
            yield from tally_defects(f"/{name}", tally)
        else:
            for at, each in enumerate(tally):
                yield from tally_defects(f"/{name}/{at}", each)


def require_options(
    kind: type, sent: Mapping[str, Any], rules: TableRules, under: str = ""
) -> None:
    """Refuse a field whose option is off."""
    for name, declared in declarations(kind).items():
        if name in sent and (needs := declared.mark(Under)):
            rules.require(needs.option, name, under)


def under_options(kind: type, fields: Mapping[str, Any], rules: TableRules) -> dict[str, Any]:
    """Without those whose option is off."""
    needs = {name: declarations(kind)[name].mark(Under) for name in fields}
    on = rules.switched_on
    return {name: fields[name] for name, each in needs.items() if not each or each.option in on}


def at_zero(kind: type, rules: TableRules) -> Mapping[str, Any]:
    """Tallies as a game opens."""
    lengths = {Mark.BY_SEAT: rules.players, Mark.BY_SIDE: rules.sides}
    return {
        name: next(((0,) * length for mark, length in lengths.items() if declared.has(mark)), 0)
        for name, declared in declarations(kind).items()
    }


@cache
def _checks(kind: type) -> list[tuple[str, str, _Check]]:
    fields = declarations(kind).items()
    return [(name, f"/{name}", check) for name, each in fields for check in _checks_of(each)]


def _checks_of(declared: Declared) -> Iterator[_Check]:
    if declared.has(Mark.BY_SEAT):
        yield lambda pointer, value, rules: length_defects(pointer, value, rules.players, "seat")
    elif declared.has(Mark.BY_SIDE):
        yield lambda pointer, value, rules: length_defects(pointer, value, rules.sides, "side")
    elif declared.has(Mark.SEAT):
        yield lambda pointer, value, rules: seat_defects(pointer, value, rules.players)
    elif declared.has(Mark.SIDE):
        yield _side_defects
    elif (item := declared.item) is not None and item.has(Mark.SEAT):
        yield lambda pointer, value, rules: seat_list_defects(pointer, value, rules.players)


def _side_defects(pointer: str, side: int, rules: TableRules) -> Iterator[Defect]:
    if side >= rules.sides:
        yield defect(pointer, "no_such_side", sides=rules.sides)
