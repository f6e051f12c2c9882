"""A line of results in Skat: game points, won, lost and the others' losses, or just a total."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from math import gcd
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
from cardref.sheets.layouts.tally import Line, Scored, Tally
from cardref.sheets.names import POINTS, TOTAL
from cardref.tournaments.contest import Contest
from cardref.tournaments.pairing.tables import table_plan
from cardref.values import FrozenDict

GAME_POINTS, WON, LOST, OTHERS = "game_points", "games_won", "games_lost", "others_losses"
DECLARER_BONUS, DEFENDER_BONUS = "declarer_bonus", "defender_bonus"
_THREE, _FOUR = 3, 4


class SkatTally(Tally):
    columns = FrozenDict(
        {
            GAME_POINTS: "Game points, Spielpunkte, Spielpkt",
            WON: "Won, Games won, Wins, W, gewonnen, gew., gew. Spiele, gewonnene Spiele",
            LOST: "Lost, Games lost, Losses, L, verloren, verl., verl. Spiele, verlorene Spiele",
            OTHERS: "Others' losses, Opponents' losses, Verlustspiele Gegner, Gegner verloren, "
            "Gegenspiele, Gegnerspiele, Fremdverluste, verl. Gegner, Gegner verl., "
            "Verlustspiele der Gegner",
            DECLARER_BONUS: "Declarer bonus, (won - lost) x 50, (gew. - verl.) x 50",
            DEFENDER_BONUS: "Defender bonus, Gegnerpunkte, Gegenspielerpunkte",
        }
    )
    telling = (GAME_POINTS,)
    round_word, in_template = "series", (GAME_POINTS, WON, LOST, OTHERS, TOTAL)

    def __init__(self, contest: Contest) -> None:
        self.contest = contest

    def results(
        self, sent: Mapping[str, Any], lines: Sequence[Line], found: Additions
    ) -> Iterator[Scored]:
        rules = self.contest.rules_at(sent)
        groups: defaultdict[Hashable, list[Line]] = defaultdict(list)
        for line in paced(lines):
            groups[labels.identity(line.label), line.is_played].append(line)
        accounts = {
            id(line): account
            for own in paced(groups.values())
            for line, account in zip(own, _Group(rules, own, found).accounts(), strict=True)
        }
        for line in paced(lines):
            whole = accounts[id(line)]
            # His rounds have brought him so much already.
            counted = sum(line.rounds or ())
            own = whole + Account(game_points=-counted, total=-counted)
            yield Scored(line, ListResult({line.name: own}, is_played=line.is_played), whole.total)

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

    def is_worked_out(self, line: Line) -> bool:
        return POINTS in line.figures or _game_points(line) is not None

    def terms(self, line: Line, result: ListResult) -> list[int]:
        own = result.accounts[line.name]
        return [own.game_points, own.declarer_bonus, own.defender_bonus]

    def claims(self, line: Line) -> dict[str, str]:
        keys = super().claims(line)
        if POINTS in keys and _game_points(line) is not None:
            points = keys.pop(POINTS)
            keys.setdefault(GAME_POINTS, points)
            if TOTAL in line.figures:
                keys[TOTAL] = TOTAL
        return keys


class _Group:
    """The lines of one table or, where no table is named, of one series."""

    def __init__(self, rules: SkatRules, lines: Sequence[Line], found: Additions) -> None:
        self._lines, self._found = lines, found
        self._for_a_game = bonuses(rules, TABLE_SIZES[0])[0]
        self._for_a_loss = {size: bonuses(rules, size)[1] for size in TABLE_SIZES}
        self._losses = sum(each.figures.get(LOST, 0) for each in lines)
        # Under six, they cannot have sat apart.
        self._is_one_table = len(lines) in TABLE_SIZES and lines[0].is_played
        self._sizes = self._table_sizes()

    def accounts(self) -> list[Account]:
        doubts = len(self._found.doubts)
        accounts = [self._account(line) for line in paced(self._lines)]
        if len(self._found.doubts) == doubts and not self._losses_add_up(accounts):
            first = self._lines[0].row
            self._found.doubts.append(finding("unshared_losses", first.cell(LOST)))
        return accounts

    def _table_sizes(self) -> Sequence[int]:
        count = len(self._lines)
        if self._is_one_table:
            return [count]
        # Some clubs sit in threes though fours would do. One slip must not hide that.
        at_threes = sum(self._pays(line, _THREE) for line in paced(self._lines))
        if count % _THREE == 0 and at_threes >= count - 1:
            return [_THREE]
        planned = table_plan(count, TOURNAMENT_TABLES) if self._lines[0].is_played else ()
        return list(dict.fromkeys(planned)) or [_FOUR, _THREE]

    def _left(self, line: Line) -> int | None:
        """What the written total leaves for the others' losses."""
        own, stated = line.figures, _before_penalty(line)
        if stated is None:
            return None
        for_games = self._for_a_game * (own.get(WON, 0) - own.get(LOST, 0))
        return stated - (_game_points(line) or 0) - for_games

    def _pays(self, line: Line, size: int) -> bool:
        """Whether the others' losses have brought him what they do at a table of that size."""
        others = line.figures.get(OTHERS)
        paid = line.figures.get(DEFENDER_BONUS, self._left(line))
        return others is not None and paid == others * self._for_a_loss[size]

    def _account(self, line: Line) -> Account:
        own, points = line.figures, _game_points(line)
        for key in (WON, LOST, OTHERS):
            if own.get(key, 0) < 0:
                self._doubt("out_of_range", line, key, own[key])
        won, lost = max(own.get(WON, 0), 0), max(own.get(LOST, 0), 0)
        if points is None:
            # A bare total has its bonuses in it.
            total = own[POINTS] if POINTS in own and line.is_played else _before_penalty(line) or 0
            return Account(total, won, lost, total=total - line.penalty)
        if self._for_a_game and not line.row.columns.keys() >= {WON, LOST}:
            self._doubt("no_counts", line, _points_key(line))
            total = _before_penalty(line) or points
            return Account(points, won, lost, 0, total - points, total - line.penalty)
        for_games, for_others = self._for_a_game * (won - lost), self._for_others(line)
        self._compare(line, DECLARER_BONUS, for_games)
        self._compare(line, DEFENDER_BONUS, for_others)
        total = points + for_games + for_others - line.penalty
        return Account(points, won, lost, for_games, for_others, total)

    def _for_others(self, line: Line) -> int:
        others = line.figures.get(OTHERS)
        if self._is_one_table and self._is_in_full:
            others = self._losses - line.figures.get(LOST, 0)
            self._compare(line, OTHERS, others)
        if not self._for_a_game or others == 0:
            return 0
        if others is None:
            return self._as_written(line)
        paying = [size for size in self._sizes if self._pays(line, size)]
        if not paying and len(self._sizes) > 1:
            self._doubt("unknown_table", line, OTHERS)
        return others * self._for_a_loss[(paying or self._sizes)[0]]

    def _as_written(self, line: Line) -> int:
        """Nothing counts the others' losses, but not every figure can come of them."""
        paid = line.figures.get(DEFENDER_BONUS, self._left(line))
        unit = gcd(*(self._for_a_loss[size] for size in self._sizes))
        if paid is None or paid < 0 or paid % unit:
            self._doubt("no_others_losses", line, _points_key(line))
        return paid or 0

    @cached_property
    def _is_in_full(self) -> bool:
        """If anyone has only a total, his losses are not known."""
        return all(_game_points(line) is not None for line in self._lines)

    def _losses_add_up(self, accounts: Sequence[Account]) -> bool:
        """Each loss is shared by one table, whoever sat there."""
        first = self._lines[0]
        is_known = self._is_in_full and first.is_played and LOST in first.row.columns
        if self._is_one_table or not is_known or not self._for_a_game:
            return True
        if not all(OTHERS in line.figures for line in self._lines):
            paid = [self._losses * self._for_a_loss[size] * (size - 1) for size in self._sizes]
            return min(paid) <= sum(each.defender_bonus for each in accounts) <= max(paid)
        least = most = Fraction()
        for line in paced(self._lines):
            at_his_table = line.figures[OTHERS] + line.figures.get(LOST, 0)
            sizes = [size for size in self._sizes if self._pays(line, size)] or self._sizes
            least += Fraction(at_his_table, max(sizes))
            most += Fraction(at_his_table, min(sizes))
        return least <= self._losses <= most

    def _doubt(self, key: str, line: Line, column: str, claimed: int | None = None) -> None:
        self._found.doubts.append(finding(key, line.row.cell(column), claimed, name=line.name))

    def _compare(self, line: Line, key: str, true: int) -> None:
        if key not in line.figures:
            return
        self._found.figures += 1
        if line.figures[key] != true:
            working = words.message(f"working.tally.{key}", name=line.name, sum=true)
            said = Discrepancy("", line.figures[key], true)
            self._found.slips.append(wrong_value(line.row.cell(key), said, working))


def _before_penalty(line: Line) -> int | None:
    """The total that is written, or that his rounds come to."""
    if line.rounds is not None:
        return sum(line.rounds)
    return line.figures[TOTAL] + line.penalty if TOTAL in line.figures else None


def _points_key(line: Line) -> str:
    return GAME_POINTS if GAME_POINTS in line.row.columns else POINTS


def _game_points(line: Line) -> int | None:
    """None where he has only a total. Beside the counts, an empty cell is no points."""
    own, columns = line.figures, line.row.columns
    has_counts = not own.keys().isdisjoint((WON, LOST, OTHERS))
    if GAME_POINTS in columns:
        return own.get(GAME_POINTS, 0 if has_counts else None)
    # Beside the counts and a total, plain "Points" are the games' own.
    is_in_full = WON in columns and (TOTAL in columns or OTHERS in columns)
    return own.get(POINTS) if is_in_full and line.is_played else None
