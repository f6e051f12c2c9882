"""`replay`: a list of moves, checked in order."""

from functools import partial
from typing import Any

from cardref import limits
from cardref.engine.pacing import paced
from cardref.schema import shared
from cardref.schema.fields import Count, Flag, ListOf, required
from cardref.schema.objects import Object
from cardref.serving.operation import Answer, Body, Caller, Operation
from cardref.serving.reply_size import ReplySize, fragment
from cardref.serving.served_game import ServedGame
from cardref.values import updated

_FEW_FOULS = 500


def operation(game: ServedGame) -> Operation:
    fields = game.fields
    moves = ListOf(
        fields.any_move, "The moves, in order.", limits.REPLAY_MOVES, iterate=paced, required=True
    )
    asked = {
        "state": fields.whole_state,
        "moves": moves,
        "claimed": fields.claimed,
        "names": shared.NAMES,
        "list_moves": Flag("True to get the moves that can follow."),
        "steps": Flag("True to get what each move caused."),
        "states": Flag("True to get `steps`, each with the position after its move."),
        **fields.views_wanted,
    }
    after = fields.state.copy_with(doc="With `states`: the position afterwards.", required=False)
    caused = {"events": fields.events, "state": after}
    step = fields.part("Step", "What one move of a replay caused.", caused)
    if_asked = {
        **{
            name: each.copy_with(doc=f"With `list_moves`. {each.doc}", required=False)
            for name, each in fields.move_lists.items()
        },
        **fields.views,
        "steps": ListOf(Object(step), "If asked for: one for each move that took effect."),
    }
    answer = {
        "legal": Flag("Whether every move that was judged is legal."),
        "moves_applied": Count("How many moves took effect, fouls included."),
        "violations": ListOf(
            Object(shared.REPLAY_VIOLATION), "Each foul, and the refusal that stopped it."
        ),
        "state": fields.state.copy_with(doc="The position after the moves that took effect."),
        "score": Object(fields.score, "The score, if these moves ended a hand.", nullable=True),
        "row": fields.row,
    }
    return Operation(
        name="replay",
        summary="Check a list of moves",
        description="Applies the moves in order, carrying on past fouls, up to the first that is "
        "refused.",
        request=fields.request("Replay", asked),
        reply=fields.reply("Replay", {**required(answer), **if_asked, **shared.CLAIM_CHECK}),
        answer=partial(_within_bounds, game.asking(game.referee.replay)),
        example=game.examples["replay"],
    )


def _within_bounds(answer: Answer, body: Body, caller: Caller) -> Any:
    """Thousands of states, or of fouls with long names, could fill a far larger reply.

    So they are written here, with pauses. They are counted first, while they are still values.
    """
    replayed = answer(body, caller)
    if caller.count_violation:
        for violation in paced(replayed.violations):
            caller.count_violation(violation.code)
    if len(replayed.violations) <= _FEW_FOULS and not body.get("states"):
        return replayed
    size = ReplySize(caller.language)
    by_move = {"violations": {each.at: each for each in replayed.violations}}
    if "steps" in vars(replayed):
        by_move["steps"] = dict(enumerate(replayed.steps))
    written: dict[str, list[object]] = {name: [] for name in by_move}
    for at in paced(range(replayed.moves_applied + 1)):  # the last is a refused move, if any
        for name, parts in by_move.items():
            if at in parts:
                written[name].append(fragment(size.add(parts[at], f"/moves/{at}")))
    return updated(replayed, **written) if caller.wants_json else replayed
