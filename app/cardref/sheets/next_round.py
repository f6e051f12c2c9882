"""The next round's tables, from the sheets of those that have been played."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Annotated, Any, NamedTuple

from cardref import limits
from cardref.engine.pacing import paced
from cardref.messages.message import Message, TextOf, message
from cardref.sheets import labels
from cardref.sheets.entry_list import EntryList
from cardref.sheets.game import SheetGame
from cardref.sheets.layout import Meeting, Seating
from cardref.tournaments.entries import Entrant
from cardref.tournaments.pairing.field import NoPairing, Table, no_pairing
from cardref.tournaments.pairing.systems import Pairings, System, pairings

_STAGES = {2: "final", 4: "semifinal", 8: "quarterfinal"}


class NextRound(Pairings):
    """Who plays whom in the next round."""

    wording: Annotated[Message, "What to call that round on its sheets."]
    system: Annotated[System, "How they are seated."]
    round = TextOf("wording")

    def seatings(self, language: str) -> list[Seating]:
        name = self.wording.text(language)
        if self.system is System.PROGRESSIVE:
            pairs = (zip(t[: len(t) // 2], t[len(t) // 2 :], strict=True) for t in self.tables)
            return [Seating(name, at, list(map(" & ".join, e))) for at, e in enumerate(pairs, 1)]
        tables = [Seating(name, at, each) for at, each in enumerate(self.tables, 1)]
        return tables + [Seating(name, None, [each]) for each in self.byes]


class Wish(NamedTuple):
    """Without a `system`, the first round is drawn and any other goes by rank."""

    system: System | None = None
    seed: str | None = None
    # Only so many of the best go on.
    top: int | None = None


def next_round(
    game: SheetGame,
    rules: Mapping[str, Any],
    met: Sequence[Meeting],
    entries: EntryList,
    wish: Wish,
) -> NextRound:
    system = wish.system or (System.BY_RANK if met else System.DRAW)
    is_a_bracket = system is System.KNOCKOUT and game.contest.table_sizes(rules)[0] == 2
    staged = [each for each in met if each.stage and is_a_bracket]
    before = [each for each in met if not (each.stage and is_a_bracket)]
    listed = {each.name: each for each in entries.entrants}
    ranked = [
        each.name for each in game.rank([each.result for each in before], entries)["standings"]
    ]
    names = dict.fromkeys([*ranked, *(name for each in met for name in each.names)])
    if len(names) > limits.ENTRANTS:
        raise no_pairing("/files", "too_many", most=limits.ENTRANTS)
    field = [listed.get(name, Entrant(name)) for name in names]
    if staged:
        field = _in_the_bracket(field, staged)
    elif wish.top:
        going_on = [each for each in field if not each.withdrawn][: wish.top]
        field = going_on + [replace(e, withdrawn=True) for e in set(field).difference(going_on)]
    rounds = list(_rounds(staged if system is System.KNOCKOUT else met, system))
    try:
        seated = pairings(game.contest, field, system, wish.seed, rounds[-limits.ROUNDS :], rules)
    except NoPairing as problem:
        raise NoPairing(*(replace(each, pointer="/system") for each in problem.errors)) from None
    if is_a_bracket:
        left = 2 ** (2 * len(seated.tables) + len(seated.byes) - 1).bit_length()
        called = message(f"round.{_STAGES.get(left, 'of')}", left=left)
    else:
        numbers = (labels.number_of(each.label)[-1:] for each in met)
        last = max(
            (int(n[0]) for n in numbers if n and n[0].isdecimal() and len(n[0]) < 4),
            default=len(rounds),
        )
        called = message(f"round.{game.round_word}", number=last + 1)
    return NextRound(**vars(seated), wording=called, system=system)


def _in_the_bracket(seeds: Sequence[Entrant], staged: Sequence[Meeting]) -> list[Entrant]:
    """It reaches down to the lowest seed who has played in it. Who has lost a round is out."""
    leads: defaultdict[tuple[str, object], int] = defaultdict(int)
    for each in paced(staged):
        for name in each.names:
            leads[name, each.stage and each.stage.left] += (
                -1 if name in each.losers else bool(each.losers)
            )
    out = {name for (name, _), lead in leads.items() if lead < 0}
    played = {name for name, _ in leads}
    lowest = max(at for at, each in enumerate(seeds) if each.name in played)
    return [replace(e, withdrawn=e.withdrawn or e.name in out) for e in seeds[: lowest + 1]]


def _rounds(met: Sequence[Meeting], system: System) -> Iterator[list[Table]]:
    """A table that names no round is in the first in which none of its players sits elsewhere."""
    rounds: defaultdict[tuple[Any, ...], dict[frozenset[str], Table]] = defaultdict(dict)
    played: defaultdict[str, int] = defaultdict(int)
    for meeting, table in _tables(met, system):
        if own := labels.as_a_round(meeting.label, meeting.stage):
            key = own.key
        else:
            key = (-1, max(played[name] for name in table))
            played.update(dict.fromkeys(table, key[1] + 1))
        rounds[key].setdefault(frozenset(table), table)
    return (list(rounds[key].values()) for key in sorted(rounds))


def _tables(met: Sequence[Meeting], system: System) -> Iterator[tuple[Meeting, Table]]:
    """A table of results shows them by its columns for the table or the partner."""
    reported: defaultdict[Hashable, list[Meeting]] = defaultdict(list)
    for each in paced(met):
        if not each.is_reported:
            yield from [(each, each.names)] * (len(each.names) > 1)
        elif each.partner and system is System.PROGRESSIVE:
            yield each, (each.names[0], each.partner)
        elif "table" in each.label:
            reported[labels.identity(each.label)].append(each)
        elif system is not System.BY_RANK and each.claims:
            raise no_pairing("/system", "no_seating", name=each.names[0])
    for lines in reported.values():
        yield lines[0], tuple(each.names[0] for each in lines)
