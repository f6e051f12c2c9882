"""A hand, move by move: the bidding, the exchange, the tricks and the end."""
