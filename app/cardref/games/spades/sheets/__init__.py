"""Spades' sheets: those of any game, and a row for each hand."""

from cardref.games.spades.contest import SpadesContest
from cardref.games.spades.game import Spades
from cardref.games.spades.sheets.hands import HandsLayout
from cardref.sheets.cells import word_set
from cardref.sheets.match_game import MatchSheets

_RULE_WORDS = "nil blind BN renege reneges bags sandbags Boston misdeal bye Freilos FF"


class SpadesSheets(MatchSheets):
    rule_words = word_set(_RULE_WORDS)
    table_layout = HandsLayout.name
    example = "Team 1,Score 1,Team 2,Score 2\nAces,512,Owls,340\n"

    def __init__(self) -> None:
        super().__init__(contest := SpadesContest(Spades()))
        pad, matches, results = self.layouts
        self.layouts = (HandsLayout(contest), matches, pad, results)


SHEETS = SpadesSheets()
