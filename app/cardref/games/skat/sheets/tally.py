"""A line of results in Skat: game points, won, lost and the others' losses, or just a total."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import Any

from cardref.engine.pacing import paced
from cardref.engine.scoring.claims import Discrepancy
from cardref.games.skat import words
from cardref.games.skat.lists.accounts import Account, bonuses
from cardref.games.skat.lists.ranking import TOURNAMENT_TABLES, ListResult, rank_lists
from cardref.games.skat.lists.seating import TABLE_SIZES
from cardref.games.skat.rules import SkatRules
from cardref.sheets import labels
from cardref.sheets.findings import Additions, finding, wrong_value
from cardref.sheets.layout import Meeting
from cardref.sheets.layouts.tally import POINTS, TOTAL, Line, Tally
from cardref.tournaments.contest import Contest
from cardref.tournaments.pairing.tables import table_plan
from cardref.values import FrozenDict

GAME_POINTS, WON, LOST, OTHERS = "game_points", "games_won", "games_lost", "others_losses"


class SkatTally(Tally):
    columns = FrozenDict(
        {
            GAME_POINTS: "Game points, Spielpunkte, Spielpkt",
            WON: "Won, Games won, Wins, W, gewonnen, gew., gew. Spiele, gewonnene Spiele",
            LOST: "Lost, Games lost, Losses, L, verloren, verl., verl. Spiele, verlorene Spiele",
            OTHERS: "Others' losses, Opponents' losses, Verlustspiele Gegner, Gegner verloren, "
            "Gegenspiele, Gegnerspiele, Fremdverluste, verl. Gegner, Verlustspiele der Gegner",
            "declarer_bonus": "Declarer bonus, (won - lost) x 50, (gew. - verl.) x 50",
            "defender_bonus": "Defender bonus, Gegnerpunkte, Gegenspielerpunkte",
        }
    )
    telling = (GAME_POINTS,)
    round_word, in_template = "series", (GAME_POINTS, WON, LOST, OTHERS, TOTAL)

    def __init__(self, contest: Contest) -> None:
        self.contest = contest

    def results(
        self, sent: Mapping[str, Any], lines: Sequence[Line], found: Additions
    ) -> Iterator[tuple[ListResult, int]]:
        rules = self.contest.rules_at(sent)
        groups: defaultdict[Hashable, list[Line]] = defaultdict(list)
        for line in lines:
            groups[labels.identity(line.label), line.counted is None].append(line)
        tables = {
            id(line): table
            for own in paced(groups.values())
            for table in [_Group(rules, own)]
            for line in own
        }
        for line in paced(lines):
            account = tables[id(line)].account(line, found)
            before = Account(line.counted or 0, total=line.counted or 0)
            own = Account(
                *(
                    new - old
                    for new, old in zip(vars(account).values(), vars(before).values(), strict=True)
                )
            )
            yield ListResult({line.name: own}, is_played=line.counted is None), account.total

    def sum_up(self, meetings: Sequence[Meeting]) -> dict[str, dict[str, int]]:
        results = [each.result for each in meetings]
        others: defaultdict[str, int] = defaultdict(int)
        for result in results:
            losses = sum(each.games_lost for each in result.accounts.values())
            for name, own in result.accounts.items():
                others[name] += losses - own.games_lost
        return {
            each.name: {
                **vars(each.account),
                "rank": each.rank,
                "played": each.played or 0,
                "penalties": each.penalties or 0,
                "won_less_lost": each.games_won - each.games_lost,
                OTHERS: others[each.name],
            }
            for each in rank_lists(results).standings
        }

    def terms(self, line: Line, result: ListResult) -> list[int]:
        own = result.accounts[line.name]
        return [own.game_points, own.declarer_bonus, own.defender_bonus]


class _Group:
    """The lines of one table or, where no table is named, of one series."""

    def __init__(self, rules: SkatRules, lines: Sequence[Line]) -> None:
        self._rules, self._losses = rules, sum(each.figures.get(LOST, 0) for each in lines)
        # Under six, they cannot have sat apart.
        self._is_one_table = len(lines) in TABLE_SIZES and lines[0].counted is None
        self._sizes = list(dict.fromkeys(table_plan(len(lines), TOURNAMENT_TABLES))) or [4, 3]
        if self._is_one_table:
            self._sizes = [len(lines)]
        elif len(lines) % 3 == 0 and all(self._fits(each, 3) for each in lines):
            self._sizes = [3]

    def account(self, line: Line, found: Additions) -> Account:
        own, fined = line.figures, line.figures.get("penalty", 0)
        stated = (
            line.counted
            if line.counted is not None
            else own[TOTAL] + fined
            if TOTAL in own
            else None
        )
        won, lost, points = own.get(WON, 0), own.get(LOST, 0), _game_points(line)
        if points is None:
            # A bare total has its bonuses in it.
            total = (
                own.get(POINTS, 0)
                if stated is None or (POINTS in own and line.counted is None)
                else stated
            )
            return Account(total, won, lost, total=total - fined)
        for_games = bonuses(self._rules, TABLE_SIZES[0])[0] * (won - lost)
        for_others = self._for_others(
            line, None if stated is None else stated - points - for_games, found
        )
        for key, true in (("declarer_bonus", for_games), ("defender_bonus", for_others)):
            self._compare(line, key, true, found)
        if min(won, lost, for_others) < 0:
            found.doubts.append(
                finding(
                    "out_of_range",
                    line.row.cell(WON if won < 0 else LOST if lost < 0 else _points_key(line)),
                )
            )
        return Account(
            points,
            max(won, 0),
            max(lost, 0),
            for_games,
            for_others,
            points + for_games + for_others - fined,
        )

    def _for_others(self, line: Line, left: int | None, found: Additions) -> int:
        """`left` is what the written total leaves for the others' losses."""
        others, each = line.figures.get(OTHERS), [bonuses(self._rules, n)[1] for n in self._sizes]
        if self._is_one_table and (others is not None or "table" in line.label or left is None):
            others = self._losses - line.figures.get(LOST, 0)
            self._compare(line, OTHERS, others, found)
        if not any(each) or others == 0:
            return 0
        if others is None:
            left = line.figures.get("defender_bonus", left)
            # Any number of tables of three and of four gives a multiple of ten.
            if left is None or (left % 10 and 5 not in self._sizes):
                found.doubts.append(
                    finding("no_others_losses", line.row.cell(_points_key(line)), name=line.name)
                )
            return left or 0
        if len(each) > 1 and left not in [others * one for one in each]:
            found.doubts.append(finding("unknown_table", line.row.cell(OTHERS), name=line.name))
        return next((others * one for one in each if others * one == left), others * each[0])

    def _fits(self, line: Line, size: int) -> bool:
        own, (for_a_game, for_a_loss) = line.figures, bonuses(self._rules, size)
        due = (_game_points(line) or 0) + for_a_game * (own.get(WON, 0) - own.get(LOST, 0))
        return own.get(TOTAL) == due + for_a_loss * own.get(OTHERS, 0) - own.get("penalty", 0)

    def _compare(self, line: Line, key: str, true: int, found: Additions) -> None:
        if key in line.figures:
            found.figures += 1
            if line.figures[key] != true:
                working = words.message(f"working.tally.{key}", name=line.name, sum=true)
                found.slips.append(
                    wrong_value(
                        line.row.cell(key), Discrepancy("", line.figures[key], true), working
                    )
                )


def _points_key(line: Line) -> str:
    return GAME_POINTS if GAME_POINTS in line.figures else POINTS


def _game_points(line: Line) -> int | None:
    """Beside the counts and a total, plain "Points" are the games' own."""
    own = line.figures
    has_counts = WON in own and (TOTAL in own or OTHERS in own) and line.counted is None
    return own.get(GAME_POINTS, own.get(POINTS) if has_counts else None)
