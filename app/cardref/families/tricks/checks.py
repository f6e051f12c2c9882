"""The gate's checks on tricks: that the hands, the history and the counts tell one story.

`tricks_won` is checked in the games that keep it.
"""

from collections import Counter
from collections.abc import Container, Iterator

from cardref.engine.cards.notation import Card
from cardref.engine.errors import Defect, defect
from cardref.engine.position.checks import seat_defects, size_defects
from cardref.families.tricks.ranking import Ranking, voids
from cardref.families.tricks.state import TrickState


def table_defects(state: TrickState, seats: int, deck: frozenset[Card]) -> Iterator[Defect]:
    """Seats, cards and the size of tricks. The other checks rely on these."""
    yield from seat_defects("/dealer", state.if_sent(TrickState.dealer), seats)
    yield from seat_defects("/turn", state.if_sent(TrickState.turn), seats)
    # Until the hand is over, other checks count each seat's cards.
    is_over = state.if_sent(TrickState.phase) == "over"
    yield from state.card_defects(deck, counted=is_over)
    yield from trick_size_defects(state, seats, seats)


def trick_size_defects(state: TrickState, seats: int, playing: int) -> Iterator[Defect]:
    """A trick has a card from each of those who are `playing`."""
    # A foul that ends the hand leaves its trick on the table, even as the last card.
    on_table = len(state.if_sent(TrickState.trick, ()))
    if on_table > playing or (on_table == playing and state.if_sent(TrickState.phase) != "over"):
        yield defect("/trick", "wrong_card_count.open_trick", due=playing)
    for index, trick in enumerate(state.history):
        if trick.leader >= seats or len(trick.cards) != playing:
            pointer = f"/past_tricks/{index}"
            yield from seat_defects(f"{pointer}/leader", trick.leader, seats)
            yield from size_defects(f"{pointer}/cards", trick.cards, playing, "trick")


def tricks_played(state: TrickState) -> int | None:
    """How many tricks are finished, if the state says."""
    if (won := state.tricks_counted) is not None:
        return sum(won)
    return None if state.if_sent(TrickState.past_tricks) is None else len(state.history)


def unplayed_defects(state: TrickState) -> Iterator[Defect]:
    """Before the play, no card can be on the table."""
    played = {
        "/trick": state.if_sent(TrickState.trick),
        "/past_tricks": state.history,
        "/tricks_won": state.tricks_counted,
    }
    for pointer, entries in played.items():
        if any(entries or ()):
            yield defect(pointer, "out_of_phase.unplayed", phase=state.phase)


def count_defects(state: TrickState, hand_size: int, *, playing: bool) -> Iterator[Defect]:
    """A hand has only so many tricks."""
    played = tricks_played(state)
    if played is None:
        return
    pointer = "/past_tricks" if state.tricks_counted is None else "/tricks_won"
    if played > hand_size:
        yield defect(pointer, "wrong_trick_count.hand", due=hand_size, found=played)
    elif playing and played == hand_size:
        yield defect(pointer, "out_of_phase.played_out")


def hand_size_defects(state: TrickState, seats: int, hand_size: int) -> Iterator[Defect]:
    """In play, all seats hold equally many cards, less one for those already in the trick."""
    sizes = {
        seat: len(h) for seat, h in enumerate(state.if_sent(TrickState.hands, ())) if h is not None
    }
    if (
        not sizes
        or not state.sent(TrickState.trick)
        or (turn := state.if_sent(TrickState.turn)) is None
    ):
        return
    order = state.ring(seats)[turn]
    in_trick = order[len(order) - len(state.trick) :]
    if len(order) < seats:
        for seat in [seat for seat in sizes if seat not in order]:
            yield from size_defects(f"/hands/{seat}", state.hands[seat], hand_size, "sitting_out")
            del sizes[seat]
    played = tricks_played(state)
    if played is None and sizes:
        # The size that most hands had at the lead is believed, so that the odd one is blamed.
        at_lead = Counter(size + 1 if seat in in_trick else size for seat, size in sizes.items())
        left = min(max(at_lead.most_common(1)[0][0], 1), hand_size)
    else:
        left = hand_size - (played or 0)
    for seat, size in sizes.items():
        due = left - 1 if seat in in_trick else left
        if size != due and left > 0:
            yield from size_defects(f"/hands/{seat}", state.hands[seat], due, "in_play", left=left)


def history_defects(
    state: TrickState, ranking: Ranking, seats: int, first_leader: int | None
) -> Iterator[Defect]:
    """Each trick is led by the winner of the last, and `tricks_won` counts those winners."""
    kept = state.if_sent(TrickState.past_tricks) is not None
    leader = first_leader if kept or tricks_played(state) == 0 else None
    won, ring = [0] * seats, state.ring(seats)
    for index, trick in enumerate(state.history):
        if leader is not None and trick.leader != leader:
            pointer = f"/past_tricks/{index}/leader"
            yield defect(pointer, "wrong_leader", trick=index + 1, due=leader, found=trick.leader)
        leader = ranking.winner(trick.leader, trick.cards, ring)
        won[leader] += 1
    if kept and state.tricks_counted not in (None, tuple(won)):
        yield defect("/tricks_won", "wrong_trick_count.history", due=tuple(won))
    if (
        leader is not None
        and state.sent(TrickState.trick)
        and state.if_sent(TrickState.turn) is not None
    ):
        due = ring[leader][len(state.trick) % len(ring[leader])]
        if state.turn != due and state.if_sent(TrickState.phase) == "play":
            yield defect("/turn", "wrong_turn.trick", leader=leader, due=due)


def void_defects(
    state: TrickState, ranking: Ranking, seats: int, charged: Container[int] = ()
) -> Iterator[Defect]:
    """No seat has a suit that it did not follow, unless it has been charged with a foul."""
    tricks = state.history
    if state.if_sent(TrickState.trick) and state.if_sent(TrickState.turn) is not None:
        tricks += (state.open_trick(seats),)
    ring = state.ring(seats)
    for void in voids(ranking, tricks, ring):
        if (seat := void.seat) in charged:
            continue
        if state.sent(TrickState.hands) and (held := ranking.held(state.hands[seat], void.suit)):
            then = {"seat": seat, "suit": void.suit, "played": void.played}
            yield defect(f"/hands/{seat}", "suit_not_followed.held", **then, cards=tuple(held))
        for index, trick in enumerate(tricks[void.trick + 1 :], void.trick + 1):
            place = ring[trick.leader].index(seat)
            if place < len(trick.cards) and ranking.suit_of[trick.cards[place]] == void.suit:
                cards = f"/past_tricks/{index}/cards" if index < len(state.history) else "/trick"
                proof = void.disproved_by(trick.cards[place], index)
                yield defect(f"{cards}/{place}", "suit_not_followed.played", **proof)
                break
