"""Small pieces of English for messages."""

from collections.abc import Iterable

QUOTED_LENGTH = 40


def counted(number: int, noun: str) -> str:
    """'1 trick', '2 tricks'."""
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def listed(items: Iterable[object], conjunction: str = "and") -> str:
    """'4H', '4H and 9H', '4H, 9H and KH'."""
    *others, last = map(str, items)
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def quoted(value: object) -> str:
    """A caller's value, short enough for a message."""
    match value:
        case None:
            return "null"
        case bool():
            return str(value).lower()
        case str():
            return f'"{value[:QUOTED_LENGTH]}{"..." if len(value) > QUOTED_LENGTH else ""}"'
        case list():
            return "a list"
        case dict():
            return "an object"
    return str(value)
