"""The players and teams of a tournament, ranked from lists that are already scored."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from operator import attrgetter
from typing import Annotated, TypeAlias

from cardref.engine.errors import Defect, ImpossibleState, escaped
from cardref.engine.pacing import paced
from cardref.games.skat import words
from cardref.games.skat.lists.accounts import Account, Standing, Step, ranked
from cardref.tournaments.entries import Entrant
from cardref.tournaments.pairing.tables import in_order, table_plan
from cardref.tournaments.rounds import ByRound, Round
from cardref.values import FrozenDict, Value

Teams: TypeAlias = Mapping[str, Sequence[str]]

NO_TEAMS: Teams = FrozenDict()
# Of four, and of three only as needed. Five cannot be split, and share a table.
TOURNAMENT_TABLES = (4, 3, 5)
_RANK = attrgetter("rank")


@dataclass(frozen=True, kw_only=True)
class TeamStanding(Standing):
    """A team's result: each figure but `rank` is the sum of its players'."""

    name: Annotated[str, "The team."]
    players: Annotated[tuple[str, ...], "As sent."]


class Ranking(Value):
    """Players and teams are best first, and `next_tables` has the players' names."""

    standings: Annotated[tuple[Standing, ...], "Summed by name, best first."]
    rounds: Annotated[tuple[str, ...], "Their names, in order. None where there are over 50."]
    teams: Annotated[tuple[TeamStanding, ...], "Those that were sent, best first."]
    next_tables: Annotated[
        tuple[tuple[str, ...], ...],
        "The players' names by rank, in fours, with as few threes as possible last.",
    ]


@dataclass(frozen=True)
class ListResult:
    """What a list brings its players. A penalty, or the rest of a row of results, is not played."""

    accounts: Mapping[str, Account]
    round: Round | None = None
    is_played: bool = True

    @classmethod
    def of(cls, standings: Iterable[Standing], in_round: Round | None = None) -> "ListResult":
        return cls({each.name: each.account for each in standings}, in_round)


def rank_lists(
    lists: Sequence[ListResult],
    teams: Teams = NO_TEAMS,
    loss_fees: Sequence[int] = (),
    entrants: Sequence[Entrant] = (),
) -> Ranking:
    """Sum the accounts by name. Those of the `entrants` who are on no list come last."""
    accounts: defaultdict[str, Account] = defaultdict(Account)
    fees: Counter[str] = Counter()
    for one_list in paced(lists):
        for name, account in one_list.accounts.items():
            accounts[name] += account
            if loss_fees:
                fees[name] += fees_for(account.games_lost, loss_fees)
    accounts.update((each.name, accounts[each.name]) for each in entrants)
    ImpossibleState.raise_if(_team_defects(teams, accounts))
    played = (each for each in lists if each.is_played)
    rounds = ByRound((e.round, {n: own.total for n, own in e.accounts.items()}) for e in played)
    team_of = {name: team for team, members in teams.items() for name in members}
    players: list[Standing] = []
    for has_played in (True, False):
        own = {n: each for n, each in accounts.items() if bool(rounds.played(n)) == has_played}
        before = len(players)
        for each, step in _in_order(ranked(own, list(own.values()))):
            figures = {**rounds.of(each.name), "fees": fees[each.name] if loss_fees else None}
            team = team_of.get(each.name)
            players.append(
                replace(each, rank=before + each.rank, decided_by=step, team=team, **figures)
            )
    sums = [sum((accounts[name] for name in members), Account()) for members in teams.values()]
    sides = [
        TeamStanding(**vars(replace(each, decided_by=step)), players=tuple(teams[each.name]))
        for each, step in _in_order(ranked(teams, sums))
    ]
    if loss_fees:
        sides = [replace(each, fees=sum(fees[name] for name in each.players)) for each in sides]
    gone = {each.name for each in entrants if each.withdrawn}
    staying = [each.name for each in players if each.name not in gone]
    return Ranking(
        standings=tuple(players),
        rounds=rounds.names,
        teams=tuple(sides),
        next_tables=tuple(in_order(staying, table_plan(len(staying), TOURNAMENT_TABLES))),
    )


def _in_order(standings: Iterable[Standing]) -> Iterator[tuple[Standing, Step | None]]:
    """Each with the step that puts it below the one before."""
    above = None
    for each in paced(sorted(standings, key=_RANK)):
        merit = each.account.merit
        steps = zip(Step, merit, above or merit, strict=True)
        yield each, next((step for step, own, other in steps if own != other), None)
        above = merit


def fees_for(losses: int, loss_fees: Sequence[int]) -> int:
    """What so many losses on one list cost. The last fee repeats."""
    return sum(loss_fees[:losses]) + loss_fees[-1] * max(losses - len(loss_fees), 0)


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
