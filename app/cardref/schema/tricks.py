"""The quick way to read the finished tricks."""

from typing import Any

from cardref.engine.cards.notation import SPELLINGS
from cardref.families.tricks.ranking import Trick
from cardref.schema.cards import CardList
from cardref.schema.fields import ListOf, Seat

_LEADER, _CARDS = Seat(), CardList()


class TrickList(ListOf):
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
