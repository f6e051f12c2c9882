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
    players, taken = (
        {word(team.name): team for team in headings.teams},
        set(headings.columns.values()),
    )
    pairs: dict[str, Team] = {}
    free = [(column, cell) for column, cell in enumerate(cells) if column not in taken]
    for column, cell in (*free, *((None, each) for each in tournament.players)):
        for name, kind in ((cell, ""), cell.rpartition(" ")[::2]):
            people = [players.get(word(each)) for each in people_in(name)]
            if len(people) == 2 and people[0] and people[1] and word(kind) in _FIGURES:
                own = people[0].columns | {
                    k + PARTNERS: c for k, c in people[1].columns.items() if k in (BID, TRICKS)
                }
                team = pairs.setdefault(
                    "".join(sorted(map(word, people_in(name)))), Team(name, own)
                )
                key = _FIGURES[word(kind)]
                if column is not None:
                    team.columns.setdefault(
                        SCORES if not kind and key in team.columns else key, []
                    ).append(column)
                break
    everyone = {word(each) for team in pairs.values() for each in people_in(team.name)}
    if len(pairs) != 2 or len(everyone) != len(players):
        raise unreadable("no_partners_named", names=tuple(team.name for team in headings.teams))
    return of_teams(list(pairs.values()), headings.top, headings.row)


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
                place = at(side, key + PARTNERS * is_second)
                # What the team has scored may stand beside either partner, or both.
                if is_second and key not in (BID, TRICKS):
                    own = lines[at(side, key)]
                    earlier = "" if own is None else first.grid.text(own, column)
                    if row and row.text(key) != earlier and not is_blank(row.text(key)):
                        if not is_blank(earlier):
                            raise unreadable("partners_differ", cell=row.cell(key))
                        lines[at(side, key)] = row.index
                    continue
                columns[place], lines[place] = column, row.index if row else None
        return Row(first.grid, first.index, columns, lines)


def _sides(
    seats: Sequence[tuple[str, str]], pairs: Sequence[str], *, partners: bool
) -> dict[str, list[tuple[str, str]]]:
    team_of = {word(player): pair for pair in pairs for player in people_in(pair)}
    sides: dict[str, list[tuple[str, str]]] = {}
    for team, player in seats:
        sides.setdefault(
            (team if partners else "") or team_of.get(word(player)) or player or team, []
        ).append((team, player))
    if (partners and len(sides) == 4 and all(player for _, player in seats)) or any(
        len(each) > 2 for each in sides.values()
    ):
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
