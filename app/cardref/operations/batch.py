"""`batch`: many questions about one game in a request, each answered as if it came alone."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from cardref import limits
from cardref.engine.errors import AnswerTooLarge, NoRuling
from cardref.engine.pacing import paced
from cardref.schema import writing
from cardref.schema.description import Body, Operation
from cardref.schema.fields import ListOf
from cardref.schema.records import Object, closed, reply
from cardref.schema.shared import PROBLEM
from cardref.web.problems import Problem

_BATCHED = ("legal-moves", "validate", "apply", "replay", "view", "score-hand")
_PROBLEM = Object(PROBLEM, "Why there is none. Its pointers start at the item.")


def batch_operation(title: str, general: Mapping[str, Operation]) -> Operation:
    kinds = {name.replace("-", "_"): general[name] for name in _BATCHED}
    asked, answered = {}, {}
    for key, operation in kinds.items():
        name = operation.name
        asked[key] = ListOf(Object(operation.record), f"Bodies for `{name}`.", limits.BATCH_ITEMS)
        item = reply(
            f"{title}Batch{name.title().replace('-', '')}Item",
            "Holds either a result or a problem.",
            {"result": Object(operation.reply, f"What `{name}` answers."), "problem": _PROBLEM},
        )
        answered[key] = ListOf(Object(item), f"If `{key}` was sent: an item for each, in order.")
    return Operation(
        name="batch",
        summary="Ask many questions at once",
        description="Each item gets its own result or problem. One that breaks the schema fails "
        "the whole request.",
        request=closed(f"{title}BatchRequest", "The questions, by operation.", asked),
        reply=reply(f"{title}BatchReply", "The answers.", answered),
        answer=partial(_answer, kinds),
        example={key: [kinds[key].example] for key in ("validate", "score_hand")},
    )


def _answer(kinds: Mapping[str, Operation], body: Body) -> Body:
    answers: dict[str, list[object]] = {}
    written, moves = writing.LongReply(), 0
    for key, questions in body.items():
        items = answers[key] = []
        for question in paced(questions):
            pointer = f"/{key}/{len(items)}"
            try:
                result = kinds[key].answer(question)
            except NoRuling as error:
                items.append(written.part({"problem": Problem.of(error).body()}, pointer))
                continue
            moves += _moves_in(result)
            if moves > limits.REPLY_MOVES:
                message = f"From here on the reply would list over {limits.REPLY_MOVES} moves."
                raise AnswerTooLarge.at(pointer, "too_many_moves", message)
            items.append(written.part({"result": result}, pointer))
    return answers


def _moves_in(result: Any) -> int:
    listed = len(result.get("legal_moves", ())) + len(result.get("optional_moves", ()))
    if "views" in result:
        listed += sum(map(_moves_in, result["views"]))
    return listed
