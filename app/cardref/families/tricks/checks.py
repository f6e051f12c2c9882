"""The gate's checks on tricks: that the hands, the history and the counts tell one story.

`tricks_won` is checked in the games that keep it.
"""

from collections import Counter
from collections.abc import Container, Iterator

from cardref.engine.cards.notation import Card
from cardref.engine.errors import Defect
from cardref.engine.position.checks import seat_defects, size_defects
from cardref.english import counted, listed
from cardref.families.tricks.ranking import Ranking, voids
from cardref.families.tricks.state import TrickState


def table_defects(state: TrickState, seats: int, deck: frozenset[Card]) -> Iterator[Defect]:
    """Seats, cards and the size of tricks. The other checks rely on these."""
    yield from seat_defects("/dealer", state.if_sent("dealer"), seats)
    yield from seat_defects("/turn", state.if_sent("turn"), seats)
    # Until the hand is over, other checks count each seat's cards.
    yield from state.card_defects(deck, counted=state.if_sent("phase") == "over")
    # A foul that ends the hand leaves its trick on the table, even as the last card.
    on_table = len(state.if_sent("trick", ()))
    if on_table > seats or (on_table == seats and state.if_sent("phase") != "over"):
        message = f"A trick of {seats} cards is finished, and belongs in `past_tricks`."
        yield Defect("/trick", "wrong_card_count", message)
    for index, trick in enumerate(state.history):
        if trick.leader >= seats or len(trick.cards) != seats:
            pointer = f"/past_tricks/{index}"
            yield from seat_defects(f"{pointer}/leader", trick.leader, seats)
            yield from size_defects(f"{pointer}/cards", trick.cards, seats, "(one a seat)")


def tricks_played(state: TrickState) -> int | None:
    """How many tricks are finished, if the state says."""
    if state.sent("tricks_won"):
        return int(sum(state.if_sent("tricks_won")))
    return None if state.if_sent("past_tricks") is None else len(state.history)


def unplayed_defects(state: TrickState) -> Iterator[Defect]:
    """Before the play, no card can be on the table."""
    for name in ("trick", "past_tricks", "tricks_won"):
        if any(state.if_sent(name) or ()):
            message = f"No card has been played yet in phase `{state.phase}`."
            yield Defect(f"/{name}", "out_of_phase", message)


def count_defects(state: TrickState, hand_size: int, *, playing: bool) -> Iterator[Defect]:
    """A hand has only so many tricks."""
    played = tricks_played(state)
    if played is None:
        return
    pointer = "/tricks_won" if state.sent("tricks_won") else "/past_tricks"
    if played > hand_size:
        message = f"A hand has {counted(hand_size, 'trick')}, not {played}."
        yield Defect(pointer, "wrong_trick_count", message)
    elif playing and played == hand_size:
        yield Defect(pointer, "out_of_phase", "Every trick has been played, so the hand is over.")


def hand_size_defects(state: TrickState, seats: int, hand_size: int) -> Iterator[Defect]:
    """In play, all seats hold equally many cards, less one for those already in the trick."""
    sizes = {seat: len(h) for seat, h in enumerate(state.if_sent("hands", ())) if h is not None}
    if not sizes or not state.sent("trick") or (turn := state.if_sent("turn")) is None:
        return
    in_trick = [(turn - back) % seats for back in range(1, len(state.trick) + 1)]
    played = tricks_played(state)
    if played is None:
        # The size that most hands had at the lead is believed, so that the odd one is blamed.
        at_lead = Counter(size + 1 if seat in in_trick else size for seat, size in sizes.items())
        left = min(max(at_lead.most_common(1)[0][0], 1), hand_size)
    else:
        left = hand_size - played
    for seat, size in sizes.items():
        due = left - 1 if seat in in_trick else left
        if size != due and left > 0:
            why = f"with {counted(left, 'trick')} to go"
            yield from size_defects(f"/hands/{seat}", state.hands[seat], due, why)


def history_defects(
    state: TrickState, ranking: Ranking, seats: int, first_leader: int | None
) -> Iterator[Defect]:
    """Each trick is led by the winner of the last, and `tricks_won` counts those winners."""
    kept = state.if_sent("past_tricks") is not None
    leader = first_leader if kept or tricks_played(state) == 0 else None
    won = [0] * seats
    for index, trick in enumerate(state.history):
        if leader is not None and trick.leader != leader:
            message = f"Trick {index + 1} was seat {leader}'s to lead, not seat {trick.leader}'s."
            yield Defect(f"/past_tricks/{index}/leader", "wrong_leader", message)
        leader = ranking.winner(trick.leader, trick.cards)
        won[leader] += 1
    if kept and state.if_sent("tricks_won", tuple(won)) != tuple(won):
        message = f"By `past_tricks`, the seats have won {won}."
        yield Defect("/tricks_won", "wrong_trick_count", message)
    if leader is not None and state.sent("trick") and state.if_sent("turn") is not None:
        due = (leader + len(state.trick)) % seats
        if state.turn != due and state.if_sent("phase") == "play":
            message = f"Seat {leader} leads this trick, so it is seat {due}'s turn."
            yield Defect("/turn", "wrong_turn", message)


def void_defects(
    state: TrickState, ranking: Ranking, seats: int, charged: Container[int] = ()
) -> Iterator[Defect]:
    """No seat has a suit that it did not follow, unless it has been charged with a foul."""
    tricks = state.history
    if state.if_sent("trick") and state.if_sent("turn") is not None:
        tricks += (state.open_trick(seats),)
    for void in voids(ranking, tricks, seats):
        if (seat := void.seat) in charged:
            continue
        failed = f"Seat {seat} played {void.played} when {void.suit} were led"
        if state.sent("hands") and (held := ranking.held(state.hands[seat], void.suit)):
            message = f"{failed}, yet holds {listed(held)}."
            yield Defect(f"/hands/{seat}", "suit_not_followed", message)
        for index, trick in enumerate(tricks[void.trick + 1 :], void.trick + 1):
            place = (seat - trick.leader) % seats
            if place < len(trick.cards) and ranking.suit_of[trick.cards[place]] == void.suit:
                cards = f"/past_tricks/{index}/cards" if index < len(state.history) else "/trick"
                message = void.disproved_by(trick.cards[place], index)
                yield Defect(f"{cards}/{place}", "suit_not_followed", message)
                break
