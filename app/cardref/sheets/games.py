"""The games whose files can be checked."""

from cardref.sheets.layout import SheetGame
from cardref.sheets.layouts.skat.game import SKAT_SHEETS
from cardref.sheets.layouts.spades.game import SPADES_SHEETS

SHEET_GAMES = (SKAT_SHEETS, SPADES_SHEETS)


def sheet_game(name: str) -> SheetGame:
    (game,) = (each for each in SHEET_GAMES if each.name == name)
    return game
