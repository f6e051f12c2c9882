"""A sample could be the true state, and no advice hangs on a card that the seat cannot know."""

import random

from cardref.testing.client import Json
from cardref.testing.playouts import Turns
from cardref.testing.table import Table, check


@check
def a_sample_has_the_seats_own_view_and_is_a_whole_state(table: Table, turns: Turns) -> None:
    dice = random.Random(len(turns))
    for turn in turns[dice.randrange(3) :: 3] if table.has("sample") else ():
        seat = dice.randrange(len(turn.reply["views"]))
        view = table.ask("view", state=turn.state, seat=seat)
        asked = {"seat": seat, "count": 2, "seed": "sample"}
        answer = table.ask("sample", state=turn.state, **asked)
        assert answer == table.ask("sample", state=view["state"], **asked)
        for state in answer["states"]:
            assert "??" not in str(state)
            assert table.ask("view", state=state, seat=seat) == view


@check
def a_sample_has_a_legal_past(table: Table, turns: Turns) -> None:
    """With the played cards back in its hands, the judge accepts each of them again."""
    plays = [at for at, turn in enumerate(turns[:-1]) if turn.move["type"] == "play"]
    is_fair = all(turn.reply["legal"] for turn in turns)
    if not (plays and is_fair and table.has("sample") and table.has("remaining-tricks")):
        return
    dice, first = random.Random(len(turns)), turns[plays[0]].state
    for end in dice.sample(plays, min(len(plays), 4)):
        moves = [turn.move for turn in turns[plays[0] : end + 1]]
        asked = {"seat": dice.randrange(len(first["hands"])), "count": 3, "seed": "past"}
        for state in table.ask("sample", state=turns[end].reply["state"], **asked)["states"]:
            hidden: Json = {name: state[name] for name in table.may_hide if name in state}
            hands = [
                [*hand, *(m["card"] for m in moves if m["type"] == "play" and m["seat"] == seat)]
                for seat, hand in enumerate(state["hands"])
            ]
            replayed = table.ask("replay", state=first | hidden | {"hands": hands}, moves=moves)
            assert replayed["legal"], replayed["violations"]


@check
def an_analysis_is_of_listed_moves_and_uses_no_secret(table: Table, turns: Turns) -> None:
    if not table.has("analyse"):
        return
    turn = random.Random(len(turns)).choice(turns)
    seat = turn.legal[0]["seat"]
    view = table.ask("view", state=turn.state, seat=seat)
    answer = table.ask("analyse", state=turn.state, seat=seat, effort=1)
    table.contract.check_reply(f"/v1/{table.referee.game}/analyse", answer)
    values = [each["value"] for each in answer["moves"]]
    assert values == sorted(values, reverse=True)
    listed = view["legal_moves"] + view["optional_moves"]
    assert [each["move"] for each in answer["moves"] if each["move"] not in listed] == []
    (other,) = table.ask("sample", state=turn.state, seat=seat, seed="other")["states"]
    assert table.ask("analyse", state=other, seat=seat, effort=1) == answer
    suggested = table.ask("suggest", state=view["state"], seat=seat, effort=1)["move"]
    assert suggested == answer["moves"][0]["move"]
