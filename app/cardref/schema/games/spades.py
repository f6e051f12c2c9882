"""Spades on the wire."""

from cardref.engine.cards.notation import SUITS
from cardref.engine.moves import events as shared_events
from cardref.engine.moves.kinds import Concede, Play
from cardref.families.tricks.rest.laying_down import LaidDown, LayDown
from cardref.games.spades import events, moves
from cardref.games.spades.game import Spades
from cardref.games.spades.scoring.endings import Ending
from cardref.games.spades.scoring.facts import SideFacts
from cardref.games.spades.scoring.series import SpadesSeries
from cardref.games.spades.state import Phase, SpadesState
from cardref.schema import shared
from cardref.schema.cards import CardList
from cardref.schema.description import GameDescription, SeriesDescription
from cardref.schema.fields import (
    Choice,
    Count,
    Fields,
    Flag,
    ListOf,
    Seat,
    Whole,
    WholeOrChoice,
    only_under,
    picked,
    required,
)
from cardref.schema.games.tricks import TRICK_DETAILS, TRICK_STATE
from cardref.schema.objects import Object, closed, move, reply
from cardref.schema.options import rules_field

_GAME = Spades()
_RULES = rules_field(_GAME)
_TRICKS = Whole("A number of tricks.", 0, 99)
_BID = WholeOrChoice("SpadesBid", _TRICKS, Choice(moves.Nil, "No trick at all."))
_OUTCOME = shared.outcome_field("Spades", Ending)
_TALLIES: Fields = {
    "scores": ListOf(Whole(), "The game's score, by side."),
    "bags": ListOf(Count(), "Bags since the last penalty, by side."),
    "sets": ListOf(Count(), "How often each side has been set."),
    "sets_running": only_under(
        "max_sets_running", ListOf(Count(), "In how many hands running each side has been set.")
    ),
    "hands_played": Count("How many hands have been scored."),
}
_RENEGES = ListOf(Whole("", 0, 99), "Reneges charged in this hand, by side.")
_BLIND = only_under(
    "blind_bid",
    ListOf(Flag(), "By side: whether it bid blind. One partner then has the contract, one 0."),
)
_STATE = closed(
    "SpadesState",
    "A position in Spades. The tallies, the reneges and `outcome` may always be left out.",
    {
        "rules": _RULES,
        "phase": Choice(Phase, "What the hand is waiting for."),
        **TRICK_STATE,
        "tricks_won": ListOf(Count(), "Tricks taken in this hand, by seat."),
        "bids": ListOf(_BID.copy_with(nullable=True), "Each seat's bid; null until it is made."),
        "blind": _BLIND,
        "looked": ListOf(Flag(), "By seat: whether it has seen its cards, so cannot bid blind."),
        "hints": only_under(
            "table_talk", ListOf(ListOf(_TRICKS), "By seat: its hints in this hand, in order.")
        ),
        "misdealt": only_under(
            "misdeal", Seat("The seat that ended the hand with a misdeal, or null.", nullable=True)
        ),
        "spades_broken": Flag("Whether a spade has been played in this hand."),
        "reneges": _RENEGES,
        "reneged_suits": ListOf(
            ListOf(Choice(SUITS.values())), "By seat: the suits that it has been charged for."
        ),
        **_TALLIES,
        "outcome": _OUTCOME,
    },
    trusts=SpadesState,
)
_UNLESS_UNBID = "Left out only in a first hand that bids itself."
_PARTNER = closed(
    "SpadesPartner",
    "The hand of a side's second seat.",
    {
        "bid": _BID.copy_with(doc=f"His bid. {_UNLESS_UNBID}"),
        "tricks_won": Count("The tricks he took.", required=True),
    },
    SideFacts,
)
_SIDE = closed(
    "SpadesSide",
    "A side's hand as a paper sheet has it.",
    {
        "bid": _BID.copy_with(doc=f"Its contract. {_UNLESS_UNBID}"),
        "tricks_won": Count("The tricks it took.", required=True),
        "blind": only_under("blind_bid", Flag("Whether the contract was bid blind.")),
        "partner": Object(
            _PARTNER, "Needed with a nil. `bid` and `tricks_won` are then the first seat's alone."
        ),
    },
    SideFacts,
)
_ROW: Fields = {
    "bids": ListOf(_BID, f"Each seat's bid. {_UNLESS_UNBID}"),
    "tricks_won": ListOf(Count(), "The tricks that each seat took."),
    "sides": ListOf(Object(_SIDE), "In place of `bids` and `tricks_won`."),
    "blind": _BLIND,
    "dealer": only_under("team_bid", Seat("The seat that dealt, which tells who bid second.")),
    "reneges": _RENEGES,
    "adjustments": ListOf(Whole("", -100_000, 100_000), "Points that a referee adds, by side."),
}
_SCORE: Fields = {
    "points": ListOf(Whole(), "This hand's points, by side."),
    **_TALLIES,
    "lines": shared.LINES,
    "outcome": _OUTCOME,
    "violations": ListOf(
        Object(shared.VIOLATION),
        "Illegal bids, or a game that had ended. The hand is scored anyway.",
    ),
}
_SIDE_DETAILS = reply(
    "SpadesSideDetails",
    "How a side stands in this hand.",
    required(
        {
            "seats": ListOf(Seat(), "Its seats."),
            "contract": Count(
                "Null until it has bid, if it bid only nil, and in a hand without bidding.",
                nullable=True,
            ),
            "tricks_won": Count("All its tricks."),
            "tricks_needed": Count("How many more would make the contract.", nullable=True),
        }
    ),
)
_SHORT_GAME = {
    "rules": {"hand_size": 2, "target": 100},
    "dealer": 3,
    "deals": [
        {
            "seed": "example",
            "moves": [
                moves.Bid(0, moves.Nil.SEEN),
                *map(moves.Bid, (1, 2, 3), (1, 2, 1)),
                *map(Play, (0, 1, 2, 3), ("5C", "AC", "8S", "JC")),
                *map(Play, (2, 3, 0, 1), ("KS", "5H", "JD", "QH")),
            ],
        }
    ],
    "claimed": {"scores": [120, -20]},
}

SPADES = GameDescription(
    game=_GAME,
    rules=_RULES,
    state=_STATE,
    moves=[
        move(
            "Spades", moves.Bid, seat=shared.SEAT, bid=_BID.copy_with(doc="The bid.", required=True)
        ),
        move(
            "Spades",
            moves.PassCards,
            seat=shared.SEAT,
            cards=CardList("The cards; none declines the exchange.", hidden=True, required=True),
        ),
        move("Spades", Play, seat=shared.SEAT, card=shared.PLAYED_CARD),
        move("Spades", moves.Look, seat=shared.SEAT),
        move("Spades", Concede, seat=shared.SEAT),
        move("Spades", LayDown, seat=shared.SEAT),
        move("Spades", moves.Hint, seat=shared.SEAT, tricks=_TRICKS.copy_with(required=True)),
        move("Spades", moves.BlindBid, seat=shared.SEAT, bid=_TRICKS.copy_with(required=True)),
        move("Spades", moves.Misdeal, seat=shared.SEAT),
    ],
    events=[
        events.Looked,
        events.BidMade,
        events.Hinted,
        events.BlindBidMade,
        events.Misdealt,
        events.CardsPassed,
        shared_events.Penalised,
        shared_events.CardPlayed,
        events.SpadesBroken,
        shared_events.TrickWon,
        LaidDown,
        shared_events.Conceded,
        shared_events.HandOver,
        shared_events.GameOver,
    ],
    event_fields={
        "bid": _BID.copy_with(doc="The bid."),
        "count": Count("How many cards."),
        "tricks": Count("How many tricks."),
    },
    details={**TRICK_DETAILS, "sides": ListOf(Object(_SIDE_DETAILS), "By side.")},
    deal={**picked(TRICK_STATE, "hands"), **_TALLIES},
    facts={"rules": _RULES, **_ROW, **_TALLIES},
    score=_SCORE,
    heading=_TALLIES,
    row=_ROW,
    row_score=_SCORE,
    row_claim={
        name: ListOf(
            figure.copy_with(nullable=True), f"{_SCORE[name].doc} Null where none is written."
        )
        for name, figure in {"points": Whole(), "scores": Whole(), "bags": Count()}.items()
    },
    closing={**_TALLIES, "outcome": _OUTCOME},
    series=SeriesDescription(SpadesSeries, _TALLIES),
    examples={
        "validate": {
            "state": {
                "phase": "play",
                "turn": 2,
                "hands": [None, None, ["AS", "4H", "2C"], None],
                "trick": ["KH", "9H"],
            },
            "move": {"type": "play", "seat": 2, "card": "AS"},
        },
        "verify": _SHORT_GAME,
        "score-hand": {
            "bids": [4, "nil", 3, 5],
            "tricks_won": [5, 0, 3, 5],
            "claimed": {"points": [70, 150]},
        },
        "score-game": {
            "names": ["North-South", "East-West"],
            "sheet": [
                {"bids": [4, "nil", 3, 5], "tricks_won": [5, 0, 3, 5]},
                {
                    "sides": [{"bid": 6, "tricks_won": 5}, {"bid": 6, "tricks_won": 8}],
                    "claimed": {"scores": [11, 212]},
                },
            ],
        },
    },
)
