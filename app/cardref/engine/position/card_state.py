"""The base of all states: their rules, where their cards lie, and who may see what."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, ClassVar, Self, TypeVar

from cardref.declaring import Public, Seen, Under, declarations
from cardref.engine.cards.hands import Hand
from cardref.engine.cards.notation import HIDDEN, Card
from cardref.engine.errors import Defect, defect
from cardref.engine.options import Rules
from cardref.engine.position.checks import card_defects
from cardref.engine.position.snapshot import Snapshot


class CardState(Snapshot):
    """Base of all games' states. Each field says who may see it: `Public`, `Owner` or `Secret`.

    One that is `Under` an option needs a default, which the rules read while the option is off.
    """

    # These follow from the declarations. The fields that hold cards, by how deep the cards lie:
    _with_cards: ClassVar[tuple[tuple[str, ...], ...]] = ((), (), ())
    # Those that not all may see: whether each has cards, and whether it has owners.
    _hidden: ClassVar[tuple[tuple[str, bool, bool], ...]] = ()
    only_under: ClassVar[Mapping[str, str]] = {}

    rules: Public[Rules]

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        fields = declarations(cls)
        if unstated := [name for name, each in fields.items() if each.mark(Seen) is None]:
            raise TypeError(f"{cls.__name__}.{unstated[0]} must be Public, Owner or Secret")
        cls._with_cards = tuple(
            tuple(name for name, each in fields.items() if each.card_depth == depth)
            for depth in range(3)
        )
        cls._hidden = tuple(
            (name, each.card_depth is not None, each.mark(Seen) is Seen.BY_OWNER)
            for name, each in fields.items()
            if each.mark(Seen) is not Seen.BY_ALL
        )
        cls.only_under = {n: u.option for n, each in fields.items() if (u := each.mark(Under))}

    def __init__(self, **fields: Any) -> None:
        """A field whose option is off is dropped, so a deal may name them all."""
        super().__init__(**fields)
        self._fit_to_options()

    @classmethod
    def as_sent(cls, sent: Mapping[str, Any], rules: Rules, **assumed: Any) -> Self:
        """The caller's fields, not yet checked, with those that are `assumed` if left out."""
        for field, option in cls.only_under.items():
            if field in sent:
                rules.require(option, field, under="/state")
        state = cls.of({**assumed, **sent, "rules": rules})
        if cls.only_under:
            state._fit_to_options()
        return state

    @classmethod
    def declared_type(cls, field: str) -> Any:
        return declarations(cls)[field].type

    def _fit_to_options(self) -> None:
        fields, switched_on = self.__dict__, self.rules.switched_on
        for field, option in self.only_under.items():
            if option in switched_on:
                fields.setdefault(field, self.declared[field])
            elif field in fields:
                del fields[field]

    def seen_by(self, seat: int | None) -> Self:
        """The state as a seat may know it. A spectator has no seat."""
        view = self.as_declared(seat)
        other = self.seen_otherwise(seat, view)
        return self.of({**vars(view), **other}) if other else view

    def as_declared(self, seat: int | None) -> Self:
        seen = self.__dict__.copy()
        for name, has_cards, has_owners in self._hidden:
            if (value := seen.get(name)) is None:
                continue
            if has_owners:
                own = enumerate(value)
                seen[name] = tuple([v if at == seat else _hide(v, has_cards) for at, v in own])
            else:
                seen[name] = _hide(value, has_cards)
        return self.of(seen)

    def seen_otherwise(self, seat: int | None, view: Self) -> Mapping[str, Any]:  # noqa: ARG002
        """The fields of which the seat sees more, or less, than its declared `view` has."""
        return {}

    @property
    def mentions(self) -> tuple[str, ...]:
        """The fields that now only name cards which lie elsewhere, such as those once passed."""
        return ()

    def cards_elsewhere(self) -> Iterable[Hand]:
        """Lists that lie deeper in the state, in the order of `pointer_elsewhere`."""
        return ()

    def pointer_elsewhere(self, index: int) -> str:
        """The pointer to one of `cards_elsewhere`."""
        raise IndexError(index)

    def all_cards(self) -> list[Card]:
        """Every card that was sent, hidden ones included."""
        sent, (single, in_one, by_seat) = self._places(), self._with_cards
        lists = [*self.cards_elsewhere(), *map(sent.get, in_one)]
        for name in by_seat:
            lists += sent.get(name, ())
        cards: list[Card] = [*filter(None, map(sent.get, single))] if single else []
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

    def _places(self) -> Mapping[str, Any]:
        if mentions := self.mentions:
            return {name: each for name, each in self.__dict__.items() if name not in mentions}
        return self.__dict__

    def _card_lists(self) -> Iterator[tuple[str, Hand | Card]]:
        sent, (single, in_one, by_seat) = self._places(), self._with_cards
        for name in by_seat:
            yield from ((f"/{name}/{seat}", each) for seat, each in enumerate(sent.get(name, ())))
        for index, each in enumerate(self.cards_elsewhere()):
            yield self.pointer_elsewhere(index), each
        yield from ((f"/{name}", sent.get(name)) for name in (*in_one, *single))


S = TypeVar("S", bound=CardState)


def _hide(value: Any, has_cards: bool) -> Any:
    """Cards are turned face down, and so keep their number. Of anything else nothing is left."""
    if value is None or not has_cards:
        return None
    if type(value) is str:
        return HIDDEN
    if value and type(value[0]) is not str:
        return tuple([_hide(each, has_cards) for each in value])
    return (HIDDEN,) * len(value)
