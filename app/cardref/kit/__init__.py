"""All that a game's author imports. docs/extending/writing-a-game.md shows how it is used.

The kit is provisional: its names are the one part of Cardref that the next release may change.
"""

from cardref.declaring import (
    Between,
    BySeat,
    BySide,
    Count,
    Length,
    MayHide,
    Owner,
    Public,
    Required,
    Seat,
    Secret,
    Side,
    Under,
)
from cardref.engine.cards.hands import Hand, has_hidden, hidden_hand, known, put
from cardref.engine.cards.notation import FULL_DECK, HIDDEN, RANKS, SUITS, Card, Cards, Suit
from cardref.engine.errors import Defect, HiddenCards, MissingInformation, defect
from cardref.engine.game import Step
from cardref.engine.moves.events import Event
from cardref.engine.moves.kinds import Move, SeatMove
from cardref.engine.moves.verdicts import Violation
from cardref.engine.options import Conflict, Rulebook, conflict, option
from cardref.engine.position.checks import card_defects, size_defects
from cardref.engine.replies import MoveLists
from cardref.engine.scoring.scores import Line
from cardref.engine.words import Words
from cardref.families.tricks.checks import unplayed_defects
from cardref.families.tricks.outlook import Holding, Outlook
from cardref.families.turns.state import Limit, Place
from cardref.kit.bars import Bar, Breaking, When
from cardref.kit.dealing import Dealt
from cardref.kit.gate import set_defects, turn_defects, unset_defects
from cardref.kit.moves import Pass, Passed, action
from cardref.kit.points_game import Fields, PointsGame, with_lines
from cardref.kit.rules import Ending, TableRules, TargetRules, Tie, target_option
from cardref.kit.table import Details, Facts, Score, Table, Tallies
from cardref.kit.trick_game import TrickGame, take_the_trick, tricks_defects
from cardref.kit.trick_table import TrickDetails, TrickRules, TrickTable
from cardref.values import updated

__all__ = [
    "FULL_DECK",
    "HIDDEN",
    "RANKS",
    "SUITS",
    "Bar",
    "Between",
    "Breaking",
    "BySeat",
    "BySide",
    "Card",
    "Cards",
    "Conflict",
    "Count",
    "Dealt",
    "Defect",
    "Details",
    "Ending",
    "Event",
    "Facts",
    "Fields",
    "Hand",
    "HiddenCards",
    "Holding",
    "Length",
    "Limit",
    "Line",
    "MayHide",
    "MissingInformation",
    "Move",
    "MoveLists",
    "Outlook",
    "Owner",
    "Pass",
    "Passed",
    "Place",
    "PointsGame",
    "Public",
    "Required",
    "Rulebook",
    "Score",
    "Seat",
    "SeatMove",
    "Secret",
    "Side",
    "Step",
    "Suit",
    "Table",
    "TableRules",
    "Tallies",
    "TargetRules",
    "Tie",
    "TrickDetails",
    "TrickGame",
    "TrickRules",
    "TrickTable",
    "Under",
    "Violation",
    "When",
    "Words",
    "action",
    "card_defects",
    "conflict",
    "defect",
    "has_hidden",
    "hidden_hand",
    "known",
    "option",
    "put",
    "set_defects",
    "size_defects",
    "take_the_trick",
    "target_option",
    "tricks_defects",
    "turn_defects",
    "unplayed_defects",
    "unset_defects",
    "updated",
    "with_lines",
]
