"""The layouts that belong to no one game."""
