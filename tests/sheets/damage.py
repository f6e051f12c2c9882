"""True sheets, spoilt by a few changes each. Noise alone would never get past the headings."""

from tests.support.odd_text import DIGITS, NAMES, NUMBERS, mistyped

SKAT_WORDS = (
    "Ramsch|Schieberamsch|eingepasst|Null|Null ouvert Hand|Grand ouvert|Pik Kontra|Hand|Re|Bock|"
    "Kontra|Schneider|Schwarz|Schwarz ang.|Schneider angesagt|Durchmarsch|Jungfrau|won|lost|"
    "überreizt|ohne 11|mit 5|ohne|x|x|/|Ada|Eli|Ada & Cem|Ada, Cem, Dörte, Jürgen|Summe|Total|"
    "Übertrag|Platz|gew.|verl.|Tisch 2|Serie|Name 4|Ada gew.|Datum 1.2.2024"
)
SPADES_WORDS = (
    "nil|BN|nil+nil|BN+nil|nil+4|4/BN|0+0|0+13|13+13|3+4|1+2+3|4N|blind 6|B13|blind 0|Misdeal|"
    "Total|Final|Summe|bye|forfeit|TBD|Aces|Night Owls|Kings|Team A|Team:|Aces'|(Aces) bid"
)
SKAT_HEADINGS = (
    "Bid|Bock|Kontra|Re|Pushes|Level|Card points|Passed|Matadors|mit/ohne|With|Without|Contract|"
    "Base value|Game|Result|Declarer|Points|Date|Round|No.|announced|Schwarz|+|-|won|lost"
)
SPADES_HEADINGS = "Reneges|Adjustment|Bags|Total|Score|Bid|Tricks|Team|Points|Round|Score 2"
WORDS = {"skat": SKAT_WORDS.split("|"), "spades": SPADES_WORDS.split("|")}
HEADINGS = {"skat": SKAT_HEADINGS.split("|"), "spades": SPADES_HEADINGS.split("|")}


def odd_text(game, dice):
    kinds = (WORDS[game], NUMBERS, HEADINGS[game], DIGITS, NAMES)
    text = dice.choice(*dice.choices(kinds, weights=(4, 4, 1, 1, 1)))
    return mistyped(text, dice) if dice.random() < 0.15 else text


def spoilt(rows, game, dice):
    rows = [list(row) for row in rows]
    for _ in range(dice.choice((0, 0, 1, 2, 3))):
        _add_column(rows, game, dice)
    for _ in range(dice.choice((1, 1, 2, 3, 5, 12))):
        kind = dice.random()
        if kind < 0.1:
            # The same slip throughout, as in a name.
            old = dice.choice(dice.choice([("Ada", "Aces"), dice.choice(rows)]))
            new = dice.choice([odd_text(game, dice), dice.choice(NAMES)])
            rows = [[new if cell == old else cell for cell in row] for row in rows]
        elif kind < 0.76:
            _change_cell(rows, game, dice)
        elif kind < 0.88:
            rows = _rearranged(rows, dice)
        else:
            rows = _turned(_rearranged(_turned(rows), dice))
    return rows


def _add_column(rows, game, dice):
    """One that the true sheets lack, such as a house rule's. In Spades each team gets it."""
    is_heading = [not {"No.", "Nr.", "Hand", "Round"}.isdisjoint(row[:3]) for row in rows]
    heading = dice.choice(HEADINGS[game][: dice.choice((2, 6, None))])
    top = is_heading.index(True) if any(is_heading) else 0
    places = [at for at, cell in enumerate(rows[top]) if cell.lower().endswith("tricks")]
    for at in reversed(places or [dice.randint(1, len(rows[top]))]):
        for index, row in enumerate(rows):
            text = dice.choice(["", "", "", "", "1", "2", odd_text(game, dice)]) * (index > top)
            row.insert(at + 1, text)
        name = rows[top][at].rpartition(" ")[0] if places else ""
        rows[top][min(at + 1, len(rows[top]) - 1)] = f"{name} {heading}".strip()


def _change_cell(rows, game, dice):
    row, other = dice.choice(rows), dice.choice(rows)
    at, other_at = dice.randrange(len(row)), dice.randrange(len(other))
    match dice.randrange(10):
        case 0:
            row[at] = ""
        case 1:
            row[at] = mistyped(row[at], dice)
        case 2:
            row[at], other[other_at] = other[other_at], row[at]
        case 3:
            row[at] = other[min(at, len(other) - 1)]
        case 4:
            row[at:] = [odd_text(game, dice)]
        case 5:
            row[at : at + 1] = dice.choice([[row[at]] * 2, [] if at else [""]])
        case _:
            row[at] = odd_text(game, dice)


def _rearranged(lines, dice):
    """Rows or columns: one dropped, emptied, doubled or swapped, or the first few again."""
    lines, (at, other) = list(lines), dice.choices(range(len(lines)), k=2)
    match dice.randrange(6):
        case 0 if len(lines) > 1:
            del lines[at]
        case 1:
            lines[at] = [""]
        case 2:
            lines.insert(other, lines[at])
        case 3:
            lines[at], lines[other] = lines[other], lines[at]
        case 4:
            lines[other:other] = lines[: dice.choice((1, 2, 3, at))]
        case _:
            del lines[at + 1 :]
    return [list(each) for each in lines]


def _turned(lines):
    width = max(map(len, lines))
    return [[each[at] if at < len(each) else "" for each in lines] for at in range(width)]
