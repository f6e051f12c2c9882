"""Where a state's cards lie, declared once for the gate and for reasoning on hidden cards."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import ClassVar

from cardref.engine.cards.hands import Hand
from cardref.engine.cards.notation import HIDDEN, Card
from cardref.engine.errors import Defect
from cardref.engine.position.checks import card_defects
from cardref.engine.position.snapshot import Snapshot


@dataclass(frozen=True)
class CardState(Snapshot):
    """Base of all games' states."""

    # The fields that hold a list of cards for each seat, and those that hold one list.
    cards_by_seat: ClassVar[tuple[str, ...]] = ()
    cards_in_one: ClassVar[tuple[str, ...]] = ()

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
            message = f"There are {len(cards)} cards in all, and the deck has {len(deck)}."
            return [Defect("", "wrong_card_count", message)]
        return ()

    def _card_lists(self) -> Iterator[tuple[str, Hand]]:
        sent = self.__dict__
        for name in self.cards_by_seat:
            yield from ((f"/{name}/{seat}", each) for seat, each in enumerate(sent.get(name, ())))
        for index, each in enumerate(self.cards_elsewhere()):
            yield self.pointer_elsewhere(index), each
        yield from ((f"/{name}", sent.get(name)) for name in self.cards_in_one)
