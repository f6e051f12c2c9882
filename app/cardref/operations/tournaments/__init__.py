"""The operations on a whole tournament."""
