"""Games of many hands that are played in turns, with tricks or without."""
