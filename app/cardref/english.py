"""English for what only programmers and operators read. Players' words are in `messages`."""

from collections.abc import Iterable
from decimal import Decimal

QUOTED_LENGTH = 40


def counted(number: int, noun: str) -> str:
    """'1 trick', '2 tricks'."""
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def listed(items: Iterable[object], conjunction: str = "and") -> str:
    """'4H', '4H and 9H', '4H, 9H and KH'."""
    *others, last = map(str, items)
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def excerpt(text: str) -> str:
    """As much of a caller's text as a message shows."""
    return text if len(text) <= QUOTED_LENGTH else f"{text[:QUOTED_LENGTH]}..."


def quoted(value: object) -> str:
    """A caller's value as JSON spells it, short enough for a message, and in no language."""
    match value:
        case None:
            return "null"
        case bool():
            return str(value).lower()
        case str():
            return f'"{writable(excerpt(value))}"'
        case list() | tuple():
            return "[...]"
        case dict():
            return "{...}"
        case int() if abs(value) >= 10**QUOTED_LENGTH:
            return f"{Decimal(value):.0e}"
        case int() | float():
            return str(value)
    return f"{type(value).__module__}.{type(value).__name__}"


def writable(text: str) -> str:
    """JSON can spell half of a surrogate pair, which UTF-8 cannot: that is escaped."""
    return text.encode(errors="backslashreplace").decode()
