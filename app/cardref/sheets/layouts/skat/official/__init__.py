"""Skat, the official list."""
