"""Spades, for partners or solo players, with its house rules."""

from cardref.engine.words import Words

words = Words(__name__)
