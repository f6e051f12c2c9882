"""Tables for two sides: by lot, Swiss, and all against all."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache
from random import Random

from cardref.tournaments.pairing.circle import due_by_the_circle
from cardref.tournaments.pairing.field import Field, Table, no_pairing
from cardref.tournaments.pairing.matching import BYE, Group, Matching
from cardref.tournaments.pairing.tables import by_lot


def drawn_pairs(field: Field, dice: Random) -> list[Table]:
    """What cannot be had is given up: first that nobody meets again, then that mates are apart."""
    lots = dice.sample(field.active, len(field.active))
    # Large teams choose first, or their members would be left with each other.
    # The others follow by lot, so that one team does not meet just one other.
    choosing = by_lot(field, dice)[: len(lots) // 2]
    matching = _with_a_bye(field, list(dict.fromkeys([*choosing, *lots])), lots)
    teams: defaultdict[str | None, Group] = defaultdict(int)
    for name in field.active:
        if field.team[name] is not None:
            teams[field.team[name]] |= matching.group([name])

    @cache
    def met(name: str) -> Group:
        return matching.group(field.met(name))

    def mates(name: str) -> Group:
        return teams[field.team[name]]

    for barred in (lambda name: met(name) | mates(name), mates, met, lambda _: 0):
        if matching.fill(_with_fair_byes(field, matching, barred)):
            break
    pairs = matching.pairs
    return [tuple(dice.sample(pair, 2)) for pair in dice.sample(pairs, len(pairs))]


def swiss_pairs(field: Field) -> list[Table]:
    matching = _with_a_bye(field, field.active, field.active)
    needs_a_second_bye = len(field.active) % 2 and all(map(field.byes, field.active))
    barred = _with_fair_byes(field, matching, lambda name: matching.group(field.met(name)))
    if needs_a_second_bye or not matching.fill(barred):
        raise no_pairing("/rounds", "rematch", count=len(field.active))
    return list(matching.pairs)


def all_against_all(field: Field, dice: Random) -> list[Table]:
    """By the circle that the first round began. After late entries, by whoever has yet to meet."""
    if not field.rounds:
        return drawn_pairs(field, dice)
    due = due_by_the_circle(field, field.rounds[0])
    if due and not any(other in field.met(one) for one, other in due):
        return due
    # Those with most matches to come choose first, since they settle how many rounds it takes.
    active = set(field.active)
    matching = Matching(sorted(field.active, key=lambda name: len(field.met(name).keys() & active)))
    matching.fill(lambda name: matching.group(field.met(name)))
    if not matching.pairs:
        raise no_pairing("/rounds", "all_have_met")
    return list(matching.pairs)


def _with_a_bye(field: Field, names: Sequence[str], in_line: Sequence[str]) -> Matching:
    """It is first offered to the last `in_line` of those with fewest."""
    if len(names) % 2 == 0:
        return Matching(names)
    matching = Matching([*names, BYE])
    matching.join(min(reversed(in_line), key=field.byes), BYE)
    return matching


def _with_fair_byes(
    field: Field, matching: Matching, barred: Callable[[str], Group]
) -> Callable[[str], Group]:
    """The bye is barred too, to all but those with fewest."""
    fewest, bye = min(map(field.byes, field.active)), matching.group([BYE])

    def with_the_bye(name: str) -> Group:
        if name == BYE:
            return matching.group(each for each in field.active if field.byes(each) > fewest)
        return barred(name) | (bye if field.byes(name) > fewest else 0)

    return with_the_bye
