"""One package of plain-Python rules for each game."""
