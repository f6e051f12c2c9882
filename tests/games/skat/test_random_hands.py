"""A hand that is played scores the same as its facts.

The hands are played and counted here, by a model that shares no code with the referee.
"""

import random

import pytest

from tests.games.skat.positions import (
    ALL_PASS,
    DECK,
    calls,
    concede,
    dealt,
    declare,
    discard,
    early_end,
    facts,
    move,
    ramsch,
    skat,
)
from tests.support.notation import play

POINTS = {"A": 11, "T": 10, "K": 4, "Q": 3, "J": 2}
TRUMP_SUITS = {"clubs": "C", "spades": "S", "hearts": "H", "diamonds": "D", "grand": ""}
AUCTIONS = ["1:pass 2:pass 0:{}", "1:{} 0:pass 2:pass", "1:pass 2:{} 0:pass"]
HANDS = 100


def count(cards):
    return sum(POINTS.get(card[0], 0) for card in cards)


def suit(game, card):
    trump = game != "null" and (card[0] == "J" or card[1] == TRUMP_SUITS[game])
    return "trump" if trump else card[1]


def best(game, trick):
    def strength(card):
        rank = ("789TJQKA" if game == "null" else "789QKTAJ").index(card[0])
        follows = suit(game, card) == suit(game, trick[0])
        return suit(game, card) == "trump", follows, rank, "DHSC".index(card[1])

    return max(trick, key=strength)


def random_tricks(game, hands, chance):
    """Each trick's winner, cards and moves."""
    leader = 0
    for _ in range(10):
        trick, moves = [], []
        for seat in ((leader + place) % 3 for place in range(3)):
            following = [c for c in hands[seat] if trick and suit(game, c) == suit(game, trick[0])]
            trick.append(chance.choice(following or hands[seat]))
            hands[seat].remove(trick[-1])
            moves.append(play(seat, trick[-1]))
        leader = (leader + trick.index(best(game, trick))) % 3
        yield leader, trick, moves


def take(tricks, seats, extra=()):
    won = [cards for winner, cards, _ in tricks if winner in seats]
    return count(extra) + sum(map(count, won)), len(won)


def random_deal(chance, rules):
    deck, bock = chance.sample(DECK, 32), chance.choice([0, 0, 1])
    *hands, left = (deck[start : start + 10] for start in range(0, 32, 10))
    return dealt([" ".join(each) for each in (*hands, left)], rules, bock=bock), hands, left


def replayed(state, moves, tricks, ending=()):
    played = [each for *_, trick in tricks for each in trick]
    answer = skat.ask("replay", state=state, moves=[*moves, *played, *ending])
    assert answer["legal"], answer["violations"]
    return answer["score"]


def compare_game(chance, rules):
    state, hands, left = random_deal(chance, rules)
    declarer, game = chance.randrange(3), chance.choice([*TRUMP_SUITS, "null"])
    defenders = [seat for seat in range(3) if seat != declarer]
    bid = chance.choice([18, 23] if game == "null" else [18, 24, 36, 48, 72])
    extras = ["ouvert"] if game == "null" else ["hand schneider", "hand schwarz", "hand ouvert"]
    text = f"{game} {chance.choice(['', '', '', 'hand', 'hand', *extras])}"
    moves, twelve = calls(AUCTIONS[declarer].format(bid)), hands[declarer] + left
    if "hand" not in text:
        left = chance.sample(twelve, 2)
        hands[declarer] = [card for card in twelve if card not in left]
        moves += [move("pick_up", declarer), discard(declarer, " ".join(left))]
    doubled = chance.choice([0, 0, 1, 2])
    moves += [declare(declarer, text), move("kontra", defenders[0]), move("re", declarer)]
    del moves[len(moves) - 2 + doubled :]

    tricks, ending, end, stop = [], [], None, chance.choice([10, chance.randrange(10)])
    for trick in random_tricks(game, hands, chance):
        if len(tricks) == stop:
            alone = stop < 2 or rules["preset"] == "iss"
            his = [declarer] if alone else [declarer, defenders[0]]
            by, seats = chance.choice([("declarer", his), ("defenders", defenders)])
            ending = concede(*seats)
            end = early_end(by, *take(tricks, defenders), declarer_cards_played=stop)
            break
        tricks.append(trick)
        if play_stops(text, rules, take(tricks, [declarer]), take(tricks, defenders)):
            break

    score = replayed(state, moves, tricks, ending)
    hand = facts(text, None, *take(tricks, [declarer], left), cards=twelve, bid=bid, early_end=end)
    doublings = {"kontra": doubled > 0, "re": doubled > 1, "bock": state["bock"]}
    assert score == skat.ask("score-hand", rules=rules, **hand, **doublings), hand
    return score


def play_stops(text, rules, declarer, defenders):
    if "null" in text:
        return declarer[1] > 0
    if rules["preset"] != "iss":
        return False
    if "schneider" in text:
        return defenders[0] > 30
    return ("schwarz" in text or "ouvert" in text) and defenders[1] > 0


@pytest.mark.parametrize("preset", ["isko", "iss", "book"])
def test_a_played_game_scores_as_its_facts(preset):
    chance = random.Random(preset)
    scores = [compare_game(chance, {"preset": preset, "kontra": True}) for _ in range(HANDS)]
    reached = {line["code"] for score in scores for line in score["lines"]}
    assert reached >= {"null", "schneider", "schwarz_announced", "ouvert", "lost", "re", "bock"}
    assert {(s["won"], s["overbid"]) for s in scores} == {
        (True, False),
        (False, False),
        (False, True),
    }


def test_a_played_ramsch_scores_as_its_facts():
    chance, rules = random.Random("ramsch"), {"preset": "pub"}
    for _ in range(HANDS // 2):
        state, hands, left = random_deal(chance, rules)
        tricks = list(random_tricks("grand", hands, chance))
        takes = [take(tricks, [seat], left * (seat == tricks[-1][0])) for seat in range(3)]
        hand = ramsch(*zip(*takes, strict=True))
        score = replayed(state, ALL_PASS, tricks)
        assert score == skat.ask("score-hand", rules=rules, bock=state["bock"], **hand)
