"""The checks on tallies, which states, deals, hands and sheets all carry."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from cardref.engine.errors import ConflictingRules, Defect, ImpossibleState
from cardref.engine.position.checks import MAX_TALLY, length_defects, tally_defects
from cardref.games.spades import first_hand, words
from cardref.games.spades.rules.options import Renege
from cardref.games.spades.rules.rulebook import SpadesRules
from cardref.games.spades.state import Tallies

_BY_SIDE = ("scores", "bags", "sets", "sets_running", "reneges", "adjustments", "blind")


def checked_tallies(rules: SpadesRules, sent: Mapping[str, Any]) -> Tallies:
    """The tallies that a deal, a hand or a sheet opens with."""
    if "scores" in sent:
        first_hand.require_count(rules, sent, "/hands_played")
    require_kept(rules, sent, "")
    ImpossibleState.raise_if(tallies_defects(rules, sent))
    return Tallies.from_fields(sent, rules)


def tallies_defects(rules: SpadesRules, sent: Mapping[str, Any]) -> Iterator[Defect]:
    """The defects of those lists by side that were sent."""
    sides = rules.sides
    for name in _BY_SIDE:
        tally = sent.get(name)
        if tally is not None and (len(tally) != sides or max(map(abs, tally)) > MAX_TALLY):
            yield from length_defects(f"/{name}", tally, sides, "side")
            yield from tally_defects(f"/{name}", max(tally, key=abs, default=0))
    yield from tally_defects("/hands_played", sent.get("hands_played", 0))
    for side, bags in enumerate(sent.get("bags", ())):
        if rules.bag_penalty and bags >= rules.bag_limit:
            yield words.defect(f"/bags/{side}", "too_many_bags", bags=bags, limit=rules.bag_limit)


def require_kept(rules: SpadesRules, figures: Mapping[str, Any], under: str) -> None:
    """A tally that only an option keeps can be neither sent nor claimed without it."""
    if "sets_running" in figures:
        rules.require("max_sets_running", "sets_running", under)


def require_priced(rules: SpadesRules, reneges: Sequence[int], pointer: str) -> None:
    """Reneges can be counted only under rules that let them be played."""
    if any(reneges) and rules.renege is Renege.REJECT:
        raise ConflictingRules(words.defect(pointer, "conflicting_rules.unpriced_reneges"))
