"""Individuals at a game for partners, each with a new partner in every round."""

from collections import defaultdict
from itertools import chain
from random import Random

from cardref.tournaments.pairing.duels import circle
from cardref.tournaments.pairing.field import Field, Table, no_pairing
from cardref.tournaments.pairing.matching import BYE, Matching
from cardref.tournaments.pairing.mixing import Mixer
from cardref.tournaments.pairing.tables import playing


def progressive_tables(field: Field, sides: int, dice: Random) -> list[Table]:
    """Partners sit opposite each other. Opponents are as new as can be found."""
    room = len(field.active) - len(field.active) % (2 * sides)
    pairs, met = _new_pairs(field, room, dice), field.met

    def clash(pair: Table, rivals: Table) -> int:
        return sum([met[one].get(other, 0) ** 2 for one in pair for other in rivals])

    tables = [pairs[at : at + sides] for at in range(0, len(pairs), sides)]
    mixed = Mixer(tables, clash).mixed(dice)
    return [tuple(chain(*zip(*table, strict=True))) for table in mixed]


def _pairs_at(table: Table) -> list[Table]:
    sides = len(table) // 2
    return list(zip(table[:sides], table[sides:], strict=False))


def _new_pairs(field: Field, room: int, dice: Random) -> list[Table]:
    """By the circle, which lets each have each as a partner; or else as they can be had."""
    partners: defaultdict[str, set[str]] = defaultdict(set)
    for one, other in chain.from_iterable(map(_pairs_at, field.tables())):
        partners[one].add(other)
        partners[other].add(one)
    active = set(field.active)
    if field.rounds:
        first = [pair for table in field.rounds[0] for pair in _pairs_at(table)]
        due = [p for p in circle(first, field.team, len(field.rounds)) if active.issuperset(p)]
        are_new = not any(other in partners[one] for one, other in due)
        if are_new and 2 * len(due) == room >= len(active) - 1 and len(active) == len(field.team):
            return due
    names = dice.sample(field.active, len(active))
    seated = playing(field, names, room)
    # Failing that, the byes may go to anyone.
    for waiting in (seated, [*names, *[BYE] * (len(names) - room)]):
        matching = Matching(waiting)
        if matching.fill(lambda one, other: one != other and other not in partners[one]):
            return [pair for pair in matching.pairs if BYE not in pair]
    raise no_pairing("/rounds", "no_new_partners", count=len(active))
