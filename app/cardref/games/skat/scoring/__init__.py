"""What a hand scores."""
