"""A whole hand as an app hosts it: a deal, then one call a move, with every seat's view."""

from collections.abc import Iterator

from benchmarks import openspiel, servers
from benchmarks.load import Call, side_by_side
from benchmarks.positions import SEED, Hand, play
from benchmarks.report import Target, print_table
from cardref.schema.writing import plain
from tests.support.server import serving


def measure() -> Iterator[Target]:
    rows, over_peer, with_details = [], {}, {}
    with serving() as cardref, serving() as twin, servers.rivals() as peer:
        for game in openspiel.GAMES:
            hand = play(game)
            rates = side_by_side(
                (peer, _peers_calls(hand)),
                (cardref, _calls(hand, views=True)),
                (twin, _calls(hand, views=True, details=True)),
                connections=8,
            )
            theirs, ours, drawn = (1e6 / rate for rate in rates)
            over_peer[game], with_details[game] = ours / theirs, drawn / ours
            figures = (f"{each:.0f}" for each in (theirs, ours, drawn))
            rows.append([game, *figures, f"{ours / theirs:.2f}", f"{drawn / ours:.2f}"])
    heading = [
        "Game",
        "OpenSpiel",
        "Cardref",
        "With `details`",
        "Over OpenSpiel",
        "`details` over none",
    ]
    print_table("A call in a hosted hand, µs", heading, rows)
    yield Target("A hosted hand, over OpenSpiel behind Flask", over_peer, at_most=1.5)
    yield Target("A hosted hand with `details`, over one without", with_details, at_most=1.2)


def _calls(hand: Hand, **wanted: bool) -> list[Call]:
    path = f"/v1/{hand.game.name}"
    return [
        (f"{path}/deal", {"seed": SEED, **wanted}),
        *(
            (f"{path}/apply", plain({"state": state, "move": move, **wanted}))
            for state, move in zip(hand.states, hand.moves, strict=False)
        ),
    ]


def _peers_calls(hand: Hand) -> list[Call]:
    """Of the longest among some random hands, but no longer than ours."""
    hands = {seed: openspiel.hand(hand.game.name, seed, len(hand.moves)) for seed in "0123456789"}
    seed, turns = max(hands.items(), key=lambda each: len(each[1]))
    table = {"game": hand.game.name, "seed": seed}
    moves = ({**table, "history": history, "action": action} for history, action in turns)
    return [("/peer/deal", table), *(("/peer/apply", each) for each in moves)]
