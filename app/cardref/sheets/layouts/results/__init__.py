"""A table of results: a row for each entrant and round, or a column for each round."""
