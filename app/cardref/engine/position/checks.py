"""Checks that every game's gate makes. Each yields the defects it finds."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Sized

from cardref.engine.cards.hands import Hand
from cardref.engine.cards.notation import HIDDEN, Card
from cardref.engine.errors import Defect, MissingInformation
from cardref.engine.position.snapshot import S, Snapshot
from cardref.english import counted

# Far below the largest number on the wire, so that a tally still fits there after a move.
MAX_TALLY = 1_000_000_000


def seat_defects(pointer: str, seat: int | None, seats: int) -> Iterator[Defect]:
    """A seat must be at the table."""
    if seat is not None and seat >= seats:
        message = f"There is no seat {seat}: this table has seats 0 to {seats - 1}."
        yield Defect(pointer, "no_such_seat", message)


def seat_list_defects(pointer: str, named: Sequence[int], seats: int) -> Iterator[Defect]:
    """A list of seats names each at most once, and only those at the table."""
    for index, seat in enumerate(named):
        yield from seat_defects(f"{pointer}/{index}", seat, seats)
        if seat in named[:index]:
            yield Defect(f"{pointer}/{index}", "duplicate_seat", f"Seat {seat} is listed twice.")


def where_sent(state: S, checks: Iterable[Callable[[S], Iterable[Defect]]]) -> Iterator[Defect]:
    """The defects that the checks find. One that needs a field which was left out stops there."""
    for check in checks:
        try:
            yield from check(state)
        except MissingInformation:
            continue


def length_defects(pointer: str, entries: Sized, due: int, each: str) -> Iterator[Defect]:
    """A list by seat, side or pile must have one entry for each."""
    if len(entries) != due:
        message = f"One entry for each {each} is needed: {due}, not {len(entries)}."
        yield Defect(pointer, "wrong_length", message)


def field_length_defects(
    sent: Snapshot, names: Iterable[str], due: int, each: str
) -> Iterator[Defect]:
    """`length_defects` for those of the named fields that were sent."""
    fields = vars(sent)
    for name in names:
        if name in fields and len(fields[name]) != due:
            yield from length_defects(f"/{name}", fields[name], due, each)


def size_defects(pointer: str, cards: Hand, due: int, why: str) -> Iterator[Defect]:
    """A list of cards, unless its size is hidden, must hold as many as the position implies."""
    if cards is not None and len(cards) != due:
        message = f"There must be {counted(due, 'card')} here {why}, not {len(cards)}."
        yield Defect(pointer, "wrong_card_count", message)


def tally_defects(pointer: str, tally: int) -> Iterator[Defect]:
    """A tally must be one that a game can reach."""
    if abs(tally) > MAX_TALLY:
        yield Defect(pointer, "tally_too_large", f"No game reaches a tally of {tally}.")


def card_defects(lists: Mapping[str, Hand], deck: frozenset[Card]) -> Iterator[Defect]:
    """Every card must be in the deck, and in one place only. `lists` is keyed by pointer."""
    seen: dict[Card, str] = {}
    for pointer, cards in lists.items():
        for index, card in enumerate(cards or ()):
            if card == HIDDEN:
                continue
            here = f"{pointer}/{index}"
            if card not in deck:
                yield Defect(here, "not_in_deck", f"{card} is not in the deck of this game.")
            elif seen.setdefault(card, here) != here:
                place = seen[card].lstrip("/")
                yield Defect(here, "duplicate_card", f"{card} is both here and at {place}.")
