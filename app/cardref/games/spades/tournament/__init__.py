"""A tournament: how each match went, and the order of the teams."""
