"""Euchre: two sides, five cards each, and the jacks as the highest trumps."""

from cardref.kit import Words

words = Words(__name__)
