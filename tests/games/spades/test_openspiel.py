"""Random hands, played in step with OpenSpiel's Spades. `make oracle` installs it.

OpenSpiel never breaks spades, so once they are broken a leader is expected to have his whole hand.
It reads bags from a score's last digit, so each hand starts with a score equal to the bags.
"""

import random
import re

import pytest

import cardref

pyspiel = pytest.importorskip("pyspiel")

spades = cardref.referee("spades")
# In the order of OpenSpiel's actions: the cards, then the bids.
CARDS = [rank + suit for suit in "CDHS" for rank in "23456789TJQKA"]
ACTIONS = {choice: action for action, choice in enumerate([*CARDS, "nil", *range(1, 14)])}
HANDS_PER_SEED = 100


def action_of(move):
    return ACTIONS[move.bid if move.type == "bid" else move.card]


def deal_both(deck, bags):
    theirs = pyspiel.load_game("spades").new_initial_state()
    theirs.set_current_scores(bags)
    for card in deck:
        theirs.apply_action(ACTIONS[card])
    hands = [deck[seat::4] for seat in range(4)]
    rules = {"failed_nil_tricks": "count"}
    return spades.deal(rules=rules, dealer=3, hands=hands, scores=bags, bags=bags).state, theirs


def choose_bid(legal, chance):
    """Mostly low, since bids drawn evenly are nearly always set."""
    highest = ACTIONS[chance.choice(["nil", 3, 3, 4, 4, 5, 13])]
    return chance.choice([action for action in legal if action <= highest])


def expected_plays(theirs, deck, played):
    if len(played) % 4 == 0 and any(card.endswith("S") for card in played):
        hand = deck[theirs.current_player() :: 4]
        return sorted(ACTIONS[card] for card in hand if card not in played)
    return theirs.legal_actions()


def tricks_by_seat(theirs):
    row = re.search(r"Tricks taken:\s+North +East +South +West\n(.*)", str(theirs))[1]
    return tuple(map(int, row.split()))


def compare_hand(chance):
    """The hand's score, after both programs have agreed on every step of it."""
    deck = chance.sample(CARDS, len(CARDS))
    bags = [chance.randrange(10), chance.randrange(10)]
    ours, theirs = deal_both(deck, bags)
    played = []
    while not theirs.is_terminal():
        bidding = len(theirs.history()) < len(deck) + 4
        legal = theirs.legal_actions() if bidding else expected_plays(theirs, deck, played)
        moves = spades.legal_moves(state=ours).legal_moves
        assert ours.turn == theirs.current_player(), str(theirs)
        assert {move.seat for move in moves} == {ours.turn}
        assert sorted(map(action_of, moves)) == legal, str(theirs)

        action = choose_bid(legal, chance) if bidding else chance.choice(legal)
        ruling = spades.apply(state=ours, move=next(m for m in moves if action_of(m) == action))
        assert ruling.violation is None
        ours = ruling.state
        theirs.apply_action(action)
        if not bidding:
            played.append(CARDS[action])

    assert ours.tricks_won == tricks_by_seat(theirs), str(theirs)
    assert list(ours.scores) == theirs.get_current_scores(), str(theirs)
    return ruling.score


@pytest.mark.parametrize("seed", range(6))
def test_turns_moves_tricks_and_scores_agree_with_openspiel(seed):
    chance = random.Random(seed)
    scores = [compare_hand(chance) for _ in range(HANDS_PER_SEED)]
    reached = {line.code for score in scores for line in score.lines}
    assert reached >= {"contract_made", "contract_set", "overtricks", "nil_failed", "bag_penalty"}
