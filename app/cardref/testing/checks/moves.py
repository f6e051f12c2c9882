"""What must hold of the moves that are listed and made."""

import random
from collections import Counter
from collections.abc import Iterator
from typing import Any

from cardref.testing.client import Json
from cardref.testing.damage import damaged
from cardref.testing.playouts import Moves, Turns, near_misses, placed
from cardref.testing.table import Table, check


def _effect(table: Table, state: Json, move: Json) -> Json:
    """Where a move leads, ignoring the order in which cards are held."""
    after = table.ask("apply", state=state, move=move)["state"]
    return {
        name: _sorted(value) if name in table.may_hide else value for name, value in after.items()
    }


def _sorted(value: Any) -> Any:
    if not isinstance(value, list):
        return value
    return sorted(value) if all(type(each) is str for each in value) else [*map(_sorted, value)]


def _listed_effects(table: Table, state: Json, listed: Moves, kind: str) -> Iterator[Json]:
    """Where the listed moves of a kind lead. One may take the first listed move as made."""
    if not any(move["type"] == kind for move in listed):
        reply = table.ask("apply", state=state, move=listed[0])
        state, listed = reply["state"], reply["legal_moves"]
    return (_effect(table, state, move) for move in listed if move["type"] == kind)


def _validated(table: Table, state: Json, moves: Moves) -> list[Json]:
    """In a batch, which is quicker. Another check holds it to the answers of single questions."""
    answer = table.ask("batch", validate=[{"state": state, "move": move} for move in moves])
    return [item["result"] for item in answer["validate"]]


def _moves_in_view(table: Table, state: Json, seat: int | None) -> Any:
    """A move without a seat may be anyone's, so its sender gets what a spectator could list."""
    if seat is not None:
        return table.ask("view", state=state, seat=seat)["legal_moves"]
    return table.referee.legal_moves(table.ask("view", state=state)["state"])


@check
def the_moves_beside_a_refusal_tell_nothing_that_the_movers_view_does_not(
    table: Table, turns: Turns
) -> None:
    """In every position and for every seat: a secret may show only in a rare one."""
    dice = random.Random(len(turns))
    kinds = {(move["type"], move.get("seat")): move for turn in turns for move in turn.listed}
    for turn in turns:
        # A state that lacks a field takes another path.
        lacking = dice.choice([name for name in turn.state if placed({name: turn.state[name]})])
        thin = {name: value for name, value in turn.state.items() if name != lacking}
        unlisted = [move for move in kinds.values() if move not in turn.listed]
        for seat, move in {move.get("seat"): move for move in unlisted}.items():
            asked = [{"state": state, "move": move} for state in (turn.state, thin)]
            whole, partial = table.ask("batch", validate=asked)["validate"]
            if whole["result"]["legal"]:
                continue
            in_view = _moves_in_view(table, turn.state, seat)
            assert whole["result"]["legal_moves"] == in_view
            assert all(each in in_view for each in partial.get("result", {}).get("legal_moves", ()))


@check
def a_move_is_listed_exactly_when_validate_accepts_it(table: Table, turns: Turns) -> None:
    dice = random.Random(len(turns))
    everything = [move for turn in turns for move in turn.listed]
    for turn in turns:
        listed = turn.listed
        sample = dice.sample(listed, min(6, len(listed)))
        assert _validated(table, turn.state, sample) == [{"legal": True}] * len(sample)
        others = [*near_misses(turn.state, listed, dice, 5), *dice.choices(everything, k=4)]
        unlisted = list({str(move): move for move in others if move not in listed}.values())
        for move, answer in zip(unlisted, _validated(table, turn.state, unlisted), strict=True):
            if not answer["legal"]:
                assert answer["legal_moves"] == _moves_in_view(table, turn.state, move.get("seat"))
                continue
            effect = _effect(table, turn.state, move)
            spelling = effect in _listed_effects(table, turn.state, listed, move["type"])
            assert spelling, f"{move} is accepted, but is no spelling of a listed move"


@check
def no_card_is_lost_or_doubled(table: Table, turns: Turns) -> None:
    dealt = Counter(table.lying_in(turns[0].state))
    assert set(dealt.values()) == {1}
    for turn in turns:
        lying = Counter(table.lying_in(turn.reply["state"]))
        assert lying == dealt, f"lost: {[*dealt - lying]}, new or doubled: {[*lying - dealt]}"


@check
def every_position_has_a_legal_move_or_is_over(_table: Table, turns: Turns) -> None:
    assert all(turn.legal for turn in turns)
    assert turns[-1].reply["legal_moves"] == []


@check
def a_view_gives_its_seat_the_same_moves_as_the_full_state(table: Table, turns: Turns) -> None:
    for index, turn in enumerate(turns):
        state, views = turn.reply["state"], turn.reply["views"]
        seat = index % len(views)
        assert table.ask("view", state=state, seat=seat) == views[seat]
        for seat, view in enumerate(views):
            for kind in ("legal_moves", "optional_moves"):
                full = [move for move in turn.reply[kind] if move.get("seat", seat) == seat]
                assert view[kind] == [move for move in full if move in view[kind]]
                for move in (move for move in full if move not in view[kind]):
                    code, pointers = table.referee.problem(
                        "validate", state=view["state"], move=move
                    )
                    assert code == "missing_information"
                    assert f"/state/hands/{seat}" not in pointers


@check
def a_damaged_state_is_refused_or_leads_to_one_that_is_accepted(table: Table, turns: Turns) -> None:
    dice = random.Random(len(turns))
    for turn in turns:
        state = damaged(turn.state, dice.choice(turns).reply["state"], dice)
        asked: list[tuple[str, Json]] = [
            ("legal-moves", {}),
            ("validate", {"move": dice.choice(turns).move}),
            ("deal", {}),
            ("apply", {"move": turn.move, "views": True}),
        ]
        for operation, body in asked:
            reply = table.referee.post(operation, state=state, **body)
            assert reply.status in (200, 400, 422), (operation, state, body)
            if reply.status == 200 and "state" in reply.json:
                again = table.referee.post("view", state=reply.json["state"])
                assert again.status == 200, (again.json, state, body)
