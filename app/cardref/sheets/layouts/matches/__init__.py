"""A row for each match between two sides."""
