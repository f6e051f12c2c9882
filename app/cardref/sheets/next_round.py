"""The next round's tables, from the sheets of those that have been played."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Annotated, Any, NamedTuple

from cardref import limits
from cardref.engine.errors import NoRuling
from cardref.engine.pacing import paced
from cardref.messages.message import Message, TextOf, message
from cardref.sheets import labels
from cardref.sheets.entry_list import EntryList
from cardref.sheets.findings import CheckedSheet
from cardref.sheets.game import SheetGame
from cardref.sheets.knockout import stage_of
from cardref.sheets.layout import Meeting, Seating
from cardref.tournaments.entries import Entrant
from cardref.tournaments.pairing.field import Table, no_pairing
from cardref.tournaments.pairing.progressive import pairs_at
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
            sides = ([" & ".join(pair) for pair in pairs_at(table)] for table in self.tables)
            return [Seating(name, at, each) for at, each in enumerate(sides, 1)]
        tables = [Seating(name, at, each) for at, each in enumerate(self.tables, 1)]
        return tables + [Seating(name, None, [each]) for each in self.byes]


class Wish(NamedTuple):
    """Without a `system`, the sheets so far settle it."""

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
    met, for_two = _begun(met), game.contest.table_sizes(rules)[0] == 2
    system = _system(wish.system, met, for_two=for_two)
    is_a_bracket = system is System.KNOCKOUT and for_two
    staged = [each for each in met if each.stage and is_a_bracket]
    before = [each for each in met if not (each.stage and is_a_bracket)]
    field = _by_rank(game, before, staged, entries)
    if staged:
        field = _in_the_bracket(field, staged, wish.top)
    elif wish.top:
        going_on = set([each for each in field if not each.withdrawn][: wish.top])
        field = [replace(each, withdrawn=each not in going_on) for each in field]
    rounds = _rounds(_tables(staged if system is System.KNOCKOUT else met, system, for_two=for_two))
    try:
        seated = pairings(game.contest, field, system, wish.seed, rounds, rules)
    except NoRuling as problem:
        # Its pointers are into a request that the caller never made.
        raise type(problem)(*(replace(e, pointer="/system") for e in problem.errors)) from None
    if is_a_bracket:
        called = _stage_called(seated, staged)
    else:
        called = message(f"round.{game.round_word}", number=_last_number(met, len(rounds)) + 1)
    return NextRound(**vars(seated), wording=called, system=system)


def require_filled_in(game: SheetGame, sheets: Sequence[CheckedSheet], seated: NextRound) -> None:
    """A table's sheet may be empty only if it is for the round that is now seated again."""
    coming = _round_in(seated.round)
    for sheet in paced(sheets):
        layout = game.layouts_by_name.get(sheet.layout)
        is_empty = layout and not layout.is_for_a_round and sheet.names and not sheet.games
        if is_empty and _round_in(sheet.label or "") not in (None, coming):
            raise no_pairing("/files", "empty_sheet", file=sheet.file)


def _round_in(title: str) -> tuple[Any, ...] | None:
    label = labels.in_title([title])
    # "Quarterfinal, Table 1" names a stage only in its first part.
    stage = stage_of(title.partition(",")[0])
    own = labels.as_a_round(label, stage)
    return own.key if own else None


def _begun(met: Sequence[Meeting]) -> list[Meeting]:
    """Byes are written out with the empty sheets, and do not show that their round is played."""

    def key(meeting: Meeting) -> tuple[Any, ...] | None:
        own = labels.as_a_round(meeting.label, meeting.stage)
        return own.key if own else None

    keys = [key(each) for each in paced(met)]
    begun = {k for k, e in zip(keys, met, strict=True) if e.is_reported or len(e.names) > 1}
    return [each for own, each in zip(keys, met, strict=True) if own is None or own in begun]


def _system(wished: System | None, met: Sequence[Meeting], *, for_two: bool) -> System:
    if for_two and any(each.partner or len(each.names) > 2 for each in met):
        # Any other system would seat two individuals as if each were a pair.
        if wished not in (None, System.PROGRESSIVE):
            raise no_pairing("/system", "individuals")
        return System.PROGRESSIVE
    if wished:
        return wished
    if for_two and any(each.stage for each in met):
        return System.KNOCKOUT
    return System.BY_RANK if met else System.DRAW


def _by_rank(
    game: SheetGame, counted: Sequence[Meeting], others: Sequence[Meeting], entries: EntryList
) -> list[Entrant]:
    standings = game.rank([each.result for each in counted], entries)["standings"]
    names = dict.fromkeys(each.name for each in standings)
    names |= dict.fromkeys(name for each in (*counted, *others) for name in each.names)
    if len(names) > limits.ENTRANTS:
        raise no_pairing("/files", "too_many", most=limits.ENTRANTS)
    listed = {each.name: each for each in entries.entrants}
    return [listed.get(name, Entrant(name)) for name in names]


def _in_the_bracket(
    ranked: Sequence[Entrant], staged: Sequence[Meeting], top: int | None
) -> list[Entrant]:
    """Its seeds. Who has lost more of a round's games than he has won is out."""
    leads: Counter[tuple[str, int]] = Counter()
    for each in paced(staged):
        for name in each.names:
            leads[name, _left(each)] += -1 if name in each.losers else bool(each.losers)
    out = {name for (name, _), lead in leads.items() if lead < 0}
    played = {name for name, _ in leads}
    seeds = [each for each in ranked if each.name in played or not each.withdrawn]
    lowest = max(seed for seed, each in enumerate(seeds, 1) if each.name in played)
    size = max(lowest, top or _bracket_size(staged, lowest, len(seeds)))
    return [replace(each, withdrawn=each.withdrawn or each.name in out) for each in seeds[:size]]


def _bracket_size(staged: Sequence[Meeting], lowest: int, entrants: int) -> int:
    """Without its byes, a seed who had one is like a seed whose sheet is missing."""
    places = max(map(_left, staged))
    byes = {each.names for each in staged if len(each.names) == 1 and _left(each) == places}
    if not byes and lowest < min(places, entrants):
        raise no_pairing("/top", "bracket_size")
    return places - len(byes)


def _left(meeting: Meeting) -> int:
    return meeting.stage.left if meeting.stage else 0


def _stage_called(seated: Pairings, staged: Sequence[Meeting]) -> Message:
    still_in = 2 * len(seated.tables) + len(seated.byes)
    left = 2 ** (still_in - 1).bit_length()
    if any(_left(each) == left for each in staged):
        raise no_pairing("/files", "unplayed", names=seated.tables[0])
    return message(f"round.{_STAGES.get(left, 'of')}", left=left)


def _last_number(met: Sequence[Meeting], default: int) -> int:
    written = (text for each in paced(met) for text in labels.number_of(each.label)[-1:])
    # A longer number is a year.
    return max((int(n) for n in written if n.isdecimal() and len(n) < 4), default=default)


def _rounds(tables: Iterator[tuple[Meeting, Table]]) -> list[list[Table]]:
    """A table that names no round is in the first in which none of its players sits elsewhere."""
    rounds: defaultdict[tuple[Any, ...], dict[frozenset[str], Table]] = defaultdict(dict)
    played: defaultdict[str, int] = defaultdict(int)
    for meeting, table in tables:
        if own := labels.as_a_round(meeting.label, meeting.stage):
            key = own.key
        else:
            key = (-1, max(played[name] for name in table))
            played.update(dict.fromkeys(table, key[1] + 1))
        rounds[key].setdefault(frozenset(table), table)
    return [list(rounds[key].values()) for key in sorted(rounds)]


def _tables(
    met: Sequence[Meeting], system: System, *, for_two: bool
) -> Iterator[tuple[Meeting, Table]]:
    """A table of results shows them by its columns for the table or the partner."""
    reported: defaultdict[Hashable, list[Meeting]] = defaultdict(list)
    for each in paced(met):
        if not each.is_reported:
            if len(each.names) > 1:
                yield each, each.names
        elif each.partner and system is System.PROGRESSIVE:
            yield each, (each.names[0], each.partner)
        elif "table" in each.label and system is not System.PROGRESSIVE:
            reported[labels.identity(each.label)].append(each)
        elif each.claims and (for_two or system is not System.BY_RANK):
            lacking = "no_partner_named" if system is System.PROGRESSIVE else "no_seating"
            raise no_pairing("/system", lacking, name=each.names[0])
    for lines in reported.values():
        yield lines[0], tuple(each.names[0] for each in lines)
