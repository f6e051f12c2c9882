"""Skat on the wire."""

from cardref.engine.moves import events as shared_events
from cardref.engine.moves.kinds import Concede, Play
from cardref.families.tricks.rest.laying_down import LaidDown, LayDown
from cardref.games.skat import events, moves
from cardref.games.skat.contracts import Announcement, Contract
from cardref.games.skat.deck import SEATS, TRICKS, GameType
from cardref.games.skat.game import Skat
from cardref.games.skat.lists.series import SkatSeries
from cardref.games.skat.scoring.early_ends import How, Side
from cardref.games.skat.scoring.facts import EarlyEndFacts, RamschFacts
from cardref.games.skat.state import Phase, SkatState
from cardref.schema import shared
from cardref.schema.cards import CardList, hand
from cardref.schema.description import GameDescription, SeriesDescription
from cardref.schema.fields import (
    Choice,
    Count,
    Fields,
    Flag,
    ListOf,
    Seat,
    Text,
    Whole,
    picked,
    required,
)
from cardref.schema.games import skat_lists
from cardref.schema.games.tricks import TRICK_DETAILS, TRICK_STATE
from cardref.schema.objects import Object, closed, move, reply
from cardref.schema.options import rules_field

_GAME = Skat()
_RULES = rules_field(_GAME)
_BID = Whole("A game value.", 0, 9999)
_BOCK = Whole("How many times Bock rounds double this hand.", 0, 8)
_KONTRA = Flag("Whether a defender doubled.")
_RE = Flag("Whether the declarer redoubled.")
_SKAT = hand("The two cards of the skat; none while the declarer holds them.")
_CONTRACT = Object(
    closed(
        "SkatContract",
        "A declared game. What another field or the state implies may be left out.",
        {
            "game": Choice(GameType, "The trumps, or grand or null.", required=True),
            "hand": Flag("Played without picking up the skat."),
            "ouvert": Flag("Played face up. In a suit or grand it includes Schwarz announced."),
            "announced": Choice(Announcement, "What the declarer promises, in a hand game."),
        },
        Contract,
    ),
    "The declared game.",
)
_STATE = closed(
    "SkatState",
    "A position in Skat. `kontra`, `re`, `bock` and `conceded` may always be left out.",
    {
        "rules": _RULES,
        "phase": Choice(Phase, "What the hand is waiting for."),
        **TRICK_STATE,
        "past_tricks": TRICK_STATE["past_tricks"].copy_with(
            doc="The finished tricks. The score is counted from them, so null counts as not sent."
        ),
        "skat": _SKAT,
        "passed": ListOf(Seat(), "During the auction: the seats that have passed."),
        "bid": _BID.copy_with(doc="The highest bid; null until there is one.", nullable=True),
        "declarer": Seat("Who won the auction; null until then, and in a Ramsch.", nullable=True),
        "picked_up": Flag("Whether the declarer has picked up the skat, or a seat holds it now."),
        "contract": _CONTRACT.copy_with(
            doc="The declared game; null until then, and in a Ramsch.", nullable=True
        ),
        "kontra": _KONTRA,
        "re": _RE,
        "re_open": Flag("After a Kontra: whether the declarer can still say Re."),
        "bock": _BOCK,
        "conceded": ListOf(Seat(), "The seats that have conceded."),
        "passed_at_18": ListOf(
            Seat(),
            "Only under the option `kontra_needs_bid`: the seats that passed when they could have "
            "bid or held 18.",
        ),
        "pushed": ListOf(
            Seat(), "Only under the option `schieberamsch`: the seats that pushed the skat."
        ),
        "played_on_in": Whole(
            "Only under the option `may_play_on`: the trick, counted from 1, in which the declarer "
            "last chose to play on; or null.",
            1,
            TRICKS,
            nullable=True,
        ),
    },
    trusts=SkatState,
)
_EARLY_END = closed(
    "SkatEarlyEnd",
    "What ended the hand before its last trick.",
    {
        "by": Choice(Side, "The side that ended it.", required=True),
        "how": Choice(
            How,
            "`conceded`, the default: given up, or fouled. `thrown`: a player threw his cards down "
            "face up. `shown`: the declarer showed his cards, and both defenders accepted.",
        ),
        "claims": Choice(Announcement, "With `shown`: the level that the declarer named."),
        "defender_card_points": Count("The defenders' card points so far."),
        "defender_tricks_won": Count("The defenders' tricks so far."),
        "declarer_cards_played": Count(
            "Cards the declarer had played, a foul's included. Needed under `early_end` `iss`, "
            "if he ends the hand in the second trick."
        ),
    },
    lambda **sent: EarlyEndFacts.of(sent),
)
_RAMSCH = closed(
    "SkatRamsch",
    "What each seat took in a Ramsch, or only its result: `points`, with `losers` or `winners`.",
    {
        "card_points": ListOf(Count(), "By seat, with the skat unless `ramsch_skat` is `loser`."),
        "tricks_won": ListOf(Count(), "By seat."),
        "losers": ListOf(Seat(), "Who each lose `points`, named as a `declarer` is.", SEATS, 1),
        "winners": ListOf(Seat(), "In place of `losers`: who each gain them.", SEATS, 1),
        "points": Whole(
            "Without a sign, and with every doubling but `pushes` and `bock`.", 0, 9999
        ),
        "pushes": Whole("Under the option `schieberamsch`: how many pushed the skat.", 0, SEATS),
    },
    lambda **sent: RamschFacts.of(sent),
)
_HAND: Fields = {
    "contract": _CONTRACT,
    "bid": _BID.copy_with(doc="The highest bid. Left out, an overbid is not checked."),
    "matadors": Whole('"With" so many; negative for "without".'),
    "cards": CardList("In place of `matadors`: the declarer's ten cards and the skat."),
    "card_points": Count("The declarer's card points, with the skat."),
    "tricks_won": Count("The declarer's tricks. Needed for a null, an early end or Schwarz."),
    "value": Whole("With `won`, in place of the contract: the value before any doubling.", 0, 9999),
    "won": Flag("In place of `card_points` and `tricks_won`: whether he won on the cards."),
    "schneider": Flag("With `won`: whether the losing side was Schneider."),
    "schwarz": Flag("With `won`, or `card_points` alone: whether the losers were Schwarz."),
    "kontra": _KONTRA,
    "re": _RE,
    "bock": _BOCK,
    "early_end": Object(_EARLY_END, "With this, the declarer's figures are those so far."),
    "ramsch": Object(_RAMSCH, "For a Ramsch, in place of all else but `bock`."),
}
_SCORE: Fields = {
    "won": Flag("Whether the declarer won; null without a declarer.", nullable=True),
    "value": Whole("The game's value, before any doubling.", nullable=True),
    "points": Whole("What the declarer scores.", nullable=True),
    "overbid": Flag("Whether the game fell short of the bid; null without one.", nullable=True),
    "matadors": Whole('Negative for "without"; null in a null.', nullable=True),
    "card_points": Count("The declarer's, with the skat; null if not known.", nullable=True),
    "tricks_won": Count("The declarer's tricks; null if not known.", nullable=True),
    "seat_points": ListOf(Whole(), "In a Ramsch: what each seat scores.", nullable=True),
    "recital": Text("The score as a player would recite it."),
    "lines": shared.LINES,
    "violations": ListOf(
        Object(shared.VIOLATION), "Why the result cannot have happened. It is scored all the same."
    ),
}
_SIDE_DETAILS = reply(
    "SkatSideDetails",
    "What a side has taken in this hand.",
    required(
        {
            "seats": ListOf(Seat(), "Its seats."),
            "tricks_won": Count("Its tricks."),
            "card_points": Count("The card points in them, without the skat."),
        }
    ),
)
_DETAILS: Fields = {
    **TRICK_DETAILS,
    "forehand": Seat("The seat on the dealer's left."),
    "middlehand": Seat("The next seat."),
    "rearhand": Seat("The seat that dealt."),
    "trumps": CardList("From the highest down. None until a game is declared, and in a null."),
    "sides": ListOf(
        Object(_SIDE_DETAILS),
        "The declarer, then the defenders; in a Ramsch, each seat; none during the auction.",
    ),
    "may_consent": ListOf(
        Seat(),
        "The defenders, while the declarer's concession waits. Either consents with `concede`.",
    ),
}

_HEARTS = {"contract": {"game": "hearts"}, "bid": 18, "matadors": 2}
_LIST = {
    "names": ["Forehand", "Middlehand", "Rearhand"],
    "sheet": [
        {"declarer": 0, **_HEARTS, "won": True, "claimed": {"points": 30}},
        {"passed": True},
        {"declarer": 2, "contract": {"game": "null"}, "tricks_won": 1},
    ],
}
_TWO_DEALS = {
    "dealer": 2,
    "deals": [
        {"seed": "first", "moves": [moves.Pass(1), moves.Pass(2), moves.Pass(0)]},
        {
            "seed": "second",
            "moves": [
                moves.Pass(2),
                moves.Pass(0),
                moves.Declare(1, Contract(GameType.HEARTS, hand=True)),
                Concede(2),
            ],
            "claimed": {"points": 40},
        },
    ],
    "claimed": {"totals": [0, 90, 0]},
}

SKAT = GameDescription(
    game=_GAME,
    rules=_RULES,
    state=_STATE,
    moves=[
        move("Skat", moves.Bid, seat=shared.SEAT, bid=_BID.copy_with(required=True)),
        move("Skat", moves.Hold, seat=shared.SEAT),
        move("Skat", moves.Pass, seat=shared.SEAT),
        move("Skat", moves.PickUp, seat=shared.SEAT),
        move(
            "Skat",
            moves.Discard,
            seat=shared.SEAT,
            cards=CardList("The two cards, in either order.", hidden=True, required=True),
        ),
        move("Skat", moves.Declare, seat=shared.SEAT, contract=_CONTRACT.copy_with(required=True)),
        move("Skat", Play, seat=shared.SEAT, card=shared.PLAYED_CARD),
        move("Skat", Concede, seat=shared.SEAT),
        move("Skat", moves.Kontra, seat=shared.SEAT),
        move("Skat", moves.Re, seat=shared.SEAT),
        move("Skat", LayDown, seat=shared.SEAT),
        move("Skat", moves.Push, seat=shared.SEAT),
        move("Skat", moves.Accept, seat=shared.SEAT),
        move("Skat", moves.PlayOn, seat=shared.SEAT),
    ],
    events=[
        events.BidMade,
        events.Held,
        events.Passed,
        events.AuctionWon,
        events.PassedIn,
        events.RamschBegun,
        events.PickedUp,
        events.Discarded,
        events.Declared,
        events.Doubled,
        events.Redoubled,
        shared_events.Penalised,
        shared_events.CardPlayed,
        shared_events.TrickWon,
        LaidDown,
        shared_events.Conceded,
        events.Pushed,
        events.Accepted,
        events.PlayedOn,
        shared_events.HandOver,
    ],
    event_fields={"bid": _BID, "contract": _CONTRACT},
    details=_DETAILS,
    views_have_score=True,
    deal={**picked(TRICK_STATE, "hands"), "skat": _SKAT, "bock": _BOCK},
    facts={"rules": _RULES, **_HAND},
    score=_SCORE,
    heading={"games": Whole("The number of games agreed: a multiple of the players.", 1, 1000)},
    row={
        "declarer": Seat("The declarer, as an index in `seats` if it is sent, or else in `names`."),
        "dealer": Seat(
            "The dealer, as an index in `names`. Where players sit out, a Ramsch that has "
            "`card_points` needs this or `seats`."
        ),
        "seats": ListOf(Seat(), "Forehand, middlehand and rearhand, as indexes in `names`."),
        "passed": Flag("True for a deal that was passed in."),
        **_HAND,
    },
    beside_rows=skat_lists.BESIDE_ROWS,
    in_place_of_rows=skat_lists.IN_PLACE_OF_ROWS,
    row_score={**_SCORE, **skat_lists.RUNNING},
    row_claim=skat_lists.with_gaps({**picked(_SCORE, "seat_points"), **skat_lists.RUNNING}),
    closing=skat_lists.CLOSING,
    series=SeriesDescription(
        SkatSeries, {"totals": ListOf(Whole(), "By seat: its `total`, as a list counts it.")}
    ),
    examples={
        "score-hand": {**_HEARTS, "card_points": 91, "tricks_won": 8},
        "score-game": _LIST,
        "verify": _TWO_DEALS,
    },
)
