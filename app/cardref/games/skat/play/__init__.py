"""A hand, move by move: the auction, the declaration, the tricks and the end."""
