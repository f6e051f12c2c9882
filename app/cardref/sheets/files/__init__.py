"""Files to grids of text, and back."""
