"""The option `table_talk`: partners discuss a bid in numbers, which all hear."""

from collections.abc import Iterator, Sequence

from cardref.engine.cards.hands import put
from cardref.engine.errors import Defect
from cardref.engine.game import Action, Step
from cardref.engine.moves.verdicts import Violation
from cardref.families.turns.state import judge_phase
from cardref.games.spades import laws, words
from cardref.games.spades.events import Hinted
from cardref.games.spades.moves import Hint
from cardref.games.spades.rules.rulebook import SpadesRules
from cardref.games.spades.state import Phase, SpadesState
from cardref.values import updated

# For each seat, so that the talk has an end.
MOST_HINTS = 3


def candidates(state: SpadesState, seat: int) -> Iterator[Hint]:
    if state.rules.table_talk and state.phase is Phase.BID:
        yield from (Hint(seat, tricks) for tricks in range(state.rules.tricks + 1))


def judge(state: SpadesState, move: Hint) -> Violation | None:
    if refusal := judge_phase(state, Phase.BID, move.type):
        return refusal
    if state.has_bid(side := state.rules.side_of(move.seat)):
        return laws.SIDE_HAS_BID.broken(side=side)
    return _judge_after(state.rules, state.hints[move.seat], move)


def hint(state: SpadesState, move: Hint) -> Step[SpadesState]:
    seat = move.seat
    hints = put(state.hints, seat, (*state.hints[seat], move.tricks))
    state = updated(state, hints=hints, looked=put(state.looked, seat, True))
    return Step(state, (Hinted(seat, move.tricks),))


ACTION = Action(judge, hint, only_under="table_talk")


def defects(state: SpadesState) -> Iterator[Defect]:
    """For the gate: each hint could follow those before it, and was a look."""
    for seat, said in enumerate(state.hints):
        for index, tricks in enumerate(said):
            if refusal := _judge_after(state.rules, said[:index], Hint(seat, tricks)):
                yield refusal.as_defect(f"/hints/{seat}/{index}")
                break
        if said and state.blind and state.blind[state.rules.side_of(seat)]:
            yield laws.ALREADY_LOOKED.broken("bid", seat=seat).as_defect(f"/hints/{seat}")
        if said and state.sent(SpadesState.looked) and not state.looked[seat]:
            yield words.defect(f"/looked/{seat}", "contradicts_hints", seat=seat)


def _judge_after(rules: SpadesRules, earlier: Sequence[int], move: Hint) -> Violation | None:
    seat, tricks = move.seat, move.tricks
    if len(earlier) >= MOST_HINTS:
        return laws.TOO_MANY_HINTS.broken(seat=seat, most=MOST_HINTS)
    if tricks > rules.tricks:
        return laws.HINT_TOO_HIGH.broken(seat=seat, hint=tricks, tricks=rules.tricks)
    if earlier and tricks == earlier[-1]:
        return laws.SAME_HINT.broken(seat=seat, hint=tricks)
    return None
