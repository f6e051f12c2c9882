"""A whole game, checked deal by deal from its cards and its moves."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, ClassVar, Generic, Self

from cardref.declaring import declarations
from cardref.engine.cards.hands import Hand, has_hidden
from cardref.engine.errors import Defect, ImpossibleState, MissingInformation, NoRuling, defect
from cardref.engine.game import Game
from cardref.engine.moves.kinds import Move, seat_of
from cardref.engine.moves.verdicts import GAME_OVER, Violation, law
from cardref.engine.pacing import paced
from cardref.engine.position.checks import seat_defects, seat_list_defects
from cardref.engine.referee import Fields, Referee
from cardref.engine.replaying import Judge, replay
from cardref.engine.replies import ScoreT
from cardref.engine.scoring.claims import Discrepancy, discrepancies
from cardref.engine.scoring.scores import Outcome
from cardref.families.turns.state import U
from cardref.families.turns.suggesting import TurnGame, is_suggested
from cardref.values import Value, updated

UNFINISHED_DEAL = law("unfinished_deal")
NOT_THE_COMPUTERS_MOVE = law("not_the_computers_move")


class CheckedDeal(Value, Generic[ScoreT]):
    legal: bool
    moves_applied: int
    violations: tuple[Violation, ...]
    score: ScoreT | None


class Verified(Value, Generic[ScoreT]):
    """The answer on a whole game. Each game adds its totals."""

    legal: bool
    first_wrong_deal: int | None
    agrees: bool
    discrepancies: tuple[Discrepancy, ...]
    outcome: Outcome | None
    deals: tuple[CheckedDeal[ScoreT], ...]


class Series(ABC, Generic[U]):
    """Where a game of many deals stands."""

    # What `verify` takes besides the rules, the first dealer and the deals; and what it gives.
    heading_type: ClassVar[type[Value]]
    reply_type: ClassVar[type[Verified[Any]]]
    outcome: Outcome | None

    @classmethod
    @abstractmethod
    def opening(cls, rules: Any, heading: Fields) -> Self:
        """Before the first deal."""

    @abstractmethod
    def after(self, state: U, score: Any, row: Fields | None) -> Self:
        """After a hand that has ended in this state, with this score and row or with none."""

    @property
    def next_deal(self) -> Fields:
        """What `deal` must be told that the last hand's state does not carry over."""
        return {}

    @property
    @abstractmethod
    def totals(self) -> Fields:
        """The figures that the reply has, and that may be claimed."""


def verify(
    game: TurnGame[U],
    deals: Sequence[Fields],
    claimed: Fields | None = None,
    computer_seats: Sequence[int] = (),
    **heading: Any,
) -> Verified[Any]:
    """Play the deals in order, up to one that the game cannot go on from."""
    referee = Referee(game)
    series = _opening(game, heading, deals, claimed, computer_seats)
    judge = partial(_judge, game, computer_seats) if computer_seats else game.judge
    checked: list[CheckedDeal[Any]] = []
    wrong_claims: list[Discrepancy] = []
    wrong_deals: list[int] = []
    dealt_from, stopped = heading, False
    for index, sent in enumerate(paced(deals)):
        pointer = f"/deals/{index}"
        if series.outcome is not None:
            too_late = GAME_OVER.broken("before_hand", reason=series.outcome.reason)
            deal, stopped = _faulted(_UNPLAYED, too_late), True
        else:
            try:
                deal, state, row = _played(referee, judge, {**dealt_from, **series.next_deal}, sent)
            except NoRuling as problem:
                raise problem.under(pointer) from None
            dealt_from = {"state": state}
            stopped = any(each.penalty is None for each in deal.violations)
            if state.phase == "over":
                series = series.after(state, deal.score, row)
            elif not stopped and index < len(deals) - 1:
                deal, stopped = _faulted(deal, UNFINISHED_DEAL.broken(phase=state.phase)), True
        found = _wrong_claims(sent.get("claimed"), series, deal.score, pointer)
        checked.append(deal)
        wrong_claims += found
        if found or not deal.legal:
            wrong_deals.append(index)
        if stopped:
            break
    wrong_claims += _wrong_claims(claimed, series)
    return series.reply_type(
        legal=all(each.legal for each in checked),
        first_wrong_deal=min(wrong_deals, default=None),
        agrees=not (stopped or wrong_claims),
        discrepancies=tuple(wrong_claims),
        **series.totals,
        outcome=series.outcome,
        deals=tuple(checked),
    )


_UNPLAYED: CheckedDeal[Any] = CheckedDeal(legal=True, moves_applied=0, violations=(), score=None)


def _opening(
    game: TurnGame[U],
    heading: Fields,
    deals: Sequence[Fields],
    claimed: Fields | None,
    computer_seats: Sequence[int],
) -> Series[U]:
    """The heading is checked here, so that whatever a deal raises is about that deal."""
    rules = game.rulebook.rules_in(heading)
    seats = game.seats(rules)
    ImpossibleState.raise_if(seat_defects("/dealer", heading.get("dealer"), seats))
    ImpossibleState.raise_if(seat_list_defects("/computer_seats", computer_seats, seats))
    first = deals[0] if deals else {}
    if "dealer" not in heading and "seed" not in first and first.keys() & game.dealt_fields:
        raise MissingInformation(defect("/dealer", "missing_field.dealer"))
    game.admit_claim(rules, claimed or {}, "/claimed")
    for index, sent in enumerate(deals):
        game.admit_claim(rules, sent.get("claimed", {}), f"/deals/{index}/claimed")
    return game.series_type.opening(rules, heading)


def _judge(
    game: TurnGame[U], computer_seats: Sequence[int], state: U, move: Move
) -> Violation | None:
    """A refusal by the rules comes first. A computer's foul is refused, and not priced."""
    violation, seat = game.judge(state, move), seat_of(move)
    if seat is None or seat not in computer_seats or (violation and violation.penalty is None):
        return violation
    if violation is None and is_suggested(game, state, seat, move):
        return None
    law = NOT_THE_COMPUTERS_MOVE.in_words(game.rulebook.words.topic)
    return law.broken(seat=seat, move=move.type)


def _played(
    referee: Referee[U], judge: Judge[U], dealt_from: Fields, sent: Fields
) -> tuple[CheckedDeal[Any], U, Fields | None]:
    """`dealt_from` is the game's heading, or the `state` that the last deal ended in."""
    if "seed" not in sent:
        MissingInformation.raise_if(_unseen(sent, referee.game))
    state, _ = referee.dealt({**dealt_from, **sent})
    referee.admit_moves(state, sent["moves"], "/moves/{}")
    replayed = replay(referee.game, state, sent["moves"], strict_judge=judge)
    deal = CheckedDeal[Any].of({name: vars(replayed)[name] for name in CheckedDeal.declared})
    return deal, replayed.state, replayed.row


def _unseen(sent: Fields, game: Game[Any]) -> Iterator[Defect]:
    """A move from a hidden hand is taken on trust, and nothing here may be."""
    if sent.keys().isdisjoint(game.dealt_fields):
        yield defect("/seed", "missing_field.seed_or_cards")
        return
    for name in game.dealt_fields:
        if declarations(game.state_type)[name].card_depth == 0:
            continue  # a card that is turned up, which the deal itself asks for
        if name not in sent:
            yield defect(f"/{name}", "missing_field", field=name)
            continue
        lists: dict[str, Hand] = {f"/{name}": sent[name]}
        if name == "hands":
            lists = {f"/hands/{seat}": hand for seat, hand in enumerate(sent[name])}
        yield from (defect(at, "hidden_cards.dealt") for at in lists if has_hidden(lists[at]))


def _faulted(deal: CheckedDeal[Any], violation: Violation) -> CheckedDeal[Any]:
    """A fault that is no move's. It is put where the next move would stand."""
    placed = replace(violation, at=deal.moves_applied)
    return updated(deal, legal=False, violations=(*deal.violations, placed))


def _wrong_claims(
    claimed: Fields | None, series: Series[U], score: Value | None = None, pointer: str = ""
) -> tuple[Discrepancy, ...]:
    """Points that are claimed for a deal without a score are wrong, not undecided."""
    actual = {**(vars(score) if score else {}), **series.totals, "outcome": series.outcome}
    return discrepancies(claimed or {}, actual, f"{pointer}/claimed")
