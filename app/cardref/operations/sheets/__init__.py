"""The operations on score sheets as files."""
