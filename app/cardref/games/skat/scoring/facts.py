"""A hand's bare facts, as a list keeper has them, and the checks that they can be."""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from typing import Annotated

from cardref.declaring import Between, BySeat, Count, Length, Required, Seat
from cardref.engine.cards.notation import Cards
from cardref.engine.errors import Defect
from cardref.engine.position.checks import card_defects, length_defects, seat_defects, size_defects
from cardref.engine.position.snapshot import Snapshot
from cardref.games.skat import words
from cardref.games.skat.contracts import (
    RE_WITHOUT_KONTRA,
    Announcement,
    Bock,
    Contract,
    GameValue,
    bid_defects,
    contract_defects,
    judge_game_value,
)
from cardref.games.skat.deck import (
    ALL_POINTS,
    CARDS,
    SEATS,
    SKAT_SIZE,
    TOP_TRUMPS,
    TRICKS,
)
from cardref.games.skat.rules import RamschSkat
from cardref.games.skat.scoring.early_ends import How, Side
from cardref.games.skat.scoring.piles import Pile, fit_in_the_deck, possible_points
from cardref.games.skat.scoring.results import schwarz_take


class EarlyEndFacts(Snapshot):
    """What ended the hand before its last trick."""

    pointer = "/early_end"
    by: Annotated[Required[Side], "The side that ended it."]
    defender_card_points: Annotated[Count, "The defenders' card points so far."]
    defender_tricks_won: Annotated[Count, "The defenders' tricks so far."]
    declarer_cards_played: Annotated[
        Count,
        "Cards the declarer had played, a foul's included. Needed under `early_end` `iss`, if "
        "he ends the hand in the second trick.",
    ]
    how: Annotated[
        How,
        "`conceded`, the default: given up, or fouled. `thrown`: a player threw his cards down "
        "face up. `shown`: the declarer showed his cards, and both defenders accepted.",
    ] = How.CONCEDED
    claims: Annotated[Announcement | None, "With `shown`: the level that the declarer named."] = (
        None
    )


class RamschFacts(Snapshot):
    """What each seat took in a Ramsch, or only its result: `points`, with `losers` or `winners`."""

    pointer = "/ramsch"
    card_points: Annotated[BySeat[Count], "By seat, with the skat unless `ramsch_skat` is `loser`."]
    tricks_won: Annotated[BySeat[Count], "By seat."]
    losers: Annotated[
        tuple[Seat, ...], Length(SEATS, 1), "Who each lose `points`, named as a `declarer` is."
    ]
    winners: Annotated[
        tuple[Seat, ...], Length(SEATS, 1), "In place of `losers`: who each gain them."
    ]
    points: Annotated[
        int, Between(0, 9999), "Without a sign, and with every doubling but `pushes` and `bock`."
    ]
    pushes: Annotated[
        int, Between(0, SEATS), "Under the option `schieberamsch`: how many pushed the skat."
    ] = 0

    @property
    def result_fields(self) -> list[str]:
        return self.sent_among(RamschFacts.losers, RamschFacts.winners, RamschFacts.points)

    @property
    def scorers(self) -> dict[str, tuple[int, ...]]:
        """Those whom the result names, under the field that names them."""
        names = self.sent_among(RamschFacts.losers, RamschFacts.winners)
        return {name: getattr(self, name) for name in names}


class Facts(Snapshot):
    """None marks a field that another may imply."""

    pointer = ""
    contract: Annotated[Contract, "The declared game."]
    matadors: Annotated[int, '"With" so many; negative for "without".']
    cards: Annotated[Cards, "In place of `matadors`: the declarer's ten cards and the skat."]
    card_points: Annotated[Count, "The declarer's card points, with the skat."]
    tricks_won: Annotated[
        Count, "The declarer's tricks. Needed for a null, an early end or Schwarz."
    ]
    value: Annotated[
        GameValue, "With `won`, in place of the contract: the value before any doubling."
    ]
    won: Annotated[bool, "In place of `card_points` and `tricks_won`: whether he won on the cards."]
    early_end: Annotated[EarlyEndFacts, "With this, the declarer's figures are those so far."]
    ramsch: Annotated[RamschFacts, "For a Ramsch, in place of all else but `bock`."]
    bid: Annotated[GameValue | None, "The highest bid. Left out, an overbid is not checked."] = None
    schneider: Annotated[bool | None, "With `won`: whether the losing side was Schneider."] = None
    schwarz: Annotated[
        bool | None, "With `won`, or `card_points` alone: whether the losers were Schwarz."
    ] = None
    kontra: Annotated[bool | None, "Whether a defender doubled."] = None
    re: Annotated[bool, "Whether the declarer redoubled."] = False
    bock: Bock = 0


class _Counted(StrEnum):
    """The cards whose points are counted: tricks alone, with the skat, or both sides' with it."""

    TRICKS = "tricks"
    WITH_SKAT = "with_skat"
    BOTH_SIDES = "both_sides"

    def of(self, points: int, tricks: int) -> Pile:
        return Pile(tricks * SEATS + (0 if self is _Counted.TRICKS else SKAT_SIZE), points)


def game_defects(facts: Facts, contract: Contract) -> Iterator[Defect]:
    """Of a game that has a declarer."""
    yield from bid_defects(facts.bid)
    yield from contract_defects(contract, facts.bid)
    if facts.sent(Facts.matadors):
        yield from _matador_defects(facts.matadors, contract)
    if facts.sent(Facts.cards):
        yield from size_defects("/cards", facts.cards, TRICKS + SKAT_SIZE, "with_skat")
        yield from card_defects({"/cards": facts.cards}, CARDS)
    if facts.re and facts.kontra is False:
        yield RE_WITHOUT_KONTRA
    yield from _verdict_defects(facts, contract)
    if facts.sent(Facts.tricks_won):
        yield from _figure_defects(facts)
    elif facts.sent(Facts.card_points):
        yield from _card_point_defects(facts.card_points, schwarz=bool(facts.schwarz))


def value_defects(facts: Facts) -> Iterator[Defect]:
    """Of a game that is known only by its value."""
    yield from bid_defects(facts.bid)
    if violation := judge_game_value(facts.value):
        nearest = violation.params["nearest"]
        yield words.defect("/value", "not_a_game_value.value", value=facts.value, nearest=nearest)
    if facts.re and facts.kontra is False:
        yield RE_WITHOUT_KONTRA


def ramsch_result_defects(ramsch: RamschFacts, seats: int) -> Iterator[Defect]:
    for name, scorers in ramsch.scorers.items():
        for index, seat in enumerate(scorers):
            yield from seat_defects(f"/{name}/{index}", seat, seats)
            if seat in scorers[:index]:
                yield words.defect(f"/{name}/{index}", "named_twice")


def ramsch_defects(ramsch: RamschFacts, skat_to: RamschSkat) -> Iterator[Defect]:
    points, tricks = ramsch.card_points, ramsch.tricks_won
    yield from length_defects("/card_points", points, SEATS, "seat")
    yield from length_defects("/tricks_won", tricks, SEATS, "seat")
    if sum(tricks) != TRICKS:
        yield words.defect("/tricks_won", "wrong_trick_count.ramsch", due=TRICKS, found=sum(tricks))
    elif skat_to is RamschSkat.LOSER:
        yield from _defects_without_skat(ramsch)
    elif sum(points) != ALL_POINTS:
        yield words.defect(
            "/card_points", "impossible_points.ramsch", due=ALL_POINTS, found=sum(points)
        )
    elif len(points) == len(tricks):
        # Anyone with a trick may have taken the last one, and the skat with it.
        readings = []
        for last in (seat for seat, taken in enumerate(tricks) if taken):
            if not (found := _ramsch_take_defects(ramsch, last)):
                return
            readings.append(found)
        yield from min(readings, key=len)


def _defects_without_skat(ramsch: RamschFacts) -> Iterator[Defect]:
    in_tricks, found = possible_points(TRICKS * SEATS), sum(ramsch.card_points)
    if not min(in_tricks) <= found <= max(in_tricks):
        said = {"least": min(in_tricks), "most": max(in_tricks), "found": found}
        yield words.defect("/card_points", "impossible_points.ramsch_without_skat", **said)
    elif len(ramsch.card_points) == len(ramsch.tricks_won):
        yield from _ramsch_take_defects(ramsch, None)


def _ramsch_take_defects(ramsch: RamschFacts, last: int | None) -> list[Defect]:
    found: list[Defect] = []
    piles = []
    for seat, (points, tricks) in enumerate(
        zip(ramsch.card_points, ramsch.tricks_won, strict=True)
    ):
        counted = _Counted.WITH_SKAT if seat == last else _Counted.TRICKS
        found += _take_defects(f"/card_points/{seat}", points, tricks, counted)
        piles.append(counted.of(points, tricks))
    return found or list(_sharing_defects("/card_points", *piles))


def _matador_defects(matadors: int, contract: Contract) -> Iterator[Defect]:
    most = len(TOP_TRUMPS[contract.game])
    if contract.is_null and matadors:
        yield words.defect("/matadors", "impossible_matadors.null")
    elif not contract.is_null and not 0 < abs(matadors) <= most:
        yield words.defect(
            "/matadors", "impossible_matadors", game=contract.game, most=most, found=abs(matadors)
        )


def _verdict_defects(facts: Facts, contract: Contract) -> Iterator[Defect]:
    made = contract.announced if facts.if_sent(Facts.won) else None
    if contract.is_null and (facts.schneider or facts.schwarz):
        field = "/schneider" if facts.schneider else "/schwarz"
        yield words.defect(field, "impossible_result.null")
    elif contract.is_null and facts.sent(Facts.early_end) and facts.early_end.claims:
        yield words.defect("/early_end/claims", "impossible_result.null")
    elif facts.schneider is False and facts.schwarz:
        yield words.defect("/schneider", "impossible_result.schwarz_without_schneider")
    elif facts.schneider is False and made:
        yield words.defect("/schneider", "impossible_result.won_without_schneider", announced=made)
    elif facts.schwarz is False and made is Announcement.SCHWARZ:
        yield words.defect("/schwarz", "impossible_result.won_without_schwarz")


def _card_point_defects(points: int, *, schwarz: bool) -> Iterator[Defect]:
    if points not in possible_points():
        yield _no_sum("/card_points", points)
    elif schwarz and schwarz_take(points) is None:
        yield words.defect("/schwarz", "impossible_result.schwarz_with_points", card_points=points)


def _no_sum(pointer: str, points: int) -> Defect:
    if points > ALL_POINTS:
        return words.defect(pointer, "impossible_points.deck", most=ALL_POINTS, found=points)
    return words.defect(pointer, "impossible_points.no_cards", found=points)


def _figure_defects(facts: Facts) -> Iterator[Defect]:
    if facts.tricks_won > TRICKS:
        yield words.defect(
            "/tricks_won", "wrong_trick_count.hand", due=TRICKS, found=facts.tricks_won
        )
        return
    if facts.sent(Facts.card_points):
        yield from _take_defects(
            "/card_points", facts.card_points, facts.tricks_won, _Counted.WITH_SKAT
        )
    if facts.sent(Facts.early_end):
        yield from _early_end_defects(facts, facts.early_end)


def _take_defects(pointer: str, points: int, tricks: int, pile: _Counted) -> Iterator[Defect]:
    possible = possible_points(pile.of(points, tricks).cards)
    if points in possible:
        return
    least, most = min(possible), max(possible)
    if least < points < most:
        yield words.defect(pointer, f"impossible_points.{pile}_gap", tricks=tricks, found=points)
    elif least == most:
        yield words.defect(
            pointer, f"impossible_points.{pile}_exactly", tricks=tricks, due=most, found=points
        )
    else:
        yield words.defect(
            pointer,
            f"impossible_points.{pile}",
            tricks=tricks,
            least=least,
            most=most,
            found=points,
        )


def _sharing_defects(pointer: str, *piles: Pile) -> Iterator[Defect]:
    if not fit_in_the_deck(piles):
        points = tuple(pile.points for pile in piles)
        yield words.defect(pointer, "impossible_points.together", card_points=points)


def _early_end_defects(facts: Facts, end: EarlyEndFacts) -> Iterator[Defect]:
    if not end.sent(EarlyEndFacts.defender_tricks_won):
        if (points := end.if_sent(EarlyEndFacts.defender_card_points, 0)) not in possible_points():
            yield _no_sum("/early_end/defender_card_points", points)
        return
    tricks = facts.tricks_won + end.defender_tricks_won
    if tricks > TRICKS:
        pointer = "/early_end/defender_tricks_won"
        yield words.defect(pointer, "wrong_trick_count.both_sides", due=TRICKS, found=tricks)
        return
    if end.sent(EarlyEndFacts.declarer_cards_played) and end.declarer_cards_played - tricks not in (
        0,
        1,
    ):
        pointer, due = "/early_end/declarer_cards_played", (tricks, tricks + 1)
        found = end.declarer_cards_played
        yield words.defect(
            pointer, "wrong_card_count.declarer_played", tricks=tricks, possible=due, found=found
        )
    if end.sent(EarlyEndFacts.defender_card_points):
        yield from _defender_point_defects(facts, end)


def _defender_point_defects(facts: Facts, end: EarlyEndFacts) -> Iterable[Defect]:
    """Their points alone, then beside the declarer's."""
    pointer = "/early_end/defender_card_points"
    points, tricks = end.defender_card_points, end.defender_tricks_won
    alone = list(_take_defects(pointer, points, tricks, _Counted.TRICKS))
    if alone or not facts.sent(Facts.card_points):
        return alone
    both = points + facts.card_points, tricks + facts.tricks_won
    if summed := list(_take_defects(pointer, *both, _Counted.BOTH_SIDES)):
        return summed
    declarers = _Counted.WITH_SKAT.of(facts.card_points, facts.tricks_won)
    if declarers.points not in possible_points(declarers.cards):
        return ()  # That has been said of his own figure.
    return _sharing_defects(pointer, declarers, _Counted.TRICKS.of(points, tricks))
