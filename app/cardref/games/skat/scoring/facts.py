"""A hand's bare facts, as a list keeper has them, and the checks that they can be."""

from collections.abc import Iterator
from dataclasses import dataclass

from cardref.engine.cards.notation import Cards
from cardref.engine.errors import Defect
from cardref.engine.position.checks import card_defects, length_defects, size_defects
from cardref.engine.position.snapshot import Snapshot
from cardref.english import counted
from cardref.games.skat.contracts import (
    RE_WITHOUT_KONTRA,
    Announcement,
    Contract,
    bid_defects,
    contract_defects,
)
from cardref.games.skat.deck import (
    ALL_POINTS,
    CARDS,
    SEATS,
    SKAT_SIZE,
    TOP_TRUMPS,
    TRICKS,
    possible_points,
)
from cardref.games.skat.scoring.early_ends import How, Side


@dataclass(frozen=True)
class EarlyEndFacts(Snapshot):
    pointer = "/early_end"
    by: Side
    defender_card_points: int
    defender_tricks_won: int
    declarer_cards_played: int
    how: How = How.CONCEDED
    claims: Announcement | None = None


@dataclass(frozen=True)
class RamschFacts:
    card_points: tuple[int, ...]
    tricks_won: tuple[int, ...]


@dataclass(frozen=True)
class Facts(Snapshot):
    """None marks a field that another may imply."""

    pointer = ""
    contract: Contract
    matadors: int
    cards: Cards
    card_points: int
    tricks_won: int
    won: bool
    early_end: EarlyEndFacts
    ramsch: RamschFacts
    bid: int | None = None
    schneider: bool | None = None
    schwarz: bool | None = None
    kontra: bool | None = None
    re: bool = False
    bock: int = 0


def game_defects(facts: Facts, contract: Contract) -> Iterator[Defect]:
    """Of a game that has a declarer."""
    yield from bid_defects(facts.bid)
    yield from contract_defects(contract, facts.bid)
    if facts.sent("matadors"):
        yield from _matador_defects(facts.matadors, contract)
    if facts.sent("cards"):
        yield from size_defects("/cards", facts.cards, TRICKS + SKAT_SIZE, "with the skat")
        yield from card_defects({"/cards": facts.cards}, CARDS)
    if facts.re and facts.kontra is False:
        yield RE_WITHOUT_KONTRA
    yield from _verdict_defects(facts, contract)
    if facts.sent("tricks_won"):
        yield from _figure_defects(facts)


def ramsch_defects(ramsch: RamschFacts) -> Iterator[Defect]:
    points, tricks = ramsch.card_points, ramsch.tricks_won
    yield from length_defects("/card_points", points, SEATS, "seat")
    yield from length_defects("/tricks_won", tricks, SEATS, "seat")
    if sum(tricks) != TRICKS:
        message = f"The tricks add up to {sum(tricks)}, and a hand has {TRICKS}."
        yield Defect("/tricks_won", "wrong_trick_count", message)
    elif sum(points) != ALL_POINTS:
        message = f"The card points add up to {sum(points)}, and the deck has {ALL_POINTS}."
        yield Defect("/card_points", "impossible_points", message)
    elif len(points) == len(tricks):
        # Anyone with a trick may have taken the last one, and the skat with it.
        yield from min(
            (_ramsch_take_defects(ramsch, last) for last, taken in enumerate(tricks) if taken),
            key=len,
        )


def _ramsch_take_defects(ramsch: RamschFacts, last: int) -> list[Defect]:
    takes = enumerate(zip(ramsch.card_points, ramsch.tricks_won, strict=True))
    return [
        defect
        for seat, take in takes
        for defect in _take_defects(f"/card_points/{seat}", *take, skat=seat == last)
    ]


def _matador_defects(matadors: int, contract: Contract) -> Iterator[Defect]:
    most = len(TOP_TRUMPS[contract.game])
    if contract.is_null and matadors:
        yield Defect("/matadors", "impossible_matadors", "A null has no trumps, so no matadors.")
    elif not contract.is_null and not 0 < abs(matadors) <= most:
        message = f"A game of {contract.game} is with or without 1 to {most}, not {abs(matadors)}."
        yield Defect("/matadors", "impossible_matadors", message)


def _verdict_defects(facts: Facts, contract: Contract) -> Iterator[Defect]:
    made = contract.announced if facts.if_sent("won") else None
    if contract.is_null and (facts.schneider or facts.schwarz):
        field = "/schneider" if facts.schneider else "/schwarz"
        yield Defect(field, "impossible_result", "A null has no Schneider or Schwarz.")
    elif contract.is_null and facts.sent("early_end") and facts.early_end.claims:
        yield Defect(
            "/early_end/claims", "impossible_result", "A null has no Schneider or Schwarz."
        )
    elif facts.schneider is False and facts.schwarz:
        yield Defect("/schneider", "impossible_result", "A side that is Schwarz is Schneider too.")
    elif facts.schneider is False and made:
        message = f"A game with {made} announced is not won without Schneider."
        yield Defect("/schneider", "impossible_result", message)
    elif facts.schwarz is False and made is Announcement.SCHWARZ:
        message = "A game with schwarz announced is not won without Schwarz."
        yield Defect("/schwarz", "impossible_result", message)


def _figure_defects(facts: Facts) -> Iterator[Defect]:
    if facts.tricks_won > TRICKS:
        message = f"A hand has {TRICKS} tricks, not {facts.tricks_won}."
        yield Defect("/tricks_won", "wrong_trick_count", message)
        return
    if facts.sent("card_points"):
        yield from _take_defects("/card_points", facts.card_points, facts.tricks_won, skat=True)
    if facts.sent("early_end"):
        yield from _early_end_defects(facts, facts.early_end)


def _take_defects(pointer: str, points: int, tricks: int, *, skat: bool) -> Iterator[Defect]:
    possible = possible_points(tricks * SEATS + (SKAT_SIZE if skat else 0))
    if points not in possible:
        cards = counted(tricks, "trick") + (" and the skat" if skat else "")
        span = f"{possible[0]} to {possible[-1]}" if len(possible) > 1 else possible[0]
        message = f"With {cards} there are {span} points, not {points}."
        yield Defect(pointer, "impossible_points", message)


def _early_end_defects(facts: Facts, end: EarlyEndFacts) -> Iterator[Defect]:
    if not end.sent("defender_tricks_won"):
        return
    tricks = facts.tricks_won + end.defender_tricks_won
    if tricks > TRICKS:
        message = f"The two sides' tricks add up to {tricks}, and a hand has {TRICKS}."
        yield Defect("/early_end/defender_tricks_won", "wrong_trick_count", message)
        return
    if end.sent("declarer_cards_played") and end.declarer_cards_played - tricks not in (0, 1):
        message = (
            f"After {counted(tricks, 'trick')} the declarer has played {tricks} or {tricks + 1} "
            f"cards, not {end.declarer_cards_played}."
        )
        yield Defect("/early_end/declarer_cards_played", "wrong_card_count", message)
    if end.sent("defender_card_points"):
        pointer, points = "/early_end/defender_card_points", end.defender_card_points
        if alone := list(_take_defects(pointer, points, end.defender_tricks_won, skat=False)):
            yield from alone
        elif facts.sent("card_points"):
            for both in _take_defects(pointer, points + facts.card_points, tricks, skat=True):
                yield Defect(pointer, both.code, f"{both.message} That is both sides together.")
