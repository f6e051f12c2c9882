"""`batch`: many questions about one game in a request, each answered as if it came alone."""

from collections.abc import Mapping
from functools import partial
from typing import Any, Generic, TypeVar

from cardref import limits
from cardref.engine.errors import AnswerTooLarge, NoRuling, defect
from cardref.engine.pacing import paced
from cardref.engine.replies import (
    Applied,
    DetailsT,
    EventT,
    MoveLists,
    MoveT,
    Replayed,
    ScoreT,
    StateT,
    Verdict,
    View,
)
from cardref.families.analysis.valuing import Analysis, Suggestion
from cardref.schema.fields import ListOf
from cardref.schema.objects import Object, closed, reply
from cardref.schema.shared import PROBLEM
from cardref.serving.operation import Body, Caller, Operation
from cardref.serving.reply_size import ReplySize, fragment
from cardref.serving.served_game import ServedGame
from cardref.values import Value

T = TypeVar("T")

_PROBLEM = Object(PROBLEM, "Why there is none. Its pointers start at the item.")


class Item(Value, Generic[T]):
    result: T | None = None
    problem: NoRuling | None = None


class Batch(Value, Generic[StateT, MoveT, EventT, ScoreT, DetailsT]):
    """A field for each operation that can be batched, in the games that have it."""

    legal_moves: tuple[Item[MoveLists[MoveT]], ...] = ()
    validate: tuple[Item[Verdict[MoveT]], ...] = ()
    apply: tuple[Item[Applied[StateT, MoveT, EventT, ScoreT, DetailsT]], ...] = ()
    replay: tuple[Item[Replayed[StateT, MoveT, EventT, ScoreT, DetailsT]], ...] = ()
    view: tuple[Item[View[StateT, MoveT, ScoreT, DetailsT]], ...] = ()
    score_hand: tuple[Item[ScoreT], ...] = ()
    suggest: tuple[Item[Suggestion[MoveT]], ...] = ()
    analyse: tuple[Item[Analysis[MoveT]], ...] = ()


def operation(game: ServedGame) -> Operation:
    names = {key: key.replace("_", "-") for key in Batch.declared}
    kinds = {key: game.earlier(name) for key, name in names.items() if game.has_earlier(name)}
    asked, answered = {}, {}
    for key, kind in kinds.items():
        doc = f"Bodies for `{kind.name}`."
        asked[key] = ListOf(Object(kind.record), doc, limits.BATCH_ITEMS, iterate=paced)
        item = reply(
            f"{game.prefix}Batch{kind.name.title().replace('-', '')}Item",
            "Holds either a result or a problem.",
            {
                "result": Object(kind.reply_record, f"What `{kind.name}` answers."),
                "problem": _PROBLEM,
            },
        )
        answered[key] = ListOf(Object(item), f"If `{key}` was sent: an item for each, in order.")
    return Operation(
        name="batch",
        summary="Ask many questions at once",
        description="Each item gets its own result or problem. One that breaks the schema fails "
        "the whole request.",
        request=closed(f"{game.prefix}BatchRequest", "The questions, by operation.", asked),
        reply=reply(f"{game.prefix}BatchReply", "The answers.", answered),
        answer=partial(_answer, kinds),
        example={key: [kinds[key].example] for key in ("validate", "score_hand")},
    )


def _answer(kinds: Mapping[str, Operation], body: Body, caller: Caller) -> Value:
    _require_little_work(kinds, body)
    answers: dict[str, tuple[object, ...]] = {}
    moves, size = 0, ReplySize(caller.language)
    for key, questions in body.items():
        items: list[object] = []
        run = kinds[key].run
        for question in paced(questions):
            pointer = f"/{key}/{len(items)}"
            item: dict[str, Any]
            try:
                item = {"result": (result := run(question, caller))}
                moves += _moves_in(result)
            except NoRuling as problem:
                item = {"problem": problem.with_traceback(None)}
            if moves > limits.REPLY_MOVES:
                raise AnswerTooLarge(defect(pointer, "too_many_moves", most=limits.REPLY_MOVES))
            written = size.add(item, pointer)
            items.append(fragment(written) if caller.wants_json else Item.of(item))
        answers[key] = tuple(items)
    return Batch.of(answers)


def _require_little_work(kinds: Mapping[str, Operation], body: Body) -> None:
    left = limits.BATCH_EFFORT
    for key, questions in body.items():
        for at, work in enumerate(map(each, questions) if (each := kinds[key].work) else ()):
            if (left := left - work) < 0:
                fits = tuple(limits.BATCH_EFFORT // effort for effort in limits.EFFORT_SHARES[1:])
                raise AnswerTooLarge(defect(f"/{key}/{at}", "too_much_effort", fits=fits))


def _moves_in(result: Value) -> int:
    own = result.__dict__
    listed = len(own.get("legal_moves", ())) + len(own.get("optional_moves", ()))
    return listed + sum(map(_moves_in, own["views"])) if "views" in own else listed
