"""Skat, a row for each game."""
