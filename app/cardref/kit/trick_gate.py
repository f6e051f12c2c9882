"""The checks on a state that every trick-taking game for points has."""

from collections.abc import Iterator

from cardref.engine.cards.hands import has_hidden, known
from cardref.engine.errors import Defect, MissingInformation, defect
from cardref.engine.position.checks import size_defects
from cardref.families.tricks import checks
from cardref.kit.trick_table import TrickTable


def shape_defects(state: TrickTable) -> Iterator[Defect]:
    """Where the state does not say who sits out, a trick has at most a card for each seat."""
    players = state.rules.players
    try:
        playing = state.ring(players)[0]
    except MissingInformation:
        sizes = {len(trick.cards) for trick in state.history}
        yield from checks.trick_size_defects(
            state, players, min(max(*sizes or [players], 2), players)
        )
        return
    yield from checks.trick_size_defects(state, players, len(playing))
    if len(playing) == players:
        return
    for at, trick in enumerate(state.history):
        if trick.leader in state.sitting_out:
            yield defect(f"/past_tricks/{at}/leader", "sits_out", seat=trick.leader)
    turn = state.if_sent(TrickTable.turn)
    if turn in state.sitting_out and state.if_sent(TrickTable.phase, "play") == "play":
        yield defect("/turn", "sits_out", seat=turn)


def size_checks(state: TrickTable) -> Iterator[Defect]:
    if state.phase == "over":
        return
    if state.phase != "play":
        yield from checks.unplayed_defects(state)
        for seat, hand in enumerate(state.hands):
            due = state.cards_before_play(seat)
            yield from size_defects(f"/hands/{seat}", hand, due, "in_phase", phase=state.phase)
        return
    players = state.rules.players
    try:
        size = state.hand_size
    except MissingInformation:
        # The hands must still fit each other.
        uncounted = {n: v for n, v in vars(state).items() if n not in ("tricks_won", "past_tricks")}
        yield from checks.hand_size_defects(state.of(uncounted), players, len(state.rules.deck))
        return
    yield from checks.count_defects(state, size, playing=True)
    yield from checks.hand_size_defects(state, players, size)


def leader_defects(state: TrickTable) -> Iterator[Defect]:
    """Only hidden cards can leave it open who leads to the first trick."""
    if state.phase != "play" or state.turn is not None:
        return
    is_begun = state.if_sent(TrickTable.trick) or state.history or any(state.tricks_counted or ())
    if is_begun or not any(map(has_hidden, state.hands)) or state.first_leader() is not None:
        yield defect("/turn", "wrong_turn.no_seat", phase=state.phase)


def history_defects(state: TrickTable) -> Iterator[Defect]:
    if state.if_sent(TrickTable.phase, "play") not in ("play", "over"):
        return
    try:
        leader = state.first_leader()
    except MissingInformation:
        leader = None
    yield from checks.history_defects(state, state.ranking, state.rules.players, leader)


def count_defects(state: TrickTable) -> Iterator[Defect]:
    """Without a history, the counts must still fit who sits out and who leads."""
    for seat in state.sitting_out:
        if state.tricks_won[seat]:
            yield defect(f"/tricks_won/{seat}", "sits_out", seat=seat)
    if state.phase == "play" and any(state.tricks_won) and state.turn is not None:
        leader = state.open_trick(state.rules.players).leader
        if not state.tricks_won[leader]:
            yield defect("/turn", "wrong_turn.leader_won_none", leader=leader)


def void_defects(state: TrickTable) -> Iterator[Defect]:
    return checks.void_defects(state, state.suits, state.rules.players)


def bar_defects(state: TrickTable) -> Iterator[Defect]:
    """No barred card was played by a seat that shows, then or later, that it had another."""
    for lack in state.lacks():
        later = [card for at, seat, card in state.plays() if at > lack.trick and seat == lack.seat]
        shown = known(state.hands[lack.seat]) if state.sent(TrickTable.hands) else ()
        held = tuple(card for card in (*later, *shown) if card in lack.cards)
        if held or lack.bar.is_certain:
            is_past = lack.trick < len(state.history)
            cards = f"/past_tricks/{lack.trick}/cards" if is_past else "/trick"
            broken = lack.bar.broken(lack.seat, lack.played, held)
            yield broken.as_defect(f"{cards}/{lack.place}")


def breaking_defects(state: TrickTable) -> Iterator[Defect]:
    if (breaking := state.rules.breaking) is None:
        return
    is_set = getattr(state, breaking.field)
    played = (state.if_sent(TrickTable.trick, ()), *(trick.cards for trick in state.history))
    is_broken = not all(map(breaking.cards.isdisjoint, played))
    is_all_known = state.if_sent(TrickTable.past_tricks) is not None or state.is_first_trick
    if is_broken != is_set and (is_broken or (is_all_known and state.sent(TrickTable.trick))):
        key = "wrong_flag.unset" if is_broken else "wrong_flag.set"
        yield defect(f"/{breaking.field}", key, field=breaking.field)


def played_holder_defects(state: TrickTable) -> Iterator[Defect]:
    """A card that is known to have gone to one seat is played by no other."""
    if holders := dict(state.holders()):
        for index, seat, card in state.plays():
            if holders.get(card, seat) != seat:
                pointer = f"/past_tricks/{index}/cards" if index < len(state.history) else "/trick"
                yield defect(pointer, "wrong_holder", card=card, due=holders[card], found=seat)


CHECKS = (
    size_checks,
    leader_defects,
    history_defects,
    count_defects,
    void_defects,
    bar_defects,
    breaking_defects,
    played_holder_defects,
)
