"""Which flag does what a message asks for. The service's own messages name none."""

from cardref.messages.catalogue import has
from cardref.messages.message import Worded


def hint(said: Worded, language: str) -> list[str]:
    """The entry `command.hint.<code>.<case>` or `command.hint.<code>`, if there is one."""
    own = said.wording.params.get("cause", said.wording)
    for key in (own.key.partition(".")[2], said.code):
        if has(own.topic, f"command.hint.{key}"):
            return [own._replace(key=f"command.hint.{key}").text(language)]
    return []
