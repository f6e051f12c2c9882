"""The layouts. Each turns cells into JSON rows and findings back into cells, and scores nothing."""
