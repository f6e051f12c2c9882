"""What the commands that check files have in common."""

import json

ALL_AGREE, NOT_ALL_AGREE, COULD_NOT_RUN = 0, 1, 2


def printable(text: str) -> str:
    """Text from a file, or its name, with nothing that a terminal would act on.

    The escapes are JSON's, so a line of JSON keeps its meaning.
    """
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() else json.dumps(c)[1:-1] for c in text)
