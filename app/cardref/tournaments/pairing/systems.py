"""The systems, and which seating each takes at a game's tables."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from random import Random
from typing import Annotated, Any

from cardref.engine.cards.shuffle import fresh_seed
from cardref.tournaments.contest import Contest
from cardref.tournaments.entries import Entrant
from cardref.tournaments.pairing import duels, knockout, tables
from cardref.tournaments.pairing.field import Field, Table, Tables, no_pairing
from cardref.tournaments.pairing.progressive import progressive_tables
from cardref.values import FrozenDict, Value


class System(StrEnum):
    DRAW = "draw"
    BY_RANK = "by_rank"
    ROUND_ROBIN = "round_robin"
    KNOCKOUT = "knockout"
    PROGRESSIVE = "progressive"


class Pairings(Value):
    """Who plays whom in the next round."""

    tables: Annotated[tuple[tuple[str, ...], ...], "The names at each table, in seat order."]
    byes: Annotated[tuple[str, ...], "Those who have not withdrawn, and have no table."]
    seed: Annotated[str, "The one that was sent, or a fresh one. It gives these tables again."]


def pairings(
    contest: Contest,
    entries: Sequence[Entrant],
    system: System,
    seed: str | None = None,
    rounds: Sequence[Tables] = (),
    rules: Mapping[str, Any] = FrozenDict(),
) -> Pairings:
    field, seed = Field(entries, rounds), seed or fresh_seed()
    sizes = contest.table_sizes(rules)
    fewest = min(sizes)
    if system is System.PROGRESSIVE:
        fewest = contest.game.seats(contest.rules_at(rules))
        if sizes[0] < 2 or fewest != 2 * sizes[0]:
            raise no_pairing("/system", "no_partners")
    if len(field.active) < fewest:
        if system is System.KNOCKOUT and field.rounds and len(field.active) == 1:
            raise no_pairing("/entries", "won", name=field.active[0])
        raise no_pairing("/entries", "too_few", count=len(field.active), due=fewest)
    # With the round's number, one seed serves a whole tournament.
    dice = Random(f"{len(field.rounds)}:{seed}")  # noqa: S311 - a draw is no secret
    seated = _tables(field, system, sizes, dice)
    playing = {name for table in seated for name in table}
    byes = tuple(name for name in field.active if name not in playing)
    return Pairings(tables=tuple(seated), byes=byes, seed=seed)


def _tables(field: Field, system: System, sizes: Sequence[int], dice: Random) -> list[Table]:
    for_two = sizes[0] == 2
    match system:
        case System.DRAW if for_two:
            return duels.drawn_pairs(field, dice)
        case System.DRAW:
            return tables.drawn_tables(field, sizes, dice)
        case System.BY_RANK if for_two:
            return duels.swiss_pairs(field)
        case System.BY_RANK:
            return tables.ranked_tables(field, sizes)
        case System.KNOCKOUT if for_two:
            return knockout.bracket_pairs(field)
        case System.KNOCKOUT:
            return knockout.seeded_tables(field, sizes)
        case System.PROGRESSIVE:
            return progressive_tables(field, sizes[0], dice)
        case System.ROUND_ROBIN if for_two:
            return duels.all_against_all(field, dice)
    raise no_pairing("/system", "not_for_two", size=sizes[0])
