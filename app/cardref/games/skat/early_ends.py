"""A game that one side gives up or fouls before the last trick."""

from dataclasses import dataclass, replace
from enum import StrEnum

from cardref.games.skat.results import Result, Take, makes, played_to_the_end, won_with
from cardref.games.skat.rules import EarlyEnd
from cardref.games.skat.scoring import Score, Stakes, is_overbid, score


class Side(StrEnum):
    DECLARER = "declarer"
    DEFENDERS = "defenders"


@dataclass(frozen=True)
class Forfeit:
    """Who ended the game, and what each side had taken by then."""

    by: Side
    declarer: Take
    defenders: Take
    # Whether the declarer had played two cards or more.
    under_way: bool


def score_forfeit(stakes: Stakes, forfeit: Forfeit) -> Score:
    """The recital says how the game ended, since its card points need not explain the result."""
    scored = _ruled(stakes, forfeit)
    return replace(scored, recital=f"Ended early by the {forfeit.by}. {scored.recital}")


def _ruled(stakes: Stakes, forfeit: Forfeit) -> Score:
    contract, taken = stakes.contract, forfeit.declarer
    if contract.is_null:
        won = forfeit.by is Side.DEFENDERS and makes(contract, taken)
        return score(stakes, Result(won), taken)
    if stakes.rules.early_end is EarlyEnd.ISKO:
        return score(stakes, _by_the_order(stakes, forfeit), taken)
    # On the server, the other side gets every trick that is left.
    if forfeit.by is Side.DEFENDERS:
        taken = forfeit.defenders.rest
    elif not forfeit.under_way:
        return score(stakes, Result(makes(contract, taken)), taken)
    return score(stakes, played_to_the_end(contract, taken), taken)


def _by_the_order(stakes: Stakes, forfeit: Forfeit) -> Result:
    """A game that is decided stands; any other goes to the side not at fault (4.1.4)."""
    contract, at_best = stakes.contract, forfeit.defenders.rest
    if forfeit.by is Side.DECLARER:
        won = makes(contract, forfeit.declarer)
    else:
        won = makes(contract, at_best)
    result = won_with(forfeit.declarer if won else forfeit.defenders, by_declarer=won)
    if not won or forfeit.by is Side.DECLARER:
        return result
    # He is given the level that his bid needs, if the defenders had not yet escaped it (4.1.5).
    reachable = [result]
    if at_best.makes_schneider:
        reachable.append(Result(won=True, schneider=True))
    if at_best.makes_schwarz:
        reachable.append(Result(won=True, schneider=True, schwarz=True))
    return next((each for each in reachable if not is_overbid(stakes, each)), result)
