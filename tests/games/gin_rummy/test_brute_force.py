"""`score-hand` against a search that knows only the rules, on hands that are rich in lay-offs."""

import random
from collections import Counter
from functools import cache
from itertools import combinations

import pytest

import cardref

RANKS = "A23456789TJQK"
DECK = [rank + suit for rank in RANKS for suit in "CDHS"]
HANDS_PER_SEED = 500


def count(cards):
    return sum(min(RANKS.index(card[0]) + 1, 10) for card in cards)


@cache
def is_meld(cards):
    ranks = sorted(RANKS.index(card[0]) for card in cards)
    is_run = len({card[1] for card in cards}) == 1 and ranks[-1] - ranks[0] == len(cards) - 1
    return len(cards) >= 3 and (is_run or len(set(ranks)) == 1)


@cache
def layings(hand):
    """Every way to lay a hand down, as its melds and its other cards."""
    if not hand:
        return [((), frozenset())]
    card = min(hand)
    rest = hand - {card}
    found = [(melds, left | {card}) for melds, left in layings(rest)]
    for part in (0, 1):
        alike = sorted(each for each in rest if each[part] == card[part])
        for mates in (c for size in range(2, len(alike) + 1) for c in combinations(alike, size)):
            if is_meld(meld := frozenset((card, *mates))):
                found += [((meld, *melds), left) for melds, left in layings(hand - meld)]
    return found


def remainders(loose, table):
    """What may be left of loose cards after laying some off, one at a time and in any order."""
    seen, waiting = {(loose, table)}, [(loose, table)]
    while waiting:
        loose, table = waiting.pop()
        for card, meld in ((card, meld) for card in loose for meld in table):
            if is_meld(longer := meld | {card}):
                step = (loose - {card}, table - {meld} | {longer})
                waiting += [step] * (step not in seen)
                seen.add(step)
    return {loose for loose, _ in seen}


def least_left(hand, table, keeping=None):
    loose = keeping or {left for _, left in layings(hand)}
    return min(count(left) for each in loose for left in remainders(each, frozenset(table)))


def worth(own, other):
    """To the knocker, under the standard rules."""
    if own == 0:
        return other + 25
    return other - own if other > own else other - own - 25


def best_layings(hand):
    least = min(count(left) for _, left in layings(hand))
    return least, [(melds, left) for melds, left in layings(hand) if count(left) == least]


RUNS = [[rank + suit for rank in RANKS[low : low + 3]] for low in range(11) for suit in "CDHS"]
SETS = [[rank + suit for suit in three] for rank in RANKS for three in combinations("CDHS", 3)]


def knockers_hand(chance):
    low, suits = chance.randrange(11), chance.sample("CDHS", 3)
    # A block of three ranks in three suits is three runs, and three sets too.
    block = {rank + suit for rank in RANKS[low : low + 3] for suit in suits}
    hand = block if chance.random() < 0.3 else set()
    near = [meld for meld in RUNS + SETS if abs(RANKS.index(meld[1][0]) - low) <= 3]
    for meld in chance.sample(near, 4):
        hand.update(meld if len(hand.union(meld)) <= 9 else ())
    spare = [card for card in DECK[:24] if card not in hand]
    return frozenset([*hand, *chance.sample(spare, 10 - len(hand))])


def other_hand(knockers, chance):
    """Cards that would carry the knocker's runs on, melds that want the same cards, and any."""
    ends = [run for run in RUNS if (run[0] in knockers) != (run[2] in knockers)]
    hand = {card for run in chance.sample(ends, min(3, len(ends))) for card in run} - knockers
    rivals = [meld for meld in RUNS + SETS if knockers.isdisjoint(meld) and hand & set(meld)]
    for meld in chance.sample(rivals, min(2, len(rivals))):
        hand.update(meld)
    rest = [card for card in chance.sample(DECK, len(DECK)) if card not in knockers | hand]
    return frozenset([*sorted(hand), *rest][:10])


def check(own, other, chance):
    """Compares one hand, and names what was hard in it."""
    deadwood, best = best_layings(own)
    named = {}
    if chance.random() < 0.15:
        best = [chance.choice(layings(own))]
        deadwood, named = count(best[0][1]), {"melds": [sorted(meld) for meld in best[0][0]]}
    answers = {least_left(other, melds if deadwood else ()) for melds, _ in best}
    left = max(answers, key=lambda each: worth(deadwood, each))

    knocker, hands = chance.randrange(2), [chance.sample(sorted(h), 10) for h in (own, other)]
    way = -1 if knocker else 1
    score = cardref.referee("gin-rummy").score_hand(hands=hands[::way], knocker=knocker, **named)
    due = worth(deadwood, left)
    assert score.points[::way] == (max(due, 0), max(-due, 0)), (hands, named)
    assert score.deadwood[::way] == (deadwood, left), (hands, named)
    assert bool(score.violations) == (deadwood > 10)

    # The reply's cards must bear its figures out.
    table, kept = ({frozenset(meld) for meld in melds} for melds in score.melds[::way])
    assert table in [set(melds) for melds, _ in best]
    (loose,) = [rest for melds, rest in layings(other) if set(melds) == kept]
    rest = loose.difference(score.laid_off)
    assert len(rest) + len(score.laid_off) == len(loose)
    assert rest in remainders(loose, frozenset(table if deadwood else ()))
    assert count(rest) == left

    unbroken = {rest for _, rest in best_layings(other)[1]}
    hard = {
        "lay-off": score.laid_off,
        "chain": any(not any(is_meld(m | {card}) for m in table) for card in score.laid_off),
        "broken meld": deadwood and least_left(other, table, unbroken) > left,
        "choice of melds": len(answers) > 1,
        "gin with a fit": not deadwood and least_left(other, table) < left,
        "undercut": due < 0,
    }
    layings.cache_clear()
    return [name for name, occurred in hard.items() if occurred]


@pytest.mark.parametrize("seed", range(10))
def test_scores_agree_with_a_brute_force(seed):
    chance, seen = random.Random(seed), Counter()
    for _ in range(HANDS_PER_SEED):
        own = knockers_hand(chance)
        seen.update(check(own, other_hand(own, chance), chance))
    assert seen["lay-off"] >= 125
    assert min(seen["choice of melds"], seen["undercut"]) >= 50
    assert min(seen["chain"], seen["gin with a fit"]) >= 20
    assert seen["broken meld"] >= 10
