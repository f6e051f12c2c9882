"""Sheets on which a team's figures for a hand lie apart: in rows of their own, or by player."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from cardref.engine.pacing import paced
from cardref.games.spades.sheets.columns import BID, COLUMNS, POINTS, SCORES, TRICKS
from cardref.sheets.cells import UnreadableCell, by_word, is_blank, word
from cardref.sheets.errors import unreadable
from cardref.sheets.grid import Grid
from cardref.sheets.harmless import TOTALS_LABELS
from cardref.sheets.headings import Headings, Row, columns_in, top_rows
from cardref.sheets.layout import Tournament
from cardref.sheets.layouts.side_headings import SideHeadings, of_teams
from cardref.sheets.layouts.sides import Team, at
from cardref.sheets.roster import people_in

TEAM, PLAYER = "team", "player"
_WHO = by_word([(TEAM, "Team, Side, Mannschaft, Partei"), (PLAYER, "Player, Name, Spieler")])
# After a column's key: it is the second partner's.
PARTNERS = "+"
_FIGURES = {
    "": POINTS,
    **{said: key for said, key in COLUMNS.keys.items() if key not in (BID, TRICKS)},
}


@dataclass(frozen=True)
class Stacked(Headings):
    """Each team or player has a row for each hand."""


def stacked_headings(grid: Grid) -> Stacked | None:
    for index, cells in top_rows(grid):
        own, who = columns_in(cells, COLUMNS.keys), columns_in(cells, _WHO)
        if who and BID in own and TRICKS in own and all(len(e) == 1 for e in (own | who).values()):
            return Stacked(index, {key: found[0] for key, found in (own | who).items()})
    return None


def in_pairs(headings: SideHeadings, cells: Sequence[str], tournament: Tournament) -> SideHeadings:
    """Four players' columns as two teams'. A heading such as "Al/Cy" says who are partners."""
    players = {word(team.name): team for team in headings.teams}
    taken = set(headings.columns.values())
    pairs: dict[str, Team] = {}
    free = [(column, cell) for column, cell in enumerate(cells) if column not in taken]
    for column, cell in (*free, *((None, each) for each in tournament.players)):
        if (found := _pair_in(cell, players)) is None:
            continue
        pair, kind = found
        team = pairs.setdefault("".join(sorted(map(word, people_in(pair.name)))), pair)
        if column is not None:
            # Of two columns with only the pair's name, the second has its running total.
            is_second = not kind and POINTS in team.columns
            team.columns.setdefault(SCORES if is_second else _FIGURES[kind], []).append(column)
    everyone = {word(each) for team in pairs.values() for each in people_in(team.name)}
    if len(pairs) != 2 or len(everyone) != len(players):
        raise unreadable("no_partners_named", names=tuple(team.name for team in headings.teams))
    return of_teams(list(pairs.values()), headings.top, headings.row)


def _pair_in(heading: str, players: Mapping[str, Team]) -> tuple[Team, str] | None:
    """The partners in "Al/Cy" or "Al/Cy total" with their columns, and the word after them."""
    for name, kind in ((heading, ""), heading.rpartition(" ")[::2]):
        people = [word(each) for each in people_in(name)]
        if len(people) == 2 and set(people) <= players.keys() and word(kind) in _FIGURES:
            first, second = (players[each].columns for each in people)
            partners = {key + PARTNERS: second[key] for key in second if key in (BID, TRICKS)}
            return Team(name, first | partners), word(kind)
    return None


class Folded:
    """One game's rows of a stacked sheet, as a row for each hand."""

    def __init__(
        self, rows: Sequence[Row], numbers: int | None, partners: bool, tournament: Tournament
    ) -> None:
        self._roster = tournament.roster
        named = [(row, who) for row in paced(rows) if (who := self._who(row))]
        self.parts = {row.index: row for row, _ in named}
        seats = list(dict.fromkeys(who for _, who in named))
        sides = _sides(seats, tournament.players if partners else (), partners=partners)
        self.names = tuple(map(self._roster.name, sides))
        # For each team or player: his side, and whether he is its second partner.
        self._places = {
            who: (side, at > 0)
            for side, own in enumerate(sides.values())
            for at, who in enumerate(own)
        }
        self.lines: dict[int, list[int]] = {}
        self.rows = [self._folded(hand) for hand in _hands(named, numbers)]

    def _who(self, row: Row) -> tuple[str, str] | None:
        try:
            team, player = (row.read(key, self._roster.name) or "" for key in (TEAM, PLAYER))
        except UnreadableCell:
            return None
        is_nobody = not (player if PLAYER in row.columns else team)
        return None if is_nobody or word(team + player) in TOTALS_LABELS else (team, player)

    def _folded(self, hand: Mapping[tuple[str, str], Row]) -> Row:
        first = next(iter(hand.values()))
        self.lines[first.index] = [row.index for row in hand.values()]
        columns, lines = dict[str, int](), dict[str, int | None]()
        for who, (side, is_second) in self._places.items():
            row = hand.get(who)
            for key, column in first.columns.items():
                if key in (TEAM, PLAYER):
                    continue
                if is_second and key not in (BID, TRICKS):
                    lines[at(side, key)] = _either_partners(row, key, lines[at(side, key)])
                else:
                    place = at(side, key + PARTNERS * is_second)
                    columns[place], lines[place] = column, row.index if row else None
        return Row(first.grid, first.index, columns, lines)


def _either_partners(second: Row | None, key: str, first: int | None) -> int | None:
    """The row with what the team has scored, which may stand beside either partner, or both."""
    if second is None or is_blank(second.text(key)):
        return first
    earlier = "" if first is None else second.grid.text(first, second.columns[key])
    if is_blank(earlier):
        return second.index
    if earlier != second.text(key):
        raise unreadable("partners_differ", cell=second.cell(key))
    return first


def _sides(
    seats: Sequence[tuple[str, str]], pairs: Sequence[str], *, partners: bool
) -> dict[str, list[tuple[str, str]]]:
    team_of = {word(player): pair for pair in pairs for player in people_in(pair)}
    sides: dict[str, list[tuple[str, str]]] = {}
    for team, player in seats:
        name = (team if partners else "") or team_of.get(word(player)) or player or team
        sides.setdefault(name, []).append((team, player))
    are_unpaired = partners and len(sides) == 4 and all(player for _, player in seats)
    if are_unpaired or any(len(each) > 2 for each in sides.values()):
        raise unreadable("no_partners_named", names=tuple(player for _, player in seats[:9]))
    return sides


def _hands(
    named: Sequence[tuple[Row, tuple[str, str]]], numbers: int | None
) -> Iterator[dict[tuple[str, str], Row]]:
    """The next begins with another number, or with someone whom this one has already."""
    hand: dict[tuple[str, str], Row] = {}
    last = ""
    for row, who in paced(named):
        number = "" if numbers is None else row.grid.text(row.index, numbers)
        if hand and (who in hand or number not in ("", last)):
            yield hand
            hand = {}
        hand[who], last = row, number or last
    if hand:
        yield hand
