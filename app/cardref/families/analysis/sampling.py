"""Whole states that a seat cannot tell from the true one."""

from collections.abc import Iterator
from random import Random
from typing import Any, Generic

from cardref.declaring import declarations
from cardref.engine.cards.hands import hidden_hand, put
from cardref.engine.cards.notation import HIDDEN, Card, Cards
from cardref.engine.errors import HiddenCards, ImpossibleState, defect
from cardref.families.analysis.layouts import Layouts, Room
from cardref.families.turns.state import UNDEALT, Place, U
from cardref.families.turns.suggesting import TurnGame


class Sampler(Generic[U]):
    """It reads only the seat's view, so nothing that it gives can hang on a secret."""

    def __init__(self, game: TurnGame[U], state: U, seat: int) -> None:
        self.seen = seen = state.whole().seen_by(seat)
        if seen.phase == "over":
            raise ImpossibleState(defect("/state/phase", "out_of_phase.nothing_hidden"))
        limits = list(game.limits(seen))
        deck = game.deck(seen.rules)
        unseen = seen.unseen(frozenset(deck))
        self._order = {card: at for at, card in enumerate(deck)}
        self._known = dict(_places(seen))
        sizes = {place: cards.count(HIDDEN) for place, cards in self._known.items()}
        sizes[UNDEALT] = len(unseen) - sum(sizes.values())
        self._places: list[Place] = []
        rooms = []
        for place, size in sizes.items():
            own = [each for each in limits if each.place == place]
            allowed = unseen.difference(*(each.cards for each in own if not each.many))
            parts = [Room(each.many, allowed & each.cards) for each in own if each.many]
            others = allowed.difference(*(part.allowed for part in parts))
            parts.append(Room(size - sum(part.size for part in parts), others))
            rooms += [part for part in parts if part.size]
            self._places += [place for part in parts if part.size]
        self._layouts = Layouts(tuple(card for card in deck if card in unseen), rooms)
        if not self._layouts.exist:
            raise ImpossibleState(defect("/state/hands", "no_layout"))
        if (view := self.draw(Random(0)).seen_by(seat)) != seen:  # noqa: S311 - no secret
            field = next(name for name, each in vars(seen).items() if vars(view)[name] != each)
            own_cards = HiddenCards(defect(f"/state/{field}", "hidden_cards.own", seat=seat))
            raise hidden_hand(seat) if field == "hands" else own_cards

    def draw(self, dice: Random) -> U:
        drawn: dict[Place, list[Card]] = {}
        for place, cards in zip(self._places, self._layouts.draw(dice), strict=True):
            drawn[place] = drawn.get(place, []) + cards
        fields: dict[str, Any] = vars(self.seen).copy()
        for place, known in self._known.items():
            name, seat = place
            if name == "hands":
                cards = [*drawn[place], *(card for card in known if card != HIDDEN)]
                filled = tuple(sorted(cards, key=self._order.__getitem__))
            else:
                dice.shuffle(new := drawn[place])
                filled = tuple(new.pop() if card == HIDDEN else card for card in known)
            if seat is not None:
                fields[name] = put(fields[name], seat, filled)
            else:
                fields[name] = filled[0] if fields[name] == HIDDEN else filled
        return self.seen.of(fields).with_mentions(dice)


def _places(seen: U) -> Iterator[tuple[Place, Cards]]:
    """Those where a card lies hidden, with what they show."""
    for name, declared in declarations(type(seen)).items():
        if (depth := declared.card_depth) is None or name in seen.mentions:
            continue
        value = vars(seen).get(name, ())
        for seat, cards in (
            enumerate(value) if depth == 2 else [(None, value if depth else (value,))]
        ):
            if cards is None:
                pointer = f"/state/{name}" if seat is None else f"/state/{name}/{seat}"
                raise HiddenCards(defect(pointer, "hidden_cards.count"))
            if HIDDEN in cards:
                yield Place(name, seat), cards
