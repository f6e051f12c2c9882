"""Tables for three or more: how large they are, who sits out, and who sits where."""

from collections import Counter
from collections.abc import Sequence
from itertools import islice
from random import Random

from cardref.engine.pacing import paced
from cardref.tournaments.pairing.field import Field, Table
from cardref.tournaments.pairing.mixing import Mixer

# Team-mates could help each other, which is worse than meeting again.
_MATES = 100


def table_plan(entrants: int, sizes: Sequence[int]) -> list[int]:
    """Tables of the first size, and last as few as can be of the next that lets all play."""
    usual, *others = sizes
    for seated in range(entrants, 0, -1):
        for size in others or [usual]:
            for odd in range(min(usual, seated // size + 1)):
                if (seated - odd * size) % usual == 0:
                    return [usual] * ((seated - odd * size) // usual) + [size] * odd
    return []


def in_order(names: Sequence[str], plan: Sequence[int]) -> list[Table]:
    waiting = iter(names)
    return [tuple(islice(waiting, size)) for size in plan]


def playing(field: Field, names: Sequence[str], room: int) -> list[str]:
    """The last of those with fewest byes sit out."""
    seated = set(sorted(names, key=field.byes, reverse=True)[:room])
    return [name for name in names if name in seated]


def by_lot(field: Field, dice: Random) -> list[str]:
    """The members of a team stand together, and the largest teams first."""
    names = dice.sample(field.active, len(field.active))
    members = Counter(field.team[name] for name in names)
    first = {field.team[name]: at for at, name in enumerate(names)}
    in_teams = sorted(
        (name for name in names if field.team[name] is not None),
        key=lambda name: (-members[field.team[name]], first[field.team[name]]),
    )
    return in_teams + [name for name in names if field.team[name] is None]


def ranked_tables(field: Field, sizes: Sequence[int]) -> list[Table]:
    plan = table_plan(len(field.active), sizes)
    return in_order(playing(field, field.active, sum(plan)), plan)


def drawn_tables(field: Field, sizes: Sequence[int], dice: Random) -> list[Table]:
    plan = table_plan(len(field.active), sizes)
    seated = set(playing(field, dice.sample(field.active, len(field.active)), sum(plan)))
    # Dealt round like cards, team-mates are as far apart as they can be.
    waiting = (name for name in by_lot(field, dice) if name in seated)
    tables: list[list[str]] = [[] for _ in plan]
    for seat in range(max(plan)):
        for table, size in zip(tables, plan, strict=True):
            if seat < size:
                table.append(next(waiting))

    met = {name: field.met(name) for name in paced(seated)}

    def clash(one: str, other: str) -> int:
        return met[one].get(other, 0) + _MATES * field.are_mates(one, other)

    mixer = Mixer(tables, clash)
    return [tuple(dice.sample(table, len(table))) for table in mixer.mixed(dice)]
