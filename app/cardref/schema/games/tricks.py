"""The fields that all trick-taking games have."""

from typing import Any

from cardref.engine.cards.notation import SPELLINGS
from cardref.families.tricks.ranking import Trick
from cardref.schema.cards import CardList, hand
from cardref.schema.fields import Fields, ListOf, Seat, required
from cardref.schema.objects import Object, closed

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
}
