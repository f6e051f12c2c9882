"""Speed: two players shed their cards onto two piles, without turns."""

from cardref.engine.words import Words

words = Words(__name__)
