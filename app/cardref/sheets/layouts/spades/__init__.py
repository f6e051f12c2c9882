"""The layouts of Spades: a row for each hand, and a row for each match."""
