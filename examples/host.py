"""Host a game of Spades and a list of Skat for four players, without knowing a rule of either.

`--game` hosts any other game of turns, a plug-in too. docs/apps/hosting.md explains each call.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count

from common import Json, ask, command_line

NAMES = ["Ada", "Ben", "Cem", "Dora"]
SKAT_GAMES = 8
# A list says who sits where for a deal with this `dealer`.
SKAT_DEALER = 2


@dataclass
class Player:
    """Stands in for a player's app. It knows only what it is sent, and lets `suggest` think."""

    name: str
    url: str
    view: Json = field(default_factory=dict)

    def choose(self, game: str, seat: int) -> Json:
        move: Json = ask(self.url, f"{game}/suggest", state=self.view["state"], seat=seat)["move"]
        return move


def play_hand(url: str, game: str, seated: list[Player], **deal: object) -> tuple[Json, Json]:
    """One call for the deal and one for each move. Gives the last reply, and the hand's record."""
    reply = ask(url, f"{game}/deal", **deal, views=True, details=True)
    seated = seated[: len(reply["views"])]
    names = [player.name for player in seated]
    record = {"seed": reply["seed"], "moves": []}
    while "score" not in reply:
        for player, view in zip(seated, reply["views"], strict=True):
            player.view = view
        seat = reply["legal_moves"][0]["seat"]  # A real host takes whoever moves first.
        # The seat is that of the connection, whatever the app says.
        move = {**seated[seat].choose(game, seat), "seat": seat}
        asked = {"state": reply["state"], "move": move, "names": names}
        reply = ask(url, f"{game}/apply", **asked, views=True, details=True)
        if reply["applied"]:
            record["moves"].append(move)
        if not reply["legal"]:
            print(f"  To {names[seat]}: {reply['violation']['message']}")
    draw_last_trick(reply["views"][0]["details"], names)
    return reply, record


def draw_last_trick(details: Json, names: list[str]) -> None:
    if trick := details.get("last_trick"):
        cards = ", ".join(f"{names[each['seat']]} {each['card']}" for each in trick["cards"])
        print(f"  Last trick: {cards}. {names[trick['winner']]} takes it.")


def host_game(url: str, game: str, players: list[Player], seeds: Iterator[Json]) -> None:
    deals: list[Json] = []
    before: Json = {}
    while True:
        print(f"{game.title()}, hand {len(deals) + 1}")
        reply, record = play_hand(url, game, players, **before, **next(seeds))
        deals.append(record)
        state = reply["state"]
        # A game that is conceded ends without a score.
        for line in reply["score"]["lines"] if reply["score"] else []:
            print(f"  side {line['side']} {line['points']:+5}  {line['message']}")
        print("  Scores:", " to ".join(map(str, state["scores"])))
        if state["outcome"]:
            break
        before = {"state": state}  # It carries the rules, the scores and the dealer on.
    sides = reply["views"][0]["details"]["sides"]
    won = [seat for side in state["outcome"]["winners"] for seat in sides[side]["seats"]]
    print("Winners:", ", ".join(players[seat].name for seat in won))
    # As a leaderboard would check a game that a client had played by itself.
    checked = ask(url, f"{game}/verify", deals=deals, claimed={"scores": state["scores"]})
    print("Verified." if checked["legal"] and checked["agrees"] else "The record is wrong.")


def host_skat(url: str, players: list[Player], seeds: Iterator[Json]) -> None:
    heading = {"names": [player.name for player in players], "games": SKAT_GAMES}
    sheet: list[Json] = []
    kept = ask(url, "skat/score-game", **heading, sheet=sheet)
    while due := kept["next"]:
        seated = [players[index] for index in due["seats"]]
        print(f"Skat, deal {len(sheet) + 1}: {players[due['dealer']].name} deals")
        deal = {"dealer": SKAT_DEALER, "bock": due["bock"], **next(seeds)}
        reply, _ = play_hand(url, "skat", seated, **deal)
        sheet.append({**reply["row"], "seats": due["seats"]})
        kept = ask(url, "skat/score-game", **heading, sheet=sheet)
        print(f"  {kept['rows'][-1]['recital']}")
        print("  Totals:", ", ".join(f"{s['name']} {s['total']}" for s in kept["standings"]))
    print("Winners:", ", ".join(players[index].name for index in kept["outcome"]["winners"]))


def main() -> None:
    options = command_line(__doc__, game="the one game to host, by its name in the routes")
    url, seed = options.url, options.seed
    # Without a seed Cardref draws a secret one, as it should in a real game.
    seeds = ({} if seed is None else {"seed": f"{seed}/{hand}"} for hand in count(1))
    players = [Player(name, url) for name in NAMES]
    for game in [options.game] if options.game else ["spades", "skat"]:
        if game == "skat":
            host_skat(url, players, seeds)
        else:
            host_game(url, game, players, seeds)


if __name__ == "__main__":
    main()
