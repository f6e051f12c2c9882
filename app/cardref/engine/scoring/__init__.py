"""Scores, claims and sheets."""
