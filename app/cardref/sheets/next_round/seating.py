"""From the sheets to a request for pairings, and from its answer to named tables."""

from collections import Counter
from collections.abc import Mapping, Sequence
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
from cardref.sheets.next_round.bracket import in_the_bracket, stage_called
from cardref.sheets.next_round.history import begun_rounds, in_rounds, last_number, tables_of
from cardref.tournaments.entries import Entrant
from cardref.tournaments.pairing.field import no_pairing
from cardref.tournaments.pairing.progressive import pairs_at
from cardref.tournaments.pairing.systems import Pairings, System, pairings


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
    met, for_two = begun_rounds(met), game.contest.table_sizes(rules)[0] == 2
    system = _system(wish.system, met, for_two=for_two)
    is_a_bracket = system is System.KNOCKOUT and for_two
    staged = [each for each in met if each.stage and is_a_bracket]
    before = [each for each in met if not (each.stage and is_a_bracket)]
    field = _by_rank(game, before, staged, entries)
    if staged:
        field = in_the_bracket(field, staged, wish.top)
    elif wish.top:
        going_on = set([each for each in field if not each.withdrawn][: wish.top])
        field = [replace(each, withdrawn=each not in going_on) for each in field]
    rounds = in_rounds(
        tables_of(staged if system is System.KNOCKOUT else met, system, for_two=for_two)
    )
    try:
        seated = pairings(game.contest, field, system, wish.seed, rounds, rules)
    except NoRuling as problem:
        # Its pointers are into a request that the caller never made.
        raise type(problem)(*(replace(e, pointer="/system") for e in problem.errors)) from None
    if is_a_bracket:
        called = stage_called(seated, staged)
    else:
        # A knockout at larger tables is seated without the rounds before it.
        played = Counter(name for each in paced(met) for name in each.names).values()
        so_far = max(played, default=0) if system is System.KNOCKOUT else len(rounds)
        called = message(f"round.{game.round_word}", number=last_number(met, so_far) + 1)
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
