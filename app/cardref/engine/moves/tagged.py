"""What moves and events have in common: frozen fields, and a `type` that tells them apart."""

import re
from dataclasses import dataclass
from typing import ClassVar, dataclass_transform


@dataclass_transform(frozen_default=True)
@dataclass(frozen=True)
class Tagged:
    """A subclass is a frozen dataclass, whose docstring is its published meaning.

    Unless it says otherwise, its `type` is its name: `pass_cards` for `PassCards`.
    """

    type: ClassVar[str]

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True)(cls)
        if "type" not in vars(cls):
            cls.type = re.sub("(?<=.)(?=[A-Z])", "_", cls.__name__).lower()
