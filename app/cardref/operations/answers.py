"""The answer to each operation, for any game: a parsed body in, a reply out."""

from collections.abc import Mapping
from typing import Any

from cardref.engine import listing, referee
from cardref.engine.errors import ImpossibleState
from cardref.engine.game import Game, Step
from cardref.engine.moves.kinds import seat_of
from cardref.engine.moves.verdicts import Violation
from cardref.engine.pacing import paced
from cardref.engine.position.checks import seat_defects
from cardref.engine.position.snapshot import S
from cardref.engine.scoring.claims import discrepancies
from cardref.engine.scoring.sheets import Row, keep_sheet
from cardref.schema.description import Body
from cardref.schema.options import option_facts
from cardref.web.problems import Problem


def rules(game: Game[S], _: None) -> Body:
    rulebook = game.rulebook
    return {
        "default_preset": rulebook.default_preset,
        "options": {name: option_facts(option) for name, option in rulebook.options.items()},
        "presets": {name: rulebook.in_full(name) for name in rulebook.presets},
        "violations": game.laws,
    }


def deal(game: Game[S], body: Body) -> Body:
    state, seed = referee.deal(game, body)
    return {"state": state, "seed": seed}


def legal_moves(game: Game[S], body: Body) -> Body:
    state = game.admit(body["state"])
    seat = _seat(game, state, body)
    if seat is None:
        return vars(listing.list_moves(game, state))
    return vars(listing.list_moves_in_full(game, state, seat))


def validate(game: Game[S], body: Body) -> Body:
    state, move = game.admit(body["state"]), body["move"]
    referee.admit_moves(game, state, [move], "/move")
    violation = game.judge(state, move)
    if violation is None:
        return {"legal": True}
    alternatives = listing.alternatives(game, state, seat_of(move))
    return {"legal": False, "violation": violation, "legal_moves": alternatives}


def apply(game: Game[S], body: Body) -> Body:
    state, move = game.admit(body["state"]).whole(), body["move"]
    referee.admit_moves(game, state, [move], "/move")
    ruling = referee.apply(game, state, move)
    verdict: dict[str, Any] = {"legal": ruling.violation is None}
    if ruling.violation is not None:
        verdict["violation"] = ruling.violation
    return {**verdict, "applied": ruling.applied, **position(game, ruling.step, body)}


def replay(game: Game[S], body: Body) -> Body:
    state = game.admit(body["state"]).whole()
    referee.admit_moves(game, state, body["moves"], "/moves/{}")
    replayed = referee.replay(game, state, paced(body["moves"]))
    return {
        "legal": not replayed.violations,
        "moves_applied": replayed.moves_applied,
        "violations": violations_at(replayed.violations),
        "state": replayed.state,
        "score": replayed.score,
        **_claim_check(body, replayed.score),
    }


def view(game: Game[S], body: Body) -> Body:
    state = game.admit(body["state"]).whole()
    return _view(game, state, _seat(game, state, body))


def score_hand(game: Game[S], body: Body) -> Body:
    score = game.score_hand(body)
    return {**vars(score), **_claim_check(body, score)}


def score_game(game: Game[S], body: Body) -> Body:
    keeper = game.scorekeeper(body)
    sheet = keep_sheet(keeper, paced(body["sheet"]))
    return {
        **({"names": body["names"]} if "names" in body else {}),
        "rows": [_row(row) for row in sheet.rows],
        **keeper.closing(sheet.totals),
        "outcome": keeper.outcome(sheet.totals),
        "complete": sheet.complete,
        "agrees": sheet.first_wrong_row is None,
        "discrepancies": sheet.discrepancies,
        "first_wrong_row": sheet.first_wrong_row,
    }


def violations_at(violations: Mapping[int, Violation]) -> list[Body]:
    return [
        {"at": index, **{name: part for name, part in vars(violation).items() if part}}
        for index, violation in violations.items()
    ]


def _seat(game: Game[S], state: S, body: Body) -> int | None:
    seat: int | None = body.get("seat")
    if seat is not None:
        ImpossibleState.raise_if(seat_defects("/seat", seat, game.seats(state)))
    return seat


def position(game: Game[S], step: Step[S], body: Body) -> Body:
    """Where one move, or several, led."""
    state = step.state
    fields = {"state": state, **vars(listing.list_moves(game, state)), "events": step.events}
    if step.ends_hand:
        fields["score"] = step.score
    if body.get("views"):
        fields["views"] = [_view(game, state, seat) for seat in range(game.seats(state))]
    return fields


def _view(game: Game[S], state: S, seat: int | None) -> Body:
    seen = game.view(state, seat)
    # Listed from what the seat sees, so that the lists cannot give a card away either.
    moves = listing.Moves([], []) if seat is None else listing.list_moves(game, seen, seat)
    return {"state": seen, **vars(moves)}


def _claim_check(body: Body, score: Any) -> Body:
    if "claimed" not in body:
        return {}
    if score is None:
        return {"agrees": None, "discrepancies": ()}
    found = discrepancies(body["claimed"], vars(score))
    return {"agrees": not found, "discrepancies": found}


def _row(row: Row) -> Body:
    if row.problem is not None:
        return {"problem": Problem.of(row.problem).body(), **row.figures}
    if row.discrepancies is None:
        return row.figures
    checked = {"agrees": not row.discrepancies, "discrepancies": row.discrepancies}
    return {**row.figures, **checked, "carried": row.carried}
