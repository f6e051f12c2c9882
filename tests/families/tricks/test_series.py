"""`verify`: whole games that `apply` played, and the same with one thing changed."""

from copy import deepcopy
from functools import cache

import pytest

import cardref
from cardref.engine.pacing import pause_hook
from cardref.testing.playouts import play_hands
from tests.games.skat.positions import ALL_PASS, DEAL, WIN, calls, concede, declare, picked, skat
from tests.support.client import Referee, client
from tests.support.notation import cards, play

spades = Referee("spades")
TALLIES = ("scores", "bags", "sets", "hands_played", "outcome")
GAMES = {
    "spades": ("spades", {"max_hands": 3, "losing_score": 0, "tie": "draw"}, 3),
    "spades, three alone": ("spades", {"seating": "solo", "players": 3, "hand_size": 4}, 5),
    "skat": ("skat", {}, 6),
    "skat in the pub": ("skat", {"preset": "pub"}, 6),
}
EVERY_GAME = pytest.mark.parametrize("name", GAMES)


@cache
def _played(name):
    game, rules, count = GAMES[name]
    hands = play_hands(Referee(game), rules, "series", count)
    assert len(hands) == count
    ends = [turns[-1].reply for turns in hands]
    if game == "spades":
        heading, totals = {}, [{name: end["state"][name] for name in TALLIES} for end in ends]
        final = totals[-1]
    else:
        heading = {"games": count}
        rows = [end["row"] for end in ends]
        kept = skat.ask("score-game", rules=rules, names=list("ABC"), sheet=rows, **heading)
        totals = [{"totals": row["totals"]} for row in kept["rows"]]
        final = {**totals[-1], "outcome": kept["outcome"]}
    deals = [
        {
            "seed": f"series/{index}",
            "moves": [turn.move for turn in turns],
            "claimed": totals[index],
        }
        for index, turns in enumerate(hands)
    ]
    return {"rules": rules, **heading, "deals": deals, "claimed": final}, ends


def played(name):
    """The referee, and a body with the figures that `apply` and `score-game` gave."""
    return Referee(GAMES[name][0]), deepcopy(_played(name)[0])


def verdict(answer):
    return picked(answer, "legal", "agrees", "first_wrong_deal")


def faults(answer):
    return [[picked(each, "code", "at") for each in deal["violations"]] for deal in answer["deals"]]


def pointers(answer):
    return [each["pointer"] for each in answer["discrepancies"]]


@EVERY_GAME
def test_it_agrees_with_a_game_that_apply_played(name):
    referee, body = played(name)
    answer = referee.ask("verify", **body)
    assert verdict(answer) == (True, True, None)
    assert {figure: answer[figure] for figure in body["claimed"]} == body["claimed"]
    assert answer["deals"] == [
        {
            "legal": True,
            "moves_applied": len(deal["moves"]),
            "violations": [],
            "score": end["score"],
        }
        for deal, end in zip(body["deals"], _played(name)[1], strict=True)
    ]


@EVERY_GAME
def test_it_finds_the_deal_in_which_a_move_was_changed_and_stops_there(name):
    for index in range(GAMES[name][2]):
        referee, body = played(name)
        moves = body["deals"][index]["moves"]
        moves[-1]["seat"] = (moves[-1]["seat"] + 1) % 3
        answer = referee.ask("verify", **body)
        assert verdict(answer) == (False, False, index)
        assert faults(answer) == [*[[]] * index, [("not_your_turn", len(moves) - 1)]]


@EVERY_GAME
def test_it_finds_the_deal_whose_seed_was_changed(name):
    deals = enumerate(played(name)[1]["deals"])
    with_cards = [index for index, deal in deals if deal["moves"][-1]["type"] == "play"]
    assert len(with_cards) > 2
    for index in with_cards:
        referee, body = played(name)
        body["dealer"] = referee.ask("deal", rules=body["rules"], seed="series/0")["state"][
            "dealer"
        ]
        body["deals"][index]["seed"] = "another"
        assert verdict(referee.ask("verify", **body)) == (False, False, index)


@EVERY_GAME
def test_it_finds_the_deal_whose_total_was_changed_and_goes_on(name):
    for index in range(GAMES[name][2]):
        referee, body = played(name)
        claimed = body["deals"][index]["claimed"]
        figure = next(iter(claimed))
        body["deals"][index]["claimed"] = {figure: [claimed[figure][0] + 1, *claimed[figure][1:]]}
        answer = referee.ask("verify", **body)
        assert verdict(answer) == (True, False, index)
        assert pointers(answer) == [f"/deals/{index}/claimed/{figure}/0"]
        assert len(answer["deals"]) == len(body["deals"])


@EVERY_GAME
def test_a_wrong_outcome_is_no_deals_fault(name):
    referee, body = played(name)
    reason = "games" if referee.game == "skat" else "target"
    answer = referee.ask(
        "verify", **body | {"claimed": {"outcome": {"winners": [9], "reason": reason}}}
    )
    assert verdict(answer) == (True, False, None)
    assert pointers(answer)[0].startswith("/claimed/outcome")


@EVERY_GAME
def test_only_the_last_deal_may_be_unfinished(name):
    referee, body = played(name)
    first, second, third = ({**deal, "claimed": {}} for deal in body["deals"][:3])
    second["moves"] = second["moves"][:2]
    going = referee.ask("verify", rules=body["rules"], deals=[first, second])
    assert (*verdict(going), going["outcome"]) == (True, True, None, None)
    broken = referee.ask("verify", rules=body["rules"], deals=[first, second, third])
    assert verdict(broken) == (False, False, 1)
    assert faults(broken) == [[], [("unfinished_deal", 2)]]


@pytest.mark.parametrize("name", ["spades", "skat"])
def test_no_deal_follows_the_end_of_the_game(name):
    referee, body = played(name)
    count = len(body["deals"])
    body["deals"] += [{"seed": "more", "moves": []}] * 2
    answer = referee.ask("verify", **body)
    assert (*verdict(answer), pointers(answer)) == (False, False, count, [])
    assert faults(answer)[count:] == [[("game_over", 0)]]
    laws = {law["code"] for law in referee.rulebook()["violations"]}
    assert laws >= {"game_over", "unfinished_deal"}


def bids(*numbers, first=0):
    return [{"type": "bid", "seat": (first + n) % 4, "bid": bid} for n, bid in enumerate(numbers)]


SHORT = {"rules": {"hand_size": 2}, "dealer": 3}
HANDS = [cards(hand) for hand in ("AC KC", "2C 2H", "3C 3H", "4C 4H")]
TRICKS = [play(n % 4, card) for n, card in enumerate(cards("AC 2C 3C 4C KC 2H 3H 4H"))]
# Side 0 makes its 2, and side 1 is set at 2.
SHORT_DEAL = {"hands": HANDS, "moves": [*bids(1, 1, 1, 1), *TRICKS]}


def test_spades_goes_on_from_its_opening_tallies():
    answer = spades.ask("verify", **SHORT, scores=[490, 100], hands_played=7, deals=[SHORT_DEAL])
    outcome = {"winners": [0], "reason": "target"}
    assert picked(answer, *TALLIES) == ([510, 80], [0, 0], [0, 1], 8, outcome)


def test_opening_tallies_that_have_ended_the_game_leave_no_deal():
    answer = spades.ask("verify", **SHORT, scores=[500, 0], deals=[SHORT_DEAL])
    assert (faults(answer), answer["scores"]) == ([[("game_over", 0)]], [500, 0])


@pytest.mark.parametrize(("moves", "scores"), [(4, [0, 0]), (12, [20, -20])])
def test_a_concession_ends_a_game_of_spades_during_a_hand_or_after_it(moves, scores):
    deal = {"hands": HANDS, "moves": [*SHORT_DEAL["moves"][:moves], *concede(0)]}
    answer = spades.ask("verify", **SHORT, deals=[deal, SHORT_DEAL])
    assert picked(answer, "scores", "outcome") == (scores, {"winners": [1], "reason": "conceded"})
    assert faults(answer) == [[], [("game_over", 0)]]


def test_the_deal_passes_to_the_left():
    answer = spades.ask("verify", **SHORT, deals=[SHORT_DEAL, SHORT_DEAL])
    assert faults(answer) == [[], [("not_your_turn", 0)]]


SKAT_CARDS = {"hands": [cards(hand) for hand in DEAL[:3]], "skat": cards(DEAL[3])}
HEARTS_HAND = [*calls("1:pass 2:pass"), declare(0, "hearts hand")]


def test_a_foul_is_not_legal_but_is_priced_and_the_game_goes_on():
    fouled = {**SKAT_CARDS, "moves": [*HEARTS_HAND, play(0, "JC"), play(1, "AS")]}
    passed = {"seed": "any", "moves": calls("2:pass 0:pass 1:pass")}
    answer = skat.ask("verify", rules={"fouls": "rule"}, dealer=2, deals=[fouled, passed])
    assert verdict(answer) == (False, True, 0)
    # With 2, game 3, hand 4, times 10; and 50 for the game.
    assert (faults(answer), answer["totals"]) == ([[("must_follow_suit", 4)], []], [90, 0, 0])


@pytest.mark.parametrize(
    "moves", [ALL_PASS, [*HEARTS_HAND, *WIN[:-1]]], ids=["passed", "unfinished"]
)
def test_points_that_are_claimed_for_a_deal_without_a_score_are_wrong(moves):
    deal = {**SKAT_CARDS, "moves": moves, "claimed": {"points": 50, "totals": [0, 0, 0]}}
    answer = skat.ask("verify", dealer=2, deals=[deal])
    assert verdict(answer) == (True, False, 0)
    assert answer["discrepancies"] == [
        {"pointer": "/deals/0/claimed/points", "claimed": 50, "actual": None}
    ]


def test_a_discard_cannot_be_hidden():
    hidden = [{"type": "pick_up", "seat": 0}, {"type": "discard", "seat": 0, "cards": ["??"] * 2}]
    answer = skat.ask("verify", dealer=2, deals=[{**SKAT_CARDS, "moves": HEARTS_HAND[:2] + hidden}])
    assert faults(answer) == [[("card_not_held", 3)]]


def test_no_deals_are_a_game_that_has_not_begun():
    assert picked(skat.ask("verify", deals=[]), "legal", "totals", "deals") == (True, [0, 0, 0], [])


ONE, TWO, THREE = SKAT_CARDS["hands"]


@pytest.mark.parametrize(
    ("deal", "code", "fields"),
    [
        ({}, "missing_information", ["seed"]),
        ({"hands": [ONE, TWO, THREE]}, "missing_information", ["skat"]),
        ({"hands": [ONE, None, THREE], "skat": None}, "missing_information", ["hands/1", "skat"]),
        (
            {**SKAT_CARDS, "hands": [ONE, TWO, ["??", *THREE[1:]]]},
            "missing_information",
            ["hands/2"],
        ),
        ({**SKAT_CARDS, "skat": ["JC", "8S"]}, "impossible_state", ["skat/0"]),
        ({**SKAT_CARDS, "hands": [ONE, TWO]}, "impossible_state", ["hands"]),
        ({"seed": "a", "skat": ["JC", "8S"]}, "conflicting_fields", ["skat"]),
        ({"seed": "a", "moves": concede(3)}, "impossible_state", ["moves/0/seat"]),
        ({"seed": "a", "bock": 8}, "invalid_request", ["bock"]),
    ],
)
def test_a_deal_that_cannot_be_checked_is_pointed_at(deal, code, fields):
    deals = [{"seed": "a", "moves": ALL_PASS}, {"moves": [], **deal}]
    due = [f"/deals/1/{field}" for field in fields]
    assert skat.problem("verify", dealer=2, deals=deals) == (code, due)


@pytest.mark.parametrize(
    ("referee", "body", "code", "pointer"),
    [
        (skat, {"deals": [{**SKAT_CARDS, "moves": []}]}, "missing_information", "/dealer"),
        (skat, {"dealer": 3}, "impossible_state", "/dealer"),
        (skat, {"games": 4}, "impossible_state", "/games"),
        (skat, {"names": list("ABCD")}, "impossible_state", "/names"),
        (spades, {"scores": [0]}, "impossible_state", "/scores"),
        (spades, {"rules": {"players": 3}}, "conflicting_rules", "/rules/players"),
    ],
)
def test_a_heading_that_cannot_be_is_pointed_at(referee, body, code, pointer):
    deals = [{"seed": "a", "moves": []}]
    assert referee.problem("verify", **{"deals": deals, **body}) == (code, [pointer])


def test_the_limit_on_moves_holds_for_the_sum():
    def deals(*counts):
        return [{"seed": "a", "moves": concede(0) * count} for count in counts]

    assert skat.ask("verify", deals=deals(10_000, 10_000))["first_wrong_deal"] == 0
    assert skat.problem("verify", deals=deals(10_000, 10_001)) == ("invalid_request", ["/deals"])
    assert skat.problem("verify", deals=deals(*[0] * 1001)) == ("invalid_request", ["/deals"])


def test_a_reply_past_the_limit_is_refused_at_the_deal_that_passes_it(monkeypatch):
    monkeypatch.setattr("cardref.limits.REPLY_BYTES", 100)
    deals = [{"seed": "a", "moves": ALL_PASS}, {"seed": "b", "moves": concede(0)}]
    assert skat.problem("verify", dealer=2, deals=deals) == ("answer_too_large", ["/deals/1"])


def test_its_messages_take_names_and_german():
    body = {**SHORT, "names": ["Ada", "Ben", "Cem", "Dee"], "deals": [SHORT_DEAL] * 2}
    (violation,) = spades.ask("verify", **body)["deals"][1]["violations"]
    assert violation["message"] == "It is Ben's turn, not Ada's."
    body = {"deals": [{"seed": "a", "moves": []}] * 2}
    reply = skat.client.post("/v1/skat/verify", body, HTTP_ACCEPT_LANGUAGE="de")
    assert reply.json["deals"][0]["violations"][0]["message"].startswith(
        "Die Züge enden beim Reizen"
    )


def test_the_library_gives_a_typed_reply_and_a_server_may_pause_after_every_move():
    (_, body), pauses = played("skat"), []
    token = pause_hook.set(lambda: pauses.append(None))
    try:
        verified = cardref.referee("skat").verify(**body)
    finally:
        pause_hook.reset(token)
    assert verified.totals == tuple(body["claimed"]["totals"])
    # Each move is read, and then ruled on.
    assert len(pauses) >= 2 * sum(deal.moves_applied for deal in verified.deals)


def test_a_game_without_deals_has_nothing_wrong():
    assert picked(spades.ask("verify", deals=[]), "legal", "agrees") == (True, True)


def test_a_deal_after_the_end_says_that_the_game_had_ended_before():
    deals = [{"seed": "a", "moves": concede(0)}, {"seed": "b", "moves": []}]
    late = spades.ask("verify", deals=deals)["deals"][1]
    assert (late["legal"], late["violations"][0]["params"]["case"]) == (False, "before_hand")


def test_a_deals_own_points_may_be_claimed():
    moves = [*calls("1:pass 2:pass"), declare(0, "null hand"), *concede(1)]
    deal = {"seed": "a", "moves": moves, "claimed": {"points": 35}}
    assert skat.ask("verify", dealer=2, deals=[deal])["agrees"]


def test_each_list_of_cards_that_a_deal_lacks_is_named():
    deal = {"skat": ["??", "??"], "moves": []}
    assert skat.missing("verify", dealer=2, deals=[deal]) == ["/deals/0/hands", "/deals/0/skat"]


def test_a_seed_beside_cards_is_a_conflict_even_without_a_dealer():
    deal = {"seed": "a", "skat": cards(DEAL[3]), "moves": []}
    assert skat.problem("verify", deals=[deal])[0] == "conflicting_fields"


def skat_deal(*moves, **heading):
    deal = {**SKAT_CARDS, "moves": [*HEARTS_HAND, *moves]}
    return skat.ask("verify", dealer=2, deals=[deal], **heading)


@pytest.mark.parametrize(
    ("rules", "moves", "fault"),
    [
        ({}, concede(1), None),
        ({}, concede(1, 2), None),
        ({}, [*WIN[:4], *concede(0, 2, 1)], None),
        ({}, [*concede(1), *[play(0, "JC")] * 3], ("wrong_phase", 4)),
        ({}, concede(1, 1), ("wrong_phase", 4)),
        ({}, concede(1, 0), ("wrong_phase", 4)),
        ({}, concede(1, 2, 2), ("wrong_phase", 5)),
        ({}, [*concede(1, 2), play(0, "JC")], ("wrong_phase", 5)),
        ({}, concede(0, 1), ("wrong_phase", 4)),
        ({"preset": "iss"}, concede(1, 2), None),
        ({"preset": "iss"}, concede(1, 2, 1), ("already_conceded", 5)),
    ],
)
def test_only_the_other_defenders_concession_may_follow_one_that_ends_the_hand(rules, moves, fault):
    answer = skat_deal(*moves, rules=rules)
    assert faults(answer) == [[fault] if fault else []]
    assert verdict(answer) == ((False, False, 0) if fault else (True, True, None))


def test_replay_still_ignores_what_follows():
    state = skat.ask("deal", dealer=2, **SKAT_CARDS)["state"]
    moves = [*HEARTS_HAND, *concede(1), *[play(0, "JC")] * 3]
    assert picked(skat.ask("replay", state=state, moves=moves), "legal", "moves_applied") == (
        True,
        4,
    )


def by_suggestion(game, rules, seed):
    """The moves of a hand in which every seat follows `suggest`."""
    referee, moves = cardref.referee(game), []
    state = referee.deal(rules=rules, seed=seed).state
    while state.phase != "over":
        moves.append(referee.suggest(state=state, seat=state.turn).move)
        state = referee.apply(state=state, move=moves[-1]).state
    return cardref.to_json(moves)


@pytest.mark.parametrize(
    ("game", "preset"), [("spades", "standard"), ("skat", "isko"), ("skat", "stammtisch")]
)
def test_the_computers_own_moves_are_legal_however_they_are_spelt(game, preset):
    for seed in "abcdef":
        moves = by_suggestion(game, {"preset": preset}, seed)
        for move in moves:
            move.get("cards", []).reverse()
            move.get("contract", {}).pop("hand", None)
        asked = {"rules": {"preset": preset}, "deals": [{"seed": seed, "moves": moves}]}
        answer = Referee(game).ask("verify", **asked, computer_seats=[0, 1, 2])
        assert verdict(answer) == (True, True, None)


@pytest.mark.parametrize(("language", "move"), [("en", "declaring"), ("de", "Spiel ansagen")])
def test_a_move_that_only_one_game_has_is_named_in_its_words(language, move):
    deal = {**SKAT_CARDS, "moves": HEARTS_HAND}
    asked = {"dealer": 2, "deals": [deal], "computer_seats": [0]}
    reply = client().post("/v1/skat/verify", asked, HTTP_ACCEPT_LANGUAGE=language)
    assert f"({move})" in reply.json["deals"][0]["violations"][0]["message"]


def test_a_win_by_making_the_computer_concede_is_not_legal():
    asked = {"dealer": 3, "deals": [{"seed": "any", "moves": concede(1)}]}
    assert spades.ask("verify", **asked)["outcome"]["winners"] == [0]
    answer = spades.ask("verify", **asked, computer_seats=[1, 2, 3], names=list("ABCD"))
    assert (*verdict(answer), answer["outcome"]) == (False, False, 0, None)
    assert faults(answer) == [[("not_the_computers_move", 0)]]
    violation = answer["deals"][0]["violations"][0]
    assert violation["params"] == {"seat": 1, "move": "concede"}
    assert violation["message"].startswith("The computer plays for B,")


@pytest.mark.parametrize("game", ["spades", "skat"])
def test_any_other_legal_move_of_the_computers_is_found(game):
    referee, moves, tried = Referee(game), by_suggestion(game, {}, "b"), set()
    state = referee.ask("deal", seed="b")["state"]
    for at, move in enumerate(moves):
        for other in [each for each in referee.legal_moves(state) if each != move][-1:]:
            deals = [{"seed": "b", "moves": [*moves[:at], other]}]
            answer = referee.ask("verify", deals=deals, computer_seats=[move["seat"]])
            assert faults(answer) == [[("not_the_computers_move", at)]]
            assert referee.ask("verify", deals=deals, computer_seats=[(move["seat"] + 1) % 3])[
                "legal"
            ]
            tried.add(move["type"])
        state = referee.after(state, move)
    assert tried >= {"bid", "play"}


def test_a_foul_of_the_computers_is_not_priced_and_a_refusal_keeps_its_code():
    def fault(move):
        deal = {**SKAT_CARDS, "moves": [*HEARTS_HAND, *WIN[:2], move]}
        asked = {"rules": {"fouls": "rule"}, "dealer": 2, "deals": [deal]}
        answer = skat.ask("verify", **asked, computer_seats=[2])
        assert answer["totals"] == [0, 0, 0]
        return faults(answer)[0][0]

    assert fault(play(2, "9C")) == ("not_the_computers_move", 5)
    assert fault(play(2, "JS")) == ("card_not_held", 5)


def test_one_spelling_may_stand_for_two_of_the_computers_moves():
    """Forehand has a game, so he bids 18 and picks up. He plays no hand game without need."""

    def found(move):
        deal = {**SKAT_CARDS, "moves": [*HEARTS_HAND[:2], move]}
        return faults(skat.ask("verify", dealer=2, deals=[deal], computer_seats=[0]))[0]

    assert found({"type": "pick_up", "seat": 0}) == []
    assert found(HEARTS_HAND[2]) == [("not_the_computers_move", 2)]


def test_the_computer_concedes_only_to_consent():
    moves = [*WIN[:4], *concede(0, 2)]
    # Seat 2 has two trumps, and throws the one without points under the top one.
    assert faults(skat_deal(*moves, computer_seats=[2])) == [[]]
    assert faults(skat_deal(*concede(2), computer_seats=[2])) == [[("not_the_computers_move", 3)]]


@pytest.mark.parametrize(("seats", "at"), [([3], 0), ([1, 1], 1)])
def test_the_computers_seats_are_at_the_table_and_named_once(seats, at):
    problem = skat.problem("verify", deals=[], computer_seats=seats)
    assert problem == ("impossible_state", [f"/computer_seats/{at}"])
