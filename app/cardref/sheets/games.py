"""The games whose files can be checked."""

from cardref.sheets.layouts.skat.game import SKAT_SHEETS
from cardref.sheets.layouts.spades.game import SPADES_SHEETS

SHEET_GAMES = (SKAT_SHEETS, SPADES_SHEETS)
