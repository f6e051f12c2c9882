"""The operations that score."""
