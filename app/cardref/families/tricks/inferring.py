"""What the cards that a seat has played show of those that it still hides."""

from collections.abc import Iterator

from cardref.engine.cards.hands import has_hidden, known, put
from cardref.engine.cards.notation import Card, Cards
from cardref.engine.moves.kinds import Play
from cardref.families.tricks.ranking import plays_in
from cardref.families.tricks.rest.card_play import CardPlay
from cardref.families.tricks.state import T
from cardref.families.turns.state import Limit, Place
from cardref.values import updated


def limits_from_play(play: CardPlay[T], seen: T) -> Iterator[Limit]:
    """The hand is played again. A seat lacks each card with which a play of its is refused."""
    seen, seats = play.going_on(seen), len(seen.hands)
    if seen.phase != "play":
        return
    if seen.past_tricks is None and any(seen.tricks_counted or ()):
        raise seen.error_for_missing("past_tricks")
    ring, tricks = seen.ring(seats), (*seen.history, seen.open_trick(seats))
    moves = [Play(seat, card) for _, seat, card in plays_in(tricks, ring)]
    hands = tuple(
        (*known(hand), *(move.card for move in moves if move.seat == seat))
        for seat, hand in enumerate(seen.hands)
    )
    unseen = seen.unseen(play.ranking(seen).deck)
    lacks: dict[int, set[Card]] = {s: set() for s, h in enumerate(seen.hands) if has_hidden(h)}
    state = play.rewound(
        updated(seen, hands=hands, trick=(), past_tricks=(), turn=tricks[0].leader)
    )

    def is_refused(move: Play, more: Cards) -> bool:
        hands = put(state.hands, move.seat, (*known(state.hands[move.seat]), *more))
        return play.judge(updated(state, hands=hands), move) is not None

    for move in moves:
        if move.seat in lacks:
            possible = tuple(unseen - lacks[move.seat])
            # A play that is refused anyway was a foul, and shows nothing.
            if is_refused(move, possible) and not is_refused(move, ()):
                lacks[move.seat].update(card for card in possible if is_refused(move, (card,)))
        state = play.after(state, move)
    yield from (Limit(Place("hands", seat), frozenset(cards)) for seat, cards in lacks.items())
