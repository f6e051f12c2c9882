"""Checks that every game's gate makes. Each yields the defects it finds."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Sized
from typing import Any, TypeVar

from cardref.engine.cards.hands import Hand
from cardref.engine.cards.notation import HIDDEN, Card
from cardref.engine.errors import Defect, MissingInformation, defect
from cardref.engine.position.snapshot import Snapshot

T = TypeVar("T")

# Far below the largest number on the wire, so that a tally still fits there after a move.
MAX_TALLY = 1_000_000_000


def seat_defects(pointer: str, seat: int | None, seats: int) -> Iterator[Defect]:
    """A seat must be at the table."""
    if seat is not None and seat >= seats:
        yield defect(pointer, "no_such_seat", seat=seat, last=seats - 1)


def seat_list_defects(pointer: str, named: Sequence[int], seats: int) -> Iterator[Defect]:
    """A list of seats names each at most once, and only those at the table."""
    for index, seat in enumerate(named):
        yield from seat_defects(f"{pointer}/{index}", seat, seats)
        if seat in named[:index]:
            yield defect(f"{pointer}/{index}", "duplicate_seat", seat=seat)


def where_sent(state: T, checks: Iterable[Callable[[T], Iterable[Defect]]]) -> Iterator[Defect]:
    """The defects that the checks find. One that needs a field which was left out stops there."""
    for check in checks:
        try:
            yield from check(state)
        except MissingInformation:
            continue


def length_defects(pointer: str, entries: Sized, due: int, each: str) -> Iterator[Defect]:
    """A list by `seat`, `side` or the like must have one entry for each."""
    if len(entries) != due:
        yield defect(pointer, f"wrong_length.{each}", due=due, found=len(entries))


def field_length_defects(
    sent: Snapshot, fields: Iterable[Any], due: int, each: str
) -> Iterator[Defect]:
    """`length_defects` for those of the fields, given as `State.hands`, that were sent."""
    own = vars(sent)
    for field in fields:
        if field.name in own and len(own[field.name]) != due:
            yield from length_defects(f"/{field.name}", own[field.name], due, each)


def size_defects(pointer: str, cards: Hand, due: int, case: str, **why: Any) -> Iterator[Defect]:
    """A list of cards, unless its size is hidden, must hold as many as the position implies."""
    if cards is not None and len(cards) != due:
        yield defect(pointer, f"wrong_card_count.{case}", due=due, found=len(cards), **why)


def tally_defects(pointer: str, tally: int) -> Iterator[Defect]:
    """A tally must be one that a game can reach."""
    if abs(tally) > MAX_TALLY:
        yield defect(pointer, "tally_too_large", tally=tally)


def card_defects(lists: Mapping[str, Hand | Card], deck: frozenset[Card]) -> Iterator[Defect]:
    """Every card must be in the deck, and in one place only. `lists` is keyed by pointer."""
    seen: dict[Card, str] = {}
    for pointer, cards in lists.items():
        for index, card in enumerate((cards,) if isinstance(cards, str) else cards or ()):
            if card == HIDDEN:
                continue
            here = pointer if isinstance(cards, str) else f"{pointer}/{index}"
            if card not in deck:
                yield defect(here, "not_in_deck", card=card)
            elif seen.setdefault(card, here) != here:
                yield defect(here, "duplicate_card", card=card, place=seen[card].lstrip("/"))
