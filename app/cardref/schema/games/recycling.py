"""The recycle, which the games without turns share."""

from cardref.families.realtime.recycling import Recycle
from cardref.schema import shared
from cardref.schema.cards import CardList
from cardref.schema.fields import Text
from cardref.schema.objects import Record, move


def recycle_move(prefix: str) -> Record:
    order = CardList("The cards as they really came out of the shuffle.", hidden=True)
    doc = "In place of `order`. With neither, the cards are their own seed, which anyone can know."
    return move(prefix, Recycle, order=order, seed=Text(doc, shared.SEED_LENGTH))
