"""Random hands, played in step with OpenSpiel's Skat. `make oracle` installs it.

OpenSpiel has no auction or game value: a player names a game, takes the skat and discards.
"""

import random
import re

import pytest

from cardref.engine.moves.events import TrickWon
from cardref.engine.moves.kinds import Play
from cardref.engine.referee import Referee
from cardref.games.skat.contracts import Contract
from cardref.games.skat.deck import GameType
from cardref.games.skat.game import Skat
from cardref.games.skat.moves import Bid, Declare, Discard, Pass, PickUp

pyspiel = pytest.importorskip("pyspiel")

REFEREE = Referee(Skat())
# In the order of OpenSpiel's actions.
CARDS = [rank + suit for suit in "DHSC" for rank in "789QKTAJ"]
CHOICES = [*CARDS, "pass", "diamonds", "hearts", "spades", "clubs", "grand", "null"]
ACTIONS = {choice: action for action, choice in enumerate(CHOICES)}
# Who gets each card: three each, the skat, four each, three each.
RECEIVERS = "000111222ss000011112222000111222"
AUCTIONS = [
    [Pass(1), Pass(2), Bid(0, 18)],
    [Bid(1, 18), Pass(0), Pass(2)],
    [Pass(1), Bid(2, 18), Pass(0)],
]
HANDS_PER_GAME = 100


def step(state, move):
    ruling = REFEREE.apply(state, move)
    assert ruling.violation is None
    return ruling


def declare_in_both(game, chance):
    deck, declarer = chance.sample(CARDS, len(CARDS)), chance.randrange(3)
    *hands, skat = (
        tuple(card for card, to in zip(deck, RECEIVERS, strict=True) if to == who) for who in "012s"
    )
    discards = tuple(chance.sample(hands[declarer] + skat, 2))
    theirs = pyspiel.load_game("skat").new_initial_state()
    for choice in [*deck, *["pass"] * declarer, game, *discards]:
        theirs.apply_action_with_legality_check(ACTIONS[choice])
    ours = REFEREE.deal(dealer=2, hands=tuple(hands), skat=skat).state
    exchange = [PickUp(declarer), Discard(declarer, discards)]
    for move in [*AUCTIONS[declarer], *exchange, Declare(declarer, Contract(game))]:
        ours = step(ours, move).state
    return ours, theirs


def shown(theirs, label):
    return int(re.search(re.escape(label) + r"(\d+)", str(theirs))[1])


def compare_hand(game, chance):
    """The hand's score, after both programs have agreed on every step of it."""
    ours, theirs = declare_in_both(game, chance)
    while not theirs.is_terminal():
        moves = REFEREE.legal_moves(ours).legal_moves
        seat, legal = theirs.current_player(), theirs.legal_actions()
        assert set(moves) == {Play(seat, CARDS[action]) for action in legal}, str(theirs)

        action = chance.choice(legal)
        last = step(ours, Play(seat, CARDS[action]))
        ours = last.state
        theirs.apply_action(action)
        for event in last.events:
            if isinstance(event, TrickWon):
                assert event.seat == shown(theirs, "Last trick won by player "), str(theirs)

    assert ours.phase == "over", str(theirs)
    if game is GameType.NULL:
        assert last.score.won == (theirs.returns()[ours.declarer] > 0), str(theirs)
    else:
        assert last.score.card_points == shown(theirs, "Points (Solo / Team): ("), str(theirs)
    return last.score


@pytest.mark.parametrize("game", GameType)
def test_turns_cards_tricks_and_points_agree_with_openspiel(game):
    chance = random.Random(game.value)
    scores = [compare_hand(game, chance) for _ in range(HANDS_PER_GAME)]
    assert {score.won for score in scores} == {True, False}
