"""The operations that run a hand."""
