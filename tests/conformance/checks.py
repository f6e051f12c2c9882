"""What must hold in every game. Each check takes a `Table` and one hand's turns."""

import random
from collections import Counter

from tests.conformance.damage import damaged
from tests.conformance.knowledge import Knowledge
from tests.conformance.playouts import cards_in, messages_in, near_misses
from tests.conformance.rows import assert_scores_as_played

CHECKS = []


class Table:
    """A game under test, on some application."""

    def __init__(self, referee, contract):
        self.referee, self.contract = referee, contract
        self.ask, self.title = referee.ask, contract.title(referee.game)
        self.knowledge = Knowledge(referee, contract)


def check(function):
    CHECKS.append(function)
    return function


def _placed(value):
    """The cards in a state or a view, leaving out those that its rules merely name."""
    if "state" in value:
        value = {**value, "state": {**value["state"], "rules": None}}
    return cards_in({**value, "rules": None})


def _effect(table, state, move):
    """Where a move leads, ignoring the order in which cards are held."""
    after = table.ask("apply", state=state, move=move)["state"]
    return {
        name: [sorted(hand) for hand in value] if name == "hands" else value
        for name, value in after.items()
    } | {"skat": sorted(after.get("skat", ()))}


def _listed_effects(table, state, listed, kind):
    """Where the listed moves of a kind lead. One may take the first listed move as made."""
    if not any(move["type"] == kind for move in listed):
        reply = table.ask("apply", state=state, move=listed[0])
        state, listed = reply["state"], reply["legal_moves"]
    return (_effect(table, state, move) for move in listed if move["type"] == kind)


def _validated(table, state, moves):
    """In a batch, which is quicker. Another check holds it to the answers of single questions."""
    answer = table.ask("batch", validate=[{"state": state, "move": move} for move in moves])
    return [item["result"] for item in answer["validate"]]


def _moves_in_view(table, state, seat):
    """A move without a seat may be anyone's, so its sender gets what a spectator could list."""
    if seat is not None:
        return table.ask("view", state=state, seat=seat)["legal_moves"]
    return table.referee.legal_moves(table.ask("view", state=state)["state"])


@check
def the_moves_beside_a_refusal_tell_nothing_that_the_movers_view_does_not(table, turns):
    """In every position and for every seat: a secret may show only in a rare one."""
    dice = random.Random(len(turns))
    kinds = {(move["type"], move.get("seat")): move for turn in turns for move in turn.listed}
    for turn in turns:
        # A state that lacks a field takes another path.
        lacking = dice.choice([name for name in turn.state if _placed({name: turn.state[name]})])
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
def a_move_is_listed_exactly_when_validate_accepts_it(table, turns):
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
def a_refused_move_changes_nothing_and_names_only_cards_that_the_mover_knows(table, turns):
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
            known = table.knowledge.of(turn.state, move.get("seat")) | set(cards_in(move))
            assert set(cards_in(violation)) <= known
            assert reply["applied"] == ("penalty" in violation)
            if not reply["applied"]:
                assert (reply["state"], reply["events"]) == (turn.state, [])


def _rulings(table, turns):
    """Moves, each with its state and `apply`'s reply: those made, and others that are tried."""
    dice = random.Random(len(turns))
    everything = [move for turn in turns for move in turn.listed]
    for turn in turns:
        yield turn.state, turn.move, turn.reply
    for turn in turns[::4]:
        for move in [*near_misses(turn.state, turn.listed, dice, 1), dice.choice(everything)]:
            yield turn.state, move, table.ask("apply", state=turn.state, move=move)


@check
def no_message_or_its_params_tell_a_secret(table, turns):
    for state, move, reply in _rulings(table, turns):
        for each in messages_in([reply.get("violation"), reply["events"], reply.get("score")]):
            assert set(cards_in(each["params"])) <= set(cards_in(each["message"]))
        if reply["legal"]:
            continue
        violation, seat = reply["violation"], move.get("seat")
        assert set(cards_in(violation)) <= table.knowledge.of(state, seat) | set(cards_in(move))
        # The penalty and the events go to everyone.
        public = table.knowledge.of(state, None) | table.knowledge.of(reply["state"], None)
        assert set(cards_in([violation.get("penalty"), reply["events"]])) <= public
        # A suit or a count can be a secret too. What follows from the mover's view is none.
        seen = table.ask("view", state=state, **({} if seat is None else {"seat": seat}))["state"]
        answer = table.referee.post("validate", state=seen, move=move).json
        if answer.get("code") == "missing_information":
            assert violation["params"].keys() <= {"case", "seat"}
        else:
            assert answer["violation"] == violation


@check
def no_card_is_lost_or_doubled(_table, turns):
    dealt = Counter(_placed(turns[0].state))
    assert set(dealt.values()) == {1}
    for turn in turns:
        assert Counter(_placed(turn.reply["state"])) == dealt


@check
def every_position_has_a_legal_move_or_is_over(_table, turns):
    assert all(turn.legal for turn in turns)
    assert turns[-1].reply["legal_moves"] == []


@check
def replay_equals_apply_step_by_step(table, turns):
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
def deal_and_replay_give_the_moves_and_views_that_apply_gives(table, turns):
    shown = ("legal_moves", "optional_moves", "views")
    middle = turns[len(turns) // 2]
    asked = {"state": middle.state, "moves": [middle.move], "list_moves": True, "views": True}
    replayed = table.ask("replay", **asked)
    assert [replayed[name] for name in shown] == [middle.reply[name] for name in shown]
    dealt = table.ask("deal", rules=middle.state["rules"], seed="shown", views=True)
    unmoved = table.ask("replay", **{**asked, "state": dealt["state"], "moves": []})
    assert [dealt[name] for name in shown] == [unmoved[name] for name in shown]


@check
def a_spectators_view_comes_with_a_reply_that_asks_for_it(table, turns):
    for turn in (turns[len(turns) // 2], turns[-1]):
        asked = {"state": turn.state, "spectator": True}
        names = list("ABCDEF")[: len(turn.reply["views"])]
        for reply in (
            table.ask("apply", **asked, move=turn.move),
            table.ask("replay", **asked, moves=[turn.move]),
            table.ask("deal", rules=turn.state["rules"], seed="seen", spectator=True, names=names),
        ):
            assert reply["spectator"] == table.ask("view", state=reply["state"])
            assert "views" not in reply
        assert "spectator" not in turn.reply


@check
def a_view_has_the_score_of_a_finished_hand_and_of_no_other(table, turns):
    if "score" not in table.contract.schema(table.title + "View")["properties"]:
        return
    for turn in turns:
        for view in turn.reply["views"]:
            assert view.get("score", "none") == turn.reply.get("score", "none")
    last = turns[-1].reply
    assert table.ask("view", state=last["state"])["score"] == last["score"]


@check
def details_show_what_the_view_shows_and_no_more(table, turns):
    if "details" not in table.contract.schema(table.title + "View")["properties"]:
        return
    played = {}
    for index, turn in enumerate(turns):
        played |= {e["card"]: e["seat"] for e in turn.reply["events"] if e["type"] == "card_played"}
        if index % 3 and turn is not turns[-1]:
            continue
        state = turn.reply["state"]
        seat = state["turn"] if index % 2 and state["turn"] is not None else index % 3
        view = table.ask("view", state=state, seat=seat, details=True)
        table.contract.check_reply(f"/v1/{table.referee.game}/view", view)
        details = view["details"]
        again = table.ask("view", state=view["state"], seat=seat, details=True)
        # A finished hand's score alone is worked out from the whole state.
        assert again | {"score": None} == view | {"score": None}
        # Which cards are trumps is no secret; who holds them is.
        assert set(cards_in({**details, "trumps": None})) <= table.knowledge.of(state, seat)
        held = {each["card"]: each["playable"] for each in details["hand"]}
        assert held.keys() == set(view["state"]["hands"][seat]) - {"??"}
        plays = {move["card"] for move in view["legal_moves"] if move["type"] == "play"}
        assert {card for card in held if held[card]} == plays
        assert set(details["to_move"]) == {move["seat"] for move in turn.reply["legal_moves"]}
        on_the_table = details["trick"]["cards"] if details["trick"] else []
        assert on_the_table == [{"seat": played[card], "card": card} for card in state["trick"]]


@check
def a_returned_state_is_accepted_unchanged(table, turns):
    for index, turn in enumerate(turns):
        views = turn.reply["views"]
        for state in (turn.reply["state"], views[index % len(views)]["state"]):
            assert table.ask("replay", state=state, moves=[])["state"] == state


@check
def no_view_or_event_holds_a_card_that_its_reader_may_not_know(table, turns):
    for turn in turns:
        state = turn.reply["state"]
        spectator = table.ask("view", state=state)
        for seat, view in [(None, spectator), *enumerate(turn.reply["views"])]:
            # A finished hand's score is public, with the cards that it counts.
            assert view.get("score") in (None, turn.reply.get("score"))
            assert set(_placed(view | {"score": None})) <= table.knowledge.of(state, seat)
        public = table.knowledge.of(turn.state, None) | table.knowledge.of(state, None)
        assert set(cards_in(turn.reply["events"])) <= public


@check
def a_view_gives_its_seat_the_same_moves_as_the_full_state(table, turns):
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
def the_lines_of_a_score_add_up(_table, turns):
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
def a_row_scores_on_a_sheet_as_its_hand_did_in_play(table, turns):
    assert [turn.reply["row"] for turn in turns[:-1]] == [None] * (len(turns) - 1)
    played = assert_scores_as_played(table, turns[0].state, [turn.move for turn in turns])
    assert played["row"] == turns[-1].reply["row"]


@check
def verify_agrees_with_the_hand_that_apply_played(table, turns):
    game, first, last = table.referee.game, turns[0].state, turns[-1].reply
    if f"/v1/{game}/verify" not in table.contract.document["paths"]:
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
def replies_hold_only_what_the_contract_describes(table, turns):
    game = table.referee.game
    for turn in turns:
        table.contract.check_reply(f"/v1/{game}/apply", turn.reply)


@check
def a_batch_gives_the_same_answers_as_its_questions_asked_singly(table, turns):
    dice = random.Random(len(turns))
    states = [*(turn.state for turn in dice.choices(turns, k=4)), {}]
    moves = [turn.move for turn in turns]
    questions = {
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


@check
def a_damaged_state_is_refused_or_leads_to_one_that_is_accepted(table, turns):
    dice = random.Random(len(turns))
    for turn in turns:
        state = damaged(turn.state, dice.choice(turns).reply["state"], dice)
        for operation, body in [
            ("legal-moves", {}),
            ("validate", {"move": dice.choice(turns).move}),
            ("deal", {}),
            ("apply", {"move": turn.move, "views": True}),
        ]:
            reply = table.referee.post(operation, state=state, **body)
            assert reply.status in (200, 400, 422), (operation, state, body)
            if reply.status == 200 and "state" in reply.json:
                again = table.referee.post("view", state=reply.json["state"])
                assert again.status == 200, (again.json, state, body)
