"""The lines under an official list: each player's sum, his two bonuses and his total."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from cardref.engine.scoring.sheets import Figures
from cardref.games.skat import words
from cardref.games.skat.lists.accounts import Standing, bonuses
from cardref.games.skat.lists.keeping import SkatSheet
from cardref.games.skat.rules import SkatRules
from cardref.games.skat.sheets.entries import Entry
from cardref.games.skat.sheets.official.accounts import FIGURES
from cardref.messages.message import Message
from cardref.sheets.cells import word
from cardref.sheets.findings import Finding, wrong_value
from cardref.sheets.harmless import PENALTY, is_about_money
from cardref.sheets.headings import Row

_IN_ORDER = ("game_points", "declarer_bonus", "defender_bonus", "total")
_BONUSES = _IN_ORDER[1:3]
_UNREAD = ("subtotal", "money")
# The first that is found in a line's label, taken as one word. A `sum` is told by its place.
_LINES = {
    "penalty": PENALTY,
    "subtotal": re.compile("zwischen|subtotal|ue?bertrag|carried"),
    "declarer_bonus": re.compile("50|gew.*verl|w[io]n.*los"),
    "defender_bonus": re.compile("[34]0|24|gegen|gegner|mitspieler|other|opponent|defender"),
    "games_won": re.compile("^(games|spiele)?(gew|won|wins)"),
    "games_lost": re.compile("^(games|spiele)?(verl|los)"),
    "rank": re.compile("^(platz|rang|rank|place)"),
    "total": re.compile("^end|final|grandtotal"),
    "sum": re.compile("sum|total|gesamt|ergebnis|result|punkte|points|score|\u03c3|∑"),
}


def kind_of(label: str) -> str | None:
    kind = next((kind for kind, said in _LINES.items() if said.search(word(label))), None)
    # "Verlustgeld" is what the losses cost, and not their count.
    is_money = kind in (*_BONUSES, "games_won", "games_lost") and is_about_money(label)
    return "money" if is_money else kind


@dataclass
class Footer:
    """`figures` has each that is written, and its cell, by the player and the figure's name."""

    figures: dict[tuple[int, str], tuple[int, str]] = field(default_factory=dict)
    unreadable: list[Finding] = field(default_factory=list)
    penalties: Counter[int] = field(default_factory=Counter)
    # Each line, with the columns that are read of it. Its other figures are left to be explained.
    rows: list[Row] = field(default_factory=list)

    @classmethod
    def of(cls, lines: Sequence[tuple[str, Row]], sums: Sequence[int]) -> "Footer":
        """`lines` have their labels, and `sums` are the last running sums that were written."""
        footer = cls()
        kinds = _kinds(lines, sums)
        counts = Counter(kinds)
        for kind, (_, row) in zip(kinds, lines, strict=True):
            # A bonus in two lines, such as wins and losses apart, is not the figure that we have.
            if kind is None or kind in _UNREAD or (counts[kind] > 1 and kind != "penalty"):
                continue
            entry = Entry(row, findings=footer.unreadable)
            keys = [key for player in range(len(sums)) for key in footer._read(entry, kind, player)]
            footer.rows.append(replace(row, columns={key: row.columns[key] for key in keys}))
        return footer

    def sent(self, players: int) -> Figures:
        """As the scorekeeper takes it."""
        standings: list[dict[str, int]] = [{} for _ in range(players)]
        for (player, name), (figure, _) in self.figures.items():
            standings[player][name] = figure
        sent = {"penalties": tuple(self.penalties[player] for player in range(players))}
        return {**sent, "claimed": {"standings": tuple(standings)}} if self.figures else sent

    def findings(self, sheet: SkatSheet, rules: SkatRules) -> Iterator[Finding]:
        yield from self.unreadable
        wrong = {each.pointer: each for each in sheet.discrepancies}
        for (player, name), (_, cell) in self.figures.items():
            if found := wrong.get(f"/claimed/standings/{player}/{name}"):
                yield wrong_value(cell, found, _working(sheet, rules, player, name))

    def _read(self, entry: Entry, kind: str, player: int) -> list[str]:
        """Gives the keys of the columns that it has read."""
        keys = {name: f"{name}/{player}" for name in FIGURES}
        figures = {
            name: figure for name in keys if (figure := entry.figure(keys[name])) is not None
        }
        if kind == "game_points" or ("game_points" not in figures and len(figures) > 1):
            named = {name: name for name in figures}
        else:
            # One figure for his three columns may stand in any of them.
            named = dict.fromkeys(list(figures)[:1], kind)
        for name, meaning in named.items():
            if kind == "penalty":
                self.penalties[player] += abs(figures[name])
            else:
                self.figures[player, meaning] = figures[name], entry.row.cell(keys[name])
        return [keys[name] for name in named]


def summaries(standings: Sequence[Standing], rules: SkatRules) -> dict[str, dict[str, int]]:
    """Each player's figures, with the steps to them that some footers show."""
    for_a_game, _ = bonuses(rules, len(standings))
    losses = sum(each.games_lost for each in standings)
    return {
        each.name: {
            **vars(each.account),
            "rank": each.rank,
            "penalties": each.penalties or 0,
            "won_less_lost": each.games_won - each.games_lost,
            "others_losses": losses - each.games_lost,
            "for_wins": for_a_game * each.games_won,
            "for_losses": for_a_game * each.games_lost,
            "off_for_losses": -for_a_game * each.games_lost,
            "with_own_bonus": each.game_points + each.declarer_bonus,
            "both_bonuses": each.declarer_bonus + each.defender_bonus,
        }
        for each in standings
    }


def _kinds(lines: Sequence[tuple[str, Row]], sums: Sequence[int]) -> list[str | None]:
    if len(lines) == len(_IN_ORDER) and not any(label for label, _ in lines):
        return list(_IN_ORDER)
    kinds = [kind_of(label) for label, _ in lines]
    of_bonuses = [at for at, kind in enumerate(kinds) if kind in _BONUSES]
    of_sums = [at for at, kind in enumerate(kinds) if kind in ("sum", "total")]
    for at in of_sums:
        if kinds[at] == "total":
            continue
        if of_bonuses:
            is_first, is_last = at < of_bonuses[0], at > of_bonuses[-1]
        elif len(of_sums) > 1:
            is_first, is_last = at == of_sums[0], at == of_sums[-1]
        else:
            is_first = _repeats(lines[at][1], sums)
            is_last = not is_first
        kinds[at] = "game_points" if is_first else "total" if is_last else "subtotal"
    return kinds


def _repeats(row: Row, sums: Sequence[int]) -> bool:
    """Whether a lone "Total" is the sum of the games: so it is if most of it repeats them."""
    entry = Entry(row)
    written = [(entry.figure(f"game_points/{at}"), last) for at, last in enumerate(sums)]
    agreeing = [figure == last for figure, last in written if figure is not None]
    return 2 * sum(agreeing) >= len(agreeing)


def _working(sheet: SkatSheet, rules: SkatRules, player: int, name: str) -> Message:
    standing = sheet.standings[player]
    for_a_game, for_a_loss = bonuses(rules, len(sheet.standings))
    if name in _BONUSES and not for_a_game:
        return words.message("working.footer.no_bonus")
    losses = sum(each.games_lost for each in sheet.standings) - standing.games_lost
    said = {"for_a_game": for_a_game, "for_a_loss": for_a_loss, "losses": losses}
    if name == "total" and standing.penalties:
        name = "total.penalised"
    return words.message(f"working.footer.{name}", **vars(standing), **said)
