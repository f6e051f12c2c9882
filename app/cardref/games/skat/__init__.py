"""Skat, by the International Skat Order (ISkO). Numbers in brackets are its paragraphs."""

from cardref.engine.words import Words

words = Words(__name__)
