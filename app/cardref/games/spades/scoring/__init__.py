"""What a hand scores, and how a game ends."""
