"""The operations agree with each other, and with the contract."""

import random

from cardref.testing.client import Json
from cardref.testing.playouts import Turns
from cardref.testing.rows import assert_scores_as_played
from cardref.testing.table import Table, check


@check
def replay_equals_apply_step_by_step(table: Table, turns: Turns) -> None:
    for count in {0, 1, len(turns) // 3, len(turns) - 1, len(turns)}:
        done = turns[:count]
        moves = [turn.move for turn in done]
        replayed = table.ask("replay", state=turns[0].state, moves=moves, steps=True)
        fouls = [
            {"at": at, **t.reply["violation"]} for at, t in enumerate(done) if not t.reply["legal"]
        ]
        assert replayed == {
            "legal": not fouls,
            "moves_applied": count,
            "violations": fouls,
            "state": done[-1].reply["state"] if done else turns[0].state,
            "score": done[-1].reply.get("score") if done else None,
            "row": done[-1].reply["row"] if done else None,
            "steps": [{"events": turn.reply["events"]} for turn in done],
        }


@check
def deal_and_replay_give_the_moves_and_views_that_apply_gives(table: Table, turns: Turns) -> None:
    shown = ("legal_moves", "optional_moves", "views")
    middle = turns[len(turns) // 2]
    asked = {"state": middle.state, "moves": [middle.move], "list_moves": True, "views": True}
    replayed = table.ask("replay", **asked)
    assert [replayed[name] for name in shown] == [middle.reply[name] for name in shown]
    dealt = table.ask("deal", rules=middle.state["rules"], seed="shown", views=True)
    unmoved = table.ask("replay", **{**asked, "state": dealt["state"], "moves": []})
    assert [dealt[name] for name in shown] == [unmoved[name] for name in shown]


@check
def a_spectators_view_comes_with_a_reply_that_asks_for_it(table: Table, turns: Turns) -> None:
    for turn in (turns[len(turns) // 2], turns[-1]):
        asked = {"state": turn.state, "spectator": True}
        names = list("ABCDEFGHIJ")[: len(turn.reply["views"])]
        for reply in (
            table.ask("apply", **asked, move=turn.move),
            table.ask("replay", **asked, moves=[turn.move]),
            table.ask("deal", rules=turn.state["rules"], seed="seen", spectator=True, names=names),
        ):
            assert reply["spectator"] == table.ask("view", state=reply["state"])
            assert "views" not in reply
        assert "spectator" not in turn.reply


@check
def a_view_has_the_score_of_a_finished_hand_and_of_no_other(table: Table, turns: Turns) -> None:
    if not table.describes("View", "score"):
        return
    for turn in turns:
        for view in turn.reply["views"]:
            assert view.get("score", "none") == turn.reply.get("score", "none")
    last = turns[-1].reply
    assert table.ask("view", state=last["state"])["score"] == last["score"]


@check
def a_returned_state_is_accepted_unchanged(table: Table, turns: Turns) -> None:
    for index, turn in enumerate(turns):
        views = turn.reply["views"]
        for state in (turn.reply["state"], views[index % len(views)]["state"]):
            assert table.ask("replay", state=state, moves=[])["state"] == state


@check
def the_lines_of_a_score_add_up(_table: Table, turns: Turns) -> None:
    score = turns[-1].reply["score"]
    if score is None:
        return
    points, lines = score.get("seat_points") or score["points"], score["lines"]
    if isinstance(points, int):
        assert sum(line["points"] for line in lines) == points
    else:
        sides = range(len(points))
        assert [sum(x["points"] for x in lines if x["side"] == side) for side in sides] == points


@check
def a_row_scores_on_a_sheet_as_its_hand_did_in_play(table: Table, turns: Turns) -> None:
    assert [turn.reply["row"] for turn in turns[:-1]] == [None] * (len(turns) - 1)
    played = assert_scores_as_played(table, turns[0].state, [turn.move for turn in turns])
    assert played["row"] == turns[-1].reply["row"]


@check
def verify_agrees_with_the_hand_that_apply_played(table: Table, turns: Turns) -> None:
    game, first, last = table.referee.game, turns[0].state, turns[-1].reply
    if not table.has("verify"):
        return
    title = table.contract.title(game)
    heading, deal, claim = (
        table.contract.schema(title + name)["properties"].keys()
        for name in ("VerifyRequest", "PlayedDeal", "GameClaim")
    )
    answer = table.ask(
        "verify",
        **{name: first[name] for name in heading & first.keys()},
        deals=[
            {name: first[name] for name in deal & first.keys()} | {"moves": [t.move for t in turns]}
        ],
        claimed={name: last["state"][name] for name in claim & first.keys()},
    )
    table.contract.check_reply(f"/v1/{game}/verify", answer)
    assert (answer["legal"], answer["agrees"]) == (all(t.reply["legal"] for t in turns), True)
    assert [(each["moves_applied"], each["score"]) for each in answer["deals"]] == [
        (len(turns), last["score"])
    ]


@check
def replies_hold_only_what_the_contract_describes(table: Table, turns: Turns) -> None:
    game = table.referee.game
    for turn in turns:
        table.contract.check_reply(f"/v1/{game}/apply", turn.reply)


@check
def a_batch_gives_the_same_answers_as_its_questions_asked_singly(
    table: Table, turns: Turns
) -> None:
    dice = random.Random(len(turns))
    states = [*(turn.state for turn in dice.choices(turns, k=4)), {}]
    moves = [turn.move for turn in turns]
    questions: dict[str, list[Json]] = {
        "legal_moves": [{"state": state} for state in states],
        "validate": [{"state": state, "move": dice.choice(moves)} for state in states],
        "apply": [{"state": t.state, "move": t.move, "views": True} for t in turns[-2:]],
        "replay": [{"state": state, "moves": moves} for state in (turns[0].state, states[0])],
        "view": [{"state": state, "seat": dice.choice([0, 1, 9])} for state in states],
    }
    singly = {
        key: [table.referee.post(key.replace("_", "-"), **body) for body in bodies]
        for key, bodies in questions.items()
    }
    answer = table.ask("batch", **questions)
    table.contract.check_reply(f"/v1/{table.referee.game}/batch", answer)
    assert answer == {
        key: [{"result" if reply.status == 200 else "problem": reply.json} for reply in replies]
        for key, replies in singly.items()
    }
