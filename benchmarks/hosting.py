"""A whole hand as an app hosts it: a deal, then one call a move, with every seat's view."""

from benchmarks import openspiel, servers
from benchmarks.load import Call, side_by_side
from benchmarks.positions import SEED, Hand, play
from benchmarks.report import print_table
from cardref.schema.writing import plain
from tests.support.server import serving


def measure() -> None:
    rows = []
    with serving() as cardref, serving() as twin, servers.rivals() as peer:
        for game in openspiel.GAMES:
            hand = play(game)
            jobs = (
                (peer, _peers_calls(hand)),
                (cardref, _calls(hand, views=True)),
                (twin, _calls(hand, views=True, details=True)),
            )
            counts = [len(calls) for _, calls in jobs]
            rates = side_by_side(*jobs, connections=8)
            theirs, ours, drawn = (1000 * n / rate for n, rate in zip(counts, rates, strict=True))
            figures = f"{counts[0]}, {theirs:.0f}", f"{counts[1]}, {ours:.0f}", f"{drawn:.0f}"
            rows.append([game, *figures, f"{ours / theirs:.1f}"])
    heading = ["Game", "OpenSpiel: calls, ms", "Cardref: calls, ms", "With `details`, ms"]
    print_table("A hosted hand", [*heading, "Cardref's time over OpenSpiel's"], rows)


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
    game, (deal, moves) = hand.game.name, openspiel.actions(hand)
    return [
        ("/peer/deal", {"game": game, "seed": SEED}),
        *(
            ("/peer/apply", {"game": game, "history": deal + moves[:at], "action": move})
            for at, move in enumerate(moves)
        ),
    ]
