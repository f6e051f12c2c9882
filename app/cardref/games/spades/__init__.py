"""Spades, for partners or solo players, with its house rules."""
