"""Use Cardref through a generated Python client of any release: `play.py URL KEY`."""

import json
import re
from importlib import import_module
from io import BytesIO
from pathlib import Path

import attrs
from cardref_client import AuthenticatedClient
from cardref_client import models as m
from cardref_client.api.skat import (
    skat_apply,
    skat_deal,
    skat_legal_moves,
)
from cardref_client.api.slapjack import slapjack_apply, slapjack_deal, slapjack_race
from cardref_client.api.spades import (
    spades_apply,
    spades_batch,
    spades_deal,
    spades_replay,
    spades_validate,
)
from cardref_client.api.speed import speed_apply, speed_deal, speed_legal_moves, speed_race
from cardref_client.types import File
from common import KEY, SEED, URL, answer, cardref, parsed, perform


def every_operation() -> None:
    for operation in json.loads(Path("operations.json").read_text()):
        name = re.sub("(?=[A-Z])", "_", operation["id"]).lower()
        tag = operation["tag"].lower().replace(" ", "_")
        call = import_module(f"cardref_client.api.{tag}.{name}").sync_detailed
        examples, body = operation["examples"], {}
        if "application/json" in examples:
            example = examples["application/json"]
            request = call.__annotations__["body"].from_dict(example)
            assert request.to_dict() == example
            body = {"body": request}
        elif "multipart/form-data" in examples:
            files = [text.encode() for text in examples["multipart/form-data"]["files"]]
            body = {"body": call.__annotations__["body"].from_dict({"files": files})}
        elif examples:
            body = {"body": File(BytesIO(examples["text/plain"].encode()))}
        response = call(client=cardref, x_request_id=name, **body)
        if operation["gives_file"]:
            assert response.parsed.payload.read() == response.content != b""
        else:
            answer(response)
        assert response.headers["X-Request-ID"] == name


def spades_with_a_nil() -> None:
    deal = m.SpadesDealRequest(rules=m.SpadesRules(target=300), dealer=3, seed=SEED)
    first = answer(spades_deal.sync_detailed(client=cardref, body=deal)).state
    nil = m.SpadesBidMove("bid", seat=0, bid="nil")
    body = m.SpadesApplyRequest(first, nil, views=True)
    moves = [body.move]
    while not (reply := answer(spades_apply.sync_detailed(client=cardref, body=body))).score:
        assert reply.legal
        threes = [x for x in reply.legal_moves if isinstance(x, m.SpadesBidMove) and x.bid == 3]
        body.state, body.move = reply.state, (threes or reply.legal_moves)[0]
        moves.append(body.move)
    assert reply.state.bids == ["nil", 3, 3, 3]
    assert reply.state.rules
    assert reply.state.rules.to_dict() == {"target": 300}, "the client added an option"
    replay = m.SpadesReplayRequest(first, moves)
    replayed = answer(spades_replay.sync_detailed(client=cardref, body=replay))
    assert (replayed.state, replayed.score) == (reply.state, reply.score)


def skat_with_a_null_contract() -> None:
    deal = m.SkatDealRequest(dealer=2, seed=SEED)
    state = answer(skat_deal.sync_detailed(client=cardref, body=deal)).state
    opening: list[m.SkatBidMove | m.SkatPassMove | m.SkatDeclareMove] = [
        m.SkatBidMove("bid", seat=1, bid=18),
        m.SkatPassMove("pass", seat=0),
        m.SkatPassMove("pass", seat=2),
        m.SkatDeclareMove("declare", seat=1, contract=m.SkatContract(game="null", hand=True)),
    ]
    while state.phase != "over":
        asked = m.SkatLegalMovesRequest(state)
        legal = answer(skat_legal_moves.sync_detailed(client=cardref, body=asked)).legal_moves
        body = m.SkatApplyRequest(state, opening.pop(0) if opening else legal[0], views=True)
        reply = answer(skat_apply.sync_detailed(client=cardref, body=body))
        assert reply.legal, reply.violation
        state = reply.state
    assert state.contract
    assert reply.score
    assert (state.contract.game, reply.score.value, reply.score.matadors) == ("null", 35, None)


def speed_with_a_race() -> None:
    state = answer(
        speed_deal.sync_detailed(client=cardref, body=m.SpeedDealRequest(seed=SEED))
    ).state
    attempts = [
        m.SpeedAttempt(180.5, m.SpeedPlayMove("play", seat=0, card="KS", pile=1, on="QS")),
        m.SpeedAttempt(120, m.SpeedPlayMove("play", seat=1, card="JC", pile=1, on="QS")),
    ]
    race = answer(
        speed_race.sync_detailed(client=cardref, body=m.SpeedRaceRequest(state, attempts))
    )
    assert [result.status for result in race.results] == ["beaten", "applied"]
    state = race.state
    while not state.outcome:
        asked = m.SpeedLegalMovesRequest(state)
        legal = answer(speed_legal_moves.sync_detailed(client=cardref, body=asked)).legal_moves
        body = m.SpeedApplyRequest(state, legal[0], views=True)
        reply = answer(speed_apply.sync_detailed(client=cardref, body=body))
        assert reply.legal, reply.violation
        state = reply.state
    assert reply.score


def slapjack_with_races() -> None:
    deal = m.SlapjackDealRequest(seed=SEED)
    state = answer(slapjack_deal.sync_detailed(client=cardref, body=deal)).state
    flip = m.SlapjackApplyRequest(state, m.SlapjackFlipMove("flip"))
    reply: m.SlapjackApplyReply | m.SlapjackRaceReply
    reply = answer(slapjack_apply.sync_detailed(client=cardref, body=flip))
    while not reply.score:
        slaps = [move for move in reply.legal_moves if isinstance(move, m.SlapjackSlapMove)]
        # Seat 0 is always the quicker.
        attempts = [m.SlapjackAttempt(100 + slap.seat, slap) for slap in slaps]
        if attempts:
            race = m.SlapjackRaceRequest(reply.state, attempts, views=True)
            reply = answer(slapjack_race.sync_detailed(client=cardref, body=race))
            assert reply.results[0].status == "applied"
        else:
            body = m.SlapjackApplyRequest(reply.state, reply.legal_moves[0], views=True)
            reply = answer(slapjack_apply.sync_detailed(client=cardref, body=body))
            assert reply.legal, reply.violation
    assert reply.state.outcome
    assert reply.state.outcome.winners == [0]


def null_hands() -> None:
    hands: list[list[str] | None] = [None, ["??"] * 13, None, None]
    deal = m.SpadesDealRequest(dealer=3, hands=hands)
    dealt = answer(spades_deal.sync_detailed(client=cardref, body=deal))
    assert dealt.seed is None
    bid = m.SpadesBidMove("bid", seat=0, bid=3)
    unseen = m.SpadesApplyRequest(attrs.evolve(dealt.state, hands=hands), bid)
    assert answer(spades_apply.sync_detailed(client=cardref, body=unseen)).state.hands == hands
    state = m.SpadesState(
        phase="play", turn=2, hands=[None, None, ["AS", "4H", "2C"], None], trick=["KH", "9H"]
    )
    body = m.SpadesValidateRequest(state, m.SpadesPlayMove("play", seat=2, card="AS"))
    ruling = answer(spades_validate.sync_detailed(client=cardref, body=body))
    assert ruling.violation
    assert ruling.violation.code == "must_follow_suit"
    assert ruling.legal_moves == [m.SpadesPlayMove("play", seat=2, card="4H")]


def a_batch() -> None:
    hands = [
        m.SpadesScoreHandRequest(bids=[4, "nil", 3, 5], tricks_won=[5, 0, 3, 5]),
        m.SpadesScoreHandRequest(bids=[4, 3, 3, 3], tricks_won=[4, 4, 3, 3]),
    ]
    body = m.SpadesBatchRequest(score_hand=hands)
    scored, impossible = (
        answer(spades_batch.sync_detailed(client=cardref, body=body)).score_hand or []
    )
    assert scored.result
    assert scored.result.points == [71, 150]
    assert impossible.problem
    assert impossible.problem.code == "impossible_state"


def problems() -> None:
    def refusal(body: m.SpadesDealRequest, key: str = KEY) -> tuple[int, str, list[str]]:
        problem = parsed(spades_deal.sync_detailed(client=AuthenticatedClient(URL, key), body=body))
        assert isinstance(problem, m.Problem), problem
        return problem.status, problem.code, [defect.pointer for defect in problem.errors]

    assert refusal(m.SpadesDealRequest(dealer=-1)) == (400, "invalid_request", ["/dealer"])
    assert refusal(m.SpadesDealRequest(dealer=7)) == (422, "impossible_state", ["/dealer"])
    assert refusal(m.SpadesDealRequest(), key="wrong")[:2] == (401, "unauthorized")


perform(
    every_operation,
    spades_with_a_nil,
    skat_with_a_null_contract,
    speed_with_a_race,
    slapjack_with_races,
    null_hands,
    a_batch,
    problems,
)
