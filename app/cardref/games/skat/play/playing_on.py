"""The option `may_play_on` (4.1.6): the defenders cannot concede their way out of Schneider."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress

from cardref.engine.errors import Defect, ImpossibleState, MissingInformation
from cardref.engine.game import Action, Step
from cardref.engine.moves.events import Conceded
from cardref.engine.moves.kinds import Concede, Move
from cardref.engine.moves.verdicts import Violation, judge_turn
from cardref.engine.position.checks import where_sent
from cardref.families.turns.state import judge_phase
from cardref.games.skat import events, laws, words
from cardref.games.skat.deck import SEATS
from cardref.games.skat.moves import Accept, PlayOn
from cardref.games.skat.play import calls, hand_end
from cardref.games.skat.state import Phase, SkatState
from cardref.values import name_of, updated


def candidates(_: SkatState, seat: int) -> Iterator[Move]:
    yield Accept(seat)
    yield PlayOn(seat)


def _judge_concession(state: SkatState, move: Concede) -> Violation | None:
    if refusal := calls.judge_concession(state, move):
        return refusal
    if _gives_up_too_soon(state, (*state.conceded, move.seat)):
        return laws.MUST_PLAY_ON.broken(trick=state.played_on_in)
    return None


def _gives_up_too_soon(state: SkatState, conceded: tuple[int, ...]) -> bool:
    """A defender may still consent to the declarer's own concession."""
    if state.played_on_in is None or not conceded:
        return False
    return state.played_on_in == _trick_number(state) and state.declarer not in conceded


def _concede(state: SkatState, move: Concede) -> Step[SkatState]:
    if _waits(given_up := calls.with_concession(state, move.seat)):
        waiting = updated(given_up, phase=Phase.ACCEPT, turn=state.declarer)
        return Step(waiting, (Conceded(move.seat),))
    return calls.concede(state, move)


def _waits(state: SkatState) -> bool:
    """It hangs on the finished tricks alone, so it tells nobody anything."""
    if calls.conceding_seat(state) in (None, state.declarer) or state.declared_game.is_null:
        return False
    _, defenders = hand_end.takes_by_side(state, state.past_tricks)
    return defenders.rest.makes_schneider


def _judge_answer(state: SkatState, move: Accept | PlayOn) -> Violation | None:
    return judge_phase(state, Phase.ACCEPT, move.type) or judge_turn(state.turn, move.seat)


def _accept(state: SkatState, move: Accept) -> Step[SkatState]:
    said = (events.Accepted(move.seat),)
    return hand_end.forfeited(state, state.conceded[0], len(state.past_tricks), said)


def _play_on(state: SkatState, move: PlayOn) -> Step[SkatState]:
    state = updated(resumed(state), played_on_in=_trick_number(state))
    return Step(state, (events.PlayedOn(move.seat),))


def resumed(state: SkatState) -> SkatState:
    """The play as it stood before the concession that waits."""
    turn = (state.trick_by_history.leader + len(state.trick)) % SEATS
    return updated(state, phase=Phase.PLAY, turn=turn, conceded=())


def _trick_number(state: SkatState) -> int:
    """Of the trick that is on the table, or about to be led."""
    return len(state.past_tricks) + 1


ACTIONS: Mapping[type[Move], Action[SkatState]] = {
    Concede: Action(_judge_concession, _concede),
    Accept: Action(_judge_answer, _accept),
    PlayOn: Action(_judge_answer, _play_on),
}


def defects(state: SkatState) -> Iterator[Defect]:
    """For the gate."""
    if state.played_on_in is None:
        return
    if state.contract is None or state.contract.is_null:
        yield words.defect("/played_on_in", "out_of_phase.played_on_game")
    elif state.played_on_in > _trick_number(state):
        yield words.defect(
            "/played_on_in", "out_of_phase.played_on_later", trick=state.played_on_in
        )
    elif _gives_up_too_soon(state, state.conceded):
        yield laws.MUST_PLAY_ON.broken(trick=state.played_on_in).as_defect("/conceded")


def admit(state: SkatState, checked: Callable[[SkatState], SkatState]) -> SkatState:
    """The gate for a concession that waits: the play is checked as it would go on."""
    turn = name_of(SkatState.turn)
    without_turn = SkatState.of({name: each for name, each in vars(state).items() if name != turn})
    going_on = updated(without_turn, phase=Phase.PLAY, conceded=())
    with suppress(MissingInformation):
        going_on = resumed(state)
    checked(going_on)
    ImpossibleState.raise_if(where_sent(state, [_turn_defects, _waiting_defects]), "/state")
    return state


def _turn_defects(state: SkatState) -> Iterator[Defect]:
    if state.turn != state.declarer:
        yield words.defect("/turn", "wrong_turn.declarer", due=state.declarer)


def _waiting_defects(state: SkatState) -> Iterator[Defect]:
    if not _waits(state):
        yield words.defect("/phase", "out_of_phase.nothing_to_accept")
