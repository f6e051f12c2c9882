"""Slapjack: cards are turned, and the first to slap a jack takes them all."""

from cardref.engine.words import Words

words = Words(__name__)
