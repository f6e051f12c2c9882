"""Small pieces of English for messages."""

from collections.abc import Iterable


def counted(number: int, noun: str) -> str:
    """'1 trick', '2 tricks'."""
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def listed(items: Iterable[object], conjunction: str = "and") -> str:
    """'4H', '4H and 9H', '4H, 9H and KH'."""
    *others, last = map(str, items)
    return f"{', '.join(others)} {conjunction} {last}" if others else last
