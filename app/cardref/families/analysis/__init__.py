"""What the others might hold, and what each move is worth. None of it knows a rule."""
