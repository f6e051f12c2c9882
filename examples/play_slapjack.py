"""Host Slapjack for three simulated players on uneven lines, as docs/apps/real-time.md does.

Ada is the quickest, on the slowest line. The clock is simulated, so nothing sleeps.
"""

import random
from collections.abc import Iterator
from dataclasses import dataclass

from common import Json, ask, command_line


@dataclass(frozen=True)
class Player:
    name: str
    usual_reaction_ms: int
    round_trip_ms: int


PLAYERS = (Player("Ada", 280, 300), Player("Ben", 360, 20), Player("Cy", 520, 120))
SLOWEST_ROUND_TRIP_MS = max(player.round_trip_ms for player in PLAYERS)
# How long the cards show before the host turns the next ones.
BEAT_MS = 700
# The chance that a player slaps a card that does not win.
JUMPINESS = 0.02


@dataclass(frozen=True)
class Attempt:
    """A move, when the position that it answers was sent out, and when the host heard of it."""

    move: Json
    sent_ms: int
    heard_ms: int

    @property
    def at_ms(self) -> int:
        """When the host would have heard it over a line with no lag."""
        lag = PLAYERS[self.move["seat"]].round_trip_ms if "seat" in self.move else 0
        return self.heard_ms - lag


def reactions(views: list[Json], now: int, chance: random.Random) -> Iterator[Attempt]:
    """The players' part. Each sees only his own view."""
    for seat, (player, view) in enumerate(zip(PLAYERS, views, strict=True)):
        seen = view["state"]
        cards = [move["card"] for move in view["legal_moves"] if move["type"] == "slap"]
        if not cards and chance.random() < JUMPINESS:
            cards = seen["showing"]
        if cards:
            move = {"type": "slap", "seat": seat, "card": cards[0], "flips": seen["flips"]}
            reaction = round(player.usual_reaction_ms * chance.uniform(0.6, 1.6))
            yield Attempt(move, now, now + reaction + player.round_trip_ms)


def hosts_moves(legal_moves: list[Json], now: int, chance: random.Random) -> Iterator[Attempt]:
    """The flip or the recycle, which nobody makes, runs in the race like any other attempt."""
    for move in legal_moves:
        if "seat" not in move:
            # Without a seed of its own, anyone who watched the table could work out the shuffle.
            secret = {"seed": chance.randbytes(32).hex()} if move["type"] == "recycle" else {}
            yield Attempt(move | secret, now, now + BEAT_MS)


def closing_time(attempts: list[Attempt], legal_moves: list[Json], now: int) -> int:
    """When nothing still on its way could beat the first legal attempt."""
    legal = [attempt.at_ms for attempt in attempts if attempt.move in legal_moves]
    return min([now + BEAT_MS, *legal]) + SLOWEST_ROUND_TRIP_MS


def report(attempts: list[Attempt], reply: Json) -> None:
    taken = sum(event["count"] for event in reply["events"] if event["type"] == "table_taken")
    results = zip(attempts, reply["results"], strict=True)
    for attempt, result in sorted(results, key=lambda pair: pair[0].at_ms):
        move = attempt.move
        if move["type"] != "slap":
            continue
        if violation := result.get("violation"):
            price = violation.get("penalty", {}).get("message", "")
            verdict = f"{result['status']}. {violation['message']} {price}".rstrip()
        else:
            verdict = f"takes {taken} cards."
        print(
            f"Flip {move['flips']:3}: {PLAYERS[move['seat']].name:3} slaps {move['card']} "
            f"in {attempt.at_ms - attempt.sent_ms} ms, "
            f"heard after {attempt.heard_ms - attempt.sent_ms}: {verdict}"
        )


def play_game(url: str, seed: str | None) -> None:
    chance = random.SystemRandom() if seed is None else random.Random(seed)
    for seat, player in enumerate(PLAYERS):
        print(f"Seat {seat} is {player.name}, with a round trip of {player.round_trip_ms} ms.")
    rules = {"players": len(PLAYERS)}
    state = ask(url, "slapjack/deal", rules=rules, seed=chance.randbytes(32).hex())["state"]
    # A race with no attempts gives the opening moves and views.
    reply = ask(url, "slapjack/race", state=state, attempts=[], views=True)
    now = 0
    on_the_way: list[Attempt] = []
    while "score" not in reply:
        on_the_way += reactions(reply["views"], now, chance)
        own = list(hosts_moves(reply["legal_moves"], now, chance))
        now = closing_time(on_the_way, reply["legal_moves"], now)
        heard = [attempt for attempt in on_the_way + own if attempt.heard_ms <= now]
        # The rest join the next race, where their `flips` and `card` show that they are late.
        on_the_way = [attempt for attempt in on_the_way if attempt.heard_ms > now]
        attempts = [{"at_ms": attempt.at_ms, "move": attempt.move} for attempt in heard]
        reply = ask(url, "slapjack/race", state=reply["state"], attempts=attempts, views=True)
        report(heard, reply)
    print(f"{PLAYERS[reply['score']['outcome']['winners'][0]].name} wins.")


if __name__ == "__main__":
    options = command_line(__doc__)
    play_game(options.url, options.seed)
