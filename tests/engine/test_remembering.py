"""The last answer is kept for the very same question, and for no other."""

import pytest

from cardref.engine.remembering import last_remembered


def test_only_the_same_objects_get_the_same_answer():
    joined = last_remembered(lambda first, second: first + second)
    first, second = [1], [2]
    answer = joined(first, second)
    assert joined(first, second) is answer
    assert joined(first, [2]) is not answer
    assert joined([3], second) == [3, 2]


def test_a_question_that_failed_does_not_get_the_answer_before_it():
    number = last_remembered(int)
    assert number("1") == 1
    for _ in range(2):
        with pytest.raises(ValueError, match="x"):
            number("x")
