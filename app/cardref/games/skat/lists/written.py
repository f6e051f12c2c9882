"""What follows from the figures that a list's keeper wrote, right or wrong.

He works each figure out from those before it: the value, the points, the running sums and counts,
the bonuses, the total and the rank. One that is wrong but follows in this way is no new slip.
"""

from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import Any, NamedTuple, TypeAlias

from cardref.engine.errors import NoRuling
from cardref.engine.scoring.claims import Discrepancy, blamed, discrepancies
from cardref.engine.scoring.sheets import Figures, written_figures
from cardref.games.skat.lists.accounts import Account, Accounts, credited, ranked
from cardref.games.skat.rules import SkatRules
from cardref.games.skat.scoring.score import SkatScore
from cardref.values import updated

Scorer: TypeAlias = Callable[[Figures], SkatScore]

# The figures of a score that are facts too, which a keeper may have miscounted.
_COUNTED = ("matadors", "card_points", "tricks_won")
_SUMS = ("game_points", "games_won", "games_lost")
_sums_of = attrgetter(*_SUMS)
_BONUSES = ("declarer_bonus", "defender_bonus")


class Reckoning(NamedTuple):
    """By player: each figure as it `follows` from those before it, and as it is `written`."""

    follows: Accounts
    written: Accounts


def following_score(score_of: Scorer, facts: Figures) -> SkatScore:
    """A row's score, with each figure as it follows from those claimed before it."""
    true, claimed = score_of(facts), _written(facts["claimed"])
    if true.value is None or true.points is None:
        return true
    recounted = overlooked = true
    counted = {name: claimed[name] for name in _COUNTED if name in claimed}
    if miscounted := {name: count for name, count in counted.items() if count != vars(true)[name]}:
        replaced = "cards" if "matadors" in miscounted else None
        facts = {name: fact for name, fact in facts.items() if name != replaced} | miscounted
        recounted = overlooked = _rescored(score_of, facts, true)
    if recounted.overbid and (claimed.get("won") or claimed.get("overbid") is False):
        overlooked = _rescored(score_of, {**facts, "bid": None}, recounted)
    won = recounted.won
    if "overbid" in claimed:
        won = overlooked.won and not claimed["overbid"]
    doubled = true.points // true.value if true.won else true.points // (-2 * true.value)
    value = claimed.get("value", overlooked.value or true.value)
    points = value * (1 if claimed.get("won", won) else -2)
    return updated(
        true, overbid=recounted.overbid, won=won, value=overlooked.value, points=points * doubled
    )


def entered_score(following: SkatScore, claimed: Figures) -> SkatScore:
    """The score that the keeper entered. Unless he says, plus points are a game won."""
    claimed = _written(claimed)
    if following.seat_points is not None:
        points = written_figures(claimed, "seat_points", following.seat_points)
        return updated(following, seat_points=points)
    if (entered := claimed.get("points", following.points)) is None:
        return following
    return updated(following, points=entered, won=claimed.get("won", entered > 0))


def reckoned_row(rules: SkatRules, accounts: Accounts, claimed: Figures) -> Reckoning:
    """The running figures that a row claims, against the `accounts` that its score leads to."""
    players = len(accounts)
    columns = {name: claimed.get(name, ()) for name in _SUMS}
    columns["total"] = claimed.get("totals", ())
    whole = {name: column for name, column in columns.items() if len(column) == players}
    if not whole:
        return Reckoning(accounts, accounts)
    by_player = [
        {name: column[player] for name, column in whole.items() if column[player] is not None}
        for player in range(players)
    ]
    return _reckoned(rules, accounts, by_player)


def footer_discrepancies(
    rules: SkatRules,
    names: Sequence[str],
    footer: Sequence[Figures | None],
    true: Accounts,
    written: Accounts,
) -> tuple[Discrepancy, ...]:
    """`written` are the accounts as the rows leave them."""
    by_player = tuple(_written(figures or {}) for figures in footer)
    claimed = {"standings": by_player}
    found = discrepancies(claimed, {"standings": tuple(map(vars, ranked(names, true)))})
    if not found:
        return ()
    follows, written = _reckoned(rules, written, by_player)
    due = tuple(
        vars(standing) | vars(account)
        for standing, account in zip(ranked(names, written), follows, strict=True)
    )
    return blamed(found, discrepancies(claimed, {"standings": due}))


def _reckoned(rules: SkatRules, accounts: Accounts, by_player: Sequence[Figures]) -> Reckoning:
    with_sums = accounts
    for player, (account, figures) in enumerate(zip(accounts, by_player, strict=True)):
        if any(more := _excess(figures, account, _SUMS)):
            with_sums = credited(rules, with_sums, player, *more)
    follows, written = [], []
    for account, summed, figures in zip(accounts, with_sums, by_player, strict=True):
        own, others = _excess(figures, summed, _BONUSES)
        due = summed + Account(0, 0, 0, own, others, total=own + others)
        bonuses = (summed.declarer_bonus, summed.defender_bonus)
        follows.append(Account(*_sums_of(account), *bonuses, total=due.total))
        written.append(Account(**vars(due) | {"total": figures.get("total", due.total)}))
    return Reckoning(tuple(follows), tuple(written))


def _excess(figures: Figures, account: Account, names: Sequence[str]) -> list[int]:
    """By how much each written figure is above the account's."""
    return [figures[name] - getattr(account, name) if name in figures else 0 for name in names]


def _written(claimed: Figures) -> dict[str, Any]:
    return {name: figure for name, figure in claimed.items() if figure is not None}


def _rescored(score_of: Scorer, facts: Figures, otherwise: SkatScore) -> SkatScore:
    try:
        return score_of(facts)
    except NoRuling:
        return otherwise
