"""Other programs' records of games, and their audit."""
