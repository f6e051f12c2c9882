"""A hand played in step with OpenSpiel, for any game that both have. `make oracle` installs it.

A game's `test_openspiel.py` subclasses `InStep`, and says there how the two programs differ.
"""

from abc import ABC, abstractmethod

import pytest

import cardref

pyspiel = pytest.importorskip("pyspiel")


class InStep(ABC):
    """One hand, as `ours` and `theirs`. The subclass deals both."""

    def __init__(self, chance, game, their_game, their_options):
        self.chance = chance
        self.referee = cardref.referee(game)
        self.theirs = pyspiel.load_game(their_game, their_options).new_initial_state()
        self.ours = self.score = None

    @abstractmethod
    def actions_of(self, move):
        """Our move as a tuple of their actions: it may take them several, or none."""

    def their_moves(self):
        """The same tuples for all that should be legal now."""
        return [(action,) for action in self.theirs.legal_actions()]

    def our_moves(self):
        """Those of the seat that they wait for, which must be the only one with any."""
        moves = self.referee.legal_moves(state=self.ours).legal_moves
        assert {move.seat for move in moves} == {self.theirs.current_player()}, str(self.theirs)
        return moves

    def choose(self, moves):
        return self.chance.choice(moves)

    def tell_them(self, actions):
        for action in actions:
            assert action in self.theirs.legal_actions(), str(self.theirs)
            self.theirs.apply_action(action)

    def is_over(self):
        """Both must end the hand with the same move."""
        assert self.theirs.is_terminal() == (self.ours.phase == "over"), str(self.theirs)
        return self.theirs.is_terminal()

    def play_out(self):
        """Our score, after both programs have agreed on every step."""
        while not self.is_over():
            moves = self.our_moves()
            listed = sorted(map(self.actions_of, moves))
            assert listed == sorted(self.their_moves()), str(self.theirs)
            move = self.choose(moves)
            self.tell_them(self.actions_of(move))
            ruling = self.referee.apply(state=self.ours, move=move)
            assert ruling.violation is None
            self.ours, self.score = ruling.state, getattr(ruling, "score", None)
        return self.score
