"""Fields for cards, in every spelling."""

from typing import Any

from cardref.engine.cards.notation import HIDDEN, SPELLING_PATTERN, SPELLINGS, Card, Cards
from cardref.english import quoted
from cardref.schema.errors import invalid, wrong_type
from cardref.schema.fields import Catalog, Field, JsonSchema, ListOf
from cardref.schema.native import native

_MEANING = (
    "Rank then suit: `AS`, `TH`, `2C`; the jokers are `X1` (big) and `X2`. A request may put the "
    "suit first, use lower case or a suit's symbol (`♠`, `♤`), and write the ten as `10` or `0`."
)
_WITH_HIDDEN = {**SPELLINGS, HIDDEN: HIDDEN}


class CardField(Field):
    """One card; with `hidden`, `??` too."""

    def __init__(self, doc: str = "", *, hidden: bool = False, **kw: bool) -> None:
        super().__init__(doc, **kw)
        self.hidden = hidden
        self.spellings = _WITH_HIDDEN if hidden else SPELLINGS

    def read(self, value: Any) -> Card:
        if type(value) is not str and type(value := native(value)) is not str:
            raise wrong_type("card", value)
        if value in self.spellings:
            return self.spellings[value]
        if value == HIDDEN:
            raise invalid("not_a_card.face_up")
        raise invalid("not_a_card.spelling", sent=quoted(value))

    def shape(self, catalog: Catalog) -> JsonSchema:
        if self.hidden:
            meaning = "A `Card` in any of its spellings, or `??` for a hidden one."
            return catalog("CardOrHidden", lambda: _schema(meaning, rf"{SPELLING_PATTERN}|\?\?"))
        return catalog("Card", lambda: _schema(_MEANING, SPELLING_PATTERN))


class CardList(ListOf):
    """A list of cards, read in one pass."""

    item: CardField

    def __init__(self, doc: str = "", *, hidden: bool = False, most: int = 64, **kw: Any) -> None:
        super().__init__(CardField(hidden=hidden), doc, most, 0, **kw)
        self._spelt = self.item.spellings.__getitem__

    def read(self, value: Any) -> Cards:
        try:
            if type(value) is list and len(value) <= self.most:
                return tuple(map(self._spelt, value))
        except (KeyError, TypeError):
            pass
        return super().read(value)  # card by card, to say what is wrong


def _schema(meaning: str, pattern: str) -> JsonSchema:
    return {"description": meaning, "type": "string", "pattern": f"^(?:{pattern})$"}
