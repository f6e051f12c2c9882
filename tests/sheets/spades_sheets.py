"""Random true Spades sheets, as rows of text. They are scored here, by the standard rules."""

from itertools import combinations
from typing import NamedTuple

FIGURES = ("Score", "Total", "Bags")


class Game(NamedTuple):
    """Each hand has, for each side, the text under each heading."""

    names: tuple
    hands: list
    totals: list


def random_game(dice, names=("Aces", "Night Owls"), most_hands=30):
    """Two names are partnerships, and three or four are solo players."""
    totals, bags, hands = [0] * len(names), [0] * len(names), []
    while len(hands) < most_hands and (max(totals) < 500 or totals.count(max(totals)) > 1):
        tricks = dice.choices(range(len(names)), k=17 if len(names) == 3 else 13)
        hand, lead = [], max(totals)
        for side in range(len(names)):
            nil = dice.choice(["nil", "BN"][: 1 + (lead - totals[side] >= 100)])
            played = _with_nil if dice.random() < 0.15 else _plain
            bid, won, points, extra = played(dice, tricks.count(side), nil, len(names) > 2)
            penalties, bags[side] = divmod(bags[side] + extra, 10)
            points += extra - 100 * penalties
            totals[side] += points
            cells = map(str, (bid, won, points, totals[side], bags[side]))
            hand.append(dict(zip(("Bid", "Tricks", *FIGURES), cells, strict=True)))
        hands.append(hand)
    return Game(tuple(names), hands, totals)


def _plain(dice, won, *_):
    """The bid and the tricks as written, the points but for bags, and the bags."""
    bid = max(1, min(13, won + dice.choice((-3, -2, -1, -1, 0, 0, 0, 1))))
    return (bid, won, 10 * bid, won - bid) if won >= bid else (bid, won, -10 * bid, 0)


def _with_nil(dice, won, nil, is_solo):
    own = won if is_solo else min(won, dice.choice((0, 0, 1)))
    value = (100 if nil == "nil" else 200) * (-1 if own else 1)
    if is_solo:
        return nil, own, value, own
    bid, rest, points, bags = _plain(dice, won - own)
    pair = dice.choice(("{0}+{1}", "{1}+{0}")).format
    return pair(nil, bid), pair(own, rest), value + points, own + bags


def hand_rows(game, figures=FIGURES, *, names_above=False):
    headings = ("Bid", "Tricks", *figures)
    top = [["Hand", *(f"{name} {each.lower()}" for name in game.names for each in headings)]]
    if names_above:
        gaps = [""] * (len(headings) - 1)
        top = [["", *(cell for name in game.names for cell in (name, *gaps))]]
        top.append(["Hand", *headings * len(game.names)])
    return top + [
        [str(number), *(side[each] for side in hand for each in headings)]
        for number, hand in enumerate(game.hands, 1)
    ]


def random_matches(dice, names=("Aces", "Night Owls", "Jokers", "Kings", "Renegades")):
    """The rows of a league in which all meet, and the same matches as `standings` takes them."""
    rows, matches = [["Round", "Table", "Team 1", "Score 1", "Team 2", "Score 2"]], []
    for number, pair in enumerate(combinations(names, 2), 1):
        first, second = dice.sample(pair, 2)
        scores, kind = dice.sample(range(-200, 650), 2), dice.random()
        if kind < 0.15:
            cells, match = ["", "bye", ""], {"names": [first]}
        elif kind < 0.3:
            side = dice.randrange(2)
            cells = ["forfeit", second, ""][:: -1 if side else 1]
            match = {"names": [first, second], "forfeit": side}
        else:
            cells = [str(scores[0]), second, str(scores[1])]
            match = {"names": [first, second], "scores": scores}
        rows.append([str(number), "1", first, *cells])
        matches.append({**match, "round": str(number)})
    return rows, matches
