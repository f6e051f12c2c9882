"""Skat, by the International Skat Order (ISkO). Numbers in brackets are its paragraphs."""
