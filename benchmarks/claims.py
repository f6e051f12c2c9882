"""`make bench-claims`: how often the budget of `remaining-tricks` settles a claim."""

import random
from collections.abc import Iterator
from typing import Any

import cardref
from benchmarks.report import print_table

DEALS = 50
# The game, Skat's contract, and the claim, which the seat on lead makes, or a null's declarer.
CLAIMS = (
    ("spades", None, "all"),
    ("spades", None, "all_for_side"),
    ("spades", None, "none"),
    ("skat", "hearts", "all"),
    ("skat", "hearts", "all_for_side"),
    ("skat", "null", "none"),
)
TRICKS_LEFT = (4, 5, 7, 10, 13)
RANKS = {None: "23456789TJQKA", "hearts": "789QKTAJ", "null": "789TJQKA"}


def endings(contract: str | None, takes: str, left: int) -> Iterator[dict[str, Any]]:
    """Random cards, of which the claimants tend to hold those that suit them.

    Nearly every claim on evenly dealt cards fails at once, which would flatter the search.
    """
    dice, ranks = random.Random(f"{contract} {takes} {left}"), RANKS[contract]
    seats, trumps = (3, "H" if contract == "hearts" else "") if contract else (4, "S")
    claimants = [0, 2] if takes == "all_for_side" else [0]
    deck = [rank + suit for suit in "CDHS" for rank in ranks]
    for _ in range(DEALS):
        luck = dice.uniform(0, 2 * len(ranks))
        worth = {c: ranks.index(c[0]) + 3 * (c[1] == trumps) + dice.uniform(0, luck) for c in deck}
        cards = sorted(dice.sample(deck, seats * left), key=worth.__getitem__)
        if takes != "none":
            cards.reverse()
        split = left * len(claimants)
        theirs, rest = cards[:split], cards[split:]
        dice.shuffle(theirs)
        dice.shuffle(rest)
        hands = [
            [(theirs if seat in claimants else rest).pop() for _ in range(left)]
            for seat in range(seats)
        ]
        state = {"phase": "play", "turn": int(takes == "none"), "trick": [], "hands": hands}
        if contract is None:
            yield {**state, "spades_broken": left < 13}
        else:
            declarer = 0 if takes != "all_for_side" else 1
            yield {**state, "contract": {"game": contract}, "declarer": declarer}


def main() -> None:
    rows = []
    for game, contract, takes in CLAIMS:
        referee: Any = cardref.referee(game)
        row = [f"{game.title()}{f', {contract}' if contract else ''}", f"`{takes}`"]
        for left in TRICKS_LEFT:
            decided = 0
            if contract and left > 10:
                row.append("")
                continue
            for state in endings(contract, takes, left):
                ruling = referee.remaining_tricks(state=state, seat=0, takes=takes)
                decided += ruling.verdict != "undecided"
            row.append(str(decided))
        rows.append(row)
    heading = ["Game", "`takes`", *map(str, TRICKS_LEFT)]
    print_table(f"Claims decided, of {DEALS}, by the tricks left", heading, rows)


if __name__ == "__main__":
    main()
