"""Nobody is told of a card that he may not know."""

import json
import random
from collections.abc import Iterator
from typing import Any

from cardref.testing.client import Json
from cardref.testing.knowledge import Knowledge
from cardref.testing.playouts import CARD, Moves, Turns, cards_in, messages_in, near_misses, placed
from cardref.testing.table import Table, check


@check
def a_refused_move_changes_nothing_and_names_only_cards_that_the_mover_knows(
    table: Table, turns: Turns
) -> None:
    knowledge = Knowledge(table, turns)
    dice = random.Random(len(turns))
    laws = {law["code"]: law["rule"] for law in table.referee.rulebook()["violations"]}
    for turn in turns[::2]:
        for move in near_misses(turn.state, turn.listed, dice, 2):
            reply = table.ask("apply", state=turn.state, move=move)
            if reply["legal"]:
                continue
            violation = reply["violation"]
            assert violation == table.ask("validate", state=turn.state, move=move)["violation"]
            assert laws[violation["code"]] == violation["rule"]
            known = knowledge.of(turn.state, move.get("seat")) | set(cards_in(move))
            assert set(cards_in(violation)) <= known
            assert reply["applied"] == ("penalty" in violation)
            if not reply["applied"]:
                assert (reply["state"], reply["events"]) == (turn.state, [])


def _rulings(table: Table, turns: Turns) -> Iterator[tuple[Json, Json, Json]]:
    """Moves, each with its state and `apply`'s reply: those made, and others that are tried."""
    dice = random.Random(len(turns))
    everything = [move for turn in turns for move in turn.listed]
    for turn in turns:
        yield turn.state, turn.move, turn.reply
    for turn in turns[::4]:
        for move in [*near_misses(turn.state, turn.listed, dice, 1), dice.choice(everything)]:
            yield turn.state, move, table.ask("apply", state=turn.state, move=move)


@check
def no_message_or_its_params_tell_a_secret(table: Table, turns: Turns) -> None:
    knowledge = Knowledge(table, turns)
    for state, move, reply in _rulings(table, turns):
        for each in messages_in([reply.get("violation"), reply["events"], reply.get("score")]):
            assert set(cards_in(each["params"])) <= set(cards_in(each["message"]))
        if reply["legal"]:
            continue
        violation, seat = reply["violation"], move.get("seat")
        assert set(cards_in(violation)) <= knowledge.of(state, seat) | set(cards_in(move))
        # The penalty and the events go to everyone.
        public = knowledge.of(state, None) | knowledge.of(reply["state"], None)
        assert set(cards_in([violation.get("penalty"), reply["events"]])) <= public
        # A suit or a count can be a secret too. What follows from the mover's view is none.
        seen = table.ask("view", state=state, **({} if seat is None else {"seat": seat}))["state"]
        answer = table.referee.post("validate", state=seen, move=move).json
        if answer.get("code") == "missing_information":
            assert violation["params"].keys() <= {"case", "seat"}
        else:
            assert answer["violation"] == violation


@check
def details_show_what_the_view_shows_and_no_more(table: Table, turns: Turns) -> None:
    knowledge = Knowledge(table, turns)
    if not table.describes("View", "details"):
        return
    played: dict[str, int] = {}
    for index, turn in enumerate(turns):
        played |= {e["card"]: e["seat"] for e in turn.reply["events"] if e["type"] == "card_played"}
        if index % 3 and turn is not turns[-1]:
            continue
        state = turn.reply["state"]
        seat = (
            state["turn"]
            if index % 2 and state["turn"] is not None
            else index % len(state["hands"])
        )
        view = table.ask("view", state=state, seat=seat, details=True)
        table.contract.check_reply(f"/v1/{table.referee.game}/view", view)
        details = view["details"]
        again = table.ask("view", state=view["state"], seat=seat, details=True)
        # A finished hand's score alone is worked out from the whole state.
        assert again | {"score": None} == view | {"score": None}
        # Which cards are trumps is no secret; who holds them is.
        assert set(cards_in({**details, "trumps": None})) <= knowledge.of(state, seat)
        assert set(details["to_move"]) == {move["seat"] for move in turn.reply["legal_moves"]}
        if "trick" not in details:
            continue
        held = {each["card"]: each["playable"] for each in details["hand"]}
        assert held.keys() == set(view["state"]["hands"][seat]) - {"??"}
        plays = {move["card"] for move in view["legal_moves"] if move["type"] == "play"}
        assert {card for card in held if held[card]} == plays
        on_the_table = details["trick"]["cards"] if details["trick"] else []
        assert on_the_table == [{"seat": played[card], "card": card} for card in state["trick"]]


@check
def no_view_or_event_holds_a_card_that_its_reader_may_not_know(table: Table, turns: Turns) -> None:
    knowledge = Knowledge(table, turns)
    for turn in turns:
        state = turn.reply["state"]
        spectator = table.ask("view", state=state)
        for seat, view in [(None, spectator), *enumerate(turn.reply["views"])]:
            # A finished hand's score is public, with the cards that it counts.
            assert view.get("score") in (None, turn.reply.get("score"))
            assert set(placed(view | {"score": None})) <= knowledge.of(state, seat)
        public = knowledge.of(turn.state, None) | knowledge.of(state, None)
        assert set(cards_in(turn.reply["events"])) <= public


@check
def nothing_that_a_seat_is_shown_changes_with_cards_that_it_cannot_know(
    table: Table, turns: Turns
) -> None:
    knowledge, dice = Knowledge(table, turns), random.Random(len(turns))
    for turn in turns[:-1:2]:
        seat = dice.randrange(len(turn.reply["views"]))
        known = knowledge.of(turn.state, seat) | knowledge.of(turn.reply["state"], seat)
        unknown = sorted(set(placed(turn.state)) - known - set(cards_in(turn.move)))
        for first, second in (dice.sample(unknown, 2) for _ in range(3 if unknown[1:] else 0)):
            other = _swapped(turn.state, first, second)
            # The play so far may rule the swap out, and that is no secret.
            if table.referee.post("view", state=other).status != 200:
                continue
            assert _shown(table, other, seat) == _shown(table, turn.state, seat)
            reply = table.referee.post("apply", state=other, move=turn.move).json
            if _types(reply.get("events", ())) == _types(turn.reply["events"]):
                assert reply["events"] == turn.reply["events"]


def _types(events: Moves) -> list[str]:
    """A hidden card may well bar a move, or end the hand."""
    return [each["type"] for each in events]


def _swapped(state: Json, first: str, second: str) -> Json:
    swap = {first: second, second: first}
    other = json.loads(CARD.sub(lambda card: swap.get(card[0], card[0]), json.dumps(state)))
    return {**other, "rules": state["rules"]}


def _shown(table: Table, state: Json, seat: int) -> list[Any]:
    details = {"details": True} if table.describes("View", "details") else {}
    asked = [("view", details), *([("suggest", {})] if table.has("suggest") else [])]
    return [table.referee.post(name, state=state, seat=seat, **more).json for name, more in asked]
