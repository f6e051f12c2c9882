"""Hearts: no trumps, each for himself, and the lowest score wins."""

from cardref.kit import Words

words = Words(__name__)
