"""Individuals at a game for partners, each with a new partner in every round."""

from itertools import chain
from random import Random

from cardref.engine.pacing import paced
from cardref.tournaments.pairing.circle import due_by_the_circle
from cardref.tournaments.pairing.field import Field, Table, no_pairing
from cardref.tournaments.pairing.matching import BYE, Matching
from cardref.tournaments.pairing.mixing import Mixer
from cardref.tournaments.pairing.tables import playing


def progressive_tables(field: Field, sides: int, dice: Random) -> list[Table]:
    """Partners sit opposite each other. Opponents are as new as can be found."""
    room = len(field.active) - len(field.active) % (2 * sides)
    pairs = _new_pairs(field, room, dice)

    def clash(pair: Table, rivals: Table) -> int:
        return sum([field.met(one).get(other, 0) ** 2 for one in pair for other in rivals])

    tables = [pairs[at : at + sides] for at in range(0, len(pairs), sides)]
    mixed = Mixer(tables, clash).mixed(dice)
    return [tuple(chain(*zip(*table, strict=True))) for table in mixed]


def pairs_at(table: Table) -> list[Table]:
    sides = len(table) // 2
    return list(zip(table[:sides], table[sides:], strict=False))


def _partners(field: Field, name: str) -> list[str]:
    """He sits half a table away, and a table of an odd size has none."""
    even = (table for table in field.tables_of(name) if len(table) % 2 == 0)
    return [table[table.index(name) - len(table) // 2] for table in even]


def _new_pairs(field: Field, room: int, dice: Random) -> list[Table]:
    """By the circle, which lets each have each as a partner; or else as they can be had."""
    count = len(field.active)
    # The circle has one bye at most. With more, or with leavers, it would share them unfairly.
    if field.rounds and count - room <= 1 and count == len(field.starters):
        due = due_by_the_circle(field, chain.from_iterable(map(pairs_at, field.rounds[0])))
        are_new = not any(other in _partners(field, one) for one, other in paced(due))
        if are_new and 2 * len(due) == room:
            return due
    names = dice.sample(field.active, count)
    # The byes go to those with fewest. Failing that, they may go to anyone.
    for waiting in (playing(field, names, room), [*names, *[BYE] * (count - room)]):
        if pairs := _all_paired(field, waiting):
            return pairs
    raise no_pairing("/rounds", "no_new_partners", count=count)


def _all_paired(field: Field, names: list[str]) -> list[Table]:
    matching = Matching(names)
    if matching.fill(lambda name: matching.group([BYE] if name == BYE else _partners(field, name))):
        return list(matching.pairs)
    return []
