"""A game that ends before the last trick: conceded, fouled, thrown down, or shown and accepted."""

from dataclasses import dataclass, replace
from enum import StrEnum

from cardref.games.skat import words
from cardref.games.skat.contracts import Announcement
from cardref.games.skat.deck import TRICKS
from cardref.games.skat.rules import EarlyEnd
from cardref.games.skat.scoring.results import Result, Take, makes, played_to_the_end, won_with
from cardref.games.skat.scoring.score import SkatScore, recite
from cardref.games.skat.scoring.values import Stakes, missed_bid, score
from cardref.values import updated


class Side(StrEnum):
    DECLARER = "declarer"
    DEFENDERS = "defenders"


class How(StrEnum):
    CONCEDED = "conceded"
    THROWN = "thrown"
    SHOWN = "shown"


@dataclass(frozen=True)
class Ending:
    """Who ended the game and how, and what each side had taken by then."""

    by: Side
    declarer: Take
    defenders: Take
    # Whether the defenders are known to have held jacks that must take a trick.
    sure_of_a_trick: bool = False
    # Whether the declarer had played two cards or more.
    under_way: bool = True
    how: How = How.CONCEDED
    claims: Announcement | None = None


def score_early_end(stakes: Stakes, ending: Ending) -> SkatScore:
    """The recital says how the game ended, since its card points need not explain the result."""
    scored = _ruled(stakes, ending)
    said = [words.message(f"recital.{ending.how}.{ending.by}")]
    if ending.sure_of_a_trick and scored != _ruled(stakes, replace(ending, sure_of_a_trick=False)):
        said.append(words.message("recital.sure_of_a_trick"))
    return updated(scored, spoken=recite(*said, scored.spoken))


def _ruled(stakes: Stakes, ending: Ending) -> SkatScore:
    contract, taken = stakes.contract, ending.declarer
    if contract.is_null:
        stands = ending.by is Side.DEFENDERS or ending.how is How.SHOWN
        return score(stakes, Result(stands and makes(contract, taken)), taken)
    if ending.how is How.SHOWN:
        return score(stakes, _shown(stakes, ending), taken)
    if ending.how is How.THROWN:
        return _thrown(stakes, ending)
    if stakes.rules.early_end is EarlyEnd.ISKO:
        return score(stakes, _conceded_by_the_order(stakes, ending), taken)
    return _conceded_on_the_server(stakes, ending)


def _conceded_by_the_order(stakes: Stakes, ending: Ending) -> Result:
    """A game that is decided stands; any other goes to the side not at fault (4.1.4)."""
    contract, at_best = stakes.contract, _at_best(ending)
    won = makes(contract, ending.declarer if ending.by is Side.DECLARER else at_best)
    result = won_with(ending.declarer if won else ending.defenders, by_declarer=won)
    if not won or ending.by is Side.DECLARER:
        return result
    # He is given the level that his bid needs, if the defenders had not yet escaped it (4.1.5).
    reachable = [result]
    if at_best.makes_schneider:
        reachable.append(Result(won=True, schneider=True))
    if at_best.makes_schwarz:
        reachable.append(Result(won=True, schneider=True, schwarz=True))
    return next((each for each in reachable if missed_bid(stakes, each) is None), result)


def _conceded_on_the_server(stakes: Stakes, ending: Ending) -> SkatScore:
    """The other side gets every trick that is left."""
    contract, taken = stakes.contract, ending.declarer
    if ending.by is Side.DEFENDERS:
        taken = ending.defenders.rest
    elif not ending.under_way:
        return score(stakes, Result(makes(contract, taken)), taken)
    return score(stakes, played_to_the_end(contract, taken), taken)


def _thrown(stakes: Stakes, ending: Ending) -> SkatScore:
    """The other side gets every trick that is left, as if it had been played so (4.4.6)."""
    if ending.by is Side.DECLARER:
        return score(stakes, played_to_the_end(stakes.contract, ending.declarer), ending.declarer)
    result = played_to_the_end(stakes.contract, _at_best(ending))
    return score(stakes, result, ending.defenders.rest)


def _shown(stakes: Stakes, ending: Ending) -> Result:
    """He wins a game that is not yet lost, with the levels that he has or names (4.4.4)."""
    taken, at_best = ending.declarer, ending.defenders.rest
    if not makes(stakes.contract, at_best):
        return won_with(ending.defenders, by_declarer=False)
    for_schneider = at_best if ending.claims else taken
    for_schwarz = at_best if ending.claims is Announcement.SCHWARZ else taken
    return Result(True, for_schneider.makes_schneider, for_schwarz.makes_schwarz)


def _at_best(ending: Ending) -> Take:
    """The most that the declarer could still have come to."""
    rest = ending.defenders.rest
    if ending.sure_of_a_trick and rest.makes_schwarz and not ending.declarer.makes_schwarz:
        return Take(rest.card_points, TRICKS - 1)
    return rest
