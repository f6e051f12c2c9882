"""Files that are dear to check, each made to any size up to the limits, as a game and its files."""

import io
from random import Random

from xlsxwriter import Workbook

from cardref.limits import PAD_ROWS
from tests.sheets.saving import as_csv
from tests.sheets.small import HEADINGS, MATCHES, RIGHT

ROWS, NAMES = 49_000, 9_600
OFFICIAL = [
    "Nr.",
    "Grundwert",
    "mit",
    "+",
    "-",
    "Ada",
    "gew.",
    "verl.",
    "Ben",
    "gew.",
    "verl.",
    "Cem",
    "gew.",
    "verl.",
]
HANDS = ["Game", "Hand", "Aces bid", "Aces tricks", "Owls bid", "Owls tricks"]


def names(count, length, letters="ab"):
    dice = Random(count)
    return ["".join(dice.choices(letters, k=length)) for _ in range(count)]


def long_names(share):
    rows = ([n // 6, name, "null", "won"] for n, name in enumerate(names(NAMES // share, 199)))
    return "skat", as_csv([["Table", "Declarer", "Game", "Result"], *rows])


def teams(length, share):
    found = iter(names(NAMES // share, length, "abc"))
    rows = ([one, 500, other, 20] for one, other in zip(found, found, strict=True))
    return "spades", as_csv([MATCHES[0], *rows])


def without_matadors(share):
    dice, bases = Random(1), (9, 10, 11, 12, 24)

    def row(n):
        base = dice.choice(bases)
        bid, points = base * dice.randint(2, 11), base * dice.randint(2, 5)
        return [n // 60, "ABC"[n % 3], base, dice.choice(["", "Hand"]), "W", bid, points]

    top = ["Series", "Declarer", "Game", "Level", "Result", "Bid", "Points"]
    return "skat", as_csv([top, *map(row, range(40_000 // share))])


def short_lists(share):
    rows = ([n // 3, *RIGHT[1 + n % 3]] for n in range(24_000 // share))
    return "skat", as_csv([["Round", *HEADINGS], *rows])


def sums_between_games(share):
    rows = (RIGHT[1 + n % 3] if n % 2 else ["Total", "", "", "", n] for n in range(ROWS // share))
    return "skat", as_csv([HEADINGS, *rows])


def wide_rows(share):
    rows = ([*RIGHT[1 + n % 3], *[n % 7 + 2] * 190] for n in range(5_000 // share))
    return "skat", as_csv([HEADINGS, *rows])


def wide_summaries(share):
    rows = (["Aces", "", "", "", *[n % 7 + 2] * 190] for n in range(5_000 // share))
    return "spades", as_csv([*MATCHES, *(["", "", "", "", *row] for row in rows)])


def long_remarks(share):
    rows = ([*["penalty for a b c d e f g h i j k l"] * 190] for _ in range(290 // share))
    return "spades", as_csv([*MATCHES, *(["", "", "", "", *row] for row in rows)])


def many_pages(share):
    page = [OFFICIAL, [1, 10, 2, 30, "", 30, 1], ["Summe", *[""] * 4, 30, 1]]
    return "skat", as_csv(page * (4_000 // share))


def many_games(share):
    rows = ([n, 1, 4, n % 14, 5, 13 - n % 14] for n in range(10_000 // share))
    return "spades", as_csv([HANDS, *rows])


def headings_only(share):
    cells = [f"{name} bid" for name in names(199, 190)]
    return "spades", as_csv([cells] * (50 // share))


def long_pad(share):
    rows = (
        [n, *(36 * (n % 3 == player) or "" for player in range(3))]
        for n in range(1, PAD_ROWS // share)
    )
    return "skat", as_csv([["No", "Ada", "Ben", "Cem"], *rows])


def many_pads(share):
    rows = ([n % 4 + 1, 13, 13 - n % 7, n % 7, 0] for n in range(PAD_ROWS // share - 1))
    return "hearts", as_csv([["Hand", "Ada", "Ben", "Cem", "Dee"], *rows])


def many_results(share):
    rows = (
        [n + 1, name, *[n % 50] * 4, n % 50 * 4]
        for n, name in enumerate(names(NAMES // share, 12, "abcdef"))
    )
    return "euchre", as_csv([["Rank", "Name", "R1", "R2", "R3", "R4", "Total"], *rows])


def many_entrants(share):
    rows = ([n, name, f"Club {n % 40}"] for n, name in enumerate(names(NAMES // share, 30)))
    return "skat", as_csv([["No", "Name", "Club"], *rows])


def workbook(fill):
    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        fill(book)
    return "spades", file.getvalue()


def many_worksheets(share):
    def fill(book):
        for n in range(2_000 // share):
            sheet = book.add_worksheet()
            sheet.write_row(0, 0, MATCHES[0])
            sheet.write_row(1, 0, ["Aces", 500, "Owls", n])

    return workbook(fill)


def merged_cells(share):
    def fill(book):
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, MATCHES[0])
        for n in range(1, 40_000 // share, 2):
            sheet.merge_range(n, 4, n + 1, 4, "x", book.formats[0])

    return workbook(fill)


UPLOADS = {
    "long names": long_names,
    "long names of teams": lambda share: teams(199, share),
    "names that are all alike": lambda share: teams(10, share),
    "Skat without matadors": without_matadors,
    "thousands of short lists": short_lists,
    "sums between the games": sums_between_games,
    "190 unread columns": wide_rows,
    "190 columns of summaries": wide_summaries,
    "rows of long remarks": long_remarks,
    "thousands of official lists": many_pages,
    "thousands of games of hands": many_games,
    "nothing but headings": headings_only,
    "the longest pad": long_pad,
    "thousands of games on a pad": many_pads,
    "thousands of results": many_results,
    "thousands of entrants": many_entrants,
    "thousands of worksheets": many_worksheets,
    "thousands of merged cells": merged_cells,
}
