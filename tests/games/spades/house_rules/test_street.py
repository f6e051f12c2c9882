"""The preset `street`, played by `suggest`."""

import pytest

import cardref

spades = cardref.referee("spades")
RULES = {"preset": "street"}


@pytest.mark.parametrize("seed", range(4))
def test_four_seats_on_suggest_finish_a_game_that_verify_accepts(seed):
    deals, before = [], {"rules": RULES}
    while True:
        record = {"seed": f"{seed}/{len(deals)}", "moves": []}
        state = spades.deal(**before, seed=record["seed"]).state
        assert (state.phase == "play") == (not deals)
        while state.phase != "over":
            view = spades.view(state=state, seat=state.turn, details=True)
            assert view.details.to_move == (state.turn,)
            record["moves"].append(move := spades.suggest(state=view.state, seat=state.turn).move)
            reply = spades.apply(state=state, move=move)
            assert reply.legal
            state = reply.state
        deals.append(record)
        if state.outcome:
            break
        assert len(deals) < 30
        before = {"state": state}
    claimed = {"scores": state.scores, "sets_running": state.sets_running}
    verified = spades.verify(rules=RULES, deals=deals, claimed=claimed)
    assert (verified.legal, verified.agrees, verified.outcome) == (True, True, state.outcome)
