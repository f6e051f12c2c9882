"""The base of all states: their rules, and where their cards lie."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, ClassVar, Self, TypeVar

from cardref.engine.cards.hands import Hand
from cardref.engine.cards.notation import HIDDEN, Card
from cardref.engine.errors import Defect, defect
from cardref.engine.options import Rules
from cardref.engine.position.checks import card_defects
from cardref.engine.position.snapshot import Snapshot


class CardState(Snapshot):
    """Base of all games' states."""

    # The fields that hold a list of cards for each seat, and those that hold one list.
    cards_by_seat: ClassVar[tuple[str, ...]] = ()
    cards_in_one: ClassVar[tuple[str, ...]] = ()
    # The fields that a state has only while an option is on, each with its option. They need a
    # default, which the rules read while it is off.
    only_under: ClassVar[Mapping[str, str]] = {}

    rules: Rules

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if (
            unknown := {*cls.cards_by_seat, *cls.cards_in_one, *cls.only_under}
            - cls.declared.keys()
        ):
            raise TypeError(f"{cls.__name__} has no field {sorted(unknown)}")

    def __init__(self, **fields: Any) -> None:
        """A field whose option is off is dropped, so a deal or a view may name them all."""
        super().__init__(**fields)
        self._fit_to_options()

    @classmethod
    def as_sent(cls, sent: Mapping[str, Any], rules: Rules, **assumed: Any) -> Self:
        """The caller's fields, not yet checked, with those that are `assumed` if left out."""
        for field, option in cls.only_under.items():
            if field in sent:
                rules.require(option, field, under="/state")
        state = cls.of({**assumed, **sent, "rules": rules})
        state._fit_to_options()
        return state

    def _fit_to_options(self) -> None:
        fields, switched_on = self.__dict__, self.rules.switched_on
        for field, option in self.only_under.items():
            if option in switched_on:
                fields.setdefault(field, self.declared[field])
            elif field in fields:
                del fields[field]

    def cards_elsewhere(self) -> Iterable[Hand]:
        """Lists that lie deeper in the state, in the order of `pointer_elsewhere`."""
        return ()

    def pointer_elsewhere(self, index: int) -> str:
        """The pointer to one of `cards_elsewhere`."""
        raise IndexError(index)

    def all_cards(self) -> list[Card]:
        """Every card that was sent, hidden ones included."""
        sent = self.__dict__
        lists = [*self.cards_elsewhere(), *map(sent.get, self.cards_in_one)]
        for name in self.cards_by_seat:
            lists += sent.get(name, ())
        cards: list[Card] = []
        for each in lists:
            cards += each or ()
        return cards

    def unseen(self, deck: frozenset[Card]) -> frozenset[Card]:
        """The cards that a `??` may stand for."""
        return deck.difference(self.all_cards())

    def card_defects(self, deck: frozenset[Card], *, counted: bool = True) -> Iterable[Defect]:
        """Every card is in the deck, in one place; if `counted`, hidden ones make no surplus."""
        cards = self.all_cards()
        seen = len(deck.intersection(cards))
        # Pointers are built only once something is known to be wrong.
        if seen < len(cards) and seen < len(cards) - cards.count(HIDDEN):
            return card_defects(dict(self._card_lists()), deck)
        if counted and len(cards) > len(deck):
            return [defect("", "wrong_card_count.deck", found=len(cards), due=len(deck))]
        return ()

    def _card_lists(self) -> Iterator[tuple[str, Hand]]:
        sent = self.__dict__
        for name in self.cards_by_seat:
            yield from ((f"/{name}/{seat}", each) for seat, each in enumerate(sent.get(name, ())))
        for index, each in enumerate(self.cards_elsewhere()):
            yield self.pointer_elsewhere(index), each
        yield from ((f"/{name}", sent.get(name)) for name in self.cards_in_one)


S = TypeVar("S", bound=CardState)
