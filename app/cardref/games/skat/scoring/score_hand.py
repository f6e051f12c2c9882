"""Scoring a hand from its bare facts."""

from collections.abc import Mapping
from typing import Any

from cardref.engine.errors import (
    ConflictingFields,
    ImpossibleState,
    MissingInformation,
    NoRuling,
)
from cardref.games.skat import words
from cardref.games.skat.contracts import Announcement, Contract
from cardref.games.skat.deck import CARDS, SEATS, TRICKS
from cardref.games.skat.rules import EarlyEnd, Overbid, SkatRules
from cardref.games.skat.scoring.early_ends import Ending, How, Side, score_early_end
from cardref.games.skat.scoring.facts import (
    EarlyEndFacts,
    Facts,
    RamschFacts,
    game_defects,
    ramsch_defects,
    ramsch_result_defects,
    value_defects,
)
from cardref.games.skat.scoring.matadors import judge_tricks, matadors_of, sure_of_a_trick
from cardref.games.skat.scoring.ramsch import score_ramsch, score_ramsch_result
from cardref.games.skat.scoring.results import (
    Result,
    Take,
    played_to_the_end,
    schwarz_take,
    take_without_schwarz,
)
from cardref.games.skat.scoring.score import SkatScore
from cardref.games.skat.scoring.values import Stakes, doublings, score, score_value
from cardref.values import name_of, updated

_FIGURES = (Facts.card_points, Facts.tricks_won, Facts.early_end)
_VERDICTS = (Facts.won, Facts.schneider, Facts.schwarz)
_GAME = (Facts.contract, Facts.matadors, Facts.cards)
# The facts of a game that has a declarer.
DECLARED = (*_GAME, Facts.bid, Facts.value, *_FIGURES, *_VERDICTS, Facts.kontra, Facts.re)


def score_hand(rules: SkatRules, sent: Mapping[str, Any], seats: int = SEATS) -> SkatScore:
    """`seats` is how many a Ramsch's result may name: more on a list that hides who sat out."""
    facts = Facts.of(sent)
    if facts.sent(Facts.ramsch):
        ConflictingFields.between("ramsch", stated(sent, *DECLARED), "ramsch", words.topic)
        rules.require_ramsch("/ramsch")
        return _ramsch(rules, facts.ramsch, facts.bock, seats)
    if facts.kontra or facts.re:
        rules.require_kontra("/kontra" if facts.kontra else "/re")
    if facts.sent(Facts.value):
        counted = stated(sent, *_GAME, *_FIGURES, Facts.schneider, Facts.schwarz)
        ConflictingFields.between("value", counted, "value", words.topic)
        return _by_value(rules, facts)
    contract = facts.contract.completed()
    _refuse_conflicts(facts)
    ImpossibleState.raise_if(game_defects(facts, contract))
    matadors, kontra = _matadors(facts, contract), facts.kontra or facts.re
    stakes = Stakes(rules, contract, facts.bid, matadors, kontra, facts.re, facts.bock)
    if _has_only_card_points(facts):
        return _by_card_points(stakes, facts)
    if facts.sent_among(*_VERDICTS):
        return _by_verdict(stakes, facts)
    if not facts.sent(Facts.card_points):
        if contract.is_null:
            return updated(_by_figures(stakes, updated(facts, card_points=0)), card_points=None)
        if _gets_all_but_the_defenders(rules, facts):
            facts = updated(facts, card_points=0)
    return _by_figures(stakes, facts)


def stated(sent: Mapping[str, Any], *fields: object) -> list[str]:
    """The names of those of the fields that say something: false is the same as leaving one out."""
    return [name for name in map(name_of, fields) if sent.get(name, False) is not False]


def _ramsch(rules: SkatRules, ramsch: RamschFacts, bock: int, seats: int) -> SkatScore:
    if ramsch.sent(RamschFacts.pushes):
        rules.require("schieberamsch", "pushes", under="/ramsch")
    if not ramsch.result_fields:
        ImpossibleState.raise_if(ramsch_defects(ramsch, rules.ramsch_skat), "/ramsch")
        by_seat = list(map(Take, ramsch.card_points, ramsch.tricks_won))
        return score_ramsch(by_seat, ramsch.pushes, bock)
    takes = ramsch.sent_among(RamschFacts.card_points, RamschFacts.tricks_won)
    won = ramsch.sent(RamschFacts.winners)
    try:
        ConflictingFields.between(ramsch.result_fields[0], takes, "result_or_figures", words.topic)
        if won:
            ConflictingFields.between(
                "winners", ramsch.sent_among(RamschFacts.losers), "winners", words.topic
            )
        ImpossibleState.raise_if(ramsch_result_defects(ramsch, seats))
    except NoRuling as problem:
        raise problem.under("/ramsch") from None
    scorers = ramsch.winners if won else ramsch.losers
    return score_ramsch_result(scorers, ramsch.points, ramsch.pushes, bock, seats, won=won)


def _has_only_card_points(facts: Facts) -> bool:
    """`schwarz` may then say what the card points cannot."""
    others = (Facts.tricks_won, Facts.early_end, Facts.won, Facts.schneider)
    return facts.sent(Facts.card_points) and not facts.sent_among(*others)


def _refuse_conflicts(facts: Facts) -> None:
    if facts.sent(Facts.cards) and facts.sent(Facts.matadors):
        ConflictingFields.between("cards", ["matadors"], "matadors", words.topic)
    if (verdicts := facts.sent_among(*_VERDICTS)) and not _has_only_card_points(facts):
        ConflictingFields.between(
            verdicts[0], facts.sent_among(*_FIGURES), "result_or_figures", words.topic
        )
    if facts.sent(Facts.early_end):
        _refuse_conflicting_end(facts.early_end)


def _refuse_conflicting_end(end: EarlyEndFacts) -> None:
    if end.how is How.SHOWN and end.by is Side.DEFENDERS:
        raise ConflictingFields(words.defect("/early_end/by", "conflicting_fields.shown"))
    if end.claims and end.how is not How.SHOWN:
        raise ConflictingFields(words.defect("/early_end/claims", "conflicting_fields.claims"))


def _gets_all_but_the_defenders(rules: SkatRules, facts: Facts) -> bool:
    """Whether the declarer is given all that the defenders have not won, whatever he has so far."""
    end = facts.if_sent(Facts.early_end)
    given_up = end is not None and (end.by, end.how) == (Side.DEFENDERS, How.CONCEDED)
    return given_up and rules.early_end is EarlyEnd.ISS


def _matadors(facts: Facts, contract: Contract) -> int:
    if facts.sent(Facts.cards):
        return matadors_of(contract.game, set(facts.cards))
    return 0 if contract.is_null else facts.matadors


def _by_value(rules: SkatRules, facts: Facts) -> SkatScore:
    ImpossibleState.raise_if(value_defects(facts))
    value, bid = facts.value, facts.bid
    overbid = None if bid is None else value < bid
    if overbid and rules.overbid is Overbid.NEXT_MULTIPLE:
        raise MissingInformation(
            words.defect(
                "/contract", "missing_field.overbid", field="contract", value=value, bid=bid
            )
        )
    won = facts.won and not overbid
    doubled_by = doublings(facts.bock, won=won, kontra=facts.kontra or facts.re, re=facts.re)
    # The value of a lost game may be one to which an overbid has raised it.
    may_be_raised = not won and rules.overbid is Overbid.NEXT_MULTIPLE
    return updated(
        score_value(value, doubled_by, won=won), overbid=None if may_be_raised else overbid
    )


def _by_card_points(stakes: Stakes, facts: Facts) -> SkatScore:
    """The tricks matter only in a null, and for Schwarz."""
    if stakes.contract.is_null:
        return _by_figures(stakes, facts)
    contract, points = stakes.contract, facts.card_points
    schwarz, taken = schwarz_take(points), take_without_schwarz(points)
    if schwarz and facts.schwarz:
        return _by_figures(stakes, updated(facts, tricks_won=schwarz.tricks))
    scored = score(stakes, played_to_the_end(contract, taken), taken)
    if schwarz and facts.schwarz is None:
        otherwise = score(stakes, played_to_the_end(contract, schwarz), schwarz)
        if (otherwise.points, otherwise.overbid) != (scored.points, scored.overbid):
            said = {"field": "tricks_won", "card_points": points}
            raise MissingInformation(words.defect("/tricks_won", "missing_field.schwarz", **said))
    return updated(scored, tricks_won=None)


def _by_verdict(stakes: Stakes, facts: Facts) -> SkatScore:
    won, schwarz = facts.won, bool(facts.schwarz)
    scored = score(stakes, Result(won, facts.schneider or schwarz, schwarz), None)
    if schwarz or (won and stakes.contract.announced is Announcement.SCHWARZ):
        return _with_violations(scored, stakes, TRICKS if won else 0)
    return scored


def _by_figures(stakes: Stakes, facts: Facts) -> SkatScore:
    contract, taken = stakes.contract, Take(facts.card_points, facts.tricks_won)
    if facts.sent(Facts.early_end):
        return score_early_end(stakes, _ending(stakes, taken, facts))
    result = played_to_the_end(contract, taken)
    scored = score(stakes, result, taken)
    stopped = contract.announced and not result.won and stakes.rules.early_end is EarlyEnd.ISS
    return scored if stopped else _with_violations(scored, stakes, taken.tricks)


def _with_violations(scored: SkatScore, stakes: Stakes, tricks: int) -> SkatScore:
    """An impossible result is noted and still scored: The Book of Card Games has one."""
    violation = judge_tricks(stakes.matadors, tricks)
    return updated(scored, violations=(violation,)) if violation else scored


def _ending(stakes: Stakes, taken: Take, facts: Facts) -> Ending:
    """Each figure is read only where the ruling hangs on it."""
    end = facts.early_end
    if stakes.contract.is_null or (end.how is How.THROWN and end.by is Side.DECLARER):
        return Ending(end.by, taken, Take(0, 0), how=end.how)
    defenders = Take(end.defender_card_points, end.defender_tricks_won)
    tricks = taken.tricks + defenders.tricks
    on_the_server = stakes.rules.early_end is EarlyEnd.ISS and end.how is How.CONCEDED
    # Only during the second trick do the tricks leave open whether he has played two cards.
    in_doubt = tricks == 1 and on_the_server and end.by is Side.DECLARER
    cards_played = end.declarer_cards_played if in_doubt else tricks
    sure = sure_of_a_trick(stakes.matadors, CARDS.difference(facts.if_sent(Facts.cards, CARDS)))
    return Ending(end.by, taken, defenders, sure, cards_played > 1, end.how, end.claims)
