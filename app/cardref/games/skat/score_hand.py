"""Scoring a hand from its bare facts."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from cardref.core.errors import ConflictingFields, ImpossibleState
from cardref.games.skat.contracts import Contract
from cardref.games.skat.early_ends import Forfeit, Side, score_forfeit
from cardref.games.skat.facts import EarlyEndFacts, Facts, game_defects, ramsch_defects
from cardref.games.skat.matadors import matadors_of
from cardref.games.skat.ramsch import score_ramsch
from cardref.games.skat.results import Result, Take, played_to_the_end
from cardref.games.skat.rules import EarlyEnd, SkatRules
from cardref.games.skat.scoring import Score, Stakes, score

_FIGURES = ("card_points", "tricks_won", "early_end")
_VERDICTS = ("won", "schneider", "schwarz")
# The facts of a game that has a declarer.
DECLARED = ("contract", "bid", "matadors", "cards", *_FIGURES, *_VERDICTS, "kontra", "re")


def score_hand(rules: SkatRules, sent: Mapping[str, Any]) -> Score:
    facts = Facts.of(sent)
    if facts.sent("ramsch"):
        ConflictingFields.between("ramsch", said(sent, DECLARED), "a Ramsch has no declarer.")
        rules.require_ramsch("/ramsch")
        ImpossibleState.raise_if(ramsch_defects(facts.ramsch), "/ramsch")
        takes = map(Take, facts.ramsch.card_points, facts.ramsch.tricks_won)
        return score_ramsch(list(takes), facts.bock)
    contract = facts.contract.completed()
    _refuse_conflicts(rules, facts)
    ImpossibleState.raise_if(game_defects(facts, contract))
    matadors, kontra = _matadors(facts, contract), facts.kontra or facts.re
    stakes = Stakes(rules, contract, facts.bid, matadors, kontra, facts.re, facts.bock)
    if any(map(facts.sent, _VERDICTS)):
        schwarz = bool(facts.schwarz)
        return score(stakes, Result(facts.won, facts.schneider or schwarz, schwarz), None)
    if contract.is_null and not facts.sent("card_points"):
        return replace(_by_figures(stakes, facts.but(card_points=0)), card_points=None)
    return _by_figures(stakes, facts)


def said(sent: Mapping[str, Any], names: tuple[str, ...]) -> list[str]:
    """Those of the named fields that say something: false is the same as leaving one out."""
    return [name for name in names if sent.get(name, False) is not False]


def _refuse_conflicts(rules: SkatRules, facts: Facts) -> None:
    if facts.sent("cards") and facts.sent("matadors"):
        ConflictingFields.between("cards", ["matadors"], "the cards settle the matadors.")
    if verdict := next(filter(facts.sent, _VERDICTS), None):
        why = "give the result, or the figures that it follows from."
        ConflictingFields.between(verdict, filter(facts.sent, _FIGURES), why)
    if facts.kontra or facts.re:
        rules.require_kontra("/kontra" if facts.kontra else "/re")


def _matadors(facts: Facts, contract: Contract) -> int:
    if facts.sent("cards"):
        return matadors_of(contract.game, set(facts.cards))
    return 0 if contract.is_null else facts.matadors


def _by_figures(stakes: Stakes, facts: Facts) -> Score:
    taken = Take(facts.card_points, facts.tricks_won)
    if facts.sent("early_end"):
        return score_forfeit(stakes, _forfeit(stakes, taken, facts.early_end))
    return score(stakes, played_to_the_end(stakes.contract, taken), taken)


def _forfeit(stakes: Stakes, taken: Take, end: EarlyEndFacts) -> Forfeit:
    """Each figure is read only where the ruling hangs on it."""
    if stakes.contract.is_null:
        return Forfeit(end.by, taken, Take(0, 0), under_way=True)
    defenders = Take(end.defender_card_points, end.defender_tricks_won)
    tricks = taken.tricks + defenders.tricks
    # Only during the second trick do the tricks leave open whether he has played two cards.
    in_doubt = tricks == 1 and stakes.rules.early_end is EarlyEnd.ISS and end.by is Side.DECLARER
    cards_played = end.declarer_cards_played if in_doubt else tricks
    return Forfeit(end.by, taken, defenders, under_way=cards_played > 1)
