"""Random Skat lists that are right in every figure, as rows of cells in either layout.

They are scored here, from the rules, and not by the code that is to check them.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

NAMES = ("Ada", "Jürgen", "Cem", "Dörte", "Eli")
BASES = {"diamonds": 9, "hearts": 10, "spades": 11, "clubs": 12, "grand": 24}
NULLS = {(): 23, ("hand",): 35, ("ouvert",): 46, ("hand", "ouvert"): 59}
LEVELS = ("hand", "schneider", "schneider announced", "schwarz", "schwarz announced", "ouvert")
FOR_ANOTHERS_LOSS = {3: 40, 4: 30, 5: 24}
# The levels that a game counts, with the declarer's card points if he wins and if he loses.
_PLAYED = [
    *[((), (61, 89), (31, 60))] * 12,
    *[(("hand",), (61, 89), (31, 60))] * 3,
    *[(("schneider",), (90, 118), (23, 30))] * 3,
    (("schneider", "schwarz"), (120, 120), (0, 0)),
    (LEVELS[:3], (90, 118), (61, 89)),
    (LEVELS[:5], (120, 120), (90, 118)),
    (LEVELS, (120, 120), (90, 118)),
]
_GERMAN = {
    "diamonds": "Karo",
    "hearts": "Herz",
    "spades": "Pik",
    "clubs": "Kreuz",
    "grand": "Grand",
    "null": "Null",
    "passed": "eingepasst",
    "won": "gewonnen",
    "lost": "verloren",
    "hand": "Hand",
    "schneider": "Schneider",
    "schwarz": "Schwarz",
    "ouvert": "offen",
    "schneider announced": "Schneider angesagt",
    "schwarz announced": "Schwarz angesagt",
    "with": "mit",
    "without": "ohne",
    "Series": "Serie",
    "Table": "Tisch",
}
ROW_HEADINGS = {
    "en": "Series,Table,No.,Declarer,Game,Matadors,Level,Result,Card points,Points",
    "de": "Serie,Tisch,Nr.,Alleinspieler,Spiel,Spitzen,Stufe,Ergebnis,Augen,Punkte",
}
_OFFICIAL = {
    "en": (
        ",,Matadors,,Levels,,,,,,Value,",
        "No.,Base value,with,without,Hand,Schneider,announced,Schwarz,announced,ouvert,+,-",
        "Points,won,lost",
        "Sum,(won - lost) x 50,Others' losses x {},Total",
    ),
    "de": (
        ",,Spitzen,,Gewinnstufen,,,,,,Spielwerte,",
        "Nr.,Grundwert,mit,ohne,Hand,Schneider,angesagt,Schwarz,angesagt,offen,+,-",
        "Punkte,gew.,verl.",
        "Summe,(gew. - verl.) x 50,Gegenspiele x {},Endergebnis",
    ),
}

Cells = list[list[str]]


@dataclass(frozen=True)
class Game:
    declarer: str
    game: str
    matadors: int
    levels: tuple[str, ...]
    won: bool
    card_points: int | None

    @property
    def base(self) -> int:
        return BASES.get(self.game) or NULLS[self.levels]

    @property
    def points(self) -> int:
        times = 1 if self.game == "null" else abs(self.matadors) + 1 + len(self.levels)
        return self.base * times * (1 if self.won else -2)


@dataclass(frozen=True)
class TrueList:
    """None among the `games` is a deal that was passed in."""

    names: Sequence[str]
    games: Sequence[Game | None]
    series: int = 1
    table: int = 1

    def account(self, name: str) -> tuple[int, int, int]:
        """His sum, his wins and his losses."""
        own = [each for each in self.games if each and each.declarer == name]
        wins = sum(each.won for each in own)
        return sum(each.points for each in own), wins, len(own) - wins

    def footer(self, name: str) -> tuple[int, int, int, int]:
        """His sum, his two bonuses and his total."""
        points, wins, losses = self.account(name)
        others = sum(not each.won for each in self.games if each) - losses
        parts = points, 50 * (wins - losses), FOR_ANOTHERS_LOSS[len(self.names)] * others
        return *parts, sum(parts)


def random_list(
    random: Random,
    names: Sequence[str] = NAMES[:4],
    games: int = 48,
    series: int = 1,
    table: int = 1,
) -> TrueList:
    """Everyone declares in the first round, so that a row for each game shows who played."""
    first = random.sample(list(names), len(names))
    played = [_random_game(random, name) for name in first]
    later = (
        None if random.random() < 0.04 else _random_game(random, random.choice(names))
        for _ in range(games - len(names))
    )
    return TrueList(names, [*played, *later][:games], series, table)


def totals(lists: Sequence[TrueList]) -> dict[str, int]:
    summed: dict[str, int] = {}
    for each in lists:
        for name in each.names:
            summed[name] = summed.get(name, 0) + each.footer(name)[-1]
    return summed


def rows_sheet(lists: Sequence[TrueList], language: str = "en") -> Cells:
    """ "Skat, a row for each game": the written score is in the last column."""
    rows = [ROW_HEADINGS[language].split(",")]
    for each in lists:
        for number, game in enumerate(each.games, 1):
            rows.append([*map(str, (each.series, each.table, number)), *_row(game, language)])
    return rows


def official_sheet(played: TrueList, language: str = "en") -> Cells:
    """ "Skat, the official list": three rows of headings, the games, and four of the footer."""
    above, own, of_a_player, footer = (each.split(",") for each in _OFFICIAL[language])
    series, table, passed = (_said(each, language) for each in ("Series", "Table", "passed"))
    rows = [
        [f"{series} {played.series}", "", f"{table} {played.table}"],
        [*above, *(cell for name in played.names for cell in (name, "", ""))],
        [*own, *of_a_player * len(played.names), passed],
        *_official_rows(played),
    ]
    for line, label in enumerate(footer):
        figures = (cell for name in played.names for cell in (played.footer(name)[line], "", ""))
        label = label.format(FOR_ANOTHERS_LOSS[len(played.names)])
        rows.append([label, *[""] * (len(own) - 1), *map(str, figures)])
    width = len(rows[2])
    return [row + [""] * (width - len(row)) for row in rows]


def _random_game(random: Random, declarer: str) -> Game:
    game, won = random.choice([*BASES, "grand", "null"]), random.random() < 0.75
    if game == "null":
        return Game(declarer, game, 0, random.choice(list(NULLS)), won, None)
    levels, if_won, if_lost = random.choice(_PLAYED)
    matadors = random.choice([1, 1, 1, 2, 2, 3, 4]) * random.choice([1, -1])
    if "schwarz" in levels:
        # The club jack takes a trick, whoever has it.
        matadors = abs(matadors) if won else -abs(matadors)
    return Game(declarer, game, matadors, levels, won, random.randint(*if_won if won else if_lost))


def _said(text: str, language: str) -> str:
    return _GERMAN[text] if language == "de" else text


def _row(game: Game | None, language: str) -> list[str]:
    if game is None:
        return ["", _said("passed", language), "", "", "", "", ""]
    holding = _said("with" if game.matadors > 0 else "without", language)
    named = [each for each in game.levels if f"{each} announced" not in game.levels]
    return [
        game.declarer,
        _said(game.game, language),
        f"{holding} {abs(game.matadors)}" if game.matadors else "",
        " ".join(_said(each, language) for each in named),
        _said("won" if game.won else "lost", language),
        "" if game.card_points is None else str(game.card_points),
        str(game.points),
    ]


def _official_rows(played: TrueList) -> Iterator[list[str]]:
    accounts = {name: [0, 0, 0] for name in played.names}
    for number, game in enumerate(played.games, 1):
        if game is None:
            yield [str(number), *[""] * (11 + 3 * len(played.names)), "x"]
            continue
        account, count = accounts[game.declarer], 1 if game.won else 2
        account[0] += game.points
        account[count] += 1
        own = [str(figure) if at in (0, count) else "" for at, figure in enumerate(account)]
        figures = (game.base, game.matadors, -game.matadors)
        yield [
            str(number),
            *(str(each) if each > 0 else "" for each in figures),
            *("x" if level in game.levels else "" for level in LEVELS),
            *(str(each) if each > 0 else "" for each in (game.points, -game.points)),
            *(
                cell
                for name in played.names
                for cell in (own if name == game.declarer else [""] * 3)
            ),
        ]
