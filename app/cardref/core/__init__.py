"""What all games share. Plain Python: it knows no game, no HTTP and no JSON."""
