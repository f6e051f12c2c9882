"""A seeded bracket. The entries are the seeds, and those who are out have withdrawn."""

from collections.abc import Sequence

from cardref.tournaments.pairing.field import Field, Table, no_pairing
from cardref.tournaments.pairing.tables import table_plan


def bracket_pairs(field: Field) -> list[Table]:
    """Those who are nearest in the bracket meet, and the others wait for them."""
    still_in = set(field.active)
    blocks = [[name] if name in still_in else [] for name in _slots(_seeds(field))]
    while not any(block[1:] for block in blocks):
        blocks = [one + other for one, other in zip(blocks[::2], blocks[1::2], strict=True)]
    seed = {name: at for at, name in enumerate(field.active)}
    pairs = [tuple(sorted(block, key=seed.__getitem__)) for block in blocks if block[1:]]
    _require_decided(field, pairs)
    return pairs


def seeded_tables(field: Field, sizes: Sequence[int]) -> list[Table]:
    """For more than two at a table: the seeds are dealt to and fro, and any bye goes to the top."""
    plan = table_plan(len(field.active), sizes)
    waiting = iter(field.active[len(field.active) - sum(plan) :])
    tables: list[list[str]] = [[] for _ in plan]
    for seat in range(max(plan)):
        for at in range(len(plan))[:: -1 if seat % 2 else 1]:
            if seat < plan[at]:
                tables[at].append(next(waiting))
    _require_decided(field, [tuple(each) for each in tables])
    return [tuple(each) for each in tables]


def _seeds(field: Field) -> list[str]:
    """Who withdrew without playing was never in the bracket, unless its first round shows so.

    If that round was not this bracket's, those who are left are seeded afresh.
    """
    if field.rounds:
        first = set(map(frozenset, field.rounds[0]))
        for names in (field.starters, [each.name for each in field.entries]):
            slots = _slots(names)
            if first <= set(map(frozenset, zip(slots[::2], slots[1::2], strict=True))):
                return names
    return field.active


def _slots(seeds: Sequence[str]) -> list[str | None]:
    """From the top of the bracket down: for eight, the seeds 1, 8, 4, 5, 2, 7, 3 and 6."""
    order = [0]
    while len(order) < len(seeds):
        order = [each for seed in order for each in (seed, 2 * len(order) - 1 - seed)]
    return [seeds[at] if at < len(seeds) else None for at in order]


def _require_decided(field: Field, tables: Sequence[Table]) -> None:
    last = set(map(frozenset, field.rounds[-1])) if field.rounds else set()
    for table in tables:
        if frozenset(table) in last:
            raise no_pairing("/entries", "undecided", names=table)
