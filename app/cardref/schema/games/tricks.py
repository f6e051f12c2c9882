"""The fields that all trick-taking games have."""

from typing import Any

from cardref.engine.cards.notation import SPELLINGS
from cardref.families.tricks.ranking import Trick
from cardref.schema import shared
from cardref.schema.cards import CardField, CardList, hand
from cardref.schema.fields import Fields, Flag, ListOf, Seat, required
from cardref.schema.objects import Object, closed, reply

_LEADER, _CARDS = Seat("The seat that led."), CardList("In playing order.")
_TRICK = closed("Trick", "A finished trick.", required({"leader": _LEADER, "cards": _CARDS}), Trick)


class _TrickList(ListOf):
    """Read in one pass, since these are a third of the work of reading a state."""

    def read(self, value: Any) -> tuple[Any, ...]:
        if type(value) is list and len(value) <= self.most:
            try:
                tricks = [
                    Trick(leader, tuple(map(SPELLINGS.__getitem__, cards)))
                    for each in value
                    if type(leader := each["leader"]) is int
                    and type(cards := each["cards"]) is list
                    and len(each) == 2
                    and 0 <= leader <= _LEADER.most
                    and len(cards) <= _CARDS.most
                ]
            except (KeyError, TypeError):
                tricks = []
            if len(tricks) == len(value):
                return tuple(tricks)
        return super().read(value)  # field by field, to say what is wrong


TRICK_STATE: Fields = {
    "dealer": Seat("The seat that dealt."),
    "turn": Seat("The seat to move; null when there is none, or it is not known.", nullable=True),
    "hands": ListOf(hand(), "Each seat's cards. `??` is a hidden card; null hides a whole hand."),
    "trick": CardList("The cards of the open trick, in playing order."),
    "past_tricks": _TrickList(
        Object(_TRICK), "The finished tricks; null if not kept.", nullable=True
    ),
    "laid_down": Seat(
        "Only under the option `lay_down`: the seat that ended the hand so, or null.", nullable=True
    ),
}


_HELD_CARD = reply(
    "HeldCard",
    "A card in the seat's hand.",
    {
        "card": CardField("The card.", required=True),
        "playable": Flag("Whether it can be played now.", required=True),
        "violation": Object(shared.VIOLATION, "What bars it, while it is the seat's turn to play."),
    },
)
_PLAYED_CARD = reply(
    "PlayedCard",
    "A card in a trick.",
    required({"seat": Seat("Who played it."), "card": CardField("The card.")}),
)
_SHOWN_TRICK = reply(
    "ShownTrick",
    "A trick, with whose card is whose.",
    required(
        {
            "cards": ListOf(Object(_PLAYED_CARD), "In playing order."),
            "winner": Seat("The seat that is winning it so far, or that took it."),
        }
    ),
)
TRICK_DETAILS: Fields = {
    "hand": ListOf(Object(_HELD_CARD), "The seat's known cards: trumps first, and high to low."),
    "trick": Object(_SHOWN_TRICK, "The trick on the table, if there is one.", nullable=True),
    "last_trick": Object(_SHOWN_TRICK, "The last finished trick, if it is known.", nullable=True),
    "to_move": ListOf(Seat(), "The seats that the game waits for, as far as the view shows."),
}
