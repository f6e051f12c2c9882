"""The games whose sheets can be checked."""

from cardref.sheets.layouts.skat.game import SKAT_SHEETS

SHEET_GAMES = (SKAT_SHEETS,)
