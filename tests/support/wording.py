"""Messages are data until they are written, so a test that reads only codes would miss a gap."""

import re

from cardref.messages.catalogue import LANGUAGES
from cardref.schema.writing import encode

_GAP = re.compile(rb'"(message|arithmetic)":"([^"\\]|\\.)*\bNone\b')


def worded(reply):
    """The reply, once each of its messages has been written with no param missing."""
    for language in LANGUAGES:
        assert not _GAP.search(encode(reply, language))
    return reply
