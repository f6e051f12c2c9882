"""What may be said out of turn during the play: a concession, Kontra and Re."""

from cardref.engine.game import Step
from cardref.engine.moves.events import Conceded
from cardref.engine.moves.kinds import Concede, SeatMove
from cardref.engine.moves.verdicts import Violation
from cardref.families.turns.state import judge_phase
from cardref.games.skat import events, laws
from cardref.games.skat.deck import SEATS
from cardref.games.skat.moves import Kontra, Re
from cardref.games.skat.play import hand_end
from cardref.games.skat.rules import EarlyEnd
from cardref.games.skat.state import Phase, SkatState
from cardref.values import updated


def judge_concession(state: SkatState, move: Concede) -> Violation | None:
    if refusal := _judge_call(state, move):
        return refusal
    if move.seat in state.conceded:
        return laws.ALREADY_CONCEDED.broken(seat=move.seat)
    return None


def concede(state: SkatState, move: Concede) -> Step[SkatState]:
    state = with_concession(state, move.seat)
    seat, said = conceding_seat(state), (Conceded(move.seat),)
    if seat is None:
        return Step(state, said)
    step = hand_end.forfeited(state, seat, len(state.past_tricks), said)
    if move.seat == state.declarer:
        return step
    return step._replace(sudden=True, may_follow=(Concede(_partner(state, move.seat)),))


def with_concession(state: SkatState, seat: int) -> SkatState:
    return updated(state, conceded=(*state.conceded, *_bound_by(state, seat)))


def _bound_by(state: SkatState, seat: int) -> tuple[int, ...]:
    """A defender gives up for both (4.4.3), unless he only joins a concession that stands."""
    if seat == state.declarer or state.conceded or state.rules.early_end is not EarlyEnd.ISKO:
        return (seat,)
    return seat, _partner(state, seat)


def _partner(state: SkatState, defender: int) -> int:
    return next(seat for seat in range(SEATS) if seat not in (defender, state.declarer))


def conceding_seat(state: SkatState) -> int | None:
    """A seat of the side that has given the hand up, once enough players agree (4.4)."""
    if not (conceded := state.conceded):
        return None
    if (declarer := state.declarer) is None or declarer not in conceded:
        return conceded[0] if len(conceded) > 1 else None
    lacks_consent = len(conceded) == 1 and state.rules.early_end is EarlyEnd.ISKO
    return None if lacks_consent and len(state.played_by(declarer)) > 1 else declarer


def may_consent(state: SkatState) -> tuple[int, ...]:
    """The defenders, while the declarer's concession waits for one of them."""
    if not state.conceded or state.phase is not Phase.PLAY or state.declarer not in state.conceded:
        return ()
    return tuple(seat for seat in range(SEATS) if seat != state.declarer)


def judge_kontra(state: SkatState, move: Kontra) -> Violation | None:
    if refusal := _judge_doubling(state, move):
        return refusal
    if move.seat == state.declarer:
        return laws.WRONG_SIDE.broken("declarer", seat=move.seat)
    if state.kontra:
        return laws.ALREADY_DOUBLED.broken(move=move.type)
    if played := state.played_by(move.seat):
        return laws.TOO_LATE.broken("kontra", seat=move.seat, card=played[0])
    return None


def kontra(state: SkatState, move: Kontra) -> Step[SkatState]:
    return Step(updated(state, kontra=True, re_open=True), (events.Doubled(move.seat),))


def judge_re(state: SkatState, move: Re) -> Violation | None:
    if refusal := _judge_doubling(state, move):
        return refusal
    if move.seat != state.declarer:
        return laws.WRONG_SIDE.broken("defender", seat=move.seat)
    if not state.kontra:
        return laws.NO_KONTRA.broken()
    if state.re:
        return laws.ALREADY_DOUBLED.broken(move=move.type)
    if not state.re_open:
        return laws.TOO_LATE.broken("re", seat=move.seat)
    return None


def re(state: SkatState, move: Re) -> Step[SkatState]:
    return Step(updated(state, re=True, re_open=False), (events.Redoubled(move.seat),))


def _judge_doubling(state: SkatState, move: SeatMove) -> Violation | None:
    if not state.rules.kontra:
        return laws.KONTRA_NOT_ALLOWED.broken()
    return _judge_call(state, move)


def _judge_call(state: SkatState, move: SeatMove) -> Violation | None:
    if refusal := judge_phase(state, Phase.PLAY, move.type):
        return refusal
    if state.is_ramsch:
        return laws.NOT_IN_RAMSCH.broken(move=move.type)
    return None
