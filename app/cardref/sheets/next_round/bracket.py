"""Where a knockout stands: its seeds, who is out, and what its next round is called."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from cardref.engine.pacing import paced
from cardref.messages.message import Message, message
from cardref.sheets.layout import Meeting
from cardref.tournaments.entries import Entrant
from cardref.tournaments.pairing.field import no_pairing
from cardref.tournaments.pairing.systems import Pairings

_STAGES = {2: "final", 4: "semifinal", 8: "quarterfinal"}


def in_the_bracket(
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


def stage_called(seated: Pairings, staged: Sequence[Meeting]) -> Message:
    still_in = 2 * len(seated.tables) + len(seated.byes)
    left = 2 ** (still_in - 1).bit_length()
    if any(_left(each) == left for each in staged):
        raise no_pairing("/files", "unplayed", names=seated.tables[0])
    return message(f"round.{_STAGES.get(left, 'of')}", left=left)


def _bracket_size(staged: Sequence[Meeting], lowest: int, entrants: int) -> int:
    """Without its byes, a seed who had one is like a seed whose sheet is missing."""
    places = max(map(_left, staged))
    byes = {each.names for each in staged if len(each.names) == 1 and _left(each) == places}
    if not byes and lowest < min(places, entrants):
        raise no_pairing("/top", "bracket_size")
    return places - len(byes)


def _left(meeting: Meeting) -> int:
    return meeting.stage.left if meeting.stage else 0
