"""A bot's numbers, strings and arrays are taken as Python's own."""

import subprocess
import sys

import pytest

import cardref
from cardref.schema.objects import Record
from tests.support.games import GAMES

spades = cardref.referee("spades")


@pytest.fixture
def np():
    return pytest.importorskip("numpy")


class Word(str):
    __slots__ = ()

    def __str__(self):
        return "not its text"


class Scalar:
    """What the library needs of NumPy's scalars, so that this is tested where it is absent."""

    __array__ = None

    def __init__(self, value):
        self.value = value

    def tolist(self):
        return self.value


def converted(value, kinds):
    if isinstance(value, dict):
        return {kinds[str](name): converted(each, kinds) for name, each in value.items()}
    if isinstance(value, list):
        return [converted(each, kinds) for each in value]
    return kinds.get(type(value), lambda same: same)(value)


def check_every_example(game, kinds):
    referee = cardref.referee(game.name)
    for name, operation in game.operations.items():
        if isinstance(operation.request, Record):
            method = getattr(referee, name.replace("-", "_"))
            if isinstance(answer := method(**converted(operation.example, kinds)), tuple):
                continue  # a file
            assert cardref.to_json(answer) == cardref.to_json(method(**operation.example))


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_every_operation_takes_numpys_scalars(game, np):
    check_every_example(game, {int: np.int64, str: np.str_, bool: np.bool_, float: np.float64})


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_and_what_is_like_them(game):
    check_every_example(game, {int: Scalar, str: Word, bool: Scalar, float: Scalar})


def test_nothing_of_them_stays_in_a_state():
    state = spades.deal(rules={Word("target"): Scalar(4321)}, dealer=Scalar(3)).state
    assert cardref.to_json(state.rules) == {"target": 4321}
    assert (type(state.dealer), state.turn) == (int, 0)


def test_an_array_is_a_list(np):
    hands = np.array([["4H", "4S"], ["5H", "5S"], ["6H", "6S"], ["7H", "7S"]])
    state = spades.deal(rules={"hand_size": np.uint8(2)}, dealer=3, hands=hands).state
    assert state.hands[3] == ("7H", "7S")
    score = spades.score_hand(bids=np.array([4, 3, 3, 3]), tricks_won=np.array([4, 3, 3, 3]))
    assert score.points == (70, 60)


def test_they_are_checked_as_pythons_own_are(np):
    for dealer, said in [
        (np.True_, "Expected a whole number, not true."),
        (np.float32(1.5), "Expected a whole number, not 1.5."),
        (np.int64(-1), "Must be from 0 to 99, not -1."),
        (np.array([1]), "Expected a whole number, not a list."),
    ]:
        with pytest.raises(cardref.Problem) as raised:
            spades.deal(dealer=dealer)
        assert [(each.pointer, each.message) for each in raised.value.errors] == [("/dealer", said)]


def test_the_library_does_not_load_it():
    script = "import sys, cardref; cardref.referee('skat').deal(); print('numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False\n"
