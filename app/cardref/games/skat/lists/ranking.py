"""The players and teams of a tournament, ranked from lists that are already scored."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from operator import attrgetter
from typing import Annotated, TypeAlias

from cardref.engine.errors import Defect, ImpossibleState, escaped
from cardref.games.skat import words
from cardref.games.skat.lists.accounts import Account, Standing, ranked
from cardref.values import FrozenDict, Value

Teams: TypeAlias = Mapping[str, Sequence[str]]

NO_TEAMS: Teams = FrozenDict()
_FULL_TABLE, _SHORT_TABLE = 4, 3
_RANK = attrgetter("rank")


@dataclass(frozen=True, kw_only=True)
class TeamStanding(Standing):
    """A team's result: each figure but `rank` is the sum of its players'."""

    name: Annotated[str, "The team."]
    players: Annotated[tuple[str, ...], "As sent."]


class Ranking(Value):
    """Players and teams are best first, and `next_tables` has the players' names."""

    standings: Annotated[tuple[Standing, ...], "Summed by name, best first."]
    teams: Annotated[tuple[TeamStanding, ...], "Those that were sent, best first."]
    next_tables: Annotated[
        tuple[tuple[str, ...], ...],
        "The players' names by rank, in fours, with as few threes as possible last.",
    ]


def rank_lists(
    lists: Iterable[Iterable[Standing]], teams: Teams = NO_TEAMS, loss_fees: Sequence[int] = ()
) -> Ranking:
    """Sum the standings of each list by name."""
    accounts: defaultdict[str, Account] = defaultdict(Account)
    fees: Counter[str] = Counter()
    for one_list in lists:
        for player in one_list:
            accounts[player.name] += player.account
            if loss_fees:
                fees[player.name] += fees_for(player.games_lost, loss_fees)
    ImpossibleState.raise_if(_team_defects(teams, accounts))
    players = ranked(accounts, list(accounts.values()))
    sums = [sum((accounts[name] for name in members), Account()) for members in teams.values()]
    sides = [
        TeamStanding(**vars(each), players=tuple(teams[each.name])) for each in ranked(teams, sums)
    ]
    if loss_fees:
        players = tuple(replace(each, fees=fees[each.name]) for each in players)
        sides = [replace(each, fees=sum(fees[name] for name in each.players)) for each in sides]
    players = tuple(sorted(players, key=_RANK))
    return Ranking(
        standings=players,
        teams=tuple(sorted(sides, key=_RANK)),
        next_tables=tables_for([player.name for player in players]),
    )


def fees_for(losses: int, loss_fees: Sequence[int]) -> int:
    """What so many losses on one list cost. The last fee repeats."""
    return sum(loss_fees[:losses]) + loss_fees[-1] * max(losses - len(loss_fees), 0)


def tables_for(players: Sequence[str]) -> tuple[tuple[str, ...], ...]:
    """In fours, with as few threes as possible at the end."""
    threes = -len(players) % _FULL_TABLE
    in_fours = len(players) - threes * _SHORT_TABLE
    if in_fours < 0:
        # Five cannot be split, and share a table.
        return (tuple(players),)
    waiting = iter(players)
    sizes = [_FULL_TABLE] * (in_fours // _FULL_TABLE) + [_SHORT_TABLE] * threes
    return tuple(tuple(islice(waiting, size)) for size in sizes)


def _team_defects(teams: Teams, players: Collection[str]) -> Iterator[Defect]:
    team_of: dict[str, str] = {}
    for team, members in teams.items():
        for index, name in enumerate(members):
            pointer = f"/teams/{escaped(team)}/{index}"
            if name not in players:
                yield words.defect(pointer, "unknown_player", name=name)
            elif name in team_of:
                yield words.defect(pointer, "already_in_team", name=name, team=team_of[name])
            team_of.setdefault(name, team)
