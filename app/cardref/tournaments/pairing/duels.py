"""Tables for two sides: by lot, Swiss, and all against all."""

from collections.abc import Iterable, Sequence
from random import Random

from cardref.tournaments.pairing.field import Field, Table, no_pairing
from cardref.tournaments.pairing.matching import BYE, Matching, MayMeet
from cardref.tournaments.pairing.tables import by_lot


def drawn_pairs(field: Field, dice: Random) -> list[Table]:
    """What cannot be had is given up: first that nobody meets again, then that mates are apart."""
    met, are_mates = field.met, field.are_mates
    wishes: Sequence[MayMeet] = (
        lambda one, other: other not in met[one] and not are_mates(one, other),
        lambda one, other: not are_mates(one, other),
        lambda one, other: other not in met[one],
        lambda *_: True,
    )
    lots = dice.sample(field.active, len(field.active))
    matching = _with_a_bye(field, by_lot(field, dice), lots)
    any(matching.fill(_or_a_bye(field, each)) for each in wishes)
    pairs = _without_the_bye(matching)
    return [tuple(dice.sample(pair, 2)) for pair in dice.sample(pairs, len(pairs))]


def swiss_pairs(field: Field) -> list[Table]:
    met = field.met
    matching = _with_a_bye(field, field.active, field.active)
    if not matching.fill(_or_a_bye(field, lambda one, other: other not in met[one])):
        raise no_pairing("/rounds", "rematch", count=len(field.active))
    return _without_the_bye(matching)


def all_against_all(field: Field, dice: Random) -> list[Table]:
    """By the circle that the first round began. After late entries, by whoever has yet to meet."""
    met, active = field.met, set(field.active)
    if not field.rounds:
        return drawn_pairs(field, dice)
    due = circle(field.rounds[0], field.team, len(field.rounds))
    pairs = [pair for pair in due if active.issuperset(pair)]
    if pairs and not any(other in met[one] for one, other in pairs):
        return pairs
    matching = Matching(sorted(field.active, key=lambda name: len(met[name].keys() & active)))
    matching.fill(lambda one, other: other not in met[one], to_the_last=True)
    if not matching.pairs:
        raise no_pairing("/rounds", "all_have_met")
    return list(matching.pairs)


def circle(first: Sequence[Table], names: Iterable[str], played: int) -> list[Table]:
    """The round after so many, if the schedule has one: one stays, and the others move round.

    The places follow from the `first` round's pairs alone, so no seed or order can change them.
    """
    pairs = sorted(tuple(sorted(pair)) for pair in first if len(pair) == 2)
    absent = sorted(set(names).difference(*pairs))
    absent += [BYE] * (len(absent) % 2)
    pairs += zip(absent[::2], absent[1::2], strict=True)
    fixed, *moving = [pair[0] for pair in pairs] + [pair[1] for pair in reversed(pairs)]
    places = [fixed, *moving[played:], *moving[:played]]
    return [(places[at], places[-1 - at]) for at in range(len(pairs)) if played < len(moving)]


def _with_a_bye(field: Field, names: Sequence[str], in_line: Sequence[str]) -> Matching:
    """It is first offered to the last `in_line` of those with fewest."""
    if len(names) % 2 == 0:
        return Matching(names)
    matching = Matching([*names, BYE])
    matching.join(min(reversed(in_line), key=field.byes), BYE)
    return matching


def _or_a_bye(field: Field, may_meet: MayMeet) -> MayMeet:
    fewest = min(map(field.byes, field.active))
    return lambda one, other: (
        may_meet(one, other) if one and other else field.byes(one or other) == fewest
    )


def _without_the_bye(matching: Matching) -> list[Table]:
    return [pair for pair in matching.pairs if BYE not in pair]
