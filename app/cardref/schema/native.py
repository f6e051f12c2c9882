"""Values that the library is given in place of Python's own, such as NumPy's."""

from typing import Any


def native(value: Any) -> Any:
    """The plain string, number or list that a value stands for; any other value as it is.

    Fields ask only once the type is not the one expected, so JSON never pays for it.
    """
    kind = type(value)
    if issubclass(kind, str):
        return str.__str__(value)  # Its own `__str__` may give something else.
    if hasattr(kind, "__array__") and hasattr(kind, "tolist"):
        return value.tolist()
    return value
