"""A pad: a column for each player or side, and a row for each hand."""
