"""Moves, the verdicts on them, and the events that they cause."""
