"""The layouts of Skat: a row for each game, and the official list."""
